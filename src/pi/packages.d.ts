// Pi supplies these modules when it loads an extension.
declare module '@earendil-works/pi-coding-agent' {
  export const { VERSION, formatSkillsForPrompt }: import('./host.ts').Toolkit;
}

declare module '@earendil-works/pi-tui' {
  export const { fuzzyFilter, matchesKey, truncateToWidth, wrapTextWithAnsi }: import('./host.ts').Toolkit;
}
