import { SkillLintError } from '../util/errors.ts';
import { quote } from '../util/wording.ts';

/** A repository, and which part of it is meant. */
export interface GitUrl {
  remote: string;
  /** The repository's own name, which a clone's folder would have. */
  name: string;
  /** A branch, a tag or a whole commit id. Absent for the default branch. */
  ref?: string;
  folder?: string;
  /** What follows `/tree/` in a web address. A ref may hold slashes, so only the remote can say where it ends. */
  refAndFolder?: string;
}

export const PROTOCOLS = ['https', 'http', 'ssh', 'git', 'file'];

const WITH_SCHEME = new RegExp(`^(?:${PROTOCOLS.join('|')})://[^-]`);
const SCP_STYLE = /^(?:\w[\w.-]*@\w[\w.-]*|\w[\w-]*\.[\w.-]+):(?!:|-|\/\/)./;
/** GitHub's pages, and GitLab's, whose projects may lie in nested groups. */
const WEB_PAGES = [
  /^(https?:\/\/[^?#]+?)\/-\/(tree|blob)\/([^?#]+)/,
  /^(https?:\/\/(?:[^/?#]+\/){2}[^/?#]+)\/(tree|blob)\/([^?#]+)/,
];

/** Whether the text has the form of an address, even of one that is refused. */
export const looksLikeUrl = (text: string): boolean => /^[\w+.-]+:(?:\/\/|:)/.test(text) || SCP_STYLE.test(text);

/** A password or token must not reach a report. */
export const withoutCredentials = (text: string): string =>
  text.replace(/(\bhttps?:\/\/|\/\/(?=[^/\s@]*:))[^/\s]*@/g, '$1');

const trimmed = (path: string): string => path.split('/').filter(Boolean).join('/');

function partsOf(text: string): Omit<GitUrl, 'name'> {
  const [, repository, view, rest] = WEB_PAGES.map((form) => form.exec(text)).find(Boolean) ?? [];
  if (repository && rest) {
    const path = trimmed(process.getBuiltinModule('node:querystring').unescape(rest));
    return { remote: repository, refAndFolder: view === 'blob' ? path.replace(/\/[^/]*$/, '') : path };
  }
  const [address = '', fragment = ''] = text.split(/#(.*)/s);
  const [ref, folder = ''] = fragment.split(/:(.*)/s);
  const remote = address.startsWith('http') ? address.replace(/\?.*/s, '') : address;
  return { remote, ref: ref || undefined, folder: trimmed(folder) || undefined };
}

export function parseGitUrl(text: string): GitUrl {
  if (!WITH_SCHEME.test(text) && !SCP_STYLE.test(text)) {
    throw new SkillLintError(
      `${quote(withoutCredentials(text), 200)} is not an address that is fetched.`,
      `Start it with ${PROTOCOLS.map((each) => `${each}://`).join(', ')} or git@HOST:.`,
    );
  }
  const parts = partsOf(text);
  // In a refspec these would ask for something other than one ref.
  if (parts.ref !== undefined && /^[-+^]|[\s*]/.test(parts.ref))
    throw new SkillLintError(`${quote(parts.ref)} is not the name of a branch, tag or commit.`);
  const names = withoutCredentials(parts.remote)
    .split(/[/:]/)
    .map((name) => name.replace(/\.git$/, ''));
  return { ...parts, name: names.findLast((name) => /[^.]/.test(name)) ?? 'repository' };
}
