var __create = Object.create;
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __getProtoOf = Object.getPrototypeOf;
var __hasOwnProp = Object.prototype.hasOwnProperty;
var __export = (target, all) => {
  for (var name in all)
    __defProp(target, name, { get: all[name], enumerable: true });
};
var __copyProps = (to, from, except, desc) => {
  if (from && typeof from === "object" || typeof from === "function") {
    for (let key of __getOwnPropNames(from))
      if (!__hasOwnProp.call(to, key) && key !== except)
        __defProp(to, key, { get: () => from[key], enumerable: !(desc = __getOwnPropDesc(from, key)) || desc.enumerable });
  }
  return to;
};
var __toESM = (mod, isNodeMode, target) => (target = mod != null ? __create(__getProtoOf(mod)) : {}, __copyProps(
  // If the importer is in node compatibility mode or this is not an ESM
  // file that has been converted to a CommonJS file using a Babel-
  // compatible transform (i.e. "__esModule" has not been set), then set
  // "default" to the CommonJS "module.exports" for node compatibility.
  isNodeMode || !mod || !mod.__esModule ? __defProp(target, "default", { value: mod, enumerable: true }) : target,
  mod
));
var __toCommonJS = (mod) => __copyProps(__defProp({}, "__esModule", { value: true }), mod);

// node_modules/chokidar/index.js
var chokidar_exports = {};
__export(chokidar_exports, {
  FSWatcher: () => FSWatcher,
  default: () => chokidar_default,
  watch: () => watch
});
module.exports = __toCommonJS(chokidar_exports);
var import_node_events = require("node:events");
var import_node_fs2 = require("node:fs");
var import_promises5 = require("node:fs/promises");
var sp6 = __toESM(require("node:path"), 1);

// node_modules/readdirp/index.js
var import_promises = require("node:fs/promises");
var import_node_path = require("node:path");
var import_node_stream = require("node:stream");
var EntryTypes = {
  FILE_TYPE: "files",
  DIR_TYPE: "directories",
  FILE_DIR_TYPE: "files_directories",
  EVERYTHING_TYPE: "all"
};
var defaultOptions = {
  root: ".",
  fileFilter: (_entryInfo) => true,
  directoryFilter: (_entryInfo) => true,
  type: EntryTypes.FILE_TYPE,
  lstat: false,
  depth: 2147483648,
  alwaysStat: false,
  // Throughput is flat from 16 to 65536 (traversal is I/O-bound), but
  // batches of 1024+ entries survive young-gen GC and bloat RSS ~20-60%.
  highWaterMark: 256
};
Object.freeze(defaultOptions);
var RECURSIVE_ERROR_CODE = "READDIRP_RECURSIVE_ERROR";
var NORMAL_FLOW_ERRORS = /* @__PURE__ */ new Set(["ENOENT", "EPERM", "EACCES", "ELOOP", RECURSIVE_ERROR_CODE]);
var ALL_TYPES = [
  EntryTypes.DIR_TYPE,
  EntryTypes.EVERYTHING_TYPE,
  EntryTypes.FILE_DIR_TYPE,
  EntryTypes.FILE_TYPE
];
var DIR_TYPES = /* @__PURE__ */ new Set([
  EntryTypes.DIR_TYPE,
  EntryTypes.EVERYTHING_TYPE,
  EntryTypes.FILE_DIR_TYPE
]);
var FILE_TYPES = /* @__PURE__ */ new Set([
  EntryTypes.EVERYTHING_TYPE,
  EntryTypes.FILE_DIR_TYPE,
  EntryTypes.FILE_TYPE
]);
var isNormalFlowError = (error) => NORMAL_FLOW_ERRORS.has(error.code);
var wantBigintFsStats = process.platform === "win32";
var emptyFn = (_entryInfo) => true;
var normalizeFilter = (filter) => {
  if (filter === void 0)
    return emptyFn;
  if (typeof filter === "function")
    return filter;
  if (typeof filter === "string") {
    const fl = filter.trim();
    return (entry) => entry.basename === fl;
  }
  if (Array.isArray(filter)) {
    const trItems = filter.map((item) => item.trim());
    return (entry) => trItems.some((f) => entry.basename === f);
  }
  return emptyFn;
};
var ReaddirpStream = class extends import_node_stream.Readable {
  /**
   * Directories discovered but not yet emitted from. Listings are read
   * lazily (on pop, plus one prefetch) instead of eagerly on discovery:
   * keeping whole listings for every queued dir balloons RAM on wide trees.
   */
  parents;
  reading;
  parent;
  _stat;
  _maxDepth;
  _wantsDir;
  _wantsFile;
  _wantsEverything;
  _root;
  _isDirent;
  _statsProp;
  _rdOptions;
  _fileFilter;
  _directoryFilter;
  _relStart;
  constructor(options = {}) {
    super({
      objectMode: true,
      autoDestroy: true,
      highWaterMark: options.highWaterMark ?? defaultOptions.highWaterMark
    });
    const opts = { ...defaultOptions, ...options };
    const root = opts.root ?? defaultOptions.root;
    const type = opts.type ?? defaultOptions.type;
    this._fileFilter = normalizeFilter(opts.fileFilter);
    this._directoryFilter = normalizeFilter(opts.directoryFilter);
    const statMethod = opts.lstat ? import_promises.lstat : import_promises.stat;
    if (wantBigintFsStats) {
      this._stat = (path) => statMethod(path, { bigint: true });
    } else {
      this._stat = statMethod;
    }
    this._maxDepth = opts.depth != null && Number.isSafeInteger(opts.depth) ? opts.depth : defaultOptions.depth;
    this._wantsDir = DIR_TYPES.has(type);
    this._wantsFile = FILE_TYPES.has(type);
    this._wantsEverything = type === EntryTypes.EVERYTHING_TYPE;
    this._root = (0, import_node_path.resolve)(root);
    this._relStart = this._root.endsWith(import_node_path.sep) ? this._root.length : this._root.length + 1;
    this._isDirent = !opts.alwaysStat;
    this._statsProp = this._isDirent ? "dirent" : "stats";
    this._rdOptions = { encoding: "utf8", withFileTypes: this._isDirent };
    const rootDir = { path: this._root, depth: 1 };
    rootDir.pending = this._exploreDir(this._root, 1);
    this.parents = [rootDir];
    this.reading = false;
    this.parent = void 0;
  }
  async _read(batch) {
    if (this.reading)
      return;
    this.reading = true;
    try {
      while (!this.destroyed && batch > 0) {
        const par = this.parent;
        const fil = par && par.files;
        if (fil && fil.length > 0) {
          const { path, depth } = par;
          const slice = fil.splice(0, batch).map((dirent) => this._formatEntry(dirent, path));
          const awaited = this._isDirent ? slice : await Promise.all(slice);
          for (const entry of awaited) {
            if (!entry)
              continue;
            if (this.destroyed)
              return;
            let entryType = this._getEntryType(entry);
            if (typeof entryType !== "string")
              entryType = await entryType;
            if (entryType === "directory" && this._directoryFilter(entry)) {
              if (depth <= this._maxDepth) {
                this.parents.push({ path: entry.fullPath, depth: depth + 1 });
              }
              if (this._wantsDir) {
                this.push(entry);
                batch--;
              }
            } else if ((entryType === "file" || this._includeAsFile(entry)) && this._fileFilter(entry)) {
              if (this._wantsFile) {
                this.push(entry);
                batch--;
              }
            }
          }
        } else {
          const parent = this.parents.pop();
          if (!parent) {
            this.push(null);
            break;
          }
          const dir = parent.pending ?? this._exploreDir(parent.path, parent.depth);
          const next = this.parents[this.parents.length - 1];
          if (next && !next.pending) {
            next.pending = this._exploreDir(next.path, next.depth);
          }
          this.parent = await dir;
          if (this.destroyed)
            return;
        }
      }
    } catch (error) {
      this.destroy(error);
    } finally {
      this.reading = false;
    }
  }
  // NOTE: native `readdir(path, { recursive: true })` was evaluated as a
  // replacement for this per-directory traversal and rejected:
  // - Not faster: node implements it in JS, walking directories sequentially
  //   just like this loop, but with extra path bookkeeping. Benchmarks
  //   (node 24): ~10% slower on wide trees, ~40% slower on small ones,
  //   parity on deep ones.
  // - Much more RAM: it buffers the entire subtree listing in one array,
  //   instead of one directory at a time, defeating streaming.
  // - Semantics diverge: it can't limit depth, can't skip directories a
  //   directoryFilter rejects, doesn't follow symlinked dirs, and fails
  //   wholesale (all entries lost) if anything in the subtree is unreadable,
  //   instead of emitting a 'warn' and continuing.
  async _exploreDir(path, depth) {
    let files;
    try {
      files = await (0, import_promises.readdir)(path, this._rdOptions);
    } catch (error) {
      this._onError(error);
    }
    return { files, depth, path };
  }
  // Synchronous in dirent mode; returns a promise only when stats are needed.
  _formatEntry(dirent, path) {
    const basename5 = this._isDirent ? dirent.name : dirent;
    const fullPath = (0, import_node_path.join)(path, basename5);
    const entry = { path: fullPath.slice(this._relStart), fullPath, basename: basename5 };
    if (this._isDirent) {
      entry.dirent = dirent;
      return entry;
    }
    return this._stat(fullPath).then((stats) => {
      entry.stats = stats;
      return entry;
    }, (err) => {
      this._onError(err);
      return void 0;
    });
  }
  _onError(err) {
    if (isNormalFlowError(err) && !this.destroyed) {
      this.emit("warn", err);
    } else {
      this.destroy(err);
    }
  }
  // Synchronous for regular files and directories; returns a promise only for
  // symlinks, which need realpath() to be classified.
  _getEntryType(entry) {
    if (!entry || !(this._statsProp in entry)) {
      return "";
    }
    const stats = entry[this._statsProp];
    if (stats.isFile())
      return "file";
    if (stats.isDirectory())
      return "directory";
    if (stats.isSymbolicLink())
      return this._getSymlinkEntryType(entry);
    return "";
  }
  async _getSymlinkEntryType(entry) {
    const full = entry.fullPath;
    try {
      const entryRealPath = await (0, import_promises.realpath)(full);
      const entryRealPathStats = await (0, import_promises.lstat)(entryRealPath);
      if (entryRealPathStats.isFile()) {
        return "file";
      }
      if (entryRealPathStats.isDirectory()) {
        const len = entryRealPath.length;
        if (full.startsWith(entryRealPath) && full[len] === import_node_path.sep) {
          const recursiveError = new Error(`Circular symlink detected: "${full}" points to "${entryRealPath}"`);
          recursiveError.code = RECURSIVE_ERROR_CODE;
          this._onError(recursiveError);
          return "";
        }
        return "directory";
      }
    } catch (error) {
      this._onError(error);
    }
    return "";
  }
  _includeAsFile(entry) {
    const stats = entry && entry[this._statsProp];
    return stats && this._wantsEverything && !stats.isDirectory();
  }
};
function readdirp(root, options = {}) {
  let type = options.entryType || options.type;
  if (type === "both")
    type = EntryTypes.FILE_DIR_TYPE;
  if (!root) {
    throw new Error("readdirp: root argument is required. Usage: readdirp(root, options)");
  } else if (typeof root !== "string") {
    throw new TypeError("readdirp: root argument must be a string. Usage: readdirp(root, options)");
  } else if (type && !ALL_TYPES.includes(type)) {
    throw new Error(`readdirp: Invalid type passed. Use one of ${ALL_TYPES.join(", ")}`);
  }
  const opts = { ...options, root };
  if (type)
    opts.type = type;
  return new ReaddirpStream(opts);
}

// node_modules/chokidar/backend.js
var import_node_fs = require("node:fs");
var import_promises2 = require("node:fs/promises");
var sp2 = __toESM(require("node:path"), 1);

// node_modules/chokidar/runtime.js
var import_node_os = require("node:os");
var sp = __toESM(require("node:path"), 1);
var import_node_timers = require("node:timers");
var platform = process.platform;
var isWindows = platform === "win32";
var isMacos = platform === "darwin";
var isLinux = platform === "linux";
var isIBMi = (0, import_node_os.type)() === "OS400";
function errorCode(error) {
  return error?.code;
}
function classifyError(error) {
  const code = errorCode(error);
  if (code === "ENOENT" || code === "ENOTDIR")
    return "missing";
  if (code === "EPERM" || code === "EACCES")
    return "permission";
  if (code === "ERR_FEATURE_UNAVAILABLE_ON_PLATFORM")
    return "recursive-unsupported";
  return "other";
}
function isMissingError(error) {
  return classifyError(error) === "missing";
}
function isPermissionError(error) {
  return classifyError(error) === "permission";
}
function isRecursiveWatchUnsupported(error) {
  return classifyError(error) === "recursive-unsupported";
}
var systemScheduler = Object.freeze({
  now: () => Date.now(),
  setTimeout: (callback, delay) => (0, import_node_timers.setTimeout)(callback, delay),
  clearTimeout: (timer) => {
    if (timer)
      (0, import_node_timers.clearTimeout)(timer);
  }
});
var EVENTS = {
  ALL: "all",
  READY: "ready",
  ADD: "add",
  CHANGE: "change",
  ADD_DIR: "addDir",
  UNLINK: "unlink",
  UNLINK_DIR: "unlinkDir",
  RAW: "raw",
  ERROR: "error"
};
var BACK_SLASH_RE = /\\/g;
var DOUBLE_SLASH_RE = /\/\//g;
function normalizePath(path) {
  if (typeof path !== "string")
    throw new TypeError("string expected");
  const unix = path.replace(BACK_SLASH_RE, "/");
  const unc = unix.startsWith("//");
  let normalized = sp.normalize(unix).replace(BACK_SLASH_RE, "/").replace(DOUBLE_SLASH_RE, "/");
  if (unc && !normalized.startsWith("//"))
    normalized = `/${normalized}`;
  return normalized;
}
function statIdentity(stats) {
  if (typeof stats.mtimeMs !== "bigint")
    return stats;
  const big = stats;
  const sec = big.mtimeNs / 1000000000n;
  const nsec = big.mtimeNs % 1000000000n;
  const mtimeMs = Number(sec) * 1e3 + Number(nsec) / 1e6;
  return { size: Number(big.size), mtimeMs, ino: Number(big.ino) };
}
function logicalPathKey(path) {
  const resolved = sp.resolve(path);
  return isWindows || !resolved.includes("\\") ? resolved.replace(BACK_SLASH_RE, "/") : normalizePath(resolved);
}
function isInsideRelativePath(relative6) {
  return relative6 !== ".." && !relative6.startsWith(`..${sp.sep}`) && !sp.isAbsolute(relative6);
}
function isSameOrInside(root, candidate) {
  const relative6 = sp.relative(root, candidate);
  return relative6 === "" || isInsideRelativePath(relative6);
}
function isStrictlyInside(root, candidate) {
  const relative6 = sp.relative(root, candidate);
  return relative6 !== "" && isInsideRelativePath(relative6);
}
function isMatcherObject(matcher) {
  return typeof matcher === "object" && matcher !== null && !(matcher instanceof RegExp);
}
function cloneOwnedMatcher(matcher) {
  if (matcher instanceof RegExp)
    return new RegExp(matcher.source, matcher.flags);
  if (isMatcherObject(matcher))
    return Object.freeze({ ...matcher });
  return matcher;
}
function compileMatcher(matcher) {
  if (typeof matcher === "function")
    return matcher;
  if (typeof matcher === "string")
    return (candidate) => matcher === candidate;
  if (matcher instanceof RegExp) {
    return (candidate) => {
      matcher.lastIndex = 0;
      return matcher.test(candidate);
    };
  }
  if (isMatcherObject(matcher)) {
    return (candidate) => matcher.path === candidate || Boolean(matcher.recursive && isStrictlyInside(matcher.path, candidate));
  }
  return () => false;
}
function compileMatchers(matchers) {
  const patterns = matchers.map(compileMatcher);
  return (candidate, stats) => {
    if (patterns.length === 0)
      return false;
    const normalized = normalizePath(candidate);
    return patterns.some((pattern) => pattern(normalized, stats));
  };
}
function normalizeMatcher(matcher, cwd = process.cwd()) {
  if (typeof matcher === "string") {
    return normalizePath(sp.isAbsolute(matcher) ? matcher : sp.join(cwd, matcher));
  }
  if (isMatcherObject(matcher)) {
    return {
      path: normalizePath(sp.isAbsolute(matcher.path) ? matcher.path : sp.join(cwd, matcher.path)),
      recursive: matcher.recursive
    };
  }
  return matcher;
}
var REPLACER_RE = /^\.[/\\]/;
var WatchHelper = class _WatchHelper {
  watchPath;
  followSymlinks;
  recursiveRoot;
  recursiveDisabled;
  observationTrigger;
  realpathAncestry;
  pathGeneration;
  context;
  constructor(path, follow, context) {
    this.context = context;
    this.watchPath = path.replace(REPLACER_RE, "");
    this.followSymlinks = follow;
    this.realpathAncestry = /* @__PURE__ */ new Set();
    this.pathGeneration = context.capturePathGeneration();
  }
  fork(path) {
    const helper = new _WatchHelper(path, this.followSymlinks, this.context);
    helper.recursiveRoot = this.recursiveRoot;
    helper.recursiveDisabled = this.recursiveDisabled;
    helper.observationTrigger = this.observationTrigger;
    helper.realpathAncestry = new Set(this.realpathAncestry);
    helper.pathGeneration = this.pathGeneration;
    return helper;
  }
  withObservation(trigger) {
    const helper = Object.create(this);
    helper.observationTrigger = trigger;
    return helper;
  }
  filterPath(entry) {
    return entry.stats?.isSymbolicLink() ? this.filterDir(entry) : this.context.isntIgnored(sp.join(this.watchPath, entry.path), entry.stats);
  }
  filterDir(entry) {
    return this.context.isntIgnored(sp.join(this.watchPath, entry.path), entry.stats);
  }
};

// node_modules/chokidar/backend.js
var nextGeneration = 0;
function allocateSharedResourceGeneration() {
  return ++nextGeneration;
}
function attachSharedSubscriber(resource, subscriber) {
  if (resource.closed)
    return false;
  resource.subscribers.add(subscriber);
  return true;
}
function detachSharedSubscriber(resource, subscriber) {
  if (resource.closed || !resource.subscribers.delete(subscriber))
    return;
  return resource.subscribers.size > 0 ? "remaining" : "last";
}
function invalidateSharedResource(resource) {
  if (resource.closed)
    return;
  resource.closed = true;
  const subscribers = [...resource.subscribers];
  resource.subscribers.clear();
  return subscribers;
}
function reconfigureWatcherPersistence(resource) {
  const persistent = [...resource.subscribers].some((subscriber) => subscriber.persistent);
  if (persistent)
    resource.watcher.ref();
  else
    resource.watcher.unref();
}
function invalidateWatcherResource(resource, registry) {
  const subscribers = invalidateSharedResource(resource);
  if (!subscribers)
    return;
  if (registry.get(resource.resource) === resource)
    registry.delete(resource.resource);
  resource.watcher.close();
  return subscribers;
}
function attachWatcherSubscriber(resource, subscriber) {
  attachSharedSubscriber(resource, subscriber);
  reconfigureWatcherPersistence(resource);
}
function createWatcherSubscription(resource, subscriber, registry) {
  let closed = false;
  return {
    resource: resource.resource,
    close: () => {
      if (closed)
        return;
      closed = true;
      const remaining = detachSharedSubscriber(resource, subscriber);
      if (remaining === "remaining")
        reconfigureWatcherPersistence(resource);
      else if (remaining === "last" && registry.get(resource.resource) === resource) {
        invalidateWatcherResource(resource, registry);
      }
    }
  };
}
function selectBackend(options) {
  const preferRecursive = options.backend === "native-recursive" || options.backend === "auto" && (isMacos || isWindows);
  const kind = options.backend === "polling" ? "polling" : preferRecursive && options.depth === void 0 ? "native-recursive-preferred" : "native-per-directory";
  return Object.freeze({
    kind,
    polling: kind === "polling",
    recursive: kind === "native-recursive-preferred",
    perDirectory: kind === "native-per-directory"
  });
}
var EV = EVENTS;
var POLL_DIRECTORY_RECHECK_DELAY = 1e3;
function backendNow() {
  return performance.now();
}
function toNativeWatchPath(path) {
  const nativePath = sp2.normalize(path);
  if (!isWindows)
    return nativePath;
  try {
    return import_node_fs.realpathSync.native(nativePath);
  } catch {
    return nativePath;
  }
}
function projectNativeRelativePath(nativeRoot, relativePath) {
  if (!isWindows || relativePath === null || !sp2.isAbsolute(relativePath))
    return relativePath;
  const root = sp2.normalize(sp2.toNamespacedPath(nativeRoot));
  const candidate = sp2.normalize(sp2.toNamespacedPath(relativePath));
  const projected = sp2.relative(root, candidate);
  if (!isSameOrInside(root, candidate))
    return relativePath;
  return projected || null;
}
var FsWatchInstances = /* @__PURE__ */ new Map();
function systemNativeWatchFactory(path, options, listener) {
  return (0, import_node_fs.watch)(path, options, listener);
}
var nativeWatchFactory = systemNativeWatchFactory;
var RecursiveWatchInstances = /* @__PURE__ */ new Map();
var recursiveWatchUnsupported = false;
function systemRecursiveWatchFactory(path, options, listener) {
  return (0, import_node_fs.watch)(path, options, listener);
}
var recursiveWatchFactory = systemRecursiveWatchFactory;
function failRecursiveResource(resource, error) {
  const subscribers = invalidateWatcherResource(resource, RecursiveWatchInstances);
  if (!subscribers)
    return;
  subscribers.forEach((subscriber) => subscriber.failure(error));
}
function subscribeRecursiveNative(path, persistent, handlers, signal) {
  if (recursiveWatchUnsupported)
    return { kind: "unsupported" };
  const resourceKey = sp2.resolve(path);
  const subscriber = {
    ...handlers,
    watchedPath: path,
    persistent
  };
  let resource = RecursiveWatchInstances.get(resourceKey);
  if (!resource) {
    let watcher;
    let created;
    const nativePath = toNativeWatchPath(path);
    try {
      watcher = recursiveWatchFactory(nativePath, { persistent, recursive: true }, (rawEvent, relativePath) => {
        const active = created;
        if (!active || active.closed)
          return;
        if (RecursiveWatchInstances.get(resourceKey) !== active)
          return;
        const trigger = {
          kind: "native",
          resource: resourceKey,
          rawEvent,
          relativePath: projectNativeRelativePath(nativePath, relativePath),
          sequence: ++active.sequence,
          observedAt: backendNow()
        };
        active.subscribers.forEach((current) => {
          current.rawEmitter(rawEvent, relativePath, { watchedPath: current.watchedPath });
          current.publish(trigger);
        });
      });
    } catch (error) {
      if (isRecursiveWatchUnsupported(error)) {
        recursiveWatchUnsupported = true;
        return { kind: "unsupported" };
      }
      return { kind: "failed", error };
    }
    created = resource = {
      resource: resourceKey,
      generation: allocateSharedResourceGeneration(),
      subscribers: /* @__PURE__ */ new Set(),
      closed: false,
      watcher,
      sequence: 0
    };
    RecursiveWatchInstances.set(resourceKey, resource);
    watcher.on(EV.ERROR, (error) => failRecursiveResource(resource, error));
  }
  attachWatcherSubscriber(resource, subscriber);
  const subscription = createWatcherSubscription(resource, subscriber, RecursiveWatchInstances);
  if (signal.aborted)
    void subscription.close();
  return { kind: "subscribed", subscription };
}
function createFsWatchInstance(path, options, listener, errHandler) {
  try {
    return nativeWatchFactory(path, {
      persistent: options.persistent
    }, listener);
  } catch (error) {
    errHandler(error);
    return void 0;
  }
}
function publishNativeTrigger(cont, rawEvent, relativePath, emitRaw, rawRelativePath = relativePath) {
  if (cont.closed || FsWatchInstances.get(cont.resource) !== cont)
    return;
  const trigger = {
    kind: "native",
    resource: cont.resource,
    rawEvent,
    relativePath,
    sequence: ++cont.sequence,
    observedAt: backendNow()
  };
  cont.subscribers.forEach((subscriber) => {
    if (emitRaw) {
      subscriber.rawEmitter(rawEvent, rawRelativePath, { watchedPath: subscriber.watchedPath });
    }
    subscriber.publish(trigger);
  });
}
function broadcastNativeError(cont, error) {
  if (cont.closed || FsWatchInstances.get(cont.resource) !== cont)
    return;
  cont.subscribers.forEach((subscriber) => subscriber.errHandler(error));
}
function closeFailedNativeResource(cont, error) {
  const subscribers = invalidateWatcherResource(cont, FsWatchInstances);
  subscribers?.forEach((subscriber) => subscriber.failure?.(error));
}
async function handleNativeError(path, cont, error) {
  if (isWindows && error.code === "EPERM") {
    try {
      const fd = await (0, import_promises2.open)(path, "r");
      await fd.close();
      broadcastNativeError(cont, error);
    } catch {
      publishNativeTrigger(cont, "rename", null, false);
    }
  } else {
    broadcastNativeError(cont, error);
  }
  closeFailedNativeResource(cont, error);
}
async function retireIfSelfRemoved(cont, nativePath) {
  try {
    await (0, import_promises2.lstat)(sp2.join(nativePath, sp2.basename(nativePath)));
    return;
  } catch (error) {
    if (!isMissingError(error))
      return;
  }
  try {
    if (!(await (0, import_promises2.stat)(nativePath)).isDirectory())
      return;
  } catch {
    return;
  }
  if (cont.closed || FsWatchInstances.get(cont.resource) !== cont)
    return;
  closeFailedNativeResource(cont, new Error(`Watched directory was replaced: ${nativePath}`));
}
function createNativeContainer(path, nativePath, resourceKey, options, subscriber) {
  let cont;
  const watcher = createFsWatchInstance(nativePath, options, (rawEvent, relativePath) => {
    const projectedPath = projectNativeRelativePath(nativePath, relativePath);
    publishNativeTrigger(cont, rawEvent, projectedPath, true, relativePath);
    if (isLinux && rawEvent === "rename" && relativePath === sp2.basename(nativePath)) {
      void retireIfSelfRemoved(cont, nativePath);
    }
  }, subscriber.errHandler);
  if (!watcher)
    return;
  cont = {
    resource: resourceKey,
    generation: allocateSharedResourceGeneration(),
    subscribers: /* @__PURE__ */ new Set([subscriber]),
    closed: false,
    watcher,
    sequence: 0
  };
  FsWatchInstances.set(resourceKey, cont);
  watcher.on(EV.ERROR, (error) => {
    void handleNativeError(path, cont, error);
  });
  return cont;
}
function setFsWatchListener(path, fullPath, options, handlers, signal) {
  const resourceKey = fullPath;
  const subscriber = {
    ...handlers,
    watchedPath: path,
    persistent: options.persistent ?? true
  };
  let cont = FsWatchInstances.get(resourceKey);
  if (cont) {
    attachWatcherSubscriber(cont, subscriber);
  } else {
    cont = createNativeContainer(path, toNativeWatchPath(path), resourceKey, options, subscriber);
    if (!cont)
      return;
  }
  const subscription = createWatcherSubscription(cont, subscriber, FsWatchInstances);
  if (signal.aborted) {
    void subscription.close();
    return;
  }
  return subscription;
}
var MISSING_POLL_OBSERVATION = Object.freeze({ missing: true });
var PollingInstances = /* @__PURE__ */ new Map();
function isMissingObservation(observation) {
  return "missing" in observation;
}
function observationsDiffer(previous, current) {
  const previousMissing = isMissingObservation(previous);
  const currentMissing = isMissingObservation(current);
  if (previousMissing || currentMissing)
    return previousMissing !== currentMissing;
  const reliableInodeChanged = !isWindows && previous.ino !== 0 && current.ino !== 0 && previous.ino !== current.ino;
  return previous.size !== current.size || previous.mtimeMs !== current.mtimeMs || reliableInodeChanged;
}
function setTimerPersistence(resource) {
  if (!resource.timer)
    return;
  if (resource.persistent)
    resource.timer.ref();
  else
    resource.timer.unref();
}
function schedulePoll(resource, delay = resource.interval) {
  if (resource.closed || resource.subscribers.size === 0)
    return;
  resource.timer = resource.scheduler.setTimeout(() => {
    resource.timer = void 0;
    const currentPoll = pollResource(resource);
    resource.currentPoll = currentPoll;
    void currentPoll.then(() => {
      if (resource.currentPoll === currentPoll)
        resource.currentPoll = void 0;
    }, () => {
      if (resource.currentPoll === currentPoll)
        resource.currentPoll = void 0;
    });
  }, delay);
  setTimerPersistence(resource);
}
async function pollResource(resource) {
  if (resource.closed || resource.running || resource.subscribers.size === 0)
    return;
  resource.running = true;
  const startedAt = resource.scheduler.now();
  let current;
  try {
    current = await (0, import_promises2.stat)(resource.resource);
  } catch (error) {
    if (isMissingError(error)) {
      current = MISSING_POLL_OBSERVATION;
    } else {
      resource.subscribers.forEach((subscriber) => subscriber.errHandler(error));
    }
  }
  if (!resource.closed && current) {
    const previous = resource.previous;
    resource.previous = current;
    const now = resource.scheduler.now();
    const changed = previous && observationsDiffer(previous, current);
    const directoryReplayDue = resource.directoryReplayAt !== void 0 && now >= resource.directoryReplayAt;
    if (!isMissingObservation(current) && current.isDirectory()) {
      if (changed)
        resource.directoryReplayAt = now + POLL_DIRECTORY_RECHECK_DELAY;
      else if (directoryReplayDue)
        resource.directoryReplayAt = void 0;
    } else {
      resource.directoryReplayAt = void 0;
    }
    if (previous && (changed || directoryReplayDue)) {
      const trigger = {
        kind: "poll",
        resource: resource.resource,
        current,
        previous,
        sequence: ++resource.sequence,
        observedAt: resource.scheduler.now()
      };
      resource.subscribers.forEach((subscriber) => {
        subscriber.rawEmitter(EV.CHANGE, resource.resource, { current, previous });
        subscriber.publish(trigger);
      });
    }
  }
  resource.running = false;
  if (!resource.closed && resource.subscribers.size > 0) {
    const elapsed = resource.scheduler.now() - startedAt;
    schedulePoll(resource, Math.max(0, resource.interval - elapsed));
  }
}
function reconfigurePollResource(resource) {
  if (resource.closed || resource.subscribers.size === 0)
    return;
  const interval = Math.min(...[...resource.subscribers].map((subscriber) => subscriber.interval));
  const persistent = [...resource.subscribers].some((subscriber) => subscriber.persistent);
  const intervalChanged = resource.interval !== interval;
  resource.interval = interval;
  resource.persistent = persistent;
  if (resource.timer && intervalChanged) {
    resource.scheduler.clearTimeout(resource.timer);
    resource.timer = void 0;
    schedulePoll(resource);
  } else if (resource.timer) {
    setTimerPersistence(resource);
  } else if (!resource.running) {
    schedulePoll(resource);
  }
}
function setPollingListener(path, fullPath, options, scheduler, handlers, initialStats, signal) {
  const resourceKey = fullPath;
  const subscriber = { watchedPath: path, ...options, ...handlers };
  let resources = PollingInstances.get(resourceKey);
  if (!resources) {
    resources = /* @__PURE__ */ new Map();
    PollingInstances.set(resourceKey, resources);
  }
  let resource = resources.get(scheduler);
  if (!resource) {
    resource = {
      resource: resourceKey,
      generation: allocateSharedResourceGeneration(),
      scheduler,
      subscribers: /* @__PURE__ */ new Set(),
      interval: options.interval,
      persistent: options.persistent,
      previous: initialStats,
      running: false,
      closed: false,
      sequence: 0
    };
    resources.set(scheduler, resource);
  } else if (!resource.previous && initialStats) {
    resource.previous = initialStats;
  }
  resource.subscribers.add(subscriber);
  reconfigurePollResource(resource);
  let closed = false;
  let closePromise;
  const subscription = {
    resource: resourceKey,
    close: () => {
      if (closePromise)
        return closePromise;
      closePromise = (async () => {
        if (closed)
          return;
        closed = true;
        resource.subscribers.delete(subscriber);
        if (resource.subscribers.size > 0) {
          reconfigurePollResource(resource);
          return;
        }
        if (resource.closed)
          return;
        resource.closed = true;
        if (resource.timer)
          resource.scheduler.clearTimeout(resource.timer);
        resource.timer = void 0;
        const currentResources = PollingInstances.get(resourceKey);
        if (currentResources?.get(scheduler) === resource) {
          currentResources.delete(scheduler);
          if (currentResources.size === 0)
            PollingInstances.delete(resourceKey);
        }
        if (resource.currentPoll) {
          await Promise.allSettled([resource.currentPoll]);
        }
      })();
      return closePromise;
    }
  };
  if (signal.aborted) {
    void subscription.close();
    return;
  }
  return subscription;
}

// node_modules/chokidar/policy.js
var import_promises3 = require("node:fs/promises");
var sp4 = __toESM(require("node:path"), 1);

// node_modules/chokidar/tree.js
var sp3 = __toESM(require("node:path"), 1);
var LifecycleScope = class {
  state = "OPEN";
  generation = 0;
  abortController = new AbortController();
  tasks = /* @__PURE__ */ new Set();
  closers = /* @__PURE__ */ new Map();
  onTaskSettled;
  onTaskError;
  constructor(onTaskSettled, onTaskError) {
    this.onTaskSettled = onTaskSettled;
    this.onTaskError = onTaskError;
  }
  isActive(generation) {
    return this.state === "OPEN" && this.generation === generation;
  }
  track(task) {
    const tracked = Promise.resolve(task).finally(() => {
      this.tasks.delete(tracked);
      this.onTaskSettled();
    });
    this.tasks.add(tracked);
    void tracked.catch(this.onTaskError);
    return tracked;
  }
  addCloser(key, closer) {
    const existing = this.closers.get(key);
    if (existing)
      existing.push(closer);
    else
      this.closers.set(key, [closer]);
  }
  takeClosers(key) {
    const closers = this.closers.get(key) ?? [];
    this.closers.delete(key);
    return closers;
  }
  beginClose() {
    if (this.state !== "OPEN")
      return [];
    this.state = "CLOSING";
    this.generation += 1;
    this.abortController.abort();
    const closing = [];
    this.closers.forEach((closers) => {
      closers.forEach((closer) => {
        try {
          closing.push(Promise.resolve(closer()));
        } catch (error) {
          closing.push(Promise.reject(error));
        }
      });
    });
    this.closers.clear();
    return closing;
  }
  async drain() {
    while (this.tasks.size > 0) {
      await Promise.allSettled([...this.tasks]);
    }
  }
  finishClose() {
    this.state = "CLOSED";
  }
};
function IGNORE_RECONCILIATION_ERROR() {
}
function resolveRecursiveCandidate(root, relativePath) {
  if (sp3.isAbsolute(relativePath))
    return;
  const absoluteRoot = sp3.resolve(root);
  const absoluteCandidate = sp3.resolve(absoluteRoot, relativePath);
  if (!isSameOrInside(absoluteRoot, absoluteCandidate))
    return;
  return sp3.join(root, relativePath);
}
var ReconciliationQueue = class {
  queues = /* @__PURE__ */ new Map();
  pending = /* @__PURE__ */ new Map();
  lifecycle;
  constructor(lifecycle) {
    this.lifecycle = lifecycle;
  }
  enqueue(scope, work, coalescePath = scope) {
    const key = logicalPathKey(scope);
    const pendingKey = coalescePath === false ? void 0 : `${key}\0${logicalPathKey(coalescePath)}`;
    const existing = pendingKey ? this.pending.get(pendingKey) : void 0;
    if (existing) {
      existing.work = work;
      existing.replay = true;
      return existing.promise;
    }
    const generation = this.lifecycle.generation;
    const reconciliation = {
      promise: Promise.resolve(),
      work,
      replay: false
    };
    const previous = this.queues.get(key) ?? Promise.resolve();
    const task = previous.catch(IGNORE_RECONCILIATION_ERROR).then(async () => {
      do {
        const currentWork = reconciliation.work;
        reconciliation.replay = false;
        if (!this.lifecycle.isActive(generation))
          return;
        await currentWork();
      } while (reconciliation.replay);
    }).finally(() => {
      if (this.queues.get(key) === task)
        this.queues.delete(key);
      if (pendingKey && this.pending.get(pendingKey) === reconciliation) {
        this.pending.delete(pendingKey);
      }
    });
    this.queues.set(key, task);
    const tracked = this.lifecycle.track(task);
    reconciliation.promise = tracked;
    if (pendingKey)
      this.pending.set(pendingKey, reconciliation);
    return tracked;
  }
  forgetPending(predicate) {
    for (const key of this.pending.keys()) {
      const [scope, candidate] = key.split("\0", 2);
      if (predicate(scope, candidate))
        this.pending.delete(key);
    }
  }
  clear() {
    this.queues.clear();
    this.pending.clear();
  }
};
var CURRENT = ".";
var PARENT = "..";
var RECURSIVE_CREATE_BURST_WINDOW = 25;
var RECURSIVE_WRITE_BURST_WINDOW = 10;
var INITIAL_OBSERVATION_FACT = Object.freeze({
  size: 0,
  mtimeMs: 0,
  ino: 0,
  kind: "other",
  initialRecursive: true
});
function statKind(stats) {
  return stats.isSymbolicLink() ? "symlink" : stats.isDirectory() ? "directory" : stats.isFile() ? "file" : "other";
}
function sameStatFact(fact, stats) {
  const current = statIdentity(stats);
  return fact?.size === current.size && fact.mtimeMs === current.mtimeMs && fact.ino === current.ino && fact.kind === statKind(stats);
}
function withinWindow(fact, trigger, window) {
  return fact?.observedAt !== void 0 && trigger.observedAt >= fact.observedAt && trigger.observedAt - fact.observedAt <= window;
}
var DirEntry = class {
  path;
  items = /* @__PURE__ */ new Set();
  constructor(dir) {
    this.path = dir;
  }
  add(item) {
    if (item !== CURRENT && item !== PARENT && item !== "")
      this.items.add(item);
  }
  /** Returns true when removing `item` left the directory empty. */
  remove(item) {
    return this.items.delete(item) && this.items.size === 0;
  }
  has(item) {
    return this.items.has(item);
  }
  getChildren() {
    return [...this.items];
  }
  dispose() {
    this.items.clear();
    this.path = "";
  }
};
var TreeState = class {
  watched = /* @__PURE__ */ new Map();
  observed = /* @__PURE__ */ new Map();
  symlinkPaths = /* @__PURE__ */ new Map();
  recursiveRoots = /* @__PURE__ */ new Set();
  observesNative;
  constructor(observesNative) {
    this.observesNative = observesNative;
  }
  getDirectory(directory) {
    const dir = sp3.resolve(directory);
    const key = logicalPathKey(dir);
    let entry = this.watched.get(key);
    if (!entry) {
      entry = new DirEntry(dir);
      this.watched.set(key, entry);
    }
    return entry;
  }
  /** Looks up a directory entry without creating one. */
  peekDirectory(directory) {
    return this.watched.get(logicalPathKey(sp3.resolve(directory)));
  }
  recordObserved(path, stats, transition, trigger, initialRecursive = false, retainWithoutTrigger = false) {
    if (!this.observesNative())
      return;
    if (!trigger && !initialRecursive && !retainWithoutTrigger)
      return;
    const { size, mtimeMs, ino } = statIdentity(stats);
    this.observed.set(logicalPathKey(path), {
      size,
      mtimeMs,
      ino,
      kind: statKind(stats),
      transition,
      rawEvent: trigger?.rawEvent,
      relativePath: trigger?.relativePath,
      observedAt: trigger?.observedAt,
      initialRecursive
    });
  }
  consumeInitialCreate(path, stats, trigger, ignoreInitial) {
    const previous = this.observed.get(logicalPathKey(path));
    if (!previous?.initialRecursive || trigger.rawEvent !== "rename")
      return;
    this.recordObserved(path, stats, "add", trigger);
    if (!ignoreInitial)
      return false;
    return stats.isDirectory() ? EVENTS.ADD_DIR : EVENTS.ADD;
  }
  markInitialCreate(path) {
    const key = logicalPathKey(path);
    const fact = this.observed.get(key);
    if (fact)
      fact.initialRecursive = true;
    else
      this.observed.set(key, { ...INITIAL_OBSERVATION_FACT });
  }
  clearInitialCreate(path) {
    const fact = this.observed.get(logicalPathKey(path));
    if (fact)
      fact.initialRecursive = false;
  }
  clearInitialCreates(root) {
    const rootKey = logicalPathKey(root);
    for (const [path, fact] of this.observed) {
      if (isSameOrInside(rootKey, path) && fact.initialRecursive)
        fact.initialRecursive = false;
    }
  }
  /** True when a tracked directory path now names a different directory inode. */
  replacedSinceObserved(path, stats) {
    const previous = this.observed.get(logicalPathKey(path));
    const { ino } = statIdentity(stats);
    return previous?.kind === "directory" && stats.isDirectory() && previous.ino !== 0 && ino !== 0 && previous.ino !== ino;
  }
  /** True when `stats` no longer matches a recorded fact of the same kind. */
  changedSinceObserved(path, stats) {
    const previous = this.observed.get(logicalPathKey(path));
    return previous !== void 0 && previous.kind === statKind(stats) && !sameStatFact(previous, stats);
  }
  isDuplicateObservation(path, stats, trigger) {
    const previous = this.observed.get(logicalPathKey(path));
    const sameFact = sameStatFact(previous, stats);
    const duplicateCreate = sameFact && previous?.transition === "add" && previous?.relativePath === trigger.relativePath && previous.rawEvent === "rename" && trigger.rawEvent === "change" && withinWindow(previous, trigger, RECURSIVE_CREATE_BURST_WINDOW);
    const duplicateUnchanged = sameFact && stats.isFile() && !previous?.initialRecursive && (previous?.transition === "add" || trigger.relativePath === null);
    const duplicateWrite = sameFact && previous?.transition === "change" && previous.relativePath === trigger.relativePath && withinWindow(previous, trigger, RECURSIVE_WRITE_BURST_WINDOW) && previous.rawEvent === trigger.rawEvent;
    const duplicate = duplicateUnchanged || duplicateCreate || duplicateWrite;
    const transition = duplicateWrite ? void 0 : duplicateUnchanged ? previous?.transition : "change";
    this.recordObserved(path, stats, transition, trigger);
    return duplicate;
  }
  dispose() {
    this.watched.forEach((entry) => entry.dispose());
    this.watched.clear();
    this.observed.clear();
    this.symlinkPaths.clear();
    this.recursiveRoots.clear();
  }
};

// node_modules/chokidar/policy.js
var EMPTY_FILE_HOLD = 10;
function isEmptyFile(stats) {
  return stats !== void 0 && stats.isFile() && statIdentity(stats).size === 0;
}
function sameChangeStats(left, right) {
  if (left === void 0 || right === void 0)
    return false;
  const a = statIdentity(left);
  const b = statIdentity(right);
  return a.size === b.size && a.mtimeMs === b.mtimeMs && a.ino === b.ino;
}
var EventPolicy = class {
  pendingWrites = /* @__PURE__ */ new Map();
  pendingUnlinks = /* @__PURE__ */ new Map();
  pendingChanges = /* @__PURE__ */ new Map();
  heldAdds = /* @__PURE__ */ new Map();
  throttled = /* @__PURE__ */ new Map();
  context;
  constructor(context) {
    this.context = context;
  }
  presentPath(path) {
    if (isWindows)
      path = sp4.normalize(path);
    return this.context.options.cwd ? sp4.relative(this.context.options.cwd, path) : path;
  }
  dropHeldAdd(logicalKey) {
    const held = this.heldAdds.get(logicalKey);
    if (held)
      this.context.scheduler.clearTimeout(held.timer);
    this.heldAdds.delete(logicalKey);
  }
  dropPendingChange(logicalKey) {
    const pending = this.pendingChanges.get(logicalKey);
    if (pending?.held)
      this.context.scheduler.clearTimeout(pending.held.timer);
    this.pendingChanges.delete(logicalKey);
  }
  setTimeout(callback, delay) {
    const timer = this.context.scheduler.setTimeout(callback, delay);
    if (!this.context.options.persistent)
      timer.unref();
    return timer;
  }
  async emit(event, path, stats) {
    if (this.context.isClosed())
      return;
    const { options, scheduler } = this.context;
    const sourcePath = path;
    const logicalKey = logicalPathKey(path);
    const generation = this.context.lifecycle.generation;
    const pathGeneration = this.context.capturePathGeneration();
    path = this.presentPath(path);
    const args = [path];
    if (stats != null)
      args.push(stats);
    const heldAdd = this.heldAdds.get(logicalKey);
    if (heldAdd) {
      if (event === EVENTS.CHANGE) {
        heldAdd.path = sourcePath;
        if (stats)
          heldAdd.stats = stats;
        if (!isEmptyFile(stats))
          heldAdd.release();
        return;
      }
      heldAdd.release();
    }
    if (event === EVENTS.UNLINK || event === EVENTS.UNLINK_DIR) {
      this.dropPendingChange(logicalKey);
      this.throttled.get(EVENTS.CHANGE)?.get(logicalKey)?.clear(false);
    }
    const awf = options.awaitWriteFinish;
    const pendingWrite = awf ? this.pendingWrites.get(logicalKey) : void 0;
    if (pendingWrite) {
      pendingWrite.lastChange = scheduler.now();
      return;
    }
    if (options.atomic) {
      if (event === EVENTS.UNLINK) {
        const existing = this.pendingUnlinks.get(logicalKey);
        if (existing)
          scheduler.clearTimeout(existing.timer);
        const entry = [event, ...args];
        const timer = this.setTimeout(() => {
          const pending = this.pendingUnlinks.get(logicalKey);
          if (!pending || pending.timer !== timer)
            return;
          this.pendingUnlinks.delete(logicalKey);
          if (this.context.isClosed())
            return;
          const [pendingEvent, ...pendingArgs] = pending.event;
          this.context.publish(pendingEvent, pendingArgs);
        }, typeof options.atomic === "number" ? options.atomic : 100);
        this.pendingUnlinks.set(logicalKey, { event: entry, timer });
        return;
      }
      const pendingUnlink = this.pendingUnlinks.get(logicalKey);
      if (event === EVENTS.ADD && pendingUnlink) {
        event = EVENTS.CHANGE;
        scheduler.clearTimeout(pendingUnlink.timer);
        this.pendingUnlinks.delete(logicalKey);
      }
    }
    if (awf && (event === EVENTS.ADD || event === EVENTS.CHANGE) && this.context.isReady()) {
      const awfEmit = (error, currentStats) => {
        if (this.context.isClosed())
          return;
        if (error) {
          event = EVENTS.ERROR;
          args[0] = error;
          this.context.publish(event, args);
        } else if (currentStats) {
          if (args.length > 1)
            args[1] = currentStats;
          else
            args.push(currentStats);
          this.context.publish(event, args);
        }
      };
      this.awaitWriteFinish(path, awf.stabilityThreshold, event, awfEmit, logicalKey);
      return;
    }
    if (event === EVENTS.ADD && isEmptyFile(stats) && this.context.isReady()) {
      const held = {
        path: sourcePath,
        stats,
        release: () => {
          this.context.scheduler.clearTimeout(held.timer);
          if (this.heldAdds.get(logicalKey) !== held)
            return;
          this.heldAdds.delete(logicalKey);
          if (this.context.isClosed() || !this.context.lifecycle.isActive(generation) || !this.context.isPathGenerationActive(logicalKey, pathGeneration)) {
            return;
          }
          const heldArgs = [this.presentPath(held.path)];
          if (held.stats)
            heldArgs.push(held.stats);
          this.context.publish(EVENTS.ADD, heldArgs);
        }
      };
      held.timer = this.setTimeout(held.release, EMPTY_FILE_HOLD);
      this.heldAdds.set(logicalKey, held);
      return;
    }
    if (event === EVENTS.CHANGE) {
      const throttler = this.throttle(EVENTS.CHANGE, sourcePath, 50, (suppressedCount) => {
        const pending2 = this.pendingChanges.get(logicalKey);
        this.dropPendingChange(logicalKey);
        if (suppressedCount > 0 && pending2?.replay && this.context.lifecycle.isActive(generation) && this.context.isPathGenerationActive(logicalKey, pathGeneration)) {
          void this.emit(EVENTS.CHANGE, pending2.path, pending2.stats);
        }
      });
      if (!throttler) {
        const pending2 = this.pendingChanges.get(logicalKey);
        if (pending2 && !sameChangeStats(pending2.stats, stats)) {
          pending2.path = sourcePath;
          pending2.stats = stats;
          pending2.replay = true;
          if (pending2.held && !isEmptyFile(stats))
            pending2.held.release();
        }
        return;
      }
      const pending = { path: sourcePath, stats, replay: false };
      this.pendingChanges.set(logicalKey, pending);
      if (isEmptyFile(stats)) {
        const release = () => {
          if (pending.held)
            this.context.scheduler.clearTimeout(pending.held.timer);
          pending.held = void 0;
          if (this.pendingChanges.get(logicalKey) !== pending || this.context.isClosed() || !this.context.lifecycle.isActive(generation) || !this.context.isPathGenerationActive(logicalKey, pathGeneration)) {
            return;
          }
          pending.replay = false;
          const heldArgs = [this.presentPath(pending.path)];
          if (pending.stats)
            heldArgs.push(pending.stats);
          this.context.publish(EVENTS.CHANGE, heldArgs);
        };
        pending.held = { timer: this.setTimeout(release, EMPTY_FILE_HOLD), release };
        return;
      }
    }
    if (options.alwaysStat && stats === void 0 && (event === EVENTS.ADD || event === EVENTS.ADD_DIR || event === EVENTS.CHANGE)) {
      const fullPath = options.cwd ? sp4.join(options.cwd, path) : path;
      try {
        stats = await (0, import_promises3.stat)(fullPath);
      } catch (error) {
        this.context.handleError(error);
      }
      if (!stats || !this.context.lifecycle.isActive(generation) || !this.context.isPathGenerationActive(logicalKey, pathGeneration)) {
        return;
      }
      args.push(stats);
    }
    this.context.publish(event, args);
  }
  throttle(actionType, path, timeout, onRelease) {
    let action = this.throttled.get(actionType);
    if (!action) {
      action = /* @__PURE__ */ new Map();
      this.throttled.set(actionType, action);
    }
    const key = actionType === "readdir" ? path : logicalPathKey(path);
    const active = action.get(key);
    if (active) {
      active.count += 1;
      return false;
    }
    let timeoutObject;
    const clear = (invokeRelease = true) => {
      const item = action.get(key);
      const count = item?.count ?? 0;
      action.delete(key);
      this.context.scheduler.clearTimeout(timeoutObject);
      if (item)
        this.context.scheduler.clearTimeout(item.timeoutObject);
      if (invokeRelease && onRelease)
        onRelease(count);
      return count;
    };
    timeoutObject = this.setTimeout(clear, timeout);
    const throttler = { timeoutObject, clear, count: 0 };
    action.set(key, throttler);
    return throttler;
  }
  awaitWriteFinish(path, threshold, event, awfEmit, logicalKey) {
    const awf = this.context.options.awaitWriteFinish;
    if (typeof awf !== "object")
      return;
    const pollInterval = awf.pollInterval;
    let timeoutHandler;
    let fullPath = path;
    if (this.context.options.cwd && !sp4.isAbsolute(path)) {
      fullPath = sp4.join(this.context.options.cwd, path);
    }
    const writeKey = logicalKey ?? logicalPathKey(fullPath);
    if (this.pendingWrites.has(writeKey))
      return;
    const generation = this.context.lifecycle.generation;
    const pending = {
      lastChange: this.context.scheduler.now(),
      cancelWait: () => {
        if (this.pendingWrites.get(writeKey) === pending)
          this.pendingWrites.delete(writeKey);
        this.context.scheduler.clearTimeout(timeoutHandler);
        return event;
      }
    };
    const isCurrent = () => this.context.lifecycle.isActive(generation) && this.pendingWrites.get(writeKey) === pending;
    const inspect = (previous) => {
      const task = (async () => {
        let current;
        try {
          current = await (0, import_promises3.stat)(fullPath);
        } catch (error) {
          if (!isCurrent())
            return;
          if (isMissingError(error)) {
            this.context.remove(sp4.dirname(fullPath), sp4.basename(fullPath));
            if (this.pendingWrites.get(writeKey) === pending)
              pending.cancelWait();
          } else {
            this.pendingWrites.delete(writeKey);
            awfEmit(error);
          }
          return;
        }
        if (!isCurrent())
          return;
        const now = this.context.scheduler.now();
        if (previous && current.size !== previous.size)
          pending.lastChange = now;
        if (now - pending.lastChange >= threshold) {
          this.pendingWrites.delete(writeKey);
          awfEmit(void 0, current);
        } else {
          timeoutHandler = this.setTimeout(() => inspect(current), pollInterval);
        }
      })();
      this.context.lifecycle.track(task);
    };
    this.pendingWrites.set(writeKey, pending);
    timeoutHandler = this.setTimeout(inspect, pollInterval);
  }
  cancelPath(path) {
    const logicalKey = logicalPathKey(path);
    const pendingUnlink = this.pendingUnlinks.get(logicalKey);
    if (pendingUnlink) {
      this.context.scheduler.clearTimeout(pendingUnlink.timer);
      this.pendingUnlinks.delete(logicalKey);
    }
    this.pendingWrites.get(logicalKey)?.cancelWait();
    this.dropPendingChange(logicalKey);
    this.dropHeldAdd(logicalKey);
    ["watch", "add", "remove", "change"].forEach((actionType) => {
      this.throttled.get(actionType)?.get(logicalKey)?.clear(false);
    });
    const readdirEntries = this.throttled.get("readdir");
    readdirEntries?.get(logicalKey)?.clear(false);
    readdirEntries?.get(`${logicalPathKey(sp4.dirname(logicalKey))}\0${sp4.basename(logicalKey)}`)?.clear(false);
  }
  cancelWhere(contains) {
    const paths = /* @__PURE__ */ new Set([
      ...this.pendingUnlinks.keys(),
      ...this.pendingWrites.keys(),
      ...this.pendingChanges.keys(),
      ...this.heldAdds.keys()
    ]);
    [...paths].filter(contains).forEach((path) => this.cancelPath(path));
    this.throttled.forEach((entries, actionType) => {
      [...entries.keys()].filter((key) => contains(actionType === "readdir" ? key.split("\0", 1)[0] : key)).forEach((key) => entries.get(key)?.clear(false));
    });
  }
  close() {
    this.pendingWrites.forEach((pending) => pending.cancelWait());
    this.pendingUnlinks.forEach(({ timer }) => this.context.scheduler.clearTimeout(timer));
    this.pendingUnlinks.clear();
    this.pendingChanges.forEach(({ held }) => this.context.scheduler.clearTimeout(held?.timer));
    this.pendingChanges.clear();
    this.heldAdds.forEach(({ timer }) => this.context.scheduler.clearTimeout(timer));
    this.heldAdds.clear();
    this.throttled.forEach((entries) => {
      entries.forEach((throttler) => throttler.clear(false));
    });
    this.throttled.clear();
  }
};

// node_modules/chokidar/reconcile.js
var import_promises4 = require("node:fs/promises");
var sp5 = __toESM(require("node:path"), 1);
var EV2 = EVENTS;
var RECURSIVE_TRIGGER_BUFFER_LIMIT = 1024;
var MAX_NATIVE_RESUBSCRIBES = 3;
var FALLBACK_SUBSCRIBE_CONCURRENCY = 16;
var EXACT_CANDIDATE = Object.freeze({});
function recoveryTrigger(resource) {
  return {
    kind: "native",
    resource,
    rawEvent: EV2.CHANGE,
    relativePath: null,
    sequence: Number.MAX_SAFE_INTEGER,
    observedAt: backendNow()
  };
}
function sameMappedFileSnapshot(left, right) {
  if (left === false || right === false)
    return left === right;
  return left.size === right.size && left.mtimeMs === right.mtimeMs && left.ctimeMs === right.ctimeMs && left.ino === right.ino && left.mode === right.mode;
}
var ReplayBuffer = class {
  entries = [];
  overflow;
  limit;
  constructor(limit) {
    this.limit = limit;
  }
  get overflowed() {
    return this.overflow !== void 0;
  }
  push(value) {
    if (this.entries.length < this.limit && !this.overflowed)
      this.entries.push(value);
    else
      this.overflow = value;
  }
  clear() {
    this.entries.length = 0;
    this.overflow = void 0;
  }
};
function consumeDirectoryStream(stream, onEntry) {
  const tasks = [];
  stream.on("data", (entry) => {
    let result;
    try {
      result = onEntry(entry);
    } catch (error) {
      result = Promise.reject(error);
    }
    if (!result)
      return;
    tasks.push(Promise.resolve(result));
  });
  return new Promise((resolve6) => {
    stream.once("end", () => resolve6({ complete: true }));
    stream.once("close", () => resolve6({ complete: false }));
    stream.once(EV2.ERROR, (error) => resolve6({ complete: false, error }));
  }).then(async ({ complete, error }) => {
    const settled = await Promise.allSettled(tasks);
    const failures = settled.filter((result) => result.status === "rejected").map((result) => result.reason);
    return { complete: complete && failures.length === 0, error, failures };
  });
}
var binaryExtensions = new Set(`3dm 3ds 3g2 3gp 7z a aac adp afdesign afphoto afpub ai aif aiff alz ape apk appimage ar arj asf au avi bak baml bh bin bk bmp btif bz2 bzip2 cab caf cgm class cmx cpio cr2 cur dat dcm deb dex djvu dll dmg dng doc docm docx dot dotm dra ds_store dsk dts dtshd dvb dwg dxf ecelp4800 ecelp7470 ecelp9600 egg eol eot epub exe f4v fbs fh fla flac flatpak fli flv fpx fst fvt g3 gh gif graffle gz gzip h261 h263 h264 icns ico ief img ipa iso jar jpeg jpg jpgv jpm jxr key ktx lha lib lvp lz lzh lzma lzo m3u m4a m4v mar mdi mht mid midi mj2 mka mkv mmr mng mobi mov movie mp3 mp4 mp4a mpeg mpg mpga mxu nef npx numbers nupkg o odp ods odt oga ogg ogv otf ott pages pbm pcx pdb pdf pea pgm pic png pnm pot potm potx ppa ppam ppm pps ppsm ppsx ppt pptm pptx psd pya pyc pyo pyv qt rar ras raw resources rgb rip rlc rmf rmvb rpm rtf rz s3m s7z scpt sgi shar snap sil sketch slk smv snk so stl suo sub swf tar tbz tbz2 tga tgz thmx tif tiff tlz ttc ttf txz udf uvh uvi uvm uvp uvs uvu viv vob war wav wax wbmp wdp weba webm webp whl wim wm wma wmv wmx woff woff2 wrm wvx xbm xif xla xlam xls xlsb xlsm xlsx xlt xltm xltx xm xmind xpi xpm xwd xz z zip zipx`.split(" "));
function isBinaryPath(filePath) {
  return binaryExtensions.has(sp5.extname(filePath).slice(1).toLowerCase());
}
var ObservationEngine = class {
  fsw;
  reportError;
  constructor(fsW) {
    this.fsw = fsW;
    this.reportError = (error) => fsW.handleError(error);
  }
  /**
   * Watch a path with the owned polling scheduler or fs.watch.
   * @param path to file or dir
   * @param listener on fs change
   * @returns closer for the watcher instance
   */
  subscribePath(path, listener, initialStats, mapRelative = false, queueScope = path) {
    const opts = this.fsw.options;
    const basename5 = sp5.basename(path);
    const absolutePath = sp5.resolve(path);
    const options = {
      persistent: opts.persistent
    };
    const generation = this.fsw.lifecycle.generation;
    let active = true;
    const trackedListener = (watchedPath, stats, trigger) => {
      if (!active || !this.fsw.lifecycle.isActive(generation))
        return;
      return listener(watchedPath, stats, trigger);
    };
    const publish = (trigger) => {
      void this.reconcileBackendTrigger(path, mapRelative, trigger, (candidate) => trackedListener(candidate, trigger.kind === "poll" && !isMissingObservation(trigger.current) ? trigger.current : void 0, trigger), () => active && this.fsw.lifecycle.isActive(generation), true, queueScope);
    };
    let subscription;
    let resubscribes = 0;
    const subscribeNative = () => setFsWatchListener(path, absolutePath, options, {
      publish: (trigger) => {
        resubscribes = 0;
        publish(trigger);
      },
      errHandler: this.reportError,
      rawEmitter: (...args) => this.fsw.emitRaw(...args),
      failure: () => {
        if (!active || !this.fsw.lifecycle.isActive(generation))
          return;
        subscription = resubscribes++ < MAX_NATIVE_RESUBSCRIBES ? subscribeNative() : void 0;
        publish(recoveryTrigger(absolutePath));
      }
    }, this.fsw.lifecycle.abortController.signal);
    if (opts.backendCapabilities.polling) {
      const enableBin = opts.pollingInterval !== opts.pollingBinaryInterval;
      const pollingInterval = enableBin && isBinaryPath(basename5) ? opts.pollingBinaryInterval : opts.pollingInterval;
      subscription = setPollingListener(path, absolutePath, { interval: pollingInterval, persistent: opts.persistent }, this.fsw.scheduler, {
        publish,
        errHandler: this.reportError,
        rawEmitter: (...args) => this.fsw.emitRaw(...args)
      }, initialStats, this.fsw.lifecycle.abortController.signal);
    } else {
      subscription = subscribeNative();
    }
    if (!subscription)
      return;
    return () => {
      if (!active)
        return;
      active = false;
      return subscription?.close();
    };
  }
  /**
   * Watch a followed file symlink through the target's parent directory.
   * macOS also starts a one-shot exact-target fallback: FSEvents can omit the
   * first directory callback immediately after a subscription is established.
   */
  subscribeMappedFile(logicalPath, targetPath, helper, depth, useExactFallback = isMacos) {
    if (this.fsw.options.backendCapabilities.polling)
      return;
    const targetDirectory = sp5.dirname(targetPath);
    const targetKey = logicalPathKey(targetPath);
    const logicalParent = sp5.dirname(logicalPath);
    const generation = this.fsw.lifecycle.generation;
    let active = true;
    let exactActive = useExactFallback;
    let suppressDirectoryEcho = false;
    let fallbackSnapshot;
    let directorySubscription;
    let exactSubscription;
    const isActive = () => active && this.fsw.lifecycle.isActive(generation) && this.isHelperActive(helper, logicalPath);
    const matchesTarget = (relativePath) => {
      if (relativePath === null)
        return true;
      const candidate = sp5.isAbsolute(relativePath) ? relativePath : sp5.resolve(targetDirectory, relativePath);
      const candidateKey = logicalPathKey(candidate);
      return isWindows ? candidateKey.toLowerCase() === targetKey.toLowerCase() : candidateKey === targetKey;
    };
    const retireExact = () => {
      if (!exactActive)
        return;
      exactActive = false;
      if (exactSubscription)
        void exactSubscription.close();
    };
    const publish = (source, trigger) => {
      if (trigger.kind !== "native" || !matchesTarget(trigger.relativePath) || !isActive())
        return;
      const deduplicateAgainstFallback = source === "directory" && suppressDirectoryEcho;
      if (source === "directory") {
        suppressDirectoryEcho = false;
        retireExact();
      } else if (directorySubscription) {
        suppressDirectoryEcho = true;
        retireExact();
      }
      void this.reconcileBackendTrigger(targetDirectory, true, trigger, async () => {
        if (deduplicateAgainstFallback && fallbackSnapshot !== void 0) {
          const current = await this.mappedFileSnapshot(targetPath);
          if (current !== void 0 && sameMappedFileSnapshot(fallbackSnapshot, current))
            return;
        }
        await this.reconcileNativeTrigger(logicalParent, helper, trigger, logicalPath, depth - 1, EXACT_CANDIDATE);
        if (source === "exact")
          fallbackSnapshot = await this.mappedFileSnapshot(targetPath);
      }, isActive, false, logicalPath);
    };
    let resubscribes = 0;
    const handlers = (source) => ({
      publish: (trigger) => {
        if (source === "directory")
          resubscribes = 0;
        publish(source, trigger);
      },
      errHandler: this.reportError,
      rawEmitter: (event, relativePath) => {
        if ((source === "directory" || exactActive) && matchesTarget(relativePath) && isActive()) {
          this.fsw.emitRaw(event, relativePath, { watchedPath: logicalPath });
        }
      },
      failure: () => {
        if (source === "exact") {
          exactSubscription = void 0;
          exactActive = false;
          return;
        }
        directorySubscription = void 0;
        if (!isActive())
          return;
        if (resubscribes++ < MAX_NATIVE_RESUBSCRIBES)
          directorySubscription = subscribe(source);
        publish(source, recoveryTrigger(sp5.resolve(targetDirectory)));
      }
    });
    const subscribe = (source) => {
      const path = source === "directory" ? targetDirectory : targetPath;
      return setFsWatchListener(path, sp5.resolve(path), { persistent: this.fsw.options.persistent }, handlers(source), this.fsw.lifecycle.abortController.signal);
    };
    directorySubscription = subscribe("directory");
    exactSubscription = useExactFallback ? subscribe("exact") : void 0;
    if (!exactSubscription)
      exactActive = false;
    if (!directorySubscription && !exactSubscription)
      return;
    return async () => {
      if (!active)
        return;
      active = false;
      const subscriptions = [directorySubscription, exactSubscription].filter((subscription) => subscription !== void 0);
      await Promise.allSettled(subscriptions.map((subscription) => subscription.close()));
    };
  }
  async mappedFileSnapshot(path) {
    try {
      return await (0, import_promises4.lstat)(path);
    } catch (error) {
      if (isMissingError(error))
        return false;
      this.reportError(error);
      return;
    }
  }
  /**
   * macOS can follow an exact symlink handle and miss the link's own removal.
   * Check only link existence so target-directory activity stays invisible when
   * followSymlinks is disabled.
   */
  watchSymlinkDeletion(path, force = false) {
    if (!isMacos && !force || this.fsw.options.backendCapabilities.polling)
      return;
    const fsw = this.fsw;
    const generation = fsw.lifecycle.generation;
    const directory = sp5.dirname(path);
    const basename5 = sp5.basename(path);
    let active = true;
    let timer;
    const schedule = () => {
      timer = fsw.scheduler.setTimeout(() => {
        timer = void 0;
        void (async () => {
          try {
            await (0, import_promises4.lstat)(path);
          } catch (error) {
            if (!active || !fsw.lifecycle.isActive(generation))
              return;
            if (isMissingError(error)) {
              active = false;
              fsw.removePath(directory, basename5);
              return;
            }
            this.reportError(error);
          }
          if (active && fsw.lifecycle.isActive(generation))
            schedule();
        })();
      }, fsw.options.pollingInterval);
      if (!fsw.options.persistent)
        timer.unref();
    };
    schedule();
    return () => {
      if (!active)
        return;
      active = false;
      fsw.scheduler.clearTimeout(timer);
      timer = void 0;
    };
  }
  /**
   * Map one backend notification into a logical candidate and serialize its
   * filesystem reconciliation in the owning watcher instance.
   */
  reconcileBackendTrigger(scope, mapRelative, trigger, reconcile, isActive = () => true, coalesce = true, queueScope = scope) {
    let candidate = scope;
    if (mapRelative && trigger.kind === "native" && trigger.relativePath !== null) {
      const resolved = resolveRecursiveCandidate(scope, trigger.relativePath);
      if (!resolved) {
        this.reportError(new Error(`Watcher reported a path outside its root: ${trigger.relativePath}`));
        return Promise.resolve();
      }
      candidate = resolved;
    }
    if (!isActive() || this.fsw.isUnwatched(candidate))
      return Promise.resolve();
    const rootKey = logicalPathKey(queueScope);
    const candidateKey = logicalPathKey(candidate);
    return this.fsw.reconciliation.enqueue(rootKey, async () => {
      if (!isActive() || this.fsw.isUnwatched(candidateKey))
        return;
      await reconcile(candidate);
    }, coalesce ? candidateKey : false);
  }
  /**
   * Watch a file and emit add event if warranted.
   * @returns closer for the watcher instance
   */
  handleFile(file, stats, initialAdd, watchResource = true, trigger, initialRecursive = false, retainObservation = false) {
    if (this.fsw.closed) {
      return;
    }
    const dirname4 = sp5.dirname(file);
    const basename5 = sp5.basename(file);
    const parent = this.fsw.tree.getDirectory(dirname4);
    let prevStats = stats;
    if (parent.has(basename5))
      return;
    const pathGeneration = this.fsw.capturePathGeneration();
    const isActive = () => this.fsw.isPathGenerationActive(file, pathGeneration);
    const listener = async (_path, newStats) => {
      if (!newStats || newStats.mtimeMs === 0) {
        try {
          const newStats2 = prevStats.isSymbolicLink() && !this.fsw.options.followSymlinks ? await (0, import_promises4.lstat)(file) : await (0, import_promises4.stat)(file);
          if (!isActive())
            return;
          const at = newStats2.atimeMs;
          const mt = newStats2.mtimeMs;
          if (!at || at <= mt || mt !== prevStats.mtimeMs) {
            this.fsw.emitEvent(EV2.CHANGE, file, newStats2);
          }
          this.fsw.tree.recordObserved(file, newStats2, "change");
          prevStats = newStats2;
        } catch (error) {
          if (!isActive())
            return;
          if (isMissingError(error)) {
            this.fsw.removePath(dirname4, basename5);
          } else {
            this.reportError(error);
          }
        }
      } else if (parent.has(basename5)) {
        const at = newStats.atimeMs;
        const mt = newStats.mtimeMs;
        if (!at || at <= mt || mt !== prevStats.mtimeMs) {
          this.fsw.emitEvent(EV2.CHANGE, file, newStats);
        }
        this.fsw.tree.recordObserved(file, newStats, "change");
        prevStats = newStats;
      }
    };
    const watchesFile = watchResource && this.fsw.options.backendCapabilities.polling;
    const closer = watchesFile ? this.subscribePath(file, listener, stats) : void 0;
    parent.add(basename5);
    this.fsw.tree.recordObserved(file, stats, "add", trigger, initialRecursive, retainObservation);
    if (!(initialAdd && this.fsw.options.ignoreInitial) && !this.fsw.isIgnored(file, stats)) {
      this.fsw.emitEvent(EV2.ADD, file, stats);
    }
    return closer;
  }
  /**
   * Handle symlinks encountered while reading a dir.
   * @param entry returned by readdirp
   * @param directory path of dir being read
   * @param path of this item
   * @param item basename of this item
   * @returns true if no more processing is needed for this entry.
   */
  async handleSymlink(entry, directory, path, item, initialAdd, wh) {
    if (this.fsw.closed || wh && !this.isHelperActive(wh, path)) {
      return;
    }
    const full = logicalPathKey(entry.fullPath);
    const dir = this.fsw.tree.getDirectory(directory);
    if (!this.fsw.options.followSymlinks) {
      let linkPath;
      try {
        linkPath = await (0, import_promises4.readlink)(path);
      } catch (error) {
        if (!isMissingError(error))
          this.reportError(error);
        return true;
      }
      if (this.fsw.closed || wh && !this.isHelperActive(wh, path)) {
        return true;
      }
      if (dir.has(item)) {
        if (this.fsw.tree.symlinkPaths.get(full) !== linkPath) {
          this.fsw.tree.symlinkPaths.set(full, linkPath);
          this.fsw.emitEvent(EV2.CHANGE, path, entry.stats);
        }
      } else {
        dir.add(item);
        this.fsw.tree.symlinkPaths.set(full, linkPath);
        this.fsw.tree.recordObserved(path, entry.stats, "add", wh?.observationTrigger, initialAdd && Boolean(wh?.recursiveRoot));
        if (!(initialAdd && this.fsw.options.ignoreInitial)) {
          this.fsw.emitEvent(EV2.ADD, path, entry.stats);
        }
      }
      return true;
    }
    if (this.fsw.tree.symlinkPaths.has(full)) {
      return true;
    }
    this.fsw.tree.symlinkPaths.set(full, true);
  }
  readDirectory(directory, initialAdd, wh, target, dir, depth) {
    if (!this.isHelperActive(wh, directory))
      return;
    directory = sp5.join(directory, "");
    const directoryKey = logicalPathKey(directory);
    const previous = this.fsw.tree.getDirectory(wh.watchPath);
    const current = /* @__PURE__ */ new Set();
    const stream = this.fsw.createScanStream(directory, {
      fileFilter: (entry) => wh.filterPath(entry),
      directoryFilter: (entry) => wh.filterDir(entry)
    });
    if (!stream)
      return;
    const scan = consumeDirectoryStream(stream, (entry) => {
      if (!this.isHelperActive(wh, directory))
        return;
      const stats = entry.stats;
      if (!stats)
        return;
      const item = entry.path;
      let path = sp5.join(directory, item);
      if (!this.isHelperActive(wh, path))
        return;
      current.add(item);
      const shouldAdd = item === target || !target && !previous.has(item);
      if (target === void 0 && !stats.isSymbolicLink() && !stats.isDirectory()) {
        if (!shouldAdd)
          return;
        path = sp5.join(dir, sp5.relative(dir, path));
        const closer = this.handleFile(path, stats, initialAdd, !wh.recursiveRoot, wh.observationTrigger, initialAdd && Boolean(wh.recursiveRoot));
        if (closer)
          this.fsw.addPathCloser(path, closer);
        return;
      }
      return (async () => {
        if (stats.isSymbolicLink() && await this.handleSymlink(entry, directory, path, item, initialAdd, wh)) {
          return;
        }
        if (!this.isHelperActive(wh, path))
          return;
        if (shouldAdd) {
          path = sp5.join(dir, sp5.relative(dir, path));
          await this.addPathOnce(path, initialAdd, wh, depth + 1);
        }
      })();
    });
    return scan.then(async ({ complete, error, failures }) => {
      failures.forEach(this.reportError);
      if (error) {
        if (isMissingError(error) && this.isHelperActive(wh, directory)) {
          const affectedPath = target ? sp5.join(directory, target) : directory;
          let disappeared = false;
          let becameNonDirectory = false;
          try {
            const currentStats = target ? await (0, import_promises4.lstat)(affectedPath) : await (0, import_promises4.stat)(affectedPath);
            becameNonDirectory = !target && !currentStats.isDirectory();
          } catch (stateError) {
            if (isMissingError(stateError))
              disappeared = true;
            else
              this.reportError(stateError);
          }
          if (target) {
            if (disappeared && previous.has(target))
              this.fsw.removePath(directory, target);
          } else if ((disappeared || becameNonDirectory) && this.fsw.tree.watched.has(directoryKey)) {
            this.fsw.removePath(sp5.dirname(directory), sp5.basename(directory), true);
            if (becameNonDirectory) {
              await this.addPathOnce(directory, false, wh, depth);
            }
          }
        } else {
          this.reportError(error);
        }
      }
      if (!complete || !this.isHelperActive(wh, directory)) {
        return;
      }
      await Promise.all(previous.getChildren().filter((item) => !current.has(item)).map((item) => this.removeIfMissing(wh, directory, item, previous)));
    });
  }
  async removeIfMissing(wh, directory, item, entry) {
    const path = sp5.join(directory, item);
    if (!this.isHelperActive(wh, path))
      return;
    try {
      await (0, import_promises4.lstat)(path);
      return;
    } catch (error) {
      if (!isMissingError(error))
        return;
    }
    if (this.isHelperActive(wh, path) && entry.has(item))
      this.fsw.removePath(directory, item);
  }
  /**
   * Populate the logical directory tree beneath one native recursive watcher.
   * Regular entries are consumed synchronously from readdirp's stat-bearing
   * stream; only symlinks need the full per-path add machinery.
   */
  scanRecursiveTree(dir, initialAdd, wh, baseDepth, rescan) {
    if (!this.isHelperActive(wh, dir))
      return;
    const fsw = this.fsw;
    const maxDepth = fsw.options.depth;
    const remainingDepth = maxDepth === void 0 ? void 0 : maxDepth - baseDepth;
    const stream = fsw.createScanStream(dir, {
      fileFilter: (entry) => wh.filterPath(entry),
      directoryFilter: (entry) => !entry.stats?.isSymbolicLink() && wh.filterDir(entry),
      depth: remainingDepth
    });
    if (!stream)
      return;
    return consumeDirectoryStream(stream, (entry) => {
      if (!this.isHelperActive(wh, dir))
        return;
      const stats = entry.stats;
      if (!stats)
        return;
      const path = sp5.join(dir, entry.path);
      if (!this.isHelperActive(wh, path))
        return;
      const directory = sp5.dirname(path);
      const item = sp5.basename(path);
      if (rescan) {
        rescan.seen.add(logicalPathKey(path));
        if (stats.isDirectory())
          rescan.directories.push(path);
      }
      if (stats.isSymbolicLink()) {
        return (async () => {
          if (await this.handleSymlink(entry, directory, path, item, initialAdd, wh))
            return;
          if (!this.isHelperActive(wh, path))
            return;
          const entryDepth = baseDepth + entry.path.split(/[/\\]/).length;
          await this.addPathOnce(path, initialAdd, wh, entryDepth);
        })();
      }
      const parent = fsw.tree.getDirectory(directory);
      if (parent.has(item)) {
        if (rescan && stats.isFile() && fsw.tree.changedSinceObserved(path, stats)) {
          fsw.tree.recordObserved(path, stats, "change", void 0, false, true);
          fsw.emitEvent(EV2.CHANGE, path, stats);
        }
        return;
      }
      parent.add(item);
      const isDirectory = stats.isDirectory();
      if (isDirectory)
        fsw.tree.getDirectory(path);
      fsw.tree.recordObserved(path, stats, "add", wh.observationTrigger, initialAdd);
      if (!(initialAdd && fsw.options.ignoreInitial)) {
        fsw.emitEvent(isDirectory ? EV2.ADD_DIR : EV2.ADD, path, stats);
      }
    }).then((outcome) => {
      if (outcome.error)
        this.reportError(outcome.error);
      outcome.failures.forEach(this.reportError);
      if (rescan)
        rescan.complete = outcome.complete;
    });
  }
  /**
   * Reconcile a whole recursive root after an invalidation that names no path
   * (a backend buffer overflow) or a replay buffer overflow. A shallow root
   * listing would miss every change below the first level.
   */
  async rescanRecursiveTree(dir, wh, baseDepth) {
    const rescan = { seen: /* @__PURE__ */ new Set(), directories: [dir], complete: false };
    await this.scanRecursiveTree(dir, false, wh, baseDepth, rescan);
    if (!rescan.complete || !this.isHelperActive(wh, dir))
      return;
    const missing = [];
    for (const directory of rescan.directories) {
      for (const item of this.fsw.tree.peekDirectory(directory)?.getChildren() ?? []) {
        const path = sp5.join(directory, item);
        if (!rescan.seen.has(logicalPathKey(path)))
          missing.push(path);
      }
    }
    missing.sort((left, right) => left.length - right.length);
    for (const path of missing) {
      const entry = this.fsw.tree.peekDirectory(sp5.dirname(path));
      if (entry?.has(sp5.basename(path))) {
        await this.removeIfMissing(wh, sp5.dirname(path), sp5.basename(path), entry);
      }
    }
  }
  isHelperActive(wh, path = wh.watchPath) {
    return this.fsw.isPathGenerationActive(path, wh.pathGeneration);
  }
  candidateDepth(root, candidate) {
    const relative6 = sp5.relative(root, candidate);
    return relative6 ? relative6.split(sp5.sep).length : 0;
  }
  candidateIgnored(root, candidate, stats) {
    const relative6 = sp5.relative(root, candidate);
    let ancestor = root;
    if (this.fsw.isIgnored(ancestor))
      return true;
    if (relative6) {
      const parts = relative6.split(sp5.sep);
      for (let index = 0; index < parts.length - 1; index++) {
        ancestor = sp5.join(ancestor, parts[index]);
        if (this.fsw.isIgnored(ancestor))
          return true;
      }
    }
    return this.fsw.isIgnored(candidate, stats);
  }
  async highestMissingPath(root, candidate) {
    let missing = candidate;
    let ancestor = sp5.dirname(candidate);
    while (true) {
      try {
        await (0, import_promises4.lstat)(ancestor);
        return missing;
      } catch (error) {
        if (!isMissingError(error)) {
          this.reportError(error);
          return missing;
        }
      }
      missing = ancestor;
      if (ancestor === root)
        return missing;
      const parent = sp5.dirname(ancestor);
      if (parent === ancestor)
        return missing;
      ancestor = parent;
    }
  }
  async reconcileNativeTrigger(root, rootHelper, trigger, candidateOverride, baseDepth = 0, exact) {
    const fsw = this.fsw;
    if (!this.isHelperActive(rootHelper, root))
      return;
    let localHelper;
    const helper = () => localHelper ??= rootHelper.withObservation(trigger);
    const candidate = candidateOverride ?? (trigger.relativePath === null ? root : resolveRecursiveCandidate(root, trigger.relativePath));
    if (!candidate) {
      this.reportError(new Error(`Native watcher reported a path outside its root: ${trigger.relativePath}`));
      return;
    }
    const depth = baseDepth + this.candidateDepth(root, candidate);
    const maxDepth = fsw.options.depth;
    if (maxDepth !== void 0 && depth > maxDepth + 1)
      return;
    if (this.candidateIgnored(root, candidate))
      return;
    let stats;
    try {
      stats = await (0, import_promises4.lstat)(candidate);
    } catch (error) {
      if (!isMissingError(error)) {
        this.reportError(error);
        if (exact)
          return;
        const ancestor = candidate === root ? root : sp5.dirname(candidate);
        const ancestorDepth = Math.max(0, baseDepth + this.candidateDepth(root, ancestor));
        await this.readDirectory(ancestor, false, helper().fork(ancestor), void 0, ancestor, ancestorDepth);
        return;
      }
      if (fsw.closed)
        return;
      const missingPath = candidate === root ? root : await this.highestMissingPath(root, candidate);
      if (fsw.closed)
        return;
      if (missingPath === root) {
        fsw.removePath(sp5.dirname(root), sp5.basename(root), true);
        exact?.onRootMissing?.();
        return;
      }
      const parentPath2 = sp5.dirname(missingPath);
      const item2 = sp5.basename(missingPath);
      if (fsw.tree.getDirectory(parentPath2).has(item2)) {
        fsw.removePath(parentPath2, item2);
      } else if (!exact) {
        await this.readDirectory(parentPath2, false, helper().fork(parentPath2), void 0, parentPath2, Math.max(0, baseDepth + this.candidateDepth(root, parentPath2)));
      }
      return;
    }
    if (!this.isHelperActive(rootHelper, candidate) || this.candidateIgnored(root, candidate, stats)) {
      return;
    }
    if (!stats.isDirectory() && !(stats.isSymbolicLink() && fsw.options.followSymlinks)) {
      const initialCreate = fsw.tree.consumeInitialCreate(candidate, stats, trigger, fsw.options.ignoreInitial);
      if (initialCreate !== void 0) {
        if (initialCreate)
          fsw.emitEvent(initialCreate, candidate, stats);
        return;
      }
    }
    if (candidate === root) {
      if (!stats.isDirectory())
        return;
      if (rootHelper.recursiveRoot === root) {
        await this.rescanRecursiveTree(root, helper(), baseDepth);
      } else {
        await this.readDirectory(root, false, helper(), void 0, root, baseDepth);
      }
      return;
    }
    const parentPath = sp5.dirname(candidate);
    const item = sp5.basename(candidate);
    const parent = fsw.tree.getDirectory(parentPath);
    const tracked = parent.has(item);
    if (stats.isSymbolicLink()) {
      if (!fsw.options.followSymlinks) {
        let target = true;
        try {
          target = await (0, import_promises4.readlink)(candidate);
        } catch {
        }
        if (!tracked)
          parent.add(item);
        fsw.tree.symlinkPaths.set(logicalPathKey(candidate), target);
        if (!tracked || !fsw.tree.isDuplicateObservation(candidate, stats, trigger)) {
          fsw.emitEvent(tracked ? EV2.CHANGE : EV2.ADD, candidate, stats);
        }
        if (!tracked)
          fsw.tree.recordObserved(candidate, stats, "add", trigger);
        return;
      }
      const logicalKey = logicalPathKey(candidate);
      const previousTarget = fsw.tree.symlinkPaths.get(logicalKey);
      let currentTarget;
      try {
        currentTarget = await (0, import_promises4.realpath)(candidate);
      } catch (error) {
        if (!isMissingError(error)) {
          this.reportError(error);
          return;
        }
      }
      const targetChanged = tracked && (typeof previousTarget !== "string" || currentTarget === void 0 || logicalPathKey(previousTarget) !== logicalPathKey(currentTarget));
      if (targetChanged) {
        const previousKind = fsw.tree.observed.get(logicalKey)?.kind;
        fsw.removePath(parentPath, item, previousKind === "directory");
        if (!currentTarget || !this.isHelperActive(rootHelper, candidate))
          return;
        const linkHelper = helper().fork(candidate);
        linkHelper.recursiveRoot = void 0;
        await this.addPathOnce(candidate, false, linkHelper, depth);
        return;
      }
      const initialCreate = fsw.tree.consumeInitialCreate(candidate, stats, trigger, fsw.options.ignoreInitial);
      if (initialCreate !== void 0) {
        if (initialCreate) {
          fsw.closePath(candidate, true);
          const linkHelper = helper().fork(candidate);
          linkHelper.recursiveRoot = void 0;
          await this.addPathOnce(candidate, false, linkHelper, depth);
        }
        return;
      }
      if (!tracked) {
        const linkHelper = helper().fork(candidate);
        linkHelper.recursiveRoot = void 0;
        await this.addPathOnce(candidate, false, linkHelper, depth);
      } else {
        fsw.emitEvent(EV2.CHANGE, candidate, stats);
      }
      return;
    }
    if (stats.isDirectory()) {
      const directoryHelper = helper().fork(candidate);
      const initialCreate = fsw.tree.consumeInitialCreate(candidate, stats, trigger, fsw.options.ignoreInitial);
      if (initialCreate !== void 0) {
        if (initialCreate) {
          fsw.closePath(candidate, true);
          await this.addPathOnce(candidate, false, directoryHelper, depth);
        }
        return;
      }
      if (!tracked) {
        await this.addPathOnce(candidate, false, directoryHelper, depth);
      } else if (fsw.tree.replacedSinceObserved(candidate, stats)) {
        fsw.removePath(parentPath, item, true);
        await this.addPathOnce(candidate, false, directoryHelper, depth);
      } else if (maxDepth === void 0 || depth <= maxDepth) {
        await this.readDirectory(candidate, false, directoryHelper, void 0, candidate, depth);
      }
      return;
    }
    if (!tracked) {
      await this.addPathOnce(candidate, false, helper(), depth);
    } else if (!fsw.tree.isDuplicateObservation(candidate, stats, trigger)) {
      fsw.emitEvent(EV2.CHANGE, candidate, stats);
    }
  }
  /**
   * Keep a Windows parent handle for a directly watched directory. Windows can
   * silently retire the directory's own handle when an empty root is removed;
   * its parent still receives the namespace transition and can reconcile it.
   */
  watchRootParent(dir, wh) {
    if (!this.fsw.options.backendCapabilities.perDirectory || !isWindows)
      return;
    const parentPath = sp5.dirname(dir);
    if (sp5.resolve(parentPath) === sp5.resolve(dir))
      return;
    const canonicalParent = sp5.normalize(sp5.toNamespacedPath(sp5.resolve(parentPath))).toLowerCase();
    const rootName = sp5.basename(dir).toLowerCase();
    const generation = this.fsw.lifecycle.generation;
    let active = true;
    const matchesRoot = (relativePath) => {
      if (relativePath === null)
        return true;
      const candidate = sp5.isAbsolute(relativePath) ? sp5.resolve(relativePath) : sp5.resolve(parentPath, relativePath);
      return sp5.normalize(sp5.toNamespacedPath(sp5.dirname(candidate))).toLowerCase() === canonicalParent && sp5.basename(candidate).toLowerCase() === rootName;
    };
    const isActive = () => active && this.fsw.lifecycle.isActive(generation) && this.isHelperActive(wh, dir);
    const publish = (trigger) => {
      if (trigger.kind !== "native" || !matchesRoot(trigger.relativePath) || !isActive())
        return;
      void this.reconcileBackendTrigger(dir, false, trigger, async () => {
        let rootStats;
        try {
          rootStats = await (0, import_promises4.lstat)(dir);
        } catch (error) {
          if (isMissingError(error)) {
            this.fsw.removePath(parentPath, sp5.basename(dir), true);
          } else {
            this.reportError(error);
          }
          return;
        }
        if (!isActive())
          return;
        if (!rootStats.isDirectory()) {
          this.fsw.removePath(parentPath, sp5.basename(dir), true);
          await this.addPathOnce(dir, false, wh, 0);
          return;
        }
        await this.readDirectory(dir, false, wh, void 0, dir, 0);
      }, isActive);
    };
    const subscription = setFsWatchListener(parentPath, sp5.resolve(parentPath), { persistent: this.fsw.options.persistent }, {
      publish,
      errHandler: this.reportError,
      rawEmitter: (event, relativePath, details) => {
        if (matchesRoot(relativePath))
          this.fsw.emitRaw(event, relativePath, details);
      }
    }, this.fsw.lifecycle.abortController.signal);
    if (!subscription)
      return;
    return () => {
      if (!active)
        return;
      active = false;
      return subscription.close();
    };
  }
  async watchRecursiveDirectory(dir, initialAdd, depth, wh) {
    const fsw = this.fsw;
    const generation = fsw.lifecycle.generation;
    const rootKey = logicalPathKey(dir);
    const buffered = new ReplayBuffer(RECURSIVE_TRIGGER_BUFFER_LIMIT);
    const fallbackClosers = [];
    let phase = "scanning";
    let pendingFailure;
    let hasPendingFailure = false;
    let recovery;
    let subscription;
    const scopeActive = (path = dir) => fsw.lifecycle.isActive(generation) && fsw.isPathGenerationActive(path, wh.pathGeneration);
    const acceptsTrigger = (path = dir) => phase !== "recovering" && phase !== "closed" && scopeActive(path);
    const establishFallback = async (error) => {
      if (!scopeActive())
        return;
      wh.recursiveRoot = void 0;
      wh.recursiveDisabled = true;
      let currentStats;
      try {
        currentStats = await (0, import_promises4.lstat)(dir);
      } catch (statError) {
        if (isMissingError(statError))
          fsw.removePath(sp5.dirname(dir), sp5.basename(dir), true);
        else
          this.reportError(statError);
        this.reportError(error);
        return;
      }
      const closer = await this.handleDirectory(dir, currentStats, false, depth, void 0, wh);
      if (!scopeActive()) {
        if (closer)
          await closer();
        return;
      }
      if (closer)
        fallbackClosers.push(closer);
      await this.subscribeTrackedDirectories(dir, wh, depth);
      this.reportError(error);
    };
    const handleFailure = (error) => {
      if (!acceptsTrigger())
        return;
      const initializing = phase !== "live";
      phase = "recovering";
      fsw.tree.recursiveRoots.delete(rootKey);
      pendingFailure = error;
      hasPendingFailure = true;
      if (!initializing) {
        recovery = fsw.reconciliation.enqueue(dir, () => establishFallback(error), false);
      }
    };
    const processTrigger = (trigger) => {
      if (!acceptsTrigger())
        return;
      if (phase !== "live") {
        buffered.push(trigger);
        return;
      }
      const coalescePath = trigger.relativePath === null ? dir : resolveRecursiveCandidate(dir, trigger.relativePath) ?? dir;
      void this.reconcileBackendTrigger(dir, true, trigger, () => acceptsTrigger() ? this.reconcileNativeTrigger(dir, wh, trigger) : void 0, () => acceptsTrigger(coalescePath));
    };
    const result = subscribeRecursiveNative(dir, fsw.options.persistent, {
      publish: processTrigger,
      failure: handleFailure,
      rawEmitter: (...args) => fsw.emitRaw(...args)
    }, fsw.lifecycle.abortController.signal);
    if (result.kind === "unsupported")
      return false;
    if (result.kind === "failed")
      throw result.error;
    subscription = result.subscription;
    fsw.tree.recursiveRoots.add(rootKey);
    wh.recursiveRoot = dir;
    const close = async () => {
      if (phase === "closed")
        return;
      phase = "closed";
      fsw.tree.recursiveRoots.delete(rootKey);
      buffered.clear();
      await subscription?.close();
      if (recovery)
        await Promise.allSettled([recovery]);
      await Promise.allSettled(fallbackClosers.map((closer) => closer()));
    };
    try {
      await this.scanRecursiveTree(dir, initialAdd, wh, depth);
      if (!hasPendingFailure) {
        phase = "replaying";
        let index = 0;
        while (acceptsTrigger()) {
          if (buffered.overflowed) {
            buffered.clear();
            index = 0;
            const overflowTrigger = {
              kind: "native",
              resource: subscription.resource,
              rawEvent: EV2.CHANGE,
              relativePath: null,
              sequence: Number.MAX_SAFE_INTEGER,
              observedAt: backendNow()
            };
            await this.reconcileBackendTrigger(dir, true, overflowTrigger, () => this.reconcileNativeTrigger(dir, wh, overflowTrigger), () => acceptsTrigger(), false);
            continue;
          }
          if (index >= buffered.entries.length)
            break;
          const trigger = buffered.entries[index++];
          if (trigger.rawEvent === "rename" && trigger.relativePath !== null) {
            const candidate = resolveRecursiveCandidate(dir, trigger.relativePath);
            if (candidate && candidate !== dir && fsw.tree.getDirectory(sp5.dirname(candidate)).has(sp5.basename(candidate))) {
              fsw.tree.markInitialCreate(candidate);
            }
          }
          await this.reconcileBackendTrigger(dir, true, trigger, () => this.reconcileNativeTrigger(dir, wh, trigger), () => acceptsTrigger(), false);
        }
        if (phase !== "recovering")
          phase = "live";
      }
      if (hasPendingFailure) {
        buffered.clear();
        await establishFallback(pendingFailure);
      }
      buffered.clear();
      fsw.tree.clearInitialCreates(dir);
    } catch (error) {
      await close();
      throw error;
    }
    if (!scopeActive()) {
      await close();
      return;
    }
    return close;
  }
  /**
   * A recursive root that falls back to per-directory handles already tracks
   * every subdirectory, so the fallback scan sees none of them as new. Give
   * each its own subscription; existing entries emit nothing.
   */
  async subscribeTrackedDirectories(root, wh, baseDepth) {
    const fsw = this.fsw;
    const absoluteRoot = sp5.resolve(root);
    const needsSubscription = (path) => {
      const key = logicalPathKey(path);
      return this.isHelperActive(wh, path) && !fsw.lifecycle.closers.has(key) && !fsw.tree.symlinkPaths.has(key) && (fsw.tree.peekDirectory(sp5.dirname(path))?.has(sp5.basename(path)) ?? false);
    };
    const directories = [...fsw.tree.watched.values()].filter((entry) => isStrictlyInside(absoluteRoot, entry.path)).map((entry) => sp5.join(root, sp5.relative(absoluteRoot, entry.path))).filter(needsSubscription).sort((left, right) => left.length - right.length);
    let next = 0;
    const subscribeNext = async () => {
      while (next < directories.length) {
        const directory = directories[next++];
        if (!needsSubscription(directory))
          continue;
        await this.addPathOnce(directory, false, wh, baseDepth + this.candidateDepth(root, directory));
      }
    };
    const workers = Math.min(FALLBACK_SUBSCRIBE_CONCURRENCY, directories.length);
    await Promise.all(Array.from({ length: workers }, subscribeNext));
  }
  /**
   * Read directory to add / remove files from `@watched` list and re-read it on change.
   * @param dir fs path
   * @param stats
   * @param initialAdd
   * @param depth relative to user-supplied path
   * @param target child path targeted for watch
   * @param wh Common watch helpers for this path
   * @returns closer for the watcher instance.
   */
  async handleDirectory(dir, stats, initialAdd, depth, target, wh) {
    if (!this.isHelperActive(wh, dir))
      return;
    if (target) {
      this.fsw.tree.getDirectory(dir);
    } else {
      const parentDir = this.fsw.tree.getDirectory(sp5.dirname(dir));
      const tracked = parentDir.has(sp5.basename(dir));
      if (!(initialAdd && this.fsw.options.ignoreInitial) && !tracked) {
        this.fsw.emitEvent(EV2.ADD_DIR, dir, stats);
      }
      parentDir.add(sp5.basename(dir));
      this.fsw.tree.getDirectory(dir);
      this.fsw.tree.recordObserved(dir, stats, tracked ? void 0 : "add", wh.observationTrigger, initialAdd && Boolean(wh.recursiveRoot), true);
    }
    let closer;
    const oDepth = this.fsw.options.depth;
    if (oDepth == null || depth <= oDepth) {
      if (this.fsw.options.backendCapabilities.recursive && depth === 0 && !target && !wh.recursiveRoot && !wh.recursiveDisabled) {
        const recursiveCloser = await this.watchRecursiveDirectory(dir, initialAdd, depth, wh);
        if (recursiveCloser !== false)
          return recursiveCloser;
      }
      if (wh.recursiveRoot) {
        if (!target) {
          await this.scanRecursiveTree(dir, initialAdd, wh, depth);
        }
        return;
      }
      const buffered = new ReplayBuffer(RECURSIVE_TRIGGER_BUFFER_LIMIT);
      const replayCreates = /* @__PURE__ */ new Set();
      let initializing = !target;
      let active = true;
      let rescanOnFirstCallback = isMacos && !target;
      const targetPath = target ? sp5.join(dir, target) : void 0;
      const rewatchTarget = () => {
        if (targetPath && active && this.isHelperActive(wh, targetPath)) {
          this.fsw.rewatchMissingPath(targetPath);
        }
      };
      const removeObserved = (dirPath) => {
        if (target) {
          if (this.fsw.tree.getDirectory(dirPath).has(target))
            this.fsw.removePath(dirPath, target);
          rewatchTarget();
          return;
        }
        this.fsw.removePath(sp5.dirname(dirPath), sp5.basename(dirPath), true);
      };
      const observeDirectory = async (dirPath, currentStats, trigger) => {
        if (!active || !this.isHelperActive(wh, dirPath))
          return;
        if (this.fsw.options.backendCapabilities.polling && !currentStats) {
          removeObserved(dirPath);
          return;
        }
        if (trigger.kind === "native") {
          let observedStats;
          try {
            const linkStats = await (0, import_promises4.lstat)(dirPath);
            observedStats = linkStats.isSymbolicLink() && this.fsw.options.followSymlinks ? await (0, import_promises4.stat)(dirPath) : linkStats;
          } catch (error) {
            if (isMissingError(error)) {
              removeObserved(dirPath);
            } else {
              this.reportError(error);
            }
            return;
          }
          if (!observedStats.isDirectory()) {
            removeObserved(dirPath);
            if (!target)
              await this.addPathOnce(dirPath, false, wh, depth);
            return;
          }
        }
        await this.readDirectory(dirPath, false, wh, target, dir, depth);
      };
      const reconcile = (candidate, currentStats, trigger) => {
        if (!active || !this.isHelperActive(wh, candidate))
          return;
        if (initializing) {
          buffered.push({ path: candidate, stats: currentStats, trigger });
          return;
        }
        if (trigger.kind === "native" && !target) {
          if (rescanOnFirstCallback) {
            rescanOnFirstCallback = false;
            return (async () => {
              await this.reconcileNativeTrigger(dir, wh, trigger, candidate, depth);
              await observeDirectory(dir, void 0, trigger);
            })();
          }
          return this.reconcileNativeTrigger(dir, wh, trigger, candidate, depth);
        }
        if (trigger.kind === "native" && target) {
          const matchesTarget = candidate === dir || (isWindows ? sp5.basename(candidate).toLowerCase() === target.toLowerCase() : sp5.basename(candidate) === target);
          if (matchesTarget) {
            return this.reconcileNativeTrigger(dir, wh, trigger, targetPath, depth, {
              onRootMissing: rewatchTarget
            });
          }
        }
        return observeDirectory(dir, currentStats, trigger);
      };
      const rootParentCloser = depth === 0 && !target ? this.watchRootParent(dir, wh) : void 0;
      closer = this.subscribePath(dir, reconcile, stats.isDirectory() ? stats : void 0, true, target ? sp5.join(dir, target) : dir);
      if (target && targetPath && closer) {
        const check = recoveryTrigger(sp5.resolve(dir));
        await this.fsw.reconciliation.enqueue(targetPath, async () => {
          if (this.fsw.tree.getDirectory(dir).has(target))
            return;
          await reconcile(targetPath, void 0, check);
        }, targetPath);
      }
      if (!target) {
        await this.readDirectory(dir, initialAdd, wh, target, dir, depth);
        let index = 0;
        while (!this.fsw.closed) {
          if (buffered.overflow) {
            const overflow = buffered.overflow;
            buffered.clear();
            index = 0;
            await observeDirectory(dir, overflow.stats, overflow.trigger);
            continue;
          }
          if (index >= buffered.entries.length)
            break;
          const event = buffered.entries[index++];
          if (event.trigger.kind === "native" && event.trigger.rawEvent === "rename" && event.path !== dir && this.fsw.tree.getDirectory(sp5.dirname(event.path)).has(sp5.basename(event.path))) {
            this.fsw.tree.markInitialCreate(event.path);
            replayCreates.add(event.path);
          }
          await this.reconcileBackendTrigger(dir, true, event.trigger, () => {
            if (event.trigger.kind === "native" && !target) {
              return this.reconcileNativeTrigger(dir, wh, event.trigger, event.path, depth);
            }
            return observeDirectory(dir, event.stats, event.trigger);
          }, () => active && this.isHelperActive(wh, event.path), false);
        }
        buffered.clear();
        replayCreates.forEach((path) => this.fsw.tree.clearInitialCreate(path));
        initializing = false;
      }
      if (!this.isHelperActive(wh, dir)) {
        active = false;
        if (closer)
          await closer();
        if (rootParentCloser)
          await rootParentCloser();
        return;
      }
      if (closer || rootParentCloser) {
        const backendClosers = [closer, rootParentCloser].filter((candidate) => candidate !== void 0);
        closer = async () => {
          if (!active)
            return;
          active = false;
          buffered.clear();
          await Promise.allSettled(backendClosers.map((backendCloser) => backendCloser()));
        };
      }
    }
    return closer;
  }
  /**
   * Handle added file, directory, or glob pattern.
   * Delegates call to handleFile / handleDirectory after checks.
   * @param path to file or ir
   * @param initialAdd was the file added at watch instantiation?
   * @param priorWh depth relative to user-supplied path
   * @param depth Child path actually targeted for watch
   * @param target Child path actually targeted for watch
   */
  async addRoot(path, initialAdd, pathGeneration, target) {
    let candidate = path;
    let childTarget = target;
    const generation = this.fsw.lifecycle.generation;
    while (this.fsw.lifecycle.isActive(generation)) {
      const outcome = await this.addPathOnce(candidate, initialAdd, void 0, 0, childTarget, pathGeneration);
      if (outcome === "complete")
        return;
      const parent = sp5.dirname(candidate);
      if (parent === candidate)
        return;
      childTarget = sp5.basename(candidate);
      candidate = parent;
    }
  }
  async addPathOnce(path, initialAdd, priorWh, depth, target, pathGeneration) {
    if (this.fsw.isIgnored(path) || this.fsw.closed) {
      return "complete";
    }
    const wh = priorWh ? priorWh.fork(path) : this.fsw.createHelper(path);
    if (!priorWh && pathGeneration !== void 0)
      wh.pathGeneration = pathGeneration;
    if (!this.isHelperActive(wh)) {
      return "complete";
    }
    try {
      const linkStats = await (0, import_promises4.lstat)(wh.watchPath);
      if (!this.isHelperActive(wh)) {
        return "complete";
      }
      if (this.fsw.isIgnored(wh.watchPath, linkStats)) {
        return "complete";
      }
      const follow = this.fsw.options.followSymlinks;
      const isSymbolicLink = linkStats.isSymbolicLink();
      const stats = isSymbolicLink && follow ? await (0, import_promises4.stat)(wh.watchPath) : linkStats;
      const followedTarget = isSymbolicLink && follow ? await (0, import_promises4.realpath)(path) : void 0;
      let closer;
      if (stats.isDirectory()) {
        const absPath = logicalPathKey(path);
        const ancestryPath = follow ? await (0, import_promises4.realpath)(path) : path;
        const targetPath = followedTarget ?? path;
        const targetKey = logicalPathKey(ancestryPath);
        if (!this.isHelperActive(wh)) {
          return "complete";
        }
        if (isSymbolicLink && wh.realpathAncestry.has(targetKey)) {
          const parent = this.fsw.tree.getDirectory(sp5.dirname(wh.watchPath));
          parent.add(sp5.basename(wh.watchPath));
          this.fsw.tree.getDirectory(wh.watchPath);
          this.fsw.tree.symlinkPaths.set(absPath, targetPath);
          this.fsw.tree.recordObserved(wh.watchPath, stats, "add", wh.observationTrigger, initialAdd && Boolean(wh.recursiveRoot));
          if (!(initialAdd && this.fsw.options.ignoreInitial)) {
            this.fsw.emitEvent(EV2.ADD_DIR, wh.watchPath, stats);
          }
          return "complete";
        }
        wh.realpathAncestry.add(targetKey);
        if (wh.recursiveRoot && isSymbolicLink) {
          wh.recursiveRoot = void 0;
        }
        if (isSymbolicLink)
          wh.recursiveDisabled = true;
        closer = await this.handleDirectory(wh.watchPath, stats, initialAdd, depth, target, wh);
        if (!this.isHelperActive(wh)) {
          if (closer)
            await closer();
          return "complete";
        }
        if (target && !closer)
          return "watch-parent";
        if (isSymbolicLink) {
          this.fsw.tree.symlinkPaths.set(absPath, targetPath);
        }
      } else if (isSymbolicLink && !follow) {
        const linkTarget = await (0, import_promises4.readlink)(path);
        const retainsNativeFact = !this.fsw.options.backendCapabilities.polling && !wh.recursiveRoot && !priorWh;
        const fileCloser = this.handleFile(wh.watchPath, stats, initialAdd, !wh.recursiveRoot, wh.observationTrigger, initialAdd && Boolean(wh.recursiveRoot), retainsNativeFact);
        if (wh.recursiveRoot) {
          this.fsw.tree.symlinkPaths.set(logicalPathKey(path), linkTarget);
          return "complete";
        }
        const parent = sp5.dirname(wh.watchPath);
        const parentStats = await (0, import_promises4.stat)(parent);
        const parentHelper = this.fsw.createHelper(parent);
        parentHelper.pathGeneration = wh.pathGeneration;
        const parentCloser = await this.handleDirectory(parent, parentStats, initialAdd, depth, sp5.basename(wh.watchPath), parentHelper);
        const deletionCloser = this.watchSymlinkDeletion(wh.watchPath);
        if (!this.isHelperActive(wh)) {
          if (fileCloser)
            await fileCloser();
          if (parentCloser)
            await parentCloser();
          if (deletionCloser)
            deletionCloser();
          return "complete";
        }
        closer = async () => {
          await Promise.allSettled([fileCloser, parentCloser, deletionCloser].filter((candidate) => candidate !== void 0).map((backendCloser) => backendCloser()));
        };
        this.fsw.tree.symlinkPaths.set(logicalPathKey(path), linkTarget);
      } else {
        if (followedTarget) {
          this.fsw.tree.symlinkPaths.set(logicalPathKey(path), followedTarget);
        }
        const retainsNativeFact = !this.fsw.options.backendCapabilities.polling && !wh.recursiveRoot && !priorWh;
        const fileCloser = this.handleFile(wh.watchPath, stats, initialAdd, !wh.recursiveRoot, wh.observationTrigger, initialAdd && Boolean(wh.recursiveRoot), retainsNativeFact);
        const targetPath = followedTarget ?? (retainsNativeFact ? wh.watchPath : void 0);
        const targetCloser = targetPath ? this.subscribeMappedFile(wh.watchPath, targetPath, wh, depth, isMacos && stats.isFile()) : void 0;
        let parentCloser;
        if (retainsNativeFact && followedTarget) {
          const parent = sp5.dirname(wh.watchPath);
          const parentStats = await (0, import_promises4.stat)(parent);
          const parentHelper = this.fsw.createHelper(parent);
          parentHelper.pathGeneration = wh.pathGeneration;
          parentCloser = await this.handleDirectory(parent, parentStats, initialAdd, depth, sp5.basename(wh.watchPath), parentHelper);
        }
        const fileClosers = [fileCloser, targetCloser, parentCloser].filter((candidate) => candidate !== void 0);
        closer = fileClosers.length === 0 ? void 0 : async () => {
          await Promise.allSettled(fileClosers.map((fileCloser2) => fileCloser2()));
        };
      }
      if (!this.isHelperActive(wh)) {
        if (closer)
          await closer();
        return "complete";
      }
      if (closer)
        this.fsw.addPathCloser(target ? sp5.join(path, target) : path, closer);
      return "complete";
    } catch (error) {
      if (!this.isHelperActive(wh)) {
        return "complete";
      }
      this.fsw.handleError(error);
      return "watch-parent";
    }
  }
};

// node_modules/chokidar/index.js
var DOT_RE = /\..*\.(sw[px])$|~$|\.subl.*\.tmp/;
var WATCH_BACKENDS = /* @__PURE__ */ new Set(["auto", "native", "native-recursive", "polling"]);
var DEF_AWF = Object.freeze({ stabilityThreshold: 2e3, pollInterval: 100 });
function* ancestorKeys(path) {
  let current = sp6.resolve(path);
  for (let parent = sp6.dirname(current); parent !== current; parent = sp6.dirname(parent)) {
    yield logicalPathKey(parent);
    current = parent;
  }
}
function arrify(item) {
  return Array.isArray(item) ? item : [item];
}
function unifyPaths(paths_) {
  const paths = arrify(paths_).flat();
  if (!paths.every((p) => typeof p === "string")) {
    throw new TypeError(`Non-string provided as watch path: ${paths}`);
  }
  return paths.map(normalizePath);
}
function getAbsolutePath(path, cwd) {
  if (sp6.isAbsolute(path)) {
    return path;
  }
  return sp6.join(cwd, path);
}
function validatePositiveFinite(name, value) {
  if (!Number.isFinite(value) || value <= 0) {
    throw new TypeError(`${name} must be a finite number greater than zero`);
  }
}
function validateNonNegativeFinite(name, value) {
  if (!Number.isFinite(value) || value < 0) {
    throw new TypeError(`${name} must be a finite non-negative number`);
  }
}
function validateOptions(opts) {
  validatePositiveFinite("pollingInterval", opts.pollingInterval);
  validatePositiveFinite("pollingBinaryInterval", opts.pollingBinaryInterval);
  if (typeof opts.atomic === "number")
    validateNonNegativeFinite("atomic", opts.atomic);
  else if (typeof opts.atomic !== "boolean") {
    throw new TypeError("atomic must be a boolean or finite non-negative number");
  }
  if (opts.depth !== void 0 && (!Number.isSafeInteger(opts.depth) || opts.depth < 0)) {
    throw new TypeError("depth must be a non-negative safe integer");
  }
  if (opts.awaitWriteFinish) {
    validatePositiveFinite("awaitWriteFinish.pollInterval", opts.awaitWriteFinish.pollInterval);
    validateNonNegativeFinite("awaitWriteFinish.stabilityThreshold", opts.awaitWriteFinish.stabilityThreshold);
  }
}
var FSWatcher = class extends import_node_events.EventEmitter {
  options;
  /** @internal */
  lifecycle;
  /** @internal */
  tree;
  /** @internal */
  reconciliation;
  /** @internal */
  events;
  /** @internal */
  scheduler;
  /** @internal */
  handler;
  /** @internal */
  readyEmitted;
  /** @internal */
  streams;
  get closed() {
    return this.lifecycle !== void 0 && this.lifecycle.state !== "OPEN";
  }
  #ignoredPaths;
  #pendingAdds;
  #pathMutation;
  #pathBarriers;
  #closePromise;
  #userIgnored;
  #realDirs;
  #roots;
  #rootAncestors;
  #unwatchIgnored;
  #readyPending;
  #readyScheduled;
  // Not indenting methods for history sake; for now.
  constructor(_opts = {}, scheduler = systemScheduler) {
    super();
    if (_opts.backend !== void 0 && !WATCH_BACKENDS.has(_opts.backend)) {
      throw new TypeError("backend must be auto, native, native-recursive, or polling");
    }
    this.#ignoredPaths = /* @__PURE__ */ new Set();
    this.streams = /* @__PURE__ */ new Set();
    this.#pendingAdds = /* @__PURE__ */ new Map();
    this.#pathMutation = 0;
    this.#pathBarriers = /* @__PURE__ */ new Map();
    this.#realDirs = /* @__PURE__ */ new Map();
    this.#roots = /* @__PURE__ */ new Set();
    this.#rootAncestors = /* @__PURE__ */ new Map();
    this.readyEmitted = false;
    this.#readyPending = false;
    this.#readyScheduled = false;
    this.scheduler = scheduler;
    const awf = _opts.awaitWriteFinish;
    const opts = {
      ..._opts,
      // Defaults
      persistent: _opts.persistent ?? true,
      ignoreInitial: _opts.ignoreInitial ?? false,
      ignorePermissionErrors: _opts.ignorePermissionErrors ?? false,
      pollingInterval: _opts.pollingInterval ?? _opts.interval ?? 100,
      pollingBinaryInterval: _opts.pollingBinaryInterval ?? _opts.binaryInterval ?? 300,
      interval: 100,
      binaryInterval: 300,
      followSymlinks: _opts.followSymlinks ?? true,
      backend: _opts.backend ?? "auto",
      usePolling: _opts.usePolling ?? false,
      // `undefined` already means unlimited traversal. Preserve the common
      // `depth: Infinity` spelling without forcing the per-directory backend.
      depth: _opts.depth === Number.POSITIVE_INFINITY ? void 0 : _opts.depth,
      backendStrategy: "native-per-directory",
      backendCapabilities: void 0,
      // useAsync: false,
      atomic: _opts.atomic ?? true,
      // Change format
      ignored: Object.freeze(_opts.ignored ? arrify(_opts.ignored).map(cloneOwnedMatcher) : []),
      awaitWriteFinish: awf === true ? DEF_AWF : typeof awf === "object" ? Object.freeze({ ...DEF_AWF, ...awf }) : false
    };
    if (_opts.usePolling === true || isIBMi)
      opts.backend = "polling";
    const envPoll = process.env.CHOKIDAR_USEPOLLING;
    if (envPoll !== void 0) {
      const envLower = envPoll.toLowerCase();
      const envPolling = envLower === "false" || envLower === "0" ? false : envLower === "true" || envLower === "1" ? true : !!envLower;
      if (envPolling)
        opts.backend = "polling";
      else if (opts.backend === "polling")
        opts.backend = "auto";
    }
    const envInterval = process.env.CHOKIDAR_INTERVAL;
    if (envInterval !== void 0)
      opts.pollingInterval = Number(envInterval);
    opts.interval = opts.pollingInterval;
    opts.binaryInterval = opts.pollingBinaryInterval;
    opts.usePolling = opts.backend === "polling";
    opts.backendCapabilities = selectBackend(opts);
    opts.backendStrategy = opts.backendCapabilities.kind;
    if (_opts.atomic === void 0)
      opts.atomic = !opts.usePolling;
    validateOptions(opts);
    this.options = opts;
    this.lifecycle = new LifecycleScope(() => {
      if (this.#readyPending)
        this.queueReady();
    }, (error) => {
      if (!this.closed)
        this.handleError(error instanceof Error ? error : new Error(String(error)));
    });
    this.tree = new TreeState(() => !this.options.backendCapabilities.polling);
    this.reconciliation = new ReconciliationQueue(this.lifecycle);
    this.events = new EventPolicy({
      options: this.options,
      scheduler: this.scheduler,
      lifecycle: this.lifecycle,
      isClosed: () => this.closed,
      capturePathGeneration: () => this.capturePathGeneration(),
      isPathGenerationActive: (path, generation) => this.isPathGenerationActive(path, generation),
      isReady: () => this.readyEmitted,
      remove: (directory, item) => this.removePath(directory, item),
      handleError: (error) => this.handleError(error),
      publish: (event, args) => this.emitWithAll(event, args)
    });
    this.handler = new ObservationEngine(this);
    Object.freeze(opts);
  }
  addIgnoredPath(matcher) {
    matcher = this.ignoredMatcher(matcher);
    if (isMatcherObject(matcher)) {
      for (const ignored of this.#ignoredPaths) {
        if (isMatcherObject(ignored) && ignored.path === matcher.path && ignored.recursive === matcher.recursive) {
          return;
        }
      }
    }
    this.#ignoredPaths.add(matcher);
    this.#unwatchIgnored = void 0;
  }
  removeIgnoredPath(matcher) {
    matcher = this.ignoredMatcher(matcher);
    this.#ignoredPaths.delete(matcher);
    if (typeof matcher === "string") {
      for (const ignored of this.#ignoredPaths) {
        if (isMatcherObject(ignored) && ignored.path === matcher) {
          this.#ignoredPaths.delete(ignored);
        }
      }
    }
    this.#unwatchIgnored = void 0;
  }
  ignoredMatcher(matcher) {
    if (typeof matcher === "string")
      return logicalPathKey(matcher);
    if (isMatcherObject(matcher)) {
      return { path: logicalPathKey(matcher.path), recursive: matcher.recursive };
    }
    return matcher;
  }
  /** @internal */
  capturePathGeneration() {
    return this.#pathMutation;
  }
  invalidatePath(path) {
    this.#pathBarriers.set(logicalPathKey(path), ++this.#pathMutation);
  }
  /** @internal */
  isPathGenerationActive(path, generation) {
    if (this.lifecycle.state !== "OPEN")
      return false;
    if (this.#pathBarriers.size === 0)
      return true;
    const logicalKey = logicalPathKey(path);
    for (const [barrier, barrierGeneration] of this.#pathBarriers) {
      if (barrierGeneration <= generation)
        continue;
      if (isSameOrInside(barrier, logicalKey))
        return false;
    }
    return true;
  }
  queueReady() {
    if (this.closed || this.readyEmitted)
      return;
    this.#readyPending = true;
    if (this.lifecycle.tasks.size > 0 || this.#readyScheduled)
      return;
    this.#readyScheduled = true;
    process.nextTick(() => {
      this.#readyScheduled = false;
      if (this.closed || this.readyEmitted || this.lifecycle.tasks.size > 0)
        return;
      this.#readyPending = false;
      this.readyEmitted = true;
      this.emit(EVENTS.READY);
    });
  }
  // Public methods
  /**
   * Adds paths to be watched on an existing FSWatcher instance.
   * @param paths_ file or file list
   */
  add(paths_) {
    if (this.closed) {
      throw new Error("Cannot add paths after FSWatcher.close() has been called");
    }
    const { cwd } = this.options;
    let paths = unifyPaths(paths_);
    if (cwd) {
      paths = paths.map((path) => {
        const absPath = getAbsolutePath(path, cwd);
        return absPath;
      });
    }
    paths.forEach((path) => {
      this.removeIgnoredPath(path);
      this.addRootAncestors(path);
    });
    if (!this.readyEmitted)
      this.#readyPending = true;
    const addTask = Promise.all(paths.map(async (path) => {
      const key = logicalPathKey(path);
      if (this.lifecycle.closers.has(key) || this.#pendingAdds.has(key))
        return;
      const pendingToken = Symbol(key);
      const pathGeneration = this.capturePathGeneration();
      this.#pendingAdds.set(key, pendingToken);
      try {
        await this.handler.addRoot(path, true, pathGeneration);
      } finally {
        if (this.#pendingAdds.get(key) === pendingToken)
          this.#pendingAdds.delete(key);
      }
    }));
    this.lifecycle.track(addTask);
    if (!this.readyEmitted)
      this.queueReady();
    return this;
  }
  /**
   * Close watchers or start ignoring events from specified paths.
   */
  unwatch(paths_) {
    if (this.closed)
      return this;
    let paths = unifyPaths(paths_);
    const { cwd } = this.options;
    if (cwd)
      paths = paths.map((path) => getAbsolutePath(path, cwd));
    paths.forEach((path) => {
      const key = logicalPathKey(path);
      const isDirectory = this.tree.watched.has(key);
      this.invalidatePath(key);
      this.removeRootAncestors(key);
      this.#pendingAdds.delete(key);
      this.events.cancelPath(key);
      this.closePath(key, isDirectory);
      this.addIgnoredPath(key);
      if (isDirectory) {
        this.addIgnoredPath({
          path: key,
          recursive: true
        });
      }
      this.#unwatchIgnored = void 0;
    });
    return this;
  }
  /**
   * Close watchers and remove all listeners from watched paths.
   */
  close() {
    if (this.#closePromise) {
      return this.#closePromise;
    }
    const closers = this.lifecycle.beginClose();
    this.removeAllListeners();
    this.events.close();
    this.#pendingAdds.clear();
    this.#roots.clear();
    this.#rootAncestors.clear();
    this.streams.forEach((stream) => stream.destroy());
    this.#userIgnored = void 0;
    this.#unwatchIgnored = void 0;
    this.readyEmitted = false;
    this.tree.dispose();
    this.#pathBarriers.clear();
    this.streams.clear();
    this.reconciliation.clear();
    this.#realDirs.clear();
    this.#closePromise = (async () => {
      const closerResults = await Promise.allSettled(closers);
      await this.lifecycle.drain();
      this.lifecycle.finishClose();
      const failed = closerResults.find((result) => result.status === "rejected");
      if (failed)
        throw failed.reason;
    })();
    return this.#closePromise;
  }
  /**
   * Expose list of watched paths. The result has a null prototype, so a
   * directory named `__proto__` is an ordinary own key.
   */
  getWatched() {
    const watchList = /* @__PURE__ */ Object.create(null);
    this.tree.watched.forEach((entry) => {
      const dir = entry.path;
      const key = this.options.cwd ? sp6.relative(this.options.cwd, dir) : dir;
      const index = key || ".";
      watchList[index] = entry.getChildren().sort();
    });
    return watchList;
  }
  /** @internal */
  emitRaw(...args) {
    if (!this.closed)
      this.emit(EVENTS.RAW, ...args);
  }
  emitWithAll(event, args) {
    this.emit(event, ...args);
    if (event !== EVENTS.ERROR)
      this.emit(EVENTS.ALL, event, ...args);
  }
  // Common helpers
  // --------------
  /**
   * Normalize and emit events.
   * Calling emitEvent DOES NOT MEAN emit() would be called!
   * @param event Type of event
   * @param path File or directory path
   * @param stats arguments to be passed with event
   * @internal
   */
  async emitEvent(event, path, stats) {
    if (this.closed)
      return;
    await this.events.emit(event, path, stats);
  }
  /**
   * Common handler for backend and reconciliation failures.
   * @internal
   */
  handleError(error) {
    if (this.closed)
      return;
    const normalized = error instanceof Error ? error : new Error(String(error));
    if (!isMissingError(normalized) && (!this.options.ignorePermissionErrors || !isPermissionError(normalized))) {
      this.emit(EVENTS.ERROR, normalized);
    }
  }
  /**
   * Determines whether user has asked to ignore this path.
   * @internal
   */
  isIgnored(path, stats) {
    if (this.options.atomic && DOT_RE.test(path))
      return true;
    if (!this.#userIgnored) {
      const { cwd } = this.options;
      const ign = this.options.ignored;
      const ignored = (ign || []).map((matcher) => normalizeMatcher(matcher, cwd));
      const direct = compileMatchers(ignored);
      const pathMatchers = ignored.filter((matcher) => typeof matcher === "string" || isMatcherObject(matcher));
      const canonical = compileMatchers(pathMatchers);
      this.#userIgnored = (candidate, candidateStats) => {
        if (direct(candidate, candidateStats))
          return true;
        if (isWindows || pathMatchers.length === 0)
          return false;
        const absoluteCandidate = sp6.resolve(candidate);
        let realPath;
        if (candidateStats?.isDirectory()) {
          realPath = this.realDirectory(absoluteCandidate);
        } else {
          const realDir = this.realDirectory(sp6.dirname(absoluteCandidate));
          if (realDir !== void 0)
            realPath = sp6.join(realDir, sp6.basename(absoluteCandidate));
        }
        return realPath !== void 0 && realPath !== absoluteCandidate && canonical(realPath, candidateStats);
      };
    }
    if (this.#userIgnored(path, stats) && !this.isRootAncestor(path, stats))
      return true;
    if (this.#ignoredPaths.size === 0)
      return false;
    if (!this.#unwatchIgnored) {
      this.#unwatchIgnored = compileMatchers([...this.#ignoredPaths]);
    }
    return this.#unwatchIgnored(logicalPathKey(path), stats);
  }
  isRootAncestor(path, stats) {
    if (stats?.isFile())
      return false;
    return this.#rootAncestors.has(logicalPathKey(path));
  }
  /** Records every directory above a requested root; refcounted across roots. */
  addRootAncestors(path) {
    const key = logicalPathKey(path);
    if (this.#roots.has(key))
      return;
    this.#roots.add(key);
    for (const ancestor of ancestorKeys(path)) {
      this.#rootAncestors.set(ancestor, (this.#rootAncestors.get(ancestor) ?? 0) + 1);
    }
  }
  removeRootAncestors(path) {
    if (!this.#roots.delete(logicalPathKey(path)))
      return;
    for (const ancestor of ancestorKeys(path)) {
      const count = (this.#rootAncestors.get(ancestor) ?? 1) - 1;
      if (count > 0)
        this.#rootAncestors.set(ancestor, count);
      else
        this.#rootAncestors.delete(ancestor);
    }
  }
  realDirectory(directory) {
    const key = logicalPathKey(directory);
    if (this.#realDirs.has(key))
      return this.#realDirs.get(key);
    let realPath;
    try {
      realPath = import_node_fs2.realpathSync.native(directory);
    } catch {
    }
    this.#realDirs.set(key, realPath);
    return realPath;
  }
  /** @internal */
  isUnwatched(path) {
    if (this.#ignoredPaths.size === 0)
      return false;
    if (!this.#unwatchIgnored) {
      this.#unwatchIgnored = compileMatchers([...this.#ignoredPaths]);
    }
    return this.#unwatchIgnored(logicalPathKey(path));
  }
  /**
   * Provides a set of common helpers and properties relating to symlink handling.
   * @param path file or directory pattern being watched
   * @internal
   */
  createHelper(path) {
    return new WatchHelper(path, this.options.followSymlinks, {
      capturePathGeneration: () => this.capturePathGeneration(),
      isntIgnored: (candidate, stats) => !this.isIgnored(candidate, stats)
    });
  }
  removeTreeItem(directory, item) {
    const entry = this.tree.peekDirectory(directory);
    if (!entry?.remove(item))
      return;
    const path = entry.path;
    const generation = this.lifecycle.generation;
    this.lifecycle.track((async () => {
      try {
        await (0, import_promises5.readdir)(path);
      } catch (error) {
        if (isMissingError(error) && this.lifecycle.isActive(generation)) {
          this.removePath(sp6.dirname(path), sp6.basename(path));
        }
      }
    })());
  }
  // File helpers
  // ------------
  /**
   * Handles emitting unlink events for
   * files and directories, and via recursion, for
   * files and directories within directories that are unlinked
   * @param directory within which the following item is located
   * @param item      base path of item/directory
   * @internal
   */
  removePath(directory, item, isDirectory) {
    const path = sp6.join(directory, item);
    const logicalKey = logicalPathKey(path);
    isDirectory = isDirectory != null ? isDirectory : this.tree.watched.has(logicalKey);
    const nestedDirectoryChildren = this.tree.peekDirectory(path)?.getChildren() ?? [];
    for (const nested of nestedDirectoryChildren)
      this.removePath(path, nested);
    const wasTracked = this.tree.peekDirectory(directory)?.has(item) ?? false;
    const hadClosers = this.lifecycle.closers.has(logicalKey);
    this.removeTreeItem(directory, item);
    if (this.tree.symlinkPaths.has(logicalKey)) {
      this.tree.symlinkPaths.delete(logicalKey);
    }
    const pendingWrite = this.events.pendingWrites.get(logicalKey);
    let suppressEvent = false;
    if (this.options.awaitWriteFinish && pendingWrite) {
      const event = pendingWrite.cancelWait();
      suppressEvent = event === EVENTS.ADD;
    }
    this.tree.watched.delete(logicalKey);
    this.tree.observed.delete(logicalKey);
    const eventName = isDirectory ? EVENTS.UNLINK_DIR : EVENTS.UNLINK;
    if (wasTracked && !suppressEvent && !this.isIgnored(path))
      this.emitEvent(eventName, path);
    this.closePath(path);
    if ((wasTracked || hadClosers) && this.#roots.has(logicalKey))
      this.rewatchMissingPath(path);
  }
  /**
   * Replaces every watch keyed at `path` with a wait from its nearest existing
   * ancestor, so the path is reported again when it reappears.
   * @internal
   */
  rewatchMissingPath(path) {
    if (this.closed || this.isUnwatched(path))
      return;
    this.closePath(path);
    this.lifecycle.track(this.handler.addRoot(path, false, this.capturePathGeneration()));
  }
  /**
   * Closes all watchers for a path
   * @internal
   */
  closePath(path, recursive = false) {
    const logicalKey = logicalPathKey(path);
    const contains = (candidate) => {
      if (candidate === logicalKey)
        return true;
      if (!recursive)
        return false;
      return isStrictlyInside(logicalKey, candidate);
    };
    [...this.lifecycle.closers.keys()].filter(contains).forEach((key) => this.closeFile(key));
    if (this.#realDirs.delete(logicalKey) || recursive) {
      const prefix = logicalKey.endsWith("/") ? logicalKey : `${logicalKey}/`;
      for (const key of this.#realDirs.keys()) {
        if (key.startsWith(prefix))
          this.#realDirs.delete(key);
      }
    }
    if (recursive) {
      for (const [key, entry] of this.tree.watched) {
        if (!contains(key))
          continue;
        entry.dispose();
        this.tree.watched.delete(key);
      }
      for (const key of this.tree.observed.keys()) {
        if (contains(key))
          this.tree.observed.delete(key);
      }
      for (const key of this.tree.symlinkPaths.keys()) {
        if (contains(key))
          this.tree.symlinkPaths.delete(key);
      }
      this.events.cancelWhere(contains);
      this.reconciliation.forgetPending((scope, candidate) => contains(scope) || contains(candidate));
      for (const key of this.#pendingAdds.keys()) {
        if (contains(key))
          this.#pendingAdds.delete(key);
      }
    }
    const dir = sp6.dirname(logicalKey);
    this.removeTreeItem(dir, sp6.basename(logicalKey));
  }
  /**
   * Closes only file-specific watchers
   */
  closeFile(path) {
    const key = logicalPathKey(path);
    const closers = this.lifecycle.takeClosers(key);
    if (closers.length === 0)
      return;
    closers.forEach((closer) => {
      try {
        const result = closer();
        if (result instanceof Promise)
          this.lifecycle.track(result);
      } catch (error) {
        this.lifecycle.track(Promise.reject(error));
      }
    });
  }
  /** @internal */
  addPathCloser(path, closer) {
    if (!closer)
      return;
    if (this.closed || this.isUnwatched(path)) {
      try {
        const result = closer();
        if (result instanceof Promise)
          this.lifecycle.track(result);
      } catch (error) {
        this.lifecycle.track(Promise.reject(error));
      }
      return;
    }
    const key = logicalPathKey(path);
    this.lifecycle.addCloser(key, closer);
  }
  /** @internal */
  createScanStream(root, opts) {
    if (this.closed)
      return;
    const options = { type: EVENTS.ALL, alwaysStat: true, lstat: true, depth: 0, ...opts };
    const stream = readdirp(root, options);
    this.streams.add(stream);
    const finalize = () => this.streams.delete(stream);
    stream.once("close", finalize);
    stream.once("end", finalize);
    stream.once(EVENTS.ERROR, finalize);
    return stream;
  }
};
function watch(paths, options = {}) {
  const watcher = new FSWatcher(options);
  watcher.add(paths);
  return watcher;
}
var chokidar_default = { watch, FSWatcher };
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  FSWatcher,
  watch
});
