import { e as Span, w as Language, x as Shell, r as Skill, s as SourceFile, C as Capabilities, y as MarkdownSource, z as Markdown, B as SchemaViolation, Q as Quirk, D as FieldPath, N as NodeOf, G as SyntaxNode, H as Host, J as JsonPath, I as PackageFile, K as Tree, O as LibraryContents, U as LibrarySkill, X as Claim, d as Severity, Y as Explanation, Z as EntryKind, _ as BaselineEntry } from './chunks/types.js';
export { type $ as Bundle, type a0 as Cause, a1 as DEFAULT_CONTEXT_WINDOW, type E as Example, type a2 as Examples, a3 as FETCH_LFS, type F as Fix, k as HOSTS, type L as Library, type l as LibraryContext, type a4 as LibraryReport, type o as Report, type R as Rule, type p as RuleContext, type a5 as ShellCheckComment, type a6 as ShellCommand, type a7 as ShellNode, h as SkillLintError, a8 as budgetUse, t as defineRule, a9 as describeFileChange, aa as effectsOf, ab as explainQuirk, ac as explainViolations, ad as fieldName, ae as floorIndex, af as hasListing, ag as hidesFields, ah as isFault, ai as isIndentedField, aj as isObject, ak as isReadOrRun, al as lineAfter, am as lineBefore, an as listingCost, ao as listingOf, ap as offer, aq as reasonOf, v as spanOf, ar as spanOfMatch, as as textOf, at as wholeTextOf } from './chunks/types.js';

declare function parseObject(text: string): Record<string, unknown> | undefined;

/** A script file, or the code of a fence. Its tree is kept with the object, so one object means one parse. */
interface Code {
    readonly text: string;
    readonly language: Language;
    /** Only a file has one. It is from the skill's folder. */
    readonly path?: string;
    /** Only a fence has one: its language as written, such as `tsx`. */
    readonly dialect?: string;
    /** For `memoize`. */
    readonly memos?: Map<unknown, unknown>;
    /** Where an offset in `text` stands in the file, if the two differ. */
    toFileOffset?(offset: number): number;
    /** Records that the code is past a limit, and so was not checked. */
    refuse?(why: string): void;
    /** Draws on the skill's allowance for parsing. False once that is used up. */
    spend?(work: number): boolean;
}
type TextKind = 'code' | 'comment' | 'string';
/** A stretch of text that is not code. */
interface TextRange extends Span {
    kind: 'comment' | 'string';
}
interface CodeError extends Span {
    message: string;
}
interface TreeNode extends Span {
    type: string;
    parent: TreeNode | undefined;
}
/** What a parser gives. Offsets are those in the code's own text. */
interface Parsed<Node> {
    /** Each node stands before its children, and the root is first. */
    nodes: Node[];
    /** In source order. They do not overlap, so the code inside an f-string or a template is in none. */
    ranges: TextRange[];
    errors: CodeError[];
}
/** Parsed Python or JavaScript, as plain data. */
declare class CodeTree<Node extends TreeNode> {
    #private;
    readonly code: Code;
    readonly ranges: readonly TextRange[];
    readonly errors: readonly CodeError[];
    /** False if parsing was refused, or if the parser could not get past an error. */
    readonly hasNodes: boolean;
    /** For `memoize`. */
    readonly memos: Map<unknown, unknown>;
    /** `parse` throws a RangeError for code that is too deep or too slow. */
    constructor(code: Code, name: string, parse: (seconds: number) => Parsed<Node>);
    /** Each node stands before its children. */
    get nodes(): readonly Node[];
    /** Lets the nodes go, which take some fifty times the memory of the text. Asking for them again costs a parse. */
    release(): void;
    get root(): Node | undefined;
    /** The nodes of one type, in source order. */
    all<Type extends Node['type']>(type: Type): readonly (Node & {
        type: Type;
    })[];
    textOf(node: Span | undefined): string;
    /** Nearest first. */
    ancestorsOf(node: Node): Node[];
    /** Where a node stands in the file. */
    spanOf({ start, end }: Span): Span;
    /** What stands at an offset in the code's text. A docstring is a comment, and what was not parsed is code. */
    kindAt(offset: number): TextKind;
}

/** A script file, or a piece of code from a page or a hook. Only a file has a `path`, which is from the skill's folder. */
interface Script extends Code {
    readonly path?: string;
}
/** Something that a script names, and where it does so. */
interface NamedFact {
    name: string;
    span: Span;
}
/** Its `name` is the top-level module, or the npm package. */
interface Import$1 extends NamedFact {
    /** The script runs without it, because the import is guarded or is only for types. */
    readonly isOptional: boolean;
    /** The specifier itself tells the runtime what to fetch, as `npm:chalk` does. */
    selfDeclared?: boolean;
}
/** One import of any module: the standard library's, the skill's own, or a package. */
interface Load {
    /** As written, such as `os.path`, `.crops` or `./lib/crops.mjs`. */
    specifier: string;
    /** The names that Python's `from` takes. */
    members: readonly string[];
    span: Span;
    form: 'import' | 'require';
    /** The script runs without it, because the import is guarded or is only for types. */
    isOptional: boolean;
    /** It stands under a condition. */
    isConditional: boolean;
    /** It runs whenever the script starts. */
    isAtStart: boolean;
}
interface Prompt extends Span {
    /** It is reached only when one of these options or subcommands is given. */
    onlyWith?: readonly string[];
    /** No branch stands on the way to it. */
    isCertain: boolean;
}
/** A parser of arguments that rejects any option but these. */
interface CommandLine {
    options: readonly string[];
    /** It also takes the start of a long option. */
    takesPrefixes: boolean;
}
/** What a script does, in the same terms for every language. */
interface ScriptFacts {
    /** The modules that it imports by name from outside the standard library. */
    readonly imports: readonly Import$1[];
    /** The programs that it runs. */
    readonly commands: readonly NamedFact[];
    /** The network hosts that it contacts. */
    readonly networkHosts: readonly NamedFact[];
    /** The environment variables that it reads. */
    readonly environmentReads: readonly NamedFact[];
    /** The paths that it builds from its own location and that end outside the skill, unless it has a fallback. */
    readonly pathsOutsideSkill: readonly OutsidePath[];
    /** The places where it waits for someone to type, unless it asks only for a value that it was not given. */
    readonly prompts: readonly Prompt[];
    /** Everything that it imports. */
    readonly loads: readonly Load[];
    /** What ties JavaScript to a module system: its first `import` or `export`, named `import`, and each name of CommonJS. */
    readonly moduleForms: readonly NamedFact[];
    /** Its parsers of arguments, where all that they accept is known. */
    readonly commandLines: readonly CommandLine[];
    /** Whether an offset is in code, in a string or in a comment. */
    kindAt(offset: number): TextKind;
}
/** A path that leaves the skill. */
interface OutsidePath extends Span {
    /** How many folders above the skill's own it climbs. */
    levels: number;
}

/** The facts of a script file, or of the parsed shell code of a fence, a code span or a hook. */
declare const scriptFactsOf: (script: Script | Shell) => ScriptFacts;

/** A script's imports from outside the skill and the standard library. */
declare function externalImportsOf(skill: Skill, file: SourceFile): readonly Import$1[];

/** Whether a file is a test. The author runs those in the repository, and no agent does. */
declare const isTest: ({ path }: SourceFile) => boolean;
/** What a build made or a third party wrote. Its faults are mended elsewhere, and it is often huge. */
declare const isBuilt: ({ path }: SourceFile) => boolean;
/** Whether a file's path says that it is a sample of what not to write, such as a validator's input. */
declare const isFaultySample: ({ path }: SourceFile) => boolean;

/** The words of a text that could be the names of files. */
declare const namesIn: (text: string) => Set<string>;
/** Whether `namesIn` could find a file's name. One with other characters has to be taken as named. */
declare const hasPlainName: ({ path }: SourceFile) => boolean;
/** The paths that a package's manifests or skills name. */
declare const enteredIn: (key: Skill) => Set<string>;
/** Whether a package only covers a file: nothing that a host loads or runs is seen to lead to it. */
declare const isOnlyCovered: (skill: Skill, file: SourceFile) => boolean;

/** Data that goes from a source to a sink where it can do harm. */
interface Flow$1 {
    kind: 'download-run' | 'decoded-run' | 'secret-sent' | 'token-sent' | 'remote-shell' | 'login-key' | 'permissions';
    /** The host of a download or a connection, or what is sent or granted. Empty if it is not known. */
    source: string;
    /** What runs it, the host that gets it, or the file that it is written to. */
    sink: string;
    span: Span;
}

interface PlacedFlow extends Flow$1 {
    file: SourceFile;
    /** A script or a hook `runs` it. Other text `tells` the agent to, or `shows` it as a specimen or as test data. */
    role: 'runs' | 'tells' | 'shows';
}
/** The flows of a skill, in the order of its files. A line has at most one of a kind from each source. */
declare const flowsOf: (key: Skill) => readonly PlacedFlow[];

/** A command, an address or a prompt that a host acts on without being asked. */
interface Hook {
    value: string;
    /** The value is run by a shell. Any other value is fetched, loaded as a module or sent to a model. */
    isCommand: boolean;
    span: Span;
    file: SourceFile;
}
/** A plugin's commands and agents. */
declare const commandPagesOf: (plugin: Skill) => SourceFile[];
/** The commands, addresses and prompts that a host acts on by itself: hooks, servers and install scripts. */
declare const hooksOf: (key: Skill) => readonly Hook[];
/** Parses a hook as shell code. The result's spans are offsets into the hook's value. */
declare const shellOfHook: (key: Hook) => Shell;

interface Use {
    kind: keyof Capabilities;
    value: string;
    span: Span;
}
interface CapabilityUse extends Use {
    file: SourceFile;
}
declare function toolsGranted({ frontmatter }: Pick<SourceFile, 'frontmatter'>): Use[];
/** Every use of a capability, where it stands. A value that is used twice comes twice. */
declare const capabilityUses: (key: Skill) => readonly CapabilityUse[];

/** A file, or any other text. Its keywords are kept with the object, so one object means one pass. */
interface Searched {
    readonly text: string;
    /** For `memoize`. */
    readonly memos: Map<unknown, unknown>;
}
/** Gives a string a place to keep its keywords. */
declare const searched: (text: string | Searched) => Searched;
/**
 * A NUL in the word stands for any character. The scan knows the word by the part of it that ends at `keyEnd`, and a
 * match looks at most `reach` characters from there.
 */
type Keyword = [word: string, keyEnd: number, reach: number];
/** A pattern that is quick to seek. */
declare class Clue {
    #private;
    readonly pattern: RegExp;
    /** Our bundler adds the keywords of a pattern that is written out in the call. A plugin's clue reads the whole text. */
    constructor(pattern: RegExp, keywords?: Keyword[]);
    /** The stretches of a text in which the pattern can match, in order. */
    passagesIn(source: Searched): readonly Span[];
    isIn(source: Searched): boolean;
    /** Where the matches start. The pattern must be global. */
    offsetsIn(source: Searched): number[];
}

interface SecretFormat {
    /** With its article, for a message. */
    name: string;
    /** Its pattern is global. The first group, if there is one, ends the match and is the secret. */
    clue: Clue;
    /** Whether it is known only by its setting or its look, so that it may be invented or public. */
    isGuess?(secret: string, text: string): boolean;
    /** No service has to issue it, so a test or an example can make up its own. */
    isSelfMade?: boolean;
    /** Tells a credential from an example, where the usual test will not do. */
    isReal?(secret: string, whole: string): boolean;
}

interface Secret {
    format: SecretFormat;
    /** The part that must not be shown. */
    span: Span;
    /** Where the whole match begins, with any name or header. */
    start: number;
    /** False for a token of the right shape that is plainly an example. */
    isReal: boolean;
}
/** What may be a secret in a file or a text, the surer formats first. Spans can overlap. */
declare function findSecrets(given: string | Searched): Secret[];
/** Masks every secret in `text`, keeping its length and its lines so that columns still hold. */
declare function redact(text: string): string;

/** A text speaks `against` a thing when it forbids it, condemns it or has it looked for, and `for` it when it orders it. */
type Stance = 'against' | 'for' | undefined;
/** Whether the sentence that runs from `before` into `after` speaks against what stands between them. */
declare const speaksAgainst: (before: string, after?: string) => boolean;
/** What a file says of a span in it. A finding on what it speaks against is lowered to a note, and never dropped. */
declare const stanceToward: (file: SourceFile, span: Span) => Stance;

/** Text that looks like a path. Finding these needs no parse; whether one is a reference may. */
interface Mention extends Span {
    /** As written, without a link's fragment or query. The span covers just this. */
    written: string;
    /** With a link's escapes undone, and forward slashes. */
    path: string;
    /** It stands where a link, an image or a definition has its target. */
    isTarget: boolean;
    fragment: string | undefined;
}
/** Every mention in a text from `from` on, in order. Only Markdown has link targets. */
declare function findMentions(text: string, from: number, isMarkdown: boolean): Mention[];

/** How a path is addressed. `rest` is the part that would lie in the skill. */
type Address = {
    kind: 'skill-root' | 'install' | 'repository' | 'absolute' | 'indirect';
    rest: string;
} | {
    kind: 'package';
    rest: string;
    inPackage: string;
} | {
    kind: 'relative' | 'home' | 'personal' | 'other';
    rest?: undefined;
};
/** Only a skill has a folder of references. */
declare const isInSkillFolder: (path: string) => boolean;
declare const isPlaceholder: (path: string) => boolean;
declare const isStockUser: (path: string) => boolean;
declare const isHomePath: (path: string) => boolean;
/** The skill beside this one whose file a path names by a place of install. */
declare function installedSiblingOf(skill: Skill, path: string): string | undefined;

/** What the agent does with a path: it is sent to read it, runs it, writes it, or is only shown it as a specimen. */
type Role = 'read' | 'run' | 'write' | 'specimen';
/**
 * How a role is known. A link or a parsed command is `structure`, which is hard evidence. The verb of the clause is an
 * `order`. A path that heads a list item or fills a table cell is an `entry`. Any other path is merely `named`.
 */
type Evidence = 'structure' | 'order' | 'entry' | 'named';
/** Whose file a path is. `tool` is any other program or skill, which cannot be checked from here. */
type OwnerKind = 'skill' | 'sibling' | 'package' | 'project' | 'tool';
/** What a page does with one mention of a path. */
interface Usage {
    role: Role;
    evidence: Evidence;
    /**
     * A `program` is what a command runs or reads out, and an `argument` is any other word of a command. `code` is a line
     * of a program in another language. `sample` is a comment, a link's text, or a block that is not there to be run.
     */
    place: 'link' | 'span' | 'prose' | 'program' | 'argument' | 'code' | 'sample';
    /** The owner that the clause, or the block of commands, gives the path. */
    saidOwner?: OwnerKind;
    /** The clause tells the agent to read or run it. A link without this may be a mere pointer. */
    isOrdered?: boolean;
    /** The clause gives it as the source of what it says, so the agent can go on without opening it. */
    isCited?: boolean;
    /** The clause tells what something else does with it, as in "the script reads", and asks nothing of the agent. */
    isDescribed?: boolean;
    /** The clause allows that the file is not there. */
    mayBeAbsent?: boolean;
}

/** A mention of a path, with what it resolves to in the skill. */
interface Reference {
    page: SourceFile;
    mention: Mention;
    address: Address;
    /** The paths from the skill's folder that it could mean, likeliest first. */
    candidates: string[];
    /** The candidate where the file should be, if it is at none: a link's is from its page, and any other from the skill. */
    expected: string;
    /** The file or folder of the skill that it names, if any. */
    target: string | undefined;
    /** This parses the block that holds the mention, so call it only after the cheaper tests. */
    usage(): Usage | undefined;
}
interface References {
    /** SKILL.md, and the pages that it sends the agent to, directly or through others. */
    pages: SourceFile[];
    /** The references in those pages. */
    all: Reference[];
    /** The references that name nothing in the skill. */
    unresolved: Reference[];
    /** Those of a README beside SKILL.md that the pages name, but do not send the agent to. */
    unresolvedInReadme: Reference[];
    /** Each file that the instructions lead to, and through how many pages. */
    reached: Map<string, {
        depth: number;
        via: Reference | undefined;
    }>;
}
/** Makes the one pass over a skill's pages that all rules share. */
declare const referencesOf: (key: Skill) => References;
/** The pages that speak to the agent. Maintainers' pages, old records and templates are not among them. */
declare const instructionPagesOf: (skill: Skill) => SourceFile[];

interface CodeMention {
    file: SourceFile;
    mention: Mention;
    address: Address;
    role: 'read' | 'write';
}
/** Paths in scripts, outside comments, and in the commands that frontmatter gives. */
declare const codeMentionsOf: (key: Skill) => CodeMention[];
/** Whether a script depends on a path. One in a record or a list of candidates is data. */
declare function isOpenedByScript({ file, mention }: CodeMention): boolean;

/** Whether a page was taken whole from another project or site. Its links are that site's, and the next copy undoes any repair. */
declare const isCopiedPage: (skill: Skill, page: SourceFile) => boolean;
/** Whether a page is a copy, or lies in a folder that mirrors a site, where a short page may bear no mark of its own. */
declare const isMirroredPage: (skill: Skill, page: SourceFile) => boolean;

/** Whose machine a home folder is on: provably the author's, probably some person's, or a server's or container's. */
type Machine = 'author' | 'person' | 'remote';
/** The name of the account, and what lies below its home. */
declare function partsOfHome(path: string): {
    account: string;
    below: string[];
};
declare function machineOf(skill: Skill, file: SourceFile, { path, start, end }: Mention): Machine;

/** The folders of the packages and plugins that a skill is installed with, for any host. The nearest is first. */
declare const deliveringRootsOf: (key: Skill) => string[];

interface Installation {
    /** It has its users run the `skills` installer, which copies each skill's folder alone. */
    usesInstaller: boolean;
    /** It gives a way to install some of the skills and not the others. */
    offersSingleSkills: boolean;
    /** It installs all that lies in a folder of skills, or clones the repository as a host's folder. */
    copiesAll: boolean;
    /** It has the installer ask for the host or the scope. */
    leavesPlaceOpen: boolean;
    /** The hosts' folders that it puts skills in, such as `~/.claude/skills`. */
    places: Set<string>;
    /** It says that the skills are made for the sandbox of claude.ai. */
    isForSandbox: boolean;
}
/** The hosts' folders that a text names, with one spelling for the home folder. */
declare const placesIn: (text: string) => string[];
declare const installationOf: (key: Skill) => Installation;
/** The text of the script with which the repository installs itself, or nothing. */
declare const installScriptOf: (key: Skill) => string;
/** The one host's folder that the repository's README, or else its installer, puts the skills in. */
declare const prescribedPlaceOf: (key: Skill) => string | undefined;
/** Whether a path such as `~/kit/a.sh` names a file of the repository in a clone that the README or the installer makes. */
declare function holdsInClone(skill: Skill, path: string): boolean;

interface Page$1 extends MarkdownSource {
    markdown: Markdown;
}
interface Section {
    start: number;
    title: string;
    depth: number;
    parent: Section | undefined;
}
declare function sectionAt(page: Page$1, offset: number): Section;
/** The headings over an offset, nearest first. The page's title is left out, since it names a subject and no part. */
declare function headingsOver(page: Page$1, offset: number): string[];
/** What a reader has just been told at an offset: the nearest heading, and the line that leads to its block or list. */
declare function introductionAt(page: Page$1, offset: number): string;

type Mentioned = Span & {
    isTarget?: boolean;
};
/** Finds the role of a path in a page. It parses the block, and returns undefined if that is past a parsing limit. */
declare function usageOf(page: Page$1, mention: Mentioned): Usage | undefined;

/** Whose file a path names, where the skill has no such file. */
interface Owner {
    kind: OwnerKind;
    /** `sure` follows from the form of the path, and `likely` from the skill's layout. `possible` could be anyone's. */
    certainty: 'sure' | 'likely' | 'possible';
    /** Where the owner has the file, or should have it, from the skill's folder. */
    path: string;
    /** The owner has it there. */
    isFound?: boolean;
    /** Where the file does lie, if that is somewhere that the path does not lead. */
    elsewhere?: string;
    /** The path holds from a folder above the skill, such as the top of the repository. */
    holdsAbove?: boolean;
}
declare const isProjectFile: (name: string) => boolean;
declare const isCustomaryPage: (name: string) => boolean;
declare const isProjectFolder: (name: string) => boolean;
/** A skill about writing skills is full of paths in skills that do not exist yet. */
declare const writesSkills: (key: Skill) => boolean;
/** The same path from a folder above the skill, such as the top of its package. */
declare function foundAbove(skill: Skill, path: string): string | undefined;
/** How surely the form of a path and the skill's layout make the path one of the skill's own. This needs no parse. */
declare function claimOf(skill: Skill, { mention, address, expected: path }: Reference): Owner['certainty'] | undefined;
/** Whether the sentence of a path has a name such as `moss-care` in it, which may be that of the file's owner. */
declare function followsName(skill: Skill, reference: Reference): boolean;
/** Decides whose file a reference names, given that the skill has none at that path. */
declare function ownerOf(skill: Skill, reference: Reference, usage: Usage): Owner;

/** Whom a part of a page speaks to. One who installs or maintains a skill works in a clone of its repository. */
type Audience = 'agent' | 'installer' | 'maintainer';
declare const isTemplatePage: (path: string) => boolean;
declare const isBackgroundPage: (path: string) => boolean;
/** This needs no parse. */
declare function audienceAt(page: Page$1, span: Span): Audience;
/** Whether a place is in a story of how the work might go, by the page's name, its headings or the line above. */
declare const isInWorkedExample: (page: Page$1 & {
    path: string;
}, { start }: Span) => boolean;

/**
 * Whether a path is one of several ways to the same file, so that the agent has another if it fails. That is so in a
 * list of fallbacks, and where each host is given a path of its own.
 */
declare function hasAlternative(skill: Skill, reference: Reference): boolean;
/** Whether a place of install is only a model: its page says to change it, or has the agent search for the skill. */
declare const isToBeAdapted: (skill: Skill, { page, mention }: Reference) => boolean;
/** Whether the agent is told to search for a path, which it then finds wherever the path starts. */
declare const isSearchedFor: ({ page, mention }: Reference) => boolean;

/** A skill's files and folders, indexed for the questions that `paths/` rules ask. */
declare class FileIndex {
    #private;
    constructor(skill: Skill);
    /** What lies behind a link or an unreadable folder is not known, and they have findings of their own. */
    has(path: string): boolean;
    /** The real spelling of a path that differs from one in the skill by case alone. */
    recased(path: string): string | undefined;
    /** The files of this name in any folder, whatever their case. */
    named(name: string): string[];
    /** Whether any folder has a file of this name, but for its case and the marks between its words. */
    hasNearName(name: string): boolean;
    get files(): readonly string[];
    /** The longest ending of a path that names a file in the skill. */
    endingOf(path: string): string | undefined;
    /** Whether a letter in the path stands for a number, as in `week-n.md` beside `week-1.md`. */
    hasNumbered(path: string): boolean;
    /** Whether the path exists on the author's disk although git ignores it. */
    isIgnored(path: string): boolean;
}
declare const fileIndexOf: (key: Skill) => FileIndex;
/** Joins and tidies, without the cost of normalising the paths that are tidy already. */
declare function within(folder: string, path: string): string;

/** Checks data against one of the schemas that skill-lint ships: for SKILL.md's frontmatter, or for `agents/openai.yaml`. */
declare function violationsOf(schema: 'frontmatter' | 'openai', data: unknown): SchemaViolation[];

/** A map of fields, read from YAML however faulty. Offsets index the text that was given. */
interface Fields {
    /** The fields, as far as they can be read. It has no prototype, so any key is safe to look up. */
    data: Record<string, unknown>;
    quirks: Quirk[];
    /** Where a value (or its key) stands, or else its nearest parent. */
    find(path: FieldPath, part?: 'key' | 'value'): Span | undefined;
}
declare function readFields(yaml: string): Fields;

/** A line that looks like a code fence. Only the parser can say whether it is one. */
interface FenceLine extends Span {
    marks: string;
    info: string;
    indent: number;
}
interface Page {
    text: string;
    markdown: {
        bodyStart: number;
    };
}
declare const fenceLinesOf: (key: Page) => FenceLine[];
declare const isMarkdownFence: ({ info }: FenceLine) => boolean;
/** A block as its author meant it. */
interface IntendedBlock extends Span {
    /** Where its text starts to be a sample of Markdown: at the top, or in code of another language at the first inner fence. */
    sampleStart: number | undefined;
}
/**
 * Fenced blocks as their authors meant them. A fence inside a sample of Markdown closes it early for a parser, which
 * then takes later blocks for prose, yet a model still reads them as they were meant.
 */
declare const intendedBlocksOf: (key: Page) => IntendedBlock[];

declare const bodyTokensOf: (key: {
    text: string;
    frontmatter: {
        bodyStart: number;
    };
}) => number;

declare function isShellFence(node: NodeOf<'code'>): boolean;
/** Parses a code block or a code span as shell, once. The result's spans are those in the file. */
declare function shellOf(file: MarkdownSource, node: NodeOf<'code' | 'inlineCode'>): Shell;

/** The variable that a node expands, if it is an expansion. */
declare function variableOf(node: SyntaxNode): string | undefined;

/** `sys.stdlib_module_names`, with the modules that other versions of Python have added or dropped. */
declare const pythonModules: () => ReadonlySet<string>;
declare const shellBuiltins: () => ReadonlySet<string>;

interface JsonSource {
    readonly text: string;
}
/** The first token that JSON does not allow where it stands. */
declare function jsonErrorIn(file: JsonSource): Span | undefined;
/** `punctuation` is a comma or a bracket too many or too few. `more` is a second value after the first. */
interface JsonFault extends Span {
    kind: 'punctuation' | 'comment' | 'more' | 'token';
}
/** Every fault in a piece of JSON, in order. */
declare function jsonFaultsIn(file: JsonSource): JsonFault[];
/** Where a value stands, or else the key of the nearest object or list around it. */
declare function locateInJson(file: JsonSource, path: readonly (string | number)[]): Span | undefined;

/** Maps offsets in the code of a block, whose lines end in LF, to those in the file. The block begins at `start`. */
declare function offsetsOfBlock(file: MarkdownSource, start: number, code: string): (offset: number) => number;

/** The first error of syntax in Python, JavaScript or TypeScript, with its place in the file. */
declare function syntaxErrorIn(code: Code): CodeError | undefined;

interface BaseComment {
    value: string;
    start?: number;
    end?: number;
    loc?: SourceLocation;
    ignore?: boolean;
    type: "CommentBlock" | "CommentLine";
}
interface Position {
    line: number;
    column: number;
    index: number;
}
interface CommentBlock extends BaseComment {
    type: "CommentBlock";
}
interface CommentLine extends BaseComment {
    type: "CommentLine";
}
type Comment = CommentBlock | CommentLine;
interface SourceLocation {
    start: Position;
    end: Position;
    filename: string;
    identifierName: string | undefined | null;
}
interface BaseNode {
    leadingComments?: Comment[] | null;
    innerComments?: Comment[] | null;
    trailingComments?: Comment[] | null;
    start?: number | null;
    end?: number | null;
    loc?: SourceLocation | null;
    range?: [number, number];
    extra?: Record<string, unknown>;
}
type Node = AnyTypeAnnotation | ArgumentPlaceholder | ArrayExpression | ArrayPattern | ArrayTypeAnnotation | ArrowFunctionExpression | AssignmentExpression | AssignmentPattern | AwaitExpression | BigIntLiteral | BinaryExpression | BindExpression | BlockStatement | BooleanLiteral | BooleanLiteralTypeAnnotation | BooleanTypeAnnotation | BreakStatement | CallExpression | CatchClause | ClassAccessorProperty | ClassBody | ClassDeclaration | ClassExpression | ClassImplements | ClassMethod | ClassPrivateMethod | ClassPrivateProperty | ClassProperty | ConditionalExpression | ContinueStatement | DebuggerStatement | DecimalLiteral | DeclareClass | DeclareExportAllDeclaration | DeclareExportDeclaration | DeclareFunction | DeclareInterface | DeclareModule | DeclareModuleExports | DeclareOpaqueType | DeclareTypeAlias | DeclareVariable | DeclaredPredicate | Decorator | Directive | DirectiveLiteral | DoExpression | DoWhileStatement | EmptyStatement | EmptyTypeAnnotation | EnumBooleanBody | EnumBooleanMember | EnumDeclaration | EnumDefaultedMember | EnumNumberBody | EnumNumberMember | EnumStringBody | EnumStringMember | EnumSymbolBody | ExistsTypeAnnotation | ExportAllDeclaration | ExportDefaultDeclaration | ExportDefaultSpecifier | ExportNamedDeclaration | ExportNamespaceSpecifier | ExportSpecifier | ExpressionStatement | File | ForInStatement | ForOfStatement | ForStatement | FunctionDeclaration | FunctionExpression | FunctionTypeAnnotation | FunctionTypeParam | GenericTypeAnnotation | Identifier | IfStatement | Import | ImportAttribute | ImportDeclaration | ImportDefaultSpecifier | ImportExpression | ImportNamespaceSpecifier | ImportSpecifier | IndexedAccessType | InferredPredicate | InterfaceDeclaration | InterfaceExtends | InterfaceTypeAnnotation | InterpreterDirective | IntersectionTypeAnnotation | JSXAttribute | JSXClosingElement | JSXClosingFragment | JSXElement | JSXEmptyExpression | JSXExpressionContainer | JSXFragment | JSXIdentifier | JSXMemberExpression | JSXNamespacedName | JSXOpeningElement | JSXOpeningFragment | JSXSpreadAttribute | JSXSpreadChild | JSXText | LabeledStatement | LogicalExpression | MemberExpression | MetaProperty | MixedTypeAnnotation | ModuleExpression | NewExpression | Noop | NullLiteral | NullLiteralTypeAnnotation | NullableTypeAnnotation | NumberLiteral$1 | NumberLiteralTypeAnnotation | NumberTypeAnnotation | NumericLiteral | ObjectExpression | ObjectMethod | ObjectPattern | ObjectProperty | ObjectTypeAnnotation | ObjectTypeCallProperty | ObjectTypeIndexer | ObjectTypeInternalSlot | ObjectTypeProperty | ObjectTypeSpreadProperty | OpaqueType | OptionalCallExpression | OptionalIndexedAccessType | OptionalMemberExpression | ParenthesizedExpression | PipelineBareFunction | PipelinePrimaryTopicReference | PipelineTopicExpression | Placeholder | PrivateName | Program | QualifiedTypeIdentifier | RecordExpression | RegExpLiteral | RegexLiteral$1 | RestElement | RestProperty$1 | ReturnStatement | SequenceExpression | SpreadElement | SpreadProperty$1 | StaticBlock | StringLiteral | StringLiteralTypeAnnotation | StringTypeAnnotation | Super | SwitchCase | SwitchStatement | SymbolTypeAnnotation | TSAnyKeyword | TSArrayType | TSAsExpression | TSBigIntKeyword | TSBooleanKeyword | TSCallSignatureDeclaration | TSConditionalType | TSConstructSignatureDeclaration | TSConstructorType | TSDeclareFunction | TSDeclareMethod | TSEnumBody | TSEnumDeclaration | TSEnumMember | TSExportAssignment | TSExpressionWithTypeArguments | TSExternalModuleReference | TSFunctionType | TSImportEqualsDeclaration | TSImportType | TSIndexSignature | TSIndexedAccessType | TSInferType | TSInstantiationExpression | TSInterfaceBody | TSInterfaceDeclaration | TSIntersectionType | TSIntrinsicKeyword | TSLiteralType | TSMappedType | TSMethodSignature | TSModuleBlock | TSModuleDeclaration | TSNamedTupleMember | TSNamespaceExportDeclaration | TSNeverKeyword | TSNonNullExpression | TSNullKeyword | TSNumberKeyword | TSObjectKeyword | TSOptionalType | TSParameterProperty | TSParenthesizedType | TSPropertySignature | TSQualifiedName | TSRestType | TSSatisfiesExpression | TSStringKeyword | TSSymbolKeyword | TSTemplateLiteralType | TSThisType | TSTupleType | TSTypeAliasDeclaration | TSTypeAnnotation | TSTypeAssertion | TSTypeLiteral | TSTypeOperator | TSTypeParameter | TSTypeParameterDeclaration | TSTypeParameterInstantiation | TSTypePredicate | TSTypeQuery | TSTypeReference | TSUndefinedKeyword | TSUnionType | TSUnknownKeyword | TSVoidKeyword | TaggedTemplateExpression | TemplateElement | TemplateLiteral | ThisExpression | ThisTypeAnnotation | ThrowStatement | TopicReference | TryStatement | TupleExpression | TupleTypeAnnotation | TypeAlias | TypeAnnotation | TypeCastExpression | TypeParameter | TypeParameterDeclaration | TypeParameterInstantiation | TypeofTypeAnnotation | UnaryExpression | UnionTypeAnnotation | UpdateExpression | V8IntrinsicIdentifier | VariableDeclaration | VariableDeclarator | Variance | VoidPattern | VoidTypeAnnotation | WhileStatement | WithStatement | YieldExpression;
interface ArrayExpression extends BaseNode {
    type: "ArrayExpression";
    elements: (null | Expression | SpreadElement)[];
}
interface AssignmentExpression extends BaseNode {
    type: "AssignmentExpression";
    operator: string;
    left: LVal | OptionalMemberExpression;
    right: Expression;
}
interface BinaryExpression extends BaseNode {
    type: "BinaryExpression";
    operator: "+" | "-" | "/" | "%" | "*" | "**" | "&" | "|" | ">>" | ">>>" | "<<" | "^" | "==" | "===" | "!=" | "!==" | "in" | "instanceof" | ">" | "<" | ">=" | "<=" | "|>";
    left: Expression | PrivateName;
    right: Expression;
}
interface InterpreterDirective extends BaseNode {
    type: "InterpreterDirective";
    value: string;
}
interface Directive extends BaseNode {
    type: "Directive";
    value: DirectiveLiteral;
}
interface DirectiveLiteral extends BaseNode {
    type: "DirectiveLiteral";
    value: string;
}
interface BlockStatement extends BaseNode {
    type: "BlockStatement";
    body: Statement[];
    directives: Directive[];
}
interface BreakStatement extends BaseNode {
    type: "BreakStatement";
    label?: Identifier | null;
}
interface CallExpression extends BaseNode {
    type: "CallExpression";
    callee: Expression | Super | V8IntrinsicIdentifier;
    arguments: (Expression | SpreadElement | ArgumentPlaceholder)[];
    optional?: boolean | null;
    typeArguments?: TypeParameterInstantiation | null;
    typeParameters?: TSTypeParameterInstantiation | null;
}
interface CatchClause extends BaseNode {
    type: "CatchClause";
    param?: Identifier | ArrayPattern | ObjectPattern | null;
    body: BlockStatement;
}
interface ConditionalExpression extends BaseNode {
    type: "ConditionalExpression";
    test: Expression;
    consequent: Expression;
    alternate: Expression;
}
interface ContinueStatement extends BaseNode {
    type: "ContinueStatement";
    label?: Identifier | null;
}
interface DebuggerStatement extends BaseNode {
    type: "DebuggerStatement";
}
interface DoWhileStatement extends BaseNode {
    type: "DoWhileStatement";
    test: Expression;
    body: Statement;
}
interface EmptyStatement extends BaseNode {
    type: "EmptyStatement";
}
interface ExpressionStatement extends BaseNode {
    type: "ExpressionStatement";
    expression: Expression;
}
interface File extends BaseNode {
    type: "File";
    program: Program;
    comments?: (CommentBlock | CommentLine)[] | null;
    tokens?: any[] | null;
}
interface ForInStatement extends BaseNode {
    type: "ForInStatement";
    left: VariableDeclaration | LVal;
    right: Expression;
    body: Statement;
}
interface ForStatement extends BaseNode {
    type: "ForStatement";
    init?: VariableDeclaration | Expression | null;
    test?: Expression | null;
    update?: Expression | null;
    body: Statement;
}
interface FunctionDeclaration extends BaseNode {
    type: "FunctionDeclaration";
    id?: Identifier | null;
    params: FunctionParameter[];
    body: BlockStatement;
    generator: boolean;
    async: boolean;
    declare?: boolean | null;
    predicate?: DeclaredPredicate | InferredPredicate | null;
    returnType?: TypeAnnotation | TSTypeAnnotation | Noop | null;
    typeParameters?: TypeParameterDeclaration | TSTypeParameterDeclaration | Noop | null;
}
interface FunctionExpression extends BaseNode {
    type: "FunctionExpression";
    id?: Identifier | null;
    params: FunctionParameter[];
    body: BlockStatement;
    generator: boolean;
    async: boolean;
    predicate?: DeclaredPredicate | InferredPredicate | null;
    returnType?: TypeAnnotation | TSTypeAnnotation | Noop | null;
    typeParameters?: TypeParameterDeclaration | TSTypeParameterDeclaration | Noop | null;
}
interface Identifier extends BaseNode {
    type: "Identifier";
    name: string;
    decorators?: Decorator[] | null;
    optional?: boolean | null;
    typeAnnotation?: TypeAnnotation | TSTypeAnnotation | Noop | null;
}
interface IfStatement extends BaseNode {
    type: "IfStatement";
    test: Expression;
    consequent: Statement;
    alternate?: Statement | null;
}
interface LabeledStatement extends BaseNode {
    type: "LabeledStatement";
    label: Identifier;
    body: Statement;
}
interface StringLiteral extends BaseNode {
    type: "StringLiteral";
    value: string;
}
interface NumericLiteral extends BaseNode {
    type: "NumericLiteral";
    value: number;
}
/**
 * @deprecated Use `NumericLiteral`
 */
interface NumberLiteral$1 extends BaseNode {
    type: "NumberLiteral";
    value: number;
}
interface NullLiteral extends BaseNode {
    type: "NullLiteral";
}
interface BooleanLiteral extends BaseNode {
    type: "BooleanLiteral";
    value: boolean;
}
interface RegExpLiteral extends BaseNode {
    type: "RegExpLiteral";
    pattern: string;
    flags: string;
}
/**
 * @deprecated Use `RegExpLiteral`
 */
interface RegexLiteral$1 extends BaseNode {
    type: "RegexLiteral";
    pattern: string;
    flags: string;
}
interface LogicalExpression extends BaseNode {
    type: "LogicalExpression";
    operator: "||" | "&&" | "??";
    left: Expression;
    right: Expression;
}
interface MemberExpression extends BaseNode {
    type: "MemberExpression";
    object: Expression | Super;
    property: Expression | Identifier | PrivateName;
    computed: boolean;
    optional?: boolean | null;
}
interface NewExpression extends BaseNode {
    type: "NewExpression";
    callee: Expression;
    arguments: (Expression | SpreadElement | ArgumentPlaceholder)[];
    typeArguments?: TypeParameterInstantiation | TSTypeParameterInstantiation | null;
    typeParameters: any;
}
interface Program extends BaseNode {
    type: "Program";
    body: Statement[];
    directives: Directive[];
    sourceType: "script" | "module";
    interpreter?: InterpreterDirective | null;
}
interface ObjectExpression extends BaseNode {
    type: "ObjectExpression";
    properties: (ObjectMethod | ObjectProperty | SpreadElement)[];
}
interface ObjectMethod extends BaseNode {
    type: "ObjectMethod";
    kind: "method" | "get" | "set";
    key: Expression | Identifier | StringLiteral | NumericLiteral | BigIntLiteral;
    params: FunctionParameter[];
    body: BlockStatement;
    computed: boolean;
    generator: boolean;
    async: boolean;
    decorators?: Decorator[] | null;
    returnType?: TypeAnnotation | TSTypeAnnotation | Noop | null;
    typeParameters?: TypeParameterDeclaration | TSTypeParameterDeclaration | Noop | null;
}
interface ObjectProperty extends BaseNode {
    type: "ObjectProperty";
    key: Expression | Identifier | StringLiteral | NumericLiteral | BigIntLiteral | DecimalLiteral | PrivateName;
    value: Expression | PatternLike;
    computed: boolean;
    shorthand: boolean;
    decorators?: Decorator[] | null;
}
interface RestElement extends BaseNode {
    type: "RestElement";
    argument: Identifier | ArrayPattern | ObjectPattern | MemberExpression | TSAsExpression | TSSatisfiesExpression | TSTypeAssertion | TSNonNullExpression | RestElement | AssignmentPattern;
    decorators?: Decorator[] | null;
    optional?: boolean | null;
    typeAnnotation?: TypeAnnotation | TSTypeAnnotation | Noop | null;
}
/**
 * @deprecated Use `RestElement`
 */
interface RestProperty$1 extends BaseNode {
    type: "RestProperty";
    argument: Identifier | ArrayPattern | ObjectPattern | MemberExpression | TSAsExpression | TSSatisfiesExpression | TSTypeAssertion | TSNonNullExpression | RestElement | AssignmentPattern;
    decorators?: Decorator[] | null;
    optional?: boolean | null;
    typeAnnotation?: TypeAnnotation | TSTypeAnnotation | Noop | null;
}
interface ReturnStatement extends BaseNode {
    type: "ReturnStatement";
    argument?: Expression | null;
}
interface SequenceExpression extends BaseNode {
    type: "SequenceExpression";
    expressions: Expression[];
}
interface ParenthesizedExpression extends BaseNode {
    type: "ParenthesizedExpression";
    expression: Expression;
}
interface SwitchCase extends BaseNode {
    type: "SwitchCase";
    test?: Expression | null;
    consequent: Statement[];
}
interface SwitchStatement extends BaseNode {
    type: "SwitchStatement";
    discriminant: Expression;
    cases: SwitchCase[];
}
interface ThisExpression extends BaseNode {
    type: "ThisExpression";
}
interface ThrowStatement extends BaseNode {
    type: "ThrowStatement";
    argument: Expression;
}
interface TryStatement extends BaseNode {
    type: "TryStatement";
    block: BlockStatement;
    handler?: CatchClause | null;
    finalizer?: BlockStatement | null;
}
interface UnaryExpression extends BaseNode {
    type: "UnaryExpression";
    operator: "void" | "throw" | "delete" | "!" | "+" | "-" | "~" | "typeof";
    argument: Expression;
    prefix: boolean;
}
interface UpdateExpression extends BaseNode {
    type: "UpdateExpression";
    operator: "++" | "--";
    argument: Expression;
    prefix: boolean;
}
interface VariableDeclaration extends BaseNode {
    type: "VariableDeclaration";
    kind: "var" | "let" | "const" | "using" | "await using";
    declarations: VariableDeclarator[];
    declare?: boolean | null;
}
interface VariableDeclarator extends BaseNode {
    type: "VariableDeclarator";
    id: LVal | VoidPattern;
    init?: Expression | null;
    definite?: boolean | null;
}
interface WhileStatement extends BaseNode {
    type: "WhileStatement";
    test: Expression;
    body: Statement;
}
interface WithStatement extends BaseNode {
    type: "WithStatement";
    object: Expression;
    body: Statement;
}
interface AssignmentPattern extends BaseNode {
    type: "AssignmentPattern";
    left: Identifier | ObjectPattern | ArrayPattern | MemberExpression | TSAsExpression | TSSatisfiesExpression | TSTypeAssertion | TSNonNullExpression;
    right: Expression;
    decorators?: Decorator[] | null;
    optional?: boolean | null;
    typeAnnotation?: TypeAnnotation | TSTypeAnnotation | Noop | null;
}
interface ArrayPattern extends BaseNode {
    type: "ArrayPattern";
    elements: (null | PatternLike)[];
    decorators?: Decorator[] | null;
    optional?: boolean | null;
    typeAnnotation?: TypeAnnotation | TSTypeAnnotation | Noop | null;
}
interface ArrowFunctionExpression extends BaseNode {
    type: "ArrowFunctionExpression";
    params: FunctionParameter[];
    body: BlockStatement | Expression;
    async: boolean;
    expression: boolean;
    generator?: boolean;
    predicate?: DeclaredPredicate | InferredPredicate | null;
    returnType?: TypeAnnotation | TSTypeAnnotation | Noop | null;
    typeParameters?: TypeParameterDeclaration | TSTypeParameterDeclaration | Noop | null;
}
interface ClassBody extends BaseNode {
    type: "ClassBody";
    body: (ClassMethod | ClassPrivateMethod | ClassProperty | ClassPrivateProperty | ClassAccessorProperty | TSDeclareMethod | TSIndexSignature | StaticBlock)[];
}
interface ClassExpression extends BaseNode {
    type: "ClassExpression";
    id?: Identifier | null;
    superClass?: Expression | null;
    body: ClassBody;
    decorators?: Decorator[] | null;
    implements?: (TSExpressionWithTypeArguments | ClassImplements)[] | null;
    mixins?: InterfaceExtends | null;
    superTypeParameters?: TypeParameterInstantiation | TSTypeParameterInstantiation | null;
    typeParameters?: TypeParameterDeclaration | TSTypeParameterDeclaration | Noop | null;
}
interface ClassDeclaration extends BaseNode {
    type: "ClassDeclaration";
    id?: Identifier | null;
    superClass?: Expression | null;
    body: ClassBody;
    decorators?: Decorator[] | null;
    abstract?: boolean | null;
    declare?: boolean | null;
    implements?: (TSExpressionWithTypeArguments | ClassImplements)[] | null;
    mixins?: InterfaceExtends | null;
    superTypeParameters?: TypeParameterInstantiation | TSTypeParameterInstantiation | null;
    typeParameters?: TypeParameterDeclaration | TSTypeParameterDeclaration | Noop | null;
}
interface ExportAllDeclaration extends BaseNode {
    type: "ExportAllDeclaration";
    source: StringLiteral;
    attributes?: ImportAttribute[] | null;
    /** @deprecated */
    assertions?: ImportAttribute[] | null;
    exportKind?: "type" | "value" | null;
}
interface ExportDefaultDeclaration extends BaseNode {
    type: "ExportDefaultDeclaration";
    declaration: TSDeclareFunction | FunctionDeclaration | ClassDeclaration | Expression;
    exportKind?: "value" | null;
}
interface ExportNamedDeclaration extends BaseNode {
    type: "ExportNamedDeclaration";
    declaration?: Declaration$1 | null;
    specifiers: (ExportSpecifier | ExportDefaultSpecifier | ExportNamespaceSpecifier)[];
    source?: StringLiteral | null;
    attributes?: ImportAttribute[] | null;
    /** @deprecated */
    assertions?: ImportAttribute[] | null;
    exportKind?: "type" | "value" | null;
}
interface ExportSpecifier extends BaseNode {
    type: "ExportSpecifier";
    local: Identifier;
    exported: Identifier | StringLiteral;
    exportKind?: "type" | "value" | null;
}
interface ForOfStatement extends BaseNode {
    type: "ForOfStatement";
    left: VariableDeclaration | LVal;
    right: Expression;
    body: Statement;
    await: boolean;
}
interface ImportDeclaration extends BaseNode {
    type: "ImportDeclaration";
    specifiers: (ImportSpecifier | ImportDefaultSpecifier | ImportNamespaceSpecifier)[];
    source: StringLiteral;
    attributes?: ImportAttribute[] | null;
    /** @deprecated */
    assertions?: ImportAttribute[] | null;
    importKind?: "type" | "typeof" | "value" | null;
    module?: boolean | null;
    phase?: "source" | "defer" | null;
}
interface ImportDefaultSpecifier extends BaseNode {
    type: "ImportDefaultSpecifier";
    local: Identifier;
}
interface ImportNamespaceSpecifier extends BaseNode {
    type: "ImportNamespaceSpecifier";
    local: Identifier;
}
interface ImportSpecifier extends BaseNode {
    type: "ImportSpecifier";
    local: Identifier;
    imported: Identifier | StringLiteral;
    importKind?: "type" | "typeof" | "value" | null;
}
interface ImportExpression extends BaseNode {
    type: "ImportExpression";
    source: Expression;
    options?: Expression | null;
    phase?: "source" | "defer" | null;
}
interface MetaProperty extends BaseNode {
    type: "MetaProperty";
    meta: Identifier;
    property: Identifier;
}
interface ClassMethod extends BaseNode {
    type: "ClassMethod";
    kind: "get" | "set" | "method" | "constructor";
    key: Identifier | StringLiteral | NumericLiteral | BigIntLiteral | Expression;
    params: (FunctionParameter | TSParameterProperty)[];
    body: BlockStatement;
    computed: boolean;
    static: boolean;
    generator: boolean;
    async: boolean;
    abstract?: boolean | null;
    access?: "public" | "private" | "protected" | null;
    accessibility?: "public" | "private" | "protected" | null;
    decorators?: Decorator[] | null;
    optional?: boolean | null;
    override?: boolean;
    returnType?: TypeAnnotation | TSTypeAnnotation | Noop | null;
    typeParameters?: TypeParameterDeclaration | TSTypeParameterDeclaration | Noop | null;
}
interface ObjectPattern extends BaseNode {
    type: "ObjectPattern";
    properties: (RestElement | ObjectProperty)[];
    decorators?: Decorator[] | null;
    optional?: boolean | null;
    typeAnnotation?: TypeAnnotation | TSTypeAnnotation | Noop | null;
}
interface SpreadElement extends BaseNode {
    type: "SpreadElement";
    argument: Expression;
}
/**
 * @deprecated Use `SpreadElement`
 */
interface SpreadProperty$1 extends BaseNode {
    type: "SpreadProperty";
    argument: Expression;
}
interface Super extends BaseNode {
    type: "Super";
}
interface TaggedTemplateExpression extends BaseNode {
    type: "TaggedTemplateExpression";
    tag: Expression;
    quasi: TemplateLiteral;
    typeParameters?: TypeParameterInstantiation | TSTypeParameterInstantiation | null;
}
interface TemplateElement extends BaseNode {
    type: "TemplateElement";
    value: {
        raw: string;
        cooked?: string;
    };
    tail: boolean;
}
interface TemplateLiteral extends BaseNode {
    type: "TemplateLiteral";
    quasis: TemplateElement[];
    expressions: (Expression | TSType)[];
}
interface YieldExpression extends BaseNode {
    type: "YieldExpression";
    argument?: Expression | null;
    delegate: boolean;
}
interface AwaitExpression extends BaseNode {
    type: "AwaitExpression";
    argument: Expression;
}
interface Import extends BaseNode {
    type: "Import";
}
interface BigIntLiteral extends BaseNode {
    type: "BigIntLiteral";
    value: string;
}
interface ExportNamespaceSpecifier extends BaseNode {
    type: "ExportNamespaceSpecifier";
    exported: Identifier;
}
interface OptionalMemberExpression extends BaseNode {
    type: "OptionalMemberExpression";
    object: Expression;
    property: Expression | Identifier;
    computed: boolean;
    optional: boolean;
}
interface OptionalCallExpression extends BaseNode {
    type: "OptionalCallExpression";
    callee: Expression;
    arguments: (Expression | SpreadElement | ArgumentPlaceholder)[];
    optional: boolean;
    typeArguments?: TypeParameterInstantiation | null;
    typeParameters?: TSTypeParameterInstantiation | null;
}
interface ClassProperty extends BaseNode {
    type: "ClassProperty";
    key: Identifier | StringLiteral | NumericLiteral | BigIntLiteral | Expression;
    value?: Expression | null;
    typeAnnotation?: TypeAnnotation | TSTypeAnnotation | Noop | null;
    decorators?: Decorator[] | null;
    computed: boolean;
    static: boolean;
    abstract?: boolean | null;
    accessibility?: "public" | "private" | "protected" | null;
    declare?: boolean | null;
    definite?: boolean | null;
    optional?: boolean | null;
    override?: boolean;
    readonly?: boolean | null;
    variance?: Variance | null;
}
interface ClassAccessorProperty extends BaseNode {
    type: "ClassAccessorProperty";
    key: Identifier | StringLiteral | NumericLiteral | BigIntLiteral | Expression | PrivateName;
    value?: Expression | null;
    typeAnnotation?: TypeAnnotation | TSTypeAnnotation | Noop | null;
    decorators?: Decorator[] | null;
    computed: boolean;
    static: boolean;
    abstract?: boolean | null;
    accessibility?: "public" | "private" | "protected" | null;
    declare?: boolean | null;
    definite?: boolean | null;
    optional?: boolean | null;
    override?: boolean;
    readonly?: boolean | null;
    variance?: Variance | null;
}
interface ClassPrivateProperty extends BaseNode {
    type: "ClassPrivateProperty";
    key: PrivateName;
    value?: Expression | null;
    decorators?: Decorator[] | null;
    static: boolean;
    declare?: boolean | null;
    definite?: boolean | null;
    optional?: boolean | null;
    readonly?: boolean | null;
    typeAnnotation?: TypeAnnotation | TSTypeAnnotation | Noop | null;
    variance?: Variance | null;
}
interface ClassPrivateMethod extends BaseNode {
    type: "ClassPrivateMethod";
    kind: "get" | "set" | "method";
    key: PrivateName;
    params: (FunctionParameter | TSParameterProperty)[];
    body: BlockStatement;
    static: boolean;
    abstract?: boolean | null;
    access?: "public" | "private" | "protected" | null;
    accessibility?: "public" | "private" | "protected" | null;
    async?: boolean;
    computed?: boolean;
    decorators?: Decorator[] | null;
    generator?: boolean;
    optional?: boolean | null;
    override?: boolean;
    returnType?: TypeAnnotation | TSTypeAnnotation | Noop | null;
    typeParameters?: TypeParameterDeclaration | TSTypeParameterDeclaration | Noop | null;
}
interface PrivateName extends BaseNode {
    type: "PrivateName";
    id: Identifier;
}
interface StaticBlock extends BaseNode {
    type: "StaticBlock";
    body: Statement[];
}
interface ImportAttribute extends BaseNode {
    type: "ImportAttribute";
    key: Identifier | StringLiteral;
    value: StringLiteral;
}
interface AnyTypeAnnotation extends BaseNode {
    type: "AnyTypeAnnotation";
}
interface ArrayTypeAnnotation extends BaseNode {
    type: "ArrayTypeAnnotation";
    elementType: FlowType;
}
interface BooleanTypeAnnotation extends BaseNode {
    type: "BooleanTypeAnnotation";
}
interface BooleanLiteralTypeAnnotation extends BaseNode {
    type: "BooleanLiteralTypeAnnotation";
    value: boolean;
}
interface NullLiteralTypeAnnotation extends BaseNode {
    type: "NullLiteralTypeAnnotation";
}
interface ClassImplements extends BaseNode {
    type: "ClassImplements";
    id: Identifier;
    typeParameters?: TypeParameterInstantiation | null;
}
interface DeclareClass extends BaseNode {
    type: "DeclareClass";
    id: Identifier;
    typeParameters?: TypeParameterDeclaration | null;
    extends?: InterfaceExtends[] | null;
    body: ObjectTypeAnnotation;
    implements?: ClassImplements[] | null;
    mixins?: InterfaceExtends[] | null;
}
interface DeclareFunction extends BaseNode {
    type: "DeclareFunction";
    id: Identifier;
    predicate?: DeclaredPredicate | null;
}
interface DeclareInterface extends BaseNode {
    type: "DeclareInterface";
    id: Identifier;
    typeParameters?: TypeParameterDeclaration | null;
    extends?: InterfaceExtends[] | null;
    body: ObjectTypeAnnotation;
}
interface DeclareModule extends BaseNode {
    type: "DeclareModule";
    id: Identifier | StringLiteral;
    body: BlockStatement;
    kind?: "CommonJS" | "ES" | null;
}
interface DeclareModuleExports extends BaseNode {
    type: "DeclareModuleExports";
    typeAnnotation: TypeAnnotation;
}
interface DeclareTypeAlias extends BaseNode {
    type: "DeclareTypeAlias";
    id: Identifier;
    typeParameters?: TypeParameterDeclaration | null;
    right: FlowType;
}
interface DeclareOpaqueType extends BaseNode {
    type: "DeclareOpaqueType";
    id: Identifier;
    typeParameters?: TypeParameterDeclaration | null;
    supertype?: FlowType | null;
    impltype?: FlowType | null;
}
interface DeclareVariable extends BaseNode {
    type: "DeclareVariable";
    id: Identifier;
}
interface DeclareExportDeclaration extends BaseNode {
    type: "DeclareExportDeclaration";
    declaration?: Flow | null;
    specifiers?: (ExportSpecifier | ExportNamespaceSpecifier)[] | null;
    source?: StringLiteral | null;
    attributes?: ImportAttribute[] | null;
    /** @deprecated */
    assertions?: ImportAttribute[] | null;
    default?: boolean | null;
}
interface DeclareExportAllDeclaration extends BaseNode {
    type: "DeclareExportAllDeclaration";
    source: StringLiteral;
    attributes?: ImportAttribute[] | null;
    /** @deprecated */
    assertions?: ImportAttribute[] | null;
    exportKind?: "type" | "value" | null;
}
interface DeclaredPredicate extends BaseNode {
    type: "DeclaredPredicate";
    value: Flow;
}
interface ExistsTypeAnnotation extends BaseNode {
    type: "ExistsTypeAnnotation";
}
interface FunctionTypeAnnotation extends BaseNode {
    type: "FunctionTypeAnnotation";
    typeParameters?: TypeParameterDeclaration | null;
    params: FunctionTypeParam[];
    rest?: FunctionTypeParam | null;
    returnType: FlowType;
    this?: FunctionTypeParam | null;
}
interface FunctionTypeParam extends BaseNode {
    type: "FunctionTypeParam";
    name?: Identifier | null;
    typeAnnotation: FlowType;
    optional?: boolean | null;
}
interface GenericTypeAnnotation extends BaseNode {
    type: "GenericTypeAnnotation";
    id: Identifier | QualifiedTypeIdentifier;
    typeParameters?: TypeParameterInstantiation | null;
}
interface InferredPredicate extends BaseNode {
    type: "InferredPredicate";
}
interface InterfaceExtends extends BaseNode {
    type: "InterfaceExtends";
    id: Identifier | QualifiedTypeIdentifier;
    typeParameters?: TypeParameterInstantiation | null;
}
interface InterfaceDeclaration extends BaseNode {
    type: "InterfaceDeclaration";
    id: Identifier;
    typeParameters?: TypeParameterDeclaration | null;
    extends?: InterfaceExtends[] | null;
    body: ObjectTypeAnnotation;
}
interface InterfaceTypeAnnotation extends BaseNode {
    type: "InterfaceTypeAnnotation";
    extends?: InterfaceExtends[] | null;
    body: ObjectTypeAnnotation;
}
interface IntersectionTypeAnnotation extends BaseNode {
    type: "IntersectionTypeAnnotation";
    types: FlowType[];
}
interface MixedTypeAnnotation extends BaseNode {
    type: "MixedTypeAnnotation";
}
interface EmptyTypeAnnotation extends BaseNode {
    type: "EmptyTypeAnnotation";
}
interface NullableTypeAnnotation extends BaseNode {
    type: "NullableTypeAnnotation";
    typeAnnotation: FlowType;
}
interface NumberLiteralTypeAnnotation extends BaseNode {
    type: "NumberLiteralTypeAnnotation";
    value: number;
}
interface NumberTypeAnnotation extends BaseNode {
    type: "NumberTypeAnnotation";
}
interface ObjectTypeAnnotation extends BaseNode {
    type: "ObjectTypeAnnotation";
    properties: (ObjectTypeProperty | ObjectTypeSpreadProperty)[];
    indexers?: ObjectTypeIndexer[];
    callProperties?: ObjectTypeCallProperty[];
    internalSlots?: ObjectTypeInternalSlot[];
    exact: boolean;
    inexact?: boolean | null;
}
interface ObjectTypeInternalSlot extends BaseNode {
    type: "ObjectTypeInternalSlot";
    id: Identifier;
    value: FlowType;
    optional: boolean;
    static: boolean;
    method: boolean;
}
interface ObjectTypeCallProperty extends BaseNode {
    type: "ObjectTypeCallProperty";
    value: FlowType;
    static: boolean;
}
interface ObjectTypeIndexer extends BaseNode {
    type: "ObjectTypeIndexer";
    id?: Identifier | null;
    key: FlowType;
    value: FlowType;
    variance?: Variance | null;
    static: boolean;
}
interface ObjectTypeProperty extends BaseNode {
    type: "ObjectTypeProperty";
    key: Identifier | StringLiteral;
    value: FlowType;
    variance?: Variance | null;
    kind: "init" | "get" | "set";
    method: boolean;
    optional: boolean;
    proto: boolean;
    static: boolean;
}
interface ObjectTypeSpreadProperty extends BaseNode {
    type: "ObjectTypeSpreadProperty";
    argument: FlowType;
}
interface OpaqueType extends BaseNode {
    type: "OpaqueType";
    id: Identifier;
    typeParameters?: TypeParameterDeclaration | null;
    supertype?: FlowType | null;
    impltype: FlowType;
}
interface QualifiedTypeIdentifier extends BaseNode {
    type: "QualifiedTypeIdentifier";
    id: Identifier;
    qualification: Identifier | QualifiedTypeIdentifier;
}
interface StringLiteralTypeAnnotation extends BaseNode {
    type: "StringLiteralTypeAnnotation";
    value: string;
}
interface StringTypeAnnotation extends BaseNode {
    type: "StringTypeAnnotation";
}
interface SymbolTypeAnnotation extends BaseNode {
    type: "SymbolTypeAnnotation";
}
interface ThisTypeAnnotation extends BaseNode {
    type: "ThisTypeAnnotation";
}
interface TupleTypeAnnotation extends BaseNode {
    type: "TupleTypeAnnotation";
    types: FlowType[];
}
interface TypeofTypeAnnotation extends BaseNode {
    type: "TypeofTypeAnnotation";
    argument: FlowType;
}
interface TypeAlias extends BaseNode {
    type: "TypeAlias";
    id: Identifier;
    typeParameters?: TypeParameterDeclaration | null;
    right: FlowType;
}
interface TypeAnnotation extends BaseNode {
    type: "TypeAnnotation";
    typeAnnotation: FlowType;
}
interface TypeCastExpression extends BaseNode {
    type: "TypeCastExpression";
    expression: Expression;
    typeAnnotation: TypeAnnotation;
}
interface TypeParameter extends BaseNode {
    type: "TypeParameter";
    bound?: TypeAnnotation | null;
    default?: FlowType | null;
    variance?: Variance | null;
    name: string;
}
interface TypeParameterDeclaration extends BaseNode {
    type: "TypeParameterDeclaration";
    params: TypeParameter[];
}
interface TypeParameterInstantiation extends BaseNode {
    type: "TypeParameterInstantiation";
    params: FlowType[];
}
interface UnionTypeAnnotation extends BaseNode {
    type: "UnionTypeAnnotation";
    types: FlowType[];
}
interface Variance extends BaseNode {
    type: "Variance";
    kind: "minus" | "plus";
}
interface VoidTypeAnnotation extends BaseNode {
    type: "VoidTypeAnnotation";
}
interface EnumDeclaration extends BaseNode {
    type: "EnumDeclaration";
    id: Identifier;
    body: EnumBooleanBody | EnumNumberBody | EnumStringBody | EnumSymbolBody;
}
interface EnumBooleanBody extends BaseNode {
    type: "EnumBooleanBody";
    members: EnumBooleanMember[];
    explicitType: boolean;
    hasUnknownMembers: boolean;
}
interface EnumNumberBody extends BaseNode {
    type: "EnumNumberBody";
    members: EnumNumberMember[];
    explicitType: boolean;
    hasUnknownMembers: boolean;
}
interface EnumStringBody extends BaseNode {
    type: "EnumStringBody";
    members: (EnumStringMember | EnumDefaultedMember)[];
    explicitType: boolean;
    hasUnknownMembers: boolean;
}
interface EnumSymbolBody extends BaseNode {
    type: "EnumSymbolBody";
    members: EnumDefaultedMember[];
    hasUnknownMembers: boolean;
}
interface EnumBooleanMember extends BaseNode {
    type: "EnumBooleanMember";
    id: Identifier;
    init: BooleanLiteral;
}
interface EnumNumberMember extends BaseNode {
    type: "EnumNumberMember";
    id: Identifier;
    init: NumericLiteral;
}
interface EnumStringMember extends BaseNode {
    type: "EnumStringMember";
    id: Identifier;
    init: StringLiteral;
}
interface EnumDefaultedMember extends BaseNode {
    type: "EnumDefaultedMember";
    id: Identifier;
}
interface IndexedAccessType extends BaseNode {
    type: "IndexedAccessType";
    objectType: FlowType;
    indexType: FlowType;
}
interface OptionalIndexedAccessType extends BaseNode {
    type: "OptionalIndexedAccessType";
    objectType: FlowType;
    indexType: FlowType;
    optional: boolean;
}
interface JSXAttribute extends BaseNode {
    type: "JSXAttribute";
    name: JSXIdentifier | JSXNamespacedName;
    value?: JSXElement | JSXFragment | StringLiteral | JSXExpressionContainer | null;
}
interface JSXClosingElement extends BaseNode {
    type: "JSXClosingElement";
    name: JSXIdentifier | JSXMemberExpression | JSXNamespacedName;
}
interface JSXElement extends BaseNode {
    type: "JSXElement";
    openingElement: JSXOpeningElement;
    closingElement?: JSXClosingElement | null;
    children: (JSXText | JSXExpressionContainer | JSXSpreadChild | JSXElement | JSXFragment)[];
    selfClosing?: boolean | null;
}
interface JSXEmptyExpression extends BaseNode {
    type: "JSXEmptyExpression";
}
interface JSXExpressionContainer extends BaseNode {
    type: "JSXExpressionContainer";
    expression: Expression | JSXEmptyExpression;
}
interface JSXSpreadChild extends BaseNode {
    type: "JSXSpreadChild";
    expression: Expression;
}
interface JSXIdentifier extends BaseNode {
    type: "JSXIdentifier";
    name: string;
}
interface JSXMemberExpression extends BaseNode {
    type: "JSXMemberExpression";
    object: JSXMemberExpression | JSXIdentifier;
    property: JSXIdentifier;
}
interface JSXNamespacedName extends BaseNode {
    type: "JSXNamespacedName";
    namespace: JSXIdentifier;
    name: JSXIdentifier;
}
interface JSXOpeningElement extends BaseNode {
    type: "JSXOpeningElement";
    name: JSXIdentifier | JSXMemberExpression | JSXNamespacedName;
    attributes: (JSXAttribute | JSXSpreadAttribute)[];
    selfClosing: boolean;
    typeArguments?: TypeParameterInstantiation | null;
    typeParameters?: TSTypeParameterInstantiation | null;
}
interface JSXSpreadAttribute extends BaseNode {
    type: "JSXSpreadAttribute";
    argument: Expression;
}
interface JSXText extends BaseNode {
    type: "JSXText";
    value: string;
}
interface JSXFragment extends BaseNode {
    type: "JSXFragment";
    openingFragment: JSXOpeningFragment;
    closingFragment: JSXClosingFragment;
    children: (JSXText | JSXExpressionContainer | JSXSpreadChild | JSXElement | JSXFragment)[];
}
interface JSXOpeningFragment extends BaseNode {
    type: "JSXOpeningFragment";
}
interface JSXClosingFragment extends BaseNode {
    type: "JSXClosingFragment";
}
interface Noop extends BaseNode {
    type: "Noop";
}
interface Placeholder extends BaseNode {
    type: "Placeholder";
    expectedNode: "Identifier" | "StringLiteral" | "Expression" | "Statement" | "Declaration" | "BlockStatement" | "ClassBody" | "Pattern";
    name: Identifier;
    decorators?: Decorator[] | null;
    optional?: boolean | null;
    typeAnnotation?: TypeAnnotation | TSTypeAnnotation | Noop | null;
}
interface V8IntrinsicIdentifier extends BaseNode {
    type: "V8IntrinsicIdentifier";
    name: string;
}
interface ArgumentPlaceholder extends BaseNode {
    type: "ArgumentPlaceholder";
}
interface BindExpression extends BaseNode {
    type: "BindExpression";
    object: Expression;
    callee: Expression;
}
interface Decorator extends BaseNode {
    type: "Decorator";
    expression: Expression;
}
interface DoExpression extends BaseNode {
    type: "DoExpression";
    body: BlockStatement;
    async: boolean;
}
interface ExportDefaultSpecifier extends BaseNode {
    type: "ExportDefaultSpecifier";
    exported: Identifier;
}
interface RecordExpression extends BaseNode {
    type: "RecordExpression";
    properties: (ObjectProperty | SpreadElement)[];
}
interface TupleExpression extends BaseNode {
    type: "TupleExpression";
    elements: (Expression | SpreadElement)[];
}
interface DecimalLiteral extends BaseNode {
    type: "DecimalLiteral";
    value: string;
}
interface ModuleExpression extends BaseNode {
    type: "ModuleExpression";
    body: Program;
}
interface TopicReference extends BaseNode {
    type: "TopicReference";
}
interface PipelineTopicExpression extends BaseNode {
    type: "PipelineTopicExpression";
    expression: Expression;
}
interface PipelineBareFunction extends BaseNode {
    type: "PipelineBareFunction";
    callee: Expression;
}
interface PipelinePrimaryTopicReference extends BaseNode {
    type: "PipelinePrimaryTopicReference";
}
interface VoidPattern extends BaseNode {
    type: "VoidPattern";
}
interface TSParameterProperty extends BaseNode {
    type: "TSParameterProperty";
    parameter: Identifier | AssignmentPattern;
    accessibility?: "public" | "private" | "protected" | null;
    decorators?: Decorator[] | null;
    override?: boolean | null;
    readonly?: boolean | null;
}
interface TSDeclareFunction extends BaseNode {
    type: "TSDeclareFunction";
    id?: Identifier | null;
    typeParameters?: TSTypeParameterDeclaration | Noop | null;
    params: FunctionParameter[];
    returnType?: TSTypeAnnotation | Noop | null;
    async?: boolean;
    declare?: boolean | null;
    generator?: boolean;
}
interface TSDeclareMethod extends BaseNode {
    type: "TSDeclareMethod";
    decorators?: Decorator[] | null;
    key: Identifier | StringLiteral | NumericLiteral | BigIntLiteral | Expression;
    typeParameters?: TSTypeParameterDeclaration | Noop | null;
    params: (FunctionParameter | TSParameterProperty)[];
    returnType?: TSTypeAnnotation | Noop | null;
    abstract?: boolean | null;
    access?: "public" | "private" | "protected" | null;
    accessibility?: "public" | "private" | "protected" | null;
    async?: boolean;
    computed?: boolean;
    generator?: boolean;
    kind?: "get" | "set" | "method" | "constructor";
    optional?: boolean | null;
    override?: boolean;
    static?: boolean;
}
interface TSQualifiedName extends BaseNode {
    type: "TSQualifiedName";
    left: TSEntityName;
    right: Identifier;
}
interface TSCallSignatureDeclaration extends BaseNode {
    type: "TSCallSignatureDeclaration";
    typeParameters?: TSTypeParameterDeclaration | null;
    parameters: (ArrayPattern | Identifier | ObjectPattern | RestElement)[];
    typeAnnotation?: TSTypeAnnotation | null;
}
interface TSConstructSignatureDeclaration extends BaseNode {
    type: "TSConstructSignatureDeclaration";
    typeParameters?: TSTypeParameterDeclaration | null;
    parameters: (ArrayPattern | Identifier | ObjectPattern | RestElement)[];
    typeAnnotation?: TSTypeAnnotation | null;
}
interface TSPropertySignature extends BaseNode {
    type: "TSPropertySignature";
    key: Expression;
    typeAnnotation?: TSTypeAnnotation | null;
    computed?: boolean;
    kind?: "get" | "set" | null;
    optional?: boolean | null;
    readonly?: boolean | null;
}
interface TSMethodSignature extends BaseNode {
    type: "TSMethodSignature";
    key: Expression;
    typeParameters?: TSTypeParameterDeclaration | null;
    parameters: (ArrayPattern | Identifier | ObjectPattern | RestElement)[];
    typeAnnotation?: TSTypeAnnotation | null;
    computed?: boolean;
    kind: "method" | "get" | "set";
    optional?: boolean | null;
}
interface TSIndexSignature extends BaseNode {
    type: "TSIndexSignature";
    parameters: Identifier[];
    typeAnnotation?: TSTypeAnnotation | null;
    readonly?: boolean | null;
    static?: boolean | null;
}
interface TSAnyKeyword extends BaseNode {
    type: "TSAnyKeyword";
}
interface TSBooleanKeyword extends BaseNode {
    type: "TSBooleanKeyword";
}
interface TSBigIntKeyword extends BaseNode {
    type: "TSBigIntKeyword";
}
interface TSIntrinsicKeyword extends BaseNode {
    type: "TSIntrinsicKeyword";
}
interface TSNeverKeyword extends BaseNode {
    type: "TSNeverKeyword";
}
interface TSNullKeyword extends BaseNode {
    type: "TSNullKeyword";
}
interface TSNumberKeyword extends BaseNode {
    type: "TSNumberKeyword";
}
interface TSObjectKeyword extends BaseNode {
    type: "TSObjectKeyword";
}
interface TSStringKeyword extends BaseNode {
    type: "TSStringKeyword";
}
interface TSSymbolKeyword extends BaseNode {
    type: "TSSymbolKeyword";
}
interface TSUndefinedKeyword extends BaseNode {
    type: "TSUndefinedKeyword";
}
interface TSUnknownKeyword extends BaseNode {
    type: "TSUnknownKeyword";
}
interface TSVoidKeyword extends BaseNode {
    type: "TSVoidKeyword";
}
interface TSThisType extends BaseNode {
    type: "TSThisType";
}
interface TSFunctionType extends BaseNode {
    type: "TSFunctionType";
    typeParameters?: TSTypeParameterDeclaration | null;
    parameters: (ArrayPattern | Identifier | ObjectPattern | RestElement)[];
    typeAnnotation?: TSTypeAnnotation | null;
}
interface TSConstructorType extends BaseNode {
    type: "TSConstructorType";
    typeParameters?: TSTypeParameterDeclaration | null;
    parameters: (ArrayPattern | Identifier | ObjectPattern | RestElement)[];
    typeAnnotation?: TSTypeAnnotation | null;
    abstract?: boolean | null;
}
interface TSTypeReference extends BaseNode {
    type: "TSTypeReference";
    typeName: TSEntityName;
    typeParameters?: TSTypeParameterInstantiation | null;
}
interface TSTypePredicate extends BaseNode {
    type: "TSTypePredicate";
    parameterName: Identifier | TSThisType;
    typeAnnotation?: TSTypeAnnotation | null;
    asserts?: boolean | null;
}
interface TSTypeQuery extends BaseNode {
    type: "TSTypeQuery";
    exprName: TSEntityName | TSImportType;
    typeParameters?: TSTypeParameterInstantiation | null;
}
interface TSTypeLiteral extends BaseNode {
    type: "TSTypeLiteral";
    members: TSTypeElement[];
}
interface TSArrayType extends BaseNode {
    type: "TSArrayType";
    elementType: TSType;
}
interface TSTupleType extends BaseNode {
    type: "TSTupleType";
    elementTypes: (TSType | TSNamedTupleMember)[];
}
interface TSOptionalType extends BaseNode {
    type: "TSOptionalType";
    typeAnnotation: TSType;
}
interface TSRestType extends BaseNode {
    type: "TSRestType";
    typeAnnotation: TSType;
}
interface TSNamedTupleMember extends BaseNode {
    type: "TSNamedTupleMember";
    label: Identifier;
    elementType: TSType;
    optional: boolean;
}
interface TSUnionType extends BaseNode {
    type: "TSUnionType";
    types: TSType[];
}
interface TSIntersectionType extends BaseNode {
    type: "TSIntersectionType";
    types: TSType[];
}
interface TSConditionalType extends BaseNode {
    type: "TSConditionalType";
    checkType: TSType;
    extendsType: TSType;
    trueType: TSType;
    falseType: TSType;
}
interface TSInferType extends BaseNode {
    type: "TSInferType";
    typeParameter: TSTypeParameter;
}
interface TSParenthesizedType extends BaseNode {
    type: "TSParenthesizedType";
    typeAnnotation: TSType;
}
interface TSTypeOperator extends BaseNode {
    type: "TSTypeOperator";
    typeAnnotation: TSType;
    operator: string;
}
interface TSIndexedAccessType extends BaseNode {
    type: "TSIndexedAccessType";
    objectType: TSType;
    indexType: TSType;
}
interface TSMappedType extends BaseNode {
    type: "TSMappedType";
    typeParameter: TSTypeParameter;
    typeAnnotation?: TSType | null;
    nameType?: TSType | null;
    optional?: true | false | "+" | "-" | null;
    readonly?: true | false | "+" | "-" | null;
}
interface TSTemplateLiteralType extends BaseNode {
    type: "TSTemplateLiteralType";
    quasis: TemplateElement[];
    types: TSType[];
}
interface TSLiteralType extends BaseNode {
    type: "TSLiteralType";
    literal: NumericLiteral | StringLiteral | BooleanLiteral | BigIntLiteral | TemplateLiteral | UnaryExpression;
}
interface TSExpressionWithTypeArguments extends BaseNode {
    type: "TSExpressionWithTypeArguments";
    expression: TSEntityName;
    typeParameters?: TSTypeParameterInstantiation | null;
}
interface TSInterfaceDeclaration extends BaseNode {
    type: "TSInterfaceDeclaration";
    id: Identifier;
    typeParameters?: TSTypeParameterDeclaration | null;
    extends?: TSExpressionWithTypeArguments[] | null;
    body: TSInterfaceBody;
    declare?: boolean | null;
}
interface TSInterfaceBody extends BaseNode {
    type: "TSInterfaceBody";
    body: TSTypeElement[];
}
interface TSTypeAliasDeclaration extends BaseNode {
    type: "TSTypeAliasDeclaration";
    id: Identifier;
    typeParameters?: TSTypeParameterDeclaration | null;
    typeAnnotation: TSType;
    declare?: boolean | null;
}
interface TSInstantiationExpression extends BaseNode {
    type: "TSInstantiationExpression";
    expression: Expression;
    typeParameters?: TSTypeParameterInstantiation | null;
}
interface TSAsExpression extends BaseNode {
    type: "TSAsExpression";
    expression: Expression;
    typeAnnotation: TSType;
}
interface TSSatisfiesExpression extends BaseNode {
    type: "TSSatisfiesExpression";
    expression: Expression;
    typeAnnotation: TSType;
}
interface TSTypeAssertion extends BaseNode {
    type: "TSTypeAssertion";
    typeAnnotation: TSType;
    expression: Expression;
}
interface TSEnumBody extends BaseNode {
    type: "TSEnumBody";
    members: TSEnumMember[];
}
interface TSEnumDeclaration extends BaseNode {
    type: "TSEnumDeclaration";
    id: Identifier;
    members: TSEnumMember[];
    body?: TSEnumBody | null;
    const?: boolean | null;
    declare?: boolean | null;
    initializer?: Expression | null;
}
interface TSEnumMember extends BaseNode {
    type: "TSEnumMember";
    id: Identifier | StringLiteral;
    initializer?: Expression | null;
}
interface TSModuleDeclaration extends BaseNode {
    type: "TSModuleDeclaration";
    id: Identifier | StringLiteral;
    body?: TSModuleBlock | TSModuleDeclaration | null;
    declare?: boolean | null;
    global?: boolean | null;
    kind: "global" | "module" | "namespace";
}
interface TSModuleBlock extends BaseNode {
    type: "TSModuleBlock";
    body: Statement[];
}
interface TSImportType extends BaseNode {
    type: "TSImportType";
    argument: StringLiteral;
    qualifier?: TSEntityName | null;
    typeParameters?: TSTypeParameterInstantiation | null;
    options?: ObjectExpression | null;
}
interface TSImportEqualsDeclaration extends BaseNode {
    type: "TSImportEqualsDeclaration";
    id: Identifier;
    moduleReference: TSEntityName | TSExternalModuleReference;
    importKind?: "type" | "value" | null;
    isExport: boolean;
}
interface TSExternalModuleReference extends BaseNode {
    type: "TSExternalModuleReference";
    expression: StringLiteral;
}
interface TSNonNullExpression extends BaseNode {
    type: "TSNonNullExpression";
    expression: Expression;
}
interface TSExportAssignment extends BaseNode {
    type: "TSExportAssignment";
    expression: Expression;
}
interface TSNamespaceExportDeclaration extends BaseNode {
    type: "TSNamespaceExportDeclaration";
    id: Identifier;
}
interface TSTypeAnnotation extends BaseNode {
    type: "TSTypeAnnotation";
    typeAnnotation: TSType;
}
interface TSTypeParameterInstantiation extends BaseNode {
    type: "TSTypeParameterInstantiation";
    params: TSType[];
}
interface TSTypeParameterDeclaration extends BaseNode {
    type: "TSTypeParameterDeclaration";
    params: TSTypeParameter[];
}
interface TSTypeParameter extends BaseNode {
    type: "TSTypeParameter";
    constraint?: TSType | null;
    default?: TSType | null;
    name: string;
    const?: boolean | null;
    in?: boolean | null;
    out?: boolean | null;
}
type Expression = ArrayExpression | AssignmentExpression | BinaryExpression | CallExpression | ConditionalExpression | FunctionExpression | Identifier | StringLiteral | NumericLiteral | NullLiteral | BooleanLiteral | RegExpLiteral | LogicalExpression | MemberExpression | NewExpression | ObjectExpression | SequenceExpression | ParenthesizedExpression | ThisExpression | UnaryExpression | UpdateExpression | ArrowFunctionExpression | ClassExpression | ImportExpression | MetaProperty | Super | TaggedTemplateExpression | TemplateLiteral | YieldExpression | AwaitExpression | Import | BigIntLiteral | OptionalMemberExpression | OptionalCallExpression | TypeCastExpression | JSXElement | JSXFragment | BindExpression | DoExpression | RecordExpression | TupleExpression | DecimalLiteral | ModuleExpression | TopicReference | PipelineTopicExpression | PipelineBareFunction | PipelinePrimaryTopicReference | TSInstantiationExpression | TSAsExpression | TSSatisfiesExpression | TSTypeAssertion | TSNonNullExpression;
type Statement = BlockStatement | BreakStatement | ContinueStatement | DebuggerStatement | DoWhileStatement | EmptyStatement | ExpressionStatement | ForInStatement | ForStatement | FunctionDeclaration | IfStatement | LabeledStatement | ReturnStatement | SwitchStatement | ThrowStatement | TryStatement | VariableDeclaration | WhileStatement | WithStatement | ClassDeclaration | ExportAllDeclaration | ExportDefaultDeclaration | ExportNamedDeclaration | ForOfStatement | ImportDeclaration | DeclareClass | DeclareFunction | DeclareInterface | DeclareModule | DeclareModuleExports | DeclareTypeAlias | DeclareOpaqueType | DeclareVariable | DeclareExportDeclaration | DeclareExportAllDeclaration | InterfaceDeclaration | OpaqueType | TypeAlias | EnumDeclaration | TSDeclareFunction | TSInterfaceDeclaration | TSTypeAliasDeclaration | TSEnumDeclaration | TSModuleDeclaration | TSImportEqualsDeclaration | TSExportAssignment | TSNamespaceExportDeclaration;
type Declaration$1 = FunctionDeclaration | VariableDeclaration | ClassDeclaration | ExportAllDeclaration | ExportDefaultDeclaration | ExportNamedDeclaration | ImportDeclaration | DeclareClass | DeclareFunction | DeclareInterface | DeclareModule | DeclareModuleExports | DeclareTypeAlias | DeclareOpaqueType | DeclareVariable | DeclareExportDeclaration | DeclareExportAllDeclaration | InterfaceDeclaration | OpaqueType | TypeAlias | EnumDeclaration | TSDeclareFunction | TSInterfaceDeclaration | TSTypeAliasDeclaration | TSEnumDeclaration | TSModuleDeclaration | TSImportEqualsDeclaration;
type FunctionParameter = Identifier | RestElement | AssignmentPattern | ArrayPattern | ObjectPattern | VoidPattern;
type PatternLike = Identifier | MemberExpression | RestElement | AssignmentPattern | ArrayPattern | ObjectPattern | VoidPattern | TSAsExpression | TSSatisfiesExpression | TSTypeAssertion | TSNonNullExpression;
type LVal = Identifier | MemberExpression | RestElement | AssignmentPattern | ArrayPattern | ObjectPattern | TSParameterProperty | TSAsExpression | TSSatisfiesExpression | TSTypeAssertion | TSNonNullExpression;
type TSEntityName = Identifier | TSQualifiedName;
type Flow = AnyTypeAnnotation | ArrayTypeAnnotation | BooleanTypeAnnotation | BooleanLiteralTypeAnnotation | NullLiteralTypeAnnotation | ClassImplements | DeclareClass | DeclareFunction | DeclareInterface | DeclareModule | DeclareModuleExports | DeclareTypeAlias | DeclareOpaqueType | DeclareVariable | DeclareExportDeclaration | DeclareExportAllDeclaration | DeclaredPredicate | ExistsTypeAnnotation | FunctionTypeAnnotation | FunctionTypeParam | GenericTypeAnnotation | InferredPredicate | InterfaceExtends | InterfaceDeclaration | InterfaceTypeAnnotation | IntersectionTypeAnnotation | MixedTypeAnnotation | EmptyTypeAnnotation | NullableTypeAnnotation | NumberLiteralTypeAnnotation | NumberTypeAnnotation | ObjectTypeAnnotation | ObjectTypeInternalSlot | ObjectTypeCallProperty | ObjectTypeIndexer | ObjectTypeProperty | ObjectTypeSpreadProperty | OpaqueType | QualifiedTypeIdentifier | StringLiteralTypeAnnotation | StringTypeAnnotation | SymbolTypeAnnotation | ThisTypeAnnotation | TupleTypeAnnotation | TypeofTypeAnnotation | TypeAlias | TypeAnnotation | TypeCastExpression | TypeParameter | TypeParameterDeclaration | TypeParameterInstantiation | UnionTypeAnnotation | Variance | VoidTypeAnnotation | EnumDeclaration | EnumBooleanBody | EnumNumberBody | EnumStringBody | EnumSymbolBody | EnumBooleanMember | EnumNumberMember | EnumStringMember | EnumDefaultedMember | IndexedAccessType | OptionalIndexedAccessType;
type FlowType = AnyTypeAnnotation | ArrayTypeAnnotation | BooleanTypeAnnotation | BooleanLiteralTypeAnnotation | NullLiteralTypeAnnotation | ExistsTypeAnnotation | FunctionTypeAnnotation | GenericTypeAnnotation | InterfaceTypeAnnotation | IntersectionTypeAnnotation | MixedTypeAnnotation | EmptyTypeAnnotation | NullableTypeAnnotation | NumberLiteralTypeAnnotation | NumberTypeAnnotation | ObjectTypeAnnotation | StringLiteralTypeAnnotation | StringTypeAnnotation | SymbolTypeAnnotation | ThisTypeAnnotation | TupleTypeAnnotation | TypeofTypeAnnotation | UnionTypeAnnotation | VoidTypeAnnotation | IndexedAccessType | OptionalIndexedAccessType;
type TSTypeElement = TSCallSignatureDeclaration | TSConstructSignatureDeclaration | TSPropertySignature | TSMethodSignature | TSIndexSignature;
type TSType = TSAnyKeyword | TSBooleanKeyword | TSBigIntKeyword | TSIntrinsicKeyword | TSNeverKeyword | TSNullKeyword | TSNumberKeyword | TSObjectKeyword | TSStringKeyword | TSSymbolKeyword | TSUndefinedKeyword | TSUnknownKeyword | TSVoidKeyword | TSThisType | TSFunctionType | TSConstructorType | TSTypeReference | TSTypePredicate | TSTypeQuery | TSTypeLiteral | TSArrayType | TSTupleType | TSOptionalType | TSRestType | TSUnionType | TSIntersectionType | TSConditionalType | TSInferType | TSParenthesizedType | TSTypeOperator | TSIndexedAccessType | TSMappedType | TSTemplateLiteralType | TSLiteralType | TSExpressionWithTypeArguments | TSImportType;

/**
 * A node of tree-sitter-python's grammar, whose src/node-types.json lists the types and their fields. Comments are left
 * out, and so are keywords and punctuation unless they fill a field, as an `operator` does.
 */
interface PythonNode {
    type: string;
    start: number;
    end: number;
    /** Its place in its parent, such as `function` or `arguments` in a `call`. */
    field: string | undefined;
    parent: PythonNode | undefined;
    children: readonly PythonNode[];
}
/** A node of Babel's tree, with a link to its parent. The root is the `Program`. */
type JavaScriptNode = Node & {
    start: number;
    end: number;
    parent: JavaScriptNode | undefined;
};

type PythonTree = CodeTree<PythonNode>;
/** Parses once. The parser recovers from errors, so broken code has a tree too, with `ERROR` nodes. */
declare const pythonOf: (key: Code) => PythonTree;
declare const fieldOf: (node: PythonNode | undefined, field: string) => PythonNode | undefined;
/** `os.path.join` for that chain of attributes. Undefined for any other expression. */
declare function dottedNameOf(tree: PythonTree, node: PythonNode | undefined): string | undefined;
/** The text of a string that holds no expression, with its escapes as written. */
declare function stringOf(tree: PythonTree, node: PythonNode | undefined): string | undefined;
/** The arguments of a call that have no keyword. */
declare const positionalsOf: (call: PythonNode) => PythonNode[];
/** The value that a call is given as `name=`. */
declare function keywordOf(tree: PythonTree, call: PythonNode, name: string): PythonNode | undefined;

type JavaScriptTree = CodeTree<JavaScriptNode>;
/** Parses JavaScript or TypeScript, once. Code with an error that the parser cannot get past has no nodes. */
declare const javascriptOf: (key: Code) => JavaScriptTree;
/** `process.env.HOME` for that chain of members, however it is written. Undefined for any other expression. */
declare function memberNameOf(node: Node | null | undefined): string | undefined;

/** Whether the script is ready for this code to fail, or runs it only where it will not. */
declare function isGuarded(tree: PythonTree, node: PythonNode): boolean;

/** The fields of the Agent Skills specification. */
declare const STANDARD_FIELDS: string[];
/** The fields beyond the specification, and the hosts that act on each. */
declare const HOST_FIELDS: ReadonlyMap<string, readonly Host[]>;
/** Each unknown key that is a slip for a field which is not set, with that field. */
declare function misspeltFields(data: Record<string, unknown>): [written: string, meant: string][];
/** Whether a skill is written to be called by a person, with words after its name. */
declare const takesArguments: (data: Record<string, unknown>, text: string) => boolean;
/** Whether the text of `agents/openai.yaml` keeps the skill out of Codex's listing. */
declare const hidesFromCodex: (text?: string) => boolean;

/** The id of the cause that a quirk belongs to, for the rule that reports it. */
declare function causeOfQuirk({ kind, span, value }: Quirk): string;
/** The id of the cause for a field that is missing, of the wrong type or out of bounds. */
declare function causeOfField(key: string): string;
/** A quirk's cause, and that of the field whose value it spoils. */
declare function causesOfQuirk(quirk: Quirk): string[];

/** The Claude API documents the size. The number of files is from the error messages of claude.ai. */
declare const UPLOAD_LIMITS: {
    readonly files: 200;
    readonly bytes: 30000000;
};

/** The nearest host folder that an absolute path lies in or is, as a key of HOST_FOLDERS and as a path. */
declare function hostFolderOf(path: string): {
    key: string;
    root: string;
} | undefined;

/** A folder that a host reads unasked. */
interface Root {
    scope: 'project' | 'user';
    /** From the working directory, or from the home folder. */
    path: string;
    /** It is also sought in each folder above, up to the git root. */
    upwards?: true;
    /** A variable that, when set, stands for all of `path` but its last folder. */
    variable?: string;
}
/** Which of two skills of one name a host keeps: the one that it meets `first` or `last`, `both`, or `either` by chance. */
type Keeps = 'first' | 'last' | 'both' | 'either';
interface Search {
    /** The host's name in a sentence. */
    label: string;
    /** Strongest first, where the host has an order. */
    roots: readonly Root[];
    /** Which of two skills of one name the host keeps within one root. */
    keeps: Keeps;
    /** What tells skills apart, where it is not their `name`. */
    identity?: 'folder' | 'caseless-name';
}
declare const SEARCHES: {
    readonly pi: {
        readonly label: string;
        readonly roots: readonly [Root, Root, Root, Root];
        readonly keeps: "first";
    };
    readonly 'claude-code': {
        readonly label: string;
        readonly roots: readonly [Root, Root];
        readonly keeps: "first";
        readonly identity: "folder";
    };
    readonly codex: {
        readonly label: string;
        readonly roots: readonly [Root, Root, Root, Root];
        readonly keeps: "both";
    };
    readonly gemini: {
        readonly label: string;
        readonly roots: readonly [Root, Root, Root, Root];
        readonly keeps: "last";
        readonly identity: "caseless-name";
    };
    readonly opencode: {
        readonly label: string;
        readonly roots: readonly [...Root[], Root, Root, Root];
        readonly keeps: "either";
    };
    readonly copilot: {
        readonly label: string;
        readonly roots: readonly [...Root[], Root, Root];
        readonly keeps: "first";
    };
    readonly skills: {
        readonly label: "the skills installer";
        readonly roots: readonly [];
        readonly keeps: "first";
    };
};
type SearchingHost = keyof typeof SEARCHES;
declare const searches: (host: Host) => host is SearchingHost;
declare const searchOf: (host: SearchingHost) => Search;
/** A skill as a host meets it. */
interface Sighting {
    name: string;
    folderName: string;
    /** The place of its root in the host's order. */
    rank: number;
}
/** For each skill that the host passes over, the one that it takes instead. Within a root, skills are given by path. */
declare function shadowsOf<Seen extends Sighting>(host: SearchingHost, seen: readonly Seen[]): Map<Seen, Seen>;

/** Why `npm pack` leaves a file out. */
type Omission = {
    by: 'files';
    at: JsonPath;
    pattern?: string;
} | {
    by: 'ignore-file';
    file: SourceFile;
    line: number;
    pattern: string;
} | {
    by: 'name';
};
/** A cheap test of a path, which passes all that has such a name in it. */
declare const MAY_NEVER_BE_PACKED: RegExp;
/** What `npm pack` takes from a package, whether npm 11 or npm 12 publishes it. They read `files` differently. */
declare class Packing {
    #private;
    constructor(manifest: PackageFile, tree: Tree);
    /** A pattern was too costly to match, or has braces that span folders, so the answers cannot be trusted. */
    get isUncertain(): boolean;
    /** Lets one who has listed a folder spare us the lookups. */
    noteNoIgnoreFileIn(folder: string): void;
    /** Undefined if both pack the file. */
    omissionOf(file: string): Omission | undefined;
    /** The one version of npm that leaves out all these files, if the other packs some. */
    soleVersionOmitting(files: readonly string[]): number | undefined;
    /** Whether no pattern from above can leave out anything in a folder. Names and its own ignore files still can. */
    isClear(path: string): boolean;
}

declare const wasSearched: (library: LibraryContents, path: string) => boolean;
/** Whether a path lies in an auxiliary folder. A folder that the user named, and those above it, do not count. */
declare function isInAuxiliaryFolder(library: LibraryContents, path: string): boolean;
/** Whether the description says that the skill is kept only for those who still call it. */
declare const isDeprecated: ({ description }: LibrarySkill) => boolean;
declare const skillPathsOf: ({ location }: LibrarySkill) => string[];
/** The bundles that take in a skill, under its own path or through a link. */
declare const claimsOf: ({ packages }: LibraryContents, skill: LibrarySkill) => Claim[];
/** The manifests to judge, each with the skills below it. One in a fixture or among a skill's assets is left alone. */
declare const manifestsOf: (key: LibraryContents) => Map<PackageFile, LibrarySkill[]>;
/** Whether a marketplace above a manifest, which is the one that people add, has no entry that leads to it. */
declare function isPassedOver(library: LibraryContents, manifest: PackageFile): boolean;
/** Where a value stands in a manifest, in the form that a report takes. */
declare const locateInManifest: ({ file }: Pick<PackageFile, "file">, path: JsonPath) => {
    file: SourceFile;
    span: Span | undefined;
};
/** The nearest folder, up to `boundary`, that is the root of a repository or a package. */
declare function projectRootOf(library: LibraryContents, start: string, boundary?: string): string | undefined;
/** Whether a host has nothing to find in a folder, or all that is there was found by this run. */
declare const isKnown: (library: LibraryContents, path: string) => boolean;
/** Whether a build has put skills in a package's `dist` folder. */
declare const hasBuiltSkills: ({ tree }: LibraryContents, root: string) => boolean;
/** What npm would publish of a package. */
declare const packingOf: ({ tree }: LibraryContents, manifest: PackageFile) => Packing;

interface Fault {
    message: string;
    /** A function where it costs a search, which is then made only for the faults that are shown. */
    help: string | (() => string);
    severity?: Severity;
}
interface EntryFault extends Fault {
    at: JsonPath;
}
/** Whether a path from a package's root lies in a folder that a build may make. */
declare const isGenerated: (path: string) => boolean;
/** The entries of each manifest that lead its host to no skill. */
declare const entryFaultsOf: (key: LibraryContents) => Map<PackageFile, EntryFault[]>;

/** The paths in the value of a key such as `commands`, each with its place below that key. */
declare function pathsListedIn(value: unknown): [at: JsonPath, path: string][];
/** The commands, agents, hooks, servers and extensions that a manifest lists and its package lacks. */
declare const componentFaultsOf: ({ tree, packages }: LibraryContents, manifest: PackageFile) => EntryFault[];

/** What defines a plugin: its plugin.json, or its entry in a marketplace. */
interface Declaration {
    manifest: PackageFile;
    at: JsonPath;
    data: Record<string, unknown>;
}
/** A Claude Code plugin, which needs no plugin.json if a marketplace lists it. Entries that share a folder are one. */
interface Plugin {
    root: string;
    /** Its plugin.json comes first. */
    declarations: Declaration[];
    /** The folders that are skills of it, or hold them. */
    skillFolders: Set<string>;
}
/** A file of hooks or of MCP servers that a plugin loads. */
interface SettingsFile {
    kind: 'hooks' | 'mcp';
    file: SourceFile;
    /** Undefined if it is not a JSON object. */
    data: Record<string, unknown> | undefined;
    root: string;
}
declare const STANDARD_HOOKS = "./hooks/hooks.json";
declare const pluginsOf: (key: LibraryContents) => Plugin[];
declare const settingsFilesOf: (key: LibraryContents) => SettingsFile[];
/** The pages that a plugin loads as commands or as agents. A list in a manifest replaces the conventional folder. */
declare function pagesOf({ tree }: LibraryContents, plugin: Plugin, key: 'commands' | 'agents'): string[];

type ManifestKind = 'hooks' | 'marketplace' | 'mcp' | 'npm' | 'plugin';
interface ManifestViolation extends SchemaViolation {
    /** The event, if the fault lies in one of the hooks that a manifest holds. */
    event: string | undefined;
}
/** The keys of a plugin.json that Claude Code ignores although they were plainly meant to load something. */
declare const strayKeysOf: (data: Record<string, unknown>) => (Explanation & {
    key: string;
})[];
/** Checks a manifest against its schema in `schema/`. There is one violation for each field, and none for what lies in a faulty one. */
declare function manifestViolationsOf(kind: ManifestKind, data: unknown): ManifestViolation[];

/** A command that Claude Code starts for a hook or an MCP server. */
interface HookCommand {
    file: SourceFile;
    /** Where it stands. This costs a parse, so it is a function. */
    locate(): Span | undefined;
    kind: 'hook' | 'server';
    command: string;
    /** Set where no shell reads the command, which is then only the program. */
    args: string[] | undefined;
    /** For a hook on an event about tools, which tools it is for. */
    matcher?: string;
    /** What lies at a path from the plugin's root. It is `unknown` outside the plugin and in what a build makes. */
    probe(path: string): EntryKind | 'none' | 'unknown';
    /** For a hook in frontmatter, whether the skill holds a file at this path. */
    isBesidePage?(path: string): boolean;
}
/** The commands in the manifests, hook files and server files of each plugin. */
declare function pluginCommandsOf(library: LibraryContents): HookCommand[];
/** The commands of the hooks in a skill's frontmatter. */
declare function frontmatterCommandsOf(skill: Skill): HookCommand[];

/** A file that stands where a host wants something else: a link that leads nowhere, or the text of a link. */
interface FalseLink {
    file: SourceFile;
    target: string;
    isText: boolean;
}
/** The target of a link that git checked out as a plain file, as it does where links are not allowed. */
declare function linkTextOf(file: SourceFile): string | undefined;
/** The false links that stand in place of a skill's folder, a command, an agent or a manifest. */
declare function falseLinksOf(library: LibraryContents): FalseLink[];

/** A file that its host would load if it lay elsewhere. */
interface MisplacedFile {
    kind: 'marketplace' | 'plugin' | 'component' | 'skill' | 'entry';
    file: SourceFile;
    /** Where it lies and where it belongs, from one folder. */
    from: string;
    to: string;
    /** A marketplace entry stands in for this manifest, which lists no components. */
    isSpare?: boolean;
}
declare const misplacedFilesOf: (library: LibraryContents) => MisplacedFile[];

/** A skill, a command or an agent, which is called by name. */
interface Callable {
    kind: 'skill' | 'command' | 'agent';
    /** The name of its folder or file. */
    name: string;
    /** Undefined if it lies behind a link that is not followed. */
    file: SourceFile | undefined;
}
/** A place where a skill names another. */
interface HandOver {
    span: Span;
    written: string;
    /** The model is told to call it, as opposed to speaking of it or leaving it to the user. */
    isCall: boolean;
    /** Undefined if nothing answers to it. */
    target: Callable | undefined;
    /** What was probably meant, where nothing answers to what is written. */
    meant?: string;
}
/** It asks the tree, since a run over some skills has not read the others. */
declare const callablesOf: (library: LibraryContents, plugin: Plugin) => Callable[];
/** The skills, commands and agents of this library that a skill's page names. */
declare function handOversOf(library: LibraryContents, skill: LibrarySkill): HandOver[];

declare const isAuxiliaryPath: (relativePath: string) => boolean;
declare const isNamedLikeTemplate: (path: string) => boolean;

/** The manifest of a plugin or a marketplace for Codex, Copilot or Cursor. Its paths start from `root`. */
interface OtherManifest {
    host: string;
    root: string;
    file: SourceFile;
    data: Record<string, unknown> | undefined;
}
declare const OTHER_PLUGIN_MANIFESTS: (".codex-plugin/plugin.json" | ".agents/plugins/marketplace.json" | ".github/plugin/plugin.json" | ".github/plugin/marketplace.json" | ".cursor-plugin/plugin.json" | ".cursor-plugin/marketplace.json")[];
/** No link is followed, so nothing outside the folder is read. */
declare function otherManifestsIn(tree: Tree, root: string): OtherManifest[];

/** The manifests of the library's plugins and marketplaces for Codex, Copilot and Cursor. */
declare const otherManifestsOf: (key: LibraryContents) => OtherManifest[];
/** The plain paths in such a manifest that lead to nothing. */
declare function absentPathsOf({ tree }: LibraryContents, manifest: OtherManifest): (Fault & {
    at: JsonPath;
})[];

/** What Claude Code fills in, in the text of a skill. */
declare const CLAUDE_VARIABLES: string[];
/** The variable of Claude Code that a name was meant to be, if it is a look-alike of one. */
declare function misspeltVariable(name: string): string | undefined;

/** Pi gives these packages to every extension. */
declare const SUPPLIED_BY_PI: RegExp;
declare const isHidden: (relativePath: string) => boolean;

declare const groupOf: (id: string) => string;
/** The author of a skill does not judge it, so neither a comment nor the baseline can silence these. */
declare const isUnsilenceable: (rule: string) => boolean;
/** Whoever writes a skill can write a comment in it, so none waives the team's policy either. Takes a rule or a group. */
declare const refusesComments: (name: string) => boolean;
declare function suggestRule(name: string, ids: readonly string[]): string | undefined;

/** Version 0.1.0 hashed a finding's message, and counted a finding once however many places it stood for. */
declare const isLegacy: ({ fingerprint }: BaselineEntry) => boolean;

/** Quotes text from a skill for a message. Secrets go first, because a cut one would not be recognised. */
declare function quote(text: string, longest?: number): string;
declare function formatNumber(value: number): string;
declare function plural(count: number, one: string, many?: string): string;
/** "a, b and c", or "a, b and 4 more" past `most`. */
declare function listOf(items: readonly string[], most?: number, conjunction?: string): string;
/** The candidate that `word` is most likely a slip for, if any is near enough. */
declare function closest(word: string, candidates: Iterable<string>): string | undefined;
declare function didYouMean(word: string, candidates: Iterable<string>): string | undefined;

/** Node's functions for paths with forward slashes. The type is spelt out so that our published types need none of Node's. */
declare const posix: {
    basename(path: string): string;
    dirname(path: string): string;
    normalize(path: string): string;
    relative(from: string, to: string): string;
};
declare function parentOf(target: string): string;
declare const nameOf: (target: string) => string;
declare const childOf: (folder: string, name: string) => string;
/** Whether `target` is `folder` or lies below it. */
declare function isWithin(folder: string, target: string): boolean;
declare function relative(from: string, to: string): string;
/** `start` and the folders above it, nearest first, ending at `last` or else at the top. */
declare function selfAndAncestors(start: string, last?: string): string[];
declare function extensionOf(target: string): string;

/** Computes once for each skill or file, so that rules can share an analysis. */
declare function memoize<Key extends object, Value>(compute: (key: Key) => Value): (key: Key) => Value;
declare function once<Value>(compute: () => Value): () => Value;
interface Store<Key, Value> {
    has(key: Key): boolean;
    get(key: Key): Value | undefined;
    set(key: Key, value: Value): unknown;
}
declare function getOrCompute<Key, Value>(store: Store<Key, Value>, key: Key, compute: () => Value): Value;
declare function groupBy<Item, Key>(items: Iterable<Item>, keyOf: (item: Item) => Key): Map<Key, Item[]>;

/** Every bound on input. docs/limits.md gives the reason for each, and what happens past it. */
declare const LIMITS: {
    readonly skillFileBytes: number;
    readonly frontmatterBytes: number;
    readonly yamlNesting: 64;
    readonly yamlTokens: 10000;
    readonly yamlValues: 100000;
    readonly textBytes: number;
    readonly textBytesPerSkill: number;
    readonly fileBytes: number;
    readonly filesPerSkill: 20000;
    readonly pagesOutsidePackage: 200;
    readonly folderDepth: 64;
    readonly parsedBytes: number;
    readonly markdownBytes: number;
    readonly markdownBlockBytes: number;
    readonly markdownMarksPerBlock: 5000;
    readonly markdownMarksPerTable: 50000;
    readonly markdownNesting: 40;
    readonly parseWorkPerSkill: 5000000;
    readonly wholeTreeWorkPerFile: 3000000;
    readonly shellParseSeconds: 2;
    readonly shellNesting: 200;
    readonly codeBytes: number;
    readonly codeNesting: 1000;
    readonly codeParseSecondsPerMiB: 4;
    readonly findingsPerRuleAndFile: 200;
    readonly configBytes: number;
    readonly configFiles: 50;
    readonly recordBytes: number;
    readonly sourceBytes: number;
    readonly sourceEntries: 50000;
    readonly summaryBytes: number;
    readonly sarifResults: 25000;
    readonly cacheBytes: number;
    readonly cacheFiles: 50;
    readonly gitSeconds: 120;
    readonly patternSeconds: 2;
    readonly shellcheckSeconds: 4;
    readonly shellcheckBytes: number;
    readonly shellcheckOutputBytes: number;
    readonly shellcheckCacheBytes: number;
    readonly capabilityLength: 300;
    readonly capabilitiesPerKind: 1000;
};
declare function formatBytes(bytes: number): string;

/** Ignores case. These are not paths, so `*` also crosses slashes and dots, and nothing else is special. */
declare function matchesWildcard(pattern: string, value: string): boolean;

/** Runs `work`, or gives undefined if it takes too long. Only a script run by `vm` can be stopped in the middle. */
declare function withDeadline<Value>(seconds: number, work: () => Value): {
    value: Value;
} | undefined;

declare const jsonFile: (data: unknown) => string;
declare const pluginFiles: (more?: object) => Record<string, string>;
declare const skillFile: (name: string, description?: string) => string;

export { CLAUDE_VARIABLES, type Capabilities, type Claim, Clue, type Explanation, HOST_FIELDS, type Host, type JsonPath, LIMITS, type LibrarySkill, MAY_NEVER_BE_PACKED, type NodeOf, OTHER_PLUGIN_MANIFESTS, type PackageFile, type Packing, type Quirk, STANDARD_FIELDS, STANDARD_HOOKS, SUPPLIED_BY_PI, type SchemaViolation, type Severity, type Shell, type Skill, type SourceFile, type Span, type SyntaxNode, UPLOAD_LIMITS, absentPathsOf, audienceAt, bodyTokensOf, callablesOf, capabilityUses, causeOfField, causeOfQuirk, causesOfQuirk, childOf, claimOf, claimsOf, closest, codeMentionsOf, commandPagesOf, componentFaultsOf, deliveringRootsOf, didYouMean, dottedNameOf, enteredIn, entryFaultsOf, extensionOf, externalImportsOf, falseLinksOf, fenceLinesOf, fieldOf, fileIndexOf, findMentions, findSecrets, flowsOf, followsName, formatBytes, formatNumber, foundAbove, frontmatterCommandsOf, getOrCompute, groupBy, groupOf, handOversOf, hasAlternative, hasBuiltSkills, hasPlainName, headingsOver, hidesFromCodex, holdsInClone, hooksOf, hostFolderOf, installScriptOf, installationOf, installedSiblingOf, instructionPagesOf, intendedBlocksOf, introductionAt, isAuxiliaryPath, isBackgroundPage, isBuilt, isCopiedPage, isCustomaryPage, isDeprecated, isFaultySample, isGenerated, isGuarded, isHidden, isHomePath, isInAuxiliaryFolder, isInSkillFolder, isInWorkedExample, isKnown, isLegacy, isMarkdownFence, isMirroredPage, isNamedLikeTemplate, isOnlyCovered, isOpenedByScript, isPassedOver, isPlaceholder, isProjectFile, isProjectFolder, isSearchedFor, isShellFence, isStockUser, isTemplatePage, isTest, isToBeAdapted, isUnsilenceable, isWithin, javascriptOf, jsonErrorIn, jsonFaultsIn, jsonFile, keywordOf, linkTextOf, listOf, locateInJson, locateInManifest, machineOf, manifestViolationsOf, manifestsOf, matchesWildcard, memberNameOf, memoize, misplacedFilesOf, misspeltFields, misspeltVariable, nameOf, namesIn, offsetsOfBlock, once, otherManifestsIn, otherManifestsOf, ownerOf, packingOf, pagesOf, parentOf, parseObject, partsOfHome, pathsListedIn, placesIn, pluginCommandsOf, pluginFiles, pluginsOf, plural, positionalsOf, posix, prescribedPlaceOf, projectRootOf, pythonModules, pythonOf, quote, readFields, redact, referencesOf, refusesComments, relative, scriptFactsOf, searchOf, searched, searches, sectionAt, selfAndAncestors, settingsFilesOf, shadowsOf, shellBuiltins, shellOf, shellOfHook, skillFile, skillPathsOf, speaksAgainst, stanceToward, strayKeysOf, stringOf, suggestRule, syntaxErrorIn, takesArguments, toolsGranted, usageOf, variableOf, violationsOf, wasSearched, withDeadline, within, writesSkills };
export type { CodeMention, Declaration, FalseLink, FenceLine, HandOver, HookCommand, Import$1 as Import, JavaScriptNode, JavaScriptTree, JsonFault, Load, ManifestViolation, Mention, NamedFact, Omission, Owner, PythonNode, PythonTree, Reference, Searched, SearchingHost, SettingsFile, Usage };
