import { defineRule, didYouMean, fileIndexOf, groupBy, plural, posix, quote, type Skill } from '../../src/rule-api.ts';
import { type Diagnosis, diagnosesOf } from './utils/diagnose.ts';
import { spellingOf } from './utils/relative-fix.ts';
import { withRepeats } from './utils/repeats.ts';
import { atMost, rankOf } from './utils/severity.ts';

/** A page with this many dead links was copied from somewhere else or has lost a whole folder, which is one fault. */
const COPIED_PAGE_LINKS = 6;
/** A path that is written alike in this many pages stands in a header or a footer, which is one fault too. */
const BOILERPLATE_PAGES = 5;

/** The folder that all these paths lead into, if it does not exist. */
function absentFolderOf(skill: Skill, links: Diagnosis[]): string | undefined {
  const folder = /^(?:\.\.\/){0,20}[^/.][^/]*\//.exec(links[0]?.path ?? '')?.[0];
  const isShared = folder !== undefined && links.every(({ path }) => path.startsWith(folder));
  return isShared && skill.probe(folder.slice(0, -1)) === 'none' ? folder : undefined;
}

/** Paths out of a skill have one cause if their files were moved, or if they lead into one folder. Others must be the same. */
function conventionOf({ path, owner }: Diagnosis): string {
  if (!path.startsWith('../')) return path;
  return owner?.elsewhere ? 'moved' : `../${path.split('/').find((part) => part !== '..')}`;
}

function holderOf({ owner, path }: Diagnosis): string {
  if (owner?.kind === 'sibling') return `the skill ${quote(path.split('/')[1] as string)}`;
  return owner?.kind === 'package' ? 'the plugin' : 'the skill';
}

function helpFor(skill: Skill, { reference, path, owner }: Diagnosis): string {
  if (owner?.elsewhere)
    return `From the skill's folder, it is at ${quote(owner.elsewhere, 200)}. Say so, or copy it into the skill.`;
  if (owner?.kind !== 'skill') return 'Add the file there, or correct the path.';
  const fileIndex = fileIndexOf(skill);
  const [namesake] = fileIndex.named(posix.basename(path)).filter((file) => file !== skill.entry.path);
  if (namesake) return `Did you mean ${quote(spellingOf(reference, namesake), 200)}?`;
  const otherwise =
    owner.certainty === 'sure'
      ? 'Add the file to the skill, or remove the reference.'
      : "Add the file to the skill. If it is in the user's project, say so.";
  return (
    didYouMean(
      spellingOf(reference, path),
      fileIndex.files.slice(0, 2_000).map((file) => spellingOf(reference, file)),
    ) ?? otherwise
  );
}

export default defineRule({
  id: 'paths/missing',
  summary: 'The instructions name a file that the skill does not carry.',
  why: `The agent is sent to a file that is not there, and carries on without it or makes up its content.

Links, images, code spans, tables and commands count, in SKILL.md and in the pages that it sends the agent to. So do paths under \`\${CLAUDE_PLUGIN_ROOT}\`. Globs, placeholders, samples, planned files, files that the agent is told to make, and files of the user's project or of another tool do not. A file that is said to be in a neighbouring skill is sought there.

A finding is a note unless there is evidence that the path was meant for a bundled file. These are errors: a dead link in SKILL.md to a page or into a folder that the skill has, a link to a page that another skill lacks, a command that starts from the skill's folder by a variable, and a plain order in SKILL.md to read a page that its \`references/\` folder lacks. Other dead links are warnings, and so are other paths that the agent is to use in a folder of the skill. A path that could be the project's, in a page that names several other files which the skill lacks, stays a note. So does a loose path in the other pages of a skill about skills, a link in an example or in a page copied from another project, data that is made at run time, and the short form of a path that the page gives whole. A path that a page names again and again is one finding, and links that broke when the library's skills were moved are listed as one.`,
  severity: 'error',
  examples: {
    bad: [
      {
        title: 'A link to a page that was renamed',
        body: 'Follow the [watering guide](references/water.md).',
        files: { 'references/watering.md': '# Watering\n' },
      },
      {
        title: 'A command that runs a script that is not there',
        body: 'Run the bundled script:\n\n```bash\npython3 scripts/measure.py photo.jpg\n```',
      },
    ],
    good: [
      {
        title: "A file in the user's project",
        body: "If the user's repository has its own `scripts/water.sh`, run that.",
      },
      {
        title: 'An output and a pattern',
        body: 'Save the plan to `assets/plan.md`, then read every `references/fern-*.md`.',
      },
      {
        title: 'A link in a sample',
        body: 'End with:\n\n```markdown\nSee the [care sheet](references/sheet.md).\n```',
      },
    ],
  },
  check(skill, { report }) {
    const missing = diagnosesOf(skill).filter(({ fault }) => fault === 'missing');
    const pagesNaming = new Map(
      [...groupBy(missing, ({ reference }) => reference.mention.written)].map(([written, all]) => [
        written,
        new Set(all.map(({ reference }) => reference.page)).size,
      ]),
    );
    for (const [page, all] of groupBy(missing, ({ reference }) => reference.page)) {
      const links = all.filter(({ reference }) => reference.mention.isTarget);
      const folder = absentFolderOf(skill, links);
      const isCopied = (page !== skill.entry || folder !== undefined) && links.length >= COPIED_PAGE_LINKS;
      const gravest = links.toSorted((a, b) => rankOf(b.severity) - rankOf(a.severity))[0]?.severity ?? 'note';
      for (const { reference } of isCopied ? links : []) {
        report({
          file: page,
          span: reference.mention,
          group: page.path,
          convention: conventionOf(links[0] as Diagnosis),
          severity: folder ? gravest : atMost(gravest, 'warning'),
          message: `${plural(links.length, 'link')} in this page, from ${quote(reference.mention.written)} on, lead to files that the skill does not carry.`,
          help: folder
            ? `They all lead into ${quote(folder)}, which is not there. Add it, or correct the paths.`
            : 'If the page was copied from other documentation, make its links full addresses or remove them.',
        });
      }
      const rest = all.filter(({ reference }) => !(isCopied && reference.mention.isTarget));
      for (const [diagnosis, again, group] of withRepeats(rest)) {
        const { mention } = diagnosis.reference;
        const pages = page === skill.entry ? 0 : Number(pagesNaming.get(mention.written));
        const isBoilerplate = pages >= BOILERPLATE_PAGES;
        report({
          file: page,
          span: mention,
          group: isBoilerplate ? `${diagnosis.severity} ${mention.written}` : group,
          convention: conventionOf(diagnosis),
          severity: diagnosis.severity,
          message: `${quote(mention.written)} is not in ${holderOf(diagnosis)}, so the agent will not find it.${isBoilerplate ? ` ${pages} pages name it.` : again}`,
          help: helpFor(skill, diagnosis),
        });
      }
    }
  },
});
