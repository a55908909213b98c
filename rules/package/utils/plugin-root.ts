const FROM_ROOT = /^\$\{?CLAUDE_PLUGIN_ROOT\}?\/(.{1,400})$/;

/** The rest of a path that starts at the plugin's root, or else nothing. */
export const belowPluginRoot = (path: string): string => FROM_ROOT.exec(path)?.[1] ?? '';
