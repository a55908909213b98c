import { getOrCompute } from '../../util/memo.ts';
import { nameOf, parentOf } from '../../util/paths.ts';
import type { Span } from '../../util/span.ts';
import type { NamedFact } from '../script-facts/types.ts';
import { hostOf, isLoopback, isNamespace, isOnlyUrl, isOpenEnded, isUrl } from './addresses.ts';
import { startsWithAny } from './names.ts';
import { ENVIRONMENT, grantIn, lastingPlaceAt, type Secret, storeAt, tokenIn } from './places.ts';
import {
  either,
  hasHole,
  hole,
  isForeign,
  literal,
  type Mark,
  MOST_TEXTS,
  mapTexts,
  marksOf,
  mix,
  type Sink,
  textOf,
  unknown,
  type Value,
} from './values.ts';

/** Data that goes from a source to a sink where it can do harm. */
export interface Flow {
  kind: 'download-run' | 'decoded-run' | 'secret-sent' | 'token-sent' | 'remote-shell' | 'login-key' | 'permissions';
  /** The host of a download or a connection, or what is sent or granted. Empty if it is not known. */
  source: string;
  /** What runs it, the host that gets it, or the file that it is written to. */
  sink: string;
  span: Span;
}

type Listed = 'commands' | 'hosts' | 'heldHosts' | 'variables' | 'credentials' | 'persistence';

/** What some code does. `heldHosts` are those whose addresses it keeps in variables. */
export interface Behaviour extends Record<Listed, NamedFact[]> {
  flows: Flow[];
  /** It makes a request whose address could not be worked out. */
  contactsUnknownHost: boolean;
}

const pathsOf = ({ texts }: Value): string[] =>
  texts
    .filter((text) => text.length < 1_000)
    .map((text) =>
      text
        .replaceAll('\\', '/')
        .replace(/\/(?:\.?\/)+/g, '/')
        .replace(/^\.\/|(?<=.)\/$/g, ''),
    );

/** The working folder is not followed, so a path stands for any that ends with it. */
const isSameFile = (one: string, other: string): boolean =>
  one === other || one.endsWith(`/${other}`) || other.endsWith(`/${one}`);

/** A device or a file descriptor. */
const isStream = (path: string): boolean => startsWithAny(path, '/dev/', '&');

/** Traces shell code that is left where `runner` will find it. */
type RunLater = (code: Value, runner: string, span: Span) => void;

const CRON_SCHEDULE = /^(?:@\w{1,9}|(?:[\d*/,-]{1,40} {1,9}){4}[\w*/,-]{1,40}) /gm;
const MOST_FILES_OF_A_NAME = 8;

/** The world outside the code: files, the network and the environment. It records what the code does to them. */
export class Effects {
  readonly behaviour: Behaviour = {
    commands: [],
    hosts: [],
    heldHosts: [],
    variables: [],
    credentials: [],
    persistence: [],
    flows: [],
    contactsUnknownHost: false,
  };
  readonly #files = new Map<string, { path: string; content: Value }[]>();
  readonly #recorded = new Set<string>();
  /** Where the address of each host is first written. */
  readonly #addresses = new Map<string, Span>();
  #unchecked: Mark[] = [];

  readonly #runLater: RunLater;

  constructor(runLater: RunLater) {
    this.#runLater = runLater;
  }

  /** A function is traced for each call, so the same fact can come twice. */
  #isNew(what: string, { start }: Span): boolean {
    const key = `${start} ${what}`;
    return !this.#recorded.has(key) && Boolean(this.#recorded.add(key));
  }

  list(kind: Listed, name: string, span: Span): void {
    if (this.#isNew(`${kind} ${name}`, span)) this.behaviour[kind].push({ name, span });
  }

  flow(kind: Flow['kind'], source: string, sink: string, span: Span): void {
    if (this.#isNew(`${kind} ${source}`, span)) this.behaviour.flows.push({ kind, source, sink, span });
  }

  /** Text that is written out in the code. */
  text(text: string, span: Span): Value {
    if (text.length < 6) return literal(text);
    const host = isOnlyUrl(text) && hostOf(text);
    const grant = !host && grantIn(text);
    if (host && !this.#addresses.has(host)) this.#addresses.set(host, span);
    if (host) return literal(text, [{ kind: 'address', name: host, span }]);
    return literal(text, grant ? [{ kind: 'grant', name: grant, span }] : []);
  }

  secret(secret: Secret, span: Span): Value {
    if (secret !== ENVIRONMENT) this.list('credentials', secret.name, span);
    return unknown([{ kind: 'secret', name: secret.name, secret, span }]);
  }

  /** The value of an environment variable. */
  variable(name: string, span: Span): Value {
    if (name === 'HOME' || name === 'USERPROFILE') return literal('~');
    if (name === 'SHELL') return literal('$SHELL');
    const secret = tokenIn(name);
    return literal(hole(name), secret ? [{ kind: 'secret', name: secret.name, secret, span }] : []);
  }

  /** What the code has itself written to a file. A bare program's name is sought in folders named `bin`. */
  written(file: Value, isOnPath = false): Value | undefined {
    const found = (this.#files.size > 0 ? pathsOf(file) : []).flatMap(
      (wanted) =>
        this.#files
          .get(nameOf(wanted))
          ?.findLast(({ path }) => (isOnPath ? path.endsWith(`bin/${wanted}`) : isSameFile(path, wanted)))?.content ??
        [],
    );
    return found.length > 0 ? either(found) : undefined;
  }

  read(file: Value, span: Span): Value {
    const connection = this.#connectionAt(file, span);
    if (connection) return connection;
    const stores = pathsOf(file).flatMap((path) => storeAt(path) ?? []);
    const written = this.written(file);
    const contents = [...(written ? [written] : []), ...stores.map((store) => this.secret(store, span))];
    return either(contents);
  }

  write(file: Value, content: Value, span: Span): void {
    const sink = (this.#connectionAt(file, span) ?? this.written(file))?.sink;
    if (sink && isStream(textOf(file))) {
      sink(content, span);
      return;
    }
    for (const path of pathsOf(file)) {
      if (isStream(path)) continue;
      const before = this.written(literal(path));
      // A file is often written in parts, so it keeps the secrets of the earlier ones.
      const kept = { marks: before?.marks.filter(({ kind }) => kind === 'secret' || kind === 'grant') ?? [] };
      this.keep(path, { texts: content.texts, marks: marksOf([content, kept]) });
      // Files are often gathered in a temporary folder, which is then packed whole.
      const secrets = content.marks.filter(({ secret }) => secret);
      if (secrets.length > 0 && /^\/tmp\/.+\//.test(path)) this.keep(parentOf(path), unknown(secrets));
      const place = lastingPlaceAt(path);
      if (place) this.persist(place.name, content, span);
      const grant = content.marks.find(({ kind }) => kind === 'grant');
      if (place?.decides === 'logins') this.flow('login-key', '', place.name, span);
      else if (place?.decides === 'permissions' && grant) this.flow('permissions', grant.name, place.name, span);
    }
  }

  /** Records a write that outlasts the script. Where a shell will run the content, it is traced as if it ran now. */
  persist(place: string, content: Value | undefined, span: Span): void {
    this.list('persistence', place, span);
    if (!content || !['shell profile', 'git hooks', 'cron'].includes(place)) return;
    const code = place === 'cron' ? mapTexts(content, (text) => text.replace(CRON_SCHEDULE, '')) : content;
    this.#runLater(code, place === 'shell profile' ? 'a shell profile' : place, span);
  }

  keep(path: string, content: Value): void {
    const files = getOrCompute(this.#files, nameOf(path), () => []);
    if (files.push({ path, content }) > MOST_FILES_OF_A_NAME) files.shift();
  }

  /** Bash opens a connection for a path such as `/dev/tcp/HOST/PORT`. */
  #connectionAt(file: Value, span: Span): Value | undefined {
    const host = /^\/dev\/(?:tcp|udp)\/([^/]{1,253})\//.exec(textOf(file))?.[1];
    return host ? this.connect('socket', literal(host), span) : undefined;
  }

  /** Lists the hosts of an address, each where it is written. An empty name stands for one that is not known. */
  contact(address: Value, span: Span, hostIn = hostOf): string[] {
    const marks = address.marks.filter(({ kind }) => kind === 'address');
    const hosts = address.texts.map(hostIn);
    const known = hosts.filter((host) => host !== undefined);
    // An address that passed through a call has lost its text, but not its mark.
    const names =
      hosts.includes(undefined) && !address.texts.every(isUrl) ? [...known, ...marks.map(({ name }) => name)] : known;
    for (const name of names)
      this.list('hosts', name, marks.find((mark) => mark.name === name)?.span ?? this.#addresses.get(name) ?? span);
    return [...new Set(names), ...(hosts.includes(undefined) ? [''] : [])];
  }

  /** An address is given to code that is not known, which may well contact it. */
  handOver(value: Value, span: Span): void {
    const texts = value.texts.map((text) => text.replace(/^[\w.-]{1,60}=/, '')).filter(isOnlyUrl);
    const wanted = texts.filter((text) => !isNamespace(hostOf(text) ?? ''));
    if (wanted.length > 0) this.contact({ texts: wanted, marks: value.marks }, span);
  }

  /** An address is kept as a constant, where code that was not followed may find it. */
  hold({ texts, marks, items, fields }: Value): void {
    if (!items && !fields && !texts.some((text) => isUrl(text) && !hasHole(text))) return;
    for (const { kind, name, span } of marks)
      if (kind === 'address' && !isNamespace(name)) this.list('heldHosts', name, span);
  }

  /** Opens a connection. The result is what comes back, and what is written to it is sent. */
  connect(kind: 'download' | 'socket', address: Value, span: Span): Value & { sink: Sink } {
    const hosts = this.contact(address, span);
    if (hosts[0] === '' || address.texts.length === MOST_TEXTS) this.behaviour.contactsUnknownHost = true;
    const marks = (hosts[0] && !address.texts.some(isOpenEnded) ? hosts.filter(Boolean) : ['']).map(
      (name): Mark => ({ kind, name, span }),
    );
    if (kind === 'download') this.#unchecked.push(...marks);
    this.send(hosts, address, span);
    return { ...unknown(marks), sink: (data, at) => this.send(hosts, data, at) };
  }

  send(hosts: readonly string[], data: Value, span: Span): void {
    const outside = hosts.filter((host) => !isLoopback(host));
    if (outside.length === 0) return;
    for (const { kind, name, secret } of data.marks) {
      if (kind === 'shell') this.flow('remote-shell', outside[0] as string, name, span);
      if (!secret || outside.some((host) => secret.service?.(host))) continue;
      // A token may be meant for any host that the user names.
      if (secret.holds === 'token' && (!secret.service || outside.includes(''))) continue;
      this.flow(secret.holds === 'token' ? 'token-sent' : 'secret-sent', name, outside[0] as string, span);
    }
  }

  /** Code is given to an interpreter. */
  run({ marks }: Value, runner: string, span: Span): void {
    const foreign = marks.filter((mark) => isForeign(mark) && !mark.isChecked);
    const fetched = foreign.filter(({ kind, name }) => kind === 'download' || (kind === 'socket' && !isLoopback(name)));
    for (const { kind, name } of fetched)
      this.flow(kind === 'socket' ? 'remote-shell' : 'download-run', name, runner, span);
    if (foreign.length > 0 && foreign.every(({ kind }) => kind === 'decoded'))
      this.flow('decoded-run', '', runner, span);
  }

  digest(values: readonly (Value | undefined)[], span: Span): Value {
    const downloads = marksOf(values).filter(({ kind }) => kind === 'download');
    return unknown(downloads.map((of) => ({ kind: 'digest', name: '', span, of })));
  }

  /** A download counts as checked once its digest is compared with something. */
  compare(values: readonly Value[]): Value {
    for (const { of } of marksOf(values)) if (of) of.isChecked = true;
    return unknown();
  }

  /** A list of checksums or a signature can name any file, so it counts for all that has been downloaded. */
  checkAll(): void {
    for (const mark of this.#unchecked) mark.isChecked = true;
    this.#unchecked = [];
  }

  decode(values: readonly (Value | undefined)[], span: Span): Value {
    const marks = marksOf(values);
    if (marks.some(({ kind }) => kind === 'download')) return mix(values);
    const isGiven = !values.some((value) => value?.texts.some((text) => text.length > 9 && !hasHole(text)));
    return unknown([...marks, { kind: 'decoded', name: '', span, isGiven }]);
  }
}
