import { formatNumber, plural } from '../../../util/wording.ts';
import type { PageSkill } from '../types.ts';
import { type Child, fill, h, withVariable } from './dom.ts';
import { type Folder, foldersOf, openAtFirst } from './folders.ts';
import { mark, nameOf, pill, statusMark, statusOf } from './parts.ts';
import { linkWithFilters } from './route.ts';
import { handleTreeKeys } from './tree-keys.ts';

const OPEN_ROWS = 80;
const SKILLS_PER_PAGE = 100;

function folderLabel({ name, within }: Folder, isOpen: boolean): Child {
  const failing = within.filter((skill) => statusOf(skill) === 'error').length;
  const pending = within.filter(({ approval }) => approval && approval !== 'approved').length;
  const count = (tone: string, value: number, label: string): Child =>
    value > 0 &&
    h('span', { class: `count ${tone}`, role: 'img', 'aria-label': label, title: label }, formatNumber(value));
  return [
    mark('twisty'),
    h('span', 'grows', name),
    !isOpen && count('pill error', failing, `${formatNumber(failing)} failing`),
    !isOpen && count('pill changed', pending, `${formatNumber(pending)} to approve`),
    count('muted', within.length, plural(within.length, 'skill')),
  ];
}

/** The library as a tree. Only the rows of open folders exist, and a long folder is shown a page at a time. */
export class Tree {
  readonly element = h('div', { role: 'tree', 'aria-label': 'Skills' });
  #skills: readonly PageSkill[] = [];
  #root = foldersOf([]);
  #open = new Set<string>();
  #pages = new Map<string, number>();
  #selected: PageSkill | undefined;

  constructor() {
    handleTreeKeys(this.element);
  }

  show(skills: readonly PageSkill[], selected: PageSkill | undefined): void {
    if (skills.length !== this.#skills.length || skills.some((skill, index) => skill !== this.#skills[index])) {
      this.#skills = skills;
      this.#root = foldersOf(skills);
      this.#open = openAtFirst(this.#root, OPEN_ROWS);
      this.#pages.clear();
    }
    this.#selected = selected;
    if (selected) this.#reveal(this.#root, selected);
    this.#draw();
    const current = this.element.querySelector('[aria-selected=true]');
    current?.scrollIntoView({ block: 'nearest' });
  }

  #reveal(folder: Folder, skill: PageSkill): void {
    this.#open.add(folder.path);
    const needed = Math.ceil((folder.skills.indexOf(skill) + 1) / SKILLS_PER_PAGE);
    this.#pages.set(folder.path, Math.max(needed, this.#pages.get(folder.path) ?? 1));
    for (const child of folder.folders.values()) if (child.within.includes(skill)) this.#reveal(child, skill);
  }

  /** A row keeps its place when it is opened, closed or followed, so focus goes back to the same place. */
  #draw(): void {
    const focused = [...this.element.children].indexOf(document.activeElement as Element);
    fill(this.element, this.#rowsIn(this.#root, 1));
    const stop =
      this.element.children[focused] ?? this.element.querySelector('[aria-selected=true]') ?? this.element.firstChild;
    if (!(stop instanceof HTMLElement)) return;
    stop.tabIndex = 0;
    if (focused >= 0) stop.focus({ preventScroll: true });
  }

  #rowsIn({ path, folders, skills }: Folder, level: number): Child {
    const pages = this.#pages.get(path) ?? 1;
    const shown = skills.slice(0, pages * SKILLS_PER_PAGE);
    const row = (tag: 'a' | 'div', attributes: Record<string, string>, label: Child): HTMLElement =>
      withVariable(
        h(tag, { role: 'treeitem', 'aria-level': level, tabindex: -1, ...attributes }, label),
        'level',
        level,
      );
    const acting = (element: HTMLElement, act: () => unknown): HTMLElement => {
      element.addEventListener('click', () => {
        act();
        this.#draw();
      });
      return element;
    };
    return [
      [...folders.values()].map((folder) => {
        const isOpen = this.#open.has(folder.path);
        const toggle = (): unknown => (isOpen ? this.#open.delete(folder.path) : this.#open.add(folder.path));
        return [
          acting(
            row('div', { 'aria-expanded': String(isOpen), title: folder.path }, folderLabel(folder, isOpen)),
            toggle,
          ),
          isOpen && this.#rowsIn(folder, level + 1),
        ];
      }),
      shown.map((skill) =>
        row(
          'a',
          {
            href: linkWithFilters({ skill: skill.path }),
            title: skill.path,
            'aria-selected': String(skill === this.#selected),
          },
          [statusMark(skill), h('span', 'grows', nameOf(skill)), skill.approval && pill(skill.approval)],
        ),
      ),
      shown.length < skills.length &&
        acting(row('div', { class: 'rest' }, `Show more (${formatNumber(skills.length - shown.length)} left)`), () =>
          this.#pages.set(path, pages + 1),
        ),
    ];
  }
}
