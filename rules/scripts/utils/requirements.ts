import { lineAfter, lineBefore, memoize, nameOf, type Skill, type SourceFile } from '../../../src/rule-api.ts';
import { isShownWith } from './invocations.ts';
import { guidesOf, readmesOf } from './surroundings.ts';

export type Platform = 'gnu' | 'bsd';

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
const MAC = /\b(?:mac ?os|mac|os ?x|darwin|(?:free)?bsd|xcode)\b/i;

/** Whether a text ties the code to one platform. Naming both promises that it works on both. */
export function namesPlatform(text: string, platform: Platform): boolean {
  if (platform === 'bsd') return MAC.test(text) && !LINUX.test(text);
  return /\b(?:gnu|coreutils)\b/i.test(text) || (LINUX.test(text) && !MAC.test(text));
}

export const mentionsPlatform = (text: string): boolean => LINUX.test(text) || MAC.test(text);

/**
 * A file that runs these, or uses the folders of a hosted sandbox, is for a machine of one kind. Installers are left out,
 * since pages list one for each.
 */
const ADMINISTERS: Record<Platform, RegExp> = {
  gnu: /\b(?:systemctl|journalctl) |\/mnt\/(?:user-data|skills|project|data)\b|\/home\/claude\//,
  bsd: /\b(?:osascript|launchctl|xcrun|xcodebuild) /,
};

const NEEDS_NVIDIA = /nvidia-smi|--gpus\b|nvcr\.io|\b(?:CUDA|Jetson|NVIDIA GPU)/;

/** No Mac has such a GPU. A skill that also speaks of macOS can do without one. */
const needsNvidia = memoize(({ entry }: Skill): boolean => NEEDS_NVIDIA.test(entry.text) && !MAC.test(entry.text));

/** Whether a script is copied into a container, or handed to one. */
const runsInContainer = (skill: Skill, file: SourceFile): boolean =>
  file.isScript &&
  (isShownWith(skill, file, /^(?:docker|podman|kubectl)$/) ||
    skill.texts.some(({ path, text }) => nameOf(path).includes('Dockerfile') && text.includes(nameOf(file.path))));

/** Whether the work that a file does ties it to a platform, though nothing says so. */
export const isForMachine = (skill: Skill, file: SourceFile, platform: Platform): boolean =>
  ADMINISTERS[platform].test(file.text) || (platform === 'gnu' && (needsNvidia(skill) || runsInContainer(skill, file)));

const WINDOWS = /\bWindows\b(?![ -](?:Subsystem|WSL|\(WSL))/;
/** In the body, a system may be the skill's topic, or head a line on how to install something. */
const OF_PLATFORMS = /\b(?:(?:works|runs) on|support|platform|requires|(?:OS|Linux|Windows)[ -]only|OS\*{0,2}:)/i;
const DENIES = /\b(?:not|no|never|avoid|except|unsupported|wsl2?)\b|n['’]t\b/i;

const GNU_TOOLS = /\bGNU(?! (?:General|Affero|Lesser|\w?GPL))/;
const OUTSIDE_COREUTILS = /^(?:grep|sed|find|xargs|tar|ps)$/;

const linesOfRequirements = memoize(({ text }: SourceFile) => requirementsIn(text).flatMap((each) => each.split('\n')));

/** Whether a README or a repository's guide asks for a platform's tools. A repository's may speak of one system for one skill. */
export function isPlatformAskedFor(skill: Skill, platform: Platform, program: string): boolean {
  const gnuTools = OUTSIDE_COREUTILS.test(program) ? GNU_TOOLS : new RegExp(`${GNU_TOOLS.source}|coreutils`);
  const asks = (file: SourceFile, isAbout: RegExp): boolean =>
    linesOfRequirements(file).some((line) => isAbout.test(line) && namesPlatform(line, platform) && !DENIES.test(line));
  return (
    readmesOf(skill).some(
      (file) => asks(file, OF_PLATFORMS) || asks(file, /^[-*] \W{0,4}(?:macOS|Linux)\b[^:]{0,80}$/),
    ) ||
    (platform === 'gnu' && guidesOf(skill).some((file) => asks(file, gnuTools)))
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
