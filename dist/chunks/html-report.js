"use strict";
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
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
var __toCommonJS = (mod) => __copyProps(__defProp({}, "__esModule", { value: true }), mod);

// src/report/html/html-report.ts
var html_report_exports = {};
__export(html_report_exports, {
  formatHtml: () => formatHtml
});
module.exports = __toCommonJS(html_report_exports);
var import_node_crypto = require("node:crypto");

// src/report/escape.ts
function forJson(value, indent = 2) {
  const escapeUnits = (text) => text.replace(/[\s\S]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);
  return `${JSON.stringify(value, null, indent).replace(/[\x7F-\x9F\u061C\u200B\u200E\u200F\u2028-\u202E\u2060-\u206F\uFEFF]|\uDB40[\uDC00-\uDDEF]|#(?=#\w{0,20}\[)/g, escapeUnits)}
`;
}

// node_modules/diff/libesm/util/yield.js
var enqueueTaskCalls = 0;
var lastSetTimeoutTime = 0;
function enqueueTask(callback) {
  if (++enqueueTaskCalls % 10 == 0 && Date.now() - lastSetTimeoutTime >= 50) {
    lastSetTimeoutTime = Date.now();
    setTimeout(callback, 0);
    return;
  }
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = () => {
    port1.close();
    callback();
  };
  port2.postMessage(void 0);
}

// node_modules/diff/libesm/diff/base.js
var Diff = class _Diff {
  diff(oldStr, newStr, options = {}) {
    let callback;
    if (typeof options === "function") {
      callback = options;
      options = {};
    } else if ("callback" in options) {
      callback = options.callback;
    }
    const oldString = this.castInput(oldStr, options);
    const newString = this.castInput(newStr, options);
    const oldTokens = this.removeEmpty(this.tokenize(oldString, options));
    const newTokens = this.removeEmpty(this.tokenize(newString, options));
    return this.diffWithOptionsObj(oldTokens, newTokens, options, callback);
  }
  diffWithOptionsObj(oldTokens, newTokens, options, callback) {
    var _a;
    const done = (lastComponent) => {
      let components = [];
      for (let component = lastComponent; component; ) {
        const previous = component.previousComponent;
        delete component.previousComponent;
        components.push(component);
        component = previous;
      }
      components.reverse();
      if (plan) {
        components = this.expandDiscarded(components, plan, options);
      }
      let value = this.buildValues(components, newTokens, oldTokens);
      value = this.postProcess(value, options);
      if (callback) {
        enqueueTask(function() {
          callback(value);
        });
        return void 0;
      } else {
        return value;
      }
    };
    let editLength = 1;
    let maxEditLength = oldTokens.length + newTokens.length;
    if (options.maxEditLength != null) {
      maxEditLength = Math.min(maxEditLength, options.maxEditLength);
    }
    const maxExecutionTime = (_a = options.timeout) !== null && _a !== void 0 ? _a : Infinity;
    const abortAfterTimestamp = Date.now() + maxExecutionTime;
    const oldNormalizedAll = oldTokens.map((token2) => this.normalizeToken(token2, options)), newNormalizedAll = newTokens.map((token2) => this.normalizeToken(token2, options));
    const plan = this.buildDiscardPlan(oldTokens, newTokens, oldNormalizedAll, newNormalizedAll, options);
    const oldNormalized = plan ? plan.discard.oldSkNorm : oldNormalizedAll;
    const newNormalized = plan ? plan.discard.newSkNorm : newNormalizedAll;
    const newLen = newNormalized.length, oldLen = oldNormalized.length;
    if (plan) {
      maxEditLength -= plan.discard.discardedOld + plan.discard.discardedNew;
    }
    if (maxEditLength < 0) {
      if (callback) {
        enqueueTask(function() {
          callback(void 0);
        });
      }
      return void 0;
    }
    const initialPath = { oldPos: -1, lastComponent: void 0 };
    let newPos = this.extractCommon(initialPath, newNormalized, oldNormalized, 0, options);
    if (initialPath.oldPos + 1 >= oldLen && newPos + 1 >= newLen) {
      return done(initialPath.lastComponent);
    }
    const offset = newLen + 1;
    const bestPath = new Array(oldLen + newLen + 3);
    bestPath[offset] = initialPath;
    let minDiagonalToConsider = -Infinity, maxDiagonalToConsider = Infinity;
    if (initialPath.oldPos + 1 >= oldLen) {
      maxDiagonalToConsider = -1;
    }
    if (newPos + 1 >= newLen) {
      minDiagonalToConsider = 1;
    }
    const execEditLength = () => {
      for (let k = Math.max(minDiagonalToConsider, -editLength); k <= Math.min(maxDiagonalToConsider, editLength); k += 2) {
        let basePath;
        const removePath = bestPath[offset + k - 1], addPath = bestPath[offset + k + 1];
        if (removePath) {
          bestPath[offset + k - 1] = void 0;
        }
        const canAdd = addPath && addPath.oldPos - k < newLen;
        const canRemove = removePath && removePath.oldPos + 1 < oldLen;
        if (!canAdd && !canRemove) {
          bestPath[offset + k] = void 0;
          continue;
        }
        if (!canRemove || canAdd && removePath.oldPos < addPath.oldPos) {
          basePath = this.addToPath(addPath, true, false, 0, options);
        } else {
          basePath = this.addToPath(removePath, false, true, 1, options);
        }
        newPos = this.extractCommon(basePath, newNormalized, oldNormalized, k, options);
        if (basePath.oldPos + 1 >= oldLen && newPos + 1 >= newLen) {
          return done(basePath.lastComponent) || true;
        } else {
          bestPath[offset + k] = basePath;
          if (basePath.oldPos + 1 >= oldLen) {
            maxDiagonalToConsider = Math.min(maxDiagonalToConsider, k - 1);
          }
          if (newPos + 1 >= newLen) {
            minDiagonalToConsider = Math.max(minDiagonalToConsider, k + 1);
          }
        }
      }
      editLength++;
    };
    if (callback) {
      (function exec() {
        enqueueTask(function() {
          if (editLength > maxEditLength || Date.now() > abortAfterTimestamp) {
            return callback(void 0);
          }
          if (!execEditLength()) {
            exec();
          }
        });
      })();
    } else {
      while (editLength <= maxEditLength && Date.now() <= abortAfterTimestamp) {
        const ret = execEditLength();
        if (ret) {
          return ret;
        }
      }
    }
  }
  addToPath(path, added, removed, oldPosInc, options) {
    const last = path.lastComponent;
    if (last && !options.oneChangePerToken && last.added === added && last.removed === removed) {
      return {
        oldPos: path.oldPos + oldPosInc,
        lastComponent: { count: last.count + 1, added, removed, previousComponent: last.previousComponent }
      };
    } else {
      return {
        oldPos: path.oldPos + oldPosInc,
        lastComponent: { count: 1, added, removed, previousComponent: last }
      };
    }
  }
  extractCommon(basePath, newTokens, oldTokens, k, options) {
    const newLen = newTokens.length, oldLen = oldTokens.length;
    let oldPos = basePath.oldPos, newPos = oldPos - k, commonCount = 0;
    while (newPos + 1 < newLen && oldPos + 1 < oldLen && this.equals(oldTokens[oldPos + 1], newTokens[newPos + 1], options)) {
      newPos++;
      oldPos++;
      commonCount++;
      if (options.oneChangePerToken) {
        basePath.lastComponent = { count: 1, previousComponent: basePath.lastComponent, added: false, removed: false };
      }
    }
    if (commonCount && !options.oneChangePerToken) {
      basePath.lastComponent = { count: commonCount, previousComponent: basePath.lastComponent, added: false, removed: false };
    }
    basePath.oldPos = oldPos;
    return newPos;
  }
  // Receives tokens that have already been through normalizeToken().
  equals(left, right, options) {
    if (options.comparator) {
      return options.comparator(left, right);
    } else {
      return left === right;
    }
  }
  // Maps a token to the form it should be compared in (e.g. lowercased). Called once per token up
  // front, rather than on every call to equals(), which the diff loop makes many times per token.
  // Subclasses that override this should build on super.normalizeToken() so that ignoreCase keeps
  // working.
  normalizeToken(token2, options) {
    if (options.ignoreCase && typeof token2 === "string") {
      return token2.toLowerCase();
    }
    return token2;
  }
  /**
   * Builds a DiscardPlan by first cutting the maximal common prefix, then collecting the distinct
   * (normalized) token values on both sides of the rump and dropping every token whose value
   * does not occur on the other side, unless a custom comparator was passed or equals was
   * overridden. NaN is a special case that is dropped.
   *
   * (Note that our default equals() method just uses `===`, which is ALMOST an equivalence
   * relation except when one operand is NaN, in which case it always returns false, and is also
   * identical to the notion of equality used by `Set`s for all values except NaN. Thus under our
   * default notion of token equality, NaN tokens are never equal to anything, including other NaN
   * tokens, so ALWAYS represent insertions or deletions. Really this is a fairly silly special
   * case that is unlikely to come up, but we handle it just in case somebody calls diffArrays with
   * an array with NaN in it.)
   *
   * Returns undefined - and leaves the caller running the plain, unoptimised algorithm - if a
   * custom `comparator` was passed or `equals` is overridden by a subclass, since then we can't
   * collect each side's items in a Set to determine which items are unique to one side (as the
   * set's notion of equality may differ from the comparator's).
   */
  buildDiscardPlan(oldTokens, newTokens, oldNormalized, newNormalized, options) {
    if (options.comparator) {
      return void 0;
    }
    if (this.equals !== _Diff.prototype.equals) {
      return void 0;
    }
    const minLen = Math.min(oldNormalized.length, newNormalized.length);
    let prefixLen = 0;
    while (prefixLen < minLen && oldNormalized[prefixLen] === newNormalized[prefixLen]) {
      prefixLen++;
    }
    const oldValues = /* @__PURE__ */ new Set();
    for (let i = prefixLen; i < oldNormalized.length; i++) {
      oldValues.add(oldNormalized[i]);
    }
    const newValues = /* @__PURE__ */ new Set();
    for (let i = prefixLen; i < newNormalized.length; i++) {
      newValues.add(newNormalized[i]);
    }
    function buildSkeleton(norm, otherValues) {
      const skNorm = [];
      const skToOrig = [];
      for (let i = prefixLen; i < norm.length; i++) {
        if (!Number.isNaN(norm[i]) && otherValues.has(norm[i])) {
          skNorm.push(norm[i]);
          skToOrig.push(i);
        }
      }
      return { skNorm, skToOrig };
    }
    const oldS = buildSkeleton(oldNormalized, newValues);
    const newS = buildSkeleton(newNormalized, oldValues);
    return {
      prefixLen,
      discard: {
        oldSkNorm: oldS.skNorm,
        newSkNorm: newS.skNorm,
        oldSkToOrig: oldS.skToOrig,
        newSkToOrig: newS.skToOrig,
        discardedOld: oldNormalized.length - prefixLen - oldS.skNorm.length,
        discardedNew: newNormalized.length - prefixLen - newS.skNorm.length
      }
    };
  }
  /**
   * Reinstates both the common prefix and unique-to-one-side tokens dropped by buildDiscardPlan
   * into the main loop's output. Both `components` and the return value are in output order.
   */
  expandDiscarded(components, plan, options) {
    const { prefixLen, discard } = plan;
    const endOld = prefixLen + discard.discardedOld + discard.oldSkNorm.length;
    const endNew = prefixLen + discard.discardedNew + discard.newSkNorm.length;
    const out = [];
    function emit(count, added, removed) {
      if (options.oneChangePerToken) {
        for (let i = 0; i < count; i++) {
          out.push({ added, removed, count: 1 });
        }
      } else if (count) {
        out.push({ added, removed, count });
      }
    }
    emit(prefixLen, false, false);
    let skOld = 0, skNew = 0;
    let oldGapStart = prefixLen, newGapStart = prefixLen;
    for (const component of components) {
      if (component.added) {
        skNew += component.count;
      } else if (component.removed) {
        skOld += component.count;
      } else {
        let equalCount = 0;
        for (let i = 0; i < component.count; i++) {
          const oldGapEnd = discard.oldSkToOrig[skOld++];
          const newGapEnd = discard.newSkToOrig[skNew++];
          if (oldGapEnd !== oldGapStart || newGapEnd !== newGapStart) {
            emit(equalCount, false, false);
            equalCount = 0;
            emit(oldGapEnd - oldGapStart, false, true);
            emit(newGapEnd - newGapStart, true, false);
          }
          equalCount++;
          oldGapStart = oldGapEnd + 1;
          newGapStart = newGapEnd + 1;
        }
        emit(equalCount, false, false);
      }
    }
    emit(endOld - oldGapStart, false, true);
    emit(endNew - newGapStart, true, false);
    return out;
  }
  removeEmpty(array) {
    const ret = [];
    for (let i = 0; i < array.length; i++) {
      if (array[i]) {
        ret.push(array[i]);
      }
    }
    return ret;
  }
  // eslint-disable-next-line @typescript-eslint/no-unused-vars
  castInput(value, options) {
    return value;
  }
  // eslint-disable-next-line @typescript-eslint/no-unused-vars
  tokenize(value, options) {
    return Array.from(value);
  }
  join(chars) {
    return chars.join("");
  }
  postProcess(changeObjects, options) {
    return changeObjects;
  }
  get useLongestToken() {
    return false;
  }
  buildValues(components, newTokens, oldTokens) {
    const componentLen = components.length;
    let componentPos = 0, newPos = 0, oldPos = 0;
    for (; componentPos < componentLen; componentPos++) {
      const component = components[componentPos];
      if (!component.removed) {
        if (!component.added && this.useLongestToken) {
          let value = newTokens.slice(newPos, newPos + component.count);
          value = value.map(function(value2, i) {
            const oldValue = oldTokens[oldPos + i];
            return oldValue.length > value2.length ? oldValue : value2;
          });
          component.value = this.join(value);
        } else {
          component.value = this.join(newTokens.slice(newPos, newPos + component.count));
        }
        newPos += component.count;
        if (!component.added) {
          oldPos += component.count;
        }
      } else {
        component.value = this.join(oldTokens.slice(oldPos, oldPos + component.count));
        oldPos += component.count;
      }
    }
    return components;
  }
};

// node_modules/diff/libesm/util/string.js
function longestCommonPrefix(str1, str2) {
  let i;
  for (i = 0; i < str1.length && i < str2.length; i++) {
    if (str1[i] != str2[i]) {
      return str1.slice(0, i);
    }
  }
  return str1.slice(0, i);
}
function longestCommonSuffix(str1, str2) {
  let i;
  if (!str1 || !str2 || str1[str1.length - 1] != str2[str2.length - 1]) {
    return "";
  }
  for (i = 0; i < str1.length && i < str2.length; i++) {
    if (str1[str1.length - (i + 1)] != str2[str2.length - (i + 1)]) {
      return str1.slice(-i);
    }
  }
  return str1.slice(-i);
}
function replacePrefix(string, oldPrefix, newPrefix) {
  if (string.slice(0, oldPrefix.length) != oldPrefix) {
    throw Error(`string ${JSON.stringify(string)} doesn't start with prefix ${JSON.stringify(oldPrefix)}; this is a bug`);
  }
  return newPrefix + string.slice(oldPrefix.length);
}
function replaceSuffix(string, oldSuffix, newSuffix) {
  if (!oldSuffix) {
    return string + newSuffix;
  }
  if (string.slice(-oldSuffix.length) != oldSuffix) {
    throw Error(`string ${JSON.stringify(string)} doesn't end with suffix ${JSON.stringify(oldSuffix)}; this is a bug`);
  }
  return string.slice(0, -oldSuffix.length) + newSuffix;
}
function removePrefix(string, oldPrefix) {
  return replacePrefix(string, oldPrefix, "");
}
function removeSuffix(string, oldSuffix) {
  return replaceSuffix(string, oldSuffix, "");
}
function maximumOverlap(string1, string2) {
  return string2.slice(0, overlapCount(string1, string2));
}
function overlapCount(a, b) {
  let startA = 0;
  if (a.length > b.length) {
    startA = a.length - b.length;
  }
  let endB = b.length;
  if (a.length < b.length) {
    endB = a.length;
  }
  const map = Array(endB);
  let k = 0;
  map[0] = 0;
  for (let j = 1; j < endB; j++) {
    if (b[j] == b[k]) {
      map[j] = map[k];
    } else {
      map[j] = k;
    }
    while (k > 0 && b[j] != b[k]) {
      k = map[k];
    }
    if (b[j] == b[k]) {
      k++;
    }
  }
  k = 0;
  for (let i = startA; i < a.length; i++) {
    while (k > 0 && a[i] != b[k]) {
      k = map[k];
    }
    if (a[i] == b[k]) {
      k++;
    }
  }
  return k;
}
function segment(string, segmenter) {
  const parts = [];
  for (const segmentObj of Array.from(segmenter.segment(string))) {
    const segment2 = segmentObj.segment;
    if (parts.length && /\s/.test(parts[parts.length - 1]) && /\s/.test(segment2)) {
      parts[parts.length - 1] += segment2;
    } else {
      parts.push(segment2);
    }
  }
  return parts;
}
function trailingWs(string, segmenter) {
  if (segmenter) {
    return leadingAndTrailingWs(string, segmenter)[1];
  }
  let i;
  for (i = string.length - 1; i >= 0; i--) {
    if (!string[i].match(/\s/)) {
      break;
    }
  }
  return string.substring(i + 1);
}
function leadingWs(string, segmenter) {
  if (segmenter) {
    return leadingAndTrailingWs(string, segmenter)[0];
  }
  const match = string.match(/^\s*/);
  return match ? match[0] : "";
}
function leadingAndTrailingWs(string, segmenter) {
  if (!segmenter) {
    return [leadingWs(string), trailingWs(string)];
  }
  if (segmenter.resolvedOptions().granularity != "word") {
    throw new Error('The segmenter passed must have a granularity of "word"');
  }
  const segments = segment(string, segmenter);
  const firstSeg = segments[0];
  const lastSeg = segments[segments.length - 1];
  const head = /\s/.test(firstSeg) ? firstSeg : "";
  const tail = /\s/.test(lastSeg) ? lastSeg : "";
  return [head, tail];
}

// node_modules/diff/libesm/diff/word.js
var extendedWordChars = "a-zA-Z0-9_\\u{AD}\\u{C0}-\\u{D6}\\u{D8}-\\u{F6}\\u{F8}-\\u{2C6}\\u{2C8}-\\u{2D7}\\u{2DE}-\\u{2FF}\\u{1E00}-\\u{1EFF}";
var tokenizeIncludingWhitespace = new RegExp(`[${extendedWordChars}]+|\\s+|[^${extendedWordChars}]`, "ug");
var WordDiff = class extends Diff {
  normalizeToken(token2, options) {
    return super.normalizeToken(token2, options).trim();
  }
  tokenize(value, options = {}) {
    let parts;
    if (options.intlSegmenter) {
      const segmenter = options.intlSegmenter;
      if (segmenter.resolvedOptions().granularity != "word") {
        throw new Error('The segmenter passed must have a granularity of "word"');
      }
      parts = segment(value, segmenter);
    } else {
      parts = value.match(tokenizeIncludingWhitespace) || [];
    }
    const tokens = [];
    let prevPart = null;
    parts.forEach((part) => {
      if (/\s/.test(part)) {
        if (prevPart == null) {
          tokens.push(part);
        } else {
          tokens.push(tokens.pop() + part);
        }
      } else if (prevPart != null && /\s/.test(prevPart)) {
        if (tokens[tokens.length - 1] == prevPart) {
          tokens.push(tokens.pop() + part);
        } else {
          tokens.push(prevPart + part);
        }
      } else {
        tokens.push(part);
      }
      prevPart = part;
    });
    return tokens;
  }
  join(tokens) {
    return tokens.map((token2, i) => {
      if (i == 0) {
        return token2;
      } else {
        return token2.replace(/^\s+/, "");
      }
    }).join("");
  }
  postProcess(changes, options) {
    if (!changes.length) {
      return changes;
    }
    if (!options.oneChangePerToken) {
      dedupeWhitespaceInDiff(changes, options.intlSegmenter);
      return changes;
    }
    const groupedChanges = [];
    let currentGroup = [changes.shift()];
    for (const change of changes) {
      if (change.added == currentGroup[0].added && change.removed == currentGroup[0].removed) {
        currentGroup.push(change);
      } else {
        groupedChanges.push({
          added: currentGroup[0].added,
          removed: currentGroup[0].removed,
          value: this.join(currentGroup.map((change2) => change2.value)),
          count: currentGroup.length
        });
        currentGroup = [change];
      }
    }
    groupedChanges.push({
      added: currentGroup[0].added,
      removed: currentGroup[0].removed,
      value: this.join(currentGroup.map((change) => change.value)),
      count: currentGroup.length
    });
    dedupeWhitespaceInDiff(groupedChanges, options.intlSegmenter);
    const result = [];
    for (const change of groupedChanges) {
      for (const [i, token2] of this.tokenize(change.value, options).entries()) {
        result.push({
          added: change.added,
          removed: change.removed,
          value: i == 0 ? token2 : token2.substring(leadingWs(token2, options.intlSegmenter).length),
          count: 1
        });
      }
    }
    return result;
  }
};
var wordDiff = new WordDiff();
function dedupeWhitespaceInDiff(changes, segmenter) {
  let lastKeep = null;
  let insertion = null;
  let deletion = null;
  changes.forEach((change) => {
    if (change.added) {
      insertion = change;
    } else if (change.removed) {
      deletion = change;
    } else {
      if (insertion || deletion) {
        dedupeWhitespaceInChangeObjects(lastKeep, deletion, insertion, change, segmenter);
      }
      lastKeep = change;
      insertion = null;
      deletion = null;
    }
  });
  if (insertion || deletion) {
    dedupeWhitespaceInChangeObjects(lastKeep, deletion, insertion, null, segmenter);
  }
}
function dedupeWhitespaceInChangeObjects(startKeep, deletion, insertion, endKeep, segmenter) {
  if (deletion && insertion) {
    const [oldWsPrefix, oldWsSuffix] = leadingAndTrailingWs(deletion.value, segmenter);
    const [newWsPrefix, newWsSuffix] = leadingAndTrailingWs(insertion.value, segmenter);
    if (startKeep) {
      const commonWsPrefix = longestCommonPrefix(oldWsPrefix, newWsPrefix);
      startKeep.value = replaceSuffix(startKeep.value, newWsPrefix, commonWsPrefix);
      deletion.value = removePrefix(deletion.value, commonWsPrefix);
      insertion.value = removePrefix(insertion.value, commonWsPrefix);
    }
    if (endKeep) {
      const commonWsSuffix = longestCommonSuffix(oldWsSuffix, newWsSuffix);
      endKeep.value = replacePrefix(endKeep.value, newWsSuffix, commonWsSuffix);
      deletion.value = removeSuffix(deletion.value, commonWsSuffix);
      insertion.value = removeSuffix(insertion.value, commonWsSuffix);
    }
  } else if (insertion) {
    if (startKeep) {
      const ws = leadingWs(insertion.value, segmenter);
      insertion.value = insertion.value.substring(ws.length);
    }
    if (endKeep) {
      const ws = leadingWs(endKeep.value, segmenter);
      endKeep.value = endKeep.value.substring(ws.length);
    }
  } else if (startKeep && endKeep) {
    const newWsFull = leadingWs(endKeep.value, segmenter), [delWsStart, delWsEnd] = leadingAndTrailingWs(deletion.value, segmenter);
    const newWsStart = longestCommonPrefix(newWsFull, delWsStart);
    deletion.value = removePrefix(deletion.value, newWsStart);
    const newWsEnd = longestCommonSuffix(removePrefix(newWsFull, newWsStart), delWsEnd);
    deletion.value = removeSuffix(deletion.value, newWsEnd);
    endKeep.value = replacePrefix(endKeep.value, newWsFull, newWsEnd);
    startKeep.value = replaceSuffix(startKeep.value, newWsFull, newWsFull.slice(0, newWsFull.length - newWsEnd.length));
  } else if (endKeep) {
    const endKeepWsPrefix = leadingWs(endKeep.value, segmenter);
    const deletionWsSuffix = trailingWs(deletion.value, segmenter);
    const overlap = maximumOverlap(deletionWsSuffix, endKeepWsPrefix);
    deletion.value = removeSuffix(deletion.value, overlap);
  } else if (startKeep) {
    const startKeepWsSuffix = trailingWs(startKeep.value, segmenter);
    const deletionWsPrefix = leadingWs(deletion.value, segmenter);
    const overlap = maximumOverlap(startKeepWsSuffix, deletionWsPrefix);
    deletion.value = removePrefix(deletion.value, overlap);
  }
}
var WordsWithSpaceDiff = class extends Diff {
  tokenize(value) {
    const regex = new RegExp(`(\\r?\\n)|[${extendedWordChars}]+|[^\\S\\n\\r]+|[^${extendedWordChars}]`, "ug");
    return value.match(regex) || [];
  }
};
var wordsWithSpaceDiff = new WordsWithSpaceDiff();
function diffWordsWithSpace(oldStr, newStr, options) {
  return wordsWithSpaceDiff.diff(oldStr, newStr, options);
}

// src/memo.ts
var slots = 0;
function memoize(compute) {
  const slot = slots++;
  const known = /* @__PURE__ */ new WeakMap();
  return (key) => {
    const { memos } = key;
    if (!memos) return remember(known, key, () => compute(key));
    memos[slot] ??= [compute(key)];
    return memos[slot][0];
  };
}
function once(compute) {
  let known;
  return () => {
    known ??= [compute()];
    return known[0];
  };
}
function remember(store, key, compute) {
  const known = store.get(key);
  if (known !== void 0 || store.has(key)) return known;
  const value = compute();
  store.set(key, value);
  return value;
}
function groupBy(items, keyOf) {
  const groups = /* @__PURE__ */ new Map();
  for (const item of items) remember(groups, keyOf(item), () => []).push(item);
  return groups;
}

// src/parse/tokens.ts
var WIDE_SCRIPTS = /[\u2E80-\u9FFF\uAC00-\uD7AF\uF900-\uFAFF\uFF00-\uFFEF]+/g;
function estimateTokens(text) {
  let wide = 0;
  for (const run of text.match(WIDE_SCRIPTS) ?? []) wide += run.length;
  const carriageReturns = text.includes("\r") ? text.split("\r\n").length - 1 : 0;
  return Math.ceil(wide + (text.length - wide - carriageReturns) / 4);
}
var bodyTokensOf = memoize(
  (file) => estimateTokens(file.text.slice(file.frontmatter.bodyStart))
);

// src/hosts/names.ts
var HOSTS = [
  "pi",
  "claude-code",
  "claude-api",
  "codex",
  "gemini",
  "opencode",
  "copilot",
  "skills",
  "spec"
];
var REPOSITORY_HOSTS = HOSTS.filter((host) => host !== "claude-api" && host !== "spec");

// src/hosts/listing.ts
var DEFAULT_CONTEXT_WINDOW = 2e5;
var UNITS_PER_TOKEN = 4;
var XML_ESCAPES = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "'": "&apos;" };
var escapeXml = (text) => text.replace(/[&<>"']/g, (mark) => XML_ESCAPES[mark]);
function xml(encode = (text) => text) {
  return {
    frame: ["<available_skills>", "</available_skills>"],
    entry: ({ name, description, file = "" }) => [
      "  <skill>",
      `    <name>${encode(name)}</name>`,
      `    <description>${encode(description)}</description>`,
      `    <location>${encode(file)}</location>`,
      "  </skill>"
    ]
  };
}
function cut(text, longest, mark) {
  const characters = text.length > longest ? [...text] : [];
  return characters.length > longest ? characters.slice(0, longest - mark.length).join("") + mark : text;
}
var LISTINGS = {
  pi: { ...xml(escapeXml), hiddenBy: "commandOnly", budget: "none" },
  "claude-code": {
    entry: ({ name, description, whenToUse }) => [
      `- ${name}: ${cut(whenToUse ? `${description} - ${whenToUse}` : description, 1536, "\u2026")}`
    ],
    hiddenBy: "commandOnly",
    budget: { percent: 1, unit: "characters", consequence: "drops the descriptions of the least used skills" },
    caveat: "Claude Code's own layout is not published. It puts a plugin's name before those of its skills."
  },
  codex: {
    entry: ({ name, description, file = "" }) => [
      `- ${name}: ${cut(description.trim().replace(/\s+/g, " "), 1024, "...")} (file: ${file})`
    ],
    hiddenBy: "hiddenFromCodex",
    budget: { percent: 2, unit: "bytes", consequence: "shortens descriptions, and then leaves skills out" },
    caveat: "Codex lists descriptions only where its omit_skill_descriptions feature is off."
  },
  gemini: { ...xml(), budget: "none" },
  opencode: { ...xml(), budget: "none" },
  copilot: {
    ...xml(),
    hiddenBy: "commandOnly",
    budget: "unknown",
    caveat: "The layout of the listing in Copilot CLI is not known, so this is the one that most hosts use."
  }
};
var hasListing = (host) => host in LISTINGS;
var LISTING_HOSTS = HOSTS.filter(hasListing);
var listingOf = (host) => LISTINGS[host];
function isListed(host, skill) {
  const { hiddenBy } = listingOf(host);
  return skill.hosts[host] !== "drops" && !(hiddenBy && skill[hiddenBy]);
}
function listingCost(host, skills, contextWindow = DEFAULT_CONTEXT_WINDOW) {
  const { entry, budget } = listingOf(host);
  const listed = skills.filter((skill) => isListed(host, skill));
  const text = listed.flatMap(entry).join("\n");
  const known = typeof budget === "object" ? budget : void 0;
  const unit = known?.unit ?? "characters";
  const size = unit === "bytes" ? Buffer.byteLength(text) : text.length;
  const limit = known && Math.floor(contextWindow * UNITS_PER_TOKEN * known.percent / 100);
  return { entries: listed.length, tokens: estimateTokens(text), size, unit, limit, isOver: size > (limit ?? size) };
}

// src/parse/secret-formats.ts
var SECRET_CLUE = /[-_.:=AB](?:(?<=(?:gh[pousr]|npm|hf|[sr]k|_pat|gsk|r8|whsec|sbp|sb_secret|shp(?:at|ss|ca|pa)|do[opr]_v1|lin_api|ntn|glsa)_|(?:\bsk|[^a-z]sk|gl(?:pat|rt|dt|ptt)|xox[abeprs]|xapp|pypi|xai|pplx|GOCSPX)-)[\w-]{12}|(?<=A)(?:KIA|SIA|Iza|TE KEY|GE-SECRET)|(?<=B)earer [\w-]{20}|(?<=SG\.)[\w-]{22}|(?<=\.)(?:eyJ|com\/(?:services\/T|api\/webhooks\/))|(?<=:)(?:\/\/[^\s/@:]{0,80}:[^\s/@]{8,200}@|AA[\w-]{33})|(?<=(?:[Kk]ey|KEY|[Tt]oken|TOKEN|[Ss]ecret|SECRET|[Pp]assword|PASSWORD)["']? ?[:=]) ?["']?(?=[\w+/-]{0,60}\d)[\w+/-]{20})/;
var EXAMPLE_WORDS = /example|sample|placeholder|dummy|redacted|changeme|replace|your|fake|xxxx|[-_]here|abcdef|abc123|123456|qwerty|deadbeef|(.)\1{5}/i;
var classOf = (character) => character <= "9" ? 0 : character <= "Z" ? 1 : 2;
function looksRandom(text) {
  const sample = text.slice(0, 200).replace(/[^A-Za-z\d]/g, "");
  let changes = 0;
  for (let at = 1; at < sample.length; at++)
    if (classOf(sample.charAt(at)) !== classOf(sample.charAt(at - 1))) changes++;
  return changes >= sample.length * 0.3 && new Set(sample).size >= 8 && /\d/.test(sample);
}
function isPlaceholder(secret) {
  const start = secret.slice(0, 48);
  return EXAMPLE_WORDS.test(start) || new Set(start.slice(-16)).size < 6 || /(?:[-_][a-z]{3,12}){4}/.test(start);
}
var isRandom = (secret) => looksRandom(secret) && !isPlaceholder(secret);
var PUBLIC_VALUE = /^(?:0x|pk[_-]|phc_|pub|sha\d|eyJ|\/|[\da-f]{8}-[\da-f]{4}-)|_test_/i;
var UNREAL_HOST = /^@(?:[^.]{1,200}$|127\.|0\.0\.0\.0|host\.)|example|your|xxx|company|domain\.|\.(?:test|invalid|local|localhost)$/i;
function isPrivateJwt(token2) {
  const claims = Buffer.from(token2.split(".")[1] ?? "", "base64url").toString();
  return claims.length > 30 && isRandom(token2.slice(token2.lastIndexOf("."))) && !/1234567890|John Doe|example|"anon"|-demo"/.test(claims);
}
var token = (name, pattern) => ({ name, pattern });
var guess = (pattern) => ({
  name: "a credential",
  pattern,
  isGuess: true,
  isReal: (secret) => isRandom(secret) && !PUBLIC_VALUE.test(secret)
});
var secretFormats = once(() => [
  {
    name: "a private key",
    pattern: /-----BEGIN [A-Z\d ]{0,20}PRIVATE KEY(?: BLOCK)?-----(?:\s{1,40}[A-Z][\w-]{1,20}: [^\r\n]{1,100}){0,3}((?:[A-Za-z\d+/=\s\\"',>#]){40,16000})/g,
    isReal: (body) => (body.match(/[A-Za-z\d+/]{40,100}/g) ?? []).some(isRandom)
  },
  token("an age secret key", /AGE-SECRET-KEY-1[A-Z\d]{58}/g),
  token("an AWS access key", /(?<![A-Z\d])A[KS]IA[A-Z\d]{16}(?![A-Za-z\d])/g),
  token("a GitHub token", /gh[pousr]_[A-Za-z\d]{36,255}|github_pat_\w{50,255}/g),
  token("a GitLab token", /gl(?:pat|rt|dt|ptt)-[\w-]{20,255}/g),
  token("an Anthropic API key", /sk-ant-[a-z]{2,8}\d\d-[\w-]{32,255}/g),
  token("an OpenAI API key", /sk-(?:proj|svcacct|admin)-[\w-]{40,255}|(?<![a-z])sk-[A-Za-z\d]{48}(?![A-Za-z\d])/g),
  token("an OpenRouter API key", /sk-or-v1-[\da-f]{64}/g),
  token("a Google API key", /AIza[\w-]{35}/g),
  token("a Google OAuth client secret", /GOCSPX-[\w-]{28}/g),
  token("a Slack token", /(?:xox[abeprs]|xapp)-\d{1,15}-[A-Za-z\d-]{20,255}/g),
  token("a Slack webhook", /hooks\.slack\.com\/services\/T\w{8,12}\/B\w{8,12}\/([A-Za-z\d]{20,40})/g),
  token("a Discord webhook", /discord(?:app)?\.com\/api\/webhooks\/\d{17,20}\/([\w-]{60,80})/g),
  token("a Telegram bot token", /(?<!\d)\d{8,10}:(AA[\w-]{33})/g),
  token("a Stripe key", /[sr]k_live_[A-Za-z\d]{24,255}|whsec_[A-Za-z\d]{32,64}/g),
  token("an npm token", /npm_[A-Za-z\d]{36}/g),
  token("a PyPI token", /pypi-AgE[\w-]{50,1000}/g),
  token("a Hugging Face token", /hf_[A-Za-z\d]{34}(?![A-Za-z\d])/g),
  token("a SendGrid API key", /SG\.[\w-]{22}\.[\w-]{43}/g),
  token("a Groq API key", /gsk_[A-Za-z\d]{52}/g),
  token("an xAI API key", /xai-[A-Za-z\d]{80}/g),
  token("a Perplexity API key", /pplx-[A-Za-z\d]{48}/g),
  token("a Replicate token", /r8_[A-Za-z\d]{37}/g),
  token("a Supabase key", /sbp_[\da-f]{40}|sb_secret_[\w-]{30,60}/g),
  token("a Shopify token", /shp(?:at|ss|ca|pa)_[\da-fA-F]{32}/g),
  token("a DigitalOcean token", /do[opr]_v1_[\da-f]{64}/g),
  token("a Linear API key", /lin_api_[A-Za-z\d]{40}/g),
  token("a Notion token", /ntn_[A-Za-z\d]{46}/g),
  token("a Grafana token", /glsa_[A-Za-z\d]{32}_[\da-f]{8}/g),
  {
    name: "a password in an address",
    pattern: /:\/\/[^\s/@:]{0,80}:([^\s/@]{8,200})(?=(@[\w.-]{1,200}))/g,
    isReal: (password, whole) => /\d/.test(password) && /[a-z]/i.test(password) && !/^[$%]|[<{[(*"'`]|pass|secret|token|pwd/i.test(password) && !isPlaceholder(password) && !UNREAL_HOST.test(whole.slice(whole.lastIndexOf("@")))
  },
  {
    name: "a signed token (JWT)",
    pattern: /(?<![\w-])eyJ[\w-]{10,500}\.eyJ[\w-]{10,1500}\.[\w-]{40,700}/g,
    isGuess: true,
    isReal: isPrivateJwt
  },
  guess(
    /[:=](?<=(?:(?:api|secret|access|private|auth|account|app|license|subscription)[-_]?key|(?<!(?:page|next|continuation|sync|csrf|cursor|verification|public)[-_]?)token|secret|password)["']? ?[:=]) ?["']?([\w+/-]{20,500}={0,2})(?![\w+/(-]|\.\w|\.\.|\u2026)/gi
  ),
  guess(/Bearer ([\w+/-]{20,500}={0,2})(?![\w+/-]|\.\w|\.\.|\u2026)/g)
]);

// src/parse/span.ts
function spanOfMatch(match) {
  return { start: match.index, end: match.index + match[0].length };
}

// src/parse/secrets.ts
function findSecrets(text) {
  if (!SECRET_CLUE.test(text)) return [];
  const secrets = [];
  for (const format of secretFormats()) {
    for (const match of text.matchAll(format.pattern)) {
      const [whole, secret = whole, after = ""] = match;
      const isReal = format.isReal ? format.isReal(secret, whole + after) : !isPlaceholder(secret);
      const end = match.index + whole.length;
      if (isReal || !format.isReal)
        secrets.push({ format, span: { start: end - secret.length, end }, start: match.index, isReal });
    }
  }
  return secrets;
}
var RUN_CLUE = /\d[A-Za-z+/][A-Za-z\d+/]{6}/;
var RUN = /[A-Za-z\d+/]{30,4000}/g;
var KEY_TAIL = /-----END [A-Z\d ]{0,20}PRIVATE KEY/g;
function isRandomRun(run) {
  if (/^[a-z\d]+$/.test(run)) return new Set(run).size > 16 && /\d[a-z]{1,30}\d/.test(run);
  return run.length >= 40 && /[A-Z]/.test(run) && /[a-z]/.test(run) && looksRandom(run);
}
function strayParts(text) {
  const spans = RUN_CLUE.test(text) ? [...text.matchAll(RUN)].filter(([run]) => isRandomRun(run)).map(spanOfMatch) : [];
  if (spans.length > 0)
    for (const { index } of text.matchAll(KEY_TAIL)) spans.push({ start: Math.max(0, index - 80), end: index });
  return spans;
}
function redact(text) {
  if (text.length < 16) return text;
  const spans = [...findSecrets(text).map(({ span }) => span), ...strayParts(text)];
  let masked = "";
  for (const { start, end } of spans.sort((a, b) => a.start - b.start)) {
    masked += text.slice(masked.length, Math.max(start, masked.length));
    masked += text.slice(masked.length, Math.max(end, masked.length)).replace(/\S/g, "*");
  }
  return masked + text.slice(masked.length);
}

// node_modules/fastest-levenshtein/esm/mod.js
var peq = new Uint32Array(65536);

// src/wording.ts
function formatNumber(value) {
  const digits = String(value);
  return value < 1e3 ? digits : `${formatNumber(Math.floor(value / 1e3))},${digits.slice(-3)}`;
}
function plural(count, one, many = `${one}s`) {
  return `${formatNumber(count)} ${count === 1 ? one : many}`;
}

// src/report/html/answer.ts
function headlineOf(total, passing) {
  if (total === 0) return "No skills were checked";
  if (total === 1) return passing === 1 ? "The skill passes" : "The skill fails";
  if (passing === total) return `All ${formatNumber(total)} skills pass`;
  return `${formatNumber(passing)} of ${formatNumber(total)} skills ${passing === 1 ? "passes" : "pass"}`;
}
function answerOf({ passed, findings, summary }, { maxWarnings, quiet }) {
  const errors = findings.filter(({ severity }) => severity === "error");
  const failing = new Set(errors.flatMap(({ skill }) => skill ?? []));
  const outside = errors.filter(({ skill }) => skill === void 0).length;
  const fixable = findings.filter(({ fix }) => fix).length;
  const tooManyWarnings = maxWarnings !== void 0 && summary.warnings > maxWarnings;
  const notes = summary.notes > 0 ? `, ${plural(summary.notes, "note")}` : "";
  const sentences = [
    `${plural(summary.errors, "error")}, ${plural(summary.warnings, "warning")}${notes}.`,
    outside > 0 && `${plural(outside, "error is", "errors are")} outside any skill.`,
    tooManyWarnings && `--max-warnings allows ${formatNumber(maxWarnings)}.`,
    !passed && errors.length === 0 && !tooManyWarnings && "Part of the run did not finish.",
    fixable > 0 && `--fix mends ${formatNumber(fixable)} of them.`,
    summary.suppressed > 0 && `${formatNumber(summary.suppressed)} suppressed by comments.`,
    summary.baselined > 0 && `${formatNumber(summary.baselined)} in the baseline.`,
    quiet && "Only errors are listed (--quiet)."
  ];
  return {
    passed,
    headline: headlineOf(summary.skills, summary.skills - failing.size),
    detail: sentences.filter(Boolean).join(" ")
  };
}

// src/report/html/data.ts
var MOST_WORD_EDITS = 60;
var oneLine = (text) => text.replace(/\r?\n/g, " ").trim();
var maskCapabilities = (capabilities) => Object.fromEntries(
  Object.entries(capabilities).filter(([, items]) => items.length > 0).map(([kind, items]) => [kind, items.map((item) => redact(item))])
);
var maskWaiver = (waiver) => ({
  ...waiver,
  reason: waiver.reason && redact(waiver.reason)
});
function contentsOf({ digest, files, capabilities, waived }) {
  return {
    digest,
    files: files.map(({ sha256: _, ...file }) => file),
    capabilities: maskCapabilities(capabilities),
    waived: waived.map(maskWaiver)
  };
}
function wordChanges(before, after) {
  const parts = diffWordsWithSpace(before, after, { maxEditLength: MOST_WORD_EDITS });
  if (!parts) return [{ text: before, change: "removed" }, { text: " " }, { text: after, change: "added" }];
  return parts.map(({ value, added, removed }) => ({
    text: value,
    change: added ? "added" : removed ? "removed" : void 0
  }));
}
function pageChange({ description, ...change }) {
  return {
    ...change,
    name: redact(change.name),
    headline: redact(change.headline),
    gained: maskCapabilities(change.gained),
    lost: maskCapabilities(change.lost),
    newlyWaived: change.newlyWaived.map(maskWaiver),
    description: description && change.change !== "added" ? wordChanges(oneLine(redact(description.before)), oneLine(redact(description.after))) : void 0
  };
}
function countsOf(findings = []) {
  const counts = { error: 0, warning: 0, note: 0 };
  for (const { severity } of findings) counts[severity]++;
  return counts;
}
function listingsOf(skills) {
  return LISTING_HOSTS.flatMap((host) => {
    const { budget } = listingOf(host);
    const meant = skills.filter(({ judgedFor }) => judgedFor.includes(host));
    if (typeof budget !== "object" || meant.length === 0) return [];
    const { size, limit = 0, unit } = listingCost(host, meant);
    return { host, used: size, budget: limit, unit, consequence: budget.consequence };
  });
}
function pageDataOf(result, options) {
  const { changes = [], skipped, used } = result;
  const bySkill = groupBy(result.findings, ({ skill }) => skill);
  const changeAt = new Map(changes.map(({ path }, index) => [path, index]));
  const shown = result.findings.filter(({ severity }) => !options.quiet || severity === "error");
  const reported = new Set(shown.map(({ rule }) => rule));
  return {
    version: "0.1.0",
    answer: answerOf(result, options),
    skills: result.skills.map(
      ({ name, path, description, commandOnly, hosts, judgedFor, aliases, approval, tokens, entry }) => ({
        name,
        path,
        description: oneLine(description),
        commandOnly,
        hosts,
        judgedFor,
        aliases,
        approval,
        tokens,
        counts: countsOf(bySkill.get(path)),
        contents: entry && contentsOf(entry),
        change: entry && changeAt.get(entry.path)
      })
    ),
    findings: shown.map(({ endLine: _, endColumn: __, fix, hosts, ...finding }) => ({
      ...finding,
      hosts: hosts?.length ? hosts : void 0,
      fix: fix?.title
    })),
    rules: result.rules.filter(({ id }) => reported.has(id)).map(({ id, summary, why }) => ({ id, summary, why })),
    changes: changes.map(pageChange),
    listings: listingsOf(result.skills),
    contextWindow: DEFAULT_CONTEXT_WINDOW,
    skipped,
    used
  };
}

// text:src/report/html/page/main.ts
var main_default = '"use strict";(()=>{var nn=new Uint32Array(65536);var bt=0;function fe(e){let t=bt++,n=new WeakMap;return o=>{let{memos:i}=o;return i?(i[t]??=[e(o)],i[t][0]):Y(n,o,()=>e(o))}}function Pe(e){let t;return()=>(t??=[e()],t[0])}function Y(e,t,n){let o=e.get(t);if(o!==void 0||e.has(t))return o;let i=n();return e.set(t,i),i}function S(e,t){let n=new Map;for(let o of e)Y(n,t(o),()=>[]).push(o);return n}var wt=/example|sample|placeholder|dummy|redacted|changeme|replace|your|fake|xxxx|[-_]here|abcdef|abc123|123456|qwerty|deadbeef|(.)\\1{5}/i,Le=e=>e<="9"?0:e<="Z"?1:2;function Oe(e){let t=e.slice(0,200).replace(/[^A-Za-z\\d]/g,""),n=0;for(let o=1;o<t.length;o++)Le(t.charAt(o))!==Le(t.charAt(o-1))&&n++;return n>=t.length*.3&&new Set(t).size>=8&&/\\d/.test(t)}function he(e){let t=e.slice(0,48);return wt.test(t)||new Set(t.slice(-16)).size<6||/(?:[-_][a-z]{3,12}){4}/.test(t)}var ge=e=>Oe(e)&&!he(e),St=/^(?:0x|pk[_-]|phc_|pub|sha\\d|eyJ|\\/|[\\da-f]{8}-[\\da-f]{4}-)|_test_/i,Ct=/^@(?:[^.]{1,200}$|127\\.|0\\.0\\.0\\.0|host\\.)|example|your|xxx|company|domain\\.|\\.(?:test|invalid|local|localhost)$/i;function vt(e){let t=Buffer.from(e.split(".")[1]??"","base64url").toString();return t.length>30&&ge(e.slice(e.lastIndexOf(".")))&&!/1234567890|John Doe|example|"anon"|-demo"/.test(t)}var u=(e,t)=>({name:e,pattern:t}),Te=e=>({name:"a credential",pattern:e,isGuess:!0,isReal:t=>ge(t)&&!St.test(t)}),At=Pe(()=>[{name:"a private key",pattern:/-----BEGIN [A-Z\\d ]{0,20}PRIVATE KEY(?: BLOCK)?-----(?:\\s{1,40}[A-Z][\\w-]{1,20}: [^\\r\\n]{1,100}){0,3}((?:[A-Za-z\\d+/=\\s\\\\"\',>#]){40,16000})/g,isReal:e=>(e.match(/[A-Za-z\\d+/]{40,100}/g)??[]).some(ge)},u("an age secret key",/AGE-SECRET-KEY-1[A-Z\\d]{58}/g),u("an AWS access key",/(?<![A-Z\\d])A[KS]IA[A-Z\\d]{16}(?![A-Za-z\\d])/g),u("a GitHub token",/gh[pousr]_[A-Za-z\\d]{36,255}|github_pat_\\w{50,255}/g),u("a GitLab token",/gl(?:pat|rt|dt|ptt)-[\\w-]{20,255}/g),u("an Anthropic API key",/sk-ant-[a-z]{2,8}\\d\\d-[\\w-]{32,255}/g),u("an OpenAI API key",/sk-(?:proj|svcacct|admin)-[\\w-]{40,255}|(?<![a-z])sk-[A-Za-z\\d]{48}(?![A-Za-z\\d])/g),u("an OpenRouter API key",/sk-or-v1-[\\da-f]{64}/g),u("a Google API key",/AIza[\\w-]{35}/g),u("a Google OAuth client secret",/GOCSPX-[\\w-]{28}/g),u("a Slack token",/(?:xox[abeprs]|xapp)-\\d{1,15}-[A-Za-z\\d-]{20,255}/g),u("a Slack webhook",/hooks\\.slack\\.com\\/services\\/T\\w{8,12}\\/B\\w{8,12}\\/([A-Za-z\\d]{20,40})/g),u("a Discord webhook",/discord(?:app)?\\.com\\/api\\/webhooks\\/\\d{17,20}\\/([\\w-]{60,80})/g),u("a Telegram bot token",/(?<!\\d)\\d{8,10}:(AA[\\w-]{33})/g),u("a Stripe key",/[sr]k_live_[A-Za-z\\d]{24,255}|whsec_[A-Za-z\\d]{32,64}/g),u("an npm token",/npm_[A-Za-z\\d]{36}/g),u("a PyPI token",/pypi-AgE[\\w-]{50,1000}/g),u("a Hugging Face token",/hf_[A-Za-z\\d]{34}(?![A-Za-z\\d])/g),u("a SendGrid API key",/SG\\.[\\w-]{22}\\.[\\w-]{43}/g),u("a Groq API key",/gsk_[A-Za-z\\d]{52}/g),u("an xAI API key",/xai-[A-Za-z\\d]{80}/g),u("a Perplexity API key",/pplx-[A-Za-z\\d]{48}/g),u("a Replicate token",/r8_[A-Za-z\\d]{37}/g),u("a Supabase key",/sbp_[\\da-f]{40}|sb_secret_[\\w-]{30,60}/g),u("a Shopify token",/shp(?:at|ss|ca|pa)_[\\da-fA-F]{32}/g),u("a DigitalOcean token",/do[opr]_v1_[\\da-f]{64}/g),u("a Linear API key",/lin_api_[A-Za-z\\d]{40}/g),u("a Notion token",/ntn_[A-Za-z\\d]{46}/g),u("a Grafana token",/glsa_[A-Za-z\\d]{32}_[\\da-f]{8}/g),{name:"a password in an address",pattern:/:\\/\\/[^\\s/@:]{0,80}:([^\\s/@]{8,200})(?=(@[\\w.-]{1,200}))/g,isReal:(e,t)=>/\\d/.test(e)&&/[a-z]/i.test(e)&&!/^[$%]|[<{[(*"\'`]|pass|secret|token|pwd/i.test(e)&&!he(e)&&!Ct.test(t.slice(t.lastIndexOf("@")))},{name:"a signed token (JWT)",pattern:/(?<![\\w-])eyJ[\\w-]{10,500}\\.eyJ[\\w-]{10,1500}\\.[\\w-]{40,700}/g,isGuess:!0,isReal:vt},Te(/[:=](?<=(?:(?:api|secret|access|private|auth|account|app|license|subscription)[-_]?key|(?<!(?:page|next|continuation|sync|csrf|cursor|verification|public)[-_]?)token|secret|password)["\']? ?[:=]) ?["\']?([\\w+/-]{20,500}={0,2})(?![\\w+/(-]|\\.\\w|\\.\\.|\u2026)/gi),Te(/Bearer ([\\w+/-]{20,500}={0,2})(?![\\w+/-]|\\.\\w|\\.\\.|\u2026)/g)]);function p(e){let t=String(e);return e<1e3?t:`${p(Math.floor(e/1e3))},${t.slice(-3)}`}function k(e,t,n=`${t}s`){return`${p(e)} ${e===1?t:n}`}function R(e,t=8,n="and"){let o=e.length>t?[...e.slice(0,t-1),`${e.length-t+1} more`]:e;return o.length<2?o.join(""):`${o.slice(0,-1).join(", ")} ${n} ${o.at(-1)}`}var Et=/[\\0-\\x08\\x0A-\\x1F\\x7F-\\x9F\\xAD\\u061C\\u180E\\u200B\\u200E\\u200F\\u2028-\\u202E\\u2060-\\u206F\\uFEFF\\uFFF9-\\uFFFB\\uFFFE\\uFFFF\\uD800-\\uDFFF\\u{E0000}-\\u{E01EF}]/gu,Mt={"\\n":"\\\\n","\\r":"\\\\r"};function ye(e){return e.replace(Et,t=>Mt[t]??`\\\\u{${t.codePointAt(0)?.toString(16).toUpperCase()}}`)}function W(e,t){if(typeof t=="string")e.append(ye(t));else if(t instanceof Node)e.append(t);else if(t)for(let n of t)W(e,n)}function O(e,...t){e.replaceChildren(),W(e,t)}function $e(e,t,n){for(let[o,i]of Object.entries(typeof t=="string"?{class:t}:t))i!==void 0&&i!==!1&&e.setAttribute(o,ye(String(i)));return W(e,n),e}function r(e,t={},...n){return $e(document.createElement(e),t,n)}function A(e,t={},...n){return $e(document.createElementNS("http://www.w3.org/2000/svg",e),t,n)}function I(e,t,n){return e.style.setProperty(`--${t}`,String(n)),e}function E(e,t,n){let o=r("button",{type:"button",...e},t);return o.addEventListener("click",n),o}var _=["pi","claude-code","claude-api","codex","gemini","opencode","copilot","skills","spec"],Sn=_.filter(e=>e!=="claude-api"&&e!=="spec");var C={pi:"Pi","claude-code":"Claude Code","claude-api":"Claude API",codex:"Codex",gemini:"Gemini CLI",opencode:"OpenCode",copilot:"Copilot CLI",skills:"skills installer",spec:"Spec validator"};var ke=[["onLoad","Runs on load"],["hosts","Network hosts"],["variables","Variables read"],["tools","Tools granted"],["commands","Commands"],["imports","Imports"]];var Z=["error","warning","note"],J={loads:"loads as written",warns:"loads with a warning",degraded:"loads with something lost",unknown:"not known",drops:"does not load"},X=Object.keys(J);var Be=["view","skill","q","severity","rule","host"];function V(){let e=new URLSearchParams(location.hash.slice(1));return Object.fromEntries(Be.map(t=>[t,e.get(t)||void 0]))}function g(e){return`#${new URLSearchParams(Be.flatMap(n=>e[n]?[[n,e[n]]]:[])).toString().replaceAll("%2F","/")}`}var Q=({q:e,severity:t,rule:n,host:o})=>({q:e,severity:t,rule:n,host:o}),K=e=>Object.values(Q(e)).some(Boolean),$=e=>g({...Q(V()),...e});var xe={clean:"passes",warning:"passes with warnings",error:"fails"},F=({counts:e})=>e.error>0?"error":e.warning>0?"warning":"clean",M=(e,t)=>r("span",{class:`mark ${e}`,...t?{role:"img","aria-label":t,title:t}:{"aria-hidden":"true"}}),ee=e=>M(F(e),xe[F(e)]),b=(e,t=e)=>r("span",`pill ${e}`,t),P=({name:e,path:t})=>e.trim()||t,z=e=>r("a",{href:$({skill:e.path}),title:e.path},P(e)),h=(e,t,...n)=>r("section",{class:"card","aria-label":e},r("header",{},r("h2",{},e),t),n),B=(e,t)=>r("header","heading",r("h1",{},e),r("p","muted",t)),L=e=>r("p","empty",e),x=e=>e.split(/("[^"]{0,300}"|`[^`]{1,200}`)/).map((t,n)=>n%2&&t.startsWith("`")?r("code",{},t.slice(1,-1)):t),te=e=>r("div",{class:"stack","aria-hidden":"true"},e.map(([t,n])=>n>0&&I(r("span",t),"share",n)));function Re(e,t,n,o){let i=0,s=E({class:"more"},"",()=>{let[d]=l(Math.max(n,100));d?.setAttribute("tabindex","-1"),d?.focus()});function l(d){let m=t.slice(i,i+d).map(o);return W(e,m),i+=m.length,s.textContent=`Show more (${p(t.length-i)} left)`,s.hidden=i===t.length,m}return l(n),s}function y(e,t,n,o){let i=r("ul",e);return[i,Re(i,t,n,s=>r("li",{},o(s)))]}function ne(e,t,n,o){let i=r("tbody"),s=r("table",{},r("thead",{},r("tr",{},t)),i);return[r("div",{class:"scrolls",role:"group","aria-label":e,tabindex:0},s),Re(i,n,50,l=>r("tr",{},o(l)))]}var re=e=>r("th",{scope:"row"},z(e),r("small","path",e.path));var c=JSON.parse(document.getElementById("data")?.textContent??""),Ft=new Map(c.skills.map(e=>[e.path,e])),Pt=S(c.findings,({skill:e})=>e),Lt=new Map(c.rules.map(e=>[e.id,e])),T=(e="")=>Ft.get(e),j=({path:e})=>Pt.get(e)??[],oe=e=>Lt.get(e),G=_.filter(e=>c.skills.some(({judgedFor:t})=>t.includes(e)));var H=5e3,Ie=({tokens:e})=>e.body>H,N=({commandOnly:e,tokens:t})=>e?0:t.listing,v=e=>`${(e*100).toFixed(2)}%`,_e=e=>e<1e3?String(e):`${p(e/1e3)}k`;function Tt(e){let t=e.some(o=>o<100)?1:2,n=Math.log10(e.reduce((o,i)=>Math.max(o,i),H*2)*1.5);return{ticks:Array.from({length:Math.floor(n)-t+1},(o,i)=>10**(t+i)),at:o=>Math.max(0,Math.log10(o)-t)/(n-t)}}function Ot(e){let t=e.reduce((s,l)=>Math.max(s,l),40)*1.05,n=10**Math.floor(Math.log10(t/6)),o=n*([1,2,5].find(s=>s*n*6>=t)??10),i=Math.ceil(t/o);return{ticks:Array.from({length:i+1},(s,l)=>l*o),at:s=>1-s/(i*o)}}function ie(e){let t=Tt(e.map(({tokens:a})=>a.body)),n=Ot(e.map(N)),o=t.at(H),i=e.filter(Ie).length,s=e.length>200?2.5:5,l=a=>{let[f,w]=[N(a),a.tokens.body],Fe=A("circle",{class:Ie(a)&&"warning",cx:v(t.at(w)),cy:v(n.at(f)),r:s},A("title",{},`${P(a)}: ${p(f)} always, ${p(w)} on use`));return Fe.addEventListener("click",()=>location.assign($({skill:a.path}))),Fe},d=`${i>0?k(i,"skill is","skills are"):"No skill is"} over the body budget. Tokens are estimates.`,m=A("svg",{role:"img","aria-label":`Tokens always loaded against tokens loaded on use. ${d}`},A("rect",{class:"beyond",x:v(o),width:v(1-o),height:"100%"}),n.ticks.map(a=>[A("line",{x2:"100%",y1:v(n.at(a)),y2:v(n.at(a))}),A("text",{x:-8,y:v(n.at(a)),dy:4,"text-anchor":"end"},_e(a))]),t.ticks.map(a=>A("text",{x:v(t.at(a)),y:"100%",dy:18,"text-anchor":"middle"},_e(a))),A("line",{class:"budget",x1:v(o),x2:v(o),y2:"100%"}),A("text",{class:"budget",x:v(o),y:-8,"text-anchor":"middle"},`budget ${p(H)}`),e.map(l));return r("figure","scatter padded",r("p","axis","\\u2191 Always loaded"),r("div","plot",m),r("p","axis across","Loaded on use (log scale) \\u2192"),r("figcaption","muted",d))}var se=({tokens:e})=>e.body,He=(e,t)=>e.reduce((n,o)=>Math.max(n,t(o)),1);function Ne(e,t,n){let o=Math.max(t,(n??0)*1.25);return r("div",{class:"meter","aria-hidden":"true"},I(r("span",n!==void 0&&e>n?"bar warning":"bar"),"share",e/o),n!==void 0&&I(r("span","tick"),"share",n/o))}function Ve(e,t,n,o,i){let s=`${p(t)} of ${p(n)} ${o}`;return r("li",{},r("p","spread",r("span",{},e),r("span","muted number",s)),Ne(t,t,n),i&&t>n&&r("p","over warning",i))}function be(){let e=c.listings.map(({host:n,used:o,budget:i,unit:s,consequence:l})=>Ve(`${C[n]} listing`,o,i,s,`It ${l}.`)),t=`All skills together, in a ${p(c.contextWindow)}-token window.`;return e.length>0&&r("div","gauges",r("ul",{},e),r("p","muted",t))}function Ke(e){let t=r("span","muted number",`${p(N(e))} tokens`);return h("Context cost",r("span","muted","estimated"),r("div","gauges",r("ul",{},r("li","spread",r("span",{},"Always loaded"),t),Ve("On use",se(e),H,"tokens"))))}function $t(e){let t=[{label:"Always loaded",cost:N,most:He(e,N),budget:void 0},{label:"On use",cost:se,most:He(e,se),budget:H}],n=r("div","card costs");function o(i){let s=t.map(({label:m,cost:a})=>r("th",{scope:"col","aria-sort":a===i&&"descending"},E({},m,()=>{o(a),n.querySelector("[aria-sort] button")?.focus()}))),l=e.toSorted((m,a)=>i(a)-i(m)),d=m=>[re(m),t.map(({cost:a,most:f,budget:w})=>r("td",{},r("span","number",p(a(m))),Ne(a(m),f,w)))];O(n,ne("Tokens by skill",[r("th",{scope:"col"},"Skill"),s],l,d))}return o(se),n}function ze({skills:e}){let t=e.reduce((n,o)=>n+N(o),0);return[B("Context cost",`Names and descriptions are always loaded: about ${p(t)} tokens for these skills. A body is loaded when its skill is used.`),e.length===0?L("No skill matches."):[r("div","columns tall",r("div",{},h("Tokens for each skill",void 0,ie(e))),c.listings.length>0&&r("div",{},h("Listing budgets",void 0,be()))),$t(e)]]}var De=fe(({name:e,path:t,description:n,approval:o,contents:i})=>[e,t,n,o,Object.values(i?.capabilities??{}),i?.files.map(s=>s.path)].flat(2).join(" ").toLowerCase()),Bt=fe(({rule:e,file:t,message:n,excerpt:o})=>[e,t,n,o?.text].join(" ").toLowerCase());function We({q:e="",severity:t,rule:n,host:o}){let i=e.toLowerCase().split(/\\s+/).filter(Boolean),s=a=>!o||!a||a.includes(o),l=c.findings.filter(a=>{let f=T(a.skill);return(!t||a.severity===t)&&(!n||a.rule===n)&&s(a.hosts??f?.judgedFor)&&i.every(w=>Bt(a).includes(w)||f&&De(f).includes(w))}),d=new Set(l.map(({skill:a})=>a)),m=a=>!t&&!n&&s(a.judgedFor)&&i.every(f=>De(a).includes(f));return{findings:l,skills:c.skills.filter(a=>d.has(a.path)||m(a))}}var D=(e,t)=>Z.indexOf(e.severity)-Z.indexOf(t.severity),we=e=>r("a",{class:"rule",href:g({view:"findings",rule:e}),title:oe(e)?.summary},e),Rt=(e,{text:t,start:n,end:o})=>r("pre",{},r("span",{class:"line","aria-hidden":"true"},String(e)),r("code",{},t.slice(0,n),r("mark",{},t.slice(n,o)),t.slice(o)));function Se({file:e,line:t,column:n,excerpt:o,severity:i}){return r("figure",`source ${i}`,r("figcaption",{},`${e}:${t}:${n}`),o&&Rt(t,o))}function ae(e){let{severity:t,rule:n,message:o,help:i,hosts:s,fix:l}=e;return r("article","finding",r("header",{},b(t),we(n),s&&r("span","muted",`on ${R(s.map(d=>C[d]))}`)),r("p","message",x(o)),Se(e),i&&r("p","help",x(i),l&&[" ",r("span",{class:"pill clean",title:l},"--fix does this")]))}var It=({skill:e,file:t})=>e??t;function _t([e,t]){let n=T(t[0]?.skill);return r("section","card",r("header",{},r("h2",{},n?z(n):e),n&&r("span","path",e)),y("rows",t,5,ae))}function Ze({skills:e,findings:t},n){let o=oe(n.rule??""),i=[...S(t.toSorted(D),It)],s=k(c.findings.length,"finding"),l=K(n)?`${p(t.length)} of ${s}`:s;return[B("Findings",`${l}, errors first.`),o&&r("aside","about",r("strong",{},x(o.summary)),o.why.split(/\\n+/).map(d=>r("p","muted",x(d)))),n.q!==void 0&&e.length>0&&h("Matching skills",r("span","muted",p(e.length)),y("inline padded",e,12,d=>[ee(d),z(d)])),t.length===0&&L(c.findings.length>0?"No finding matches.":"Nothing to fix."),y("groups",i,12,_t)]}var Ce=({judgedFor:e},t)=>e.includes(t)?"":", not a target";function ve(e,t){let n=e.hosts[t],o=Ce(e,t);return M(o?`${n} hollow`:n,`${J[n]}${o}`)}var je=(e,t)=>e.filter(({hosts:n})=>n[t]!=="drops"&&n[t]!=="unknown").length;function le(e){let t=(o,i)=>o.hosts[i]==="drops"&&!j(o).some(({hosts:s})=>s?.includes(i));return e.some(o=>o.judgedFor.some(i=>t(o,i)))&&r("p","aside muted",x("A host can miss a sound skill because of where it lies, such as in too deep a folder. Installers move skills, so that is only a note: `--notes` lists them."))}function Ge(){let e=G.map(t=>{let n=c.skills.filter(({judgedFor:i})=>i.includes(t)),o=S(n,({hosts:i})=>i[t]);return r("li",{},r("a",{href:g({view:"hosts",host:t})},C[t]),te(X.map(i=>[i,o.get(i)?.length??0])),r("span","muted number",`${p(je(n,t))} of ${p(n.length)}`))});return[r("ul","totals",e),le(c.skills)]}function Ht({hosts:e,judgedFor:t},n){return n.reduce((o,i)=>o+X.indexOf(e[i])*(t.includes(i)?100:1),0)}function Ue({skills:e},t){let n=[...new Set([...G,..._])].filter(s=>!t.host||s===t.host),o=e.map(s=>({skill:s,trouble:Ht(s,n)})).sort((s,l)=>l.trouble-s.trouble),i=n.map(s=>r("th",{scope:"col"},r("span",{},C[s]),r("small",{},`${p(je(e,s))} load`)));return[B("Hosts","What each host does with each skill, the worst first."),r("ul","inline muted",X.map(s=>r("li",{},M(s),J[s])),r("li",{},M("loads hollow"),"not a target of that skill")),le(e),e.length===0?L("No skill matches."):r("div","card matrix",ne("Skills by host",[r("th",{scope:"col"},"Skill"),i],o,({skill:s})=>[re(s),n.map(l=>r("td",{},ve(s,l)))]))]}function qe({change:e,executable:t}){return e==="mode"?t?"made executable":"no longer executable":e}var U=(e,...t)=>r("div",{},r("dt",{},e),r("dd",{},t));function ce(e){return ke.map(([t,n])=>{let o=e(t);return o.length>0&&U(n,y("chips",o,40,i=>i))})}function de({rule:e,file:t,line:n,message:o,by:i,reason:s}){return[r("p",{},r("code",{},e)," ",r("span","path",`${t}:${n}`)),r("p",{},x(o)),r("p","muted",`Waived by ${i==="comment"?"a":"the"} ${i}`,s?`: ${s}`:".")]}var Nt=new Map(c.skills.map(e=>[c.changes[e.change??-1],e])),Ye=({change:e})=>b(e==="added"?"unapproved":e),Vt=({text:e,change:t})=>t?r(t==="added"?"ins":"del",{},e):e;function Je(e){return e.length>0&&h("Since approval",r("span","muted",k(e.length,"skill")),y("rows",e,6,t=>{let n=Nt.get(t);return[r("p","titled",Ye(t),r("b",{},n?z(n):t.name)),r("p","muted",t.change==="removed"?`was at ${t.path}`:x(t.headline))]}))}function Xe(e){let{headline:t,gained:n,lost:o,description:i,files:s,newlyWaived:l}=e;return h("Since approval",Ye(e),r("p","padded message",x(t)),r("dl",{},ce(d=>[...(n[d]??[]).map(m=>r("ins","changed",`+ ${m}`)),...(o[d]??[]).map(m=>r("del","neutral",`\\u2212 ${m}`))]),i&&U("Description",i.map(Vt)),s.length>0&&U("Files",y("lines",s,12,d=>[r("code",{},d.path)," ",b(d.change==="mode"?"changed":d.change,qe(d))])),l.length>0&&U("Newly waived",y("lines",l,5,de))))}var Qe=({rule:e})=>e.startsWith("security/")?0:e.startsWith("approval/")?2:1;function Kt(){let e=c.findings.filter(({severity:t})=>t!=="note");return[...S(e,({rule:t,severity:n})=>`${t} ${n}`).values()].map(t=>({example:t[0],findings:t.length,skills:new Set(t.flatMap(({skill:n})=>n??[])).size})).sort((t,n)=>D(t.example,n.example)||Qe(t.example)-Qe(n.example)||n.skills-t.skills)}function zt({example:{rule:e,severity:t,skill:n},findings:o,skills:i}){let s=T(n),l=i>1?k(i,"skill"):s&&P(s),d=[o>Math.max(i,1)&&`${p(o)} times`,l&&`in ${l}`],m=g(i===1&&s?{skill:n}:{view:"findings",rule:e,severity:t});return d.some(Boolean)&&r("a",{class:"reach",href:m},d.filter(Boolean).join(" "))}function Dt(e){let{example:t}=e,{rule:n,severity:o,message:i}=t;return r("article","finding",r("header",{},b(o),we(n),zt(e)),r("p","message",x(i)),Se(t))}function et(){let e=Kt();return e.length>0&&h("Fix first",r("a",{href:g({view:"findings"})},"All findings"),y("rows ranked",e,4,Dt))}function Ae(e){if(e<1024)return`${e} B`;let[t,n]=e<1048576?[1024,"KiB"]:[1048576,"MiB"];return`${Number((e/t).toFixed(1))} ${n}`}function Wt(e,t){let n=j(e).length-t.length;return h("Findings",n>0?r("a",{href:g({skill:e.path})},`Show ${p(n)} hidden by the filters`):r("span","muted",p(t.length)),j(e).length===0&&L(F(e)==="clean"?"Nothing to fix.":"No errors."),y("rows",t.toSorted(D),30,ae))}function Zt(e){let t=_.map(n=>r("li",{},ve(e,n),r("span","grows",C[n]),r("span",{class:"muted","aria-hidden":"true"},e.hosts[n],Ce(e,n))));return h("Hosts",void 0,r("ul","table-like",t),le([e]))}function jt({capabilities:e}){return h("Capabilities",r("span","muted","as far as its text shows"),Object.keys(e).length===0?L("None found."):r("dl",{},ce(t=>(e[t]??[]).map(n=>r("code",{},n)))))}function Gt({files:e,digest:t}){let n=e.reduce((o,{size:i})=>o+i,0);return h("Files",r("span","muted",`${k(e.length,"file")}, ${Ae(n)}`),y("table-like",e,15,({path:o,size:i,executable:s})=>[r("code","grows",o),s&&b("neutral","executable"),r("span","muted number",Ae(i))]),r("p","padded path digest",t))}function pe(e,t,n="h1"){let{path:o,description:i,approval:s,commandOnly:l,aliases:d,contents:m}=e,a=c.changes[e.change??-1],f=F(e);return[r("header","heading",r("div","titled",r(n,{},P(e)),b(f,xe[f]),s&&b(s),l&&b("neutral","command only")),r("p","path",r("a",{href:g({skill:o}),title:"Link to this skill"},o),d.length>0&&`, also at ${R(d)}`),i&&r("p","description",i)),r("div","columns",r("div",{},a&&Xe(a),Wt(e,t.filter(w=>w.skill===o)),!!m?.waived.length&&h("Waived errors",void 0,y("rows",m.waived,10,de)),m&&[jt(m),Gt(m)]),r("div",{},Zt(e),Ke(e)))]}var tt=[["clean","clean"],["warning","with warnings"],["error","failing"]];function Ut(){let e=S(c.skills,F),t=i=>e.get(i)?.length??0,n=c.skills.filter(({approval:i})=>i==="approved").length,o=(i,s)=>[r("b",{},p(i)),` ${s}`];return[te(tt.map(([i])=>[i,t(i)])),r("ul","inline",tt.map(([i,s])=>r("li",{},M(i),r("span",{},o(t(i),s)))),c.skills.some(({approval:i})=>i)&&r("li","last",r("span",{},o(n,"approved"))))]}function qt(){let{passed:e,headline:t,detail:n}=c.answer,o=e?"clean":"error";return r("header","answer",r("p",`verdict ${o}`,M(o),e?"Passed":"Failed"),r("h1",{},t),r("p","muted",n),c.skills.length>1&&Ut())}function nt(){return c.skipped.length>0&&h("Not checked",r("span","muted",p(c.skipped.length)),y("rows",c.skipped,5,({what:e,why:t})=>[r("p",{},e),r("p","muted",t)]))}function Yt(){let e=(t,n)=>r("a",{href:g({view:t})},n);return r("div","columns",r("div",{},et(),Je(c.changes),nt()),c.skills.length>0&&r("div",{},h("Loads on",e("hosts","Matrix"),Ge()),h("Context cost",e("cost","By skill"),ie(c.skills),be())))}function me(){let[e,t]=c.skills,n=Object.values(c.used),o=e&&!t&&c.findings.every(({skill:i})=>i)?e:void 0;return[qt(),o?[pe(o,c.findings,"h2"),nt()]:Yt(),r("footer","muted",`skill-lint ${c.version}`,n.length>0&&`, using ${R(n)}`)]}function rt(){let e=matchMedia("(prefers-color-scheme: dark)").matches,t={class:"theme","aria-label":"Dark theme",title:"Dark theme","aria-pressed":String(e)},n=E(t,void 0,()=>{e=!e,document.documentElement.style.colorScheme=e?"dark":"light",n.setAttribute("aria-pressed",String(e))});return n}function it(e){let t=V(),n=g({...Q(t),...e,view:t.view??"findings"});t.view?location.replace(n):location.assign(n)}function Ee(e,t,n){let o=r("select",{name:e,"aria-label":t},r("option",{value:""},`Any ${t.toLowerCase()}`),n.map(([i,s])=>r("option",{value:i},s)));return o.addEventListener("change",()=>it({[e]:o.value})),o}function ot(e,t){let n=S(c.findings,o=>o[e]);return t.map(o=>[o,`${o} (${p(n.get(o)?.length??0)})`])}function Jt(){let e=r("input",{type:"search",name:"q",placeholder:"Search skills and findings  ( / )","aria-label":"Search","aria-keyshortcuts":"/",autocomplete:"off",spellcheck:"false"});return e.addEventListener("input",()=>it({q:e.value})),document.addEventListener("keydown",t=>{t.key!=="/"||t.target===e||t.ctrlKey||t.metaKey||(t.preventDefault(),e.focus(),e.select())}),e}function st(){let e=Jt(),t=[e,Ee("severity","Severity",ot("severity",Z)),Ee("rule","Rule",ot("rule",c.rules.map(({id:o})=>o).sort())),Ee("host","Host",G.map(o=>[o,C[o]]))],n=E({},"Clear",()=>{let{view:o,skill:i}=V();location.replace(g({view:o,skill:i})),e.focus()});return{element:r("div",{class:"toolbar",role:"search"},t,n),show(o){for(let i of t){let s=o[i.name]??"";i.value!==s&&(i.value=s),i.classList.toggle("active",s!=="")}n.disabled=!K(o)}}}var at=(e,t)=>({name:e,path:t,folders:new Map,skills:[],within:[]});function lt(e){let[t,n]=e.folders.values();return t&&!n&&e.skills.length===0?lt({...t,name:`${e.name}/${t.name}`}):ct(e)}function ct(e){for(let[t,n]of e.folders)e.folders.set(t,lt(n));return e}function Me(e){let t=at("","");for(let n of e){let o=t;for(let i of n.path.split("/").slice(0,-1)){let s=`${o.path}${i}/`;o=Y(o.folders,i,()=>at(i,s)),o.within.push(n)}o.skills.push(n)}return ct(t)}function dt(e,t){let n=new Set,o=l=>l.reduce((d,{folders:m,skills:a})=>d+m.size+a.length,0),i=o([e]),s=[...e.folders.values()];for(;s.length>0&&(i===1||i+o(s)<=t);){i+=o(s);for(let{path:l}of s)n.add(l);s=s.flatMap(({folders:l})=>[...l.values()])}return n}var pt=e=>Number(e.getAttribute("aria-level"));function Xt(e,t,n){let o=n.indexOf(t),i=t.getAttribute("aria-expanded");switch(e){case"ArrowDown":return n[o+1]??t;case"ArrowUp":return n[o-1]??t;case"Home":return n[0];case"End":return n.at(-1);case"ArrowRight":return i==="false"?"act":i?n[o+1]:t;case"ArrowLeft":return i==="true"?"act":n.slice(0,o).findLast(s=>pt(s)<pt(t));case"Enter":case" ":return"act";default:return}}function mt(e){e.addEventListener("keydown",t=>{if(t.altKey||t.ctrlKey||t.metaKey)return;let n=t.target,o=Xt(t.key,n,[...e.children]);o&&(t.preventDefault(),o==="act"?n.click():o.focus())}),e.addEventListener("focusin",({target:t})=>{e.querySelector(\'[tabindex="0"]\')?.setAttribute("tabindex","-1"),t.tabIndex=0})}var Qt=80,ut=100;function en({name:e,within:t},n){let o=t.filter(l=>F(l)==="error").length,i=t.filter(({approval:l})=>l&&l!=="approved").length,s=(l,d,m)=>d>0&&r("span",{class:`count ${l}`,role:"img","aria-label":m,title:m},p(d));return[M("twisty"),r("span","grows",e),!n&&s("pill error",o,`${p(o)} failing`),!n&&s("pill changed",i,`${p(i)} to approve`),s("muted",t.length,k(t.length,"skill"))]}var ue=class{element=r("div",{role:"tree","aria-label":"Skills"});#r=[];#n=Me([]);#e=new Set;#t=new Map;#o;constructor(){mt(this.element)}show(t,n){(t.length!==this.#r.length||t.some((i,s)=>i!==this.#r[s]))&&(this.#r=t,this.#n=Me(t),this.#e=dt(this.#n,Qt),this.#t.clear()),this.#o=n,n&&this.#i(this.#n,n),this.#s(),this.element.querySelector("[aria-selected=true]")?.scrollIntoView({block:"nearest"})}#i(t,n){this.#e.add(t.path);let o=Math.ceil((t.skills.indexOf(n)+1)/ut);this.#t.set(t.path,Math.max(o,this.#t.get(t.path)??1));for(let i of t.folders.values())i.within.includes(n)&&this.#i(i,n)}#s(){let t=[...this.element.children].indexOf(document.activeElement);O(this.element,this.#a(this.#n,1));let n=this.element.children[t]??this.element.querySelector("[aria-selected=true]")??this.element.firstChild;n instanceof HTMLElement&&(n.tabIndex=0,t>=0&&n.focus({preventScroll:!0}))}#a({path:t,folders:n,skills:o},i){let s=this.#t.get(t)??1,l=o.slice(0,s*ut),d=(a,f,w)=>I(r(a,{role:"treeitem","aria-level":i,tabindex:-1,...f},w),"level",i),m=(a,f)=>(a.addEventListener("click",()=>{f(),this.#s()}),a);return[[...n.values()].map(a=>{let f=this.#e.has(a.path),w=()=>f?this.#e.delete(a.path):this.#e.add(a.path);return[m(d("div",{"aria-expanded":String(f),title:a.path},en(a,f)),w),f&&this.#a(a,i+1)]}),l.map(a=>d("a",{href:$({skill:a.path}),title:a.path,"aria-selected":String(a===this.#o)},[ee(a),r("span","grows",P(a)),a.approval&&b(a.approval)])),l.length<o.length&&m(d("div",{class:"rest"},`Show more (${p(o.length-l.length)} left)`),()=>this.#t.set(t,s+1))]}};var ft=[{label:"Overview",render:me},{id:"findings",label:"Findings",render:Ze},{id:"library",label:"Library",render:me},{id:"hosts",label:"Hosts",render:Ue},{id:"cost",label:"Context",render:ze}],ht=ft.map(e=>({view:e,link:r("a",{"data-view":e.id},e.label)})),gt=st(),yt=new ue,kt=r("span",{class:"muted",role:"status"}),q=r("main",{tabindex:-1});function tn(e,t){let n=T(e.skill);return n?pe(n,t.findings):e.skill?B("No such skill",`This report has no skill at ${e.skill}.`):(ft.find(({id:o})=>o===e.view)?.render??me)(t,e)}function xt(){let e=V(),t=We(e),n=q.contains(document.activeElement);document.body.dataset.view=e.skill?"skill":e.view??"";for(let{view:o,link:i}of ht)i.href=o.id?$({view:o.id}):g({}),i.ariaCurrent=!e.skill&&o.id===e.view?"page":null;gt.show(e),O(kt,K(e)&&`${p(t.skills.length)} of `,k(c.skills.length,"skill")),O(q,tn(e,t)),yt.show(t.skills,T(e.skill)),scrollTo(0,0),n&&q.focus({preventScroll:!0})}O(document.body,E({class:"skip"},"Skip to the content",()=>q.focus()),r("header","top",r("span","brand","skill-lint"),r("nav",{"aria-label":"Views"},ht.map(({link:e})=>e)),gt.element,rt()),r("nav",{class:"library","aria-label":"Library"},r("header",{},r("b",{},"Library"),kt),yt.element),q);addEventListener("hashchange",xt);xt();})();\n';

// text:src/report/html/styles/index.css
var styles_default = ':root{color-scheme:light dark;--page: light-dark(#f7f7f5, #111315);--surface: light-dark(#fff, #191c1f);--sunken: light-dark(#f4f4f2, #131517);--border: light-dark(#e3e3df, #2c3035);--text: light-dark(#1b1e22, #e7e9ec);--muted: light-dark(#5d636c, #9ba2ac);--accent: light-dark(#2456c4, #8ab0ff);--mono: ui-monospace, "SF Mono", Menlo, Consolas, "Liberation Mono", monospace;font:14px/1.5 -apple-system,Segoe UI,Roboto,Helvetica Neue,Arial,sans-serif;color:var(--text);background:var(--page);overflow-wrap:anywhere;scroll-padding-top:72px}*{box-sizing:border-box;margin:0}ul{padding:0;list-style:none}h1{font-size:24px;line-height:1.25;letter-spacing:-.02em}h2{font-size:15px}a{color:var(--accent);text-decoration:none}a:hover{text-decoration:underline}code,pre,.path{font:12.5px / 1.6 var(--mono)}.muted,.path{color:var(--muted)}.number{font-variant-numeric:tabular-nums;white-space:nowrap}.grows{flex:1;min-width:0}button,input,select{font:inherit;color:inherit}button{padding:0;border:0;text-align:inherit;background:none;cursor:pointer}:focus-visible{outline:2px solid var(--accent);outline-offset:1px}main:focus-visible{outline:none}.clean,.loads,.approved,.added,ins{--ink: light-dark(#146c3c, #62cf92);--fill: light-dark(#2f9e63, #3aa86d);--glyph: "\\2713"}.warning,.warns{--ink: light-dark(#855400, #edbb58);--fill: light-dark(#e9a820, #d9a032);--glyph: "!"}.degraded{--ink: light-dark(#a34400, #f5a063);--fill: light-dark(#e5772a, #dd7c37);--glyph: "~"}.error,.drops,.removed,del{--ink: light-dark(#b8232c, #ff8d8d);--fill: light-dark(#dc4047, #e5595e);--glyph: "\\2715"}.changed,.moved,.unapproved{--ink: light-dark(#6a3bc2, #c0a4ff);--fill: light-dark(#8b5fe0, #9a76e8)}.note,.neutral,.unknown{--ink: var(--muted);--fill: light-dark(#8b929c, #747c87);--glyph: "?"}.mark{display:inline-grid;flex:none;place-content:center;width:16px;height:16px;border-radius:50%;font-size:10px;font-weight:700;line-height:1;vertical-align:middle;color:var(--surface);background:var(--fill);&:before{content:var(--glyph)}&:is(.warning,.warns){color:#2b1c00}&.hollow{color:var(--ink);background:none;border:1px dashed var(--fill)}}.pill,ins,del{color:var(--ink);background:color-mix(in srgb,var(--fill) 14%,transparent)}.pill{flex:none;padding:1px 8px;border-radius:10px;font-size:12px;font-weight:600;white-space:nowrap}body{--top: 56px;display:grid;grid-template:auto 1fr / 288px minmax(0,1fr);min-height:100vh}main{display:flex;flex-direction:column;gap:20px;width:100%;max-width:1320px;margin-inline:auto;padding:28px 32px 40px}.fallback{grid-column:1 / -1}.late{animation:2s hidden}@keyframes hidden{0%,to{visibility:hidden}}.skip{position:fixed;top:8px;left:8px;z-index:4;padding:8px 12px;background:var(--surface);&:not(:focus){clip-path:inset(50%)}}.top{position:sticky;top:0;z-index:3;grid-column:1 / -1;display:flex;align-items:center;gap:0 12px;min-height:var(--top);padding:0 16px;background:var(--surface);border-bottom:1px solid var(--border);& nav{display:flex;align-self:stretch}& nav a{display:flex;align-items:center;padding:0 12px;color:var(--muted);font-weight:600;white-space:nowrap;text-decoration:none;outline-offset:-4px;&:hover{color:var(--text)}&[aria-current]{color:var(--text);box-shadow:inset 0 -2px var(--text)}}}.brand{flex:0 0 280px;min-width:max-content;font:700 16px var(--mono);letter-spacing:-.03em}.toolbar{display:flex;flex:1 1 520px;justify-content:end;gap:6px;min-width:0;:is(input,select){min-width:0;height:32px;padding:0 8px;font-size:13px;text-overflow:ellipsis;background:var(--sunken);border:1px solid var(--border);border-radius:6px}& input{flex:0 1 280px}& select{flex:0 0 116px}.active{border-color:var(--accent)}& button{flex:none;padding:0 6px;color:var(--accent)}& button:disabled{display:none}}.theme{display:grid;flex:none;place-content:center;width:32px;height:32px;&:before{content:"";width:14px;height:14px;border:1.5px solid var(--muted);border-radius:50%;background:linear-gradient(90deg,var(--muted) 50%,transparent 50%)}}.library{position:sticky;top:var(--top);display:flex;flex-direction:column;height:calc(100vh - var(--top));background:var(--surface);border-right:1px solid var(--border);& header{display:flex;justify-content:space-between;padding:16px 16px 8px}}[role=tree]{overflow-y:auto;padding:0 8px 16px;scrollbar-width:thin}[role=treeitem]{display:flex;align-items:center;gap:6px;height:30px;padding:0 8px 0 calc(min(var(--level),8)*16px - 8px);border-radius:6px;color:inherit;cursor:pointer;outline-offset:-2px;&:hover{background:var(--sunken);text-decoration:none}&[aria-selected=true]{background:color-mix(in srgb,var(--accent) 12%,transparent)}&[aria-expanded]{font-weight:600}&.rest{color:var(--accent)}.grows{overflow:hidden;text-overflow:ellipsis;white-space:nowrap}.pill{padding:0 6px;font-size:11px}.approved{color:var(--muted);font-weight:400;background:none}.count.error:before{content:"\\2715  ";font-size:9px}.count.muted{font-size:12px;font-weight:400;white-space:nowrap}.twisty{background:none}.twisty:before{content:"";width:6px;height:6px;border:solid var(--muted);border-width:0 1.5px 1.5px 0;rotate:-45deg}&[aria-expanded=true] .twisty:before{rotate:45deg}}@media(width>1000px){.top nav [data-view=library]{display:none}}@media(width<1280px){.brand{flex-basis:0}}@media(width<=1000px){body{grid-template-columns:minmax(0,1fr)}main{gap:16px;padding:20px 12px 32px}.top{position:static;flex-wrap:wrap;padding:0 12px 12px}.top nav{width:100%;height:40px;margin-bottom:10px;border-bottom:1px solid var(--border)}.top nav a{flex:auto;justify-content:center;padding:0}.brand{line-height:44px}.theme{position:absolute;top:6px;right:8px}.toolbar{flex-wrap:wrap}.toolbar input{flex:1 0 100%;height:36px;font-size:16px}.toolbar select{flex:1 1 0;&[name=severity]{flex-grow:1.3}}.library{position:static;height:auto;border:0}[role=treeitem]{height:38px}body:not([data-view=library]) .library,body[data-view=library] main{display:none}}@media print{body{display:block;print-color-adjust:exact}.top,.library{display:none}}.answer{display:grid;gap:4px;& h1{font-size:clamp(28px,5vw,38px)}.stack{height:12px;margin:14px 0 8px}.last{margin-left:auto}}.verdict{display:flex;align-items:center;gap:6px;color:var(--ink);font-weight:700}.heading{display:grid;gap:4px;& h2{font-size:20px}.path a{color:inherit}}.answer+.heading{padding-top:20px;border-top:1px solid var(--border)}.description{max-width:90ch;max-height:12lh;margin-top:4px;overflow-y:auto}.titled{display:flex;flex-wrap:wrap;align-items:center;gap:4px 8px}dl{padding:8px 16px;.message+&{padding-top:0}>div{display:flex;flex-wrap:wrap;gap:2px 12px;padding:5px 0}}dt{width:110px;color:var(--muted)}dd{flex:1 1 240px;min-width:0}.columns{display:flex;flex-wrap:wrap;align-items:start;gap:20px;>div{display:grid;grid-template-columns:minmax(0,1fr);flex:1 1 340px;gap:20px;min-width:0}>div:first-child{flex:8 1 480px}>div:empty{display:none}>div:empty+div{grid-template-columns:repeat(auto-fit,minmax(min(340px,100%),1fr))}}.card{overflow:clip;background:var(--surface);border:1px solid var(--border);border-radius:10px;>header{display:flex;flex-wrap:wrap;align-items:baseline;justify-content:space-between;gap:0 16px;padding:11px 16px;border-bottom:1px solid var(--border)}}.groups{display:grid;grid-template-columns:minmax(0,1fr);gap:16px}.padded,.rows>li{padding:12px 16px;outline-offset:-2px}.aside{font-size:12px;& code{white-space:nowrap}.card>&{padding:0 16px 12px}}.empty{padding:20px 16px;color:var(--muted);text-align:center}.about{padding:2px 16px;border-left:3px solid var(--accent);& p{max-width:100ch;margin-top:4px}}.more{text-align:center;width:100%;padding:9px;color:var(--accent);outline-offset:-2px;.card>&{border-top:1px solid var(--border)}&:hover{background:var(--sunken)}}.inline{display:flex;flex-wrap:wrap;gap:6px 20px;>li{display:flex;align-items:center;gap:6px}}.table-like{padding:8px 16px;>li{display:flex;align-items:center;gap:8px;padding:3px 0}}.rows>li+li{border-top:1px solid var(--border)}.lines>li+li{margin-top:4px}.digest{padding-top:0;font-size:11px}.chips{display:flex;flex-wrap:wrap;gap:4px;& li>*{display:block;padding:1px 7px;border-radius:5px;font:12.5px / 1.6 var(--mono);text-decoration:none}& code{background:var(--sunken);box-shadow:inset 0 0 0 1px var(--border)}}footer{margin-top:auto;font-size:12px}.scrolls{overflow-x:auto;outline-offset:-2px}table{width:100%;border-spacing:0}th,td{padding:7px 16px;text-align:left}thead th{font-size:12.5px;overflow-wrap:normal;vertical-align:bottom}tbody :is(th,td){border-top:1px solid var(--border);font-weight:400}tbody tr:hover>*{background:var(--sunken)}th small{display:block;color:var(--muted);font-size:11px;font-weight:400}th small.path{font-size:11px}[aria-sort] button:after{content:" \\2193"}.matrix{:is(td,thead th+th){padding-inline:8px;text-align:center}& thead small{white-space:nowrap}& th:first-child{position:sticky;left:0;min-width:150px;background:var(--surface)}.mark{width:20px;height:20px;font-size:11px}.loads:not(.hollow){color:var(--ink);background:color-mix(in srgb,var(--fill) 16%,transparent)}}.costs td{width:28%}@media(width<=600px){th,td{padding-inline:10px}.matrix{:is(td,thead th+th){padding-inline:2px}& th:first-child{min-width:100px}& thead span{writing-mode:vertical-rl;rotate:180deg;white-space:nowrap}& thead small{display:none}}th small.path{display:none}}@media(width>=1240px){.matrix .scrolls{overflow:visible}.matrix thead{position:sticky;top:var(--top);z-index:2;background:var(--surface);box-shadow:0 1px var(--border)}}.finding{display:grid;grid-template-columns:minmax(0,1fr);gap:6px;& header{display:flex;flex-wrap:wrap;align-items:center;gap:2px 8px;font-size:13px}}.rule{color:var(--text);font:600 12.5px var(--mono)}.reach{margin-left:auto}.help{color:var(--muted)}.source{overflow:hidden;background:var(--sunken);border:1px solid var(--border);border-radius:6px;& figcaption{padding:4px 10px;color:var(--muted);font:11.5px / 1.6 var(--mono)}&:not(:has(pre)){background:none;border:0;& figcaption{padding:0}}& pre{display:flex;gap:12px;padding:0 10px 6px;white-space:pre-wrap;tab-size:4}& code{min-width:0}.line{flex:none;min-width:2ch;color:var(--muted);text-align:right;user-select:none}& mark{color:inherit;background:color-mix(in srgb,var(--fill) 18%,transparent);border-bottom:2px solid var(--fill)}& mark:empty{padding-left:1ch}}.ranked{counter-reset:rank;>li{display:grid;grid-template-columns:24px minmax(0,1fr);counter-increment:rank}>li:before{content:counter(rank);color:var(--muted);font-weight:700}}.stack{display:flex;gap:2px;height:8px;overflow:hidden;border-radius:6px;& span{flex:var(--share) 0 3px;background:var(--fill)}}.totals{display:grid;grid-template-columns:auto 1fr auto;gap:6px 12px;padding:12px 16px;& li{display:grid;grid-column:1 / -1;grid-template-columns:subgrid;align-items:center}& a{color:inherit}.number{text-align:right}}.spread{display:flex;flex-wrap:wrap;justify-content:space-between;gap:0 12px}.gauges{& li+li{margin-top:12px}>p{margin-top:12px;font-size:12px}.over{margin-top:6px;color:var(--ink);font-size:12px}padding:12px 16px 16px;font-size:13px;.scatter+&{border-top:1px solid var(--border)}}.meter{position:relative;height:6px;margin-top:4px;background:var(--border);border-radius:3px;.bar{display:block;width:calc(var(--share) * 100%);height:100%;background:var(--fill, var(--accent));border-radius:3px}.tick{position:absolute;inset:-3px auto -3px calc(var(--share) * 100%);width:2px;background:var(--text)}}.scatter{font-size:12px;.axis{color:var(--muted)}.across{text-align:right}& figcaption{margin-top:4px}.plot{height:170px;padding:10px 6px 22px 30px}.tall & .plot{height:340px}& svg{display:block;width:100%;height:100%;overflow:visible}& text{fill:var(--muted);font-size:11px}& line{stroke:var(--border)}& line.budget{stroke:var(--text);stroke-dasharray:3 3}& text.budget{fill:var(--text);font-weight:600}.beyond{fill:light-dark(#e9a82014,#d9a03214)}& circle{fill:var(--fill, var(--accent));fill-opacity:.6;cursor:pointer}& circle.warning{fill-opacity:.9}& circle:hover{fill-opacity:1;stroke:var(--text);stroke-width:2}}\n';

// src/report/html/html-report.ts
var hashSource = (text) => `'sha256-${(0, import_node_crypto.createHash)("sha256").update(text).digest("base64")}'`;
var formatHtml = (result, options) => {
  const data = pageDataOf(result, options);
  const { passed, headline, detail } = data.answer;
  const title = `${passed ? "Passed" : "Failed"}: ${headline}`;
  const policy = [
    "default-src 'none'",
    `script-src ${hashSource(main_default)}`,
    `style-src ${hashSource(styles_default)}`,
    "base-uri 'none'",
    "form-action 'none'",
    "require-trusted-types-for 'script'",
    "trusted-types 'none'"
  ];
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy.join("; ")}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title} \xB7 skill-lint</title>
<style>${styles_default}</style>
</head>
<body>
<main class="fallback">
<h1>${title}</h1>
<p>${detail}</p>
<p class="late">The rest of this report needs its script. If this viewer blocks scripts, download the file and open it.</p>
</main>
<script type="application/json" id="data">${forJson(data, 0).replaceAll("<", "\\u003c")}</script>
<script>${main_default}</script>
</body>
</html>
`;
};
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  formatHtml
});
