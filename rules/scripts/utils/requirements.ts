import {
  installationOf,
  lineAfter,
  lineBefore,
  memoize,
  nameOf,
  type Skill,
  type SourceFile,
} from '../../../src/rule-api.ts';
import { isForWindows } from './file-roles.ts';
import { isShownWith } from './invocations.ts';
import { frontPagesOf, guidesOf, readmesOf } from './surroundings.ts';

export const PLATFORMS = ['gnu', 'bsd'] as const;
export type Platform = (typeof PLATFORMS)[number];

const REQUIRING =
  /\b(?:requir(?:es?|ed|ements?)|needs?|depend(?:s|ency|encies)|prerequisites?|assumes?|only|(?:runs|works) on|OS(?=\*{0,2}:))\b/gi;
const SECTION =
  /^(?:#{1,6} |\*\*).{0,40}(?:requirement|dependenc|prerequisite|install|set-?up|compatib|platform).{0,80}\r?\n/gim;

/** The lines of a text that state a requirement, and the sections that list them. */
export function requirementsIn(text: string): string[] {
  const lines = [...text.matchAll(REQUIRING)]
    .slice(0, 500)
    .map(({ index }) => lineBefore(text, index) + lineAfter(text, index) + listAfter(text, index));
  const sections = [...text.matchAll(SECTION)].slice(0, 50).map(({ index, 0: heading }) => {
    const section = text.slice(index + heading.length, index + 3000);
    return section.split(/^#{1,2} (?=[A-Z])/m, 1)[0] as string;
  });
  return [...lines, ...sections];
}

/** The list or indented lines that a line ending in a colon introduces. */
function listAfter(text: string, offset: number): string {
  return (
    /^[^\n]{0,80}:\*{0,2}\r?\n((?:\r?\n)?(?:[ \t#*-][^\n]{0,200}\n){1,30})/.exec(
      text.slice(offset, offset + 1500),
    )?.[1] ?? ''
  );
}

/** What SKILL.md says that the skill needs: its frontmatter, and then each statement in its body. */
export const statedRequirements = memoize((skill: Skill): string[] => {
  const { entry, frontmatter } = skill;
  return [entry.text.slice(0, frontmatter.bodyStart), ...requirementsIn(entry.text.slice(frontmatter.bodyStart))];
});

const LINUX = /\b(?:(?<!util-)linux|ubuntu|debian|wsl2?|rhel|fedora|centos)\b/i;
const MAC = /\b(?:mac ?os|mac|os ?x|darwin|(?:free)?bsd|xcode|apple silicon)\b/i;

/** Whether a text ties the code to one platform. Naming both promises that it works on both. */
export function namesPlatform(text: string, platform: Platform): boolean {
  if (platform === 'bsd') return MAC.test(text) && !LINUX.test(text);
  return /\b(?:gnu|coreutils)\b/i.test(text) || (LINUX.test(text) && !MAC.test(text));
}

export const mentionsPlatform = (text: string): boolean => LINUX.test(text) || MAC.test(text);

/**
 * A file that runs these, or uses these folders, is for a machine of one kind. Installers are left out, since pages list
 * one for each.
 */
const ADMINISTERS: Record<Platform, RegExp> = {
  gnu: /\b(?:systemctl|journalctl|loginctl|hyprctl|swaymsg|sbatch) |\/mnt\/(?:user-data|skills|project|data|c)\b|\/home\/claude\//,
  bsd: /\b(?:osascript|launchctl|xcrun|xcodebuild) |(?:~|HOME\}?)\/Library\/|\/Applications\//,
};

/** A program or a folder that is looked for first can be done without. So can a Mac's folder in a file that knows Linux too. */
function reliesOn(text: string, platform: Platform): boolean {
  const sign = ADMINISTERS[platform].exec(text)?.[0].trim();
  if (sign === undefined || (platform === 'bsd' && sign.includes('/') && LINUX.test(text))) return false;
  return !['command -v ', '-d ', '-d "'].some((test) => text.includes(test + sign));
}

/** The one kind of machine that some texts work on. Those that work on both kinds are meant to be portable. */
function machineIn(texts: readonly string[]): Platform | undefined {
  const found = PLATFORMS.filter((platform) => texts.some((text) => reliesOn(text, platform)));
  return found.length === 1 ? found[0] : undefined;
}

const NAMES_OTHER: Record<Platform, RegExp> = { gnu: MAC, bsd: LINUX };

/** A skill's scripts run on one machine, so what one of them needs holds for all. A plugin's may have nothing in common. */
const machineOfSkill = memoize((skill: Skill): Platform | undefined => {
  if (installationOf(skill).isForSandbox) return 'gnu';
  const machine = skill.isPackage ? undefined : machineIn([skill.entry, ...skill.scripts].map(({ text }) => text));
  return machine && !NAMES_OTHER[machine].test(skill.entry.text) ? machine : undefined;
});

const NEEDS_NVIDIA = /nvidia-smi|--gpus\b|nvcr\.io|\b(?:CUDA|Jetson|NVIDIA GPU)/;

/** No Mac has such a GPU. A skill that also speaks of macOS can do without one. */
const needsNvidia = memoize(({ entry }: Skill): boolean => NEEDS_NVIDIA.test(entry.text) && !MAC.test(entry.text));

/** Whether a script is copied into a container, or handed to one. */
const runsInContainer = (skill: Skill, file: SourceFile): boolean =>
  file.isScript &&
  (isShownWith(skill, file, /^(?:docker|podman|kubectl)$/) ||
    skill.texts.some(({ path, text }) => nameOf(path).includes('Dockerfile') && text.includes(nameOf(file.path))));

/** Whether a README or the repository's guide asks for one system, and nowhere speaks of the other. */
const isKitFor = (skill: Skill, platform: Platform): boolean =>
  guidesOf(skill).some((file) => systemAskedBy(file) === platform);

const systemAskedBy = memoize((file: SourceFile): Platform | undefined =>
  PLATFORMS.find(
    (platform) =>
      !NAMES_OTHER[platform].test(file.text) &&
      linesOfRequirements(file).some(
        // A row of a table, or a line with a link, is about one skill.
        (line) =>
          line[0] !== '|' &&
          !line.includes('](') &&
          mentionsPlatform(line) &&
          isAboutSystem(line) &&
          !DENIES.test(line),
      ),
  ),
);

const isAboutSystem = (line: string): boolean =>
  OF_PLATFORMS.test(line) || /^[-*] \W{0,4}(?:macOS|Linux|Ubuntu)\b[^:]{0,80}$/.test(line);

/** Whether the work that a file or its skill does ties it to a platform, or its repository is for that one. */
export const isForMachine = (skill: Skill, file: SourceFile, platform: Platform): boolean =>
  machineIn([file.text]) === platform ||
  machineOfSkill(skill) === platform ||
  isKitFor(skill, platform) ||
  (platform === 'gnu' && (needsNvidia(skill) || runsInContainer(skill, file)));

const WINDOWS = /\bWindows\b(?![ -](?:Subsystem|WSL|\(WSL))/;
/** In the body, a system may be the skill's topic, or head a line on how to install something. */
const OF_PLATFORMS = /\b(?:(?:works|runs) on|support|platform|requires|(?:OS|Linux|Windows)[ -]only|OS\*{0,2}:)/i;
const DENIES = /\b(?:not|no|never|avoid|except|unsupported|wsl2?)\b|n['’]t\b/i;

const GNU_TOOLS = /\bGNU(?! (?:General|Affero|Lesser|\w?GPL))/;
const OUTSIDE_COREUTILS = ['grep', 'sed', 'find', 'xargs', 'tar', 'ps'];

const linesOfRequirements = memoize(({ text }: SourceFile) => requirementsIn(text).flatMap((each) => each.split('\n')));

/** Whether a README or a repository's guide asks for a platform's tools. A repository's may speak of one system for one skill. */
export function isPlatformAskedFor(skill: Skill, platform: Platform, program: string): boolean {
  const namesTools = (line: string): boolean =>
    GNU_TOOLS.test(line) || (line.includes('coreutils') && !OUTSIDE_COREUTILS.includes(program));
  const asks = (file: SourceFile, isAbout: (line: string) => boolean): boolean =>
    linesOfRequirements(file).some((line) => isAbout(line) && namesPlatform(line, platform) && !DENIES.test(line));
  return (
    readmesOf(skill).some((file) => asks(file, isAboutSystem)) ||
    (platform === 'gnu' && guidesOf(skill).some((file) => asks(file, namesTools)))
  );
}

/** Whether a README or a repository's guide asks for bash 4 or later, and does not warn against it. */
export const isNewerBashAskedFor = memoize((skill: Skill): boolean =>
  guidesOf(skill).some(({ text }) =>
    [...text.matchAll(/\bbash\W{0,6}(?:v|version )?[45]\b/gi)].some(({ index }) => {
      const before = lineBefore(text, index);
      return !DENIES.test(before) && !before.includes('3.2');
    }),
  ),
);

/** Whether the skill's requirements promise Windows, or rule it out. */
export const windowsSupportOf = memoize((skill: Skill): 'claimed' | 'excluded' | undefined => {
  const [, ...inBody] = statedRequirements(skill);
  const sentencesOf = (text: string): string[] => text.split(/\n|[.;] /);
  const sentences = [
    ...sentencesOf(String(skill.frontmatter.data.compatibility)),
    ...inBody.flatMap(sentencesOf).filter((sentence) => OF_PLATFORMS.test(sentence)),
  ];
  const about = sentences.filter((sentence) => WINDOWS.test(sentence));
  if (about.length > 0) return about.some((sentence) => DENIES.test(sentence)) ? 'excluded' : 'claimed';
  return sentences.some(mentionsPlatform) ? 'excluded' : undefined;
});

const speaksToWindows = memoize(({ text }: SourceFile): boolean =>
  text
    .split('\n')
    .some(
      (line) =>
        line.includes('```powershell') || line.includes('USERPROFILE') || (WINDOWS.test(line) && !DENIES.test(line)),
    ),
);

/** Whether a skill has users on Windows: it promises so, ships a script for it, or it or a README gives steps for it. */
export const expectsWindows = memoize((skill: Skill): boolean => {
  const support = windowsSupportOf(skill);
  if (support) return support === 'claimed';
  return skill.scripts.some(isForWindows) || [skill.entry, ...frontPagesOf(skill)].some(speaksToWindows);
});
