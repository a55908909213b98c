import type { LintResult, PackageReport, SkillReport } from '../engine/result.ts';
import { forLog } from '../util/escape.ts';
import { formatBytes } from '../util/limits.ts';
import { groupBy } from '../util/memo.ts';
import { formatNumber, plural } from '../util/wording.ts';
import { type Gains, gainsByLine } from './gains.ts';
import { markdownCode } from './markdown-code.ts';
import type { Colors } from './style.ts';

const VERDICTS = [
  ['loads', 'Loads on'],
  ['warns', 'A warning on'],
  ['degraded', 'Degraded on'],
  ['drops', 'Dropped by'],
  ['unknown', 'Not known for'],
] as const;

const NOTHING = 'Its text shows no command, network host, variable or tool grant.';

const capabilitiesOf = ({ entry, capabilitiesAt }: PackageReport): Gains[] =>
  gainsByLine({ gained: entry?.capabilities ?? {}, gainedAt: capabilitiesAt });

function sizeOf({ entry }: PackageReport): string[] {
  const files = entry?.files ?? [];
  const bytes = files.reduce((sum, { size }) => sum + size, 0);
  return files.length > 0 ? [`Files: ${formatNumber(files.length)}, ${formatBytes(bytes)} in all`] : [];
}

/** Where a skill loads and what it costs. It holds no text from the skill. */
function factsOf(skill: SkillReport): string[] {
  const { hosts, judgedFor, tokens, commandOnly } = skill;
  const byVerdict = groupBy(judgedFor, (host) => hosts[host]);
  const always = commandOnly ? 'nothing until it is called by name' : `about ${plural(tokens.listing, 'token')} always`;
  return [
    ...VERDICTS.flatMap(([verdict, lead]) =>
      byVerdict.has(verdict) ? `${lead}: ${byVerdict.get(verdict)?.join(', ')}` : [],
    ),
    `Context: ${always}, and about ${formatNumber(tokens.body)} more on use`,
    ...sizeOf(skill),
  ];
}

/** Packages come first, since they run things without being asked. */
const unitsOf = ({ skills, packages }: LintResult) => [
  ...packages.map((unit) => ({ unit, noun: 'Package', description: '', facts: sizeOf(unit) })),
  ...skills.map((unit) => ({ unit, noun: 'Skill', description: unit.description, facts: factsOf(unit) })),
];

export function inspectionText(result: LintResult, colors: Colors): string[] {
  if (!result.source) return [];
  const { location, commit } = result.source;
  const units = unitsOf(result).flatMap(({ unit, noun, description, facts }) => {
    const capabilities = capabilitiesOf(unit).flatMap(({ label, groups }) => [
      `  ${colors.yellow(`${label}:`)}`,
      ...groups.map(({ values, at }) => {
        const place = at ? colors.dim(forLog(`  ${at.file}:${at.line}`)) : '';
        return `    ${forLog(values.join(', '))}${place}`;
      }),
    ]);
    return [
      `${noun} ${colors.bold(forLog(unit.name))} ${colors.dim(forLog(`(${unit.path})`))}`,
      ...(description ? [`  Description: ${forLog(description.trim().slice(0, 1024))}`] : []),
      ...facts.map((fact) => `  ${fact}`),
      ...(capabilities.length > 0 || !unit.entry ? capabilities : [`  ${NOTHING}`]),
      '',
    ];
  });
  return [colors.dim(forLog(`Inspected ${location}${commit ? ` at ${commit}` : ''}`)), '', ...units];
}

export function inspectionMarkdown(result: LintResult): string[] {
  if (!result.source) return [];
  const { location, commit } = result.source;
  const units = unitsOf(result).flatMap(({ unit, noun, facts }) => [
    `- ${noun} ${markdownCode(unit.name.slice(0, 200))} in ${markdownCode(unit.path)}`,
    ...facts.map((fact) => `  - ${fact}`),
    ...capabilitiesOf(unit).flatMap(({ label, groups }) =>
      groups.map(({ values, at }) => {
        const place = at ? ` at ${markdownCode(`${at.file}:${at.line}`)}` : '';
        return `  - ${label}: ${values.map((value) => markdownCode(value)).join(', ')}${place}`;
      }),
    ),
  ]);
  return [`- Source: ${markdownCode(location)}${commit ? ` at ${markdownCode(commit)}` : ''}`, ...units];
}
