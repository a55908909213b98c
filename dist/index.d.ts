import { H as Host, P as Preset, R as Rule, S as SkillFacts, A as ApprovalState, a as Review, M as ManifestEntry, b as SourceLine, C as Capabilities, c as Position, d as Severity, e as Span, F as Fix, f as SkillChange, g as Manifest, E as Example, h as SkillLintError } from './chunks/types.js';
export { type i as ConfigFile, type j as FileChange, k as HOSTS, type L as Library, type l as LibraryContext, type m as Lock, type n as ManifestFile, type o as Report, type p as RuleContext, type q as Scope, type r as Skill, type s as SourceFile, type T as TextEdit, type V as Verdict, type W as WaivedError, t as defineRule, u as diffManifests, v as spanOf } from './chunks/types.js';

interface LintOptions {
    /** Repositories, libraries, skills, or files in skills. Default: the config's `roots`, else the working directory. */
    paths?: readonly string[];
    /** Lint this as the content of the one file that `paths` names, which need not exist. */
    text?: string | Uint8Array;
    cwd?: string;
    /** A config file, or false to use no config, lock or baseline. Default: the nearest. */
    config?: string | false;
    hosts?: readonly Host[];
    preset?: Preset;
    /** Rule ids or groups. They narrow the findings, never what a manifest is checked for. */
    only?: readonly string[];
    skip?: readonly string[];
    /** Include notes. */
    notes?: boolean;
    maxWarnings?: number;
    /** `auto` (the default), `required`, `off`, or the program's path. */
    shellcheck?: string;
    /** Whether ShellCheck may come from its npm wrapper. Default: true. */
    shellcheckWrapper?: boolean;
    /** Lint only the skills that differ from the merge base with this ref, or with the default branch. */
    changed?: string | boolean;
    /** Lint only the skills that the next commit touches, as they are staged. */
    staged?: boolean;
    /** Take the config, the files that it names and the baseline from this git ref. */
    policyRef?: string;
    /** A baseline file, or false for none. Default: skill-lint.baseline.json in the project root. */
    baseline?: string | false;
    /** Build the approved manifest. */
    manifest?: boolean;
    /** Give each skill its `entry`, and the result its `changes`. */
    details?: boolean;
    /** Files that the caller is about to write, which are then no part of any skill. */
    outputs?: readonly string[];
    /** Finding no skill is a pass. */
    allowEmpty?: boolean;
    /** Default: true. */
    cache?: boolean;
    /** More rules, beside the built-in ones. */
    rules?: readonly Rule[];
    /** Set to false to parse every Markdown file whole. The findings are the same. */
    prefilter?: boolean;
    onProgress?(done: number, total: number): void;
}

/** A finding's source line, cut to a readable length and with secrets masked. The span is within `text`. */
interface Excerpt extends Span {
    text: string;
}
/** Paths are relative to the working directory, with forward slashes. */
interface Finding extends Position {
    rule: string;
    severity: Severity;
    file: string;
    message: string;
    help: string;
    /** Absent for a finding about a package or the lock. */
    skill?: string;
    /** The folder of the plugin or Pi package, for a finding in what it runs beside its skills. */
    package?: string;
    /** The hosts that it affects, where that is only some. */
    hosts?: Host[];
    /** Findings of one rule that share this come from one choice, and a list may show them as one. */
    convention?: string;
    excerpt?: Excerpt;
    /** Identifies it within its file by content, so that it survives moved lines and a reworded message. */
    fingerprint: string;
    /** What a waiver in the config names it by: a hash of the rule and of every line that the finding covers. */
    id?: string;
    /** A change that cannot alter what the author meant. `--fix` applies it. */
    fix?: Fix;
    /** A likely change, which only the author can judge. It is never applied unasked. */
    suggestion?: Fix;
}
interface Skipped {
    what: string;
    why: string;
}
/** The first line that brings a capability. `file` starts where a finding's does. */
type CapabilityPlace = SourceLine & {
    kind: keyof Capabilities;
    value: string;
};
interface SkillReport extends SkillFacts {
    path: string;
    file: string;
    aliases: string[];
    /** The hosts that it was judged for. */
    judgedFor: readonly Host[];
    /** Absent where there is no lock. */
    approval?: ApprovalState;
    /** What the lock claims of its latest approval. */
    review?: Review;
    /** Its files, capabilities and waived errors. Present when a manifest or `details` was asked for. */
    entry?: ManifestEntry;
    /** Only `inspect` gives these. */
    capabilitiesAt?: CapabilityPlace[];
}
type PackageReport = Pick<SkillReport, 'name' | 'path' | 'approval' | 'review' | 'entry' | 'capabilitiesAt'>;
interface RuleInfo {
    id: string;
    summary: string;
    why: string;
    severity: Severity;
    fixable: boolean;
}
interface Summary {
    skills: number;
    errors: number;
    warnings: number;
    notes: number;
    /** Findings left out by a comment or by the baseline. */
    suppressed: number;
    baselined: number;
    /** Findings left out by `waivers` in the config. Absent where there is none. */
    waived?: number;
}
interface LintResult {
    version: 1;
    /** No error, and no more warnings than `maxWarnings`. */
    passed: boolean;
    skills: SkillReport[];
    /** The plugins and Pi packages that hold more than skills. */
    packages: PackageReport[];
    findings: Finding[];
    skipped: Skipped[];
    summary: Summary;
    /** The policy files that were read. */
    used: {
        config?: string;
        lock?: string;
        baseline?: string;
    };
    /** The rules that were in force. */
    rules: RuleInfo[];
    /** How the skills differ from the lock, by path from the project root. Present with a lock and `details`. */
    changes?: SkillChange[];
    manifest?: Manifest;
    /** What `inspect` was given. */
    source?: {
        kind: 'folder' | 'archive' | 'git';
        location: string;
        commit?: string;
    };
}

interface ExampleRun {
    result: LintResult;
    /** The rule's own findings. */
    findings: Finding[];
}

/** Lints skills. Throws a SkillLintError when the job cannot be done, so that nothing checked is never a pass. */
declare const lint: (options?: LintOptions) => Promise<LintResult>;
/** Throws unless every bad example triggers the rule, no good one does, and each fix removes its finding. */
declare const testRule: (rule: Rule) => Promise<void>;
/** Lints one example in a temporary repository, with every built-in rule beside this one. */
declare const runExample: (rule: Rule, example: Example, options?: LintOptions) => Promise<ExampleRun>;
/** The built-in rules. */
declare const rules: readonly Rule[];

/** The bytes on disk are not the approved ones. */
declare class DriftError extends SkillLintError {
    name: string;
}
interface OpenOptions {
    /** The folder that the manifest's paths start from. Default: the manifest's own. */
    root?: string;
    /** The largest file that a read returns. Default: 8 MiB. */
    maxBytes?: number;
}
/** Approved skills, for a host or an extension to load. */
interface ApprovedSkills {
    /** Each name and description is read from the skill's approved bytes. The capabilities are the manifest's claim. */
    list(): ListedSkill[];
    /** `skill` is a path or a name, and `file` defaults to its SKILL.md. The bytes returned are the bytes that were hashed. */
    readFile(skill: string, file?: string): Uint8Array;
    readText(skill: string, file?: string): string;
}
/** An approved skill. `drift` says why its SKILL.md or its package is not the approved one, and it then has no description. */
type ListedSkill = ManifestEntry & {
    drift?: string;
};
/** Opens a manifest or a lock. Throws if it is damaged. */
declare function openManifest(manifest: string, { root, maxBytes }?: OpenOptions): ApprovedSkills;

interface FileDrift {
    /** From the skill's folder. */
    file: string;
    kind: 'added' | 'removed' | 'changed' | 'line-endings' | 'mode' | 'unreadable';
    message: string;
}

interface VerifyOptions {
    /** The folder to check. Default: the project root. */
    dir?: string;
    /** A manifest or a lock. Default: the lock of `dir`, or of the project. */
    manifest?: string;
    /** Match skills by name, wherever an installer has put them. Approved skills may then be absent. */
    byName?: boolean;
    cwd?: string;
}
/** Paths are from the checked folder. */
interface Drift {
    /** The skill's path, or the package's. */
    skill: string;
    package?: true;
    file?: string;
    kind: FileDrift['kind'] | 'unapproved';
    message: string;
}
interface VerifyResult {
    version: 1;
    passed: boolean;
    manifest: string;
    verified: string[];
    /** The folders of the packages that match. */
    packages: string[];
    drift: Drift[];
    /** With `byName`, the approved skills that are not installed. */
    absent: string[];
}
/** Checks the bytes on disk against a manifest. It reads no config, runs no rule and takes no verdict from git. */
declare function verify(options?: VerifyOptions): VerifyResult;

/** A rule crashed, or a tool that the policy needs failed. `result` has what the other rules found. */
declare class IncompleteLintError extends SkillLintError {
    readonly result: LintResult;
    constructor(failures: readonly string[], result: LintResult);
}

export { type ApprovalState, type Capabilities, DriftError, type Example, type Fix, type Host, IncompleteLintError, type Manifest, type ManifestEntry, type Rule, type Severity, type SkillChange, type SkillFacts, SkillLintError, type Span, lint, openManifest, rules, runExample, testRule, verify };
export type { ApprovedSkills, Drift, ExampleRun, Excerpt, Finding, LintOptions, LintResult, ListedSkill, OpenOptions, PackageReport, RuleInfo, SkillReport, Skipped, Summary, VerifyOptions, VerifyResult };
