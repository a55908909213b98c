// What a repository's README says about how its skills are installed.
import type { Skill } from '../skills/skill.ts';
import type { SourceFile } from '../skills/source-file.ts';
import { memoize } from '../util/memo.ts';
import { relative } from '../util/paths.ts';

interface Installation {
  /** It has its users run the `skills` installer, which copies each skill's folder alone. */
  usesInstaller: boolean;
  /** It gives a command that installs some of the skills and not the others. */
  offersSingleSkills: boolean;
  /** It copies all that lies in a folder of skills. */
  copiesAll: boolean;
  /** The hosts' folders that it names, such as `~/.claude/skills`. */
  places: Set<string>;
  /** It says that the skills are made for the sandbox of claude.ai. */
  isForSandbox: boolean;
  /** It names claude.ai, and not just in an address, and speaks of an upload or an archive. */
  offersUpload: boolean;
}

const SINGLE_SKILLS =
  /\b(?:add|install|setup) [^\n]{0,160}--skills?[ =][\w<]|skills add [^\n ]{1,160}\/<(?:skill|name)/;
const PLACE = /(?:(?:~|\$HOME|\$\{HOME\})\/)?\.[a-z]{2,12}\/(?:[a-z]{2,12}\/)?skills\b/g;
const FOR_SANDBOX =
  /\b(?:designed|built|made|written|intended|only|skills) for (?:the |use [a-z]{2,4} )?\W{0,3}claude\.ai\b/i;

/** The hosts' folders that a text names, with one spelling for the home folder. */
export const placesIn = (text: string): string[] =>
  (text.match(PLACE) ?? []).map((place) => (place[0] === '$' ? `~${place.slice(place.indexOf('/'))}` : place));

const read = (text: string): Installation => ({
  usesInstaller: text.includes('skills add '),
  offersSingleSkills: SINGLE_SKILLS.test(text),
  copiesAll: ['skills/* ', 'skills/. '].some((all) => text.includes(all)),
  places: new Set(placesIn(text)),
  isForSandbox: FOR_SANDBOX.test(text),
  offersUpload:
    ['Claude.ai', ' claude.ai', '*claude.ai'].some((name) => text.includes(name)) &&
    ['Upload', 'upload', '.skill', '.zip'].some((way) => text.includes(way)),
});

const readOnce = memoize(({ text }: SourceFile) => read(text));

export const installationOf = memoize((skill: Skill): Installation => {
  const { folder, boundary } = skill.location;
  const readme = skill.fileOutside(relative(folder, `${boundary}/README.md`));
  return readme ? readOnce(readme) : read('');
});
