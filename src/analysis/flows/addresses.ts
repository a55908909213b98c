import { extensionOf } from '../../util/paths.ts';
import { oneOf } from './names.ts';
import { HOLE } from './values.ts';

const SCHEME = /^(?:\w{1,9}(?:\+|::?))?(?:https?|wss?|s?ftps?|ssh|git|rsync|tcp|socks5h?):\/\//i;
const AUTHORITY = /^(?:[^\s/@]{1,200}@)?([\w*.-]{1,253}|\[[a-f\d:]{2,45}\])(?=$|[:/?#])/i;
const DOMAIN = /^(?:(?:\*\.)?(?:[a-z\d][a-z\d-]{0,62}\.){1,9}[a-z][a-z\d-]{1,23}|\d{1,3}(?:\.\d{1,3}){3}|localhost)$/;
const isFileType = oneOf('json txt htm html xml csv log md py js tar gz tgz zip pem png jpg jpeg pdf yml yaml out tmp');

export const isUrl = (text: string): boolean => SCHEME.test(text);
export const isOnlyUrl = (text: string): boolean => isUrl(text) && !/\s/.test(text);
export const isLoopback = oneOf('localhost 0.0.0.0 [::1]', /^127(?:\.\d{1,3}){3}$/);
/** XML namespaces look like addresses, but nothing fetches them. */
export const isNamespace = oneOf('www.w3.org purl.org json-schema.org', /^(?:schemas?|ns|xmlns)\./);

/** The host of an address, with or without a scheme. A subdomain that is filled in later is given as `*`. */
export function hostOf(address: string): string | undefined {
  const rest = address
    .slice(0, 600)
    .replace(SCHEME, '')
    .replace(HOLE, '*')
    .replace(/\{\w{0,40}\}|%s|_{3,}/g, '*');
  const written = AUTHORITY.exec(rest)?.[1]?.toLowerCase().replace(/\.$/, '');
  // What is filled in after a whole host is most likely a path or a port.
  const host = written?.replace(/(?<=[a-z\d]{2})\*{1,9}$/, '').replace(/^.{0,253}\*[^.]{0,63}/, '*');
  if (!host || /^\*\.[^.]+$/.test(host) || (host.startsWith('*') && isFileType(extensionOf(host)))) return undefined;
  if (!isUrl(address))
    return DOMAIN.test(host) && (rest.length > host.length || !isFileType(extensionOf(host))) ? host : undefined;
  return DOMAIN.test(host) || (/^(?:[a-z\d][a-z\d-]*|\[.+\])$/.test(host) && !rest.includes(`${host}*`))
    ? host
    : undefined;
}

/** The host of `user@host:path`, as git, scp and rsync write it. */
export function remoteHostOf(text: string): string | undefined {
  return isUrl(text) || /^[^\s/:]{1,300}:/.test(text) ? hostOf(text) : undefined;
}

/** Whether text that is filled in later could still make the host another, as `https://example.com$REST` can. */
export const isOpenEnded = (address: string): boolean => /^[^/]{0,12}\/\/[^/?#\uE000]{1,253}\uE000/.test(address);
