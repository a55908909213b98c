declare const HOSTS: readonly ["pi", "claude-code", "claude-api", "codex", "gemini", "opencode", "copilot", "skills", "spec"];
type Host = (typeof HOSTS)[number];
type Verdict = 'loads' | 'warns' | 'degraded' | 'drops' | 'unknown';

declare const PRESETS: readonly ["recommended", "strict"];
type Preset = (typeof PRESETS)[number];
type Level = Severity | 'off';
type RuleSetting = Level | [Level] | [Level, Record<string, unknown>];
/** Keyed by rule id or by group. */
type RuleSettings = Record<string, RuleSetting>;
/** Excuses one finding. */
interface Waiver {
    rule: string;
    /** From the project root. */
    file: string;
    /** The finding's `id`, as a report shows it. */
    id: string;
    reason: string;
}
/** A config file as it is written. */
interface ConfigFile {
    extends?: string | string[];
    roots?: string[];
    ignore?: string[];
    hosts?: Host[];
    preset?: Preset;
    rules?: RuleSettings;
    overrides?: {
        files: string | string[];
        rules: RuleSettings;
    }[];
    waivers?: Waiver[];
    schema?: string | Record<string, unknown>;
    approval?: Config['approval'];
}
/** A config with what it extends merged in. Paths and patterns start from the project root. */
interface Config {
    roots: string[];
    ignore: string[];
    hosts: Host[];
    preset: Preset;
    /** Later layers win. One without `files` applies everywhere. */
    layers: {
        files?: string[];
        rules: RuleSettings;
    }[];
    schema?: Record<string, unknown>;
    approval: 'required' | 'optional' | 'off';
    /** Absent where there is none, which keeps the hash that a manifest has of such a config. */
    waivers?: Waiver[];
}
declare const SEVERITIES: readonly ["note", "warning", "error"];
type Severity = (typeof SEVERITIES)[number];
interface BaselineEntry {
    /** From the baseline's folder. */
    file: string;
    rule: string;
    fingerprint: string;
    count: number;
    /** Tells the entry's skill again once it is renamed. */
    skill?: string;
}

type EntryKind = 'file' | 'folder' | 'link' | 'special';
interface Entry {
    name: string;
    kind: EntryKind;
}
interface Content {
    /** The whole file, or only its first bytes when it is over the limit. */
    bytes: Uint8Array;
    whole: boolean;
    size: number;
    executable: boolean;
    /** Git's attributes give it CRLF line ends in every checkout. `bytes` has them undone. */
    forcedCrlf?: boolean;
}
/** Something that the repository ships and this checkout lacks: a submodule's folder, or one file. */
interface Gap {
    path: string;
    cause: 'submodule' | 'sparse';
    /** The skill that it lies in, once discovery has found one. */
    skill?: string;
    /** A link leads into it from where a host looks for skills. */
    isLinkedTo?: boolean;
}
/** A set of files to lint: the disk, what a repository ships, or what git has staged. Links are never followed. */
interface Tree {
    kindOf(path: string): EntryKind | undefined;
    /** Sorted bytewise, and not to be changed. Throws if the folder cannot be read. */
    list(folder: string): Entry[];
    /** A tree may put the bytes in `space`, where they last only until it is used again. */
    read(path: string, limit: number, space?: Uint8Array): Content;
    chunks(path: string): Iterable<Uint8Array>;
    linkTarget(path: string): string;
    /** Whether git ignores the path, or a folder above it. */
    isIgnored(path: string): boolean;
    /** About how large a file is, without reading it. It only helps to share out work, or to spare a read. */
    sizeOf?(path: string): number;
    /** Whether git tracks the path, or anything below it. */
    isTracked?(path: string): boolean;
    /** What the repository around a folder lacks in it, apart from what its fetched submodules lack. */
    gapsIn?(folder: string): Gap[];
    /** The top of the repository that a folder lies in. */
    gitRootOf?(folder: string): string | undefined;
    /** What `read` would give if the file held this content. */
    asShipped?(path: string, content: Content): Content;
    /** A hint that these files are about to be read. */
    prefetch?(paths: readonly string[]): void;
}

/** What a listing needs of a skill. `file` is the path of its SKILL.md, which most hosts list too. */
interface Listable {
    name: string;
    description: string;
    /** Claude Code's `when_to_use`, which it lists after the description. */
    whenToUse: string;
    /** Hidden from the model by `disable-model-invocation: true`. */
    commandOnly: boolean;
    /** Hidden from Codex's listing by `agents/openai.yaml`. */
    hiddenFromCodex: boolean;
    hosts: Record<Host, Verdict>;
    file?: string;
}
/** How a host tells the model of its skills. */
interface Listing {
    /** The lines of one skill's entry. */
    entry(skill: Listable): string[];
    /** The lines around the entries. */
    frame?: readonly [string, string];
    /** The fact that keeps a skill out of the listing, where the host obeys one. */
    hiddenBy?: 'commandOnly' | 'hiddenFromCodex';
    /** `none` where the host lists everything. */
    budget: Budget | 'none' | 'unknown';
    /** Where the real listing may differ from ours. */
    caveat?: string;
}
interface Budget {
    /** The share of the model's context window. */
    percent: number;
    unit: 'characters' | 'bytes';
    /** What the host does when the budget is exceeded, as the end of a sentence that starts with its name. */
    consequence: string;
}
/** This is in tokens. Budgets grow with the model's context window, whose size only the user knows. */
declare const DEFAULT_CONTEXT_WINDOW = 200000;
declare const LISTINGS: {
    readonly pi: {
        readonly hiddenBy: "commandOnly";
        readonly budget: "none";
        readonly entry: (skill: Listable) => string[];
        readonly frame?: readonly [string, string];
    };
    readonly 'claude-code': {
        readonly entry: ({ name, description, whenToUse }: Listable) => string[];
        readonly hiddenBy: "commandOnly";
        readonly budget: {
            readonly percent: 1;
            readonly unit: "characters";
            readonly consequence: "drops the descriptions of the least used skills";
        };
        readonly caveat: "Claude Code's own layout is not published. It puts a plugin's name before those of its skills.";
    };
    readonly codex: {
        readonly entry: ({ name, description, file }: Listable) => string[];
        readonly hiddenBy: "hiddenFromCodex";
        readonly budget: {
            readonly percent: 2;
            readonly unit: "bytes";
            readonly consequence: "shortens descriptions, and then leaves skills out";
        };
        readonly caveat: "Codex lists descriptions only where its omit_skill_descriptions feature is off.";
    };
    readonly gemini: {
        readonly budget: "none";
        readonly entry: (skill: Listable) => string[];
        readonly frame?: readonly [string, string];
    };
    readonly opencode: {
        readonly budget: "none";
        readonly entry: (skill: Listable) => string[];
        readonly frame?: readonly [string, string];
    };
    readonly copilot: {
        readonly hiddenBy: "commandOnly";
        readonly budget: "unknown";
        readonly caveat: "The layout of the listing in Copilot CLI is not known, so this is the one that most hosts use.";
        readonly entry: (skill: Listable) => string[];
        readonly frame?: readonly [string, string];
    };
};
/** The hosts that run a model. */
type ListingHost = keyof typeof LISTINGS;
declare const hasListing: (host: Host) => host is ListingHost;
declare const listingOf: (host: ListingHost) => Listing;
interface ListingCost {
    /** The skills that are listed. */
    entries: number;
    /** An estimate. */
    tokens: number;
    size: number;
    unit: Budget['unit'];
    /** In the same unit. Absent where the host has no budget, or none that is known. */
    limit?: number;
    isOver: boolean;
}
/** What the entries of these skills cost on a host. Those that it does not list cost nothing. */
declare function listingCost(host: ListingHost, skills: readonly Listable[], contextWindow?: number): ListingCost;
/** What skills that are installed together take of a host's budget. */
declare function budgetUse<Skill extends Listable>(host: ListingHost, skills: readonly Skill[], folderNameOf: (skill: Skill) => string, contextWindow?: number): ListingCost & {
    listed: Skill[];
};

/** A half-open range of UTF-16 offsets into a file's text. */
interface Span {
    start: number;
    end: number;
}
/** Lines and columns start at 1, columns count UTF-16 units, and the end is exclusive. */
interface Position$1 {
    line: number;
    column: number;
    endLine: number;
    endColumn: number;
}
declare function spanOfMatch(match: RegExpExecArray): Span;
/** The index of the last item of an ascending list that is at most `value`, or 0. */
declare function floorIndex(ascending: readonly number[], value: number): number;
/** Converts between offsets and lines. LF, CRLF and a lone CR each end a line; a BOM takes no column. */
declare class Lines {
    #private;
    constructor(text: string);
    get starts(): readonly number[];
    lineAt(offset: number): number;
    /** A line without its ending. */
    span(line: number): Span;
    position({ start, end }: Span): Position$1;
}
/** Returns up to 300 characters of the line before an offset. */
declare function lineBefore(text: string, offset: number): string;
/** Returns up to 300 characters of the line from an offset on. */
declare const lineAfter: (text: string, offset: number) => string;

type FieldPath = readonly (string | number)[];
/** What makes the text invalid as YAML. */
declare const FAULTS: readonly ["colon", "indicator", "quote", "escape", "comment-inside", "unindented", "tab", "stray-text", "duplicate", "control-character", "not-a-map", "too-complex", "syntax"];
type FaultKind = (typeof FAULTS)[number];
/** Valid YAML in which part of a value is not read as text. */
type LossKind = 'comment' | 'tag' | 'anchor' | 'dashes';
type FenceKind = 'none' | 'misplaced' | 'unclosed' | 'opening-space' | 'opening-text' | 'closing-text' | 'bom' | 'lone-cr';
/** Something in the frontmatter that not every reader takes in the same way. */
interface Quirk {
    /** Sound YAML that some parsers refuse: `rich-yaml` is brackets, anchors and tags, `stray-tab` a tab before nothing. */
    kind: FaultKind | LossKind | FenceKind | 'rich-yaml' | 'stray-tab';
    span: Span;
    /** The field that it lies in, if any. */
    path: FieldPath;
    /** The whole value as it is written, where the quirk lies in one. */
    value?: Span;
    /** The YAML library's own words, for a fault of no known kind. */
    detail?: string;
}
declare function isFault(quirk: Quirk): quirk is Quirk & {
    kind: FaultKind;
};

interface Frontmatter {
    state: 'valid' | 'invalid' | 'none' | 'misplaced' | 'unclosed';
    /** The fields, as far as they can be read. It has no prototype, so any key is safe to look up. */
    data: Record<string, unknown>;
    /** The offset at which the Markdown begins. */
    bodyStart: number;
    /** The text between the `---` lines. */
    yaml: Span;
    /** All that some host takes differently from the others. */
    quirks: readonly Quirk[];
    /** Where a value (or its key) stands; the nearest parent, or the first line, when it is absent. */
    locate(path: FieldPath, part?: 'key' | 'value'): Span;
}

/** Where a skill lies, as far as that decides whether a host finds it. */
interface Layout {
    /** The entry file's name as it is on disk. */
    fileName: string;
    folderName: string;
    /** A Markdown file that is a skill on its own, with no folder. */
    loose: boolean;
    /** The folders from the nearest skills folder or declared package root down to the skill. Their count is its depth. */
    segments: readonly string[];
    /** The key of HOST_FOLDERS that the skill lies under, if any. */
    hostFolder?: string;
    nested: boolean;
    /** A `.gitignore`, `.ignore` or `.fdignore` at or below the skills root matches the entry file. */
    hiddenByIgnoreFile: boolean;
    /** What stands where the entry file should be. Only `file` has text. */
    entry: 'file' | 'dangling' | 'linked-file' | 'linked-folder' | 'unreadable';
    bytes: number;
    validUtf8: boolean;
}

/** One reason why some hosts do not simply load a skill. */
interface Cause {
    /** The id by which a rule's report says that it explains this cause. */
    id: string;
    /** What was found, as a sentence. */
    message: string;
    help: string;
    span?: Span;
    /** The cause is the skill's location, which an installer may change. */
    layout: boolean;
    effects: Partial<Record<Host, Verdict>>;
}
interface Loading {
    verdicts: Record<Host, Verdict>;
    causes: Cause[];
}
/** What one cause does to these hosts. Empty where all of them load the skill regardless. */
declare function effectsOf({ causes }: Loading, id: string, hosts: readonly Host[]): Verdict[];

interface FileRef {
    /** From the skill's folder. */
    path: string;
    /** A folder is listed only when it could not be read. */
    kind: EntryKind;
    /** Where the bytes lie, for a file that a package reaches through a link. */
    real?: string;
    /** Its package may read it, though only by way of a whole folder or of a page outside it, so no rule is run on it. */
    hashedOnly?: true;
    /** A package's manifest or one of its skills names it, or the folder that it lies in. */
    isEntered?: true;
}
/** Where a skill was found and which files it has, before any is read. All paths are absolute unless said otherwise. */
interface SkillLocation {
    /** What identifies the skill: its folder, or its file if it is loose. */
    path: string;
    /** What its relative paths start from. */
    folder: string;
    entry: FileRef;
    /**
     * `loose` is a lone Markdown file. `link` and `unreadable` stand where a skill's folder should, and hold no files.
     * `package` is no skill, but what a plugin or a Pi package runs beside its skills. Its `entry` is its manifest.
     */
    form: 'folder' | 'loose' | 'link' | 'unreadable' | 'package';
    /** The name that a package's manifest gives it. */
    name?: string;
    /** The unfetched submodules, and the files left out of a sparse checkout, that a package leads to. */
    lacks?: string[];
    /** For a package, `files` has only what its manifests and skills name, and not what those files lead to. */
    isShallow?: boolean;
    /** Every file that ships, the entry file and those of nested skills included. */
    files: FileRef[];
    /** Files and folders that git ignores, from the skill's folder. */
    ignored: string[];
    /** It has more files than the limit, and `files` is cut short. */
    overflows: boolean;
    /** The skill that this one lies in, and those that lie in this one. */
    outer: string | undefined;
    inner: string[];
    /** Other paths that lead here through links. */
    aliases: string[];
    /** No host or installer loads it. It is a blank to copy, or else a fixture, an archived copy or a part for a build. */
    unloaded?: 'template' | 'sample';
    /** No host or installer finds it, yet it may be in use: as a chapter of another skill, or by a copy made by hand. */
    isUnfound?: true;
    /** The top of the tree that it was found in. Nothing above this is read. */
    boundary: string;
}

/** The content that a Git LFS pointer names. */
interface LfsPointer {
    sha256: string;
    size: number;
}
declare const FETCH_LFS = "Run `git lfs pull`. In a workflow, give actions/checkout `lfs: true`.";
/** Whether an agent would read or run the file as text, and so take a pointer's own lines for it. */
declare const isReadOrRun: (path: string, executable: boolean) => boolean;

// ## Interfaces

/**
 * Info associated with nodes by the ecosystem.
 *
 * This space is guaranteed to never be specified by unist or specifications
 * implementing unist.
 * But you can use it in utilities and plugins to store data.
 *
 * This type can be augmented to register custom data.
 * For example:
 *
 * ```ts
 * declare module 'unist' {
 *   interface Data {
 *     // `someNode.data.myId` is typed as `number | undefined`
 *     myId?: number | undefined
 *   }
 * }
 * ```
 */
interface Data$1 {}

/**
 * One place in a source file.
 */
interface Point {
    /**
     * Line in a source file (1-indexed integer).
     */
    line: number;

    /**
     * Column in a source file (1-indexed integer).
     */
    column: number;
    /**
     * Character in a source file (0-indexed integer).
     */
    offset?: number | undefined;
}

/**
 * Position of a node in a source document.
 *
 * A position is a range between two points.
 */
interface Position {
    /**
     * Place of the first character of the parsed source region.
     */
    start: Point;

    /**
     * Place of the first character after the parsed source region.
     */
    end: Point;
}

/**
 * Abstract unist node.
 *
 * The syntactic unit in unist syntax trees are called nodes.
 *
 * This interface is supposed to be extended.
 * If you can use {@link Literal} or {@link Parent}, you should.
 * But for example in markdown, a `thematicBreak` (`***`), is neither literal
 * nor parent, but still a node.
 */
interface Node$1 {
    /**
     * Node type.
     */
    type: string;

    /**
     * Info from the ecosystem.
     */
    data?: Data$1 | undefined;

    /**
     * Position of a node in a source document.
     *
     * Nodes that are generated (not in the original source document) must not
     * have a position.
     */
    position?: Position | undefined;
}

// ## Enumeration

/**
 * How phrasing content is aligned
 * ({@link https://drafts.csswg.org/css-text/ | [CSSTEXT]}).
 *
 * * `'left'`: See the
 *   {@link https://drafts.csswg.org/css-text/#valdef-text-align-left | left}
 *   value of the `text-align` CSS property
 * * `'right'`: See the
 *   {@link https://drafts.csswg.org/css-text/#valdef-text-align-right | right}
 *   value of the `text-align` CSS property
 * * `'center'`: See the
 *   {@link https://drafts.csswg.org/css-text/#valdef-text-align-center | center}
 *   value of the `text-align` CSS property
 * * `null`: phrasing content is aligned as defined by the host environment
 *
 * Used in GFM tables.
 */
type AlignType = "center" | "left" | "right" | null;

/**
 * Explicitness of a reference.
 *
 * `'shortcut'`: the reference is implicit, its identifier inferred from its
 *   content
 * `'collapsed'`: the reference is explicit, its identifier inferred from its
 *   content
 * `'full'`: the reference is explicit, its identifier explicitly set
 */
type ReferenceType = "shortcut" | "collapsed" | "full";

// ## Mixin

/**
 * Node with a fallback.
 */
interface Alternative {
    /**
     * Equivalent content for environments that cannot represent the node as
     * intended.
     */
    alt?: string | null | undefined;
}

/**
 * Internal relation from one node to another.
 *
 * Whether the value of `identifier` is expected to be a unique identifier or
 * not depends on the type of node including the Association.
 * An example of this is that they should be unique on {@link Definition},
 * whereas multiple {@link LinkReference}s can be non-unique to be associated
 * with one definition.
 */
interface Association {
    /**
     * Relation of association.
     *
     * `identifier` is a source value: character escapes and character
     * references are not parsed.
     *
     * It can match another node.
     *
     * Its value must be normalized.
     * To normalize a value, collapse markdown whitespace (`[\t\n\r ]+`) to a space,
     * trim the optional initial and/or final space, and perform Unicode-aware
     * case-folding.
     */
    identifier: string;

    /**
     * Relation of association, in parsed form.
     *
     * `label` is a `string` value: it works just like `title` on {@link Link}
     * or a `lang` on {@link Code}: character escapes and character references
     * are parsed.
     *
     * It can match another node.
     */
    label?: string | null | undefined;
}

/**
 * Marker that is associated to another node.
 */
interface Reference extends Association {
    /**
     * Explicitness of the reference.
     */
    referenceType: ReferenceType;
}

/**
 * Reference to resource.
 */
interface Resource {
    /**
     * URL to the referenced resource.
     */
    url: string;
    /**
     * Advisory information for the resource, such as would be appropriate for
     * a tooltip.
     */
    title?: string | null | undefined;
}

// ## Interfaces

/**
 * Info associated with mdast nodes by the ecosystem.
 *
 * This space is guaranteed to never be specified by unist or mdast.
 * But you can use it in utilities and plugins to store data.
 *
 * This type can be augmented to register custom data.
 * For example:
 *
 * ```ts
 * declare module 'mdast' {
 *   interface Data {
 *     // `someNode.data.myId` is typed as `number | undefined`
 *     myId?: number | undefined
 *   }
 * }
 * ```
 */
interface Data extends Data$1 {}

// ## Content maps

/**
 * Union of registered mdast nodes that can occur where block content is
 * expected.
 *
 * To register custom mdast nodes, add them to {@link BlockContentMap}.
 * They will be automatically added here.
 */
type BlockContent = BlockContentMap[keyof BlockContentMap];

/**
 * Registry of all mdast nodes that can occur where {@link BlockContent} is
 * expected.
 *
 * This interface can be augmented to register custom node types:
 *
 * ```ts
 * declare module 'mdast' {
 *   interface BlockContentMap {
 *     // Allow using MDX ESM nodes defined by `remark-mdx`.
 *     mdxjsEsm: MdxjsEsm;
 *   }
 * }
 * ```
 *
 * For a union of all block content, see {@link RootContent}.
 */
interface BlockContentMap {
    blockquote: Blockquote;
    code: Code;
    heading: Heading;
    html: Html;
    list: List;
    paragraph: Paragraph;
    table: Table;
    thematicBreak: ThematicBreak;
}

/**
 * Union of registered mdast nodes that can occur where definition content is
 * expected.
 *
 * To register custom mdast nodes, add them to {@link DefinitionContentMap}.
 * They will be automatically added here.
 */
type DefinitionContent = DefinitionContentMap[keyof DefinitionContentMap];

/**
 * Registry of all mdast nodes that can occur where {@link DefinitionContent}
 * is expected.
 *
 * This interface can be augmented to register custom node types:
 *
 * ```ts
 * declare module 'mdast' {
 *   interface DefinitionContentMap {
 *     custom: Custom;
 *   }
 * }
 * ```
 *
 * For a union of all definition content, see {@link RootContent}.
 */
interface DefinitionContentMap {
    definition: Definition;
    footnoteDefinition: FootnoteDefinition;
}

/**
 * Union of registered mdast nodes that can occur where list content is
 * expected.
 *
 * To register custom mdast nodes, add them to {@link ListContentMap}.
 * They will be automatically added here.
 */
type ListContent = ListContentMap[keyof ListContentMap];

/**
 * Registry of all mdast nodes that can occur where {@link ListContent}
 * is expected.
 *
 * This interface can be augmented to register custom node types:
 *
 * ```ts
 * declare module 'mdast' {
 *   interface ListContentMap {
 *     custom: Custom;
 *   }
 * }
 * ```
 *
 * For a union of all list content, see {@link RootContent}.
 */
interface ListContentMap {
    listItem: ListItem;
}

/**
 * Union of registered mdast nodes that can occur where phrasing content is
 * expected.
 *
 * To register custom mdast nodes, add them to {@link PhrasingContentMap}.
 * They will be automatically added here.
 */
type PhrasingContent = PhrasingContentMap[keyof PhrasingContentMap];

/**
 * Registry of all mdast nodes that can occur where {@link PhrasingContent}
 * is expected.
 *
 * This interface can be augmented to register custom node types:
 *
 * ```ts
 * declare module 'mdast' {
 *   interface PhrasingContentMap {
 *     // Allow using MDX JSX (text) nodes defined by `remark-mdx`.
 *     mdxJsxTextElement: MDXJSXTextElement;
 *   }
 * }
 * ```
 *
 * For a union of all phrasing content, see {@link RootContent}.
 */
interface PhrasingContentMap {
    break: Break;
    delete: Delete;
    emphasis: Emphasis;
    footnoteReference: FootnoteReference;
    html: Html;
    image: Image;
    imageReference: ImageReference;
    inlineCode: InlineCode;
    link: Link;
    linkReference: LinkReference;
    strong: Strong;
    text: Text;
}

/**
 * Union of registered mdast nodes that can occur in {@link Root}.
 *
 * To register custom mdast nodes, add them to {@link RootContentMap}.
 * They will be automatically added here.
 */
type RootContent = RootContentMap[keyof RootContentMap];

/**
 * Registry of all mdast nodes that can occur as children of {@link Root}.
 *
 * > **Note**: {@link Root} does not need to be an entire document.
 * > it can also be a fragment.
 *
 * This interface can be augmented to register custom node types:
 *
 * ```ts
 * declare module 'mdast' {
 *   interface RootContentMap {
 *     // Allow using toml nodes defined by `remark-frontmatter`.
 *     toml: TOML;
 *   }
 * }
 * ```
 *
 * For a union of all {@link Root} children, see {@link RootContent}.
 */
interface RootContentMap {
    blockquote: Blockquote;
    break: Break;
    code: Code;
    definition: Definition;
    delete: Delete;
    emphasis: Emphasis;
    footnoteDefinition: FootnoteDefinition;
    footnoteReference: FootnoteReference;
    heading: Heading;
    html: Html;
    image: Image;
    imageReference: ImageReference;
    inlineCode: InlineCode;
    link: Link;
    linkReference: LinkReference;
    list: List;
    listItem: ListItem;
    paragraph: Paragraph;
    strong: Strong;
    table: Table;
    tableCell: TableCell;
    tableRow: TableRow;
    text: Text;
    thematicBreak: ThematicBreak;
    yaml: Yaml;
}

/**
 * Union of registered mdast nodes that can occur where row content is
 * expected.
 *
 * To register custom mdast nodes, add them to {@link RowContentMap}.
 * They will be automatically added here.
 */
type RowContent = RowContentMap[keyof RowContentMap];

/**
 * Registry of all mdast nodes that can occur where {@link RowContent}
 * is expected.
 *
 * This interface can be augmented to register custom node types:
 *
 * ```ts
 * declare module 'mdast' {
 *   interface RowContentMap {
 *     custom: Custom;
 *   }
 * }
 * ```
 *
 * For a union of all row content, see {@link RootContent}.
 */
interface RowContentMap {
    tableCell: TableCell;
}

/**
 * Union of registered mdast nodes that can occur where table content is
 * expected.
 *
 * To register custom mdast nodes, add them to {@link TableContentMap}.
 * They will be automatically added here.
 */
type TableContent = TableContentMap[keyof TableContentMap];

/**
 * Registry of all mdast nodes that can occur where {@link TableContent}
 * is expected.
 *
 * This interface can be augmented to register custom node types:
 *
 * ```ts
 * declare module 'mdast' {
 *   interface TableContentMap {
 *     custom: Custom;
 *   }
 * }
 * ```
 *
 * For a union of all table content, see {@link RootContent}.
 */
interface TableContentMap {
    tableRow: TableRow;
}

/**
 * Union of registered mdast nodes.
 *
 * To register custom mdast nodes, add them to {@link RootContentMap} and other
 * places where relevant.
 * They will be automatically added here.
 */
type Nodes = Root | RootContent;

// ## Abstract nodes

/**
 * Abstract mdast node that contains the smallest possible value.
 *
 * This interface is supposed to be extended if you make custom mdast nodes.
 *
 * For a union of all registered mdast literals, see {@link Literals}.
 */
interface Literal extends Node {
    /**
     * Plain-text value.
     */
    value: string;
}

/**
 * Abstract mdast node.
 *
 * This interface is supposed to be extended.
 * If you can use {@link Literal} or {@link Parent}, you should.
 * But for example in markdown, a thematic break (`***`) is neither literal nor
 * parent, but still a node.
 *
 * To register custom mdast nodes, add them to {@link RootContentMap} and other
 * places where relevant (such as {@link ElementContentMap}).
 *
 * For a union of all registered mdast nodes, see {@link Nodes}.
 */
interface Node extends Node$1 {
    /**
     * Info from the ecosystem.
     */
    data?: Data | undefined;
}

/**
 * Abstract mdast node that contains other mdast nodes (*children*).
 *
 * This interface is supposed to be extended if you make custom mdast nodes.
 *
 * For a union of all registered mdast parents, see {@link Parents}.
 */
interface Parent extends Node {
    /**
     * List of children.
     */
    children: RootContent[];
}

// ## Concrete nodes

/**
 * Markdown block quote.
 */
interface Blockquote extends Parent {
    /**
     * Node type of mdast block quote.
     */
    type: "blockquote";
    /**
     * Children of block quote.
     */
    children: Array<BlockContent | DefinitionContent>;
    /**
     * Data associated with the mdast block quote.
     */
    data?: BlockquoteData | undefined;
}

/**
 * Info associated with mdast block quote nodes by the ecosystem.
 */
interface BlockquoteData extends Data {}

/**
 * Markdown break.
 */
interface Break extends Node {
    /**
     * Node type of mdast break.
     */
    type: "break";
    /**
     * Data associated with the mdast break.
     */
    data?: BreakData | undefined;
}

/**
 * Info associated with mdast break nodes by the ecosystem.
 */
interface BreakData extends Data {}

/**
 * Markdown code (flow) (block).
 */
interface Code extends Literal {
    /**
     * Node type of mdast code (flow).
     */
    type: "code";
    /**
     * Language of computer code being marked up.
     */
    lang?: string | null | undefined;
    /**
     * Custom information relating to the node.
     *
     * If the lang field is present, a meta field can be present.
     */
    meta?: string | null | undefined;
    /**
     * Data associated with the mdast code (flow).
     */
    data?: CodeData | undefined;
}

/**
 * Info associated with mdast code (flow) (block) nodes by the ecosystem.
 */
interface CodeData extends Data {}

/**
 * Markdown definition.
 */
interface Definition extends Node, Association, Resource {
    /**
     * Node type of mdast definition.
     */
    type: "definition";
    /**
     * Data associated with the mdast definition.
     */
    data?: DefinitionData | undefined;
}

/**
 * Info associated with mdast definition nodes by the ecosystem.
 */
interface DefinitionData extends Data {}

/**
 * Markdown GFM delete (strikethrough).
 */
interface Delete extends Parent {
    /**
     * Node type of mdast GFM delete.
     */
    type: "delete";
    /**
     * Children of GFM delete.
     */
    children: PhrasingContent[];
    /**
     * Data associated with the mdast GFM delete.
     */
    data?: DeleteData | undefined;
}

/**
 * Info associated with mdast GFM delete nodes by the ecosystem.
 */
interface DeleteData extends Data {}

/**
 * Markdown emphasis.
 */
interface Emphasis extends Parent {
    /**
     * Node type of mdast emphasis.
     */
    type: "emphasis";
    /**
     * Children of emphasis.
     */
    children: PhrasingContent[];
    /**
     * Data associated with the mdast emphasis.
     */
    data?: EmphasisData | undefined;
}

/**
 * Info associated with mdast emphasis nodes by the ecosystem.
 */
interface EmphasisData extends Data {}

/**
 * Markdown GFM footnote definition.
 */
interface FootnoteDefinition extends Parent, Association {
    /**
     * Node type of mdast GFM footnote definition.
     */
    type: "footnoteDefinition";
    /**
     * Children of GFM footnote definition.
     */
    children: Array<BlockContent | DefinitionContent>;
    /**
     * Data associated with the mdast GFM footnote definition.
     */
    data?: FootnoteDefinitionData | undefined;
}

/**
 * Info associated with mdast GFM footnote definition nodes by the ecosystem.
 */
interface FootnoteDefinitionData extends Data {}

/**
 * Markdown GFM footnote reference.
 */
interface FootnoteReference extends Association, Node {
    /**
     * Node type of mdast GFM footnote reference.
     */
    type: "footnoteReference";
    /**
     * Data associated with the mdast GFM footnote reference.
     */
    data?: FootnoteReferenceData | undefined;
}

/**
 * Info associated with mdast GFM footnote reference nodes by the ecosystem.
 */
interface FootnoteReferenceData extends Data {}

/**
 * Markdown heading.
 */
interface Heading extends Parent {
    /**
     * Node type of mdast heading.
     */
    type: "heading";
    /**
     * Heading rank.
     *
     * A value of `1` is said to be the highest rank and `6` the lowest.
     */
    depth: 1 | 2 | 3 | 4 | 5 | 6;
    /**
     * Children of heading.
     */
    children: PhrasingContent[];
    /**
     * Data associated with the mdast heading.
     */
    data?: HeadingData | undefined;
}

/**
 * Info associated with mdast heading nodes by the ecosystem.
 */
interface HeadingData extends Data {}

/**
 * Markdown HTML.
 */
interface Html extends Literal {
    /**
     * Node type of mdast HTML.
     */
    type: "html";
    /**
     * Data associated with the mdast HTML.
     */
    data?: HtmlData | undefined;
}

/**
 * Info associated with mdast HTML nodes by the ecosystem.
 */
interface HtmlData extends Data {}

/**
 * Markdown image.
 */
interface Image extends Alternative, Node, Resource {
    /**
     * Node type of mdast image.
     */
    type: "image";
    /**
     * Data associated with the mdast image.
     */
    data?: ImageData | undefined;
}

/**
 * Info associated with mdast image nodes by the ecosystem.
 */
interface ImageData extends Data {}

/**
 * Markdown image reference.
 */
interface ImageReference extends Alternative, Node, Reference {
    /**
     * Node type of mdast image reference.
     */
    type: "imageReference";
    /**
     * Data associated with the mdast image reference.
     */
    data?: ImageReferenceData | undefined;
}

/**
 * Info associated with mdast image reference nodes by the ecosystem.
 */
interface ImageReferenceData extends Data {}

/**
 * Markdown code (text) (inline).
 */
interface InlineCode extends Literal {
    /**
     * Node type of mdast code (text).
     */
    type: "inlineCode";
    /**
     * Data associated with the mdast code (text).
     */
    data?: InlineCodeData | undefined;
}

/**
 * Info associated with mdast code (text) (inline) nodes by the ecosystem.
 */
interface InlineCodeData extends Data {}

/**
 * Markdown link.
 */
interface Link extends Parent, Resource {
    /**
     * Node type of mdast link.
     */
    type: "link";
    /**
     * Children of link.
     */
    children: PhrasingContent[];
    /**
     * Data associated with the mdast link.
     */
    data?: LinkData | undefined;
}

/**
 * Info associated with mdast link nodes by the ecosystem.
 */
interface LinkData extends Data {}

/**
 * Markdown link reference.
 */
interface LinkReference extends Parent, Reference {
    /**
     * Node type of mdast link reference.
     */
    type: "linkReference";
    /**
     * Children of link reference.
     */
    children: PhrasingContent[];
    /**
     * Data associated with the mdast link reference.
     */
    data?: LinkReferenceData | undefined;
}

/**
 * Info associated with mdast link reference nodes by the ecosystem.
 */
interface LinkReferenceData extends Data {}

/**
 * Markdown list.
 */
interface List extends Parent {
    /**
     * Node type of mdast list.
     */
    type: "list";
    /**
     * Whether the items have been intentionally ordered (when `true`), or that
     * the order of items is not important (when `false` or not present).
     */
    ordered?: boolean | null | undefined;
    /**
     * The starting number of the list, when the `ordered` field is `true`.
     */
    start?: number | null | undefined;
    /**
     * Whether one or more of the children are separated with a blank line from
     * its siblings (when `true`), or not (when `false` or not present).
     */
    spread?: boolean | null | undefined;
    /**
     * Children of list.
     */
    children: ListContent[];
    /**
     * Data associated with the mdast list.
     */
    data?: ListData | undefined;
}

/**
 * Info associated with mdast list nodes by the ecosystem.
 */
interface ListData extends Data {}

/**
 * Markdown list item.
 */
interface ListItem extends Parent {
    /**
     * Node type of mdast list item.
     */
    type: "listItem";
    /**
     * Whether the item is a tasklist item (when `boolean`).
     *
     * When `true`, the item is complete.
     * When `false`, the item is incomplete.
     */
    checked?: boolean | null | undefined;
    /**
     * Whether one or more of the children are separated with a blank line from
     * its siblings (when `true`), or not (when `false` or not present).
     */
    spread?: boolean | null | undefined;
    /**
     * Children of list item.
     */
    children: Array<BlockContent | DefinitionContent>;
    /**
     * Data associated with the mdast list item.
     */
    data?: ListItemData | undefined;
}

/**
 * Info associated with mdast list item nodes by the ecosystem.
 */
interface ListItemData extends Data {}

/**
 * Markdown paragraph.
 */
interface Paragraph extends Parent {
    /**
     * Node type of mdast paragraph.
     */
    type: "paragraph";
    /**
     * Children of paragraph.
     */
    children: PhrasingContent[];
    /**
     * Data associated with the mdast paragraph.
     */
    data?: ParagraphData | undefined;
}

/**
 * Info associated with mdast paragraph nodes by the ecosystem.
 */
interface ParagraphData extends Data {}

/**
 * Document fragment or a whole document.
 *
 * Should be used as the root of a tree and must not be used as a child.
 */
interface Root extends Parent {
    /**
     * Node type of mdast root.
     */
    type: "root";
    /**
     * Data associated with the mdast root.
     */
    data?: RootData | undefined;
}

/**
 * Info associated with mdast root nodes by the ecosystem.
 */
interface RootData extends Data {}

/**
 * Markdown strong.
 */
interface Strong extends Parent {
    /**
     * Node type of mdast strong.
     */
    type: "strong";
    /**
     * Children of strong.
     */
    children: PhrasingContent[];
    /**
     * Data associated with the mdast strong.
     */
    data?: StrongData | undefined;
}

/**
 * Info associated with mdast strong nodes by the ecosystem.
 */
interface StrongData extends Data {}

/**
 * Markdown GFM table.
 */
interface Table extends Parent {
    /**
     * Node type of mdast GFM table.
     */
    type: "table";
    /**
     * How cells in columns are aligned.
     */
    align?: AlignType[] | null | undefined;
    /**
     * Children of GFM table.
     */
    children: TableContent[];
    /**
     * Data associated with the mdast GFM table.
     */
    data?: TableData | undefined;
}

/**
 * Info associated with mdast GFM table nodes by the ecosystem.
 */
interface TableData extends Data {}

/**
 * Markdown GFM table row.
 */
interface TableRow extends Parent {
    /**
     * Node type of mdast GFM table row.
     */
    type: "tableRow";
    /**
     * Children of GFM table row.
     */
    children: RowContent[];
    /**
     * Data associated with the mdast GFM table row.
     */
    data?: TableRowData | undefined;
}

/**
 * Info associated with mdast GFM table row nodes by the ecosystem.
 */
interface TableRowData extends Data {}

/**
 * Markdown GFM table cell.
 */
interface TableCell extends Parent {
    /**
     * Node type of mdast GFM table cell.
     */
    type: "tableCell";
    /**
     * Children of GFM table cell.
     */
    children: PhrasingContent[];
    /**
     * Data associated with the mdast GFM table cell.
     */
    data?: TableCellData | undefined;
}

/**
 * Info associated with mdast GFM table cell nodes by the ecosystem.
 */
interface TableCellData extends Data {}

/**
 * Markdown text.
 */
interface Text extends Literal {
    /**
     * Node type of mdast text.
     */
    type: "text";
    /**
     * Data associated with the mdast text.
     */
    data?: TextData | undefined;
}

/**
 * Info associated with mdast text nodes by the ecosystem.
 */
interface TextData extends Data {}

/**
 * Markdown thematic break (horizontal rule).
 */
interface ThematicBreak extends Node {
    /**
     * Node type of mdast thematic break.
     */
    type: "thematicBreak";
    /**
     * Data associated with the mdast thematic break.
     */
    data?: ThematicBreakData | undefined;
}

/**
 * Info associated with mdast thematic break nodes by the ecosystem.
 */
interface ThematicBreakData extends Data {}

/**
 * Markdown YAML.
 */
interface Yaml extends Literal {
    /**
     * Node type of mdast YAML.
     */
    type: "yaml";
    /**
     * Data associated with the mdast YAML.
     */
    data?: YamlData | undefined;
}

/**
 * Info associated with mdast YAML nodes by the ecosystem.
 */
interface YamlData extends Data {}

type NodeOf<Type extends Nodes['type']> = Extract<Nodes, {
    type: Type;
}>;
/** `parents` runs from the outermost block inward, and leaves out the root. */
type Visitors = {
    [Type in Nodes['type']]?: (node: NodeOf<Type>, parents: readonly Nodes[]) => void;
};
interface MarkdownSource {
    readonly text: string;
    readonly lines: Lines;
    /** Records that a part was too large or nested too deeply to parse. */
    refuse(why: string, offset?: number): void;
    /** Draws on what one skill may spend on parsing. If that is used up, it records the refusal and gives false. */
    spend(work: number, offset?: number): boolean;
}
declare function spanOf(node: Nodes): Span;
/** The text of a node without its markup. */
declare const textOf: (node: Nodes) => string;
/** A page's mdast, parsed a block at a time and only where a rule looks. Positions are those in the file. */
declare class Markdown {
    #private;
    /** For `memoize`. */
    readonly memos: Map<unknown, unknown>;
    /** Without `prefilter`, every question is answered from the whole tree. The answers are the same, only slower. */
    constructor(source: MarkdownSource, bodyStart: number, prefilter: boolean);
    get bodyStart(): number;
    /** The whole tree, frontmatter included. Slow: prefer `visit` with a prefilter, or `nodesAt`. */
    get tree(): Root;
    /** Visits the nodes of the blocks in which the global `prefilter` matches, or of the whole tree without one. */
    visit(visitors: Visitors, prefilter?: RegExp): void;
    /** The nodes that hold `offset`, outermost first. Empty in the frontmatter, and where parsing was refused. */
    nodesAt(offset: number): Nodes[];
    /** Every heading, or only those whose source passes `wanted`. */
    headings(wanted?: (source: string) => boolean): NodeOf<'heading'>[];
}

interface Word {
    readonly type: "Word";
    readonly text: string;
    readonly value: string;
    readonly pos: number;
    readonly end: number;
    readonly parts?: readonly WordPart[] | undefined;
}
interface LiteralPart {
    readonly type: "Literal";
    readonly pos: number;
    readonly end: number;
    readonly value: string;
    readonly text: string;
}
interface GlobPartBase {
    readonly type: "Glob";
    readonly pos: number;
    readonly end: number;
    readonly text: string;
    readonly value: string;
}
interface StarGlobPart extends GlobPartBase {
    readonly kind: "star";
    readonly parts?: undefined;
}
interface QuestionGlobPart extends GlobPartBase {
    readonly kind: "question";
    readonly parts?: undefined;
}
interface BracketGlobPart extends GlobPartBase {
    readonly kind: "bracket";
    readonly parts: readonly WordPart[];
}
type GlobPart = StarGlobPart | QuestionGlobPart | BracketGlobPart;
interface SingleQuotedPart {
    readonly type: "SingleQuoted";
    readonly pos: number;
    readonly end: number;
    readonly value: string;
    readonly text: string;
}
interface DoubleQuotedPart {
    readonly type: "DoubleQuoted";
    readonly pos: number;
    readonly end: number;
    readonly text: string;
    readonly parts: readonly DoubleQuotedChild[];
}
interface AnsiCQuotedPart {
    readonly type: "AnsiCQuoted";
    readonly pos: number;
    readonly end: number;
    readonly text: string;
    readonly value: string;
}
interface LocaleStringPart {
    readonly type: "LocaleString";
    readonly pos: number;
    readonly end: number;
    readonly text: string;
    readonly parts: readonly DoubleQuotedChild[];
}
interface SimpleExpansionPart {
    readonly type: "SimpleExpansion";
    readonly pos: number;
    readonly end: number;
    readonly text: string;
}
interface ParameterExpansionPart {
    readonly type: "ParameterExpansion";
    readonly pos: number;
    readonly end: number;
    readonly text: string;
    readonly parameter: string;
    readonly parameterPos: number;
    readonly parameterEnd: number;
    readonly prefix: "!" | "#" | undefined;
    readonly index: Word | undefined;
    readonly operation: ParameterOperation | undefined;
}
interface ParameterOperationBase {
    readonly pos: number;
    readonly end: number;
    readonly operatorEnd: number;
}
interface ParameterDefaultOperation extends ParameterOperationBase {
    readonly type: "Default";
    readonly operator: "-" | ":-" | "=" | ":=" | "+" | ":+" | "?" | ":?";
    readonly operand: Word;
}
interface ParameterRemoveOperation extends ParameterOperationBase {
    readonly type: "Remove";
    readonly operator: "#" | "##" | "%" | "%%";
    readonly operand: Word;
}
interface ParameterReplaceOperation extends ParameterOperationBase {
    readonly type: "Replace";
    readonly operator: "/" | "//" | "/#" | "/%";
    readonly pattern: Word;
    readonly replacement: Word;
}
interface ParameterSliceOperation extends ParameterOperationBase {
    readonly type: "Slice";
    readonly operator: ":";
    readonly offset: Word;
    readonly length: Word | undefined;
}
interface ParameterCaseOperation extends ParameterOperationBase {
    readonly type: "CaseModification";
    readonly operator: "^" | "^^" | "," | ",,";
    readonly operand: Word | undefined;
}
interface ParameterTransformOperation extends ParameterOperationBase {
    readonly type: "Transform";
    readonly operator: "@";
    readonly operand: Word;
}
interface ParameterNamesOperation extends ParameterOperationBase {
    readonly type: "Names";
    readonly operator: "@" | "*";
}
interface ParameterUnknownOperation extends ParameterOperationBase {
    readonly type: "Unknown";
    readonly operator: string;
}
type ParameterOperation = ParameterDefaultOperation | ParameterRemoveOperation | ParameterReplaceOperation | ParameterSliceOperation | ParameterCaseOperation | ParameterTransformOperation | ParameterNamesOperation | ParameterUnknownOperation;
interface CommandExpansionPart {
    readonly type: "CommandExpansion";
    readonly pos: number;
    readonly end: number;
    readonly text: string;
    readonly script: ParsedScript | undefined;
}
interface ArithmeticExpansionPart {
    readonly type: "ArithmeticExpansion";
    readonly pos: number;
    readonly end: number;
    readonly text: string;
    readonly expression: ArithmeticExpression | undefined;
}
interface ProcessSubstitutionPart {
    readonly type: "ProcessSubstitution";
    readonly pos: number;
    readonly end: number;
    readonly text: string;
    readonly operator: "<" | ">";
    readonly script: ParsedScript | undefined;
}
type ExtGlobOperator = "?" | "*" | "+" | "@" | "!";
interface ExtendedGlobPart {
    readonly type: "ExtendedGlob";
    readonly pos: number;
    readonly end: number;
    readonly text: string;
    readonly operator: ExtGlobOperator;
    readonly pattern: string;
    readonly parts?: readonly WordPart[] | undefined;
}
interface BraceExpansionPart {
    readonly type: "BraceExpansion";
    readonly pos: number;
    readonly end: number;
    readonly text: string;
    readonly parts?: readonly WordPart[] | undefined;
}
type ArithmeticExpression = ArithmeticBinary | ArithmeticUnary | ArithmeticTernary | ArithmeticGroup | ArithmeticWord | ArithmeticCommandExpansion;
interface ArithmeticBinary {
    readonly type: "ArithmeticBinary";
    readonly pos: number;
    readonly end: number;
    readonly operator: string;
    readonly left: ArithmeticExpression;
    readonly right: ArithmeticExpression;
}
interface ArithmeticUnary {
    readonly type: "ArithmeticUnary";
    readonly pos: number;
    readonly end: number;
    readonly operator: string;
    readonly operand: ArithmeticExpression;
    readonly prefix: boolean;
}
interface ArithmeticTernary {
    readonly type: "ArithmeticTernary";
    readonly pos: number;
    readonly end: number;
    readonly test: ArithmeticExpression;
    readonly consequent: ArithmeticExpression;
    readonly alternate: ArithmeticExpression;
}
interface ArithmeticGroup {
    readonly type: "ArithmeticGroup";
    readonly pos: number;
    readonly end: number;
    readonly expression: ArithmeticExpression;
}
interface ArithmeticWord {
    readonly type: "ArithmeticWord";
    readonly pos: number;
    readonly end: number;
    readonly value: string;
    readonly parts?: readonly WordPart[] | undefined;
}
interface ArithmeticCommandExpansion {
    readonly type: "ArithmeticCommandExpansion";
    readonly pos: number;
    readonly end: number;
    readonly text: string;
    readonly script: ParsedScript | undefined;
}
type DoubleQuotedChild = LiteralPart | SimpleExpansionPart | ParameterExpansionPart | CommandExpansionPart | ArithmeticExpansionPart;
type WordPart = LiteralPart | GlobPart | SingleQuotedPart | DoubleQuotedPart | AnsiCQuotedPart | LocaleStringPart | SimpleExpansionPart | ParameterExpansionPart | CommandExpansionPart | ArithmeticExpansionPart | ProcessSubstitutionPart | ExtendedGlobPart | BraceExpansionPart;
interface Assignment {
    readonly type: "Assignment";
    readonly pos: number;
    readonly end: number;
    readonly text: string;
    readonly name: string;
    readonly value: Word | ArrayValue;
    readonly append: boolean | undefined;
    readonly index: Word | undefined;
}
interface ArrayValue {
    readonly type: "ArrayValue";
    readonly pos: number;
    readonly end: number;
    readonly elements: readonly Word[];
}
type CommandArgument = Word | Assignment;
type RedirectOperator = ">" | ">>" | "<" | "<>" | "<&" | ">&" | ">|" | "&>" | "&>>";
type Redirection = Redirect | HereString | HereDoc;
type RedirectDescriptor = {
    readonly type: "FileDescriptor";
    readonly pos: number;
    readonly end: number;
    readonly value: number;
} | {
    readonly type: "FileDescriptorVariable";
    readonly pos: number;
    readonly end: number;
    readonly name: string;
};
interface Redirect {
    readonly type: "Redirect";
    readonly pos: number;
    readonly end: number;
    readonly operator: RedirectOperator;
    readonly descriptor: RedirectDescriptor | undefined;
    readonly target: Word | undefined;
}
interface HereString {
    readonly type: "HereString";
    readonly pos: number;
    readonly end: number;
    readonly operator: "<<<";
    readonly descriptor: RedirectDescriptor | undefined;
    readonly target: Word | undefined;
}
interface HereDoc {
    readonly type: "HereDoc";
    readonly pos: number;
    readonly end: number;
    readonly operator: "<<" | "<<-";
    readonly descriptor: RedirectDescriptor | undefined;
    readonly delimiter: HereDocDelimiter | undefined;
    readonly body: HereDocBody;
    readonly closing: {
        readonly pos: number;
        readonly end: number;
    } | undefined;
}
interface HereDocDelimiter {
    readonly type: "HereDocDelimiter";
    readonly pos: number;
    readonly end: number;
    readonly text: string;
    readonly value: string;
    readonly quoted: boolean;
}
interface HereDocBody {
    readonly type: "HereDocBody";
    readonly pos: number;
    readonly end: number;
    readonly text: string;
    readonly parts: readonly WordPart[] | undefined;
}
interface Command {
    readonly type: "Command";
    readonly pos: number;
    readonly end: number;
    readonly name: Word | undefined;
    readonly prefix: readonly (Assignment | Redirection)[];
    readonly suffix: readonly (CommandArgument | Redirection)[];
    /** Suffix words and assignments in source order; derived from suffix, lazy, cached, not serialized. */
    readonly args: readonly CommandArgument[];
    /** Redirections from prefix then suffix in source order; derived, lazy, cached, not serialized. */
    readonly redirects: readonly Redirection[];
}
interface Redirected {
    readonly type: "Redirected";
    readonly pos: number;
    readonly end: number;
    readonly command: CompoundCommand;
    readonly redirects: readonly Redirection[];
}
type CompoundCommand = If | For | ArithmeticFor | Select | While | Subshell | BraceGroup | Case | TestCommand | ArithmeticCommand;
type PipeOperator = "|" | "|&";
type CommandNode = Command | CompoundCommand | Redirected | Function | Coproc;
type PipelineNode = CommandNode | Pipeline;
interface Pipeline {
    readonly type: "Pipeline";
    readonly pos: number;
    readonly end: number;
    readonly prefixes: readonly PipelinePrefix[];
    readonly commands: readonly CommandNode[];
    readonly operators: readonly PipeOperator[];
}
type PipelinePrefix = Time | Negation;
interface Time {
    readonly type: "Time";
    readonly pos: number;
    readonly end: number;
    readonly keywordEnd: number;
    readonly posix: {
        readonly pos: number;
        readonly end: number;
    } | undefined;
    readonly endOfOptions: {
        readonly pos: number;
        readonly end: number;
    } | undefined;
}
interface Negation {
    readonly type: "Negation";
    readonly pos: number;
    readonly end: number;
}
type LogicalOperator = "&&" | "||";
interface AndOr {
    readonly type: "AndOr";
    readonly pos: number;
    readonly end: number;
    readonly commands: readonly PipelineNode[];
    readonly operators: readonly LogicalOperator[];
}
interface If {
    readonly type: "If";
    readonly pos: number;
    readonly end: number;
    readonly clause: CompoundList;
    readonly then: CompoundList;
    readonly elif: readonly Elif[];
    readonly else: CompoundList | undefined;
}
interface Elif {
    readonly type: "Elif";
    readonly pos: number;
    readonly end: number;
    readonly clause: CompoundList;
    readonly then: CompoundList;
}
interface For {
    readonly type: "For";
    readonly pos: number;
    readonly end: number;
    readonly name: Word;
    readonly wordlist: readonly Word[] | undefined;
    readonly body: CompoundList;
}
type WhileKind = "while" | "until";
interface While {
    readonly type: "While";
    readonly pos: number;
    readonly end: number;
    readonly kind: WhileKind;
    readonly clause: CompoundList;
    readonly body: CompoundList;
}
interface Function {
    readonly type: "Function";
    readonly pos: number;
    readonly end: number;
    readonly name: Word;
    /** A CompoundList body only occurs in recovery and is accompanied by an error. */
    readonly body: CompoundCommand | Redirected | CompoundList;
}
interface Subshell {
    readonly type: "Subshell";
    readonly pos: number;
    readonly end: number;
    readonly body: CompoundList;
}
interface BraceGroup {
    readonly type: "BraceGroup";
    readonly pos: number;
    readonly end: number;
    readonly body: CompoundList;
}
interface CompoundList {
    readonly type: "CompoundList";
    readonly pos: number;
    readonly end: number;
    readonly commands: readonly Statement[];
}
interface Case {
    readonly type: "Case";
    readonly pos: number;
    readonly end: number;
    readonly word: Word;
    readonly items: readonly CaseItem[];
}
type CaseTerminator = ";;" | ";&" | ";;&";
interface CaseItem {
    readonly type: "CaseItem";
    readonly pos: number;
    readonly end: number;
    readonly pattern: readonly Word[];
    readonly body: CompoundList;
    readonly terminator: CaseTerminator | undefined;
}
interface Select {
    readonly type: "Select";
    readonly pos: number;
    readonly end: number;
    readonly name: Word;
    readonly wordlist: readonly Word[] | undefined;
    readonly body: CompoundList;
}
interface Coproc {
    readonly type: "Coproc";
    readonly pos: number;
    readonly end: number;
    readonly name: Word | undefined;
    /** A CompoundList body only occurs in recovery and is accompanied by an error. */
    readonly body: Command | CompoundCommand | Redirected | CompoundList;
}
interface ArithmeticFor {
    readonly type: "ArithmeticFor";
    readonly pos: number;
    readonly end: number;
    readonly initialize: ArithmeticExpression | undefined;
    readonly test: ArithmeticExpression | undefined;
    readonly update: ArithmeticExpression | undefined;
    readonly body: CompoundList;
}
type TestExpression = TestUnaryExpression | TestBinaryExpression | TestLogicalExpression | TestNotExpression | TestGroupExpression;
interface TestUnaryExpression {
    readonly type: "TestUnary";
    readonly pos: number;
    readonly end: number;
    readonly operator: string;
    readonly operand: Word;
}
interface TestBinaryExpression {
    readonly type: "TestBinary";
    readonly pos: number;
    readonly end: number;
    readonly operator: string;
    readonly left: Word;
    readonly right: Word;
}
interface TestLogicalExpression {
    readonly type: "TestLogical";
    readonly pos: number;
    readonly end: number;
    readonly operator: "&&" | "||";
    readonly operands: readonly TestExpression[];
}
interface TestNotExpression {
    readonly type: "TestNot";
    readonly pos: number;
    readonly end: number;
    readonly negations: readonly Negation[];
    readonly operand: TestExpression;
}
interface TestGroupExpression {
    readonly type: "TestGroup";
    readonly pos: number;
    readonly end: number;
    readonly expression: TestExpression;
}
interface TestCommand {
    readonly type: "TestCommand";
    readonly pos: number;
    readonly end: number;
    readonly expression: TestExpression;
}
interface ArithmeticCommand {
    readonly type: "ArithmeticCommand";
    readonly pos: number;
    readonly end: number;
    readonly expression: ArithmeticExpression | undefined;
    readonly body: string;
}
interface Statement {
    readonly type: "Statement";
    readonly pos: number;
    readonly end: number;
    readonly command: PipelineNode | AndOr;
    readonly background: boolean | undefined;
}
type SyntaxNode = ParsedScript | Statement | CompoundList | CaseItem | Elif | PipelineNode | PipelinePrefix | AndOr | Word | WordPart | Assignment | ArrayValue | Redirection | RedirectDescriptor | HereDocDelimiter | HereDocBody | ArithmeticExpression | TestExpression | ParameterOperation;
interface Script {
    readonly type: "Script";
    readonly pos: number;
    readonly end: number;
    readonly shebang: string | undefined;
    readonly commands: readonly Statement[];
    /** Decoded source owned by escaped-backtick scripts; descendant positions index this string. */
    readonly source?: string;
}
interface ParsedScript extends Script {
    readonly errors?: readonly ParseError[] | undefined;
}
interface ParseError {
    readonly message: string;
    readonly pos: number;
}

type ShellNode<Type extends SyntaxNode['type']> = Extract<SyntaxNode, {
    type: Type;
}>;
/** A simple command, with wrappers such as `sudo` and `env` looked through. */
interface ShellCommand {
    node: Command;
    /** The word that names the program, and that program's name without its folder. */
    word: Word;
    name: string;
    args: Word[];
}
/** Parsed shell code: a script, a fence or a code span. */
declare class Shell {
    #private;
    readonly source: string;
    /** Every node in source order, the script first. Empty if parsing was refused. */
    readonly nodes: SyntaxNode[];
    readonly commands: ShellCommand[];
    readonly errors: {
        message: string;
        span: Span;
    }[];
    /** For `memoize`. */
    readonly memos: Map<unknown, unknown>;
    constructor(source: string, refuse: (why: string) => void, toFileOffset?: (offset: number) => number);
    all<Type extends SyntaxNode['type']>(type: Type): ShellNode<Type>[];
    get functionNames(): string[];
    parentOf(node: SyntaxNode): SyntaxNode | undefined;
    /** Lists the nodes around a node, nearest first. */
    ancestorsOf(node: SyntaxNode): SyntaxNode[];
    /** Where a node stands in the file. */
    spanOf(node: SyntaxNode): Span;
}

type Language = 'markdown' | 'shell' | 'python' | 'javascript' | 'other-script' | 'other';
interface Shebang {
    /** The program's name, with `env` and its options looked through. */
    interpreter: string;
    args: string[];
}

/** What the files of one skill share. */
interface ReadContext {
    tree: Tree;
    prefilter: boolean;
    textBytesLeft: number;
    parseWorkLeft: number;
}
interface FileDigest {
    sha256: string;
    size: number;
}
/** One file. It is read at most once and parsed at most once, each on first use, so all rules see the bytes that are hashed. */
declare class SourceFile {
    #private;
    /** From the skill's folder. */
    readonly path: string;
    readonly absolute: string;
    readonly kind: EntryKind;
    /** The parts that were not checked, because they are past a limit. */
    readonly refusals: {
        why: string;
        offset: number;
        harmless: boolean;
    }[];
    /** For `memoize`. */
    readonly memos: Map<unknown, unknown>;
    constructor(reading: ReadContext, path: string, absolute: string, kind: EntryKind, isEntry?: boolean);
    get wasRead(): boolean;
    /** All of a text file, and at least the first 8,000 bytes of any other. */
    get bytes(): Uint8Array;
    get size(): number;
    get executable(): boolean;
    /** Git's attributes give the file CRLF line ends in every checkout, although `text` has LF. */
    get forcedCrlf(): boolean;
    /** Set for a Git LFS pointer, which has no text. If LFS tracks it, `size` and `digest` are those of its content. */
    get lfsPointer(): (LfsPointer & {
        isTracked: boolean;
    }) | undefined;
    /** Why the file could not be read, if so. */
    get unreadable(): string | undefined;
    /** Whether `text` holds the file: false for a binary, a link, and what is unreadable or too large. */
    get hasText(): boolean;
    /** With any BOM and CRLF kept, so that offsets are the file's own. Empty unless `hasText`. */
    get text(): string;
    get validUtf8(): boolean;
    get lines(): Lines;
    get shebang(): Shebang | undefined;
    get language(): Language;
    get isScript(): boolean;
    get frontmatter(): Frontmatter;
    get markdown(): Markdown;
    /** The whole file as shell code. CRLF and a BOM are faults of their own, so the parser is spared them. */
    get shell(): Shell;
    /** Undefined for what cannot be hashed: a link, a special file, and what is unreadable or past the limit. */
    get digest(): FileDigest | undefined;
    spend(work: number, offset?: number): boolean;
    /** `harmless` is for a limit that cannot hide anything, which is listed but is no error. */
    refuse(why: string, offset?: number, harmless?: boolean): void;
}
/** The subject of a finding that stands for more than can be counted, so that any change to the file makes it new. */
declare const wholeTextOf: (file: SourceFile) => string;

/** A package manifest that hosts or npm read. */
interface PackageFile {
    kind: 'npm' | 'plugin' | 'marketplace';
    /** The package's folder. */
    root: string;
    file: SourceFile;
    /** Undefined if it is not a JSON object. */
    data: Record<string, unknown> | undefined;
}
type JsonPath = readonly (string | number)[];
/** The skills that a host installs as one: a Pi package, or a Claude Code plugin. */
interface Bundle {
    host: 'pi' | 'claude-code';
    manifest: PackageFile;
    /** The object in the manifest whose `skills` key lists them, or would. */
    at: JsonPath;
    /** The value of that key. */
    listed: unknown;
    root: string;
    /** The conventional folder, `skills`. */
    home: string;
    /** Whether the host reads `home` without being told to. */
    scansHome: boolean;
    /** Where the host looks, with links resolved. For a glob, the folder that it starts from. */
    paths: ReadonlySet<string>;
    claim(path: string): Claim | undefined;
}
/** A bundle's hold on a skill. */
interface Claim {
    bundle: Bundle;
    /** The folder through which the host reaches the skill, which may be the skill's own. */
    root: string;
    /** The manifest reaches the skill, and then leaves it out on purpose. */
    excluded: boolean;
}
declare const isObject: (value: unknown) => value is Record<string, unknown>;

/** What the packages around a skill say about it. */
interface Membership {
    /** The hosts whose own package it is in, perhaps with repeats. */
    hosts: Host[];
    /** The nearest folder that a manifest declares as holding skills. */
    declaredRoot: string | undefined;
    /** The folders of the packages and marketplaces that deliver it, nearest first. */
    packageRoots: string[];
}
/** Finds and reads the package manifests in a tree, each once. */
declare class Packages {
    #private;
    readonly tree: Tree;
    constructor(tree: Tree);
    /** Lets a walk that has listed a folder spare us the lookups. */
    noteNoneIn(folder: string): void;
    in(root: string): PackageFile[];
    /** All that makes a package to approve of a folder, or of one above it. */
    definersAbove(folder: string, boundary: string): PackageFile[];
    /** Nearest first. */
    above(folder: string, boundary: string): readonly PackageFile[];
    /** The packages and plugins that a manifest defines. */
    bundlesOf(manifest: PackageFile): readonly Bundle[];
    /** Whether a marketplace lists this plugin. It is installed from there, so that entry decides what it loads. */
    isSuperseded({ kind, root }: PackageFile, boundary: string): boolean;
    /** The bundles that take in the skill at `path`, which is its folder or, if it is loose, its file. */
    claimsOn(path: string, boundary: string): Claim[];
    membershipOf(path: string, boundary: string): Membership;
    piPackagesAbove(path: string, boundary: string): Bundle[];
}

/** Which hosts a skill is judged for, and why those. */
interface HostChoice {
    judged: readonly Host[];
    /** `named` by the user; `own`, because it lies in their folder or package; or every host that reads repositories. */
    basis: 'named' | 'own' | 'default';
}
/** What follows from where a skill lies. */
interface Placement {
    hosts: HostChoice;
    /** The nearest skills folder or declared package root; else the folder above the skill. */
    skillsRoot: string;
    /** The folders from there down to the skill. */
    segments: string[];
    hostFolder: string | undefined;
    hiddenByIgnoreFile: boolean;
    /** It lies in a host's own folder or package, so it is used with its neighbours in place. */
    installedWhole: boolean;
    /** The folders of the packages that deliver it, nearest first. */
    packageRoots: string[];
}

interface SkillContext {
    tree: Tree;
    prefilter: boolean;
    /** Skills that lie side by side ask about the same few paths. */
    probed: Map<string, EntryKind | 'none'>;
    /** And they read the same few files, by the path that leads there and where it ends. */
    outside: Map<string, SourceFile>;
    excludes(path: string): boolean;
}
/** A skill as rules see it. Everything is read and parsed on first use. */
declare class Skill {
    #private;
    readonly location: SkillLocation;
    readonly placement: Placement;
    /** The SKILL.md, or what stands in its place. */
    readonly entry: SourceFile;
    /** Every file that ships. This is what is hashed. */
    readonly files: readonly SourceFile[];
    /** What was asked about paths outside the skill, so that a cached result can be held against them. */
    readonly probes: Map<string, string>;
    /** For `memoize`. */
    readonly memos: Map<unknown, unknown>;
    constructor(location: SkillLocation, placement: Placement, context: SkillContext);
    /** By exact path from the skill's folder. */
    file(path: string): SourceFile | undefined;
    /** The files that this skill answers for: all but those of a skill nested in it, which is linted itself. */
    get ownFiles(): readonly SourceFile[];
    /** The text that the author wrote: no installed dependency, and nothing that the config ignores. */
    get texts(): readonly SourceFile[];
    get scripts(): readonly SourceFile[];
    /** Whether there is UTF-8 text to judge. If not, the `file/` rules have said why, and others keep quiet. */
    get isReadable(): boolean;
    /** It stands for what a plugin or a Pi package runs beside its skills. Only rules that ask for those are given one. */
    get isPackage(): boolean;
    get frontmatter(): Frontmatter;
    get folderName(): string;
    /** The declared name, or else the folder's. */
    get name(): string;
    get description(): string;
    /** Hidden from the model, and run only when a person calls it. */
    get commandOnly(): boolean;
    get hosts(): HostChoice;
    get layout(): Layout;
    /** Each host's verdict, and the causes behind them. */
    get loading(): Loading;
    /** The skill's path from the top of its repository. */
    get pathInRepository(): string;
    /** What lies at a path from the skill's folder. Nothing is seen above the linted tree. */
    probe(path: string): EntryKind | 'none' | 'beyond';
    /** A file outside the skill, in the linted tree. Its content is then part of what the skill's result depends on. */
    fileOutside(path: string): SourceFile | undefined;
}

/** What is kept of a skill once its files are let go. */
interface SkillFacts extends Omit<Listable, 'file'> {
    /** Why a host does not simply load it, whatever the policy makes of that. */
    causes: Pick<Cause, 'message' | 'help' | 'effects'>[];
    /** Estimates: the name and description, which are always loaded, and the body, which is loaded on use. */
    tokens: {
        listing: number;
        body: number;
    };
    /** Script files, from the skill's folder. */
    scripts: string[];
}
/** A skill as rules across skills see it. */
interface LibrarySkill extends SkillFacts {
    location: SkillLocation;
    placement: Placement;
    /** From the working directory, for messages. */
    displayPath: string;
    /** Reads the skill again, which costs a parse: for reporting, not for comparing. */
    open(): Skill;
}

/** The skills and packages that a run found. */
interface LibraryContents {
    /** Every skill found, sorted by path, including those that `--changed` leaves unlinted. */
    skills: readonly LibrarySkill[];
    /** The package manifests in and above the linted paths. */
    packageFiles: readonly PackageFile[];
    packages: Packages;
    tree: Tree;
    /** The paths that the run was given. */
    targets: readonly string[];
    /** Whether the config leaves a path out. Folders are passed with a final slash. */
    excludes(path: string): boolean;
    /** The folders that were searched whole. Of any other, only some skills may be known. */
    searched: readonly string[];
}

interface ManifestFile {
    path: string;
    sha256: string;
    size: number;
    executable: boolean;
    /** Present for a package's manifest, whose hash and size are those of its JSON without the package's version. */
    versionless?: true;
    /** Present where git's attributes give a text file CRLF line ends in every checkout. It is hashed as git stores it. */
    crlf?: true;
}
interface WaivedError {
    rule: string;
    /** From the skill's folder. */
    file: string;
    line: number;
    message: string;
    by: 'comment' | 'baseline' | 'config';
    reason?: string;
}
/** Who approved something, when and why. Anyone who can edit the lock can write this, so it is only a claim. */
interface Review {
    /** Git's identity, as `Name <address>`. Absent where git has none. */
    by?: string;
    /** As YYYY-MM-DD. */
    date: string;
    note?: string;
    /** Where the installer's skills-lock.json says that the skill came from. */
    source?: string;
}
interface ManifestEntry {
    name: string;
    /** From the project root: the skill's folder, or its file if it is a loose Markdown file. */
    path: string;
    description: string;
    digest: string;
    commandOnly: boolean;
    /** Present for a skill that is one Markdown file. */
    loose?: true;
    /** Present for a plugin or a Pi package. `path` is its folder, and `files` is what it runs beside its skills. */
    package?: true;
    files: ManifestFile[];
    capabilities: Capabilities;
    waived: WaivedError[];
    /** What was hashed but not checked, because it is past a limit. Absent when there is none. */
    unchecked?: {
        file: string;
        why: string;
    }[];
    /** Only a lock has this, so that a manifest depends on nothing but the files. */
    review?: Review;
}
/** Where `verify` seeks skills that are not listed. */
interface Scope {
    roots: string[];
    ignore: string[];
}
interface Manifest {
    /** 2 when it has packages, which a reader of version 1 would leave unchecked. */
    version: 1 | 2;
    digest: string;
    policy: Scope & {
        /** A lock was used, so a person approved every skill. */
        reviewed: boolean;
        tool: string;
        config: string;
        /** The checks that did not run. */
        skipped: string[];
    };
    skills: ManifestEntry[];
    packages?: ManifestEntry[];
    rejected: {
        path: string;
        package?: true;
        reasons: string[];
    }[];
}
/** A lock, or as much of a manifest as a lock has. */
interface Lock {
    version: 1 | 2;
    policy: Scope;
    skills: ManifestEntry[];
    packages?: ManifestEntry[];
}
type ApprovalState = 'approved' | 'unapproved' | 'changed' | 'moved';
interface FileChange {
    path: string;
    change: 'added' | 'removed' | 'changed' | 'mode';
    /** As it now is, or was if it is removed. */
    executable: boolean;
    /** For a text file that was added or changed: a unified diff, with secrets masked and invisible characters spelt out. */
    patch?: string;
    /** Why there is no patch, or why it shows the whole file. */
    patchNote?: string;
}
/** A line of a skill. `file` is from the skill's folder, and `text` is cut short and has secrets masked. */
interface SourceLine {
    file: string;
    line: number;
    text: string;
}
interface SkillChange {
    name: string;
    path: string;
    /** Present when it is a package that changed. */
    package?: true;
    /** `approved` is for what a branch approves without changing it. */
    change: 'added' | 'removed' | 'changed' | 'moved' | 'approved';
    /** Where a moved skill was. */
    from?: string;
    /** What matters most, in a line, with names in backticks. */
    headline: string;
    gained: Partial<Capabilities>;
    lost: Partial<Capabilities>;
    description?: {
        before: string;
        after: string;
    };
    files: FileChange[];
    newlyWaived: WaivedError[];
    /** The first line that brings each gained capability. */
    gainedAt?: (SourceLine & {
        kind: keyof Capabilities;
        value: string;
    })[];
    /** What the security rules found on the changed lines, notes included. */
    security?: (SourceLine & {
        rule: string;
        severity: Severity;
        message: string;
    })[];
    /** Present when the lock approves these bytes and the base's lock does not. */
    newlyApproved?: true;
    /** What the lock claims of its latest approval. */
    review?: Review;
}
/** What a skill can do, as far as its text shows. Each list is sorted bytewise and has no repeats. */
interface Capabilities {
    /** Granted by `allowed-tools`. */
    tools: string[];
    /** Programs run by scripts and shell fences. */
    commands: string[];
    /** Network hosts contacted. */
    hosts: string[];
    /** Environment variables read. */
    variables: string[];
    /** Third-party Python and npm packages imported. */
    imports: string[];
    /** Commands that run when the skill loads: hooks and shell injection. */
    onLoad: string[];
    /** Credential stores read. Left out when there are none. */
    credentials?: string[];
    /** What is written that runs later, such as a shell profile or an agent's settings. Left out when there is none. */
    persistence?: string[];
}

interface SkillLockStatus {
    skill: LibrarySkill;
    state: ApprovalState;
    /** Its entry in the lock, at its own path or, if it moved, at the old one. */
    approved: ManifestEntry | undefined;
    files: FileChange[];
}
/** How the linted skills stand with the lock. */
interface LockStatus {
    /** Where the lock is, or should be. */
    lockFile: SourceFile;
    /** Approval is required, and there is no lock. */
    lockIsMissing: boolean;
    /** The missing lock is in the last commit. */
    wasCommitted?: boolean;
    /** Packages are among them, with the form `package`. */
    skills: SkillLockStatus[];
    /** Approved skills and packages, within the linted paths, that are gone. */
    removed: ManifestEntry[];
    /** The SKILL.md of each copy that `install` made, and that is no longer what the lock approves. */
    outdatedCopies?: SourceFile[];
}

/** A `skill-lint-disable-next-line RULE, RULE -- reason` comment. */
interface Directive {
    span: Span;
    /** The line that it covers. */
    line: number;
    rules: string[];
    reason: string;
    /** It stands in a code block, so it may only be an example of the syntax. */
    quoted: boolean;
}

interface Explanation {
    message: string;
    help: string;
}
/** A field as an author would write it: `metadata.tags[0]`. */
declare function fieldName(path: FieldPath): string;
/** A line such as `  description: x` below a value is a field that slipped, and not more of that value. */
declare function isIndentedField(text: string, { kind, span, value }: Quirk): boolean;
/** Whether a field that seems to be missing may only have been swallowed by this fault. */
declare function hidesFields(text: string, quirk: Quirk): boolean;
/** Says in plain words what a quirk is and how to remove it. */
declare function explainQuirk(text: string, quirk: Quirk, whole?: string): Explanation;

/** ajv's error, spelt out so that our published types need none of its own. */
interface SchemaError {
    keyword: string;
    instancePath: string;
    schemaPath: string;
    params: Record<string, unknown>;
    message?: string;
    data?: unknown;
    parentSchema?: Record<string, unknown>;
}
/** A field that a schema refuses. */
interface SchemaViolation extends Explanation {
    keyword: string;
    path: FieldPath;
    /** Whether it is the key or the value that is at fault. */
    part: 'key' | 'value';
    value: unknown;
}
/** Turns ajv's errors into sentences, one for each field at fault. */
declare function explainViolations(errors: readonly SchemaError[], data: unknown, whole?: string): SchemaViolation[];

interface Report {
    /** The skill's entry file, by default. */
    file?: SourceFile;
    /** The first line, by default. */
    span?: Span;
    /** What was found, and what follows from it. */
    message: string;
    /** What to do about it. */
    help: string;
    /** Where this finding is more or less grave than the rule's others. */
    severity?: Severity;
    /** Only where the text is sure to mean afterwards what its author meant, from wherever it is run. */
    fix?: Fix;
    /** Any other change. It is named in `help`, and never applied unasked. */
    suggestion?: Fix;
    /**
     * The ids of the causes that this finding explains. The rules that this one supersedes keep quiet about them. For a cause
     * in `skill.loading`, the engine also names the hosts affected, and makes it an error if a named host drops the skill.
     */
    cause?: string | readonly string[];
    /** The cause on which a superseding rule's finding replaces this one, if that is not this finding's own. */
    supersededOn?: string;
    hosts?: Host[];
    /** What tells this fault from the rule's others at the same span, or with none. The baseline hashes it, so never reword it. */
    subject?: string;
    /** The things that one finding lists. The baseline counts each, and goes by nothing else. */
    members?: readonly string[];
    /** A rule's reports in one skill with the same group are shown as one finding, the first. The baseline counts each. */
    group?: string;
    /** Three or more of a rule's errors, or warnings, with one convention, in any skills, are shown as one. Each still counts. */
    convention?: string;
}
/** The part of a report that offers a change: as a fix where it is sure to keep meaning, and else as a suggestion. */
declare const offer: (change: Fix | undefined, keepsMeaning: boolean) => Pick<Report, "fix" | "suggestion">;
interface BaseContext<Options> {
    options: Options;
    /** Records something that this rule could not check. */
    skip(what: string, why: string): void;
    /** Notes will be shown. Without it, work that could only yield a note can be left undone. */
    wantsNotes: boolean;
}
interface ShellCheckRunner {
    readonly isOff: boolean;
    /**
     * ShellCheck's comments on a script. If it cannot give them, this throws where it is required, and else gives none.
     * `isWorthAsking` may be slow, so it is called only when no answer is at hand.
     */
    check(absolute: string, source: string, isWorthAsking: () => boolean): Promise<ShellCheckComment[]>;
}
interface RuleContext<Options = unknown> extends BaseContext<Options> {
    report(report: Report): void;
    /** Validates frontmatter against the config's `schema`, if there is one. */
    teamSchema: ((data: unknown) => SchemaError[]) | undefined;
    shellcheck: ShellCheckRunner;
}
interface Library extends LibraryContents {
    /** How the skills stand with the lock. Absent where approval is not in use. */
    lockStatus: LockStatus | undefined;
    /** Every suppression comment. Known only to late rules. `file` is from the skill's folder. */
    directives: readonly {
        skill: LibrarySkill;
        file: string;
        directive: Directive;
        unknown: string[];
        unused: string[];
    }[];
    /** The baseline's entries, for what was linted, that excuse more than was found. Known only to late rules. */
    staleBaseline: {
        file: SourceFile;
        entries: BaselineEntry[];
    } | undefined;
    /** The config's waivers, for what was linted, that match no finding. Known only to late rules. */
    unusedWaivers?: {
        waiver: Waiver;
        config: SourceFile;
    }[];
    ruleIds: readonly string[];
}
interface LibraryReport extends Omit<Report, 'cause' | 'group'> {
    /** The skill at fault. Its entry file is then the default `file`. */
    skill?: LibrarySkill;
    /** Other skills involved, so that a run over only those that changed still shows the finding. */
    related?: readonly LibrarySkill[];
}
interface LibraryContext<Options = unknown> extends BaseContext<Options> {
    report(report: LibraryReport): void;
}
/** A skill in `skills/fern-care`, which is a test of its rule and a part of its page. */
interface Example {
    title: string;
    /** Replace the parts of a sound SKILL.md: the lines between the dashes, and what follows them. */
    frontmatter?: string;
    body?: string;
    /** Other files, by path from the skill's folder, or from the repository's root with a leading slash. Null removes SKILL.md. */
    files?: Record<string, string | Uint8Array | null | undefined>;
    executable?: string[];
    symlinks?: Record<string, string>;
    /** The content of skill-lint.config.json. */
    config?: Record<string, unknown>;
    /** Approves the skill as these fields describe it, before the example itself is laid over it. */
    approved?: Omit<Example, 'title' | 'approved'>;
}
interface Rule<Options = unknown> {
    /** `group/name`, where the name says what is wrong. */
    id: string;
    /** What it finds, in a line. */
    summary: string;
    /** Why that matters, and what is deliberately left alone. Markdown. */
    why: string;
    severity: Severity;
    fixable?: boolean;
    /** A JSON Schema for each option, with its `description` and `default`. */
    options?: {
        [Key in keyof Options]: {
            description: string;
            default: Options[Key];
        } & Record<string, unknown>;
    };
    /** The rules whose findings this one's replace, where both have the same `cause` in one skill and this rule is on. */
    supersedes?: readonly string[];
    /** Runs after the others, to see which limits they met or which suppressions they left unused. */
    late?: boolean;
    /** `check` is also given what each plugin or Pi package runs beside its skills, in the shape of a skill. */
    checksPackages?: boolean;
    /** Every bad example must trigger the rule, and no good one. A function keeps costly ones out of start-up. */
    examples: Examples | (() => Examples);
    /** Judges one skill. The result may be cached, so it must depend on nothing but the skill and the context. */
    check?(skill: Skill, context: RuleContext<Options>): void | Promise<void>;
    /** Judges all skills together. */
    checkLibrary?(library: Library, context: LibraryContext<Options>): void;
}
interface Examples {
    bad: Example[];
    good: Example[];
}
declare function defineRule<Options = unknown>(rule: Rule<Options>): Rule<Options>;
interface TextEdit extends Span {
    text: string;
}
/** A change to the finding's own file. */
interface Fix {
    title: string;
    edits?: TextEdit[];
    makeExecutable?: boolean;
}
/** Lines and columns start at 1, and columns count code points. */
interface ShellCheckComment {
    line: number;
    column: number;
    endLine: number;
    endColumn: number;
    level: string;
    code: number;
    message: string;
}

declare function describeFileChange({ change, executable }: FileChange): string;
declare function diffManifests(before: Pick<Lock, 'skills' | 'packages'>, after: Pick<Lock, 'skills' | 'packages'>): SkillChange[];

/** The job could not be done. The message names the cause, and the exit status is 2. */
declare class SkillLintError extends Error {
    name: string;
    readonly help: string | undefined;
    constructor(message: string, help?: string);
    /** A plugin may load its own copy of this class, and its errors must count as ours. Subclasses are tested as usual. */
    static [Symbol.hasInstance](value: unknown): boolean;
}
/** Why something failed, in words, and without the absolute path that Node puts in its messages. */
declare function reasonOf(error: unknown): string;

export { DEFAULT_CONTEXT_WINDOW as a1, FETCH_LFS as a3, budgetUse as a8, describeFileChange as a9, effectsOf as aa, explainQuirk as ab, explainViolations as ac, fieldName as ad, floorIndex as ae, hasListing as af, hidesFields as ag, isFault as ah, isIndentedField as ai, isObject as aj, isReadOrRun as ak, lineAfter as al, lineBefore as am, listingCost as an, listingOf as ao, offer as ap, reasonOf as aq, spanOfMatch as ar, textOf as as, wholeTextOf as at, SkillLintError as h, HOSTS as k, Skill as r, SourceFile as s, defineRule as t, diffManifests as u, spanOf as v, Shell as x, Markdown as z };
export type { Bundle as $, ApprovalState as A, SchemaViolation as B, Capabilities as C, FieldPath as D, Example as E, Fix as F, SyntaxNode as G, Host as H, PackageFile as I, JsonPath as J, Tree as K, Library as L, ManifestEntry as M, NodeOf as N, LibraryContents as O, Preset as P, Quirk as Q, Rule as R, SkillFacts as S, TextEdit as T, LibrarySkill as U, Verdict as V, WaivedError as W, Claim as X, Explanation as Y, EntryKind as Z, BaselineEntry as _, Review as a, Cause as a0, Examples as a2, LibraryReport as a4, ShellCheckComment as a5, ShellCommand as a6, ShellNode as a7, SourceLine as b, Position$1 as c, Severity as d, Span as e, SkillChange as f, Manifest as g, ConfigFile as i, FileChange as j, LibraryContext as l, Lock as m, ManifestFile as n, Report as o, RuleContext as p, Scope as q, Language as w, MarkdownSource as y };
