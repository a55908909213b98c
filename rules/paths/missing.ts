import { defineRule, didYouMean, fileIndexOf, groupBy, plural, posix, quote, type Skill } from '../../src/rule-api.ts';
import { isAssembled } from './utils/absence-evidence.ts';
import { type Diagnosis, diagnosesOf } from './utils/diagnose.ts';
import { spellingOf } from './utils/relative-fix.ts';
import { gravestFirst, withRepeats } from './utils/repeats.ts';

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

/** Paths have one cause if a build may supply them, or if they leave the skill for moved files or for one folder. */
function conventionOf(skill: Skill, { path, owner }: Diagnosis): string {
  if (isAssembled(skill, path)) return 'assembled';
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

Links, images, code spans, tables and commands count, in SKILL.md and in the pages that it sends the agent to. So do paths under \`\${CLAUDE_PLUGIN_ROOT}\`. In a README beside SKILL.md that the skill only names, links and commands count, as warnings. Globs, placeholders, samples, planned files, files that the agent is told to make, and files of the user's project or of another tool do not. A file is sought in any skill, agent or plugin of the library that its passage names.

Only SKILL.md gets errors: for a dead link to a page or into a folder that the skill has, a link to a page that another skill lacks, a command that starts from the skill's folder by a variable, and a plain order to read a page that \`references/\` lacks. Each is a warning where a build could supply the file: it lies nearby in the repository, or the skill lacks the whole folder and either needs four or more files from it or has a \`references\` folder above it.

Other dead links are warnings. So are a path to a bundled file by a wrong folder or a near name, a script that any page runs from a folder of the skill, and a path that SKILL.md gives in a folder of the skill or in a list of its files. The rest are notes: a path that could be the project's, a script that the project gets from the skill's templates, a file that another skill has if the page says to look there, a link in a sample or in a page copied from another project or site, a reference page's link to a picture or a source that was not shipped, data that is made at run time, a file that a \`.gitignore\` names exactly, and the short form of a path that the page gives whole. A path that a page names again and again is one finding, and links that broke when the library's skills were moved are listed as one.`,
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
      const gravest = gravestFirst(links)[0]?.severity;
      for (const { reference } of isCopied ? links : []) {
        report({
          file: page,
          span: reference.mention,
          group: page.path,
          convention: conventionOf(skill, links[0] as Diagnosis),
          severity: gravest,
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
          convention: conventionOf(skill, diagnosis),
          severity: diagnosis.severity,
          message: `${quote(mention.written)} is not in ${holderOf(diagnosis)}, so the agent will not find it.${isBoilerplate ? ` ${pages} pages name it.` : again}`,
          help: helpFor(skill, diagnosis),
        });
      }
    }
  },
});
