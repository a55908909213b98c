// Draws the manager's three kinds of screen in Pi's terminal: a tree, a page of text, and a count of work done.
import { setImmediate as nextTurn } from 'node:timers/promises';
import { visible } from '../../util/escape.ts';
import type { Theme, Toolkit, Ui } from '../host.ts';
import { cursorIn, type Mark, markOf, moved, press, type Row, rowsOf, type TreeNode, type TreeState } from './tree.ts';

const BOXES: Record<Mark, string> = { on: '[x]', off: '[ ]', mixed: '[-]', locked: '[!]' };
const BOUND_KEYS = {
  up: 'up',
  down: 'down',
  pageUp: 'pageUp',
  pageDown: 'pageDown',
  confirm: 'enter',
  cancel: 'escape',
};
const OTHER_KEYS = ['left', 'right', 'home', 'end', 'backspace', 'space', ...'/adeiny'];
/** For our title and hints, and Pi's own footer. */
const LINES_AROUND = 11;

interface Screen<Value> {
  draw(theme: Theme, width: number, height: number): { title: string; lines: string[]; hints: string[] };
  onKey(key: string, height: number, done: (value: Value) => void): void;
}

export interface TreeView<Value> {
  title: string;
  hints: string[];
  nodes: TreeNode<Value>[];
  state: TreeState;
  /** Shown until the next key. */
  message?: string;
  /** The keys that end the screen, beside Escape. */
  keys: readonly string[];
  /** Answers Space while the screen stays, or returns false to end it. */
  toggle(node: TreeNode<Value>): boolean;
}

function drawRow({ node, depth, isFolded }: Row<unknown>, isChosen: boolean, theme: Theme): string {
  const mark = markOf(node);
  const arrow = node.children?.length ? (isFolded ? '▸ ' : '▾ ') : '  ';
  const label = `${mark ? `${BOXES[mark]} ` : ''}${visible(node.label)}`;
  const note = node.note ? `  ${theme.fg(node.warns ? 'warning' : 'dim', visible(node.note))}` : '';
  return `${isChosen ? '>' : ' '} ${'  '.repeat(depth)}${arrow}${isChosen ? theme.fg('accent', label) : label}${note}`;
}

export class Screens {
  readonly #ui: Ui;
  readonly #toolkit: Toolkit;

  constructor(ui: Ui, toolkit: Toolkit) {
    this.#ui = ui;
    this.#toolkit = toolkit;
  }

  #show<Value>(screen: Screen<Value>, start?: (redraw: () => void, done: (value: Value) => void) => void) {
    const { matchesKey, truncateToWidth, wrapTextWithAnsi } = this.#toolkit;
    return this.#ui.custom<Value>((tui, theme, bindings, done) => {
      const height = (): number => Math.max(3, tui.terminal.rows - LINES_AROUND);
      start?.(() => tui.requestRender(), done);
      return {
        invalidate() {},
        render(width) {
          const { title, lines, hints } = screen.draw(theme, width, height());
          const below = hints.flatMap((hint) => wrapTextWithAnsi(hint, width)).map((hint) => theme.fg('dim', hint));
          // Pi stops if a line is wider than the terminal.
          return [theme.bold(visible(title)), '', ...lines, '', ...below].map((line) => truncateToWidth(line, width));
        },
        handleInput(data) {
          const bound = Object.entries(BOUND_KEYS).find(([name]) => bindings.matches(data, `tui.select.${name}`));
          const key = bound?.[1] ?? OTHER_KEYS.find((name) => matchesKey(data, name));
          if (key ?? /^\P{Cc}$/u.test(data)) screen.onKey(key === 'space' ? ' ' : (key ?? data), height(), done);
          tui.requestRender();
        },
      };
    });
  }

  /** Gives the key that ended the screen, and the node that it was pressed on. `view` keeps the place for next time. */
  tree<Value>(view: TreeView<Value>): Promise<{ key: string; node?: TreeNode<Value> }> {
    let top = 0;
    return this.#show({
      draw: (theme, width, height) => {
        const { state, message } = view;
        const rows = rowsOf(view.nodes, state);
        const at = cursorIn(rows, state);
        top = Math.max(0, Math.min(Math.max(top, at - height + 1), at, rows.length - height));
        const lines = rows.slice(top, top + height).map((row, index) => drawRow(row, top + index === at, theme));
        if (rows.length > height) lines.push(theme.fg('dim', `  ${at + 1} of ${rows.length}`));
        if (state.isFiltering || state.filter) lines.push(`  Filter: ${visible(state.filter)}`);
        if (message) lines.push(...this.#toolkit.wrapTextWithAnsi(theme.fg('warning', visible(message)), width));
        return { title: view.title, lines, hints: state.isFiltering ? ['enter keep · esc clear'] : view.hints };
      },
      onKey(key, height, done) {
        view.message = undefined;
        const rows = rowsOf(view.nodes, view.state);
        const node = rows[cursorIn(rows, view.state)]?.node;
        const next = press(rows, view.state, key, height);
        if (next) view.state = next;
        else if (key === ' ' ? node && !view.toggle(node) : ['escape', ...view.keys].includes(key)) done({ key, node });
      },
    });
  }

  /** Shows text that is already safe to print, all of it. Gives the key of the chosen action, or `escape`. */
  page(title: string, text: string, actions: Record<string, string>): Promise<string> {
    let top = 0;
    let wrapped = { width: 0, lines: [] as string[] };
    const hint = ['↑↓ scroll', ...Object.entries(actions).map((pair) => pair.join(' ')), 'esc back'].join(' · ');
    return this.#show({
      draw: (theme, width, height) => {
        if (wrapped.width !== width) {
          const lines = text.trimEnd().replaceAll('\t', '  ').split('\n');
          wrapped = { width, lines: lines.flatMap((line) => this.#toolkit.wrapTextWithAnsi(line, width)) };
        }
        const lines = wrapped.lines.slice(top, top + height);
        const rest = wrapped.lines.length - top - height;
        return { title, lines: rest > 0 ? [...lines, theme.fg('warning', `↓ ${rest} more`)] : lines, hints: [hint] };
      },
      onKey(key, height, done) {
        top = moved(key, top, wrapped.lines.length - height, height) ?? top;
        if (key === 'escape' || Object.hasOwn(actions, key)) done(key);
      },
    });
  }

  /** Works through the items under a count, and gives nothing if the user stops it. `work` must not throw. */
  progress<Item, Value>(title: string, items: readonly Item[], work: (item: Item) => Promise<Value>) {
    const values: Value[] = [];
    let isStopped = false;
    const screen: Screen<Value[] | undefined> = {
      draw: () => ({ title, lines: [`  ${values.length} of ${items.length}`], hints: ['esc stop'] }),
      onKey(key) {
        isStopped ||= key === 'escape';
      },
    };
    return this.#show(screen, async (redraw, done) => {
      await nextTurn();
      for (const item of items) {
        if (isStopped) break;
        values.push(await work(item));
        redraw();
        await nextTurn();
      }
      done(isStopped ? undefined : values);
    });
  }
}
