import {
  codeMentionsOf,
  defineRule,
  groupBy,
  installedSiblingOf,
  isHomePath,
  isOpenedByScript,
  isToBeAdapted,
  type Mention,
  placesIn,
  prescribedPlaceOf,
  quote,
  type Report,
  referencesOf,
  type Skill,
} from '../../src/rule-api.ts';
import { entersFolder, isActedOn, isReliedOn, offerRelativePath, spellingOf } from './utils/relative-fix.ts';
import { isForSandbox, sandboxReportsOf } from './utils/sandbox.ts';

const isInPackage = ({ hosts, placement }: Skill): boolean =>
  hosts.basis === 'own' && placement.packageRoots.length > 0;

/** Whether the library has one way to install, and it puts the skill where this path looks for it. */
function isPrescribed(skill: Skill, { path }: Mention): boolean {
  if (path.startsWith('/mnt/')) return isForSandbox(skill);
  if (skill.hosts.basis === 'named' || isInPackage(skill)) return false;
  const place = prescribedPlaceOf(skill);
  return place !== undefined && place === placesIn(path)[0] && '~$.'.includes(path[0] as string);
}

function reportOn(skill: Skill, mention: Mention): Pick<Report, 'span' | 'message' | 'severity' | 'convention'> {
  // A kit keeps a project's `.claude/skills` as `claude/skills`, and copies it in.
  const undotted = (path: string): string => path.replace(/^(?:\.\/)?\.?/, '');
  const isWhereItLies = [skill.location.path, ...skill.location.aliases].some((place) =>
    `${undotted(mention.path)}/`.startsWith(`${undotted(place.split('/').slice(-3).join('/'))}/`),
  );
  // A host's folder deep in a repository is a kit too, which is copied whole into the home folder.
  const kitAt = skill.pathInRepository.indexOf('/.');
  const isInKit = kitAt > 0 && `${mention.path}/`.includes(`${skill.pathInRepository.slice(kitAt)}/`);
  // Claude Code keeps a checkout of each marketplace, in the same place for all who install its plugins.
  const inMarketplace = skill.location.path.split('/').slice(-3).join('/');
  const isInCheckout =
    mention.path.includes('/.claude/plugins/marketplaces/') &&
    !isHomePath(mention.path) &&
    skill.placement.packageRoots.length > 0 &&
    mention.path.includes(`/${inMarketplace}/`);
  // The README's place is no help to a path that has the skill's former name.
  const isOwn = [skill.folderName, skill.name].some((name) => `${mention.path}/`.includes(`/${name}/`));
  return {
    span: mention,
    // A project's own skill is where it says, for as long as it stays in that project.
    convention: placesIn(mention.path)[0],
    severity: isWhereItLies || isInKit || isInCheckout || (isOwn && isPrescribed(skill, mention)) ? 'note' : undefined,
    message: `${quote(mention.written)} assumes one place of install, so it fails wherever else the skill is put.`,
  };
}

/** The commands that run a script of another skill of the library from one place of install. */
function siblingReportsOf(skill: Skill): Report[] {
  if (skill.placement.hostFolder) return [];
  return referencesOf(skill).all.flatMap((reference): Report[] => {
    const { address, mention, page } = reference;
    const sibling = address.kind === 'install' ? undefined : installedSiblingOf(skill, mention.path);
    if (!sibling || reference.usage()?.place !== 'program' || isPrescribed(skill, mention)) return [];
    if (mention.path.startsWith('/mnt/') || !isReliedOn(skill, reference)) return [];
    const help = `Tell the agent to use the ${sibling} skill, whose place the host knows.`;
    return [{ file: page, ...reportOn(skill, mention), help, group: `${page.path} ${sibling}` }];
  });
}

export default defineRule({
  id: 'paths/install-path',
  summary: 'A path holds only where one host installs its skills.',
  why: "The same skill may be installed for a user, in a project, as a plugin, or for another host. A path such as `~/.claude/skills/NAME/` holds for just one of these. Hosts tell the model where the skill is, so a path from the skill's folder holds for all. A command that runs the script of a neighbouring skill by such a path counts too. Sections on how to install, lists of fallbacks, sections for one named host, and settings files, which need a full path, are left alone. A page gets one finding, which is a note if the page says to change the path or to search for the skill, or if a page other than SKILL.md only cites it. A list of files in a package is more than a citation. It is also a note for a path to where the skill lies in a kit that holds a whole host's folder, one into the only place that the repository's README or `install.sh` installs in, unless the skill is in a package or you name hosts, and one into Claude Code's checkout of the skill's own marketplace, unless it starts in one person's home folder. A path that exists only in the sandbox of claude.ai, such as `/mnt/skills/public/` or `/mnt/user-data/`, is one finding for a skill, unless its passage, its description or `compatibility` says that it is for that host, or the README does and the skill is in no package. `--fix` rewrites only a link: a command may depend on the folder that it is run from.",
  severity: 'warning',
  fixable: true,
  examples: {
    bad: [
      {
        title: 'A path into the user folder of one host',
        body: 'Read `~/.claude/skills/fern-care/references/care.md`.',
        files: { 'references/care.md': '# Care\n' },
      },
      {
        title: 'A link, which can be fixed',
        body: 'Read the [guide](~/.claude/skills/fern-care/references/care.md).',
        files: { 'references/care.md': '# Care\n' },
      },
      { title: "A skill that only one host's sandbox has", body: 'First read `/mnt/skills/public/docx/SKILL.md`.' },
    ],
    good: [
      { title: 'How to install', body: 'To install:\n\n```bash\ncp -r fern-care ~/.claude/skills/fern-care\n```' },
    ],
  },
  check(skill, { report }) {
    for (const reference of referencesOf(skill).all) {
      const { address, mention, page } = reference;
      if (address.kind !== 'install' || address.rest === skill.entry.path) continue;
      if ((address.rest === '.' && !entersFolder(reference)) || !isReliedOn(skill, reference)) continue;
      const help =
        address.rest === '.'
          ? "Start from the skill's own folder, which the host tells the model."
          : `Write ${quote(spellingOf(reference, address.rest), 200)}, from the skill's folder.`;
      const found = reportOn(skill, mention);
      const isOwn = [skill.folderName, skill.name].some((name) => mention.path.includes(`/${name}/`));
      // A place that is only named, and holds no bundled file, is where the skill keeps its user's data.
      const { evidence, place } = reference.usage() ?? {};
      const isData = evidence === 'named' && (place === 'span' || place === 'prose') && !skill.file(address.rest);
      // A package is never installed in a folder of skills, so there even a pointer leads nowhere.
      const matters = (evidence === 'entry' && isInPackage(skill)) || isActedOn(skill, reference);
      if (isData || !matters || isToBeAdapted(skill, reference)) found.severity = 'note';
      const offered = found.severity || !isOwn ? {} : offerRelativePath(skill, reference);
      // Only a finding that is shown gets its fix applied.
      const group = offered.fix ? undefined : `${found.severity} ${page.path}`;
      report({ file: page, ...found, help, ...offered, group });
    }
    for (const each of [...siblingReportsOf(skill), ...sandboxReportsOf(skill)]) report(each);
    const inCode = codeMentionsOf(skill).filter(
      ({ file, address }) => address.kind === 'install' && file !== skill.entry,
    );
    for (const [file, mentions] of groupBy(inCode, (each) => each.file)) {
      // A script that makes the place installs the skill, and one that names several places searches for it.
      const places = new Set(mentions.map(({ mention }) => mention.path.split('skill', 1)[0]));
      if (places.size > 1 || mentions.some(({ role }) => role === 'write')) continue;
      for (const { mention } of mentions.filter((each) => each.address.rest !== '.' || isOpenedByScript(each)))
        report({ file, ...reportOn(skill, mention), help: "Find the file from the script's own location." });
    }
  },
});
