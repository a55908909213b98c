import { defineRule, isAuxiliaryPath, posix, quote } from '../../src/rule-api.ts';

export default defineRule({
  id: 'file/nested',
  summary: 'A SKILL.md lies inside another skill.',
  why: 'Hosts disagree. Most stop at the outer skill and never see this one, while those that scan every folder load it, even if it was only a sample. Uploads that hold two are refused. A chapter to which the outer skill sends the agent by its path is only a note, since it is reached on every host. A sample in a folder such as `examples` is no chapter.',
  severity: 'warning',
  supersedes: ['hosts/not-loaded'],
  examples: {
    bad: [
      {
        title: 'A sample skill',
        files: {
          'examples/moss-care/SKILL.md':
            '---\nname: moss-care\ndescription: Revives dry moss. Use when the user has a terrarium.\n---\n\nMist it.\n',
        },
      },
    ],
    good: [{ title: 'A sample under another name', files: { 'examples/moss-care.md': '---\nname: moss-care\n---\n' } }],
  },
  check(skill, { report }) {
    const { location } = skill;
    if (location.outer === undefined) return;
    const outerPage = skill.fileOutside(posix.relative(location.folder, `${location.outer}/SKILL.md`))?.text ?? '';
    const path = posix.relative(location.outer, location.folder);
    // The outer page gives the chapter's path, or a pattern for it such as chapters/NAME/SKILL.md and its name.
    const isLinked =
      outerPage.includes(`${path}/SKILL.md`) ||
      [')', '`'].some((end) => outerPage.includes(`${path}/${end}`)) ||
      (/[>}*\]]\/SKILL\.md/.test(outerPage) && outerPage.includes(posix.basename(path)));
    // A sample is linked too, and is still installed as a real skill by hosts that scan every folder.
    const isChapter = isLinked && !isAuxiliaryPath(path);
    report({
      cause: 'nested',
      severity: isChapter ? 'note' : 'warning',
      message: `This skill lies inside the one in ${quote(posix.relative(location.boundary, location.outer) || '.')}, so some hosts load it and others never see it.`,
      help: 'Move it beside that skill. If it is only a sample, give the file another name.',
    });
  },
});
