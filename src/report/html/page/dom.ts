import { visible } from '../../../util/escape.ts';

export type Child = Node | string | false | undefined | readonly Child[];
type Attributes = Record<string, string | number | false | undefined>;

/** The only way that text enters the page: as a text node, with the characters that would act spelt out. */
export function append(parent: Element, child: Child): void {
  if (typeof child === 'string') parent.append(visible(child));
  else if (child instanceof Node) parent.append(child);
  else if (child) for (const each of child) append(parent, each);
}

export function fill(parent: Element, ...children: Child[]): void {
  parent.replaceChildren();
  append(parent, children);
}

function build<Made extends Element>(element: Made, attributes: Attributes | string, children: Child[]): Made {
  for (const [name, value] of Object.entries(typeof attributes === 'string' ? { class: attributes } : attributes)) {
    if (value !== undefined && value !== false) element.setAttribute(name, visible(String(value)));
  }
  append(element, children);
  return element;
}

/** A string for `attributes` is the class. */
export function h<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes | string = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  return build(document.createElement(tag), attributes, children);
}

export function svg(tag: keyof SVGElementTagNameMap, attributes: Attributes = {}, ...children: Child[]): SVGElement {
  return build(document.createElementNS('http://www.w3.org/2000/svg', tag), attributes, children);
}

/** The content security policy refuses a `style` attribute, but allows this. */
export function withVariable(element: HTMLElement, name: string, value: number): HTMLElement {
  element.style.setProperty(`--${name}`, String(value));
  return element;
}

export function button(attributes: Attributes, label: Child, onClick: () => void): HTMLButtonElement {
  const element = h('button', { type: 'button', ...attributes }, label);
  element.addEventListener('click', onClick);
  return element;
}
