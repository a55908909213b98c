import { describeFileChange } from '../../../approval/compare.ts';
import { plural } from '../../../util/wording.ts';
import type { PageChange, WordChange } from '../types.ts';
import { capabilityRows, term, waiverView } from './capabilities.ts';
import { type Child, h } from './dom.ts';
import { card, pagedList, pill, prose, skillLink } from './parts.ts';
import { report } from './report.ts';

const changedSkills = new Map(report.skills.map((skill) => [report.changes[skill.change ?? -1], skill]));

const statePill = ({ change }: PageChange): Child => pill(change === 'added' ? 'unapproved' : change);

const wordView = ({ text, change }: WordChange): Child =>
  change ? h(change === 'added' ? 'ins' : 'del', {}, text) : text;

/** Every skill that differs from the lock, the riskiest first. */
export function changesCard(changes: readonly PageChange[]): Child {
  return (
    changes.length > 0 &&
    card(
      'Since approval',
      h('span', 'muted', plural(changes.length, 'skill')),
      pagedList('rows', changes, 6, (change) => {
        const skill = changedSkills.get(change);
        return [
          h('p', 'titled', statePill(change), h('b', {}, skill ? skillLink(skill) : change.name)),
          h('p', 'muted', change.change === 'removed' ? `was at ${change.path}` : prose(change.headline)),
        ];
      }),
    )
  );
}

export function approvalDiff(change: PageChange): Child {
  const { headline, gained, lost, description, files, newlyWaived } = change;
  return card(
    'Since approval',
    statePill(change),
    h('p', 'padded message', prose(headline)),
    h(
      'dl',
      {},
      capabilityRows((kind) => [
        ...(gained[kind] ?? []).map((item) => h('ins', 'changed', `+ ${item}`)),
        ...(lost[kind] ?? []).map((item) => h('del', 'neutral', `− ${item}`)),
      ]),
      description && term('Description', description.map(wordView)),
      files.length > 0 &&
        term(
          'Files',
          pagedList('lines', files, 12, (file) => [
            h('code', {}, file.path),
            ' ',
            pill(file.change === 'mode' ? 'changed' : file.change, describeFileChange(file)),
          ]),
        ),
      newlyWaived.length > 0 && term('Newly waived', pagedList('lines', newlyWaived, 5, waiverView)),
    ),
  );
}
