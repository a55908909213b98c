import { HOSTS } from '../../../hosts/names.ts';
import { formatBytes } from '../../../util/limits.ts';
import { formatNumber, listOf, plural } from '../../../util/wording.ts';
import type { PageFinding, PageSkill, SkillContents } from '../types.ts';
import { approvalDiff, reviewClaim } from './approval.ts';
import { capabilityRows, waiverView } from './capabilities.ts';
import { skillCost } from './cost-view.ts';
import { type Child, h } from './dom.ts';
import { bySeverity, findingView } from './finding.ts';
import { reasonsOf, targetAside, verdictMark } from './hosts-view.ts';
import { HOST_LABELS } from './labels.ts';
import { card, empty, nameOf, pagedList, pill, STATUS_LABELS, statusOf } from './parts.ts';
import { findingsOf, report } from './report.ts';
import { linkTo } from './route.ts';

function findingsCard(skill: PageSkill, shown: readonly PageFinding[]): Child {
  const hidden = findingsOf(skill).length - shown.length;
  return card(
    'Findings',
    hidden > 0
      ? h('a', { href: linkTo({ skill: skill.path }) }, `Show ${formatNumber(hidden)} hidden by the filters`)
      : h('span', 'muted', formatNumber(shown.length)),
    findingsOf(skill).length === 0 && empty(statusOf(skill) === 'clean' ? 'Nothing to fix.' : 'No errors.'),
    pagedList('rows', shown.toSorted(bySeverity), 30, findingView),
  );
}

function hostsCard(skill: PageSkill): Child {
  const rows = HOSTS.map((host) =>
    h(
      'li',
      {},
      verdictMark(skill, host),
      h('span', 'grows', HOST_LABELS[host]),
      h('span', { class: 'muted', 'aria-hidden': 'true' }, skill.hosts[host], targetAside(skill, host)),
    ),
  );
  return card('Hosts', undefined, h('ul', 'table-like', rows), reasonsOf(skill, HOSTS, true));
}

function capabilitiesCard({ capabilities }: SkillContents): Child {
  return card(
    'Capabilities',
    h('span', 'muted', 'as far as its text shows'),
    Object.keys(capabilities).length === 0
      ? empty('None found.')
      : h(
          'dl',
          {},
          capabilityRows((kind) => (capabilities[kind] ?? []).map((item) => h('code', {}, item))),
        ),
  );
}

function filesCard({ files, digest }: SkillContents): Child {
  const bytes = files.reduce((sum, { size }) => sum + size, 0);
  return card(
    'Files',
    h('span', 'muted', `${plural(files.length, 'file')}, ${formatBytes(bytes)}`),
    pagedList('table-like', files, 15, ({ path, size, executable }) => [
      h('code', 'grows', path),
      executable && pill('neutral', 'executable'),
      h('span', 'muted number', formatBytes(size)),
    ]),
    h('p', 'padded path digest', digest),
  );
}

/** `findings` are those of the whole report that pass the filters. */
export function skillView(skill: PageSkill, findings: readonly PageFinding[], level: 'h1' | 'h2' = 'h1'): Child {
  const { path, description, approval, commandOnly, aliases, contents, review } = skill;
  const change = report.changes[skill.change ?? -1];
  const status = statusOf(skill);
  return [
    h(
      'header',
      'heading',
      h(
        'div',
        'titled',
        h(level, {}, nameOf(skill)),
        pill(status, STATUS_LABELS[status]),
        approval && pill(approval),
        commandOnly && pill('neutral', 'command only'),
      ),
      h(
        'p',
        'path',
        h('a', { href: linkTo({ skill: path }), title: 'Link to this skill' }, path),
        aliases.length > 0 && `, also at ${listOf(aliases)}`,
      ),
      description && h('p', 'description', description),
      review && !change?.review && reviewClaim(review, !change),
    ),
    h(
      'div',
      'columns',
      h(
        'div',
        {},
        change && approvalDiff(change),
        findingsCard(
          skill,
          findings.filter((finding) => finding.skill === path),
        ),
        !!contents?.waived.length &&
          card('Waived errors', undefined, pagedList('rows', contents.waived, 10, waiverView)),
        contents && [capabilitiesCard(contents), filesCard(contents)],
      ),
      h('div', {}, hostsCard(skill), skillCost(skill)),
    ),
  ];
}
