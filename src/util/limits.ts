const KiB = 1024;
const MiB = 1024 * KiB;

/** Every bound on input. docs/limits.md gives the reason for each, and what happens past it. */
export const LIMITS = {
  skillFileBytes: MiB,
  frontmatterBytes: 64 * KiB,
  yamlNesting: 64,
  yamlTokens: 10_000,
  yamlValues: 100_000,
  textBytes: 8 * MiB,
  textBytesPerSkill: 64 * MiB,
  fileBytes: 256 * MiB,
  filesPerSkill: 20_000,
  pagesOutsidePackage: 200,
  folderDepth: 64,
  parsedBytes: MiB,
  markdownBytes: 2 * MiB,
  markdownBlockBytes: 128 * KiB,
  markdownMarksPerBlock: 5_000,
  markdownMarksPerTable: 50_000,
  markdownNesting: 40,
  parseWorkPerSkill: 5_000_000,
  wholeTreeWorkPerFile: 3_000_000,
  shellParseSeconds: 2,
  shellNesting: 200,
  codeBytes: 6 * MiB,
  codeNesting: 1_000,
  codeParseSecondsPerMiB: 4,
  findingsPerRuleAndFile: 200,
  configBytes: 256 * KiB,
  configFiles: 50,
  recordBytes: 256 * MiB,
  sourceBytes: 256 * MiB,
  sourceEntries: 50_000,
  summaryBytes: MiB,
  sarifResults: 25_000,
  cacheBytes: 64 * MiB,
  cacheFiles: 50,
  gitSeconds: 120,
  patternSeconds: 2,
  shellcheckSeconds: 4,
  shellcheckBytes: 192 * KiB,
  shellcheckOutputBytes: 64 * MiB,
  shellcheckCacheBytes: 2 * MiB,
  capabilityLength: 300,
  capabilitiesPerKind: 1_000,
} as const;

export function formatBytes(bytes: number): string {
  if (bytes < KiB) return `${bytes} B`;
  const [unit, name] = bytes < MiB ? [KiB, 'KiB'] : [MiB, 'MiB'];
  return `${Number((bytes / unit).toFixed(1))} ${name}`;
}
