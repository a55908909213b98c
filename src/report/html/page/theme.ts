import { button } from './dom.ts';

const KEY = 'skill-lint theme';

/** A viewer may refuse a page its storage, and the choice then lasts until the page is closed. */
function withStorage<Value>(use: (storage: Storage) => Value): Value | undefined {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

/** The page follows the system's theme until this is pressed. */
export function themeButton(): HTMLElement {
  const chosen = withStorage((storage) => storage.getItem(KEY));
  let isDark = chosen ? chosen === 'dark' : matchMedia('(prefers-color-scheme: dark)').matches;
  const theme = (): string => (isDark ? 'dark' : 'light');
  const attributes = {
    class: 'theme',
    'aria-label': 'Dark theme',
    title: 'Dark theme',
    'aria-pressed': String(isDark),
  };
  const element = button(attributes, undefined, () => {
    isDark = !isDark;
    document.documentElement.style.colorScheme = theme();
    element.setAttribute('aria-pressed', String(isDark));
    withStorage((storage) => storage.setItem(KEY, theme()));
  });
  if (chosen) document.documentElement.style.colorScheme = theme();
  return element;
}
