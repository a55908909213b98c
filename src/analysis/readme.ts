// What a repository's README says about how its skills are installed.
import type { Skill } from '../skills/skill.ts';
import type { SourceFile } from '../skills/source-file.ts';
import { memoize } from '../util/memo.ts';
import { nameOf, relative } from '../util/paths.ts';

interface Installation {
  /** It has its users run the `skills` installer, which copies each skill's folder alone. */
  usesInstaller: boolean;
  /** It gives a way to install some of the skills and not the others. */
  offersSingleSkills: boolean;
  /** It installs all that lies in a folder of skills, or clones the repository as a host's folder. */
  copiesAll: boolean;
  /** It has the installer ask for the host or the scope. */
  leavesPlaceOpen: boolean;
  /** The hosts' folders that it puts skills in, such as `~/.claude/skills`. */
  places: Set<string>;
  /** It says that the skills are made for the sandbox of claude.ai. */
  isForSandbox: boolean;
}

const PLACE = /(?:(?:~|\$HOME|\$\{HOME\}|\$env:USERPROFILE)\/)?\.[a-z]{2,12}\/(?:[a-z]{2,12}\/)?skills\b/g;
const FOR_SANDBOX =
  /\b(?:designed|built|made|written|intended|only|skills) for (?:the |use [a-z]{2,4} )?\W{0,3}claude\.ai\b/i;

/** The hosts' folders that a text names, with one spelling for the home folder. */
export const placesIn = (text: string): string[] =>
  (text.match(PLACE) ?? []).map((place) => (place[0] === '$' ? `~${place.slice(place.indexOf('/'))}` : place));

const COPIERS = ['cp', 'ln', 'rsync'];
/** These fetch one skill by its name or address. */
const FETCHERS = ['clawhub install', 'skill-installer ', 'skill install '];

/** The lines that speak of skills, each as the words of a command. */
const commandsIn = (text: string): string[][] =>
  text
    .replaceAll('\r', '')
    .replaceAll('\\\n', '')
    .split('\n')
    .filter((line) => line.includes('skill'))
    .flatMap((line) => line.split('`'))
    .map((line) =>
      (line.split(' #', 1)[0] as string).replaceAll('"', '').replaceAll("'", '').split(' ').filter(Boolean),
    );

function takesOneSkill(words: string[]): boolean {
  const said = words.join(' ').toLowerCase();
  if (said.includes('copy ') && said.includes('skill folder')) return !said.includes('copy all ');
  const option = words.findIndex((word) => word === '--skill' || word === '--skills');
  if (option > 0) return (words[option + 1] ?? '*') !== '*';
  const [source = '', target = ''] = words.slice(-2);
  if (source === 'add') return target.includes('/<') || target.includes('/skills/');
  const isOne = !['*', '.', 'skills'].includes(nameOf(source)) && !source.includes('$') && !source.endsWith('/');
  return COPIERS.includes(words[0] as string) && isOne && target.includes('/skills/');
}

function takesAllSkills(words: string[]): boolean {
  const last = words.at(-1) ?? '';
  const isClone = words[1] === 'clone' && !last.includes(':') && last.endsWith('/skills');
  return (
    isClone ||
    words.join(' ').includes('--skill *') ||
    words.some((word) => word.endsWith('skills/*') || word.endsWith('skills/.'))
  );
}

function leavesPlaceOpen(words: string[]): boolean {
  const isGlobal = words.includes('-g') || words.includes('--global');
  const isForOneHost = words.filter((word) => word === '-a' || word === '--agent').length === 1;
  return words.join(' ').includes('skills add ') && !(isGlobal && isForOneHost);
}

const SHARED_PLACE = '~/.agents/skills';

/** Where the skills live in the folder that hosts share, a folder of links to them is no further place. */
function placesOfInstall(text: string): string[] {
  const all = placesIn(text);
  if (all[0] !== SHARED_PLACE) return all;
  const lines = text.toLowerCase().split('\n');
  return [SHARED_PLACE, ...lines.filter((line) => !line.includes('link') && !line.includes('alias')).flatMap(placesIn)];
}

function read(text: string): Installation {
  const commands = commandsIn(text);
  return {
    usesInstaller: text.includes('skills add '),
    offersSingleSkills: commands.some(takesOneSkill) || FETCHERS.some((fetcher) => text.includes(fetcher)),
    copiesAll: commands.some(takesAllSkills),
    leavesPlaceOpen: commands.some(leavesPlaceOpen),
    places: new Set(placesOfInstall(text)),
    isForSandbox: FOR_SANDBOX.test(text),
  };
}

const readOnce = memoize(({ text }: SourceFile) => read(text));

const fromTop = ({ location }: Skill, path: string): string =>
  relative(location.folder, `${location.boundary}/${path}`);

const fileAtTop = (skill: Skill, path: string): SourceFile | undefined => skill.fileOutside(fromTop(skill, path));

export const installationOf = memoize((skill: Skill): Installation => {
  const readme = fileAtTop(skill, 'README.md');
  return readme ? readOnce(readme) : read('');
});

/** The text of the script with which the repository installs itself, or nothing. */
export const installScriptOf = memoize(
  (skill: Skill): string => (fileAtTop(skill, 'install.sh') ?? fileAtTop(skill, 'scripts/install.sh'))?.text ?? '',
);

/** The one host's folder that the repository's README, or else its installer, puts the skills in. */
export const prescribedPlaceOf = memoize((skill: Skill): string | undefined => {
  const { places, leavesPlaceOpen } = installationOf(skill);
  const [only, other] = places.size > 0 ? places : new Set(placesIn(installScriptOf(skill)));
  return leavesPlaceOpen || other ? undefined : only;
});

/** Whether a path such as `~/kit/a.sh` names a file of the repository in a clone that the README or the installer makes. */
export function holdsInClone(skill: Skill, path: string): boolean {
  const [top, folder = '.', ...rest] = path.split('/');
  if (top !== '~' || folder.startsWith('.') || skill.probe(fromTop(skill, rest.join('/'))) === 'none') return false;
  const said = `${fileAtTop(skill, 'README.md')?.text} ${installScriptOf(skill)}`;
  return ['~', '$HOME'].some((home) => said.includes(`${home}/${folder}`));
}
