const levelOf = (row: Element): number => Number(row.getAttribute('aria-level'));

/** The row that a key moves to, or `act` where it opens, closes or follows the row that has focus. */
function effectOf(key: string, row: Element, rows: Element[]): Element | 'act' | undefined {
  const at = rows.indexOf(row);
  const expanded = row.getAttribute('aria-expanded');
  switch (key) {
    case 'ArrowDown':
      return rows[at + 1] ?? row;
    case 'ArrowUp':
      return rows[at - 1] ?? row;
    case 'Home':
      return rows[0];
    case 'End':
      return rows.at(-1);
    case 'ArrowRight':
      return expanded === 'false' ? 'act' : expanded ? rows[at + 1] : row;
    case 'ArrowLeft':
      return expanded === 'true' ? 'act' : rows.slice(0, at).findLast((above) => levelOf(above) < levelOf(row));
    case 'Enter':
    case ' ':
      return 'act';
    default:
      return undefined;
  }
}

/** The keys of the ARIA tree pattern. The whole tree is one stop for Tab. */
export function handleTreeKeys(tree: HTMLElement): void {
  tree.addEventListener('keydown', (event) => {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const row = event.target as HTMLElement;
    const effect = effectOf(event.key, row, [...tree.children]);
    if (!effect) return;
    event.preventDefault();
    if (effect === 'act') row.click();
    else (effect as HTMLElement).focus();
  });
  tree.addEventListener('focusin', ({ target }) => {
    tree.querySelector('[tabindex="0"]')?.setAttribute('tabindex', '-1');
    (target as HTMLElement).tabIndex = 0;
  });
}
