import { defineRule, effectsOf, isAuxiliaryPath, posix, quote } from '../../src/rule-api.ts';

export default defineRule({
  id: 'file/nested',
  summary: 'A SKILL.md lies inside another skill.',
  why: 'Hosts disagree. Most stop at the outer skill and never see this one, while those that scan every folder load it, even if it was only a sample. Uploads that hold two are refused. A chapter whose folder the outer skill names is only a note, since it is reached on every host. So is one in a `skills` folder of the outer skill, which was put there by choice, and one that is a plugin of its own. A sample in a folder such as `examples` is no chapter, and is a note only in a package whose host never looks there, or where the outer skill is archived. Three or more warnings are shown as one.',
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
    const { location, hosts } = skill;
    if (location.outer === undefined || skill.entry.path !== 'SKILL.md') return;
    const outerPage = skill.fileOutside(posix.relative(location.folder, `${location.outer}/SKILL.md`))?.text ?? '';
    const path = posix.relative(location.outer, location.folder);
    const name = posix.basename(path);
    // The outer page gives the chapter's folder, or a pattern for it such as chapters/NAME/SKILL.md and its name.
    const isLinked =
      [`${name}/`, `\`${name}\``].some((written) => outerPage.includes(written)) ||
      (/[>}*\]]\/SKILL\.md/.test(outerPage) && outerPage.includes(name));
    // A sample is linked too, and is still installed as a real skill by hosts that scan every folder.
    const isChapter = (isLinked || path.split('/').includes('skills')) && !isAuxiliaryPath(path);
    const isUnseen =
      location.unloaded &&
      hosts.basis === 'own' &&
      effectsOf(skill.loading, 'nested', hosts.judged).filter((effect) => effect === 'drops').length ===
        hosts.judged.length;
    const outer = posix.relative(location.boundary, location.outer);
    const isArchived = location.unloaded && isAuxiliaryPath(outer);
    const isOwnPlugin = skill.placement.packageRoots.some((root) => root.startsWith(`${location.outer}/`));
    report({
      cause: 'nested',
      convention: 'nested',
      severity:
        isChapter ||
        isUnseen ||
        isArchived ||
        isOwnPlugin ||
        (location.unloaded === 'template' && location.outer === location.boundary)
          ? 'note'
          : 'warning',
      message: `This skill lies inside the one in ${quote(outer || '.')}, so some hosts load it and others never see it.`,
      help: 'Move it beside that skill. If it is only a sample, give the file another name.',
    });
  },
});
