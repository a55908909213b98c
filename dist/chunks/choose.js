"use strict";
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

// src/cli/choose.ts
var choose_exports = {};
__export(choose_exports, {
  chooseSkills: () => chooseSkills
});
module.exports = __toCommonJS(choose_exports);

// builtin:node:path
var module2 = process.getBuiltinModule("node:path");
var { posix } = module2;

// node_modules/@clack/core/dist/index.mjs
var import_node_process = require("node:process");
var import_node_readline = __toESM(require("node:readline"), 1);

// node_modules/fast-string-truncated-width/dist/utils.js
var getCodePointsLength = /* @__PURE__ */ (() => {
  const SURROGATE_PAIR_RE = /[\uD800-\uDBFF][\uDC00-\uDFFF]/g;
  return (input) => {
    let surrogatePairsNr = 0;
    SURROGATE_PAIR_RE.lastIndex = 0;
    while (SURROGATE_PAIR_RE.test(input)) {
      surrogatePairsNr += 1;
    }
    return input.length - surrogatePairsNr;
  };
})();
var isFullWidth = (x) => {
  return x === 12288 || x >= 65281 && x <= 65376 || x >= 65504 && x <= 65510;
};
var isWideNotCJKTNotEmoji = (x) => {
  return x === 8987 || x === 9001 || x >= 12272 && x <= 12287 || x >= 12289 && x <= 12350 || x >= 12441 && x <= 12543 || x >= 12549 && x <= 12591 || x >= 12593 && x <= 12686 || x >= 12688 && x <= 12771 || x >= 12783 && x <= 12830 || x >= 12832 && x <= 12871 || x >= 12880 && x <= 19903 || x >= 65040 && x <= 65049 || x >= 65072 && x <= 65106 || x >= 65108 && x <= 65126 || x >= 65128 && x <= 65131 || x >= 127488 && x <= 127490 || x >= 127504 && x <= 127547 || x >= 127552 && x <= 127560 || x >= 131072 && x <= 196605 || x >= 196608 && x <= 262141;
};

// node_modules/fast-string-truncated-width/dist/index.js
var ANSI_RE = /[\u001b\u009b][[()#;?]*(?:[0-9]{1,4}(?:;[0-9]{0,4})*)?[0-9A-ORZcf-nqry=><]|\u001b\]8;[^;]*;.*?(?:\u0007|\u001b\u005c)/y;
var CONTROL_RE = /[\x00-\x08\x0A-\x1F\x7F-\x9F]{1,1000}/y;
var CJKT_WIDE_RE = /(?:(?![\uFF61-\uFF9F\uFF00-\uFFEF])[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}\p{Script=Hangul}\p{Script=Tangut}]){1,1000}/yu;
var TAB_RE = /\t{1,1000}/y;
var EMOJI_RE = new RegExp("[\\u{1F1E6}-\\u{1F1FF}]{2}|\\u{1F3F4}[\\u{E0061}-\\u{E007A}]{2}[\\u{E0030}-\\u{E0039}\\u{E0061}-\\u{E007A}]{1,3}\\u{E007F}|(?:\\p{Emoji}\\uFE0F\\u20E3?|\\p{Emoji_Modifier_Base}\\p{Emoji_Modifier}?|\\p{Emoji_Presentation})(?:\\u200D(?:\\p{Emoji_Modifier_Base}\\p{Emoji_Modifier}?|\\p{Emoji_Presentation}|\\p{Emoji}\\uFE0F\\u20E3?))*", "yu");
var LATIN_RE = /(?:[\x20-\x7E\xA0-\xFF](?!\uFE0F)){1,1000}/y;
var MODIFIER_RE = new RegExp("\\p{M}+", "gu");
var NO_TRUNCATION = { limit: Infinity, ellipsis: "" };
var getStringTruncatedWidth = (input, truncationOptions = {}, widthOptions = {}) => {
  const LIMIT = truncationOptions.limit ?? Infinity;
  const ELLIPSIS = truncationOptions.ellipsis ?? "";
  const ELLIPSIS_WIDTH = truncationOptions?.ellipsisWidth ?? (ELLIPSIS ? getStringTruncatedWidth(ELLIPSIS, NO_TRUNCATION, widthOptions).width : 0);
  const ANSI_WIDTH = 0;
  const CONTROL_WIDTH = widthOptions.controlWidth ?? 0;
  const TAB_WIDTH = widthOptions.tabWidth ?? 8;
  const EMOJI_WIDTH = widthOptions.emojiWidth ?? 2;
  const FULL_WIDTH_WIDTH = 2;
  const REGULAR_WIDTH = widthOptions.regularWidth ?? 1;
  const WIDE_WIDTH = widthOptions.wideWidth ?? FULL_WIDTH_WIDTH;
  const PARSE_BLOCKS = [
    [LATIN_RE, REGULAR_WIDTH],
    [ANSI_RE, ANSI_WIDTH],
    [CONTROL_RE, CONTROL_WIDTH],
    [TAB_RE, TAB_WIDTH],
    [EMOJI_RE, EMOJI_WIDTH],
    [CJKT_WIDE_RE, WIDE_WIDTH]
  ];
  let indexPrev = 0;
  let index = 0;
  let length = input.length;
  let lengthExtra = 0;
  let truncationEnabled = false;
  let truncationIndex = length;
  let truncationLimit = Math.max(0, LIMIT - ELLIPSIS_WIDTH);
  let unmatchedStart = 0;
  let unmatchedEnd = 0;
  let width = 0;
  let widthExtra = 0;
  outer: while (true) {
    if (unmatchedEnd > unmatchedStart || index >= length && index > indexPrev) {
      const unmatched = input.slice(unmatchedStart, unmatchedEnd) || input.slice(indexPrev, index);
      lengthExtra = 0;
      for (const char of unmatched.replaceAll(MODIFIER_RE, "")) {
        const codePoint = char.codePointAt(0) || 0;
        if (isFullWidth(codePoint)) {
          widthExtra = FULL_WIDTH_WIDTH;
        } else if (isWideNotCJKTNotEmoji(codePoint)) {
          widthExtra = WIDE_WIDTH;
        } else {
          widthExtra = REGULAR_WIDTH;
        }
        if (width + widthExtra > truncationLimit) {
          truncationIndex = Math.min(truncationIndex, Math.max(unmatchedStart, indexPrev) + lengthExtra);
        }
        if (width + widthExtra > LIMIT) {
          truncationEnabled = true;
          break outer;
        }
        lengthExtra += char.length;
        width += widthExtra;
      }
      unmatchedStart = unmatchedEnd = 0;
    }
    if (index >= length) {
      break outer;
    }
    for (let i2 = 0, l2 = PARSE_BLOCKS.length; i2 < l2; i2++) {
      const [BLOCK_RE, BLOCK_WIDTH] = PARSE_BLOCKS[i2];
      BLOCK_RE.lastIndex = index;
      if (BLOCK_RE.test(input)) {
        lengthExtra = BLOCK_RE === CJKT_WIDE_RE ? getCodePointsLength(input.slice(index, BLOCK_RE.lastIndex)) : BLOCK_RE === EMOJI_RE ? 1 : BLOCK_RE.lastIndex - index;
        widthExtra = lengthExtra * BLOCK_WIDTH;
        if (width + widthExtra > truncationLimit) {
          truncationIndex = Math.min(truncationIndex, index + Math.floor((truncationLimit - width) / BLOCK_WIDTH));
        }
        if (width + widthExtra > LIMIT) {
          truncationEnabled = true;
          break outer;
        }
        width += widthExtra;
        unmatchedStart = indexPrev;
        unmatchedEnd = index;
        index = indexPrev = BLOCK_RE.lastIndex;
        continue outer;
      }
    }
    index += 1;
  }
  return {
    width: truncationEnabled ? truncationLimit : width,
    index: truncationEnabled ? truncationIndex : length,
    truncated: truncationEnabled,
    ellipsed: truncationEnabled && LIMIT >= ELLIPSIS_WIDTH
  };
};
var dist_default = getStringTruncatedWidth;

// node_modules/fast-string-width/dist/index.js
var NO_TRUNCATION2 = {
  limit: Infinity,
  ellipsis: "",
  ellipsisWidth: 0
};
var fastStringWidth = (input, options = {}) => {
  return dist_default(input, NO_TRUNCATION2, options).width;
};
var dist_default2 = fastStringWidth;

// node_modules/fast-wrap-ansi/lib/main.js
var ESC = "\x1B";
var CSI = "\x9B";
var END_CODE = 39;
var ANSI_ESCAPE_BELL = "\x07";
var ANSI_CSI = "[";
var ANSI_OSC = "]";
var ANSI_SGR_TERMINATOR = "m";
var ANSI_ESCAPE_LINK = `${ANSI_OSC}8;;`;
var GROUP_REGEX = new RegExp(`(?:\\${ANSI_CSI}(?<code>\\d+)m|\\${ANSI_ESCAPE_LINK}(?<uri>[^${ANSI_ESCAPE_BELL}]*)${ANSI_ESCAPE_BELL})`, "y");
var ESC_REGEX = new RegExp(`[${ESC}${CSI}
]`, "g");
var getClosingCode = (openingCode) => {
  if (openingCode >= 30 && openingCode <= 37)
    return 39;
  if (openingCode >= 90 && openingCode <= 97)
    return 39;
  if (openingCode >= 40 && openingCode <= 47)
    return 49;
  if (openingCode >= 100 && openingCode <= 107)
    return 49;
  if (openingCode === 1 || openingCode === 2)
    return 22;
  if (openingCode === 3)
    return 23;
  if (openingCode === 4)
    return 24;
  if (openingCode === 7)
    return 27;
  if (openingCode === 8)
    return 28;
  if (openingCode === 9)
    return 29;
  if (openingCode === 0)
    return 0;
  return void 0;
};
var wrapAnsiCode = (code) => `${ESC}${ANSI_CSI}${code}${ANSI_SGR_TERMINATOR}`;
var wrapAnsiHyperlink = (url) => `${ESC}${ANSI_ESCAPE_LINK}${url}${ANSI_ESCAPE_BELL}`;
var hasSegmenter = typeof Intl !== "undefined" && typeof Intl.Segmenter === "function";
var segmenter = hasSegmenter ? new Intl.Segmenter() : void 0;
var NON_ASCII_REGEX = new RegExp("\\P{ASCII}", "u");
var wrapWord = (rows, word, columns) => {
  const characters = (segmenter && NON_ASCII_REGEX.test(word) ? Array.from(segmenter.segment(word), (segment) => segment.segment) : word)[Symbol.iterator]();
  let isInsideEscape = false;
  let isInsideLinkEscape = false;
  let lastRow = rows.at(-1);
  let visible = lastRow === void 0 ? 0 : dist_default2(lastRow);
  let currentCharacter = characters.next();
  let nextCharacter = characters.next();
  let rawCharacterIndex = 0;
  while (!currentCharacter.done) {
    const character = currentCharacter.value;
    const characterLength = dist_default2(character);
    if (visible + characterLength <= columns) {
      rows[rows.length - 1] += character;
    } else {
      rows.push(character);
      visible = 0;
    }
    if (character === ESC || character === CSI) {
      isInsideEscape = true;
      isInsideLinkEscape = word.startsWith(ANSI_ESCAPE_LINK, rawCharacterIndex + 1);
    }
    if (isInsideEscape) {
      if (isInsideLinkEscape) {
        if (character === ANSI_ESCAPE_BELL) {
          isInsideEscape = false;
          isInsideLinkEscape = false;
        }
      } else if (character[0] === ANSI_SGR_TERMINATOR) {
        isInsideEscape = false;
      }
    } else {
      visible += characterLength;
      if (visible === columns && !nextCharacter.done) {
        rows.push("");
        visible = 0;
      }
    }
    currentCharacter = nextCharacter;
    nextCharacter = characters.next();
    rawCharacterIndex += character.length;
  }
  lastRow = rows.at(-1);
  if (!visible && lastRow !== void 0 && lastRow.length && rows.length > 1) {
    rows[rows.length - 2] += rows.pop();
  }
};
var NON_PRINTABLE_ASCII_REGEX = /[^\x20-\x7E]/;
var stringVisibleTrimSpacesRight = (string) => {
  if (!NON_PRINTABLE_ASCII_REGEX.test(string)) {
    let end = string.length;
    while (end && string.charCodeAt(end - 1) === 32) {
      end--;
    }
    return end === string.length ? string : string.slice(0, end);
  }
  const words = string.split(" ");
  let last = words.length;
  while (last) {
    if (dist_default2(words[last - 1])) {
      break;
    }
    last--;
  }
  if (last === words.length) {
    return string;
  }
  return words.slice(0, last).join(" ") + words.slice(last).join("");
};
var exec = (string, columns, options = {}) => {
  if (options.trim !== false && string.trim() === "") {
    return "";
  }
  let returnValue = "";
  let escapeCode;
  let escapeUrl;
  const words = string.split(" ");
  let rows = [""];
  let rowLength = 0;
  for (let index = 0; index < words.length; index++) {
    const word = words[index];
    if (options.trim !== false) {
      const row = rows.at(-1) ?? "";
      const trimmed = row.trimStart();
      if (row.length !== trimmed.length) {
        rows[rows.length - 1] = trimmed;
        rowLength = dist_default2(trimmed);
      }
    }
    if (index !== 0) {
      if (rowLength >= columns && (options.wordWrap === false || options.trim === false)) {
        rows.push("");
        rowLength = 0;
      }
      if (rowLength || options.trim === false) {
        rows[rows.length - 1] += " ";
        rowLength++;
      }
    }
    const wordLength = dist_default2(word);
    if (options.hard && wordLength > columns) {
      const remainingColumns = columns - rowLength;
      const breaksStartingThisLine = 1 + Math.floor((wordLength - remainingColumns - 1) / columns);
      const breaksStartingNextLine = Math.floor((wordLength - 1) / columns);
      if (breaksStartingNextLine < breaksStartingThisLine) {
        rows.push("");
      }
      wrapWord(rows, word, columns);
      rowLength = dist_default2(rows.at(-1) ?? "");
      continue;
    }
    if (rowLength + wordLength > columns && rowLength && wordLength) {
      if (options.wordWrap === false && rowLength < columns) {
        wrapWord(rows, word, columns);
        rowLength = dist_default2(rows.at(-1) ?? "");
        continue;
      }
      rows.push("");
      rowLength = 0;
    }
    if (rowLength + wordLength > columns && options.wordWrap === false) {
      wrapWord(rows, word, columns);
      rowLength = dist_default2(rows.at(-1) ?? "");
      continue;
    }
    rows[rows.length - 1] += word;
    rowLength += wordLength;
  }
  if (options.trim !== false) {
    rows = rows.map((row) => stringVisibleTrimSpacesRight(row));
  }
  const preString = rows.join("\n");
  const length = preString.length;
  const close = () => {
    if (escapeUrl) {
      returnValue += wrapAnsiHyperlink("");
    }
    const closingCode = escapeCode ? getClosingCode(escapeCode) : void 0;
    if (escapeCode && closingCode) {
      returnValue += wrapAnsiCode(closingCode);
    }
  };
  const reopen = () => {
    if (escapeCode && getClosingCode(escapeCode)) {
      returnValue += wrapAnsiCode(escapeCode);
    }
    if (escapeUrl) {
      returnValue += wrapAnsiHyperlink(escapeUrl);
    }
  };
  let i2 = 0;
  while (i2 < length) {
    ESC_REGEX.lastIndex = i2;
    const special = ESC_REGEX.exec(preString);
    if (special === null) {
      returnValue += preString.slice(i2);
      break;
    }
    const index = special.index;
    if (index > i2) {
      returnValue += preString.slice(i2, index);
      if (preString[index] === "\n") {
        close();
      }
    }
    const character = preString[index];
    returnValue += character;
    if (character === "\n") {
      if (preString[index + 1] === "\n") {
        close();
      } else {
        reopen();
      }
      i2 = index + 1;
      continue;
    }
    let end = index;
    GROUP_REGEX.lastIndex = index + 1;
    const groupsResult = GROUP_REGEX.exec(preString);
    if (groupsResult) {
      const groups = groupsResult.groups;
      if (groups?.code !== void 0) {
        const code = Number.parseFloat(groups.code);
        escapeCode = code === END_CODE ? void 0 : code;
      } else if (groups?.uri !== void 0) {
        escapeUrl = groups.uri.length === 0 ? void 0 : groups.uri;
      }
      returnValue += groupsResult[0];
      end += groupsResult[0].length;
    }
    if (preString[end + 1] === "\n") {
      close();
    }
    i2 = end + 1;
  }
  return returnValue;
};
var CRLF_OR_LF = /\r?\n/;
function wrapAnsi(string, columns, options) {
  return String(string).normalize().split(CRLF_OR_LF).map((line) => exec(line, columns, options)).join("\n");
}

// node_modules/sisteransi/dist/index.js
var ESC2 = "\x1B";
var CSI2 = `${ESC2}[`;
var cursor = {
  to(x, y) {
    if (y === void 0)
      return `${CSI2}${x + 1}G`;
    return `${CSI2}${y + 1};${x + 1}H`;
  },
  move(x, y) {
    let ret = "";
    if (x < 0)
      ret += `${CSI2}${-x}D`;
    else if (x > 0)
      ret += `${CSI2}${x}C`;
    if (y < 0)
      ret += `${CSI2}${-y}A`;
    else if (y > 0)
      ret += `${CSI2}${y}B`;
    return ret;
  },
  up: (count = 1) => count === 0 ? "" : `${CSI2}${count}A`,
  down: (count = 1) => count === 0 ? "" : `${CSI2}${count}B`,
  forward: (count = 1) => count === 0 ? "" : `${CSI2}${count}C`,
  backward: (count = 1) => count === 0 ? "" : `${CSI2}${count}D`,
  nextLine: (count = 1) => `${CSI2}E`.repeat(count),
  prevLine: (count = 1) => `${CSI2}F`.repeat(count),
  left: `${CSI2}G`,
  hide: `${CSI2}?25l`,
  show: `${CSI2}?25h`,
  save: `${ESC2}7`,
  restore: `${ESC2}8`
};
var erase = {
  screen: `${CSI2}2J`,
  up: (count = 1) => `${CSI2}1J`.repeat(count),
  down: (count = 1) => `${CSI2}J`.repeat(count),
  line: `${CSI2}2K`,
  lineEnd: `${CSI2}K`,
  lineStart: `${CSI2}1K`,
  lines(count) {
    let clear2 = "";
    for (let i2 = 0; i2 < count; i2++)
      clear2 += this.line + (i2 < count - 1 ? cursor.up() : "");
    if (count)
      clear2 += cursor.left;
    return clear2;
  }
};
var clear = {
  screen: `${ESC2}c`
};

// node_modules/@clack/core/dist/index.mjs
function diffLines(e, t2) {
  if (e === t2) return;
  const i2 = e.split(`
`), s = t2.split(`
`), r2 = Math.max(i2.length, s.length), f2 = [];
  for (let n2 = 0; n2 < r2; n2++)
    i2[n2] !== s[n2] && f2.push(n2);
  return {
    lines: f2,
    numLinesBefore: i2.length,
    numLinesAfter: s.length,
    numLines: r2
  };
}
var a$1 = ["up", "down", "left", "right", "space", "enter", "cancel"];
var t = [
  "January",
  "February",
  "March",
  "April",
  "May",
  "June",
  "July",
  "August",
  "September",
  "October",
  "November",
  "December"
];
var settings = {
  actions: new Set(a$1),
  aliases: /* @__PURE__ */ new Map([
    // vim support
    ["k", "up"],
    ["j", "down"],
    ["h", "left"],
    ["l", "right"],
    ["", "cancel"],
    // opinionated defaults!
    ["escape", "cancel"]
  ]),
  messages: {
    cancel: "Canceled",
    error: "Something went wrong"
  },
  withGuide: true,
  accessible: void 0,
  date: {
    monthNames: [...t],
    messages: {
      required: "Please enter a valid date",
      invalidMonth: "There are only 12 months in a year",
      invalidDay: (n2, e) => `There are only ${n2} days in ${e}`,
      afterMin: (n2) => `Date must be on or after ${n2.toISOString().slice(0, 10)}`,
      beforeMax: (n2) => `Date must be on or before ${n2.toISOString().slice(0, 10)}`
    }
  }
};
function isAccessible(n2) {
  if (n2 !== void 0) return n2;
  if (settings.accessible !== void 0) return settings.accessible;
  const e = process.env.ACCESSIBLE;
  return e !== void 0 && e !== "" && e !== "0" && e !== "false";
}
function isActionKey(n2, e) {
  if (typeof n2 == "string")
    return settings.aliases.get(n2) === e;
  for (const s of n2)
    if (s !== void 0 && isActionKey(s, e))
      return true;
  return false;
}
var R = globalThis.process.platform.startsWith("win");
var CANCEL_SYMBOL = /* @__PURE__ */ Symbol("clack:cancel");
function isCancel(e) {
  return e === CANCEL_SYMBOL;
}
function setRawMode(e, r2) {
  const o = e;
  o.isTTY && o.setRawMode(r2);
}
var getColumns = (e) => "columns" in e && typeof e.columns == "number" ? e.columns : 80;
var getRows = (e) => "rows" in e && typeof e.rows == "number" ? e.rows : 20;
function wrapTextWithPrefix(e, r2, o, n2 = o, s = o, t2) {
  const l2 = getColumns(e ?? import_node_process.stdout), i2 = dist_default2(o);
  return wrapAnsi(r2, l2 - i2, {
    hard: true,
    trim: false
  }).split(`
`).map((c2, a, g) => {
    const m = t2 ? t2(c2, a) : c2;
    return a === 0 ? `${n2}${m}` : a === g.length - 1 ? `${s}${m}` : `${o}${m}`;
  }).join(`
`);
}
function runValidation(e, a) {
  if ("~standard" in e) {
    const n2 = e["~standard"].validate(a);
    return n2 instanceof Promise ? n2.then((r2) => r2.issues?.at(0)?.message) : n2.issues?.at(0)?.message;
  }
  return e(a);
}
var E = class {
  input;
  output;
  _abortSignal;
  rl;
  opts;
  _render;
  _track = false;
  _prevFrame = "";
  _subscribers = /* @__PURE__ */ new Map();
  _cursor = 0;
  state = "initial";
  error = "";
  value;
  userInput = "";
  /**
   * Whether accessible (static, screen-reader friendly) output is enabled for
   * this prompt, resolved from the `accessible` option, the global setting,
   * and the `ACCESSIBLE` env var.
   */
  get accessible() {
    return isAccessible(this.opts.accessible);
  }
  constructor(t2, e = true) {
    const { input: i2 = import_node_process.stdin, output: s = import_node_process.stdout, render: r2, signal: n2, ...o } = t2;
    this.opts = o, this.onKeypress = this.onKeypress.bind(this), this.onInputEnd = this.onInputEnd.bind(this), this.close = this.close.bind(this), this.render = this.render.bind(this), this._render = r2.bind(this), this._track = e, this._abortSignal = n2, this.input = i2, this.output = s;
  }
  /**
   * Unsubscribe all listeners
   */
  unsubscribe() {
    this._subscribers.clear();
  }
  /**
   * Set a subscriber with opts
   * @param event - The event name
   */
  setSubscriber(t2, e) {
    const i2 = this._subscribers.get(t2) ?? [];
    i2.push(e), this._subscribers.set(t2, i2);
  }
  /**
   * Subscribe to an event
   * @param event - The event name
   * @param cb - The callback
   */
  on(t2, e) {
    this.setSubscriber(t2, { cb: e });
  }
  /**
   * Subscribe to an event once
   * @param event - The event name
   * @param cb - The callback
   */
  once(t2, e) {
    this.setSubscriber(t2, { cb: e, once: true });
  }
  /**
   * Emit an event with data
   * @param event - The event name
   * @param data - The data to pass to the callback
   */
  emit(t2, ...e) {
    const i2 = this._subscribers.get(t2) ?? [], s = [];
    for (const r2 of i2)
      r2.cb(...e), r2.once && s.push(() => i2.splice(i2.indexOf(r2), 1));
    for (const r2 of s)
      r2();
  }
  prompt() {
    return new Promise((t2) => {
      if (this._abortSignal) {
        if (this._abortSignal.aborted)
          return this.state = "cancel", this.close(), t2(CANCEL_SYMBOL);
        this._abortSignal.addEventListener("abort", this.#t, { once: true });
      }
      this.rl = import_node_readline.default.createInterface({
        input: this.input,
        tabSize: 2,
        prompt: "",
        escapeCodeTimeout: 50,
        terminal: true
      }), this.rl.prompt(), this.opts.initialUserInput !== void 0 && this._setUserInput(this.opts.initialUserInput, true), this.input.on("keypress", this.onKeypress), setRawMode(this.input, true), this.output.on("resize", this.render), this.render(), this.once("submit", () => {
        this.output.write(cursor.show), this.output.off("resize", this.render), setRawMode(this.input, false), t2(this.value);
      }), this.once("cancel", () => {
        this.output.write(cursor.show), this.output.off("resize", this.render), setRawMode(this.input, false), t2(CANCEL_SYMBOL);
      }), this.input.readableEnded ? this.onInputEnd() : this.input.once("end", this.onInputEnd);
    });
  }
  onInputEnd() {
    this.state === "submit" || this.state === "cancel" || (this.state = "cancel", this.emit("finalize"), this.render(), this.close());
  }
  _isActionKey(t2, e) {
    return t2 === "	";
  }
  _shouldSubmit(t2, e) {
    return true;
  }
  _setValue(t2) {
    this.value = t2, this.emit("value", this.value);
  }
  _setUserInput(t2, e) {
    this.userInput = t2 ?? "", this.emit("userInput", this.userInput), e && this._track && this.rl && (this.rl.write(this.userInput), this._cursor = this.rl.cursor);
  }
  _clearUserInput() {
    this.rl?.write(null, { ctrl: true, name: "u" }), this._setUserInput("");
  }
  async onKeypress(t2, e) {
    if (this.state !== "validating") {
      if (this._track && e.name !== "return" && (e.name && this._isActionKey(t2, e) && this.rl?.write(null, { ctrl: true, name: "h" }), this._cursor = this.rl?.cursor ?? 0, this._setUserInput(this.rl?.line)), this.state === "error" && (this.state = "active"), e?.name && (!this._track && settings.aliases.has(e.name) && this.emit("cursor", settings.aliases.get(e.name)), settings.actions.has(e.name) && this.emit("cursor", e.name)), t2 && (t2.toLowerCase() === "y" || t2.toLowerCase() === "n") && this.emit("confirm", t2.toLowerCase() === "y"), this.emit("key", t2, e), e?.name === "return" && this._shouldSubmit(t2, e)) {
        if (this.opts.validate) {
          let i2;
          try {
            const s = runValidation(this.opts.validate, this.value);
            s instanceof Promise ? (this.state = "validating", this.render(), i2 = await s) : i2 = s;
          } catch (s) {
            i2 = s instanceof Error ? s : String(s) || "Validation failed";
          }
          i2 && (this.error = i2 instanceof Error ? i2.message : i2, this.state = "error", this.rl?.write(this.userInput));
        }
        this.state !== "error" && (this.state = "submit");
      }
      isActionKey([t2, e?.name, e?.sequence], "cancel") && (this.state = "cancel"), (this.state === "submit" || this.state === "cancel") && this.emit("finalize"), this.render(), (this.state === "submit" || this.state === "cancel") && this.close();
    }
  }
  #t = () => {
    this.state = "cancel", this.emit("finalize"), this.render(), this.close();
  };
  close() {
    this._abortSignal?.removeEventListener("abort", this.#t), this.input.unpipe(), this.input.removeListener("keypress", this.onKeypress), this.input.removeListener("end", this.onInputEnd), this.output.write(`
`), setRawMode(this.input, false), this.rl?.close(), this.rl = void 0, this.emit(`${this.state}`, this.value), this.unsubscribe();
  }
  restoreCursor() {
    const t2 = wrapAnsi(this._prevFrame, getColumns(this.output), { hard: true, trim: false }).split(`
`).length - 1;
    this.output.write(cursor.move(-999, t2 * -1));
  }
  render() {
    const t2 = wrapAnsi(this._render(this) ?? "", getColumns(this.output), {
      hard: true,
      trim: false
    });
    if (t2 !== this._prevFrame) {
      if (this.state === "initial")
        this.output.write(cursor.hide);
      else {
        const e = diffLines(this._prevFrame, t2), i2 = getRows(this.output);
        if (this.restoreCursor(), e) {
          const s = Math.max(0, e.numLinesAfter - i2), r2 = Math.max(0, e.numLinesBefore - i2);
          let n2 = e.lines.find((o) => o >= s);
          if (n2 === void 0) {
            this._prevFrame = t2;
            return;
          }
          if (e.lines.length === 1) {
            this.output.write(cursor.move(0, n2 - r2)), this.output.write(erase.lines(1));
            const o = t2.split(`
`);
            this.output.write(o[n2]), this._prevFrame = t2, this.output.write(cursor.move(0, o.length - n2 - 1));
            return;
          } else if (e.lines.length > 1) {
            if (s < r2)
              n2 = s;
            else {
              const p = n2 - r2;
              p > 0 && this.output.write(cursor.move(0, p));
            }
            this.output.write(erase.down());
            const m = t2.split(`
`).slice(n2);
            this.output.write(m.join(`
`)), this._prevFrame = t2;
            return;
          }
        }
        this.output.write(erase.down());
      }
      this.output.write(t2), this.state === "initial" && (this.state = "active"), this._prevFrame = t2;
    }
  }
};
var u$1 = class u extends E {
  options;
  cursor = 0;
  #e;
  getGroupItems(t2) {
    return this.options.filter((i2) => i2.group === t2);
  }
  isGroupSelected(t2) {
    const i2 = this.getGroupItems(t2), e = this.value;
    return e === void 0 ? false : i2.every((s) => e.includes(s.value));
  }
  toggleValue() {
    const t2 = this.options[this.cursor];
    if (t2 !== void 0)
      if (this.value === void 0 && (this.value = []), t2.group === true) {
        const i2 = t2.value, e = this.getGroupItems(i2);
        this.isGroupSelected(i2) ? this.value = this.value.filter(
          (s) => e.findIndex((r2) => r2.value === s) === -1
        ) : this.value = [...this.value, ...e.map((s) => s.value)], this.value = Array.from(new Set(this.value));
      } else {
        const i2 = this.value.includes(t2.value);
        this.value = i2 ? this.value.filter((e) => e !== t2.value) : [...this.value, t2.value];
      }
  }
  constructor(t2) {
    super(t2, false);
    const { options: i2 } = t2;
    this.#e = t2.selectableGroups !== false, this.options = Object.entries(i2).flatMap(([e, s]) => [
      { value: e, group: true, label: e },
      ...s.map((r2) => ({ ...r2, group: e }))
    ]), this.value = [...t2.initialValues ?? []], this.cursor = Math.max(
      this.options.findIndex(({ value: e }) => e === t2.cursorAt),
      this.#e ? 0 : 1
    ), this.on("key", (e, s) => {
      s.name === void 0 && e === "\u3000" && this.toggleValue();
    }), this.on("cursor", (e) => {
      switch (e) {
        case "left":
        case "up": {
          this.cursor = this.cursor === 0 ? this.options.length - 1 : this.cursor - 1;
          const s = this.options[this.cursor]?.group === true;
          !this.#e && s && (this.cursor = this.cursor === 0 ? this.options.length - 1 : this.cursor - 1);
          break;
        }
        case "down":
        case "right": {
          this.cursor = this.cursor === this.options.length - 1 ? 0 : this.cursor + 1;
          const s = this.options[this.cursor]?.group === true;
          !this.#e && s && (this.cursor = this.cursor === this.options.length - 1 ? 0 : this.cursor + 1);
          break;
        }
        case "space":
          this.toggleValue();
          break;
      }
    });
  }
};

// node_modules/@clack/prompts/dist/index.mjs
var import_node_util = require("node:util");
var import_node_process2 = __toESM(require("node:process"), 1);
function isUnicodeSupported() {
  if (import_node_process2.default.platform !== "win32") {
    return import_node_process2.default.env.TERM !== "linux";
  }
  return Boolean(import_node_process2.default.env.CI) || Boolean(import_node_process2.default.env.WT_SESSION) || Boolean(import_node_process2.default.env.TERMINUS_SUBLIME) || import_node_process2.default.env.ConEmuTask === "{cmd::Cmder}" || import_node_process2.default.env.TERM_PROGRAM === "Terminus-Sublime" || import_node_process2.default.env.TERM_PROGRAM === "vscode" || import_node_process2.default.env.TERM === "xterm-256color" || import_node_process2.default.env.TERM === "alacritty" || import_node_process2.default.env.TERMINAL_EMULATOR === "JetBrains-JediTerm";
}
var unicode = isUnicodeSupported();
var unicodeOr = (o, e) => unicode ? o : e;
var S_STEP_ACTIVE = unicodeOr("\u25C6", "*");
var S_STEP_CANCEL = unicodeOr("\u25A0", "x");
var S_STEP_ERROR = unicodeOr("\u25B2", "x");
var S_STEP_SUBMIT = unicodeOr("\u25C7", "o");
var S_BAR_START = unicodeOr("\u250C", "T");
var S_BAR = unicodeOr("\u2502", "|");
var S_BAR_END = unicodeOr("\u2514", "\u2014");
var S_BAR_START_RIGHT = unicodeOr("\u2510", "T");
var S_BAR_END_RIGHT = unicodeOr("\u2518", "\u2014");
var S_RADIO_ACTIVE = unicodeOr("\u25CF", ">");
var S_RADIO_INACTIVE = unicodeOr("\u25CB", " ");
var S_CHECKBOX_ACTIVE = unicodeOr("\u25FB", "[\u2022]");
var S_CHECKBOX_SELECTED = unicodeOr("\u25FC", "[+]");
var S_CHECKBOX_INACTIVE = unicodeOr("\u25FB", "[ ]");
var S_PASSWORD_MASK = unicodeOr("\u25AA", "\u2022");
var S_BAR_H = unicodeOr("\u2500", "-");
var S_CORNER_TOP_RIGHT = unicodeOr("\u256E", "+");
var S_CONNECT_LEFT = unicodeOr("\u251C", "+");
var S_CORNER_BOTTOM_RIGHT = unicodeOr("\u256F", "+");
var S_CORNER_BOTTOM_LEFT = unicodeOr("\u2570", "+");
var S_CORNER_TOP_LEFT = unicodeOr("\u256D", "+");
var S_INFO = unicodeOr("\u25CF", "\u2022");
var S_SUCCESS = unicodeOr("\u25C6", "*");
var S_WARN = unicodeOr("\u25B2", "!");
var S_ERROR = unicodeOr("\u25A0", "x");
var symbol = (o) => {
  switch (o) {
    case "initial":
    case "active":
      return (0, import_node_util.styleText)("cyan", S_STEP_ACTIVE);
    case "cancel":
      return (0, import_node_util.styleText)("red", S_STEP_CANCEL);
    case "error":
      return (0, import_node_util.styleText)("yellow", S_STEP_ERROR);
    case "submit":
      return (0, import_node_util.styleText)("green", S_STEP_SUBMIT);
    case "validating":
      return (0, import_node_util.styleText)("dim", S_STEP_ACTIVE);
  }
};
var symbolBar = (o) => {
  switch (o) {
    case "initial":
    case "active":
      return (0, import_node_util.styleText)("cyan", S_BAR);
    case "cancel":
      return (0, import_node_util.styleText)("red", S_BAR);
    case "error":
      return (0, import_node_util.styleText)("yellow", S_BAR);
    case "submit":
      return (0, import_node_util.styleText)("green", S_BAR);
  }
};
function formatInstructionFooter(o, e, n2) {
  const s = e ? `${(0, import_node_util.styleText)("cyan", S_BAR)}  ` : "", r2 = wrapTextWithPrefix(n2, o.join(" \u2022 "), s).split(`
`);
  return e && r2.push((0, import_node_util.styleText)("cyan", S_BAR_END)), r2;
}
var E$1 = (l2, e, w, p, b, C = false) => {
  let r2 = e, O = 0;
  if (C)
    for (let i2 = p - 1; i2 >= w; i2--) {
      const m = l2[i2];
      if (m && (r2 -= m.length), O++, r2 <= b) break;
    }
  else
    for (let i2 = w; i2 < p; i2++) {
      const m = l2[i2];
      if (m && (r2 -= m.length), O++, r2 <= b) break;
    }
  return { lineCount: r2, removals: O };
};
var limitOptions = ({
  cursor: l2,
  options: e,
  style: w,
  output: p = process.stdout,
  maxItems: b = Number.POSITIVE_INFINITY,
  columnPadding: C = 0,
  rowPadding: r2 = 4
}) => {
  const i2 = getColumns(p) - C, m = getRows(p), M = (0, import_node_util.styleText)("dim", "..."), v = Math.max(m - r2, 0), a = Math.max(Math.min(b, v), 5);
  let f2 = 0;
  l2 >= a - 3 && (f2 = Math.max(
    Math.min(l2 - a + 3, e.length - a),
    0
  ));
  let d = a < e.length && f2 > 0, c2 = a < e.length && f2 + a < e.length;
  const I = Math.min(
    f2 + a,
    e.length
  ), s = [];
  let g = 0;
  d && g++, c2 && g++;
  const T = f2 + (d ? 1 : 0), W = I - (c2 ? 1 : 0);
  for (let t2 = T; t2 < W; t2++) {
    const n2 = e[t2], o = n2 !== void 0 ? w(n2, t2 === l2) : "", h = wrapAnsi(o, i2, {
      hard: true,
      trim: false
    }).split(`
`);
    s.push(h), g += h.length;
  }
  if (g > v) {
    let t2 = 0, n2 = 0, o = g;
    const h = l2 - T;
    let u4 = v;
    const L = () => E$1(s, o, 0, h, u4), y = () => E$1(
      s,
      o,
      h + 1,
      s.length,
      u4,
      true
    );
    d ? ({ lineCount: o, removals: t2 } = L(), o > u4 && (c2 || (u4 -= 1), { lineCount: o, removals: n2 } = y())) : (c2 || (u4 -= 1), { lineCount: o, removals: n2 } = y(), o > u4 && (u4 -= 1, { lineCount: o, removals: t2 } = L())), t2 > 0 && (d = true, s.splice(0, t2)), n2 > 0 && (c2 = true, s.splice(s.length - n2, n2));
  }
  const x = [];
  d && x.push(M);
  for (const t2 of s)
    for (const n2 of t2)
      x.push(n2);
  return c2 && x.push(M), x;
};
var MULTISELECT_INSTRUCTIONS = [
  `${(0, import_node_util.styleText)("dim", "\u2191/\u2193")} to navigate`,
  `${(0, import_node_util.styleText)("dim", "Space:")} select`,
  `${(0, import_node_util.styleText)("dim", "Enter:")} confirm`
];
var groupMultiselect = (o) => {
  const { selectableGroups: h = true, groupSpacing: y = 0 } = o, g = (n2, c2, a = []) => {
    const l2 = n2.label ?? String(n2.value), $ = typeof n2.group == "string", i2 = $ && (a[a.indexOf(n2) + 1] ?? { group: true }), s = $ && i2 && i2.group === true;
    let t2 = "", u4 = "";
    $ && (h ? (t2 = s ? `${S_BAR_END} ` : `${S_BAR} `, u4 = s ? "  " : `${S_BAR} `) : t2 = "  ");
    let r2 = "";
    if (y > 0 && !$ && (r2 = `
`.repeat(y)), c2 === "active")
      return wrapTextWithPrefix(
        o.output,
        `${l2}${n2.hint ? ` ${(0, import_node_util.styleText)("dim", `(${n2.hint})`)}` : ""}`,
        `${r2}${(0, import_node_util.styleText)("dim", t2)} `,
        `${r2}${(0, import_node_util.styleText)("dim", t2)}${(0, import_node_util.styleText)("cyan", S_CHECKBOX_ACTIVE)} `,
        `${r2}${(0, import_node_util.styleText)("dim", u4)} `
      );
    if (c2 === "group-active")
      return wrapTextWithPrefix(
        o.output,
        l2,
        `${r2}${t2} `,
        `${r2}${t2}${(0, import_node_util.styleText)("cyan", S_CHECKBOX_ACTIVE)} `,
        `${r2}${u4} `,
        (m) => (0, import_node_util.styleText)("dim", m)
      );
    if (c2 === "group-active-selected")
      return wrapTextWithPrefix(
        o.output,
        l2,
        `${r2}${t2} `,
        `${r2}${t2}${(0, import_node_util.styleText)("green", S_CHECKBOX_SELECTED)} `,
        `${r2}${u4} `,
        (m) => (0, import_node_util.styleText)("dim", m)
      );
    if (c2 === "selected") {
      const m = $ || h ? (0, import_node_util.styleText)("green", S_CHECKBOX_SELECTED) : "";
      return wrapTextWithPrefix(
        o.output,
        `${l2}${n2.hint ? ` (${n2.hint})` : ""}`,
        `${r2}${(0, import_node_util.styleText)("dim", t2)} `,
        `${r2}${(0, import_node_util.styleText)("dim", t2)}${m} `,
        `${r2}${(0, import_node_util.styleText)("dim", u4)} `,
        (V) => (0, import_node_util.styleText)("dim", V)
      );
    }
    if (c2 === "cancelled")
      return `${(0, import_node_util.styleText)(["strikethrough", "dim"], l2)}`;
    if (c2 === "active-selected")
      return wrapTextWithPrefix(
        o.output,
        `${l2}${n2.hint ? ` ${(0, import_node_util.styleText)("dim", `(${n2.hint})`)}` : ""}`,
        `${r2}${(0, import_node_util.styleText)("dim", t2)} `,
        `${r2}${(0, import_node_util.styleText)("dim", t2)}${(0, import_node_util.styleText)("green", S_CHECKBOX_SELECTED)} `,
        `${r2}${(0, import_node_util.styleText)("dim", u4)} `
      );
    if (c2 === "submitted")
      return `${(0, import_node_util.styleText)("dim", l2)}`;
    const f2 = $ || h ? (0, import_node_util.styleText)("dim", S_CHECKBOX_INACTIVE) : "";
    return wrapTextWithPrefix(
      o.output,
      l2,
      `${r2}${(0, import_node_util.styleText)("dim", t2)} `,
      `${r2}${(0, import_node_util.styleText)("dim", t2)}${f2} `,
      `${r2}${(0, import_node_util.styleText)("dim", u4)} `,
      (m) => (0, import_node_util.styleText)("dim", m)
    );
  }, x = o.required ?? true, I = o.showInstructions ?? true;
  return new u$1({
    options: o.options,
    signal: o.signal,
    input: o.input,
    output: o.output,
    initialValues: o.initialValues,
    required: x,
    cursorAt: o.cursorAt,
    selectableGroups: h,
    validate(n2) {
      if (x && (n2 === void 0 || n2.length === 0))
        return `Please select at least one option.
${(0, import_node_util.styleText)(
          "reset",
          (0, import_node_util.styleText)(
            "dim",
            `Press ${(0, import_node_util.styleText)(["gray", "bgWhite", "inverse"], " space ")} to select, ${(0, import_node_util.styleText)(
              "gray",
              (0, import_node_util.styleText)(["bgWhite", "inverse"], " enter ")
            )} to submit`
          )
        )}`;
    },
    render() {
      const n2 = o.withGuide ?? settings.withGuide, c2 = wrapTextWithPrefix(
        o.output,
        o.message,
        n2 ? `${symbolBar(this.state)}  ` : "",
        `${symbol(this.state)}  `
      ), a = `${n2 ? `${(0, import_node_util.styleText)("gray", S_BAR)}
` : ""}${c2}
`, l$1 = this.value ?? [], $ = (i2, s) => {
        const t2 = this.options, u4 = l$1.includes(i2.value) || i2.group === true && this.isGroupSelected(`${i2.value}`);
        return !s && typeof i2.group == "string" && this.options[this.cursor]?.value === i2.group ? g(i2, u4 ? "group-active-selected" : "group-active", t2) : s && u4 ? g(i2, "active-selected", t2) : u4 ? g(i2, "selected", t2) : g(i2, s ? "active" : "inactive", t2);
      };
      switch (this.state) {
        case "submit": {
          const i2 = this.options.filter(({ value: t2 }) => l$1.includes(t2)).map((t2) => g(t2, "submitted")), s = i2.length === 0 ? "" : `  ${i2.join((0, import_node_util.styleText)("dim", ", "))}`;
          return `${a}${n2 ? (0, import_node_util.styleText)("gray", S_BAR) : ""}${s}`;
        }
        case "cancel": {
          const i2 = this.options.filter(({ value: s }) => l$1.includes(s)).map((s) => g(s, "cancelled")).join((0, import_node_util.styleText)("dim", ", "));
          return `${a}${n2 ? `${(0, import_node_util.styleText)("gray", S_BAR)}  ` : ""}${i2.trim() ? `${i2}${n2 ? `
${(0, import_node_util.styleText)("gray", S_BAR)}` : ""}` : ""}`;
        }
        case "error": {
          const i2 = n2 ? `${(0, import_node_util.styleText)("yellow", S_BAR)}  ` : "", s = this.error.split(`
`).map(
            (f2, m) => m === 0 ? `${n2 ? `${(0, import_node_util.styleText)("yellow", S_BAR_END)}  ` : ""}${(0, import_node_util.styleText)("yellow", f2)}` : `   ${f2}`
          ).join(`
`), t2 = a.split(`
`).length, u4 = s.split(`
`).length + 1, r2 = limitOptions({
            output: o.output,
            options: this.options,
            cursor: this.cursor,
            maxItems: o.maxItems,
            columnPadding: dist_default2(i2),
            rowPadding: t2 + u4,
            style: $
          }).join(`
${i2}`);
          return `${a}${i2}${r2}
${s}
`;
        }
        default: {
          const i2 = n2 ? `${(0, import_node_util.styleText)("cyan", S_BAR)}  ` : "", s = a.split(`
`).length, t2 = I ? formatInstructionFooter(MULTISELECT_INSTRUCTIONS, n2, o.output) : n2 ? [(0, import_node_util.styleText)("cyan", S_BAR_END)] : [], u4 = t2.join(`
`), r2 = t2.length + 1, f2 = limitOptions({
            output: o.output,
            options: this.options,
            cursor: this.cursor,
            maxItems: o.maxItems,
            columnPadding: dist_default2(i2),
            rowPadding: s + r2,
            style: $
          }).join(`
${i2}`);
          return `${a}${i2}${f2}
${u4}
`;
        }
      }
    }
  }).prompt();
};
var u3 = {
  light: unicodeOr("\u2500", "-"),
  heavy: unicodeOr("\u2501", "="),
  block: unicodeOr("\u2588", "#")
};
var SELECT_INSTRUCTIONS = [
  `${(0, import_node_util.styleText)("dim", "\u2191/\u2193")} to navigate`,
  `${(0, import_node_util.styleText)("dim", "Enter:")} confirm`
];
var i = `${(0, import_node_util.styleText)("gray", S_BAR)}  `;

// src/cli/choose.ts
async function chooseSkills(choices, preticked) {
  const options = /* @__PURE__ */ Object.create(null);
  for (const [value, { path, hint }] of choices.entries()) {
    const group = `${posix.dirname(path)}/`;
    options[group] ??= [];
    options[group].push({ value, label: posix.basename(path), hint });
  }
  const ticked = await groupMultiselect({
    message: "Tick the skills to approve",
    options,
    initialValues: preticked ? [...choices.keys()] : [],
    required: false
  });
  return isCancel(ticked) ? void 0 : ticked;
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  chooseSkills
});
