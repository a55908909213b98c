import { HOST_FOLDERS, installationOf, posix, type Skill } from '../../../src/rule-api.ts';

const OTHER_MANIFESTS = ['.codex-plugin', '.cursor-plugin', '.github/plugin'];
const OTHER_HOSTS = ['Codex', 'Copilot', 'Cursor', 'OpenCode', 'Gemini'];

function namesOtherHost(skill: Skill): boolean {
  const { folder, boundary } = skill.location;
  const text = skill.fileOutside(posix.relative(folder, `${boundary}/README.md`))?.text ?? '';
  return OTHER_HOSTS.some((host) => text.includes(host));
}

/**
 * Whether Claude Code is the only host that the skill is offered for: by the user's word, by where it lies or by the
 * folders that the README names. A manifest for another host, the `skills` installer or an upload offers it to others.
 */
export function isOnlyForClaudeCode(skill: Skill): boolean {
  const { basis, judged } = skill.hosts;
  if (basis !== 'default' && judged.some((host) => host !== 'claude-code')) return false;
  const { packageRoots } = skill.placement;
  if (basis === 'named' || (basis === 'own' && packageRoots.length === 0)) return true;
  const { usesInstaller, offersUpload, places } = installationOf(skill);
  if (usesInstaller || offersUpload) return false;
  const named = Object.keys(HOST_FOLDERS).filter((folder) => [...places].some((place) => place.endsWith(folder)));
  if (named.some((folder) => folder !== '.claude/skills')) return false;
  if (basis === 'default') return named.length > 0 && !namesOtherHost(skill);
  return !packageRoots.some((root) =>
    OTHER_MANIFESTS.some((name) => skill.probe(posix.relative(skill.location.folder, `${root}/${name}`)) === 'folder'),
  );
}
