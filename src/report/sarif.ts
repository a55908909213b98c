import type { Finding, RuleInfo } from '../engine/result.ts';
import { forJson, visible } from '../util/escape.ts';
import { LIMITS } from '../util/limits.ts';
import { formatNumber } from '../util/wording.ts';
import { fingerprinter, isIncomplete, isSecurityRule, platformFindings, uriOf, withHelp } from './findings.ts';
import type { Formatter } from './format.ts';

const SCHEMA = 'https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json';
const LONGEST_DESCRIPTION = 1024;
/** GitHub shows these as high, medium and low. */
const SECURITY_SCORES = { error: '8.0', warning: '5.0', note: '2.0' } as const;

/** Even in plain text, SARIF reads `[text](target)` as a link and `{0}` as a placeholder. */
function messageOf(text: string): { text: string } {
  const plain = visible(text).replace(/\{\d{1,9}\}/g, '{$&}');
  return { text: plain.includes('](') ? plain.replace(/[\\[\]]/g, '\\$&') : plain };
}

function descriptionOf(text: string): { text: string } {
  return { text: text.length > LONGEST_DESCRIPTION ? `${text.slice(0, LONGEST_DESCRIPTION - 1)}…` : text };
}

function ruleOf({ id, summary, why, severity }: RuleInfo): object {
  // GitHub refuses an empty text, which a plugin's rule may have.
  const [short, full] = [summary || id, why || summary || id];
  return {
    id,
    shortDescription: descriptionOf(short),
    fullDescription: descriptionOf(full),
    help: { text: full, markdown: full },
    defaultConfiguration: { level: severity },
    properties: {
      tags: [id.split('/')[0]],
      ...(isSecurityRule(id) && { 'security-severity': SECURITY_SCORES[severity] }),
    },
  };
}

function locationOf({ file, line, column, endLine, endColumn }: Finding): object {
  return {
    physicalLocation: {
      artifactLocation: { uri: uriOf(file), uriBaseId: '%SRCROOT%' },
      region: { startLine: line, startColumn: column, endLine, endColumn },
    },
  };
}

export const formatSarif: Formatter = (result, options) => {
  const findings = platformFindings(result, options);
  const notices = result.skipped.map(({ what, why }) => `Skipped ${what}: ${why}`);
  if (findings.length > LIMITS.sarifResults) {
    notices.push(
      `Only the worst ${formatNumber(LIMITS.sarifResults)} of ${formatNumber(findings.length)} findings are listed, ` +
        'because GitHub refuses a file with more.',
    );
  }
  const ruleIndexes = new Map(result.rules.map(({ id }, index) => [id, index]));
  const fingerprintOf = fingerprinter();
  const run = {
    tool: {
      driver: { name: 'skill-lint', version: VERSION, semanticVersion: VERSION, rules: result.rules.map(ruleOf) },
    },
    invocations: [
      {
        executionSuccessful: !isIncomplete(result),
        toolExecutionNotifications: notices.map((text) => ({ level: 'note', message: messageOf(text) })),
      },
    ],
    columnKind: 'utf16CodeUnits',
    results: findings.slice(0, LIMITS.sarifResults).map((finding) => ({
      ruleId: finding.rule,
      ruleIndex: ruleIndexes.get(finding.rule),
      level: finding.severity,
      message: messageOf(withHelp(finding)),
      locations: [locationOf(finding)],
      // Not primaryLocationLineHash: the uploader computes that, and warns of each that differs from its own.
      partialFingerprints: { 'skillLint/v1': fingerprintOf(finding) },
    })),
  };
  return forJson({ $schema: SCHEMA, version: '2.1.0', runs: [run] });
};
