import type { Skill } from '../../skills/skill.ts';
import { memoize } from '../../util/memo.ts';
import { nameOf, relative } from '../../util/paths.ts';
import { wordSet } from './clause.ts';
import { fileIndexOf, within } from './file-index.ts';

/** How a path is addressed. `rest` is the part that would lie in the skill. */
export type Address =
  | { kind: 'skill-root' | 'install' | 'repository' | 'absolute' | 'indirect'; rest: string }
  | { kind: 'package'; rest: string; inPackage: string }
  | { kind: 'relative' | 'home' | 'personal' | 'other'; rest?: undefined };

const SKILL_ROOT =
  /^(?:\$\{?|\{\{?|<)(?:\w{0,30}skill[_-]?(?:dir|directory|root|path|folder|base)\w{0,10}|baseDir|skill|this[_-]skill\w{0,10})(?:\}{1,2}|>)?\/(.+)/i;
const PLUGIN_ROOT = /^\$\{?CLAUDE_PLUGIN_ROOT\}?\/(.+)/;
const INSTALLED =
  /^(?:(?:~|\$\{?HOME\}?|%USERPROFILE%|\$env:USERPROFILE|\/root|(?:\w:)?\/(?:home|Users)\/[^/]+|\.)\/)?(?:\.(?:claude|agents?|codex|cursor|gemini|github|copilot|opencode|pi|openclaw|windsurf|config\/[\w-]+)\/(?:[^/]+\/){0,5}?skills?|\/mnt\/skills(?:\/(?:user|public|examples))?)\/([^/]+)(?:\/(.*))?$/;
const HOME = /^(?:\/mnt\/[a-z]|\/[a-z](?=\/Users)|[A-Za-z]:)?\/(?:Users|home)\/([A-Za-z][\w.-]*)\/./;
/** A platform that runs the agent puts the skill in one of these, the same for everyone. */
const PLATFORM_FOLDER = /^\/(?:tmp|app|(?:\w+\/)?workspace)\//;
/** A file among someone's own documents or checkouts, as against a tool's settings. */
const PERSONAL =
  /^(?:~|\$HOME)\/(?:Documents|Desktop|Dropbox|Projects|Developer|dev|code|work|src|repos)\/.{1,300}\.\w{1,5}$/i;
/** These are placeholders for a user's name, and accounts that an image or a service gives to everyone. */
const NOBODY =
  /^(?:\w|users?\d?|user[_-]?name|name|me|you|your.*|my.*|some.*|example.*|foo|x+|test.*|demo|admin|shared|public|default|runner|node|app.*|ubuntu|debian|ec2-user|vagrant|vscode|codespace|gitpod|jovyan|linuxbrew|claude|sandbox|oai|agent|deploy.*|nonroot|git|pi|www.*|site|\.+)$/i;

/** Only a skill has a folder of references. */
export const isInSkillFolder = (path: string): boolean =>
  ['references', 'reference'].includes(path.split('/')[0]?.toLowerCase() ?? '');

/** A skill and a project may both have these folders. */
export const SHARED_FOLDERS = wordSet('scripts assets templates resources');

export const isPlaceholder = (path: string): boolean =>
  /[*?{}<>$%[\]|…]|\.\.\.|path[/_-]to\b|(?:relative|abs|absolute|full)[/_-]path|^\/abs(?:olute)?\/|[a-z][NX]{1,3}\.|[_-](?:[A-Z]|name)\.|(?:^|\/)(?:file-?name|file|name|script|topic|something|X)\.|_(?:LINK|URL|PATH)\b|(?:^|[/_-])(?:foo|bar|baz|xxx+|X{2,}|N{1,4}|YYYY|NAME|your|my|some)(?:[/_.-]|$)/.test(
    path,
  );

/** Textbooks give these names to their people, although a real person may have one too. */
const STOCK_USER =
  /\/(?:Users|home)\/(?:alice|bob|carol|j(?:ohn|ane|oe)(?:[._]?doe)?|jdoe|dev|developer|build(?:er)?|victim|attacker|analyst|author|administrator|employee|student)\//i;

export const isStockUser = (path: string): boolean => STOCK_USER.test(path);

export const isHomePath = (path: string): boolean => {
  const user = HOME.exec(path)?.[1];
  return user !== undefined && !NOBODY.test(user);
};

/** The part of a path below a folder named like this skill, if that folder is one of a `skills` folder. */
function belowOwnFolder(skill: Skill, path: string): { above: string; rest: string } | undefined {
  for (const name of [skill.folderName, skill.name]) {
    const at = path.includes(name) ? `/${path}/`.indexOf(`/${name}/`) : -1;
    if (at >= 0) return { above: path.slice(0, at), rest: path.slice(at + name.length + 1) };
  }
  return undefined;
}

/** Whether a variable such as `$PDF_TOOLS_SKILL_DIR` or `<pdf_skill_dir>` is named after a skill other than this one. */
function namesAnotherSkill(skill: Skill, path: string): boolean {
  const name = /^[${<]{1,2}(\w{1,50})_skill/i.exec(path)?.[1]?.toLowerCase().replaceAll('_', '-');
  if (name === undefined || `${skill.folderName} claude-code`.includes(name)) return false;
  // One word may be a host's name, or "this".
  return (path[0] === '$' && name.includes('-')) || skill.probe(`../${name}/SKILL.md`) === 'file';
}

/** The roots of the packages that deliver a skill, from its folder. */
export const packageRootsOf = memoize(({ placement, location }: Skill): string[] =>
  placement.packageRoots.map((root) => relative(location.folder, root)),
);

/** The skill beside this one whose file a path names by a place of install. */
export function installedSiblingOf(skill: Skill, path: string): string | undefined {
  const [, folder, rest] = (path.includes('skill') && INSTALLED.exec(path)) || [];
  if (!folder || !rest || folder === skill.folderName || isPlaceholder(path)) return undefined;
  const files = [rest, 'SKILL.md'].map((file) => `../${folder}/${file}`);
  return files.every((file) => skill.probe(file) === 'file') ? folder : undefined;
}

export function addressOf(skill: Skill, path: string): Address {
  if (!path.includes('/')) return { kind: 'relative' };
  const fileIndex = fileIndexOf(skill);
  // A name in capitals is a variable even where its sign was left off.
  const fromRoot = SKILL_ROOT.exec(path.startsWith('SKILL_') ? `$${path}` : path)?.[1];
  // A shell variable in lower case is set by the command itself, often to each of many skills in turn.
  if (fromRoot && path.startsWith('$skill')) return { kind: 'other' };
  if (fromRoot && !fileIndex.has(fromRoot) && namesAnotherSkill(skill, path)) return { kind: 'other' };
  // A blank that is followed by the skill's own folder stands for the folder of all skills.
  const fromAbove = path[0] === '<' && fromRoot ? belowOwnFolder(skill, fromRoot) : undefined;
  if (fromAbove?.above === '' && skill.file(fromAbove.rest) && !fileIndex.has(fromRoot as string))
    return { kind: 'indirect', rest: fromAbove.rest };
  if (fromRoot) return { kind: 'skill-root', rest: within('.', fromRoot) };

  const installed = path.includes('skill') ? INSTALLED.exec(path) : null;
  const folder = installed?.[1];
  if (folder !== undefined) {
    const rest = within('.', installed?.[2] ?? '.');
    const isOwn = folder === skill.folderName || folder === skill.name;
    // Under a name that no skill beside this one has, the path dates from before a rename.
    const isRenamed = !isOwn && skill.probe(`../${folder}/SKILL.md`) !== 'file';
    const isCarried = isOwn
      ? skill.probe(rest) !== 'none' || isInSkillFolder(rest) || SHARED_FOLDERS.has(rest.split('/')[0] as string)
      : isRenamed && rest.includes('/') && skill.file(rest) !== undefined;
    if (isCarried && !isPlaceholder(folder)) return { kind: 'install', rest };
    // The skill was renamed or its script was moved. A name of one word, such as `run.sh`, could be any skill's.
    const name = nameOf(rest);
    const moved = name.includes('-') || name.includes('_') ? fileIndex.named(name)[0] : undefined;
    if (moved && skill.file(moved)?.isScript && !isPlaceholder(folder) && (isOwn || isRenamed))
      return { kind: 'install', rest: moved };
  }
  if (isHomePath(path)) return { kind: 'home' };

  const own = belowOwnFolder(skill, path);
  if (installed && own && fileIndex.has(own.rest) && own.rest !== '') {
    // The skill lies in a group's folder. Under any other folder, its name is that of some data kept for it.
    const isOwnPlace = skill.location.folder.endsWith(`/${own.above.split('skills/').at(-1)}${skill.folderName}`);
    if (isOwnPlace) return { kind: 'install', rest: own.rest };
    if (path[0] === '~') return { kind: 'indirect', rest: own.rest };
  }
  const inPackage = PLUGIN_ROOT.exec(path)?.[1];
  const [root] = packageRootsOf(skill);
  if (inPackage && own?.above.endsWith('skills/')) return { kind: 'skill-root', rest: within('.', own.rest) };
  if (inPackage && root) return { kind: 'package', rest: within(root, inPackage), inPackage };
  const isRooted = path[0] === '/' || path[0] === '~' || path[1] === ':';
  if (isRooted || '$%{<'.includes(path[0] as string)) {
    const rest = fileIndex.endingOf(path);
    if (rest === undefined) return { kind: PERSONAL.test(path) && !isPlaceholder(path) ? 'personal' : 'other' };
    const isFixed = isRooted && !isPlaceholder(path) && !PLATFORM_FOLDER.test(path);
    const namesThisFile = path === `/${rest}` ? rest.includes('/') : own?.rest === rest;
    return { kind: isFixed && namesThisFile ? 'absolute' : 'indirect', rest };
  }
  if (own && !path.startsWith('../') && !fileIndex.has(within('.', path))) {
    const rest = within('.', own.rest || '.');
    const above = own.above.startsWith('./') ? own.above.slice(2) : own.above;
    // The folder's name alone starts from the repository only for a skill that lies at its top.
    const isOwnPlace =
      above === ''
        ? skill.file(rest) !== undefined && skill.probe('../.git') !== 'none'
        : `${skill.location.path}/`.endsWith(`/${above}${skill.folderName}/`) || `/${above}`.endsWith('/skills/');
    if (isOwnPlace && !isPlaceholder(above)) return { kind: 'repository', rest };
    if (fileIndex.has(rest) && rest !== '.') return { kind: 'indirect', rest };
  }
  return { kind: 'relative' };
}
