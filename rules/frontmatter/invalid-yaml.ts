import {
  causeOfQuirk,
  causesOfQuirk,
  defineRule,
  effectsOf,
  explainQuirk,
  groupBy,
  installationOf,
  isFault,
  isIndentedField,
  OTHER_PLUGIN_MANIFESTS,
  offer,
  posix,
  type Quirk,
  type Report,
  type Skill,
} from '../../src/rule-api.ts';
import { isKnownField } from './utils/fields.ts';
import { fitsTextField, quoteValue } from './utils/quoting.ts';

const NAME = 'name: fern-care\n';
const SOUND = `${NAME}description: Diagnoses wilting ferns. Use when the user asks why a fern is unwell.\n`;

/** Whether a part of the value could be a field of its own: one that is known, or one that starts an indented line. */
const mayHoldField = (source: string): boolean =>
  /\n\s{0,200}[a-z][\w-]{0,60}:(?:\s|$)/.test(source) ||
  [...source.matchAll(/[.。"'] ?([a-z_-]{3,30}):\s/g)].some(([, key = '']) => isKnownField(key));

/** Quoting is a fix only where the value can be nothing but text, and all of it is that text. */
function offerQuotes(text: string, quirk: Quirk): Pick<Report, 'fix' | 'suggestion'> {
  const { kind, path, value, span } = quirk;
  if (!value || !path.length || isIndentedField(text, quirk)) return {};
  const source = text.slice(value.start, value.end);
  const isFree = path.length > 1 || !isKnownField(String(path[0]));
  const isText = fitsTextField(path, value) || (isFree && !/^[[{]/.test(source));
  const mayHoldComment = /\s#/.test(source);
  // Nothing says that a field of the author's own is text, so `key: inner: value` may be a map on one line.
  const mayBeMap = isFree && /^[\w.-]+:(?:\s|$)/.test(source);
  const mayBeSyntax = /^(?:[|>]|[-?:](?:\s|$)|[&!]|\*[\w-]+$)/.test(source);
  const mayBeJoinedField = kind === 'colon' && /[.。][a-z_-]{3,30}$/.test(text.slice(value.start, span.start));
  const isQuotedPhrase = kind === 'quote' && /^"[^"]+"[^"]+$/.test(source);
  const isQuotable = kind === 'colon' || kind === 'indicator' || isQuotedPhrase;
  if (!isText || !isQuotable || mayBeSyntax || mayBeJoinedField) return {};
  return offer(quoteValue(text, value), !mayHoldComment && !mayBeMap && !mayHoldField(source));
}

/** A plugin's agents and commands need no frontmatter, so only a closed block that opens with a field is judged. */
function* faultsInPackage(skill: Skill): Iterable<Report> {
  for (const file of skill.texts) {
    const kind = /(?:^|\/)(agent|command)s\/(?:[^/]{1,200}\/){0,3}[^/]{1,200}\.md$/.exec(file.path)?.[1];
    if (!kind || !/^---\r?\n[\w-]{1,60}:/.test(file.text) || file.frontmatter.state === 'unclosed') continue;
    const faults = file.frontmatter.quirks.filter(isFault);
    // Claude Code's own manual writes a hint as `[file] [line]`, and reads it as text.
    const fault = faults.find(({ path }) => path[0] !== 'argument-hint');
    if (!fault) continue;
    const { message, help } = explainQuirk(file.text, fault);
    yield {
      file,
      span: fault.span,
      severity: 'warning',
      message: `${message} A host that does not mend it loads the ${kind} with none of its fields.`,
      help,
      ...offerQuotes(file.text, fault),
    };
  }
}

/** Whether each host that the skill is meant for reads it as intended. A plugin's README may offer it to others too. */
function isMendedForAll(skill: Skill, causes: readonly string[]): boolean {
  const { basis, judged } = skill.hosts;
  if (basis !== 'own' || causes.some((cause) => effectsOf(skill.loading, cause, judged).length > 0)) return false;
  return (
    judged.every((host) => host === 'claude-code') && !installationOf(skill).usesInstaller && !hasOtherManifest(skill)
  );
}

const hasOtherManifest = (skill: Skill): boolean =>
  skill.placement.packageRoots.some((root) =>
    OTHER_PLUGIN_MANIFESTS.some(
      (name) => skill.probe(posix.relative(skill.location.folder, `${root}/${name}`)) === 'file',
    ),
  );

export default defineRule({
  id: 'frontmatter/invalid-yaml',
  summary: 'The frontmatter is not valid YAML.',
  why: `Some hosts mend the commonest faults, so a skill can work for its author and vanish for everyone else. Each fault is
reported at its own line, with the hosts that it affects. \`--fix\` quotes a value that can only have been meant as text.
A fault that Claude Code mends is a warning in one of its own skills, unless a manifest or \`skills add\` offers the skill to other hosts.
In a plugin's agents and commands, the first fault is a warning.`,
  checksPackages: true,
  severity: 'error',
  supersedes: ['hosts/not-loaded', 'frontmatter/name-mismatch'],
  fixable: true,
  examples: {
    bad: [
      {
        title: 'An unquoted colon',
        frontmatter: `${NAME}description: Diagnoses wilting ferns. Use when: the user asks why a fern is unwell.`,
      },
      { title: 'Two pairs of brackets', frontmatter: `${SOUND}argument-hint: [species] [room]` },
      { title: 'A tab as indentation', frontmatter: `${SOUND}metadata:\n\towner: greenhouse` },
      { title: 'A field set twice', frontmatter: `${SOUND}license: MIT\nlicense: ISC` },
    ],
    good: [
      { title: 'The value is quoted', frontmatter: `${SOUND}argument-hint: "[species] [room]"` },
      {
        title: 'A block needs no quotes',
        frontmatter: `${NAME}description: >-\n  Diagnoses wilting ferns.\n  Use when: the user asks why a fern is unwell.`,
      },
    ],
  },
  check(skill, { report }) {
    if (skill.isPackage) {
      for (const finding of faultsInPackage(skill)) report(finding);
      return;
    }
    if (skill.frontmatter.state === 'valid' || !skill.isReadable) return;
    const { text } = skill.entry;
    const faults = skill.frontmatter.quirks.filter(isFault);
    // Stray text is often the body of a block that was never closed, so the faults below it belong to it.
    const stray = faults.find(({ kind }) => kind === 'stray-text');
    const groups = groupBy(faults, (fault) =>
      causeOfQuirk(stray && (fault.kind === 'syntax' || fault.span.start > stray.span.start) ? stray : fault),
    );
    for (const [group, same] of groups) {
      const causes = [...new Set(same.flatMap(causesOfQuirk))];
      const isHarmless = isMendedForAll(skill, causes);
      for (const fault of same.toSorted((a, b) => Number(b === stray) - Number(a === stray))) {
        report({
          span: fault.span,
          group,
          cause: causes,
          ...(isHarmless && { severity: 'warning', convention: 'mended' }),
          ...offerQuotes(text, fault),
          ...explainQuirk(text, fault),
        });
      }
    }
  },
});
