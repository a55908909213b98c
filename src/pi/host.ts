// The parts of Pi's extension API that we use. Pi's own types would bring all of Pi into this package's install.

export interface PiSkill {
  name: string;
  description: string;
  filePath: string;
  baseDir: string;
  sourceInfo: { path: string; source?: string; scope?: string };
  disableModelInvocation: boolean;
}

export interface Part {
  type: string;
  text?: string;
}

interface Completions {
  items: { value: string; label: string; description?: string }[];
  prefix: string;
}

export interface Completer {
  getSuggestions(
    lines: string[],
    line: number,
    column: number,
    options?: { force?: boolean },
  ): Promise<Completions | null>;
  applyCompletion(...args: unknown[]): unknown;
  shouldTriggerFileCompletion?(...args: unknown[]): boolean;
  triggerCharacters?: string[];
}

export interface Theme {
  fg(color: 'accent' | 'dim' | 'success' | 'warning' | 'error', text: string): string;
  bold(text: string): string;
}

interface Component {
  render(width: number): string[];
  handleInput(data: string): void;
  invalidate(): void;
}

export interface Ui {
  select(title: string, options: string[]): Promise<string | undefined>;
  confirm(title: string, message: string): Promise<boolean>;
  input(title: string, placeholder?: string): Promise<string | undefined>;
  editor(title: string, text?: string): Promise<string | undefined>;
  notify(message: string, type: 'info' | 'warning' | 'error'): void;
  addAutocompleteProvider?(wrap: (base: Completer) => Completer): void;
  custom<Value>(
    create: (
      tui: { terminal: { rows: number }; requestRender(): void },
      theme: Theme,
      keys: { matches(data: string, binding: string): boolean },
      done: (value: Value) => void,
    ) => Component,
  ): Promise<Value>;
}

export interface Context {
  ui: Ui;
  /** An old Pi has none. */
  mode?: 'tui' | 'rpc' | 'json' | 'print';
  hasUI: boolean;
  cwd: string;
}

export interface CommandContext extends Context {
  reload(): Promise<void>;
}

export interface ToolCall {
  toolName: string;
  input: Record<string, unknown>;
}

interface Events {
  session_start: unknown;
  resources_discover: unknown;
  input: { text: string };
  before_agent_start: { systemPromptOptions?: { skills?: PiSkill[]; forceSystemPrompt?: string } };
  context: { messages: { role: string; content?: string | Part[] }[] };
  tool_call: ToolCall;
  tool_result: ToolCall & { content: Part[]; isError: boolean };
}

export interface Pi {
  on<Name extends keyof Events>(name: Name, handler: (event: Events[Name], context: Context) => unknown): void;
  getCommands(): { source: string; sourceInfo: { path: string } }[];
  registerCommand(
    name: string,
    command: { description: string; handler(args: string, context: CommandContext): Promise<void> },
  ): void;
}

/** What the running Pi lends to an extension. */
export interface Toolkit {
  VERSION: string;
  formatSkillsForPrompt(skills: PiSkill[]): string;
  fuzzyFilter<Item>(items: Item[], query: string, textOf: (item: Item) => string): Item[];
  matchesKey(data: string, key: string): boolean;
  truncateToWidth(text: string, width: number): string;
  wrapTextWithAnsi(text: string, width: number): string[];
}

/** An earlier Pi ignores changes to its list of skills, and gives no sign of it. */
export const FIRST_TO_FILTER = '0.86.1';

export const canFilter = ({ VERSION: version }: Toolkit): boolean =>
  version.localeCompare(FIRST_TO_FILTER, 'en', { numeric: true }) >= 0;

/** The file of each skill that Pi found by itself. */
export const nativePagesOf = (pi: Pi): string[] =>
  pi.getCommands().flatMap(({ source, sourceInfo }) => (source === 'skill' ? sourceInfo.path : []));

/** With no screen, Pi drops a notice. */
export function tell({ ui, hasUI }: Context, message: string, type: 'warning' | 'error'): void {
  if (hasUI) ui.notify(message, type);
  else process.stderr.write(`${message}\n`);
}
