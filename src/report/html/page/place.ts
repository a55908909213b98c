/** How far the reader had got in a view. It is kept in the history's entry, so that Back and a reload return there. */
interface Place {
  scroll: number;
  /** How many items are on show in each list that was lengthened. */
  shown: Record<string, number>;
}

/** Browsers limit how often the history may be written, so scrolling must rest this long first. */
const REST_MILLISECONDS = 100;

let shown: Place['shown'] = {};
let timer: ReturnType<typeof setTimeout> | undefined;
const listsDrawn = new Map<string, number>();

export function savePlace(): void {
  clearTimeout(timer);
  history.replaceState({ scroll: scrollY, shown } satisfies Place, '');
}

/** The remembered length of the next list of this kind that the view draws. */
export function lengthOfList(kind: string): { saved: number; save(length: number): void } {
  listsDrawn.set(kind, (listsDrawn.get(kind) ?? 0) + 1);
  const key = `${kind} ${listsDrawn.get(kind)}`;
  return {
    saved: shown[key] ?? 0,
    save(length) {
      shown[key] = length;
      savePlace();
    },
  };
}

/** Draws a view, and goes to where the reader left it, or else to its top. */
export function drawInPlace(draw: () => void): void {
  const place: Place = history.state ?? { scroll: 0, shown: {} };
  shown = place.shown;
  listsDrawn.clear();
  draw();
  scrollTo(0, place.scroll);
}

export function watchPlace(): void {
  // The browser would scroll before the view is drawn.
  history.scrollRestoration = 'manual';
  addEventListener('scroll', () => {
    clearTimeout(timer);
    timer = setTimeout(savePlace, REST_MILLISECONDS);
  });
  // Back has changed the history's entry by now, and the last view's place must not be saved in it.
  addEventListener('popstate', () => clearTimeout(timer));
  addEventListener('click', savePlace, { capture: true });
  addEventListener('beforeunload', savePlace);
}
