import { button } from './dom.ts';

/** The page follows the system's theme until this is pressed. */
export function themeButton(): HTMLElement {
  let isDark = matchMedia('(prefers-color-scheme: dark)').matches;
  const attributes = {
    class: 'theme',
    'aria-label': 'Dark theme',
    title: 'Dark theme',
    'aria-pressed': String(isDark),
  };
  const element = button(attributes, undefined, () => {
    isDark = !isDark;
    document.documentElement.style.colorScheme = isDark ? 'dark' : 'light';
    element.setAttribute('aria-pressed', String(isDark));
  });
  return element;
}
