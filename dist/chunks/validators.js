"use strict";
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __hasOwnProp = Object.prototype.hasOwnProperty;
var __commonJS = (cb, mod) => function __require() {
  try {
    return mod || (0, cb[__getOwnPropNames(cb)[0]])((mod = { exports: {} }).exports, mod), mod.exports;
  } catch (e) {
    throw mod = 0, e;
  }
};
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

// node_modules/ajv/dist/runtime/ucs2length.js
var require_ucs2length = __commonJS({
  "node_modules/ajv/dist/runtime/ucs2length.js"(exports2) {
    "use strict";
    Object.defineProperty(exports2, "__esModule", { value: true });
    function ucs2length(str) {
      const len = str.length;
      let length = 0;
      let pos = 0;
      let value;
      while (pos < len) {
        length++;
        value = str.charCodeAt(pos++);
        if (value >= 55296 && value <= 56319 && pos < len) {
          value = str.charCodeAt(pos);
          if ((value & 64512) === 56320)
            pos++;
        }
      }
      return length;
    }
    exports2.default = ucs2length;
    ucs2length.code = 'require("ajv/dist/runtime/ucs2length").default';
  }
});

// src/config/validators.ts
var validators_exports = {};
__export(validators_exports, {
  baseline: () => baseline_schema_default,
  config: () => config_schema_default,
  lock: () => lock_schema_default
});
module.exports = __toCommonJS(validators_exports);

// validator:schema/baseline.schema.json
var baseline_schema_default = validate21;
var schema6 = { "$schema": "http://json-schema.org/draft-07/schema#", "title": "skill-lint baseline", "type": "object", "required": ["version", "findings"], "properties": { "version": { "const": 1 }, "findings": { "type": "array", "items": { "type": "object", "required": ["file", "rule", "fingerprint", "count"], "properties": { "file": { "type": "string" }, "rule": { "type": "string" }, "fingerprint": { "type": "string" }, "count": { "type": "integer", "minimum": 1 } } } } } };
function validate21(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
  let vErrors = null;
  let errors = 0;
  if (data && typeof data == "object" && !Array.isArray(data)) {
    if (data.version === void 0) {
      const err0 = { instancePath, schemaPath: "#/required", keyword: "required", params: { missingProperty: "version" }, message: "must have required property 'version'", schema: schema6.required, parentSchema: schema6, data };
      if (vErrors === null) {
        vErrors = [err0];
      } else {
        vErrors.push(err0);
      }
      errors++;
    }
    if (data.findings === void 0) {
      const err1 = { instancePath, schemaPath: "#/required", keyword: "required", params: { missingProperty: "findings" }, message: "must have required property 'findings'", schema: schema6.required, parentSchema: schema6, data };
      if (vErrors === null) {
        vErrors = [err1];
      } else {
        vErrors.push(err1);
      }
      errors++;
    }
    if (data.version !== void 0) {
      let data0 = data.version;
      if (1 !== data0) {
        const err2 = { instancePath: instancePath + "/version", schemaPath: "#/properties/version/const", keyword: "const", params: { allowedValue: 1 }, message: "must be equal to constant", schema: 1, parentSchema: schema6.properties.version, data: data0 };
        if (vErrors === null) {
          vErrors = [err2];
        } else {
          vErrors.push(err2);
        }
        errors++;
      }
    }
    if (data.findings !== void 0) {
      let data1 = data.findings;
      if (Array.isArray(data1)) {
        const len0 = data1.length;
        for (let i0 = 0; i0 < len0; i0++) {
          let data2 = data1[i0];
          if (data2 && typeof data2 == "object" && !Array.isArray(data2)) {
            if (data2.file === void 0) {
              const err3 = { instancePath: instancePath + "/findings/" + i0, schemaPath: "#/properties/findings/items/required", keyword: "required", params: { missingProperty: "file" }, message: "must have required property 'file'", schema: schema6.properties.findings.items.required, parentSchema: schema6.properties.findings.items, data: data2 };
              if (vErrors === null) {
                vErrors = [err3];
              } else {
                vErrors.push(err3);
              }
              errors++;
            }
            if (data2.rule === void 0) {
              const err4 = { instancePath: instancePath + "/findings/" + i0, schemaPath: "#/properties/findings/items/required", keyword: "required", params: { missingProperty: "rule" }, message: "must have required property 'rule'", schema: schema6.properties.findings.items.required, parentSchema: schema6.properties.findings.items, data: data2 };
              if (vErrors === null) {
                vErrors = [err4];
              } else {
                vErrors.push(err4);
              }
              errors++;
            }
            if (data2.fingerprint === void 0) {
              const err5 = { instancePath: instancePath + "/findings/" + i0, schemaPath: "#/properties/findings/items/required", keyword: "required", params: { missingProperty: "fingerprint" }, message: "must have required property 'fingerprint'", schema: schema6.properties.findings.items.required, parentSchema: schema6.properties.findings.items, data: data2 };
              if (vErrors === null) {
                vErrors = [err5];
              } else {
                vErrors.push(err5);
              }
              errors++;
            }
            if (data2.count === void 0) {
              const err6 = { instancePath: instancePath + "/findings/" + i0, schemaPath: "#/properties/findings/items/required", keyword: "required", params: { missingProperty: "count" }, message: "must have required property 'count'", schema: schema6.properties.findings.items.required, parentSchema: schema6.properties.findings.items, data: data2 };
              if (vErrors === null) {
                vErrors = [err6];
              } else {
                vErrors.push(err6);
              }
              errors++;
            }
            if (data2.file !== void 0) {
              let data3 = data2.file;
              if (typeof data3 !== "string") {
                const err7 = { instancePath: instancePath + "/findings/" + i0 + "/file", schemaPath: "#/properties/findings/items/properties/file/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema6.properties.findings.items.properties.file.type, parentSchema: schema6.properties.findings.items.properties.file, data: data3 };
                if (vErrors === null) {
                  vErrors = [err7];
                } else {
                  vErrors.push(err7);
                }
                errors++;
              }
            }
            if (data2.rule !== void 0) {
              let data4 = data2.rule;
              if (typeof data4 !== "string") {
                const err8 = { instancePath: instancePath + "/findings/" + i0 + "/rule", schemaPath: "#/properties/findings/items/properties/rule/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema6.properties.findings.items.properties.rule.type, parentSchema: schema6.properties.findings.items.properties.rule, data: data4 };
                if (vErrors === null) {
                  vErrors = [err8];
                } else {
                  vErrors.push(err8);
                }
                errors++;
              }
            }
            if (data2.fingerprint !== void 0) {
              let data5 = data2.fingerprint;
              if (typeof data5 !== "string") {
                const err9 = { instancePath: instancePath + "/findings/" + i0 + "/fingerprint", schemaPath: "#/properties/findings/items/properties/fingerprint/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema6.properties.findings.items.properties.fingerprint.type, parentSchema: schema6.properties.findings.items.properties.fingerprint, data: data5 };
                if (vErrors === null) {
                  vErrors = [err9];
                } else {
                  vErrors.push(err9);
                }
                errors++;
              }
            }
            if (data2.count !== void 0) {
              let data6 = data2.count;
              if (!(typeof data6 == "number" && (!(data6 % 1) && !isNaN(data6)) && isFinite(data6))) {
                const err10 = { instancePath: instancePath + "/findings/" + i0 + "/count", schemaPath: "#/properties/findings/items/properties/count/type", keyword: "type", params: { type: "integer" }, message: "must be integer", schema: schema6.properties.findings.items.properties.count.type, parentSchema: schema6.properties.findings.items.properties.count, data: data6 };
                if (vErrors === null) {
                  vErrors = [err10];
                } else {
                  vErrors.push(err10);
                }
                errors++;
              }
              if (typeof data6 == "number" && isFinite(data6)) {
                if (data6 < 1 || isNaN(data6)) {
                  const err11 = { instancePath: instancePath + "/findings/" + i0 + "/count", schemaPath: "#/properties/findings/items/properties/count/minimum", keyword: "minimum", params: { comparison: ">=", limit: 1 }, message: "must be >= 1", schema: 1, parentSchema: schema6.properties.findings.items.properties.count, data: data6 };
                  if (vErrors === null) {
                    vErrors = [err11];
                  } else {
                    vErrors.push(err11);
                  }
                  errors++;
                }
              }
            }
          } else {
            const err12 = { instancePath: instancePath + "/findings/" + i0, schemaPath: "#/properties/findings/items/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: schema6.properties.findings.items.type, parentSchema: schema6.properties.findings.items, data: data2 };
            if (vErrors === null) {
              vErrors = [err12];
            } else {
              vErrors.push(err12);
            }
            errors++;
          }
        }
      } else {
        const err13 = { instancePath: instancePath + "/findings", schemaPath: "#/properties/findings/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: schema6.properties.findings.type, parentSchema: schema6.properties.findings, data: data1 };
        if (vErrors === null) {
          vErrors = [err13];
        } else {
          vErrors.push(err13);
        }
        errors++;
      }
    }
  } else {
    const err14 = { instancePath, schemaPath: "#/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: schema6.type, parentSchema: schema6, data };
    if (vErrors === null) {
      vErrors = [err14];
    } else {
      vErrors.push(err14);
    }
    errors++;
  }
  validate21.errors = vErrors;
  return errors === 0;
}

// validator:schema/config.schema.json
var config_schema_default = validate212;
var schema62 = { "$schema": "http://json-schema.org/draft-07/schema#", "title": "skill-lint configuration", "type": "object", "additionalProperties": false, "properties": { "$schema": { "type": "string" }, "extends": { "description": "Config files to start from, by path from this one.", "type": ["string", "array"], "items": { "type": "string", "minLength": 1 } }, "roots": { "description": "Where the skills are. Linted when no path is given.", "type": "array", "items": { "type": "string", "minLength": 1 } }, "ignore": { "description": "Paths to pass over, in the syntax of .gitignore.", "type": "array", "items": { "type": "string", "minLength": 1 } }, "hosts": { "description": "The hosts that every skill must load on.", "type": "array", "items": { "enum": ["pi", "claude-code", "claude-api", "codex", "gemini", "opencode", "copilot", "skills", "spec"] } }, "preset": { "description": "`strict` raises each severity by a step.", "enum": ["recommended", "strict"] }, "rules": { "$ref": "#/definitions/rules" }, "overrides": { "description": "Rule settings for some paths only. Later ones win.", "type": "array", "items": { "type": "object", "required": ["files", "rules"], "additionalProperties": false, "properties": { "files": { "description": "Patterns in the syntax of .gitignore.", "type": ["string", "array"], "items": { "type": "string", "minLength": 1 } }, "rules": { "$ref": "#/definitions/rules" } } } }, "schema": { "description": "The team's JSON Schema for frontmatter, or its path.", "type": ["string", "object"] }, "approval": { "description": "With `required`, a missing lock is an error.", "enum": ["required", "optional"] } }, "definitions": { "level": { "enum": ["off", "note", "warning", "error"] }, "settingWithoutOptions": { "if": { "type": "array" }, "then": { "type": "array", "minItems": 1, "maxItems": 2, "items": [{ "$ref": "#/definitions/level" }, { "type": "object", "properties": {}, "additionalProperties": false }] }, "else": { "$ref": "#/definitions/level" } }, "rules": { "description": "A level, or a level and options, for each rule or group. Other keys are for plugins' rules.", "type": "object", "properties": { "file": { "$ref": "#/definitions/level" }, "frontmatter": { "$ref": "#/definitions/level" }, "description": { "$ref": "#/definitions/level" }, "body": { "$ref": "#/definitions/level" }, "paths": { "$ref": "#/definitions/level" }, "scripts": { "$ref": "#/definitions/level" }, "security": { "$ref": "#/definitions/level" }, "hosts": { "$ref": "#/definitions/level" }, "library": { "$ref": "#/definitions/level" }, "package": { "$ref": "#/definitions/level" }, "policy": { "$ref": "#/definitions/level" }, "approval": { "$ref": "#/definitions/level" }, "suppression": { "$ref": "#/definitions/level" }, "file/wrong-case": { "description": "The entry file is not named exactly SKILL.md.", "$ref": "#/definitions/settingWithoutOptions" }, "file/dangling": { "description": "A skill, or its SKILL.md, is a link that leads nowhere.", "$ref": "#/definitions/settingWithoutOptions" }, "file/unreadable": { "description": "Something in a skill cannot be read as a file.", "$ref": "#/definitions/settingWithoutOptions" }, "file/encoding": { "description": "SKILL.md, a page or a script is not UTF-8 text.", "$ref": "#/definitions/settingWithoutOptions" }, "file/bom": { "description": "A byte order mark comes before the frontmatter or a shebang.", "$ref": "#/definitions/settingWithoutOptions" }, "file/nested": { "description": "A SKILL.md lies inside another skill.", "$ref": "#/definitions/settingWithoutOptions" }, "file/unsafe-name": { "description": "A name holds a control character or a backslash, is not UTF-8, or differs from another only by case or Unicode form.", "$ref": "#/definitions/settingWithoutOptions" }, "file/merge-conflict": { "description": "A merge conflict marker was left in a file.", "$ref": "#/definitions/settingWithoutOptions" }, "file/limit": { "description": "A skill or a file is past a limit, so part of it was not checked.", "$ref": "#/definitions/settingWithoutOptions" }, "frontmatter/missing": { "description": "The frontmatter is absent, not at the very top, or never closed.", "$ref": "#/definitions/settingWithoutOptions" }, "frontmatter/invalid-yaml": { "description": "The frontmatter is not valid YAML.", "$ref": "#/definitions/settingWithoutOptions" }, "frontmatter/cut-value": { "description": "Part of a value is lost, to a ` #`, a `---` or a leading `!` or `&`.", "$ref": "#/definitions/settingWithoutOptions" }, "frontmatter/schema": { "description": "A field is missing, of the wrong type, too long or badly formed.", "$ref": "#/definitions/settingWithoutOptions" }, "frontmatter/misspelt-field": { "description": "A key is a near miss for a field that hosts read.", "$ref": "#/definitions/settingWithoutOptions" }, "frontmatter/name-mismatch": { "description": "The name is not that of the skill's folder.", "$ref": "#/definitions/settingWithoutOptions" }, "frontmatter/team-schema": { "description": "The frontmatter breaks the team's own schema.", "$ref": "#/definitions/settingWithoutOptions" }, "description/placeholder": { "description": "The description holds a TODO or a template's text.", "$ref": "#/definitions/settingWithoutOptions" }, "description/vague": { "description": "The description is too general to choose the skill by, or only repeats its name.", "$ref": "#/definitions/settingWithoutOptions" }, "description/no-trigger": { "description": "The description never says when to use the skill.", "$ref": "#/definitions/settingWithoutOptions" }, "body/empty": { "description": "SKILL.md has no instructions.", "$ref": "#/definitions/settingWithoutOptions" }, "body/too-long": { "description": "The body is over 500 lines or about 5,000 tokens.", "if": { "type": "array" }, "then": { "type": "array", "minItems": 1, "maxItems": 2, "items": [{ "$ref": "#/definitions/level" }, { "type": "object", "properties": { "maxLines": { "description": "The most lines in the body.", "type": "integer", "minimum": 1, "default": 500 }, "maxTokens": { "description": "The most estimated tokens in the body.", "type": "integer", "minimum": 1, "default": 5e3 } }, "additionalProperties": false }] }, "else": { "$ref": "#/definitions/level" } }, "body/unclosed-fence": { "description": "A code fence is never closed.", "$ref": "#/definitions/settingWithoutOptions" }, "paths/missing": { "description": "The instructions name a file that the skill does not carry.", "$ref": "#/definitions/settingWithoutOptions" }, "paths/wrong-case": { "description": "A path differs from the bundled file in letter case.", "$ref": "#/definitions/settingWithoutOptions" }, "paths/dead-anchor": { "description": "A link names a section that its page does not have.", "$ref": "#/definitions/settingWithoutOptions" }, "paths/absolute": { "description": "A path leads into one person's home folder, or names a bundled file from the top of the disk.", "$ref": "#/definitions/settingWithoutOptions" }, "paths/install-path": { "description": "A bundled file is named by the place where one host installs the skill.", "$ref": "#/definitions/settingWithoutOptions" }, "paths/repository-relative": { "description": "A path starts from the top of the author's repository.", "$ref": "#/definitions/settingWithoutOptions" }, "paths/outside": { "description": "A path leads out of the skill.", "$ref": "#/definitions/settingWithoutOptions" }, "paths/symlink": { "description": "A symbolic link lies in a skill, or stands for a skill outside the linted tree.", "$ref": "#/definitions/settingWithoutOptions" }, "paths/ignored": { "description": "A file that the skill needs is ignored by git.", "$ref": "#/definitions/settingWithoutOptions" }, "paths/unreferenced": { "description": "Nothing leads the agent to a bundled page or script.", "$ref": "#/definitions/settingWithoutOptions" }, "paths/long-chain": { "description": "A page is reached only through a long chain of other pages.", "if": { "type": "array" }, "then": { "type": "array", "minItems": 1, "maxItems": 2, "items": [{ "$ref": "#/definitions/level" }, { "type": "object", "properties": { "maxDepth": { "description": "How many steps from SKILL.md a page may be.", "type": "integer", "minimum": 1, "default": 2 } }, "additionalProperties": false }] }, "else": { "$ref": "#/definitions/level" } }, "scripts/shebang": { "description": "A script that is run directly has no shebang, or one that does not work.", "$ref": "#/definitions/settingWithoutOptions" }, "scripts/not-executable": { "description": "A script that is run directly lacks the executable bit.", "$ref": "#/definitions/settingWithoutOptions" }, "scripts/crlf": { "description": "A script has Windows line ends.", "$ref": "#/definitions/settingWithoutOptions" }, "scripts/syntax": { "description": "A shell script cannot be parsed.", "$ref": "#/definitions/settingWithoutOptions" }, "scripts/pipefail": { "description": "A pipeline hides the failure of an early stage.", "$ref": "#/definitions/settingWithoutOptions" }, "scripts/strict-mode": { "description": "A shell script goes on after a step fails.", "$ref": "#/definitions/settingWithoutOptions" }, "scripts/bash-in-sh": { "description": "A script that declares sh uses syntax that only bash has.", "$ref": "#/definitions/settingWithoutOptions" }, "scripts/run-with-sh": { "description": "A bash script is run with sh.", "$ref": "#/definitions/settingWithoutOptions" }, "scripts/unportable-command": { "description": "A command works only with the GNU tools of Linux, or only with the BSD tools of macOS.", "$ref": "#/definitions/settingWithoutOptions" }, "scripts/needs-bash-4": { "description": "Shell code needs a newer bash than macOS has.", "$ref": "#/definitions/settingWithoutOptions" }, "scripts/counts-parents": { "description": "A script climbs out of the skill by counting parent folders.", "$ref": "#/definitions/settingWithoutOptions" }, "scripts/frontmatter-as-environment": { "description": "A script reads a frontmatter field as if it were an environment variable.", "$ref": "#/definitions/settingWithoutOptions" }, "scripts/undeclared-import": { "description": "A script imports a Python or npm package that the skill does not declare.", "$ref": "#/definitions/settingWithoutOptions" }, "scripts/interactive-prompt": { "description": "A script stops to ask a question that an agent cannot answer.", "$ref": "#/definitions/settingWithoutOptions" }, "scripts/sourced-config": { "description": "A script runs a file of settings as shell code.", "$ref": "#/definitions/settingWithoutOptions" }, "scripts/shellcheck": { "description": "ShellCheck finds a fault in a shell script.", "$ref": "#/definitions/settingWithoutOptions" }, "security/secret": { "description": "A file holds a credential.", "$ref": "#/definitions/settingWithoutOptions" }, "security/invisible-text": { "description": "A file, or a file's name, holds characters that a reviewer cannot see.", "$ref": "#/definitions/settingWithoutOptions" }, "security/hidden-instruction": { "description": "A comment, or other text that a rendered page hides, gives the model an order.", "$ref": "#/definitions/settingWithoutOptions" }, "security/remote-code": { "description": "A download is handed straight to an interpreter.", "$ref": "#/definitions/settingWithoutOptions" }, "security/encoded-payload": { "description": "Encoded text is decoded and run.", "$ref": "#/definitions/settingWithoutOptions" }, "security/opaque-executable": { "description": "The skill ships a compiled program.", "$ref": "#/definitions/settingWithoutOptions" }, "security/shellcheck-disabled": { "description": "A script turns off all of ShellCheck.", "$ref": "#/definitions/settingWithoutOptions" }, "security/unbounded-shell": { "description": "`allowed-tools` lets any command run without asking.", "$ref": "#/definitions/settingWithoutOptions" }, "hosts/not-loaded": { "description": "A host drops the skill, or loses part of it, for a reason that no other rule has given.", "$ref": "#/definitions/settingWithoutOptions" }, "hosts/argument-placeholder": { "description": "Claude Code will replace a `$1` that was not meant as an argument.", "$ref": "#/definitions/settingWithoutOptions" }, "hosts/load-command": { "description": "Claude Code will run text as a command by accident, or another host will not run it.", "$ref": "#/definitions/settingWithoutOptions" }, "hosts/unset-variable": { "description": "The skill depends on a variable that its host does not set.", "$ref": "#/definitions/settingWithoutOptions" }, "hosts/builtin-name": { "description": "The skill has the name of one of Claude Code's own commands or skills.", "$ref": "#/definitions/settingWithoutOptions" }, "hosts/openai-yaml": { "description": "Codex will ignore `agents/openai.yaml`, or a value in it.", "$ref": "#/definitions/settingWithoutOptions" }, "hosts/ignored-field": { "description": "A field has no effect on some hosts, or on any.", "$ref": "#/definitions/settingWithoutOptions" }, "hosts/upload-size": { "description": "The skill is too large to upload to the Claude API.", "$ref": "#/definitions/settingWithoutOptions" }, "library/duplicate-name": { "description": "Different skills have one name where a host would see both.", "$ref": "#/definitions/settingWithoutOptions" }, "library/competing-descriptions": { "description": "Skills that a host lists together have nearly the same description.", "if": { "type": "array" }, "then": { "type": "array", "minItems": 1, "maxItems": 2, "items": [{ "$ref": "#/definitions/level" }, { "type": "object", "properties": { "overlap": { "description": "The share of their words that two descriptions must have in common.", "type": "number", "minimum": 0.5, "maximum": 1, "default": 0.65 } }, "additionalProperties": false }] }, "else": { "$ref": "#/definitions/level" } }, "library/listing-budget": { "description": "The descriptions of a package or folder together exceed a host's budget.", "if": { "type": "array" }, "then": { "type": "array", "minItems": 1, "maxItems": 2, "items": [{ "$ref": "#/definitions/level" }, { "type": "object", "properties": { "contextWindow": { "description": "The model's context window, in tokens.", "type": "integer", "minimum": 1e3, "default": 2e5 } }, "additionalProperties": false }] }, "else": { "$ref": "#/definitions/level" } }, "package/unreadable-manifest": { "description": "A manifest that skills depend on is not JSON.", "$ref": "#/definitions/settingWithoutOptions" }, "package/broken-entry": { "description": "A package manifest lists a path from which its host loads no skill.", "$ref": "#/definitions/settingWithoutOptions" }, "package/conflicting-manifests": { "description": "A marketplace entry and a plugin.json both define one plugin.", "$ref": "#/definitions/settingWithoutOptions" }, "package/skill-left-out": { "description": "A package holds a skill that its manifest does not load.", "$ref": "#/definitions/settingWithoutOptions" }, "package/pi-dependency": { "description": "A Pi package installs or pins a package that Pi supplies.", "$ref": "#/definitions/settingWithoutOptions" }, "package/unpublished-file": { "description": "npm would publish the package without a skill, or without a file of one.", "$ref": "#/definitions/settingWithoutOptions" }, "policy/tools": { "description": "`allowed-tools` grants a tool that the team's policy rules out.", "if": { "type": "array" }, "then": { "type": "array", "minItems": 1, "maxItems": 2, "items": [{ "$ref": "#/definitions/level" }, { "type": "object", "properties": { "allow": { "type": ["array", "null"], "items": { "type": "string", "minLength": 1 }, "description": "The only tools that a skill may have. An empty list allows none. `*` stands for any text.", "default": null }, "forbid": { "type": "array", "items": { "type": "string", "minLength": 1 }, "description": "The tools that no skill may have, even if allowed.", "default": [] } }, "additionalProperties": false }] }, "else": { "$ref": "#/definitions/level" } }, "policy/commands": { "description": "The skill runs a program that the team's policy rules out.", "if": { "type": "array" }, "then": { "type": "array", "minItems": 1, "maxItems": 2, "items": [{ "$ref": "#/definitions/level" }, { "type": "object", "properties": { "allow": { "type": ["array", "null"], "items": { "type": "string", "minLength": 1 }, "description": "The only programs that a skill may have. An empty list allows none. `*` stands for any text.", "default": null }, "forbid": { "type": "array", "items": { "type": "string", "minLength": 1 }, "description": "The programs that no skill may have, even if allowed.", "default": [] } }, "additionalProperties": false }] }, "else": { "$ref": "#/definitions/level" } }, "policy/network-hosts": { "description": "The skill contacts a host that the team's policy rules out.", "if": { "type": "array" }, "then": { "type": "array", "minItems": 1, "maxItems": 2, "items": [{ "$ref": "#/definitions/level" }, { "type": "object", "properties": { "allow": { "type": ["array", "null"], "items": { "type": "string", "minLength": 1 }, "description": "The only network hosts that a skill may have. An empty list allows none. `*` stands for any text.", "default": null }, "forbid": { "type": "array", "items": { "type": "string", "minLength": 1 }, "description": "The network hosts that no skill may have, even if allowed.", "default": [] } }, "additionalProperties": false }] }, "else": { "$ref": "#/definitions/level" } }, "policy/file-types": { "description": "The skill ships a type of file that the team's policy rules out.", "if": { "type": "array" }, "then": { "type": "array", "minItems": 1, "maxItems": 2, "items": [{ "$ref": "#/definitions/level" }, { "type": "object", "properties": { "allow": { "type": ["array", "null"], "items": { "type": "string", "minLength": 1 }, "description": "The only file types that a skill may have. An empty list allows none. `*` stands for any text.", "default": null }, "forbid": { "type": "array", "items": { "type": "string", "minLength": 1 }, "description": "The file types that no skill may have, even if allowed.", "default": [] } }, "additionalProperties": false }] }, "else": { "$ref": "#/definitions/level" } }, "policy/text": { "description": "The skill holds text that the team's policy forbids, or lacks text that it requires.", "if": { "type": "array" }, "then": { "type": "array", "minItems": 1, "maxItems": 2, "items": [{ "$ref": "#/definitions/level" }, { "type": "object", "properties": { "forbid": { "type": "array", "items": { "type": "string", "minLength": 1 }, "description": "Patterns that no text file of a skill may match.", "default": [] }, "require": { "type": "array", "items": { "type": "string", "minLength": 1 }, "description": "Patterns that every SKILL.md must match.", "default": [] } }, "additionalProperties": false }] }, "else": { "$ref": "#/definitions/level" } }, "approval/unapproved": { "description": "A skill is not in the lock.", "$ref": "#/definitions/settingWithoutOptions" }, "approval/changed": { "description": "A file differs from what was approved.", "$ref": "#/definitions/settingWithoutOptions" }, "approval/moved": { "description": "A skill was approved at another path.", "$ref": "#/definitions/settingWithoutOptions" }, "approval/removed": { "description": "An approved skill is gone.", "$ref": "#/definitions/settingWithoutOptions" }, "approval/no-lock": { "description": "The config requires approval, and there is no lock.", "$ref": "#/definitions/settingWithoutOptions" }, "suppression/unknown": { "description": "A suppression comment names no rule, or one that does not exist.", "$ref": "#/definitions/settingWithoutOptions" }, "suppression/unused": { "description": "A suppression comment silences nothing.", "$ref": "#/definitions/settingWithoutOptions" }, "suppression/stale-baseline": { "description": "The baseline lists a finding that is gone.", "$ref": "#/definitions/settingWithoutOptions" } }, "additionalProperties": { "if": { "type": "array" }, "then": { "type": "array", "minItems": 1, "maxItems": 2, "items": [{ "$ref": "#/definitions/level" }, { "type": "object" }] }, "else": { "$ref": "#/definitions/level" } } } } };
var func2 = Object.prototype.hasOwnProperty;
var func3 = require_ucs2length().default;
var schema7 = { "description": "A level, or a level and options, for each rule or group. Other keys are for plugins' rules.", "type": "object", "properties": { "file": { "$ref": "#/definitions/level" }, "frontmatter": { "$ref": "#/definitions/level" }, "description": { "$ref": "#/definitions/level" }, "body": { "$ref": "#/definitions/level" }, "paths": { "$ref": "#/definitions/level" }, "scripts": { "$ref": "#/definitions/level" }, "security": { "$ref": "#/definitions/level" }, "hosts": { "$ref": "#/definitions/level" }, "library": { "$ref": "#/definitions/level" }, "package": { "$ref": "#/definitions/level" }, "policy": { "$ref": "#/definitions/level" }, "approval": { "$ref": "#/definitions/level" }, "suppression": { "$ref": "#/definitions/level" }, "file/wrong-case": { "description": "The entry file is not named exactly SKILL.md.", "$ref": "#/definitions/settingWithoutOptions" }, "file/dangling": { "description": "A skill, or its SKILL.md, is a link that leads nowhere.", "$ref": "#/definitions/settingWithoutOptions" }, "file/unreadable": { "description": "Something in a skill cannot be read as a file.", "$ref": "#/definitions/settingWithoutOptions" }, "file/encoding": { "description": "SKILL.md, a page or a script is not UTF-8 text.", "$ref": "#/definitions/settingWithoutOptions" }, "file/bom": { "description": "A byte order mark comes before the frontmatter or a shebang.", "$ref": "#/definitions/settingWithoutOptions" }, "file/nested": { "description": "A SKILL.md lies inside another skill.", "$ref": "#/definitions/settingWithoutOptions" }, "file/unsafe-name": { "description": "A name holds a control character or a backslash, is not UTF-8, or differs from another only by case or Unicode form.", "$ref": "#/definitions/settingWithoutOptions" }, "file/merge-conflict": { "description": "A merge conflict marker was left in a file.", "$ref": "#/definitions/settingWithoutOptions" }, "file/limit": { "description": "A skill or a file is past a limit, so part of it was not checked.", "$ref": "#/definitions/settingWithoutOptions" }, "frontmatter/missing": { "description": "The frontmatter is absent, not at the very top, or never closed.", "$ref": "#/definitions/settingWithoutOptions" }, "frontmatter/invalid-yaml": { "description": "The frontmatter is not valid YAML.", "$ref": "#/definitions/settingWithoutOptions" }, "frontmatter/cut-value": { "description": "Part of a value is lost, to a ` #`, a `---` or a leading `!` or `&`.", "$ref": "#/definitions/settingWithoutOptions" }, "frontmatter/schema": { "description": "A field is missing, of the wrong type, too long or badly formed.", "$ref": "#/definitions/settingWithoutOptions" }, "frontmatter/misspelt-field": { "description": "A key is a near miss for a field that hosts read.", "$ref": "#/definitions/settingWithoutOptions" }, "frontmatter/name-mismatch": { "description": "The name is not that of the skill's folder.", "$ref": "#/definitions/settingWithoutOptions" }, "frontmatter/team-schema": { "description": "The frontmatter breaks the team's own schema.", "$ref": "#/definitions/settingWithoutOptions" }, "description/placeholder": { "description": "The description holds a TODO or a template's text.", "$ref": "#/definitions/settingWithoutOptions" }, "description/vague": { "description": "The description is too general to choose the skill by, or only repeats its name.", "$ref": "#/definitions/settingWithoutOptions" }, "description/no-trigger": { "description": "The description never says when to use the skill.", "$ref": "#/definitions/settingWithoutOptions" }, "body/empty": { "description": "SKILL.md has no instructions.", "$ref": "#/definitions/settingWithoutOptions" }, "body/too-long": { "description": "The body is over 500 lines or about 5,000 tokens.", "if": { "type": "array" }, "then": { "type": "array", "minItems": 1, "maxItems": 2, "items": [{ "$ref": "#/definitions/level" }, { "type": "object", "properties": { "maxLines": { "description": "The most lines in the body.", "type": "integer", "minimum": 1, "default": 500 }, "maxTokens": { "description": "The most estimated tokens in the body.", "type": "integer", "minimum": 1, "default": 5e3 } }, "additionalProperties": false }] }, "else": { "$ref": "#/definitions/level" } }, "body/unclosed-fence": { "description": "A code fence is never closed.", "$ref": "#/definitions/settingWithoutOptions" }, "paths/missing": { "description": "The instructions name a file that the skill does not carry.", "$ref": "#/definitions/settingWithoutOptions" }, "paths/wrong-case": { "description": "A path differs from the bundled file in letter case.", "$ref": "#/definitions/settingWithoutOptions" }, "paths/dead-anchor": { "description": "A link names a section that its page does not have.", "$ref": "#/definitions/settingWithoutOptions" }, "paths/absolute": { "description": "A path leads into one person's home folder, or names a bundled file from the top of the disk.", "$ref": "#/definitions/settingWithoutOptions" }, "paths/install-path": { "description": "A bundled file is named by the place where one host installs the skill.", "$ref": "#/definitions/settingWithoutOptions" }, "paths/repository-relative": { "description": "A path starts from the top of the author's repository.", "$ref": "#/definitions/settingWithoutOptions" }, "paths/outside": { "description": "A path leads out of the skill.", "$ref": "#/definitions/settingWithoutOptions" }, "paths/symlink": { "description": "A symbolic link lies in a skill, or stands for a skill outside the linted tree.", "$ref": "#/definitions/settingWithoutOptions" }, "paths/ignored": { "description": "A file that the skill needs is ignored by git.", "$ref": "#/definitions/settingWithoutOptions" }, "paths/unreferenced": { "description": "Nothing leads the agent to a bundled page or script.", "$ref": "#/definitions/settingWithoutOptions" }, "paths/long-chain": { "description": "A page is reached only through a long chain of other pages.", "if": { "type": "array" }, "then": { "type": "array", "minItems": 1, "maxItems": 2, "items": [{ "$ref": "#/definitions/level" }, { "type": "object", "properties": { "maxDepth": { "description": "How many steps from SKILL.md a page may be.", "type": "integer", "minimum": 1, "default": 2 } }, "additionalProperties": false }] }, "else": { "$ref": "#/definitions/level" } }, "scripts/shebang": { "description": "A script that is run directly has no shebang, or one that does not work.", "$ref": "#/definitions/settingWithoutOptions" }, "scripts/not-executable": { "description": "A script that is run directly lacks the executable bit.", "$ref": "#/definitions/settingWithoutOptions" }, "scripts/crlf": { "description": "A script has Windows line ends.", "$ref": "#/definitions/settingWithoutOptions" }, "scripts/syntax": { "description": "A shell script cannot be parsed.", "$ref": "#/definitions/settingWithoutOptions" }, "scripts/pipefail": { "description": "A pipeline hides the failure of an early stage.", "$ref": "#/definitions/settingWithoutOptions" }, "scripts/strict-mode": { "description": "A shell script goes on after a step fails.", "$ref": "#/definitions/settingWithoutOptions" }, "scripts/bash-in-sh": { "description": "A script that declares sh uses syntax that only bash has.", "$ref": "#/definitions/settingWithoutOptions" }, "scripts/run-with-sh": { "description": "A bash script is run with sh.", "$ref": "#/definitions/settingWithoutOptions" }, "scripts/unportable-command": { "description": "A command works only with the GNU tools of Linux, or only with the BSD tools of macOS.", "$ref": "#/definitions/settingWithoutOptions" }, "scripts/needs-bash-4": { "description": "Shell code needs a newer bash than macOS has.", "$ref": "#/definitions/settingWithoutOptions" }, "scripts/counts-parents": { "description": "A script climbs out of the skill by counting parent folders.", "$ref": "#/definitions/settingWithoutOptions" }, "scripts/frontmatter-as-environment": { "description": "A script reads a frontmatter field as if it were an environment variable.", "$ref": "#/definitions/settingWithoutOptions" }, "scripts/undeclared-import": { "description": "A script imports a Python or npm package that the skill does not declare.", "$ref": "#/definitions/settingWithoutOptions" }, "scripts/interactive-prompt": { "description": "A script stops to ask a question that an agent cannot answer.", "$ref": "#/definitions/settingWithoutOptions" }, "scripts/sourced-config": { "description": "A script runs a file of settings as shell code.", "$ref": "#/definitions/settingWithoutOptions" }, "scripts/shellcheck": { "description": "ShellCheck finds a fault in a shell script.", "$ref": "#/definitions/settingWithoutOptions" }, "security/secret": { "description": "A file holds a credential.", "$ref": "#/definitions/settingWithoutOptions" }, "security/invisible-text": { "description": "A file, or a file's name, holds characters that a reviewer cannot see.", "$ref": "#/definitions/settingWithoutOptions" }, "security/hidden-instruction": { "description": "A comment, or other text that a rendered page hides, gives the model an order.", "$ref": "#/definitions/settingWithoutOptions" }, "security/remote-code": { "description": "A download is handed straight to an interpreter.", "$ref": "#/definitions/settingWithoutOptions" }, "security/encoded-payload": { "description": "Encoded text is decoded and run.", "$ref": "#/definitions/settingWithoutOptions" }, "security/opaque-executable": { "description": "The skill ships a compiled program.", "$ref": "#/definitions/settingWithoutOptions" }, "security/shellcheck-disabled": { "description": "A script turns off all of ShellCheck.", "$ref": "#/definitions/settingWithoutOptions" }, "security/unbounded-shell": { "description": "`allowed-tools` lets any command run without asking.", "$ref": "#/definitions/settingWithoutOptions" }, "hosts/not-loaded": { "description": "A host drops the skill, or loses part of it, for a reason that no other rule has given.", "$ref": "#/definitions/settingWithoutOptions" }, "hosts/argument-placeholder": { "description": "Claude Code will replace a `$1` that was not meant as an argument.", "$ref": "#/definitions/settingWithoutOptions" }, "hosts/load-command": { "description": "Claude Code will run text as a command by accident, or another host will not run it.", "$ref": "#/definitions/settingWithoutOptions" }, "hosts/unset-variable": { "description": "The skill depends on a variable that its host does not set.", "$ref": "#/definitions/settingWithoutOptions" }, "hosts/builtin-name": { "description": "The skill has the name of one of Claude Code's own commands or skills.", "$ref": "#/definitions/settingWithoutOptions" }, "hosts/openai-yaml": { "description": "Codex will ignore `agents/openai.yaml`, or a value in it.", "$ref": "#/definitions/settingWithoutOptions" }, "hosts/ignored-field": { "description": "A field has no effect on some hosts, or on any.", "$ref": "#/definitions/settingWithoutOptions" }, "hosts/upload-size": { "description": "The skill is too large to upload to the Claude API.", "$ref": "#/definitions/settingWithoutOptions" }, "library/duplicate-name": { "description": "Different skills have one name where a host would see both.", "$ref": "#/definitions/settingWithoutOptions" }, "library/competing-descriptions": { "description": "Skills that a host lists together have nearly the same description.", "if": { "type": "array" }, "then": { "type": "array", "minItems": 1, "maxItems": 2, "items": [{ "$ref": "#/definitions/level" }, { "type": "object", "properties": { "overlap": { "description": "The share of their words that two descriptions must have in common.", "type": "number", "minimum": 0.5, "maximum": 1, "default": 0.65 } }, "additionalProperties": false }] }, "else": { "$ref": "#/definitions/level" } }, "library/listing-budget": { "description": "The descriptions of a package or folder together exceed a host's budget.", "if": { "type": "array" }, "then": { "type": "array", "minItems": 1, "maxItems": 2, "items": [{ "$ref": "#/definitions/level" }, { "type": "object", "properties": { "contextWindow": { "description": "The model's context window, in tokens.", "type": "integer", "minimum": 1e3, "default": 2e5 } }, "additionalProperties": false }] }, "else": { "$ref": "#/definitions/level" } }, "package/unreadable-manifest": { "description": "A manifest that skills depend on is not JSON.", "$ref": "#/definitions/settingWithoutOptions" }, "package/broken-entry": { "description": "A package manifest lists a path from which its host loads no skill.", "$ref": "#/definitions/settingWithoutOptions" }, "package/conflicting-manifests": { "description": "A marketplace entry and a plugin.json both define one plugin.", "$ref": "#/definitions/settingWithoutOptions" }, "package/skill-left-out": { "description": "A package holds a skill that its manifest does not load.", "$ref": "#/definitions/settingWithoutOptions" }, "package/pi-dependency": { "description": "A Pi package installs or pins a package that Pi supplies.", "$ref": "#/definitions/settingWithoutOptions" }, "package/unpublished-file": { "description": "npm would publish the package without a skill, or without a file of one.", "$ref": "#/definitions/settingWithoutOptions" }, "policy/tools": { "description": "`allowed-tools` grants a tool that the team's policy rules out.", "if": { "type": "array" }, "then": { "type": "array", "minItems": 1, "maxItems": 2, "items": [{ "$ref": "#/definitions/level" }, { "type": "object", "properties": { "allow": { "type": ["array", "null"], "items": { "type": "string", "minLength": 1 }, "description": "The only tools that a skill may have. An empty list allows none. `*` stands for any text.", "default": null }, "forbid": { "type": "array", "items": { "type": "string", "minLength": 1 }, "description": "The tools that no skill may have, even if allowed.", "default": [] } }, "additionalProperties": false }] }, "else": { "$ref": "#/definitions/level" } }, "policy/commands": { "description": "The skill runs a program that the team's policy rules out.", "if": { "type": "array" }, "then": { "type": "array", "minItems": 1, "maxItems": 2, "items": [{ "$ref": "#/definitions/level" }, { "type": "object", "properties": { "allow": { "type": ["array", "null"], "items": { "type": "string", "minLength": 1 }, "description": "The only programs that a skill may have. An empty list allows none. `*` stands for any text.", "default": null }, "forbid": { "type": "array", "items": { "type": "string", "minLength": 1 }, "description": "The programs that no skill may have, even if allowed.", "default": [] } }, "additionalProperties": false }] }, "else": { "$ref": "#/definitions/level" } }, "policy/network-hosts": { "description": "The skill contacts a host that the team's policy rules out.", "if": { "type": "array" }, "then": { "type": "array", "minItems": 1, "maxItems": 2, "items": [{ "$ref": "#/definitions/level" }, { "type": "object", "properties": { "allow": { "type": ["array", "null"], "items": { "type": "string", "minLength": 1 }, "description": "The only network hosts that a skill may have. An empty list allows none. `*` stands for any text.", "default": null }, "forbid": { "type": "array", "items": { "type": "string", "minLength": 1 }, "description": "The network hosts that no skill may have, even if allowed.", "default": [] } }, "additionalProperties": false }] }, "else": { "$ref": "#/definitions/level" } }, "policy/file-types": { "description": "The skill ships a type of file that the team's policy rules out.", "if": { "type": "array" }, "then": { "type": "array", "minItems": 1, "maxItems": 2, "items": [{ "$ref": "#/definitions/level" }, { "type": "object", "properties": { "allow": { "type": ["array", "null"], "items": { "type": "string", "minLength": 1 }, "description": "The only file types that a skill may have. An empty list allows none. `*` stands for any text.", "default": null }, "forbid": { "type": "array", "items": { "type": "string", "minLength": 1 }, "description": "The file types that no skill may have, even if allowed.", "default": [] } }, "additionalProperties": false }] }, "else": { "$ref": "#/definitions/level" } }, "policy/text": { "description": "The skill holds text that the team's policy forbids, or lacks text that it requires.", "if": { "type": "array" }, "then": { "type": "array", "minItems": 1, "maxItems": 2, "items": [{ "$ref": "#/definitions/level" }, { "type": "object", "properties": { "forbid": { "type": "array", "items": { "type": "string", "minLength": 1 }, "description": "Patterns that no text file of a skill may match.", "default": [] }, "require": { "type": "array", "items": { "type": "string", "minLength": 1 }, "description": "Patterns that every SKILL.md must match.", "default": [] } }, "additionalProperties": false }] }, "else": { "$ref": "#/definitions/level" } }, "approval/unapproved": { "description": "A skill is not in the lock.", "$ref": "#/definitions/settingWithoutOptions" }, "approval/changed": { "description": "A file differs from what was approved.", "$ref": "#/definitions/settingWithoutOptions" }, "approval/moved": { "description": "A skill was approved at another path.", "$ref": "#/definitions/settingWithoutOptions" }, "approval/removed": { "description": "An approved skill is gone.", "$ref": "#/definitions/settingWithoutOptions" }, "approval/no-lock": { "description": "The config requires approval, and there is no lock.", "$ref": "#/definitions/settingWithoutOptions" }, "suppression/unknown": { "description": "A suppression comment names no rule, or one that does not exist.", "$ref": "#/definitions/settingWithoutOptions" }, "suppression/unused": { "description": "A suppression comment silences nothing.", "$ref": "#/definitions/settingWithoutOptions" }, "suppression/stale-baseline": { "description": "The baseline lists a finding that is gone.", "$ref": "#/definitions/settingWithoutOptions" } }, "additionalProperties": { "if": { "type": "array" }, "then": { "type": "array", "minItems": 1, "maxItems": 2, "items": [{ "$ref": "#/definitions/level" }, { "type": "object" }] }, "else": { "$ref": "#/definitions/level" } } };
var schema8 = { "enum": ["off", "note", "warning", "error"] };
function validate23(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
  let vErrors = null;
  let errors = 0;
  if (!(data === "off" || data === "note" || data === "warning" || data === "error")) {
    const err0 = { instancePath, schemaPath: "#/enum", keyword: "enum", params: { allowedValues: schema8.enum }, message: "must be equal to one of the allowed values", schema: schema8.enum, parentSchema: schema8, data };
    if (vErrors === null) {
      vErrors = [err0];
    } else {
      vErrors.push(err0);
    }
    errors++;
  }
  validate23.errors = vErrors;
  return errors === 0;
}
var schema9 = { "if": { "type": "array" }, "then": { "type": "array", "minItems": 1, "maxItems": 2, "items": [{ "$ref": "#/definitions/level" }, { "type": "object", "properties": {}, "additionalProperties": false }] }, "else": { "$ref": "#/definitions/level" } };
function validate39(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
  let vErrors = null;
  let errors = 0;
  const _errs0 = errors;
  let valid0 = true;
  const _errs1 = errors;
  if (!Array.isArray(data)) {
    const err0 = {};
    if (vErrors === null) {
      vErrors = [err0];
    } else {
      vErrors.push(err0);
    }
    errors++;
  }
  var _valid0 = _errs1 === errors;
  errors = _errs0;
  if (vErrors !== null) {
    if (_errs0) {
      vErrors.length = _errs0;
    } else {
      vErrors = null;
    }
  }
  let ifClause0;
  if (_valid0) {
    const _errs3 = errors;
    if (Array.isArray(data)) {
      if (data.length > 2) {
        const err1 = { instancePath, schemaPath: "#/then/maxItems", keyword: "maxItems", params: { limit: 2 }, message: "must NOT have more than 2 items", schema: 2, parentSchema: schema9.then, data };
        if (vErrors === null) {
          vErrors = [err1];
        } else {
          vErrors.push(err1);
        }
        errors++;
      }
      if (data.length < 1) {
        const err2 = { instancePath, schemaPath: "#/then/minItems", keyword: "minItems", params: { limit: 1 }, message: "must NOT have fewer than 1 items", schema: 1, parentSchema: schema9.then, data };
        if (vErrors === null) {
          vErrors = [err2];
        } else {
          vErrors.push(err2);
        }
        errors++;
      }
      const len0 = data.length;
      if (len0 > 0) {
        if (!validate23(data[0], { instancePath: instancePath + "/0", parentData: data, parentDataProperty: 0, rootData })) {
          vErrors = vErrors === null ? validate23.errors : vErrors.concat(validate23.errors);
          errors = vErrors.length;
        }
      }
      if (len0 > 1) {
        let data1 = data[1];
        if (data1 && typeof data1 == "object" && !Array.isArray(data1)) {
          for (const key0 in data1) {
            const err3 = { instancePath: instancePath + "/1", schemaPath: "#/then/items/1/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key0 }, message: "must NOT have additional properties", schema: false, parentSchema: schema9.then.items[1], data: data1 };
            if (vErrors === null) {
              vErrors = [err3];
            } else {
              vErrors.push(err3);
            }
            errors++;
          }
        } else {
          const err4 = { instancePath: instancePath + "/1", schemaPath: "#/then/items/1/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: schema9.then.items[1].type, parentSchema: schema9.then.items[1], data: data1 };
          if (vErrors === null) {
            vErrors = [err4];
          } else {
            vErrors.push(err4);
          }
          errors++;
        }
      }
    } else {
      const err5 = { instancePath, schemaPath: "#/then/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: schema9.then.type, parentSchema: schema9.then, data };
      if (vErrors === null) {
        vErrors = [err5];
      } else {
        vErrors.push(err5);
      }
      errors++;
    }
    var _valid0 = _errs3 === errors;
    valid0 = _valid0;
    ifClause0 = "then";
  } else {
    const _errs9 = errors;
    if (!validate23(data, { instancePath, parentData, parentDataProperty, rootData })) {
      vErrors = vErrors === null ? validate23.errors : vErrors.concat(validate23.errors);
      errors = vErrors.length;
    }
    var _valid0 = _errs9 === errors;
    valid0 = _valid0;
    ifClause0 = "else";
  }
  if (!valid0) {
    const err6 = { instancePath, schemaPath: "#/if", keyword: "if", params: { failingKeyword: ifClause0 }, message: 'must match "' + ifClause0 + '" schema', schema: schema9.if, parentSchema: schema9, data };
    if (vErrors === null) {
      vErrors = [err6];
    } else {
      vErrors.push(err6);
    }
    errors++;
  }
  validate39.errors = vErrors;
  return errors === 0;
}
function validate22(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
  let vErrors = null;
  let errors = 0;
  if (data && typeof data == "object" && !Array.isArray(data)) {
    for (const key0 in data) {
      if (!func2.call(schema7.properties, key0)) {
        let data0 = data[key0];
        const _errs3 = errors;
        let valid1 = true;
        const _errs4 = errors;
        if (!Array.isArray(data0)) {
          const err0 = {};
          if (vErrors === null) {
            vErrors = [err0];
          } else {
            vErrors.push(err0);
          }
          errors++;
        }
        var _valid0 = _errs4 === errors;
        errors = _errs3;
        if (vErrors !== null) {
          if (_errs3) {
            vErrors.length = _errs3;
          } else {
            vErrors = null;
          }
        }
        let ifClause0;
        if (_valid0) {
          const _errs6 = errors;
          if (Array.isArray(data0)) {
            if (data0.length > 2) {
              const err1 = { instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"), schemaPath: "#/additionalProperties/then/maxItems", keyword: "maxItems", params: { limit: 2 }, message: "must NOT have more than 2 items", schema: 2, parentSchema: schema7.additionalProperties.then, data: data0 };
              if (vErrors === null) {
                vErrors = [err1];
              } else {
                vErrors.push(err1);
              }
              errors++;
            }
            if (data0.length < 1) {
              const err2 = { instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"), schemaPath: "#/additionalProperties/then/minItems", keyword: "minItems", params: { limit: 1 }, message: "must NOT have fewer than 1 items", schema: 1, parentSchema: schema7.additionalProperties.then, data: data0 };
              if (vErrors === null) {
                vErrors = [err2];
              } else {
                vErrors.push(err2);
              }
              errors++;
            }
            const len0 = data0.length;
            if (len0 > 0) {
              if (!validate23(data0[0], { instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/0", parentData: data0, parentDataProperty: 0, rootData })) {
                vErrors = vErrors === null ? validate23.errors : vErrors.concat(validate23.errors);
                errors = vErrors.length;
              }
            }
            if (len0 > 1) {
              let data2 = data0[1];
              if (!(data2 && typeof data2 == "object" && !Array.isArray(data2))) {
                const err3 = { instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/1", schemaPath: "#/additionalProperties/then/items/1/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: schema7.additionalProperties.then.items[1].type, parentSchema: schema7.additionalProperties.then.items[1], data: data2 };
                if (vErrors === null) {
                  vErrors = [err3];
                } else {
                  vErrors.push(err3);
                }
                errors++;
              }
            }
          } else {
            const err4 = { instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"), schemaPath: "#/additionalProperties/then/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: schema7.additionalProperties.then.type, parentSchema: schema7.additionalProperties.then, data: data0 };
            if (vErrors === null) {
              vErrors = [err4];
            } else {
              vErrors.push(err4);
            }
            errors++;
          }
          var _valid0 = _errs6 === errors;
          valid1 = _valid0;
          ifClause0 = "then";
        } else {
          const _errs11 = errors;
          if (!validate23(data0, { instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"), parentData: data, parentDataProperty: key0, rootData })) {
            vErrors = vErrors === null ? validate23.errors : vErrors.concat(validate23.errors);
            errors = vErrors.length;
          }
          var _valid0 = _errs11 === errors;
          valid1 = _valid0;
          ifClause0 = "else";
        }
        if (!valid1) {
          const err5 = { instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"), schemaPath: "#/additionalProperties/if", keyword: "if", params: { failingKeyword: ifClause0 }, message: 'must match "' + ifClause0 + '" schema', schema: schema7.additionalProperties.if, parentSchema: schema7.additionalProperties, data: data0 };
          if (vErrors === null) {
            vErrors = [err5];
          } else {
            vErrors.push(err5);
          }
          errors++;
        }
      }
    }
    if (data.file !== void 0) {
      if (!validate23(data.file, { instancePath: instancePath + "/file", parentData: data, parentDataProperty: "file", rootData })) {
        vErrors = vErrors === null ? validate23.errors : vErrors.concat(validate23.errors);
        errors = vErrors.length;
      }
    }
    if (data.frontmatter !== void 0) {
      if (!validate23(data.frontmatter, { instancePath: instancePath + "/frontmatter", parentData: data, parentDataProperty: "frontmatter", rootData })) {
        vErrors = vErrors === null ? validate23.errors : vErrors.concat(validate23.errors);
        errors = vErrors.length;
      }
    }
    if (data.description !== void 0) {
      if (!validate23(data.description, { instancePath: instancePath + "/description", parentData: data, parentDataProperty: "description", rootData })) {
        vErrors = vErrors === null ? validate23.errors : vErrors.concat(validate23.errors);
        errors = vErrors.length;
      }
    }
    if (data.body !== void 0) {
      if (!validate23(data.body, { instancePath: instancePath + "/body", parentData: data, parentDataProperty: "body", rootData })) {
        vErrors = vErrors === null ? validate23.errors : vErrors.concat(validate23.errors);
        errors = vErrors.length;
      }
    }
    if (data.paths !== void 0) {
      if (!validate23(data.paths, { instancePath: instancePath + "/paths", parentData: data, parentDataProperty: "paths", rootData })) {
        vErrors = vErrors === null ? validate23.errors : vErrors.concat(validate23.errors);
        errors = vErrors.length;
      }
    }
    if (data.scripts !== void 0) {
      if (!validate23(data.scripts, { instancePath: instancePath + "/scripts", parentData: data, parentDataProperty: "scripts", rootData })) {
        vErrors = vErrors === null ? validate23.errors : vErrors.concat(validate23.errors);
        errors = vErrors.length;
      }
    }
    if (data.security !== void 0) {
      if (!validate23(data.security, { instancePath: instancePath + "/security", parentData: data, parentDataProperty: "security", rootData })) {
        vErrors = vErrors === null ? validate23.errors : vErrors.concat(validate23.errors);
        errors = vErrors.length;
      }
    }
    if (data.hosts !== void 0) {
      if (!validate23(data.hosts, { instancePath: instancePath + "/hosts", parentData: data, parentDataProperty: "hosts", rootData })) {
        vErrors = vErrors === null ? validate23.errors : vErrors.concat(validate23.errors);
        errors = vErrors.length;
      }
    }
    if (data.library !== void 0) {
      if (!validate23(data.library, { instancePath: instancePath + "/library", parentData: data, parentDataProperty: "library", rootData })) {
        vErrors = vErrors === null ? validate23.errors : vErrors.concat(validate23.errors);
        errors = vErrors.length;
      }
    }
    if (data.package !== void 0) {
      if (!validate23(data.package, { instancePath: instancePath + "/package", parentData: data, parentDataProperty: "package", rootData })) {
        vErrors = vErrors === null ? validate23.errors : vErrors.concat(validate23.errors);
        errors = vErrors.length;
      }
    }
    if (data.policy !== void 0) {
      if (!validate23(data.policy, { instancePath: instancePath + "/policy", parentData: data, parentDataProperty: "policy", rootData })) {
        vErrors = vErrors === null ? validate23.errors : vErrors.concat(validate23.errors);
        errors = vErrors.length;
      }
    }
    if (data.approval !== void 0) {
      if (!validate23(data.approval, { instancePath: instancePath + "/approval", parentData: data, parentDataProperty: "approval", rootData })) {
        vErrors = vErrors === null ? validate23.errors : vErrors.concat(validate23.errors);
        errors = vErrors.length;
      }
    }
    if (data.suppression !== void 0) {
      if (!validate23(data.suppression, { instancePath: instancePath + "/suppression", parentData: data, parentDataProperty: "suppression", rootData })) {
        vErrors = vErrors === null ? validate23.errors : vErrors.concat(validate23.errors);
        errors = vErrors.length;
      }
    }
    if (data["file/wrong-case"] !== void 0) {
      if (!validate39(data["file/wrong-case"], { instancePath: instancePath + "/file~1wrong-case", parentData: data, parentDataProperty: "file/wrong-case", rootData })) {
        vErrors = vErrors === null ? validate39.errors : vErrors.concat(validate39.errors);
        errors = vErrors.length;
      }
    }
    if (data["file/dangling"] !== void 0) {
      if (!validate39(data["file/dangling"], { instancePath: instancePath + "/file~1dangling", parentData: data, parentDataProperty: "file/dangling", rootData })) {
        vErrors = vErrors === null ? validate39.errors : vErrors.concat(validate39.errors);
        errors = vErrors.length;
      }
    }
    if (data["file/unreadable"] !== void 0) {
      if (!validate39(data["file/unreadable"], { instancePath: instancePath + "/file~1unreadable", parentData: data, parentDataProperty: "file/unreadable", rootData })) {
        vErrors = vErrors === null ? validate39.errors : vErrors.concat(validate39.errors);
        errors = vErrors.length;
      }
    }
    if (data["file/encoding"] !== void 0) {
      if (!validate39(data["file/encoding"], { instancePath: instancePath + "/file~1encoding", parentData: data, parentDataProperty: "file/encoding", rootData })) {
        vErrors = vErrors === null ? validate39.errors : vErrors.concat(validate39.errors);
        errors = vErrors.length;
      }
    }
    if (data["file/bom"] !== void 0) {
      if (!validate39(data["file/bom"], { instancePath: instancePath + "/file~1bom", parentData: data, parentDataProperty: "file/bom", rootData })) {
        vErrors = vErrors === null ? validate39.errors : vErrors.concat(validate39.errors);
        errors = vErrors.length;
      }
    }
    if (data["file/nested"] !== void 0) {
      if (!validate39(data["file/nested"], { instancePath: instancePath + "/file~1nested", parentData: data, parentDataProperty: "file/nested", rootData })) {
        vErrors = vErrors === null ? validate39.errors : vErrors.concat(validate39.errors);
        errors = vErrors.length;
      }
    }
    if (data["file/unsafe-name"] !== void 0) {
      if (!validate39(data["file/unsafe-name"], { instancePath: instancePath + "/file~1unsafe-name", parentData: data, parentDataProperty: "file/unsafe-name", rootData })) {
        vErrors = vErrors === null ? validate39.errors : vErrors.concat(validate39.errors);
        errors = vErrors.length;
      }
    }
    if (data["file/merge-conflict"] !== void 0) {
      if (!validate39(data["file/merge-conflict"], { instancePath: instancePath + "/file~1merge-conflict", parentData: data, parentDataProperty: "file/merge-conflict", rootData })) {
        vErrors = vErrors === null ? validate39.errors : vErrors.concat(validate39.errors);
        errors = vErrors.length;
      }
    }
    if (data["file/limit"] !== void 0) {
      if (!validate39(data["file/limit"], { instancePath: instancePath + "/file~1limit", parentData: data, parentDataProperty: "file/limit", rootData })) {
        vErrors = vErrors === null ? validate39.errors : vErrors.concat(validate39.errors);
        errors = vErrors.length;
      }
    }
    if (data["frontmatter/missing"] !== void 0) {
      if (!validate39(data["frontmatter/missing"], { instancePath: instancePath + "/frontmatter~1missing", parentData: data, parentDataProperty: "frontmatter/missing", rootData })) {
        vErrors = vErrors === null ? validate39.errors : vErrors.concat(validate39.errors);
        errors = vErrors.length;
      }
    }
    if (data["frontmatter/invalid-yaml"] !== void 0) {
      if (!validate39(data["frontmatter/invalid-yaml"], { instancePath: instancePath + "/frontmatter~1invalid-yaml", parentData: data, parentDataProperty: "frontmatter/invalid-yaml", rootData })) {
        vErrors = vErrors === null ? validate39.errors : vErrors.concat(validate39.errors);
        errors = vErrors.length;
      }
    }
    if (data["frontmatter/cut-value"] !== void 0) {
      if (!validate39(data["frontmatter/cut-value"], { instancePath: instancePath + "/frontmatter~1cut-value", parentData: data, parentDataProperty: "frontmatter/cut-value", rootData })) {
        vErrors = vErrors === null ? validate39.errors : vErrors.concat(validate39.errors);
        errors = vErrors.length;
      }
    }
    if (data["frontmatter/schema"] !== void 0) {
      if (!validate39(data["frontmatter/schema"], { instancePath: instancePath + "/frontmatter~1schema", parentData: data, parentDataProperty: "frontmatter/schema", rootData })) {
        vErrors = vErrors === null ? validate39.errors : vErrors.concat(validate39.errors);
        errors = vErrors.length;
      }
    }
    if (data["frontmatter/misspelt-field"] !== void 0) {
      if (!validate39(data["frontmatter/misspelt-field"], { instancePath: instancePath + "/frontmatter~1misspelt-field", parentData: data, parentDataProperty: "frontmatter/misspelt-field", rootData })) {
        vErrors = vErrors === null ? validate39.errors : vErrors.concat(validate39.errors);
        errors = vErrors.length;
      }
    }
    if (data["frontmatter/name-mismatch"] !== void 0) {
      if (!validate39(data["frontmatter/name-mismatch"], { instancePath: instancePath + "/frontmatter~1name-mismatch", parentData: data, parentDataProperty: "frontmatter/name-mismatch", rootData })) {
        vErrors = vErrors === null ? validate39.errors : vErrors.concat(validate39.errors);
        errors = vErrors.length;
      }
    }
    if (data["frontmatter/team-schema"] !== void 0) {
      if (!validate39(data["frontmatter/team-schema"], { instancePath: instancePath + "/frontmatter~1team-schema", parentData: data, parentDataProperty: "frontmatter/team-schema", rootData })) {
        vErrors = vErrors === null ? validate39.errors : vErrors.concat(validate39.errors);
        errors = vErrors.length;
      }
    }
    if (data["description/placeholder"] !== void 0) {
      if (!validate39(data["description/placeholder"], { instancePath: instancePath + "/description~1placeholder", parentData: data, parentDataProperty: "description/placeholder", rootData })) {
        vErrors = vErrors === null ? validate39.errors : vErrors.concat(validate39.errors);
        errors = vErrors.length;
      }
    }
    if (data["description/vague"] !== void 0) {
      if (!validate39(data["description/vague"], { instancePath: instancePath + "/description~1vague", parentData: data, parentDataProperty: "description/vague", rootData })) {
        vErrors = vErrors === null ? validate39.errors : vErrors.concat(validate39.errors);
        errors = vErrors.length;
      }
    }
    if (data["description/no-trigger"] !== void 0) {
      if (!validate39(data["description/no-trigger"], { instancePath: instancePath + "/description~1no-trigger", parentData: data, parentDataProperty: "description/no-trigger", rootData })) {
        vErrors = vErrors === null ? validate39.errors : vErrors.concat(validate39.errors);
        errors = vErrors.length;
      }
    }
    if (data["body/empty"] !== void 0) {
      if (!validate39(data["body/empty"], { instancePath: instancePath + "/body~1empty", parentData: data, parentDataProperty: "body/empty", rootData })) {
        vErrors = vErrors === null ? validate39.errors : vErrors.concat(validate39.errors);
        errors = vErrors.length;
      }
    }
    if (data["body/too-long"] !== void 0) {
      let data36 = data["body/too-long"];
      const _errs46 = errors;
      let valid4 = true;
      const _errs47 = errors;
      if (!Array.isArray(data36)) {
        const err6 = {};
        if (vErrors === null) {
          vErrors = [err6];
        } else {
          vErrors.push(err6);
        }
        errors++;
      }
      var _valid1 = _errs47 === errors;
      errors = _errs46;
      if (vErrors !== null) {
        if (_errs46) {
          vErrors.length = _errs46;
        } else {
          vErrors = null;
        }
      }
      let ifClause1;
      if (_valid1) {
        const _errs49 = errors;
        if (Array.isArray(data36)) {
          if (data36.length > 2) {
            const err7 = { instancePath: instancePath + "/body~1too-long", schemaPath: "#/properties/body~1too-long/then/maxItems", keyword: "maxItems", params: { limit: 2 }, message: "must NOT have more than 2 items", schema: 2, parentSchema: schema7.properties["body/too-long"].then, data: data36 };
            if (vErrors === null) {
              vErrors = [err7];
            } else {
              vErrors.push(err7);
            }
            errors++;
          }
          if (data36.length < 1) {
            const err8 = { instancePath: instancePath + "/body~1too-long", schemaPath: "#/properties/body~1too-long/then/minItems", keyword: "minItems", params: { limit: 1 }, message: "must NOT have fewer than 1 items", schema: 1, parentSchema: schema7.properties["body/too-long"].then, data: data36 };
            if (vErrors === null) {
              vErrors = [err8];
            } else {
              vErrors.push(err8);
            }
            errors++;
          }
          const len1 = data36.length;
          if (len1 > 0) {
            if (!validate23(data36[0], { instancePath: instancePath + "/body~1too-long/0", parentData: data36, parentDataProperty: 0, rootData })) {
              vErrors = vErrors === null ? validate23.errors : vErrors.concat(validate23.errors);
              errors = vErrors.length;
            }
          }
          if (len1 > 1) {
            let data38 = data36[1];
            if (data38 && typeof data38 == "object" && !Array.isArray(data38)) {
              for (const key1 in data38) {
                if (!(key1 === "maxLines" || key1 === "maxTokens")) {
                  const err9 = { instancePath: instancePath + "/body~1too-long/1", schemaPath: "#/properties/body~1too-long/then/items/1/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key1 }, message: "must NOT have additional properties", schema: false, parentSchema: schema7.properties["body/too-long"].then.items[1], data: data38 };
                  if (vErrors === null) {
                    vErrors = [err9];
                  } else {
                    vErrors.push(err9);
                  }
                  errors++;
                }
              }
              if (data38.maxLines !== void 0) {
                let data39 = data38.maxLines;
                if (!(typeof data39 == "number" && (!(data39 % 1) && !isNaN(data39)) && isFinite(data39))) {
                  const err10 = { instancePath: instancePath + "/body~1too-long/1/maxLines", schemaPath: "#/properties/body~1too-long/then/items/1/properties/maxLines/type", keyword: "type", params: { type: "integer" }, message: "must be integer", schema: schema7.properties["body/too-long"].then.items[1].properties.maxLines.type, parentSchema: schema7.properties["body/too-long"].then.items[1].properties.maxLines, data: data39 };
                  if (vErrors === null) {
                    vErrors = [err10];
                  } else {
                    vErrors.push(err10);
                  }
                  errors++;
                }
                if (typeof data39 == "number" && isFinite(data39)) {
                  if (data39 < 1 || isNaN(data39)) {
                    const err11 = { instancePath: instancePath + "/body~1too-long/1/maxLines", schemaPath: "#/properties/body~1too-long/then/items/1/properties/maxLines/minimum", keyword: "minimum", params: { comparison: ">=", limit: 1 }, message: "must be >= 1", schema: 1, parentSchema: schema7.properties["body/too-long"].then.items[1].properties.maxLines, data: data39 };
                    if (vErrors === null) {
                      vErrors = [err11];
                    } else {
                      vErrors.push(err11);
                    }
                    errors++;
                  }
                }
              }
              if (data38.maxTokens !== void 0) {
                let data40 = data38.maxTokens;
                if (!(typeof data40 == "number" && (!(data40 % 1) && !isNaN(data40)) && isFinite(data40))) {
                  const err12 = { instancePath: instancePath + "/body~1too-long/1/maxTokens", schemaPath: "#/properties/body~1too-long/then/items/1/properties/maxTokens/type", keyword: "type", params: { type: "integer" }, message: "must be integer", schema: schema7.properties["body/too-long"].then.items[1].properties.maxTokens.type, parentSchema: schema7.properties["body/too-long"].then.items[1].properties.maxTokens, data: data40 };
                  if (vErrors === null) {
                    vErrors = [err12];
                  } else {
                    vErrors.push(err12);
                  }
                  errors++;
                }
                if (typeof data40 == "number" && isFinite(data40)) {
                  if (data40 < 1 || isNaN(data40)) {
                    const err13 = { instancePath: instancePath + "/body~1too-long/1/maxTokens", schemaPath: "#/properties/body~1too-long/then/items/1/properties/maxTokens/minimum", keyword: "minimum", params: { comparison: ">=", limit: 1 }, message: "must be >= 1", schema: 1, parentSchema: schema7.properties["body/too-long"].then.items[1].properties.maxTokens, data: data40 };
                    if (vErrors === null) {
                      vErrors = [err13];
                    } else {
                      vErrors.push(err13);
                    }
                    errors++;
                  }
                }
              }
            } else {
              const err14 = { instancePath: instancePath + "/body~1too-long/1", schemaPath: "#/properties/body~1too-long/then/items/1/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: schema7.properties["body/too-long"].then.items[1].type, parentSchema: schema7.properties["body/too-long"].then.items[1], data: data38 };
              if (vErrors === null) {
                vErrors = [err14];
              } else {
                vErrors.push(err14);
              }
              errors++;
            }
          }
        } else {
          const err15 = { instancePath: instancePath + "/body~1too-long", schemaPath: "#/properties/body~1too-long/then/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: schema7.properties["body/too-long"].then.type, parentSchema: schema7.properties["body/too-long"].then, data: data36 };
          if (vErrors === null) {
            vErrors = [err15];
          } else {
            vErrors.push(err15);
          }
          errors++;
        }
        var _valid1 = _errs49 === errors;
        valid4 = _valid1;
        ifClause1 = "then";
      } else {
        const _errs59 = errors;
        if (!validate23(data36, { instancePath: instancePath + "/body~1too-long", parentData: data, parentDataProperty: "body/too-long", rootData })) {
          vErrors = vErrors === null ? validate23.errors : vErrors.concat(validate23.errors);
          errors = vErrors.length;
        }
        var _valid1 = _errs59 === errors;
        valid4 = _valid1;
        ifClause1 = "else";
      }
      if (!valid4) {
        const err16 = { instancePath: instancePath + "/body~1too-long", schemaPath: "#/properties/body~1too-long/if", keyword: "if", params: { failingKeyword: ifClause1 }, message: 'must match "' + ifClause1 + '" schema', schema: schema7.properties["body/too-long"].if, parentSchema: schema7.properties["body/too-long"], data: data36 };
        if (vErrors === null) {
          vErrors = [err16];
        } else {
          vErrors.push(err16);
        }
        errors++;
      }
    }
    if (data["body/unclosed-fence"] !== void 0) {
      if (!validate39(data["body/unclosed-fence"], { instancePath: instancePath + "/body~1unclosed-fence", parentData: data, parentDataProperty: "body/unclosed-fence", rootData })) {
        vErrors = vErrors === null ? validate39.errors : vErrors.concat(validate39.errors);
        errors = vErrors.length;
      }
    }
    if (data["paths/missing"] !== void 0) {
      if (!validate39(data["paths/missing"], { instancePath: instancePath + "/paths~1missing", parentData: data, parentDataProperty: "paths/missing", rootData })) {
        vErrors = vErrors === null ? validate39.errors : vErrors.concat(validate39.errors);
        errors = vErrors.length;
      }
    }
    if (data["paths/wrong-case"] !== void 0) {
      if (!validate39(data["paths/wrong-case"], { instancePath: instancePath + "/paths~1wrong-case", parentData: data, parentDataProperty: "paths/wrong-case", rootData })) {
        vErrors = vErrors === null ? validate39.errors : vErrors.concat(validate39.errors);
        errors = vErrors.length;
      }
    }
    if (data["paths/dead-anchor"] !== void 0) {
      if (!validate39(data["paths/dead-anchor"], { instancePath: instancePath + "/paths~1dead-anchor", parentData: data, parentDataProperty: "paths/dead-anchor", rootData })) {
        vErrors = vErrors === null ? validate39.errors : vErrors.concat(validate39.errors);
        errors = vErrors.length;
      }
    }
    if (data["paths/absolute"] !== void 0) {
      if (!validate39(data["paths/absolute"], { instancePath: instancePath + "/paths~1absolute", parentData: data, parentDataProperty: "paths/absolute", rootData })) {
        vErrors = vErrors === null ? validate39.errors : vErrors.concat(validate39.errors);
        errors = vErrors.length;
      }
    }
    if (data["paths/install-path"] !== void 0) {
      if (!validate39(data["paths/install-path"], { instancePath: instancePath + "/paths~1install-path", parentData: data, parentDataProperty: "paths/install-path", rootData })) {
        vErrors = vErrors === null ? validate39.errors : vErrors.concat(validate39.errors);
        errors = vErrors.length;
      }
    }
    if (data["paths/repository-relative"] !== void 0) {
      if (!validate39(data["paths/repository-relative"], { instancePath: instancePath + "/paths~1repository-relative", parentData: data, parentDataProperty: "paths/repository-relative", rootData })) {
        vErrors = vErrors === null ? validate39.errors : vErrors.concat(validate39.errors);
        errors = vErrors.length;
      }
    }
    if (data["paths/outside"] !== void 0) {
      if (!validate39(data["paths/outside"], { instancePath: instancePath + "/paths~1outside", parentData: data, parentDataProperty: "paths/outside", rootData })) {
        vErrors = vErrors === null ? validate39.errors : vErrors.concat(validate39.errors);
        errors = vErrors.length;
      }
    }
    if (data["paths/symlink"] !== void 0) {
      if (!validate39(data["paths/symlink"], { instancePath: instancePath + "/paths~1symlink", parentData: data, parentDataProperty: "paths/symlink", rootData })) {
        vErrors = vErrors === null ? validate39.errors : vErrors.concat(validate39.errors);
        errors = vErrors.length;
      }
    }
    if (data["paths/ignored"] !== void 0) {
      if (!validate39(data["paths/ignored"], { instancePath: instancePath + "/paths~1ignored", parentData: data, parentDataProperty: "paths/ignored", rootData })) {
        vErrors = vErrors === null ? validate39.errors : vErrors.concat(validate39.errors);
        errors = vErrors.length;
      }
    }
    if (data["paths/unreferenced"] !== void 0) {
      if (!validate39(data["paths/unreferenced"], { instancePath: instancePath + "/paths~1unreferenced", parentData: data, parentDataProperty: "paths/unreferenced", rootData })) {
        vErrors = vErrors === null ? validate39.errors : vErrors.concat(validate39.errors);
        errors = vErrors.length;
      }
    }
    if (data["paths/long-chain"] !== void 0) {
      let data52 = data["paths/long-chain"];
      const _errs72 = errors;
      let valid7 = true;
      const _errs73 = errors;
      if (!Array.isArray(data52)) {
        const err17 = {};
        if (vErrors === null) {
          vErrors = [err17];
        } else {
          vErrors.push(err17);
        }
        errors++;
      }
      var _valid2 = _errs73 === errors;
      errors = _errs72;
      if (vErrors !== null) {
        if (_errs72) {
          vErrors.length = _errs72;
        } else {
          vErrors = null;
        }
      }
      let ifClause2;
      if (_valid2) {
        const _errs75 = errors;
        if (Array.isArray(data52)) {
          if (data52.length > 2) {
            const err18 = { instancePath: instancePath + "/paths~1long-chain", schemaPath: "#/properties/paths~1long-chain/then/maxItems", keyword: "maxItems", params: { limit: 2 }, message: "must NOT have more than 2 items", schema: 2, parentSchema: schema7.properties["paths/long-chain"].then, data: data52 };
            if (vErrors === null) {
              vErrors = [err18];
            } else {
              vErrors.push(err18);
            }
            errors++;
          }
          if (data52.length < 1) {
            const err19 = { instancePath: instancePath + "/paths~1long-chain", schemaPath: "#/properties/paths~1long-chain/then/minItems", keyword: "minItems", params: { limit: 1 }, message: "must NOT have fewer than 1 items", schema: 1, parentSchema: schema7.properties["paths/long-chain"].then, data: data52 };
            if (vErrors === null) {
              vErrors = [err19];
            } else {
              vErrors.push(err19);
            }
            errors++;
          }
          const len2 = data52.length;
          if (len2 > 0) {
            if (!validate23(data52[0], { instancePath: instancePath + "/paths~1long-chain/0", parentData: data52, parentDataProperty: 0, rootData })) {
              vErrors = vErrors === null ? validate23.errors : vErrors.concat(validate23.errors);
              errors = vErrors.length;
            }
          }
          if (len2 > 1) {
            let data54 = data52[1];
            if (data54 && typeof data54 == "object" && !Array.isArray(data54)) {
              for (const key2 in data54) {
                if (!(key2 === "maxDepth")) {
                  const err20 = { instancePath: instancePath + "/paths~1long-chain/1", schemaPath: "#/properties/paths~1long-chain/then/items/1/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key2 }, message: "must NOT have additional properties", schema: false, parentSchema: schema7.properties["paths/long-chain"].then.items[1], data: data54 };
                  if (vErrors === null) {
                    vErrors = [err20];
                  } else {
                    vErrors.push(err20);
                  }
                  errors++;
                }
              }
              if (data54.maxDepth !== void 0) {
                let data55 = data54.maxDepth;
                if (!(typeof data55 == "number" && (!(data55 % 1) && !isNaN(data55)) && isFinite(data55))) {
                  const err21 = { instancePath: instancePath + "/paths~1long-chain/1/maxDepth", schemaPath: "#/properties/paths~1long-chain/then/items/1/properties/maxDepth/type", keyword: "type", params: { type: "integer" }, message: "must be integer", schema: schema7.properties["paths/long-chain"].then.items[1].properties.maxDepth.type, parentSchema: schema7.properties["paths/long-chain"].then.items[1].properties.maxDepth, data: data55 };
                  if (vErrors === null) {
                    vErrors = [err21];
                  } else {
                    vErrors.push(err21);
                  }
                  errors++;
                }
                if (typeof data55 == "number" && isFinite(data55)) {
                  if (data55 < 1 || isNaN(data55)) {
                    const err22 = { instancePath: instancePath + "/paths~1long-chain/1/maxDepth", schemaPath: "#/properties/paths~1long-chain/then/items/1/properties/maxDepth/minimum", keyword: "minimum", params: { comparison: ">=", limit: 1 }, message: "must be >= 1", schema: 1, parentSchema: schema7.properties["paths/long-chain"].then.items[1].properties.maxDepth, data: data55 };
                    if (vErrors === null) {
                      vErrors = [err22];
                    } else {
                      vErrors.push(err22);
                    }
                    errors++;
                  }
                }
              }
            } else {
              const err23 = { instancePath: instancePath + "/paths~1long-chain/1", schemaPath: "#/properties/paths~1long-chain/then/items/1/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: schema7.properties["paths/long-chain"].then.items[1].type, parentSchema: schema7.properties["paths/long-chain"].then.items[1], data: data54 };
              if (vErrors === null) {
                vErrors = [err23];
              } else {
                vErrors.push(err23);
              }
              errors++;
            }
          }
        } else {
          const err24 = { instancePath: instancePath + "/paths~1long-chain", schemaPath: "#/properties/paths~1long-chain/then/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: schema7.properties["paths/long-chain"].then.type, parentSchema: schema7.properties["paths/long-chain"].then, data: data52 };
          if (vErrors === null) {
            vErrors = [err24];
          } else {
            vErrors.push(err24);
          }
          errors++;
        }
        var _valid2 = _errs75 === errors;
        valid7 = _valid2;
        ifClause2 = "then";
      } else {
        const _errs83 = errors;
        if (!validate23(data52, { instancePath: instancePath + "/paths~1long-chain", parentData: data, parentDataProperty: "paths/long-chain", rootData })) {
          vErrors = vErrors === null ? validate23.errors : vErrors.concat(validate23.errors);
          errors = vErrors.length;
        }
        var _valid2 = _errs83 === errors;
        valid7 = _valid2;
        ifClause2 = "else";
      }
      if (!valid7) {
        const err25 = { instancePath: instancePath + "/paths~1long-chain", schemaPath: "#/properties/paths~1long-chain/if", keyword: "if", params: { failingKeyword: ifClause2 }, message: 'must match "' + ifClause2 + '" schema', schema: schema7.properties["paths/long-chain"].if, parentSchema: schema7.properties["paths/long-chain"], data: data52 };
        if (vErrors === null) {
          vErrors = [err25];
        } else {
          vErrors.push(err25);
        }
        errors++;
      }
    }
    if (data["scripts/shebang"] !== void 0) {
      if (!validate39(data["scripts/shebang"], { instancePath: instancePath + "/scripts~1shebang", parentData: data, parentDataProperty: "scripts/shebang", rootData })) {
        vErrors = vErrors === null ? validate39.errors : vErrors.concat(validate39.errors);
        errors = vErrors.length;
      }
    }
    if (data["scripts/not-executable"] !== void 0) {
      if (!validate39(data["scripts/not-executable"], { instancePath: instancePath + "/scripts~1not-executable", parentData: data, parentDataProperty: "scripts/not-executable", rootData })) {
        vErrors = vErrors === null ? validate39.errors : vErrors.concat(validate39.errors);
        errors = vErrors.length;
      }
    }
    if (data["scripts/crlf"] !== void 0) {
      if (!validate39(data["scripts/crlf"], { instancePath: instancePath + "/scripts~1crlf", parentData: data, parentDataProperty: "scripts/crlf", rootData })) {
        vErrors = vErrors === null ? validate39.errors : vErrors.concat(validate39.errors);
        errors = vErrors.length;
      }
    }
    if (data["scripts/syntax"] !== void 0) {
      if (!validate39(data["scripts/syntax"], { instancePath: instancePath + "/scripts~1syntax", parentData: data, parentDataProperty: "scripts/syntax", rootData })) {
        vErrors = vErrors === null ? validate39.errors : vErrors.concat(validate39.errors);
        errors = vErrors.length;
      }
    }
    if (data["scripts/pipefail"] !== void 0) {
      if (!validate39(data["scripts/pipefail"], { instancePath: instancePath + "/scripts~1pipefail", parentData: data, parentDataProperty: "scripts/pipefail", rootData })) {
        vErrors = vErrors === null ? validate39.errors : vErrors.concat(validate39.errors);
        errors = vErrors.length;
      }
    }
    if (data["scripts/strict-mode"] !== void 0) {
      if (!validate39(data["scripts/strict-mode"], { instancePath: instancePath + "/scripts~1strict-mode", parentData: data, parentDataProperty: "scripts/strict-mode", rootData })) {
        vErrors = vErrors === null ? validate39.errors : vErrors.concat(validate39.errors);
        errors = vErrors.length;
      }
    }
    if (data["scripts/bash-in-sh"] !== void 0) {
      if (!validate39(data["scripts/bash-in-sh"], { instancePath: instancePath + "/scripts~1bash-in-sh", parentData: data, parentDataProperty: "scripts/bash-in-sh", rootData })) {
        vErrors = vErrors === null ? validate39.errors : vErrors.concat(validate39.errors);
        errors = vErrors.length;
      }
    }
    if (data["scripts/run-with-sh"] !== void 0) {
      if (!validate39(data["scripts/run-with-sh"], { instancePath: instancePath + "/scripts~1run-with-sh", parentData: data, parentDataProperty: "scripts/run-with-sh", rootData })) {
        vErrors = vErrors === null ? validate39.errors : vErrors.concat(validate39.errors);
        errors = vErrors.length;
      }
    }
    if (data["scripts/unportable-command"] !== void 0) {
      if (!validate39(data["scripts/unportable-command"], { instancePath: instancePath + "/scripts~1unportable-command", parentData: data, parentDataProperty: "scripts/unportable-command", rootData })) {
        vErrors = vErrors === null ? validate39.errors : vErrors.concat(validate39.errors);
        errors = vErrors.length;
      }
    }
    if (data["scripts/needs-bash-4"] !== void 0) {
      if (!validate39(data["scripts/needs-bash-4"], { instancePath: instancePath + "/scripts~1needs-bash-4", parentData: data, parentDataProperty: "scripts/needs-bash-4", rootData })) {
        vErrors = vErrors === null ? validate39.errors : vErrors.concat(validate39.errors);
        errors = vErrors.length;
      }
    }
    if (data["scripts/counts-parents"] !== void 0) {
      if (!validate39(data["scripts/counts-parents"], { instancePath: instancePath + "/scripts~1counts-parents", parentData: data, parentDataProperty: "scripts/counts-parents", rootData })) {
        vErrors = vErrors === null ? validate39.errors : vErrors.concat(validate39.errors);
        errors = vErrors.length;
      }
    }
    if (data["scripts/frontmatter-as-environment"] !== void 0) {
      if (!validate39(data["scripts/frontmatter-as-environment"], { instancePath: instancePath + "/scripts~1frontmatter-as-environment", parentData: data, parentDataProperty: "scripts/frontmatter-as-environment", rootData })) {
        vErrors = vErrors === null ? validate39.errors : vErrors.concat(validate39.errors);
        errors = vErrors.length;
      }
    }
    if (data["scripts/undeclared-import"] !== void 0) {
      if (!validate39(data["scripts/undeclared-import"], { instancePath: instancePath + "/scripts~1undeclared-import", parentData: data, parentDataProperty: "scripts/undeclared-import", rootData })) {
        vErrors = vErrors === null ? validate39.errors : vErrors.concat(validate39.errors);
        errors = vErrors.length;
      }
    }
    if (data["scripts/interactive-prompt"] !== void 0) {
      if (!validate39(data["scripts/interactive-prompt"], { instancePath: instancePath + "/scripts~1interactive-prompt", parentData: data, parentDataProperty: "scripts/interactive-prompt", rootData })) {
        vErrors = vErrors === null ? validate39.errors : vErrors.concat(validate39.errors);
        errors = vErrors.length;
      }
    }
    if (data["scripts/sourced-config"] !== void 0) {
      if (!validate39(data["scripts/sourced-config"], { instancePath: instancePath + "/scripts~1sourced-config", parentData: data, parentDataProperty: "scripts/sourced-config", rootData })) {
        vErrors = vErrors === null ? validate39.errors : vErrors.concat(validate39.errors);
        errors = vErrors.length;
      }
    }
    if (data["scripts/shellcheck"] !== void 0) {
      if (!validate39(data["scripts/shellcheck"], { instancePath: instancePath + "/scripts~1shellcheck", parentData: data, parentDataProperty: "scripts/shellcheck", rootData })) {
        vErrors = vErrors === null ? validate39.errors : vErrors.concat(validate39.errors);
        errors = vErrors.length;
      }
    }
    if (data["security/secret"] !== void 0) {
      if (!validate39(data["security/secret"], { instancePath: instancePath + "/security~1secret", parentData: data, parentDataProperty: "security/secret", rootData })) {
        vErrors = vErrors === null ? validate39.errors : vErrors.concat(validate39.errors);
        errors = vErrors.length;
      }
    }
    if (data["security/invisible-text"] !== void 0) {
      if (!validate39(data["security/invisible-text"], { instancePath: instancePath + "/security~1invisible-text", parentData: data, parentDataProperty: "security/invisible-text", rootData })) {
        vErrors = vErrors === null ? validate39.errors : vErrors.concat(validate39.errors);
        errors = vErrors.length;
      }
    }
    if (data["security/hidden-instruction"] !== void 0) {
      if (!validate39(data["security/hidden-instruction"], { instancePath: instancePath + "/security~1hidden-instruction", parentData: data, parentDataProperty: "security/hidden-instruction", rootData })) {
        vErrors = vErrors === null ? validate39.errors : vErrors.concat(validate39.errors);
        errors = vErrors.length;
      }
    }
    if (data["security/remote-code"] !== void 0) {
      if (!validate39(data["security/remote-code"], { instancePath: instancePath + "/security~1remote-code", parentData: data, parentDataProperty: "security/remote-code", rootData })) {
        vErrors = vErrors === null ? validate39.errors : vErrors.concat(validate39.errors);
        errors = vErrors.length;
      }
    }
    if (data["security/encoded-payload"] !== void 0) {
      if (!validate39(data["security/encoded-payload"], { instancePath: instancePath + "/security~1encoded-payload", parentData: data, parentDataProperty: "security/encoded-payload", rootData })) {
        vErrors = vErrors === null ? validate39.errors : vErrors.concat(validate39.errors);
        errors = vErrors.length;
      }
    }
    if (data["security/opaque-executable"] !== void 0) {
      if (!validate39(data["security/opaque-executable"], { instancePath: instancePath + "/security~1opaque-executable", parentData: data, parentDataProperty: "security/opaque-executable", rootData })) {
        vErrors = vErrors === null ? validate39.errors : vErrors.concat(validate39.errors);
        errors = vErrors.length;
      }
    }
    if (data["security/shellcheck-disabled"] !== void 0) {
      if (!validate39(data["security/shellcheck-disabled"], { instancePath: instancePath + "/security~1shellcheck-disabled", parentData: data, parentDataProperty: "security/shellcheck-disabled", rootData })) {
        vErrors = vErrors === null ? validate39.errors : vErrors.concat(validate39.errors);
        errors = vErrors.length;
      }
    }
    if (data["security/unbounded-shell"] !== void 0) {
      if (!validate39(data["security/unbounded-shell"], { instancePath: instancePath + "/security~1unbounded-shell", parentData: data, parentDataProperty: "security/unbounded-shell", rootData })) {
        vErrors = vErrors === null ? validate39.errors : vErrors.concat(validate39.errors);
        errors = vErrors.length;
      }
    }
    if (data["hosts/not-loaded"] !== void 0) {
      if (!validate39(data["hosts/not-loaded"], { instancePath: instancePath + "/hosts~1not-loaded", parentData: data, parentDataProperty: "hosts/not-loaded", rootData })) {
        vErrors = vErrors === null ? validate39.errors : vErrors.concat(validate39.errors);
        errors = vErrors.length;
      }
    }
    if (data["hosts/argument-placeholder"] !== void 0) {
      if (!validate39(data["hosts/argument-placeholder"], { instancePath: instancePath + "/hosts~1argument-placeholder", parentData: data, parentDataProperty: "hosts/argument-placeholder", rootData })) {
        vErrors = vErrors === null ? validate39.errors : vErrors.concat(validate39.errors);
        errors = vErrors.length;
      }
    }
    if (data["hosts/load-command"] !== void 0) {
      if (!validate39(data["hosts/load-command"], { instancePath: instancePath + "/hosts~1load-command", parentData: data, parentDataProperty: "hosts/load-command", rootData })) {
        vErrors = vErrors === null ? validate39.errors : vErrors.concat(validate39.errors);
        errors = vErrors.length;
      }
    }
    if (data["hosts/unset-variable"] !== void 0) {
      if (!validate39(data["hosts/unset-variable"], { instancePath: instancePath + "/hosts~1unset-variable", parentData: data, parentDataProperty: "hosts/unset-variable", rootData })) {
        vErrors = vErrors === null ? validate39.errors : vErrors.concat(validate39.errors);
        errors = vErrors.length;
      }
    }
    if (data["hosts/builtin-name"] !== void 0) {
      if (!validate39(data["hosts/builtin-name"], { instancePath: instancePath + "/hosts~1builtin-name", parentData: data, parentDataProperty: "hosts/builtin-name", rootData })) {
        vErrors = vErrors === null ? validate39.errors : vErrors.concat(validate39.errors);
        errors = vErrors.length;
      }
    }
    if (data["hosts/openai-yaml"] !== void 0) {
      if (!validate39(data["hosts/openai-yaml"], { instancePath: instancePath + "/hosts~1openai-yaml", parentData: data, parentDataProperty: "hosts/openai-yaml", rootData })) {
        vErrors = vErrors === null ? validate39.errors : vErrors.concat(validate39.errors);
        errors = vErrors.length;
      }
    }
    if (data["hosts/ignored-field"] !== void 0) {
      if (!validate39(data["hosts/ignored-field"], { instancePath: instancePath + "/hosts~1ignored-field", parentData: data, parentDataProperty: "hosts/ignored-field", rootData })) {
        vErrors = vErrors === null ? validate39.errors : vErrors.concat(validate39.errors);
        errors = vErrors.length;
      }
    }
    if (data["hosts/upload-size"] !== void 0) {
      if (!validate39(data["hosts/upload-size"], { instancePath: instancePath + "/hosts~1upload-size", parentData: data, parentDataProperty: "hosts/upload-size", rootData })) {
        vErrors = vErrors === null ? validate39.errors : vErrors.concat(validate39.errors);
        errors = vErrors.length;
      }
    }
    if (data["library/duplicate-name"] !== void 0) {
      if (!validate39(data["library/duplicate-name"], { instancePath: instancePath + "/library~1duplicate-name", parentData: data, parentDataProperty: "library/duplicate-name", rootData })) {
        vErrors = vErrors === null ? validate39.errors : vErrors.concat(validate39.errors);
        errors = vErrors.length;
      }
    }
    if (data["library/competing-descriptions"] !== void 0) {
      let data89 = data["library/competing-descriptions"];
      const _errs118 = errors;
      let valid10 = true;
      const _errs119 = errors;
      if (!Array.isArray(data89)) {
        const err26 = {};
        if (vErrors === null) {
          vErrors = [err26];
        } else {
          vErrors.push(err26);
        }
        errors++;
      }
      var _valid3 = _errs119 === errors;
      errors = _errs118;
      if (vErrors !== null) {
        if (_errs118) {
          vErrors.length = _errs118;
        } else {
          vErrors = null;
        }
      }
      let ifClause3;
      if (_valid3) {
        const _errs121 = errors;
        if (Array.isArray(data89)) {
          if (data89.length > 2) {
            const err27 = { instancePath: instancePath + "/library~1competing-descriptions", schemaPath: "#/properties/library~1competing-descriptions/then/maxItems", keyword: "maxItems", params: { limit: 2 }, message: "must NOT have more than 2 items", schema: 2, parentSchema: schema7.properties["library/competing-descriptions"].then, data: data89 };
            if (vErrors === null) {
              vErrors = [err27];
            } else {
              vErrors.push(err27);
            }
            errors++;
          }
          if (data89.length < 1) {
            const err28 = { instancePath: instancePath + "/library~1competing-descriptions", schemaPath: "#/properties/library~1competing-descriptions/then/minItems", keyword: "minItems", params: { limit: 1 }, message: "must NOT have fewer than 1 items", schema: 1, parentSchema: schema7.properties["library/competing-descriptions"].then, data: data89 };
            if (vErrors === null) {
              vErrors = [err28];
            } else {
              vErrors.push(err28);
            }
            errors++;
          }
          const len3 = data89.length;
          if (len3 > 0) {
            if (!validate23(data89[0], { instancePath: instancePath + "/library~1competing-descriptions/0", parentData: data89, parentDataProperty: 0, rootData })) {
              vErrors = vErrors === null ? validate23.errors : vErrors.concat(validate23.errors);
              errors = vErrors.length;
            }
          }
          if (len3 > 1) {
            let data91 = data89[1];
            if (data91 && typeof data91 == "object" && !Array.isArray(data91)) {
              for (const key3 in data91) {
                if (!(key3 === "overlap")) {
                  const err29 = { instancePath: instancePath + "/library~1competing-descriptions/1", schemaPath: "#/properties/library~1competing-descriptions/then/items/1/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key3 }, message: "must NOT have additional properties", schema: false, parentSchema: schema7.properties["library/competing-descriptions"].then.items[1], data: data91 };
                  if (vErrors === null) {
                    vErrors = [err29];
                  } else {
                    vErrors.push(err29);
                  }
                  errors++;
                }
              }
              if (data91.overlap !== void 0) {
                let data92 = data91.overlap;
                if (typeof data92 == "number" && isFinite(data92)) {
                  if (data92 > 1 || isNaN(data92)) {
                    const err30 = { instancePath: instancePath + "/library~1competing-descriptions/1/overlap", schemaPath: "#/properties/library~1competing-descriptions/then/items/1/properties/overlap/maximum", keyword: "maximum", params: { comparison: "<=", limit: 1 }, message: "must be <= 1", schema: 1, parentSchema: schema7.properties["library/competing-descriptions"].then.items[1].properties.overlap, data: data92 };
                    if (vErrors === null) {
                      vErrors = [err30];
                    } else {
                      vErrors.push(err30);
                    }
                    errors++;
                  }
                  if (data92 < 0.5 || isNaN(data92)) {
                    const err31 = { instancePath: instancePath + "/library~1competing-descriptions/1/overlap", schemaPath: "#/properties/library~1competing-descriptions/then/items/1/properties/overlap/minimum", keyword: "minimum", params: { comparison: ">=", limit: 0.5 }, message: "must be >= 0.5", schema: 0.5, parentSchema: schema7.properties["library/competing-descriptions"].then.items[1].properties.overlap, data: data92 };
                    if (vErrors === null) {
                      vErrors = [err31];
                    } else {
                      vErrors.push(err31);
                    }
                    errors++;
                  }
                } else {
                  const err32 = { instancePath: instancePath + "/library~1competing-descriptions/1/overlap", schemaPath: "#/properties/library~1competing-descriptions/then/items/1/properties/overlap/type", keyword: "type", params: { type: "number" }, message: "must be number", schema: schema7.properties["library/competing-descriptions"].then.items[1].properties.overlap.type, parentSchema: schema7.properties["library/competing-descriptions"].then.items[1].properties.overlap, data: data92 };
                  if (vErrors === null) {
                    vErrors = [err32];
                  } else {
                    vErrors.push(err32);
                  }
                  errors++;
                }
              }
            } else {
              const err33 = { instancePath: instancePath + "/library~1competing-descriptions/1", schemaPath: "#/properties/library~1competing-descriptions/then/items/1/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: schema7.properties["library/competing-descriptions"].then.items[1].type, parentSchema: schema7.properties["library/competing-descriptions"].then.items[1], data: data91 };
              if (vErrors === null) {
                vErrors = [err33];
              } else {
                vErrors.push(err33);
              }
              errors++;
            }
          }
        } else {
          const err34 = { instancePath: instancePath + "/library~1competing-descriptions", schemaPath: "#/properties/library~1competing-descriptions/then/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: schema7.properties["library/competing-descriptions"].then.type, parentSchema: schema7.properties["library/competing-descriptions"].then, data: data89 };
          if (vErrors === null) {
            vErrors = [err34];
          } else {
            vErrors.push(err34);
          }
          errors++;
        }
        var _valid3 = _errs121 === errors;
        valid10 = _valid3;
        ifClause3 = "then";
      } else {
        const _errs129 = errors;
        if (!validate23(data89, { instancePath: instancePath + "/library~1competing-descriptions", parentData: data, parentDataProperty: "library/competing-descriptions", rootData })) {
          vErrors = vErrors === null ? validate23.errors : vErrors.concat(validate23.errors);
          errors = vErrors.length;
        }
        var _valid3 = _errs129 === errors;
        valid10 = _valid3;
        ifClause3 = "else";
      }
      if (!valid10) {
        const err35 = { instancePath: instancePath + "/library~1competing-descriptions", schemaPath: "#/properties/library~1competing-descriptions/if", keyword: "if", params: { failingKeyword: ifClause3 }, message: 'must match "' + ifClause3 + '" schema', schema: schema7.properties["library/competing-descriptions"].if, parentSchema: schema7.properties["library/competing-descriptions"], data: data89 };
        if (vErrors === null) {
          vErrors = [err35];
        } else {
          vErrors.push(err35);
        }
        errors++;
      }
    }
    if (data["library/listing-budget"] !== void 0) {
      let data93 = data["library/listing-budget"];
      const _errs131 = errors;
      let valid13 = true;
      const _errs132 = errors;
      if (!Array.isArray(data93)) {
        const err36 = {};
        if (vErrors === null) {
          vErrors = [err36];
        } else {
          vErrors.push(err36);
        }
        errors++;
      }
      var _valid4 = _errs132 === errors;
      errors = _errs131;
      if (vErrors !== null) {
        if (_errs131) {
          vErrors.length = _errs131;
        } else {
          vErrors = null;
        }
      }
      let ifClause4;
      if (_valid4) {
        const _errs134 = errors;
        if (Array.isArray(data93)) {
          if (data93.length > 2) {
            const err37 = { instancePath: instancePath + "/library~1listing-budget", schemaPath: "#/properties/library~1listing-budget/then/maxItems", keyword: "maxItems", params: { limit: 2 }, message: "must NOT have more than 2 items", schema: 2, parentSchema: schema7.properties["library/listing-budget"].then, data: data93 };
            if (vErrors === null) {
              vErrors = [err37];
            } else {
              vErrors.push(err37);
            }
            errors++;
          }
          if (data93.length < 1) {
            const err38 = { instancePath: instancePath + "/library~1listing-budget", schemaPath: "#/properties/library~1listing-budget/then/minItems", keyword: "minItems", params: { limit: 1 }, message: "must NOT have fewer than 1 items", schema: 1, parentSchema: schema7.properties["library/listing-budget"].then, data: data93 };
            if (vErrors === null) {
              vErrors = [err38];
            } else {
              vErrors.push(err38);
            }
            errors++;
          }
          const len4 = data93.length;
          if (len4 > 0) {
            if (!validate23(data93[0], { instancePath: instancePath + "/library~1listing-budget/0", parentData: data93, parentDataProperty: 0, rootData })) {
              vErrors = vErrors === null ? validate23.errors : vErrors.concat(validate23.errors);
              errors = vErrors.length;
            }
          }
          if (len4 > 1) {
            let data95 = data93[1];
            if (data95 && typeof data95 == "object" && !Array.isArray(data95)) {
              for (const key4 in data95) {
                if (!(key4 === "contextWindow")) {
                  const err39 = { instancePath: instancePath + "/library~1listing-budget/1", schemaPath: "#/properties/library~1listing-budget/then/items/1/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key4 }, message: "must NOT have additional properties", schema: false, parentSchema: schema7.properties["library/listing-budget"].then.items[1], data: data95 };
                  if (vErrors === null) {
                    vErrors = [err39];
                  } else {
                    vErrors.push(err39);
                  }
                  errors++;
                }
              }
              if (data95.contextWindow !== void 0) {
                let data96 = data95.contextWindow;
                if (!(typeof data96 == "number" && (!(data96 % 1) && !isNaN(data96)) && isFinite(data96))) {
                  const err40 = { instancePath: instancePath + "/library~1listing-budget/1/contextWindow", schemaPath: "#/properties/library~1listing-budget/then/items/1/properties/contextWindow/type", keyword: "type", params: { type: "integer" }, message: "must be integer", schema: schema7.properties["library/listing-budget"].then.items[1].properties.contextWindow.type, parentSchema: schema7.properties["library/listing-budget"].then.items[1].properties.contextWindow, data: data96 };
                  if (vErrors === null) {
                    vErrors = [err40];
                  } else {
                    vErrors.push(err40);
                  }
                  errors++;
                }
                if (typeof data96 == "number" && isFinite(data96)) {
                  if (data96 < 1e3 || isNaN(data96)) {
                    const err41 = { instancePath: instancePath + "/library~1listing-budget/1/contextWindow", schemaPath: "#/properties/library~1listing-budget/then/items/1/properties/contextWindow/minimum", keyword: "minimum", params: { comparison: ">=", limit: 1e3 }, message: "must be >= 1000", schema: 1e3, parentSchema: schema7.properties["library/listing-budget"].then.items[1].properties.contextWindow, data: data96 };
                    if (vErrors === null) {
                      vErrors = [err41];
                    } else {
                      vErrors.push(err41);
                    }
                    errors++;
                  }
                }
              }
            } else {
              const err42 = { instancePath: instancePath + "/library~1listing-budget/1", schemaPath: "#/properties/library~1listing-budget/then/items/1/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: schema7.properties["library/listing-budget"].then.items[1].type, parentSchema: schema7.properties["library/listing-budget"].then.items[1], data: data95 };
              if (vErrors === null) {
                vErrors = [err42];
              } else {
                vErrors.push(err42);
              }
              errors++;
            }
          }
        } else {
          const err43 = { instancePath: instancePath + "/library~1listing-budget", schemaPath: "#/properties/library~1listing-budget/then/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: schema7.properties["library/listing-budget"].then.type, parentSchema: schema7.properties["library/listing-budget"].then, data: data93 };
          if (vErrors === null) {
            vErrors = [err43];
          } else {
            vErrors.push(err43);
          }
          errors++;
        }
        var _valid4 = _errs134 === errors;
        valid13 = _valid4;
        ifClause4 = "then";
      } else {
        const _errs142 = errors;
        if (!validate23(data93, { instancePath: instancePath + "/library~1listing-budget", parentData: data, parentDataProperty: "library/listing-budget", rootData })) {
          vErrors = vErrors === null ? validate23.errors : vErrors.concat(validate23.errors);
          errors = vErrors.length;
        }
        var _valid4 = _errs142 === errors;
        valid13 = _valid4;
        ifClause4 = "else";
      }
      if (!valid13) {
        const err44 = { instancePath: instancePath + "/library~1listing-budget", schemaPath: "#/properties/library~1listing-budget/if", keyword: "if", params: { failingKeyword: ifClause4 }, message: 'must match "' + ifClause4 + '" schema', schema: schema7.properties["library/listing-budget"].if, parentSchema: schema7.properties["library/listing-budget"], data: data93 };
        if (vErrors === null) {
          vErrors = [err44];
        } else {
          vErrors.push(err44);
        }
        errors++;
      }
    }
    if (data["package/unreadable-manifest"] !== void 0) {
      if (!validate39(data["package/unreadable-manifest"], { instancePath: instancePath + "/package~1unreadable-manifest", parentData: data, parentDataProperty: "package/unreadable-manifest", rootData })) {
        vErrors = vErrors === null ? validate39.errors : vErrors.concat(validate39.errors);
        errors = vErrors.length;
      }
    }
    if (data["package/broken-entry"] !== void 0) {
      if (!validate39(data["package/broken-entry"], { instancePath: instancePath + "/package~1broken-entry", parentData: data, parentDataProperty: "package/broken-entry", rootData })) {
        vErrors = vErrors === null ? validate39.errors : vErrors.concat(validate39.errors);
        errors = vErrors.length;
      }
    }
    if (data["package/conflicting-manifests"] !== void 0) {
      if (!validate39(data["package/conflicting-manifests"], { instancePath: instancePath + "/package~1conflicting-manifests", parentData: data, parentDataProperty: "package/conflicting-manifests", rootData })) {
        vErrors = vErrors === null ? validate39.errors : vErrors.concat(validate39.errors);
        errors = vErrors.length;
      }
    }
    if (data["package/skill-left-out"] !== void 0) {
      if (!validate39(data["package/skill-left-out"], { instancePath: instancePath + "/package~1skill-left-out", parentData: data, parentDataProperty: "package/skill-left-out", rootData })) {
        vErrors = vErrors === null ? validate39.errors : vErrors.concat(validate39.errors);
        errors = vErrors.length;
      }
    }
    if (data["package/pi-dependency"] !== void 0) {
      if (!validate39(data["package/pi-dependency"], { instancePath: instancePath + "/package~1pi-dependency", parentData: data, parentDataProperty: "package/pi-dependency", rootData })) {
        vErrors = vErrors === null ? validate39.errors : vErrors.concat(validate39.errors);
        errors = vErrors.length;
      }
    }
    if (data["package/unpublished-file"] !== void 0) {
      if (!validate39(data["package/unpublished-file"], { instancePath: instancePath + "/package~1unpublished-file", parentData: data, parentDataProperty: "package/unpublished-file", rootData })) {
        vErrors = vErrors === null ? validate39.errors : vErrors.concat(validate39.errors);
        errors = vErrors.length;
      }
    }
    if (data["policy/tools"] !== void 0) {
      let data103 = data["policy/tools"];
      const _errs150 = errors;
      let valid16 = true;
      const _errs151 = errors;
      if (!Array.isArray(data103)) {
        const err45 = {};
        if (vErrors === null) {
          vErrors = [err45];
        } else {
          vErrors.push(err45);
        }
        errors++;
      }
      var _valid5 = _errs151 === errors;
      errors = _errs150;
      if (vErrors !== null) {
        if (_errs150) {
          vErrors.length = _errs150;
        } else {
          vErrors = null;
        }
      }
      let ifClause5;
      if (_valid5) {
        const _errs153 = errors;
        if (Array.isArray(data103)) {
          if (data103.length > 2) {
            const err46 = { instancePath: instancePath + "/policy~1tools", schemaPath: "#/properties/policy~1tools/then/maxItems", keyword: "maxItems", params: { limit: 2 }, message: "must NOT have more than 2 items", schema: 2, parentSchema: schema7.properties["policy/tools"].then, data: data103 };
            if (vErrors === null) {
              vErrors = [err46];
            } else {
              vErrors.push(err46);
            }
            errors++;
          }
          if (data103.length < 1) {
            const err47 = { instancePath: instancePath + "/policy~1tools", schemaPath: "#/properties/policy~1tools/then/minItems", keyword: "minItems", params: { limit: 1 }, message: "must NOT have fewer than 1 items", schema: 1, parentSchema: schema7.properties["policy/tools"].then, data: data103 };
            if (vErrors === null) {
              vErrors = [err47];
            } else {
              vErrors.push(err47);
            }
            errors++;
          }
          const len5 = data103.length;
          if (len5 > 0) {
            if (!validate23(data103[0], { instancePath: instancePath + "/policy~1tools/0", parentData: data103, parentDataProperty: 0, rootData })) {
              vErrors = vErrors === null ? validate23.errors : vErrors.concat(validate23.errors);
              errors = vErrors.length;
            }
          }
          if (len5 > 1) {
            let data105 = data103[1];
            if (data105 && typeof data105 == "object" && !Array.isArray(data105)) {
              for (const key5 in data105) {
                if (!(key5 === "allow" || key5 === "forbid")) {
                  const err48 = { instancePath: instancePath + "/policy~1tools/1", schemaPath: "#/properties/policy~1tools/then/items/1/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key5 }, message: "must NOT have additional properties", schema: false, parentSchema: schema7.properties["policy/tools"].then.items[1], data: data105 };
                  if (vErrors === null) {
                    vErrors = [err48];
                  } else {
                    vErrors.push(err48);
                  }
                  errors++;
                }
              }
              if (data105.allow !== void 0) {
                let data106 = data105.allow;
                if (!Array.isArray(data106) && data106 !== null) {
                  const err49 = { instancePath: instancePath + "/policy~1tools/1/allow", schemaPath: "#/properties/policy~1tools/then/items/1/properties/allow/type", keyword: "type", params: { type: schema7.properties["policy/tools"].then.items[1].properties.allow.type }, message: "must be array,null", schema: schema7.properties["policy/tools"].then.items[1].properties.allow.type, parentSchema: schema7.properties["policy/tools"].then.items[1].properties.allow, data: data106 };
                  if (vErrors === null) {
                    vErrors = [err49];
                  } else {
                    vErrors.push(err49);
                  }
                  errors++;
                }
                if (Array.isArray(data106)) {
                  const len6 = data106.length;
                  for (let i0 = 0; i0 < len6; i0++) {
                    let data107 = data106[i0];
                    if (typeof data107 === "string") {
                      if (func3(data107) < 1) {
                        const err50 = { instancePath: instancePath + "/policy~1tools/1/allow/" + i0, schemaPath: "#/properties/policy~1tools/then/items/1/properties/allow/items/minLength", keyword: "minLength", params: { limit: 1 }, message: "must NOT have fewer than 1 characters", schema: 1, parentSchema: schema7.properties["policy/tools"].then.items[1].properties.allow.items, data: data107 };
                        if (vErrors === null) {
                          vErrors = [err50];
                        } else {
                          vErrors.push(err50);
                        }
                        errors++;
                      }
                    } else {
                      const err51 = { instancePath: instancePath + "/policy~1tools/1/allow/" + i0, schemaPath: "#/properties/policy~1tools/then/items/1/properties/allow/items/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema7.properties["policy/tools"].then.items[1].properties.allow.items.type, parentSchema: schema7.properties["policy/tools"].then.items[1].properties.allow.items, data: data107 };
                      if (vErrors === null) {
                        vErrors = [err51];
                      } else {
                        vErrors.push(err51);
                      }
                      errors++;
                    }
                  }
                }
              }
              if (data105.forbid !== void 0) {
                let data108 = data105.forbid;
                if (Array.isArray(data108)) {
                  const len7 = data108.length;
                  for (let i1 = 0; i1 < len7; i1++) {
                    let data109 = data108[i1];
                    if (typeof data109 === "string") {
                      if (func3(data109) < 1) {
                        const err52 = { instancePath: instancePath + "/policy~1tools/1/forbid/" + i1, schemaPath: "#/properties/policy~1tools/then/items/1/properties/forbid/items/minLength", keyword: "minLength", params: { limit: 1 }, message: "must NOT have fewer than 1 characters", schema: 1, parentSchema: schema7.properties["policy/tools"].then.items[1].properties.forbid.items, data: data109 };
                        if (vErrors === null) {
                          vErrors = [err52];
                        } else {
                          vErrors.push(err52);
                        }
                        errors++;
                      }
                    } else {
                      const err53 = { instancePath: instancePath + "/policy~1tools/1/forbid/" + i1, schemaPath: "#/properties/policy~1tools/then/items/1/properties/forbid/items/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema7.properties["policy/tools"].then.items[1].properties.forbid.items.type, parentSchema: schema7.properties["policy/tools"].then.items[1].properties.forbid.items, data: data109 };
                      if (vErrors === null) {
                        vErrors = [err53];
                      } else {
                        vErrors.push(err53);
                      }
                      errors++;
                    }
                  }
                } else {
                  const err54 = { instancePath: instancePath + "/policy~1tools/1/forbid", schemaPath: "#/properties/policy~1tools/then/items/1/properties/forbid/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: schema7.properties["policy/tools"].then.items[1].properties.forbid.type, parentSchema: schema7.properties["policy/tools"].then.items[1].properties.forbid, data: data108 };
                  if (vErrors === null) {
                    vErrors = [err54];
                  } else {
                    vErrors.push(err54);
                  }
                  errors++;
                }
              }
            } else {
              const err55 = { instancePath: instancePath + "/policy~1tools/1", schemaPath: "#/properties/policy~1tools/then/items/1/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: schema7.properties["policy/tools"].then.items[1].type, parentSchema: schema7.properties["policy/tools"].then.items[1], data: data105 };
              if (vErrors === null) {
                vErrors = [err55];
              } else {
                vErrors.push(err55);
              }
              errors++;
            }
          }
        } else {
          const err56 = { instancePath: instancePath + "/policy~1tools", schemaPath: "#/properties/policy~1tools/then/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: schema7.properties["policy/tools"].then.type, parentSchema: schema7.properties["policy/tools"].then, data: data103 };
          if (vErrors === null) {
            vErrors = [err56];
          } else {
            vErrors.push(err56);
          }
          errors++;
        }
        var _valid5 = _errs153 === errors;
        valid16 = _valid5;
        ifClause5 = "then";
      } else {
        const _errs167 = errors;
        if (!validate23(data103, { instancePath: instancePath + "/policy~1tools", parentData: data, parentDataProperty: "policy/tools", rootData })) {
          vErrors = vErrors === null ? validate23.errors : vErrors.concat(validate23.errors);
          errors = vErrors.length;
        }
        var _valid5 = _errs167 === errors;
        valid16 = _valid5;
        ifClause5 = "else";
      }
      if (!valid16) {
        const err57 = { instancePath: instancePath + "/policy~1tools", schemaPath: "#/properties/policy~1tools/if", keyword: "if", params: { failingKeyword: ifClause5 }, message: 'must match "' + ifClause5 + '" schema', schema: schema7.properties["policy/tools"].if, parentSchema: schema7.properties["policy/tools"], data: data103 };
        if (vErrors === null) {
          vErrors = [err57];
        } else {
          vErrors.push(err57);
        }
        errors++;
      }
    }
    if (data["policy/commands"] !== void 0) {
      let data110 = data["policy/commands"];
      const _errs169 = errors;
      let valid23 = true;
      const _errs170 = errors;
      if (!Array.isArray(data110)) {
        const err58 = {};
        if (vErrors === null) {
          vErrors = [err58];
        } else {
          vErrors.push(err58);
        }
        errors++;
      }
      var _valid6 = _errs170 === errors;
      errors = _errs169;
      if (vErrors !== null) {
        if (_errs169) {
          vErrors.length = _errs169;
        } else {
          vErrors = null;
        }
      }
      let ifClause6;
      if (_valid6) {
        const _errs172 = errors;
        if (Array.isArray(data110)) {
          if (data110.length > 2) {
            const err59 = { instancePath: instancePath + "/policy~1commands", schemaPath: "#/properties/policy~1commands/then/maxItems", keyword: "maxItems", params: { limit: 2 }, message: "must NOT have more than 2 items", schema: 2, parentSchema: schema7.properties["policy/commands"].then, data: data110 };
            if (vErrors === null) {
              vErrors = [err59];
            } else {
              vErrors.push(err59);
            }
            errors++;
          }
          if (data110.length < 1) {
            const err60 = { instancePath: instancePath + "/policy~1commands", schemaPath: "#/properties/policy~1commands/then/minItems", keyword: "minItems", params: { limit: 1 }, message: "must NOT have fewer than 1 items", schema: 1, parentSchema: schema7.properties["policy/commands"].then, data: data110 };
            if (vErrors === null) {
              vErrors = [err60];
            } else {
              vErrors.push(err60);
            }
            errors++;
          }
          const len8 = data110.length;
          if (len8 > 0) {
            if (!validate23(data110[0], { instancePath: instancePath + "/policy~1commands/0", parentData: data110, parentDataProperty: 0, rootData })) {
              vErrors = vErrors === null ? validate23.errors : vErrors.concat(validate23.errors);
              errors = vErrors.length;
            }
          }
          if (len8 > 1) {
            let data112 = data110[1];
            if (data112 && typeof data112 == "object" && !Array.isArray(data112)) {
              for (const key6 in data112) {
                if (!(key6 === "allow" || key6 === "forbid")) {
                  const err61 = { instancePath: instancePath + "/policy~1commands/1", schemaPath: "#/properties/policy~1commands/then/items/1/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key6 }, message: "must NOT have additional properties", schema: false, parentSchema: schema7.properties["policy/commands"].then.items[1], data: data112 };
                  if (vErrors === null) {
                    vErrors = [err61];
                  } else {
                    vErrors.push(err61);
                  }
                  errors++;
                }
              }
              if (data112.allow !== void 0) {
                let data113 = data112.allow;
                if (!Array.isArray(data113) && data113 !== null) {
                  const err62 = { instancePath: instancePath + "/policy~1commands/1/allow", schemaPath: "#/properties/policy~1commands/then/items/1/properties/allow/type", keyword: "type", params: { type: schema7.properties["policy/commands"].then.items[1].properties.allow.type }, message: "must be array,null", schema: schema7.properties["policy/commands"].then.items[1].properties.allow.type, parentSchema: schema7.properties["policy/commands"].then.items[1].properties.allow, data: data113 };
                  if (vErrors === null) {
                    vErrors = [err62];
                  } else {
                    vErrors.push(err62);
                  }
                  errors++;
                }
                if (Array.isArray(data113)) {
                  const len9 = data113.length;
                  for (let i2 = 0; i2 < len9; i2++) {
                    let data114 = data113[i2];
                    if (typeof data114 === "string") {
                      if (func3(data114) < 1) {
                        const err63 = { instancePath: instancePath + "/policy~1commands/1/allow/" + i2, schemaPath: "#/properties/policy~1commands/then/items/1/properties/allow/items/minLength", keyword: "minLength", params: { limit: 1 }, message: "must NOT have fewer than 1 characters", schema: 1, parentSchema: schema7.properties["policy/commands"].then.items[1].properties.allow.items, data: data114 };
                        if (vErrors === null) {
                          vErrors = [err63];
                        } else {
                          vErrors.push(err63);
                        }
                        errors++;
                      }
                    } else {
                      const err64 = { instancePath: instancePath + "/policy~1commands/1/allow/" + i2, schemaPath: "#/properties/policy~1commands/then/items/1/properties/allow/items/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema7.properties["policy/commands"].then.items[1].properties.allow.items.type, parentSchema: schema7.properties["policy/commands"].then.items[1].properties.allow.items, data: data114 };
                      if (vErrors === null) {
                        vErrors = [err64];
                      } else {
                        vErrors.push(err64);
                      }
                      errors++;
                    }
                  }
                }
              }
              if (data112.forbid !== void 0) {
                let data115 = data112.forbid;
                if (Array.isArray(data115)) {
                  const len10 = data115.length;
                  for (let i3 = 0; i3 < len10; i3++) {
                    let data116 = data115[i3];
                    if (typeof data116 === "string") {
                      if (func3(data116) < 1) {
                        const err65 = { instancePath: instancePath + "/policy~1commands/1/forbid/" + i3, schemaPath: "#/properties/policy~1commands/then/items/1/properties/forbid/items/minLength", keyword: "minLength", params: { limit: 1 }, message: "must NOT have fewer than 1 characters", schema: 1, parentSchema: schema7.properties["policy/commands"].then.items[1].properties.forbid.items, data: data116 };
                        if (vErrors === null) {
                          vErrors = [err65];
                        } else {
                          vErrors.push(err65);
                        }
                        errors++;
                      }
                    } else {
                      const err66 = { instancePath: instancePath + "/policy~1commands/1/forbid/" + i3, schemaPath: "#/properties/policy~1commands/then/items/1/properties/forbid/items/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema7.properties["policy/commands"].then.items[1].properties.forbid.items.type, parentSchema: schema7.properties["policy/commands"].then.items[1].properties.forbid.items, data: data116 };
                      if (vErrors === null) {
                        vErrors = [err66];
                      } else {
                        vErrors.push(err66);
                      }
                      errors++;
                    }
                  }
                } else {
                  const err67 = { instancePath: instancePath + "/policy~1commands/1/forbid", schemaPath: "#/properties/policy~1commands/then/items/1/properties/forbid/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: schema7.properties["policy/commands"].then.items[1].properties.forbid.type, parentSchema: schema7.properties["policy/commands"].then.items[1].properties.forbid, data: data115 };
                  if (vErrors === null) {
                    vErrors = [err67];
                  } else {
                    vErrors.push(err67);
                  }
                  errors++;
                }
              }
            } else {
              const err68 = { instancePath: instancePath + "/policy~1commands/1", schemaPath: "#/properties/policy~1commands/then/items/1/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: schema7.properties["policy/commands"].then.items[1].type, parentSchema: schema7.properties["policy/commands"].then.items[1], data: data112 };
              if (vErrors === null) {
                vErrors = [err68];
              } else {
                vErrors.push(err68);
              }
              errors++;
            }
          }
        } else {
          const err69 = { instancePath: instancePath + "/policy~1commands", schemaPath: "#/properties/policy~1commands/then/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: schema7.properties["policy/commands"].then.type, parentSchema: schema7.properties["policy/commands"].then, data: data110 };
          if (vErrors === null) {
            vErrors = [err69];
          } else {
            vErrors.push(err69);
          }
          errors++;
        }
        var _valid6 = _errs172 === errors;
        valid23 = _valid6;
        ifClause6 = "then";
      } else {
        const _errs186 = errors;
        if (!validate23(data110, { instancePath: instancePath + "/policy~1commands", parentData: data, parentDataProperty: "policy/commands", rootData })) {
          vErrors = vErrors === null ? validate23.errors : vErrors.concat(validate23.errors);
          errors = vErrors.length;
        }
        var _valid6 = _errs186 === errors;
        valid23 = _valid6;
        ifClause6 = "else";
      }
      if (!valid23) {
        const err70 = { instancePath: instancePath + "/policy~1commands", schemaPath: "#/properties/policy~1commands/if", keyword: "if", params: { failingKeyword: ifClause6 }, message: 'must match "' + ifClause6 + '" schema', schema: schema7.properties["policy/commands"].if, parentSchema: schema7.properties["policy/commands"], data: data110 };
        if (vErrors === null) {
          vErrors = [err70];
        } else {
          vErrors.push(err70);
        }
        errors++;
      }
    }
    if (data["policy/network-hosts"] !== void 0) {
      let data117 = data["policy/network-hosts"];
      const _errs188 = errors;
      let valid30 = true;
      const _errs189 = errors;
      if (!Array.isArray(data117)) {
        const err71 = {};
        if (vErrors === null) {
          vErrors = [err71];
        } else {
          vErrors.push(err71);
        }
        errors++;
      }
      var _valid7 = _errs189 === errors;
      errors = _errs188;
      if (vErrors !== null) {
        if (_errs188) {
          vErrors.length = _errs188;
        } else {
          vErrors = null;
        }
      }
      let ifClause7;
      if (_valid7) {
        const _errs191 = errors;
        if (Array.isArray(data117)) {
          if (data117.length > 2) {
            const err72 = { instancePath: instancePath + "/policy~1network-hosts", schemaPath: "#/properties/policy~1network-hosts/then/maxItems", keyword: "maxItems", params: { limit: 2 }, message: "must NOT have more than 2 items", schema: 2, parentSchema: schema7.properties["policy/network-hosts"].then, data: data117 };
            if (vErrors === null) {
              vErrors = [err72];
            } else {
              vErrors.push(err72);
            }
            errors++;
          }
          if (data117.length < 1) {
            const err73 = { instancePath: instancePath + "/policy~1network-hosts", schemaPath: "#/properties/policy~1network-hosts/then/minItems", keyword: "minItems", params: { limit: 1 }, message: "must NOT have fewer than 1 items", schema: 1, parentSchema: schema7.properties["policy/network-hosts"].then, data: data117 };
            if (vErrors === null) {
              vErrors = [err73];
            } else {
              vErrors.push(err73);
            }
            errors++;
          }
          const len11 = data117.length;
          if (len11 > 0) {
            if (!validate23(data117[0], { instancePath: instancePath + "/policy~1network-hosts/0", parentData: data117, parentDataProperty: 0, rootData })) {
              vErrors = vErrors === null ? validate23.errors : vErrors.concat(validate23.errors);
              errors = vErrors.length;
            }
          }
          if (len11 > 1) {
            let data119 = data117[1];
            if (data119 && typeof data119 == "object" && !Array.isArray(data119)) {
              for (const key7 in data119) {
                if (!(key7 === "allow" || key7 === "forbid")) {
                  const err74 = { instancePath: instancePath + "/policy~1network-hosts/1", schemaPath: "#/properties/policy~1network-hosts/then/items/1/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key7 }, message: "must NOT have additional properties", schema: false, parentSchema: schema7.properties["policy/network-hosts"].then.items[1], data: data119 };
                  if (vErrors === null) {
                    vErrors = [err74];
                  } else {
                    vErrors.push(err74);
                  }
                  errors++;
                }
              }
              if (data119.allow !== void 0) {
                let data120 = data119.allow;
                if (!Array.isArray(data120) && data120 !== null) {
                  const err75 = { instancePath: instancePath + "/policy~1network-hosts/1/allow", schemaPath: "#/properties/policy~1network-hosts/then/items/1/properties/allow/type", keyword: "type", params: { type: schema7.properties["policy/network-hosts"].then.items[1].properties.allow.type }, message: "must be array,null", schema: schema7.properties["policy/network-hosts"].then.items[1].properties.allow.type, parentSchema: schema7.properties["policy/network-hosts"].then.items[1].properties.allow, data: data120 };
                  if (vErrors === null) {
                    vErrors = [err75];
                  } else {
                    vErrors.push(err75);
                  }
                  errors++;
                }
                if (Array.isArray(data120)) {
                  const len12 = data120.length;
                  for (let i4 = 0; i4 < len12; i4++) {
                    let data121 = data120[i4];
                    if (typeof data121 === "string") {
                      if (func3(data121) < 1) {
                        const err76 = { instancePath: instancePath + "/policy~1network-hosts/1/allow/" + i4, schemaPath: "#/properties/policy~1network-hosts/then/items/1/properties/allow/items/minLength", keyword: "minLength", params: { limit: 1 }, message: "must NOT have fewer than 1 characters", schema: 1, parentSchema: schema7.properties["policy/network-hosts"].then.items[1].properties.allow.items, data: data121 };
                        if (vErrors === null) {
                          vErrors = [err76];
                        } else {
                          vErrors.push(err76);
                        }
                        errors++;
                      }
                    } else {
                      const err77 = { instancePath: instancePath + "/policy~1network-hosts/1/allow/" + i4, schemaPath: "#/properties/policy~1network-hosts/then/items/1/properties/allow/items/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema7.properties["policy/network-hosts"].then.items[1].properties.allow.items.type, parentSchema: schema7.properties["policy/network-hosts"].then.items[1].properties.allow.items, data: data121 };
                      if (vErrors === null) {
                        vErrors = [err77];
                      } else {
                        vErrors.push(err77);
                      }
                      errors++;
                    }
                  }
                }
              }
              if (data119.forbid !== void 0) {
                let data122 = data119.forbid;
                if (Array.isArray(data122)) {
                  const len13 = data122.length;
                  for (let i5 = 0; i5 < len13; i5++) {
                    let data123 = data122[i5];
                    if (typeof data123 === "string") {
                      if (func3(data123) < 1) {
                        const err78 = { instancePath: instancePath + "/policy~1network-hosts/1/forbid/" + i5, schemaPath: "#/properties/policy~1network-hosts/then/items/1/properties/forbid/items/minLength", keyword: "minLength", params: { limit: 1 }, message: "must NOT have fewer than 1 characters", schema: 1, parentSchema: schema7.properties["policy/network-hosts"].then.items[1].properties.forbid.items, data: data123 };
                        if (vErrors === null) {
                          vErrors = [err78];
                        } else {
                          vErrors.push(err78);
                        }
                        errors++;
                      }
                    } else {
                      const err79 = { instancePath: instancePath + "/policy~1network-hosts/1/forbid/" + i5, schemaPath: "#/properties/policy~1network-hosts/then/items/1/properties/forbid/items/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema7.properties["policy/network-hosts"].then.items[1].properties.forbid.items.type, parentSchema: schema7.properties["policy/network-hosts"].then.items[1].properties.forbid.items, data: data123 };
                      if (vErrors === null) {
                        vErrors = [err79];
                      } else {
                        vErrors.push(err79);
                      }
                      errors++;
                    }
                  }
                } else {
                  const err80 = { instancePath: instancePath + "/policy~1network-hosts/1/forbid", schemaPath: "#/properties/policy~1network-hosts/then/items/1/properties/forbid/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: schema7.properties["policy/network-hosts"].then.items[1].properties.forbid.type, parentSchema: schema7.properties["policy/network-hosts"].then.items[1].properties.forbid, data: data122 };
                  if (vErrors === null) {
                    vErrors = [err80];
                  } else {
                    vErrors.push(err80);
                  }
                  errors++;
                }
              }
            } else {
              const err81 = { instancePath: instancePath + "/policy~1network-hosts/1", schemaPath: "#/properties/policy~1network-hosts/then/items/1/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: schema7.properties["policy/network-hosts"].then.items[1].type, parentSchema: schema7.properties["policy/network-hosts"].then.items[1], data: data119 };
              if (vErrors === null) {
                vErrors = [err81];
              } else {
                vErrors.push(err81);
              }
              errors++;
            }
          }
        } else {
          const err82 = { instancePath: instancePath + "/policy~1network-hosts", schemaPath: "#/properties/policy~1network-hosts/then/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: schema7.properties["policy/network-hosts"].then.type, parentSchema: schema7.properties["policy/network-hosts"].then, data: data117 };
          if (vErrors === null) {
            vErrors = [err82];
          } else {
            vErrors.push(err82);
          }
          errors++;
        }
        var _valid7 = _errs191 === errors;
        valid30 = _valid7;
        ifClause7 = "then";
      } else {
        const _errs205 = errors;
        if (!validate23(data117, { instancePath: instancePath + "/policy~1network-hosts", parentData: data, parentDataProperty: "policy/network-hosts", rootData })) {
          vErrors = vErrors === null ? validate23.errors : vErrors.concat(validate23.errors);
          errors = vErrors.length;
        }
        var _valid7 = _errs205 === errors;
        valid30 = _valid7;
        ifClause7 = "else";
      }
      if (!valid30) {
        const err83 = { instancePath: instancePath + "/policy~1network-hosts", schemaPath: "#/properties/policy~1network-hosts/if", keyword: "if", params: { failingKeyword: ifClause7 }, message: 'must match "' + ifClause7 + '" schema', schema: schema7.properties["policy/network-hosts"].if, parentSchema: schema7.properties["policy/network-hosts"], data: data117 };
        if (vErrors === null) {
          vErrors = [err83];
        } else {
          vErrors.push(err83);
        }
        errors++;
      }
    }
    if (data["policy/file-types"] !== void 0) {
      let data124 = data["policy/file-types"];
      const _errs207 = errors;
      let valid37 = true;
      const _errs208 = errors;
      if (!Array.isArray(data124)) {
        const err84 = {};
        if (vErrors === null) {
          vErrors = [err84];
        } else {
          vErrors.push(err84);
        }
        errors++;
      }
      var _valid8 = _errs208 === errors;
      errors = _errs207;
      if (vErrors !== null) {
        if (_errs207) {
          vErrors.length = _errs207;
        } else {
          vErrors = null;
        }
      }
      let ifClause8;
      if (_valid8) {
        const _errs210 = errors;
        if (Array.isArray(data124)) {
          if (data124.length > 2) {
            const err85 = { instancePath: instancePath + "/policy~1file-types", schemaPath: "#/properties/policy~1file-types/then/maxItems", keyword: "maxItems", params: { limit: 2 }, message: "must NOT have more than 2 items", schema: 2, parentSchema: schema7.properties["policy/file-types"].then, data: data124 };
            if (vErrors === null) {
              vErrors = [err85];
            } else {
              vErrors.push(err85);
            }
            errors++;
          }
          if (data124.length < 1) {
            const err86 = { instancePath: instancePath + "/policy~1file-types", schemaPath: "#/properties/policy~1file-types/then/minItems", keyword: "minItems", params: { limit: 1 }, message: "must NOT have fewer than 1 items", schema: 1, parentSchema: schema7.properties["policy/file-types"].then, data: data124 };
            if (vErrors === null) {
              vErrors = [err86];
            } else {
              vErrors.push(err86);
            }
            errors++;
          }
          const len14 = data124.length;
          if (len14 > 0) {
            if (!validate23(data124[0], { instancePath: instancePath + "/policy~1file-types/0", parentData: data124, parentDataProperty: 0, rootData })) {
              vErrors = vErrors === null ? validate23.errors : vErrors.concat(validate23.errors);
              errors = vErrors.length;
            }
          }
          if (len14 > 1) {
            let data126 = data124[1];
            if (data126 && typeof data126 == "object" && !Array.isArray(data126)) {
              for (const key8 in data126) {
                if (!(key8 === "allow" || key8 === "forbid")) {
                  const err87 = { instancePath: instancePath + "/policy~1file-types/1", schemaPath: "#/properties/policy~1file-types/then/items/1/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key8 }, message: "must NOT have additional properties", schema: false, parentSchema: schema7.properties["policy/file-types"].then.items[1], data: data126 };
                  if (vErrors === null) {
                    vErrors = [err87];
                  } else {
                    vErrors.push(err87);
                  }
                  errors++;
                }
              }
              if (data126.allow !== void 0) {
                let data127 = data126.allow;
                if (!Array.isArray(data127) && data127 !== null) {
                  const err88 = { instancePath: instancePath + "/policy~1file-types/1/allow", schemaPath: "#/properties/policy~1file-types/then/items/1/properties/allow/type", keyword: "type", params: { type: schema7.properties["policy/file-types"].then.items[1].properties.allow.type }, message: "must be array,null", schema: schema7.properties["policy/file-types"].then.items[1].properties.allow.type, parentSchema: schema7.properties["policy/file-types"].then.items[1].properties.allow, data: data127 };
                  if (vErrors === null) {
                    vErrors = [err88];
                  } else {
                    vErrors.push(err88);
                  }
                  errors++;
                }
                if (Array.isArray(data127)) {
                  const len15 = data127.length;
                  for (let i6 = 0; i6 < len15; i6++) {
                    let data128 = data127[i6];
                    if (typeof data128 === "string") {
                      if (func3(data128) < 1) {
                        const err89 = { instancePath: instancePath + "/policy~1file-types/1/allow/" + i6, schemaPath: "#/properties/policy~1file-types/then/items/1/properties/allow/items/minLength", keyword: "minLength", params: { limit: 1 }, message: "must NOT have fewer than 1 characters", schema: 1, parentSchema: schema7.properties["policy/file-types"].then.items[1].properties.allow.items, data: data128 };
                        if (vErrors === null) {
                          vErrors = [err89];
                        } else {
                          vErrors.push(err89);
                        }
                        errors++;
                      }
                    } else {
                      const err90 = { instancePath: instancePath + "/policy~1file-types/1/allow/" + i6, schemaPath: "#/properties/policy~1file-types/then/items/1/properties/allow/items/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema7.properties["policy/file-types"].then.items[1].properties.allow.items.type, parentSchema: schema7.properties["policy/file-types"].then.items[1].properties.allow.items, data: data128 };
                      if (vErrors === null) {
                        vErrors = [err90];
                      } else {
                        vErrors.push(err90);
                      }
                      errors++;
                    }
                  }
                }
              }
              if (data126.forbid !== void 0) {
                let data129 = data126.forbid;
                if (Array.isArray(data129)) {
                  const len16 = data129.length;
                  for (let i7 = 0; i7 < len16; i7++) {
                    let data130 = data129[i7];
                    if (typeof data130 === "string") {
                      if (func3(data130) < 1) {
                        const err91 = { instancePath: instancePath + "/policy~1file-types/1/forbid/" + i7, schemaPath: "#/properties/policy~1file-types/then/items/1/properties/forbid/items/minLength", keyword: "minLength", params: { limit: 1 }, message: "must NOT have fewer than 1 characters", schema: 1, parentSchema: schema7.properties["policy/file-types"].then.items[1].properties.forbid.items, data: data130 };
                        if (vErrors === null) {
                          vErrors = [err91];
                        } else {
                          vErrors.push(err91);
                        }
                        errors++;
                      }
                    } else {
                      const err92 = { instancePath: instancePath + "/policy~1file-types/1/forbid/" + i7, schemaPath: "#/properties/policy~1file-types/then/items/1/properties/forbid/items/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema7.properties["policy/file-types"].then.items[1].properties.forbid.items.type, parentSchema: schema7.properties["policy/file-types"].then.items[1].properties.forbid.items, data: data130 };
                      if (vErrors === null) {
                        vErrors = [err92];
                      } else {
                        vErrors.push(err92);
                      }
                      errors++;
                    }
                  }
                } else {
                  const err93 = { instancePath: instancePath + "/policy~1file-types/1/forbid", schemaPath: "#/properties/policy~1file-types/then/items/1/properties/forbid/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: schema7.properties["policy/file-types"].then.items[1].properties.forbid.type, parentSchema: schema7.properties["policy/file-types"].then.items[1].properties.forbid, data: data129 };
                  if (vErrors === null) {
                    vErrors = [err93];
                  } else {
                    vErrors.push(err93);
                  }
                  errors++;
                }
              }
            } else {
              const err94 = { instancePath: instancePath + "/policy~1file-types/1", schemaPath: "#/properties/policy~1file-types/then/items/1/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: schema7.properties["policy/file-types"].then.items[1].type, parentSchema: schema7.properties["policy/file-types"].then.items[1], data: data126 };
              if (vErrors === null) {
                vErrors = [err94];
              } else {
                vErrors.push(err94);
              }
              errors++;
            }
          }
        } else {
          const err95 = { instancePath: instancePath + "/policy~1file-types", schemaPath: "#/properties/policy~1file-types/then/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: schema7.properties["policy/file-types"].then.type, parentSchema: schema7.properties["policy/file-types"].then, data: data124 };
          if (vErrors === null) {
            vErrors = [err95];
          } else {
            vErrors.push(err95);
          }
          errors++;
        }
        var _valid8 = _errs210 === errors;
        valid37 = _valid8;
        ifClause8 = "then";
      } else {
        const _errs224 = errors;
        if (!validate23(data124, { instancePath: instancePath + "/policy~1file-types", parentData: data, parentDataProperty: "policy/file-types", rootData })) {
          vErrors = vErrors === null ? validate23.errors : vErrors.concat(validate23.errors);
          errors = vErrors.length;
        }
        var _valid8 = _errs224 === errors;
        valid37 = _valid8;
        ifClause8 = "else";
      }
      if (!valid37) {
        const err96 = { instancePath: instancePath + "/policy~1file-types", schemaPath: "#/properties/policy~1file-types/if", keyword: "if", params: { failingKeyword: ifClause8 }, message: 'must match "' + ifClause8 + '" schema', schema: schema7.properties["policy/file-types"].if, parentSchema: schema7.properties["policy/file-types"], data: data124 };
        if (vErrors === null) {
          vErrors = [err96];
        } else {
          vErrors.push(err96);
        }
        errors++;
      }
    }
    if (data["policy/text"] !== void 0) {
      let data131 = data["policy/text"];
      const _errs226 = errors;
      let valid44 = true;
      const _errs227 = errors;
      if (!Array.isArray(data131)) {
        const err97 = {};
        if (vErrors === null) {
          vErrors = [err97];
        } else {
          vErrors.push(err97);
        }
        errors++;
      }
      var _valid9 = _errs227 === errors;
      errors = _errs226;
      if (vErrors !== null) {
        if (_errs226) {
          vErrors.length = _errs226;
        } else {
          vErrors = null;
        }
      }
      let ifClause9;
      if (_valid9) {
        const _errs229 = errors;
        if (Array.isArray(data131)) {
          if (data131.length > 2) {
            const err98 = { instancePath: instancePath + "/policy~1text", schemaPath: "#/properties/policy~1text/then/maxItems", keyword: "maxItems", params: { limit: 2 }, message: "must NOT have more than 2 items", schema: 2, parentSchema: schema7.properties["policy/text"].then, data: data131 };
            if (vErrors === null) {
              vErrors = [err98];
            } else {
              vErrors.push(err98);
            }
            errors++;
          }
          if (data131.length < 1) {
            const err99 = { instancePath: instancePath + "/policy~1text", schemaPath: "#/properties/policy~1text/then/minItems", keyword: "minItems", params: { limit: 1 }, message: "must NOT have fewer than 1 items", schema: 1, parentSchema: schema7.properties["policy/text"].then, data: data131 };
            if (vErrors === null) {
              vErrors = [err99];
            } else {
              vErrors.push(err99);
            }
            errors++;
          }
          const len17 = data131.length;
          if (len17 > 0) {
            if (!validate23(data131[0], { instancePath: instancePath + "/policy~1text/0", parentData: data131, parentDataProperty: 0, rootData })) {
              vErrors = vErrors === null ? validate23.errors : vErrors.concat(validate23.errors);
              errors = vErrors.length;
            }
          }
          if (len17 > 1) {
            let data133 = data131[1];
            if (data133 && typeof data133 == "object" && !Array.isArray(data133)) {
              for (const key9 in data133) {
                if (!(key9 === "forbid" || key9 === "require")) {
                  const err100 = { instancePath: instancePath + "/policy~1text/1", schemaPath: "#/properties/policy~1text/then/items/1/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key9 }, message: "must NOT have additional properties", schema: false, parentSchema: schema7.properties["policy/text"].then.items[1], data: data133 };
                  if (vErrors === null) {
                    vErrors = [err100];
                  } else {
                    vErrors.push(err100);
                  }
                  errors++;
                }
              }
              if (data133.forbid !== void 0) {
                let data134 = data133.forbid;
                if (Array.isArray(data134)) {
                  const len18 = data134.length;
                  for (let i8 = 0; i8 < len18; i8++) {
                    let data135 = data134[i8];
                    if (typeof data135 === "string") {
                      if (func3(data135) < 1) {
                        const err101 = { instancePath: instancePath + "/policy~1text/1/forbid/" + i8, schemaPath: "#/properties/policy~1text/then/items/1/properties/forbid/items/minLength", keyword: "minLength", params: { limit: 1 }, message: "must NOT have fewer than 1 characters", schema: 1, parentSchema: schema7.properties["policy/text"].then.items[1].properties.forbid.items, data: data135 };
                        if (vErrors === null) {
                          vErrors = [err101];
                        } else {
                          vErrors.push(err101);
                        }
                        errors++;
                      }
                    } else {
                      const err102 = { instancePath: instancePath + "/policy~1text/1/forbid/" + i8, schemaPath: "#/properties/policy~1text/then/items/1/properties/forbid/items/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema7.properties["policy/text"].then.items[1].properties.forbid.items.type, parentSchema: schema7.properties["policy/text"].then.items[1].properties.forbid.items, data: data135 };
                      if (vErrors === null) {
                        vErrors = [err102];
                      } else {
                        vErrors.push(err102);
                      }
                      errors++;
                    }
                  }
                } else {
                  const err103 = { instancePath: instancePath + "/policy~1text/1/forbid", schemaPath: "#/properties/policy~1text/then/items/1/properties/forbid/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: schema7.properties["policy/text"].then.items[1].properties.forbid.type, parentSchema: schema7.properties["policy/text"].then.items[1].properties.forbid, data: data134 };
                  if (vErrors === null) {
                    vErrors = [err103];
                  } else {
                    vErrors.push(err103);
                  }
                  errors++;
                }
              }
              if (data133.require !== void 0) {
                let data136 = data133.require;
                if (Array.isArray(data136)) {
                  const len19 = data136.length;
                  for (let i9 = 0; i9 < len19; i9++) {
                    let data137 = data136[i9];
                    if (typeof data137 === "string") {
                      if (func3(data137) < 1) {
                        const err104 = { instancePath: instancePath + "/policy~1text/1/require/" + i9, schemaPath: "#/properties/policy~1text/then/items/1/properties/require/items/minLength", keyword: "minLength", params: { limit: 1 }, message: "must NOT have fewer than 1 characters", schema: 1, parentSchema: schema7.properties["policy/text"].then.items[1].properties.require.items, data: data137 };
                        if (vErrors === null) {
                          vErrors = [err104];
                        } else {
                          vErrors.push(err104);
                        }
                        errors++;
                      }
                    } else {
                      const err105 = { instancePath: instancePath + "/policy~1text/1/require/" + i9, schemaPath: "#/properties/policy~1text/then/items/1/properties/require/items/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema7.properties["policy/text"].then.items[1].properties.require.items.type, parentSchema: schema7.properties["policy/text"].then.items[1].properties.require.items, data: data137 };
                      if (vErrors === null) {
                        vErrors = [err105];
                      } else {
                        vErrors.push(err105);
                      }
                      errors++;
                    }
                  }
                } else {
                  const err106 = { instancePath: instancePath + "/policy~1text/1/require", schemaPath: "#/properties/policy~1text/then/items/1/properties/require/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: schema7.properties["policy/text"].then.items[1].properties.require.type, parentSchema: schema7.properties["policy/text"].then.items[1].properties.require, data: data136 };
                  if (vErrors === null) {
                    vErrors = [err106];
                  } else {
                    vErrors.push(err106);
                  }
                  errors++;
                }
              }
            } else {
              const err107 = { instancePath: instancePath + "/policy~1text/1", schemaPath: "#/properties/policy~1text/then/items/1/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: schema7.properties["policy/text"].then.items[1].type, parentSchema: schema7.properties["policy/text"].then.items[1], data: data133 };
              if (vErrors === null) {
                vErrors = [err107];
              } else {
                vErrors.push(err107);
              }
              errors++;
            }
          }
        } else {
          const err108 = { instancePath: instancePath + "/policy~1text", schemaPath: "#/properties/policy~1text/then/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: schema7.properties["policy/text"].then.type, parentSchema: schema7.properties["policy/text"].then, data: data131 };
          if (vErrors === null) {
            vErrors = [err108];
          } else {
            vErrors.push(err108);
          }
          errors++;
        }
        var _valid9 = _errs229 === errors;
        valid44 = _valid9;
        ifClause9 = "then";
      } else {
        const _errs243 = errors;
        if (!validate23(data131, { instancePath: instancePath + "/policy~1text", parentData: data, parentDataProperty: "policy/text", rootData })) {
          vErrors = vErrors === null ? validate23.errors : vErrors.concat(validate23.errors);
          errors = vErrors.length;
        }
        var _valid9 = _errs243 === errors;
        valid44 = _valid9;
        ifClause9 = "else";
      }
      if (!valid44) {
        const err109 = { instancePath: instancePath + "/policy~1text", schemaPath: "#/properties/policy~1text/if", keyword: "if", params: { failingKeyword: ifClause9 }, message: 'must match "' + ifClause9 + '" schema', schema: schema7.properties["policy/text"].if, parentSchema: schema7.properties["policy/text"], data: data131 };
        if (vErrors === null) {
          vErrors = [err109];
        } else {
          vErrors.push(err109);
        }
        errors++;
      }
    }
    if (data["approval/unapproved"] !== void 0) {
      if (!validate39(data["approval/unapproved"], { instancePath: instancePath + "/approval~1unapproved", parentData: data, parentDataProperty: "approval/unapproved", rootData })) {
        vErrors = vErrors === null ? validate39.errors : vErrors.concat(validate39.errors);
        errors = vErrors.length;
      }
    }
    if (data["approval/changed"] !== void 0) {
      if (!validate39(data["approval/changed"], { instancePath: instancePath + "/approval~1changed", parentData: data, parentDataProperty: "approval/changed", rootData })) {
        vErrors = vErrors === null ? validate39.errors : vErrors.concat(validate39.errors);
        errors = vErrors.length;
      }
    }
    if (data["approval/moved"] !== void 0) {
      if (!validate39(data["approval/moved"], { instancePath: instancePath + "/approval~1moved", parentData: data, parentDataProperty: "approval/moved", rootData })) {
        vErrors = vErrors === null ? validate39.errors : vErrors.concat(validate39.errors);
        errors = vErrors.length;
      }
    }
    if (data["approval/removed"] !== void 0) {
      if (!validate39(data["approval/removed"], { instancePath: instancePath + "/approval~1removed", parentData: data, parentDataProperty: "approval/removed", rootData })) {
        vErrors = vErrors === null ? validate39.errors : vErrors.concat(validate39.errors);
        errors = vErrors.length;
      }
    }
    if (data["approval/no-lock"] !== void 0) {
      if (!validate39(data["approval/no-lock"], { instancePath: instancePath + "/approval~1no-lock", parentData: data, parentDataProperty: "approval/no-lock", rootData })) {
        vErrors = vErrors === null ? validate39.errors : vErrors.concat(validate39.errors);
        errors = vErrors.length;
      }
    }
    if (data["suppression/unknown"] !== void 0) {
      if (!validate39(data["suppression/unknown"], { instancePath: instancePath + "/suppression~1unknown", parentData: data, parentDataProperty: "suppression/unknown", rootData })) {
        vErrors = vErrors === null ? validate39.errors : vErrors.concat(validate39.errors);
        errors = vErrors.length;
      }
    }
    if (data["suppression/unused"] !== void 0) {
      if (!validate39(data["suppression/unused"], { instancePath: instancePath + "/suppression~1unused", parentData: data, parentDataProperty: "suppression/unused", rootData })) {
        vErrors = vErrors === null ? validate39.errors : vErrors.concat(validate39.errors);
        errors = vErrors.length;
      }
    }
    if (data["suppression/stale-baseline"] !== void 0) {
      if (!validate39(data["suppression/stale-baseline"], { instancePath: instancePath + "/suppression~1stale-baseline", parentData: data, parentDataProperty: "suppression/stale-baseline", rootData })) {
        vErrors = vErrors === null ? validate39.errors : vErrors.concat(validate39.errors);
        errors = vErrors.length;
      }
    }
  } else {
    const err110 = { instancePath, schemaPath: "#/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: schema7.type, parentSchema: schema7, data };
    if (vErrors === null) {
      vErrors = [err110];
    } else {
      vErrors.push(err110);
    }
    errors++;
  }
  validate22.errors = vErrors;
  return errors === 0;
}
function validate212(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
  let vErrors = null;
  let errors = 0;
  if (data && typeof data == "object" && !Array.isArray(data)) {
    for (const key0 in data) {
      if (!func2.call(schema62.properties, key0)) {
        const err0 = { instancePath, schemaPath: "#/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key0 }, message: "must NOT have additional properties", schema: false, parentSchema: schema62, data };
        if (vErrors === null) {
          vErrors = [err0];
        } else {
          vErrors.push(err0);
        }
        errors++;
      }
    }
    if (data.$schema !== void 0) {
      let data0 = data.$schema;
      if (typeof data0 !== "string") {
        const err1 = { instancePath: instancePath + "/$schema", schemaPath: "#/properties/%24schema/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema62.properties.$schema.type, parentSchema: schema62.properties.$schema, data: data0 };
        if (vErrors === null) {
          vErrors = [err1];
        } else {
          vErrors.push(err1);
        }
        errors++;
      }
    }
    if (data.extends !== void 0) {
      let data1 = data.extends;
      if (typeof data1 !== "string" && !Array.isArray(data1)) {
        const err2 = { instancePath: instancePath + "/extends", schemaPath: "#/properties/extends/type", keyword: "type", params: { type: schema62.properties.extends.type }, message: "must be string,array", schema: schema62.properties.extends.type, parentSchema: schema62.properties.extends, data: data1 };
        if (vErrors === null) {
          vErrors = [err2];
        } else {
          vErrors.push(err2);
        }
        errors++;
      }
      if (Array.isArray(data1)) {
        const len0 = data1.length;
        for (let i0 = 0; i0 < len0; i0++) {
          let data2 = data1[i0];
          if (typeof data2 === "string") {
            if (func3(data2) < 1) {
              const err3 = { instancePath: instancePath + "/extends/" + i0, schemaPath: "#/properties/extends/items/minLength", keyword: "minLength", params: { limit: 1 }, message: "must NOT have fewer than 1 characters", schema: 1, parentSchema: schema62.properties.extends.items, data: data2 };
              if (vErrors === null) {
                vErrors = [err3];
              } else {
                vErrors.push(err3);
              }
              errors++;
            }
          } else {
            const err4 = { instancePath: instancePath + "/extends/" + i0, schemaPath: "#/properties/extends/items/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema62.properties.extends.items.type, parentSchema: schema62.properties.extends.items, data: data2 };
            if (vErrors === null) {
              vErrors = [err4];
            } else {
              vErrors.push(err4);
            }
            errors++;
          }
        }
      }
    }
    if (data.roots !== void 0) {
      let data3 = data.roots;
      if (Array.isArray(data3)) {
        const len1 = data3.length;
        for (let i1 = 0; i1 < len1; i1++) {
          let data4 = data3[i1];
          if (typeof data4 === "string") {
            if (func3(data4) < 1) {
              const err5 = { instancePath: instancePath + "/roots/" + i1, schemaPath: "#/properties/roots/items/minLength", keyword: "minLength", params: { limit: 1 }, message: "must NOT have fewer than 1 characters", schema: 1, parentSchema: schema62.properties.roots.items, data: data4 };
              if (vErrors === null) {
                vErrors = [err5];
              } else {
                vErrors.push(err5);
              }
              errors++;
            }
          } else {
            const err6 = { instancePath: instancePath + "/roots/" + i1, schemaPath: "#/properties/roots/items/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema62.properties.roots.items.type, parentSchema: schema62.properties.roots.items, data: data4 };
            if (vErrors === null) {
              vErrors = [err6];
            } else {
              vErrors.push(err6);
            }
            errors++;
          }
        }
      } else {
        const err7 = { instancePath: instancePath + "/roots", schemaPath: "#/properties/roots/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: schema62.properties.roots.type, parentSchema: schema62.properties.roots, data: data3 };
        if (vErrors === null) {
          vErrors = [err7];
        } else {
          vErrors.push(err7);
        }
        errors++;
      }
    }
    if (data.ignore !== void 0) {
      let data5 = data.ignore;
      if (Array.isArray(data5)) {
        const len2 = data5.length;
        for (let i2 = 0; i2 < len2; i2++) {
          let data6 = data5[i2];
          if (typeof data6 === "string") {
            if (func3(data6) < 1) {
              const err8 = { instancePath: instancePath + "/ignore/" + i2, schemaPath: "#/properties/ignore/items/minLength", keyword: "minLength", params: { limit: 1 }, message: "must NOT have fewer than 1 characters", schema: 1, parentSchema: schema62.properties.ignore.items, data: data6 };
              if (vErrors === null) {
                vErrors = [err8];
              } else {
                vErrors.push(err8);
              }
              errors++;
            }
          } else {
            const err9 = { instancePath: instancePath + "/ignore/" + i2, schemaPath: "#/properties/ignore/items/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema62.properties.ignore.items.type, parentSchema: schema62.properties.ignore.items, data: data6 };
            if (vErrors === null) {
              vErrors = [err9];
            } else {
              vErrors.push(err9);
            }
            errors++;
          }
        }
      } else {
        const err10 = { instancePath: instancePath + "/ignore", schemaPath: "#/properties/ignore/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: schema62.properties.ignore.type, parentSchema: schema62.properties.ignore, data: data5 };
        if (vErrors === null) {
          vErrors = [err10];
        } else {
          vErrors.push(err10);
        }
        errors++;
      }
    }
    if (data.hosts !== void 0) {
      let data7 = data.hosts;
      if (Array.isArray(data7)) {
        const len3 = data7.length;
        for (let i3 = 0; i3 < len3; i3++) {
          let data8 = data7[i3];
          if (!(data8 === "pi" || data8 === "claude-code" || data8 === "claude-api" || data8 === "codex" || data8 === "gemini" || data8 === "opencode" || data8 === "copilot" || data8 === "skills" || data8 === "spec")) {
            const err11 = { instancePath: instancePath + "/hosts/" + i3, schemaPath: "#/properties/hosts/items/enum", keyword: "enum", params: { allowedValues: schema62.properties.hosts.items.enum }, message: "must be equal to one of the allowed values", schema: schema62.properties.hosts.items.enum, parentSchema: schema62.properties.hosts.items, data: data8 };
            if (vErrors === null) {
              vErrors = [err11];
            } else {
              vErrors.push(err11);
            }
            errors++;
          }
        }
      } else {
        const err12 = { instancePath: instancePath + "/hosts", schemaPath: "#/properties/hosts/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: schema62.properties.hosts.type, parentSchema: schema62.properties.hosts, data: data7 };
        if (vErrors === null) {
          vErrors = [err12];
        } else {
          vErrors.push(err12);
        }
        errors++;
      }
    }
    if (data.preset !== void 0) {
      let data9 = data.preset;
      if (!(data9 === "recommended" || data9 === "strict")) {
        const err13 = { instancePath: instancePath + "/preset", schemaPath: "#/properties/preset/enum", keyword: "enum", params: { allowedValues: schema62.properties.preset.enum }, message: "must be equal to one of the allowed values", schema: schema62.properties.preset.enum, parentSchema: schema62.properties.preset, data: data9 };
        if (vErrors === null) {
          vErrors = [err13];
        } else {
          vErrors.push(err13);
        }
        errors++;
      }
    }
    if (data.rules !== void 0) {
      if (!validate22(data.rules, { instancePath: instancePath + "/rules", parentData: data, parentDataProperty: "rules", rootData })) {
        vErrors = vErrors === null ? validate22.errors : vErrors.concat(validate22.errors);
        errors = vErrors.length;
      }
    }
    if (data.overrides !== void 0) {
      let data11 = data.overrides;
      if (Array.isArray(data11)) {
        const len4 = data11.length;
        for (let i4 = 0; i4 < len4; i4++) {
          let data12 = data11[i4];
          if (data12 && typeof data12 == "object" && !Array.isArray(data12)) {
            if (data12.files === void 0) {
              const err14 = { instancePath: instancePath + "/overrides/" + i4, schemaPath: "#/properties/overrides/items/required", keyword: "required", params: { missingProperty: "files" }, message: "must have required property 'files'", schema: schema62.properties.overrides.items.required, parentSchema: schema62.properties.overrides.items, data: data12 };
              if (vErrors === null) {
                vErrors = [err14];
              } else {
                vErrors.push(err14);
              }
              errors++;
            }
            if (data12.rules === void 0) {
              const err15 = { instancePath: instancePath + "/overrides/" + i4, schemaPath: "#/properties/overrides/items/required", keyword: "required", params: { missingProperty: "rules" }, message: "must have required property 'rules'", schema: schema62.properties.overrides.items.required, parentSchema: schema62.properties.overrides.items, data: data12 };
              if (vErrors === null) {
                vErrors = [err15];
              } else {
                vErrors.push(err15);
              }
              errors++;
            }
            for (const key1 in data12) {
              if (!(key1 === "files" || key1 === "rules")) {
                const err16 = { instancePath: instancePath + "/overrides/" + i4, schemaPath: "#/properties/overrides/items/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key1 }, message: "must NOT have additional properties", schema: false, parentSchema: schema62.properties.overrides.items, data: data12 };
                if (vErrors === null) {
                  vErrors = [err16];
                } else {
                  vErrors.push(err16);
                }
                errors++;
              }
            }
            if (data12.files !== void 0) {
              let data13 = data12.files;
              if (typeof data13 !== "string" && !Array.isArray(data13)) {
                const err17 = { instancePath: instancePath + "/overrides/" + i4 + "/files", schemaPath: "#/properties/overrides/items/properties/files/type", keyword: "type", params: { type: schema62.properties.overrides.items.properties.files.type }, message: "must be string,array", schema: schema62.properties.overrides.items.properties.files.type, parentSchema: schema62.properties.overrides.items.properties.files, data: data13 };
                if (vErrors === null) {
                  vErrors = [err17];
                } else {
                  vErrors.push(err17);
                }
                errors++;
              }
              if (Array.isArray(data13)) {
                const len5 = data13.length;
                for (let i5 = 0; i5 < len5; i5++) {
                  let data14 = data13[i5];
                  if (typeof data14 === "string") {
                    if (func3(data14) < 1) {
                      const err18 = { instancePath: instancePath + "/overrides/" + i4 + "/files/" + i5, schemaPath: "#/properties/overrides/items/properties/files/items/minLength", keyword: "minLength", params: { limit: 1 }, message: "must NOT have fewer than 1 characters", schema: 1, parentSchema: schema62.properties.overrides.items.properties.files.items, data: data14 };
                      if (vErrors === null) {
                        vErrors = [err18];
                      } else {
                        vErrors.push(err18);
                      }
                      errors++;
                    }
                  } else {
                    const err19 = { instancePath: instancePath + "/overrides/" + i4 + "/files/" + i5, schemaPath: "#/properties/overrides/items/properties/files/items/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema62.properties.overrides.items.properties.files.items.type, parentSchema: schema62.properties.overrides.items.properties.files.items, data: data14 };
                    if (vErrors === null) {
                      vErrors = [err19];
                    } else {
                      vErrors.push(err19);
                    }
                    errors++;
                  }
                }
              }
            }
            if (data12.rules !== void 0) {
              if (!validate22(data12.rules, { instancePath: instancePath + "/overrides/" + i4 + "/rules", parentData: data12, parentDataProperty: "rules", rootData })) {
                vErrors = vErrors === null ? validate22.errors : vErrors.concat(validate22.errors);
                errors = vErrors.length;
              }
            }
          } else {
            const err20 = { instancePath: instancePath + "/overrides/" + i4, schemaPath: "#/properties/overrides/items/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: schema62.properties.overrides.items.type, parentSchema: schema62.properties.overrides.items, data: data12 };
            if (vErrors === null) {
              vErrors = [err20];
            } else {
              vErrors.push(err20);
            }
            errors++;
          }
        }
      } else {
        const err21 = { instancePath: instancePath + "/overrides", schemaPath: "#/properties/overrides/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: schema62.properties.overrides.type, parentSchema: schema62.properties.overrides, data: data11 };
        if (vErrors === null) {
          vErrors = [err21];
        } else {
          vErrors.push(err21);
        }
        errors++;
      }
    }
    if (data.schema !== void 0) {
      let data16 = data.schema;
      if (typeof data16 !== "string" && !(data16 && typeof data16 == "object" && !Array.isArray(data16))) {
        const err22 = { instancePath: instancePath + "/schema", schemaPath: "#/properties/schema/type", keyword: "type", params: { type: schema62.properties.schema.type }, message: "must be string,object", schema: schema62.properties.schema.type, parentSchema: schema62.properties.schema, data: data16 };
        if (vErrors === null) {
          vErrors = [err22];
        } else {
          vErrors.push(err22);
        }
        errors++;
      }
    }
    if (data.approval !== void 0) {
      let data17 = data.approval;
      if (!(data17 === "required" || data17 === "optional")) {
        const err23 = { instancePath: instancePath + "/approval", schemaPath: "#/properties/approval/enum", keyword: "enum", params: { allowedValues: schema62.properties.approval.enum }, message: "must be equal to one of the allowed values", schema: schema62.properties.approval.enum, parentSchema: schema62.properties.approval, data: data17 };
        if (vErrors === null) {
          vErrors = [err23];
        } else {
          vErrors.push(err23);
        }
        errors++;
      }
    }
  } else {
    const err24 = { instancePath, schemaPath: "#/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: schema62.type, parentSchema: schema62, data };
    if (vErrors === null) {
      vErrors = [err24];
    } else {
      vErrors.push(err24);
    }
    errors++;
  }
  validate212.errors = vErrors;
  return errors === 0;
}

// validator:schema/lock.schema.json
var lock_schema_default = validate213;
var schema63 = { "$schema": "http://json-schema.org/draft-07/schema#", "title": "skill-lint lock", "type": "object", "required": ["version", "policy", "skills"], "properties": { "version": { "const": 1 }, "policy": { "type": "object", "required": ["roots", "ignore"], "properties": { "roots": { "type": "array", "items": { "type": "string" } }, "ignore": { "type": "array", "items": { "type": "string" } } } }, "skills": { "type": "array", "items": { "$ref": "manifest.schema.json#/definitions/skill" } } } };
var schema82 = { "type": "object", "required": ["name", "path", "description", "digest", "commandOnly", "files", "capabilities", "waived"], "properties": { "name": { "type": "string" }, "path": { "type": "string" }, "description": { "type": "string" }, "digest": { "type": "string", "pattern": "^sha256:[0-9a-f]{64}$" }, "commandOnly": { "type": "boolean" }, "loose": { "const": true }, "files": { "type": "array", "items": { "type": "object", "required": ["path", "sha256", "size", "executable"], "properties": { "path": { "type": "string" }, "sha256": { "type": "string", "pattern": "^[0-9a-f]{64}$" }, "size": { "type": "integer", "minimum": 0 }, "executable": { "type": "boolean" } } }, "minItems": 1 }, "capabilities": { "type": "object", "required": ["tools", "commands", "hosts", "variables", "imports", "onLoad"], "properties": { "tools": { "type": "array", "items": { "type": "string" } }, "commands": { "type": "array", "items": { "type": "string" } }, "hosts": { "type": "array", "items": { "type": "string" } }, "variables": { "type": "array", "items": { "type": "string" } }, "imports": { "type": "array", "items": { "type": "string" } }, "onLoad": { "type": "array", "items": { "type": "string" } } } }, "waived": { "type": "array", "items": { "type": "object", "required": ["rule", "file", "line", "message", "by"], "properties": { "rule": { "type": "string" }, "file": { "type": "string" }, "line": { "type": "integer", "minimum": 1 }, "message": { "type": "string" }, "by": { "enum": ["comment", "baseline", "config"] }, "reason": { "type": "string" } } } }, "unchecked": { "type": "array", "items": { "type": "object", "required": ["file", "why"], "properties": { "file": { "type": "string" }, "why": { "type": "string" } } } } } };
var pattern0 = new RegExp("^sha256:[0-9a-f]{64}$", "u");
var pattern3 = new RegExp("^[0-9a-f]{64}$", "u");
function validate25(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
  let vErrors = null;
  let errors = 0;
  if (data && typeof data == "object" && !Array.isArray(data)) {
    if (data.name === void 0) {
      const err0 = { instancePath, schemaPath: "#/required", keyword: "required", params: { missingProperty: "name" }, message: "must have required property 'name'", schema: schema82.required, parentSchema: schema82, data };
      if (vErrors === null) {
        vErrors = [err0];
      } else {
        vErrors.push(err0);
      }
      errors++;
    }
    if (data.path === void 0) {
      const err1 = { instancePath, schemaPath: "#/required", keyword: "required", params: { missingProperty: "path" }, message: "must have required property 'path'", schema: schema82.required, parentSchema: schema82, data };
      if (vErrors === null) {
        vErrors = [err1];
      } else {
        vErrors.push(err1);
      }
      errors++;
    }
    if (data.description === void 0) {
      const err2 = { instancePath, schemaPath: "#/required", keyword: "required", params: { missingProperty: "description" }, message: "must have required property 'description'", schema: schema82.required, parentSchema: schema82, data };
      if (vErrors === null) {
        vErrors = [err2];
      } else {
        vErrors.push(err2);
      }
      errors++;
    }
    if (data.digest === void 0) {
      const err3 = { instancePath, schemaPath: "#/required", keyword: "required", params: { missingProperty: "digest" }, message: "must have required property 'digest'", schema: schema82.required, parentSchema: schema82, data };
      if (vErrors === null) {
        vErrors = [err3];
      } else {
        vErrors.push(err3);
      }
      errors++;
    }
    if (data.commandOnly === void 0) {
      const err4 = { instancePath, schemaPath: "#/required", keyword: "required", params: { missingProperty: "commandOnly" }, message: "must have required property 'commandOnly'", schema: schema82.required, parentSchema: schema82, data };
      if (vErrors === null) {
        vErrors = [err4];
      } else {
        vErrors.push(err4);
      }
      errors++;
    }
    if (data.files === void 0) {
      const err5 = { instancePath, schemaPath: "#/required", keyword: "required", params: { missingProperty: "files" }, message: "must have required property 'files'", schema: schema82.required, parentSchema: schema82, data };
      if (vErrors === null) {
        vErrors = [err5];
      } else {
        vErrors.push(err5);
      }
      errors++;
    }
    if (data.capabilities === void 0) {
      const err6 = { instancePath, schemaPath: "#/required", keyword: "required", params: { missingProperty: "capabilities" }, message: "must have required property 'capabilities'", schema: schema82.required, parentSchema: schema82, data };
      if (vErrors === null) {
        vErrors = [err6];
      } else {
        vErrors.push(err6);
      }
      errors++;
    }
    if (data.waived === void 0) {
      const err7 = { instancePath, schemaPath: "#/required", keyword: "required", params: { missingProperty: "waived" }, message: "must have required property 'waived'", schema: schema82.required, parentSchema: schema82, data };
      if (vErrors === null) {
        vErrors = [err7];
      } else {
        vErrors.push(err7);
      }
      errors++;
    }
    if (data.name !== void 0) {
      let data0 = data.name;
      if (typeof data0 !== "string") {
        const err8 = { instancePath: instancePath + "/name", schemaPath: "#/properties/name/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema82.properties.name.type, parentSchema: schema82.properties.name, data: data0 };
        if (vErrors === null) {
          vErrors = [err8];
        } else {
          vErrors.push(err8);
        }
        errors++;
      }
    }
    if (data.path !== void 0) {
      let data1 = data.path;
      if (typeof data1 !== "string") {
        const err9 = { instancePath: instancePath + "/path", schemaPath: "#/properties/path/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema82.properties.path.type, parentSchema: schema82.properties.path, data: data1 };
        if (vErrors === null) {
          vErrors = [err9];
        } else {
          vErrors.push(err9);
        }
        errors++;
      }
    }
    if (data.description !== void 0) {
      let data2 = data.description;
      if (typeof data2 !== "string") {
        const err10 = { instancePath: instancePath + "/description", schemaPath: "#/properties/description/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema82.properties.description.type, parentSchema: schema82.properties.description, data: data2 };
        if (vErrors === null) {
          vErrors = [err10];
        } else {
          vErrors.push(err10);
        }
        errors++;
      }
    }
    if (data.digest !== void 0) {
      let data3 = data.digest;
      if (typeof data3 === "string") {
        if (!pattern0.test(data3)) {
          const err11 = { instancePath: instancePath + "/digest", schemaPath: "#/properties/digest/pattern", keyword: "pattern", params: { pattern: "^sha256:[0-9a-f]{64}$" }, message: 'must match pattern "^sha256:[0-9a-f]{64}$"', schema: "^sha256:[0-9a-f]{64}$", parentSchema: schema82.properties.digest, data: data3 };
          if (vErrors === null) {
            vErrors = [err11];
          } else {
            vErrors.push(err11);
          }
          errors++;
        }
      } else {
        const err12 = { instancePath: instancePath + "/digest", schemaPath: "#/properties/digest/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema82.properties.digest.type, parentSchema: schema82.properties.digest, data: data3 };
        if (vErrors === null) {
          vErrors = [err12];
        } else {
          vErrors.push(err12);
        }
        errors++;
      }
    }
    if (data.commandOnly !== void 0) {
      let data4 = data.commandOnly;
      if (typeof data4 !== "boolean") {
        const err13 = { instancePath: instancePath + "/commandOnly", schemaPath: "#/properties/commandOnly/type", keyword: "type", params: { type: "boolean" }, message: "must be boolean", schema: schema82.properties.commandOnly.type, parentSchema: schema82.properties.commandOnly, data: data4 };
        if (vErrors === null) {
          vErrors = [err13];
        } else {
          vErrors.push(err13);
        }
        errors++;
      }
    }
    if (data.loose !== void 0) {
      let data5 = data.loose;
      if (true !== data5) {
        const err14 = { instancePath: instancePath + "/loose", schemaPath: "#/properties/loose/const", keyword: "const", params: { allowedValue: true }, message: "must be equal to constant", schema: true, parentSchema: schema82.properties.loose, data: data5 };
        if (vErrors === null) {
          vErrors = [err14];
        } else {
          vErrors.push(err14);
        }
        errors++;
      }
    }
    if (data.files !== void 0) {
      let data6 = data.files;
      if (Array.isArray(data6)) {
        if (data6.length < 1) {
          const err15 = { instancePath: instancePath + "/files", schemaPath: "#/properties/files/minItems", keyword: "minItems", params: { limit: 1 }, message: "must NOT have fewer than 1 items", schema: 1, parentSchema: schema82.properties.files, data: data6 };
          if (vErrors === null) {
            vErrors = [err15];
          } else {
            vErrors.push(err15);
          }
          errors++;
        }
        const len0 = data6.length;
        for (let i0 = 0; i0 < len0; i0++) {
          let data7 = data6[i0];
          if (data7 && typeof data7 == "object" && !Array.isArray(data7)) {
            if (data7.path === void 0) {
              const err16 = { instancePath: instancePath + "/files/" + i0, schemaPath: "#/properties/files/items/required", keyword: "required", params: { missingProperty: "path" }, message: "must have required property 'path'", schema: schema82.properties.files.items.required, parentSchema: schema82.properties.files.items, data: data7 };
              if (vErrors === null) {
                vErrors = [err16];
              } else {
                vErrors.push(err16);
              }
              errors++;
            }
            if (data7.sha256 === void 0) {
              const err17 = { instancePath: instancePath + "/files/" + i0, schemaPath: "#/properties/files/items/required", keyword: "required", params: { missingProperty: "sha256" }, message: "must have required property 'sha256'", schema: schema82.properties.files.items.required, parentSchema: schema82.properties.files.items, data: data7 };
              if (vErrors === null) {
                vErrors = [err17];
              } else {
                vErrors.push(err17);
              }
              errors++;
            }
            if (data7.size === void 0) {
              const err18 = { instancePath: instancePath + "/files/" + i0, schemaPath: "#/properties/files/items/required", keyword: "required", params: { missingProperty: "size" }, message: "must have required property 'size'", schema: schema82.properties.files.items.required, parentSchema: schema82.properties.files.items, data: data7 };
              if (vErrors === null) {
                vErrors = [err18];
              } else {
                vErrors.push(err18);
              }
              errors++;
            }
            if (data7.executable === void 0) {
              const err19 = { instancePath: instancePath + "/files/" + i0, schemaPath: "#/properties/files/items/required", keyword: "required", params: { missingProperty: "executable" }, message: "must have required property 'executable'", schema: schema82.properties.files.items.required, parentSchema: schema82.properties.files.items, data: data7 };
              if (vErrors === null) {
                vErrors = [err19];
              } else {
                vErrors.push(err19);
              }
              errors++;
            }
            if (data7.path !== void 0) {
              let data8 = data7.path;
              if (typeof data8 !== "string") {
                const err20 = { instancePath: instancePath + "/files/" + i0 + "/path", schemaPath: "#/properties/files/items/properties/path/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema82.properties.files.items.properties.path.type, parentSchema: schema82.properties.files.items.properties.path, data: data8 };
                if (vErrors === null) {
                  vErrors = [err20];
                } else {
                  vErrors.push(err20);
                }
                errors++;
              }
            }
            if (data7.sha256 !== void 0) {
              let data9 = data7.sha256;
              if (typeof data9 === "string") {
                if (!pattern3.test(data9)) {
                  const err21 = { instancePath: instancePath + "/files/" + i0 + "/sha256", schemaPath: "#/properties/files/items/properties/sha256/pattern", keyword: "pattern", params: { pattern: "^[0-9a-f]{64}$" }, message: 'must match pattern "^[0-9a-f]{64}$"', schema: "^[0-9a-f]{64}$", parentSchema: schema82.properties.files.items.properties.sha256, data: data9 };
                  if (vErrors === null) {
                    vErrors = [err21];
                  } else {
                    vErrors.push(err21);
                  }
                  errors++;
                }
              } else {
                const err22 = { instancePath: instancePath + "/files/" + i0 + "/sha256", schemaPath: "#/properties/files/items/properties/sha256/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema82.properties.files.items.properties.sha256.type, parentSchema: schema82.properties.files.items.properties.sha256, data: data9 };
                if (vErrors === null) {
                  vErrors = [err22];
                } else {
                  vErrors.push(err22);
                }
                errors++;
              }
            }
            if (data7.size !== void 0) {
              let data10 = data7.size;
              if (!(typeof data10 == "number" && (!(data10 % 1) && !isNaN(data10)) && isFinite(data10))) {
                const err23 = { instancePath: instancePath + "/files/" + i0 + "/size", schemaPath: "#/properties/files/items/properties/size/type", keyword: "type", params: { type: "integer" }, message: "must be integer", schema: schema82.properties.files.items.properties.size.type, parentSchema: schema82.properties.files.items.properties.size, data: data10 };
                if (vErrors === null) {
                  vErrors = [err23];
                } else {
                  vErrors.push(err23);
                }
                errors++;
              }
              if (typeof data10 == "number" && isFinite(data10)) {
                if (data10 < 0 || isNaN(data10)) {
                  const err24 = { instancePath: instancePath + "/files/" + i0 + "/size", schemaPath: "#/properties/files/items/properties/size/minimum", keyword: "minimum", params: { comparison: ">=", limit: 0 }, message: "must be >= 0", schema: 0, parentSchema: schema82.properties.files.items.properties.size, data: data10 };
                  if (vErrors === null) {
                    vErrors = [err24];
                  } else {
                    vErrors.push(err24);
                  }
                  errors++;
                }
              }
            }
            if (data7.executable !== void 0) {
              let data11 = data7.executable;
              if (typeof data11 !== "boolean") {
                const err25 = { instancePath: instancePath + "/files/" + i0 + "/executable", schemaPath: "#/properties/files/items/properties/executable/type", keyword: "type", params: { type: "boolean" }, message: "must be boolean", schema: schema82.properties.files.items.properties.executable.type, parentSchema: schema82.properties.files.items.properties.executable, data: data11 };
                if (vErrors === null) {
                  vErrors = [err25];
                } else {
                  vErrors.push(err25);
                }
                errors++;
              }
            }
          } else {
            const err26 = { instancePath: instancePath + "/files/" + i0, schemaPath: "#/properties/files/items/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: schema82.properties.files.items.type, parentSchema: schema82.properties.files.items, data: data7 };
            if (vErrors === null) {
              vErrors = [err26];
            } else {
              vErrors.push(err26);
            }
            errors++;
          }
        }
      } else {
        const err27 = { instancePath: instancePath + "/files", schemaPath: "#/properties/files/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: schema82.properties.files.type, parentSchema: schema82.properties.files, data: data6 };
        if (vErrors === null) {
          vErrors = [err27];
        } else {
          vErrors.push(err27);
        }
        errors++;
      }
    }
    if (data.capabilities !== void 0) {
      let data12 = data.capabilities;
      if (data12 && typeof data12 == "object" && !Array.isArray(data12)) {
        if (data12.tools === void 0) {
          const err28 = { instancePath: instancePath + "/capabilities", schemaPath: "#/properties/capabilities/required", keyword: "required", params: { missingProperty: "tools" }, message: "must have required property 'tools'", schema: schema82.properties.capabilities.required, parentSchema: schema82.properties.capabilities, data: data12 };
          if (vErrors === null) {
            vErrors = [err28];
          } else {
            vErrors.push(err28);
          }
          errors++;
        }
        if (data12.commands === void 0) {
          const err29 = { instancePath: instancePath + "/capabilities", schemaPath: "#/properties/capabilities/required", keyword: "required", params: { missingProperty: "commands" }, message: "must have required property 'commands'", schema: schema82.properties.capabilities.required, parentSchema: schema82.properties.capabilities, data: data12 };
          if (vErrors === null) {
            vErrors = [err29];
          } else {
            vErrors.push(err29);
          }
          errors++;
        }
        if (data12.hosts === void 0) {
          const err30 = { instancePath: instancePath + "/capabilities", schemaPath: "#/properties/capabilities/required", keyword: "required", params: { missingProperty: "hosts" }, message: "must have required property 'hosts'", schema: schema82.properties.capabilities.required, parentSchema: schema82.properties.capabilities, data: data12 };
          if (vErrors === null) {
            vErrors = [err30];
          } else {
            vErrors.push(err30);
          }
          errors++;
        }
        if (data12.variables === void 0) {
          const err31 = { instancePath: instancePath + "/capabilities", schemaPath: "#/properties/capabilities/required", keyword: "required", params: { missingProperty: "variables" }, message: "must have required property 'variables'", schema: schema82.properties.capabilities.required, parentSchema: schema82.properties.capabilities, data: data12 };
          if (vErrors === null) {
            vErrors = [err31];
          } else {
            vErrors.push(err31);
          }
          errors++;
        }
        if (data12.imports === void 0) {
          const err32 = { instancePath: instancePath + "/capabilities", schemaPath: "#/properties/capabilities/required", keyword: "required", params: { missingProperty: "imports" }, message: "must have required property 'imports'", schema: schema82.properties.capabilities.required, parentSchema: schema82.properties.capabilities, data: data12 };
          if (vErrors === null) {
            vErrors = [err32];
          } else {
            vErrors.push(err32);
          }
          errors++;
        }
        if (data12.onLoad === void 0) {
          const err33 = { instancePath: instancePath + "/capabilities", schemaPath: "#/properties/capabilities/required", keyword: "required", params: { missingProperty: "onLoad" }, message: "must have required property 'onLoad'", schema: schema82.properties.capabilities.required, parentSchema: schema82.properties.capabilities, data: data12 };
          if (vErrors === null) {
            vErrors = [err33];
          } else {
            vErrors.push(err33);
          }
          errors++;
        }
        if (data12.tools !== void 0) {
          let data13 = data12.tools;
          if (Array.isArray(data13)) {
            const len1 = data13.length;
            for (let i1 = 0; i1 < len1; i1++) {
              let data14 = data13[i1];
              if (typeof data14 !== "string") {
                const err34 = { instancePath: instancePath + "/capabilities/tools/" + i1, schemaPath: "#/properties/capabilities/properties/tools/items/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema82.properties.capabilities.properties.tools.items.type, parentSchema: schema82.properties.capabilities.properties.tools.items, data: data14 };
                if (vErrors === null) {
                  vErrors = [err34];
                } else {
                  vErrors.push(err34);
                }
                errors++;
              }
            }
          } else {
            const err35 = { instancePath: instancePath + "/capabilities/tools", schemaPath: "#/properties/capabilities/properties/tools/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: schema82.properties.capabilities.properties.tools.type, parentSchema: schema82.properties.capabilities.properties.tools, data: data13 };
            if (vErrors === null) {
              vErrors = [err35];
            } else {
              vErrors.push(err35);
            }
            errors++;
          }
        }
        if (data12.commands !== void 0) {
          let data15 = data12.commands;
          if (Array.isArray(data15)) {
            const len2 = data15.length;
            for (let i2 = 0; i2 < len2; i2++) {
              let data16 = data15[i2];
              if (typeof data16 !== "string") {
                const err36 = { instancePath: instancePath + "/capabilities/commands/" + i2, schemaPath: "#/properties/capabilities/properties/commands/items/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema82.properties.capabilities.properties.commands.items.type, parentSchema: schema82.properties.capabilities.properties.commands.items, data: data16 };
                if (vErrors === null) {
                  vErrors = [err36];
                } else {
                  vErrors.push(err36);
                }
                errors++;
              }
            }
          } else {
            const err37 = { instancePath: instancePath + "/capabilities/commands", schemaPath: "#/properties/capabilities/properties/commands/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: schema82.properties.capabilities.properties.commands.type, parentSchema: schema82.properties.capabilities.properties.commands, data: data15 };
            if (vErrors === null) {
              vErrors = [err37];
            } else {
              vErrors.push(err37);
            }
            errors++;
          }
        }
        if (data12.hosts !== void 0) {
          let data17 = data12.hosts;
          if (Array.isArray(data17)) {
            const len3 = data17.length;
            for (let i3 = 0; i3 < len3; i3++) {
              let data18 = data17[i3];
              if (typeof data18 !== "string") {
                const err38 = { instancePath: instancePath + "/capabilities/hosts/" + i3, schemaPath: "#/properties/capabilities/properties/hosts/items/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema82.properties.capabilities.properties.hosts.items.type, parentSchema: schema82.properties.capabilities.properties.hosts.items, data: data18 };
                if (vErrors === null) {
                  vErrors = [err38];
                } else {
                  vErrors.push(err38);
                }
                errors++;
              }
            }
          } else {
            const err39 = { instancePath: instancePath + "/capabilities/hosts", schemaPath: "#/properties/capabilities/properties/hosts/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: schema82.properties.capabilities.properties.hosts.type, parentSchema: schema82.properties.capabilities.properties.hosts, data: data17 };
            if (vErrors === null) {
              vErrors = [err39];
            } else {
              vErrors.push(err39);
            }
            errors++;
          }
        }
        if (data12.variables !== void 0) {
          let data19 = data12.variables;
          if (Array.isArray(data19)) {
            const len4 = data19.length;
            for (let i4 = 0; i4 < len4; i4++) {
              let data20 = data19[i4];
              if (typeof data20 !== "string") {
                const err40 = { instancePath: instancePath + "/capabilities/variables/" + i4, schemaPath: "#/properties/capabilities/properties/variables/items/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema82.properties.capabilities.properties.variables.items.type, parentSchema: schema82.properties.capabilities.properties.variables.items, data: data20 };
                if (vErrors === null) {
                  vErrors = [err40];
                } else {
                  vErrors.push(err40);
                }
                errors++;
              }
            }
          } else {
            const err41 = { instancePath: instancePath + "/capabilities/variables", schemaPath: "#/properties/capabilities/properties/variables/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: schema82.properties.capabilities.properties.variables.type, parentSchema: schema82.properties.capabilities.properties.variables, data: data19 };
            if (vErrors === null) {
              vErrors = [err41];
            } else {
              vErrors.push(err41);
            }
            errors++;
          }
        }
        if (data12.imports !== void 0) {
          let data21 = data12.imports;
          if (Array.isArray(data21)) {
            const len5 = data21.length;
            for (let i5 = 0; i5 < len5; i5++) {
              let data22 = data21[i5];
              if (typeof data22 !== "string") {
                const err42 = { instancePath: instancePath + "/capabilities/imports/" + i5, schemaPath: "#/properties/capabilities/properties/imports/items/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema82.properties.capabilities.properties.imports.items.type, parentSchema: schema82.properties.capabilities.properties.imports.items, data: data22 };
                if (vErrors === null) {
                  vErrors = [err42];
                } else {
                  vErrors.push(err42);
                }
                errors++;
              }
            }
          } else {
            const err43 = { instancePath: instancePath + "/capabilities/imports", schemaPath: "#/properties/capabilities/properties/imports/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: schema82.properties.capabilities.properties.imports.type, parentSchema: schema82.properties.capabilities.properties.imports, data: data21 };
            if (vErrors === null) {
              vErrors = [err43];
            } else {
              vErrors.push(err43);
            }
            errors++;
          }
        }
        if (data12.onLoad !== void 0) {
          let data23 = data12.onLoad;
          if (Array.isArray(data23)) {
            const len6 = data23.length;
            for (let i6 = 0; i6 < len6; i6++) {
              let data24 = data23[i6];
              if (typeof data24 !== "string") {
                const err44 = { instancePath: instancePath + "/capabilities/onLoad/" + i6, schemaPath: "#/properties/capabilities/properties/onLoad/items/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema82.properties.capabilities.properties.onLoad.items.type, parentSchema: schema82.properties.capabilities.properties.onLoad.items, data: data24 };
                if (vErrors === null) {
                  vErrors = [err44];
                } else {
                  vErrors.push(err44);
                }
                errors++;
              }
            }
          } else {
            const err45 = { instancePath: instancePath + "/capabilities/onLoad", schemaPath: "#/properties/capabilities/properties/onLoad/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: schema82.properties.capabilities.properties.onLoad.type, parentSchema: schema82.properties.capabilities.properties.onLoad, data: data23 };
            if (vErrors === null) {
              vErrors = [err45];
            } else {
              vErrors.push(err45);
            }
            errors++;
          }
        }
      } else {
        const err46 = { instancePath: instancePath + "/capabilities", schemaPath: "#/properties/capabilities/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: schema82.properties.capabilities.type, parentSchema: schema82.properties.capabilities, data: data12 };
        if (vErrors === null) {
          vErrors = [err46];
        } else {
          vErrors.push(err46);
        }
        errors++;
      }
    }
    if (data.waived !== void 0) {
      let data25 = data.waived;
      if (Array.isArray(data25)) {
        const len7 = data25.length;
        for (let i7 = 0; i7 < len7; i7++) {
          let data26 = data25[i7];
          if (data26 && typeof data26 == "object" && !Array.isArray(data26)) {
            if (data26.rule === void 0) {
              const err47 = { instancePath: instancePath + "/waived/" + i7, schemaPath: "#/properties/waived/items/required", keyword: "required", params: { missingProperty: "rule" }, message: "must have required property 'rule'", schema: schema82.properties.waived.items.required, parentSchema: schema82.properties.waived.items, data: data26 };
              if (vErrors === null) {
                vErrors = [err47];
              } else {
                vErrors.push(err47);
              }
              errors++;
            }
            if (data26.file === void 0) {
              const err48 = { instancePath: instancePath + "/waived/" + i7, schemaPath: "#/properties/waived/items/required", keyword: "required", params: { missingProperty: "file" }, message: "must have required property 'file'", schema: schema82.properties.waived.items.required, parentSchema: schema82.properties.waived.items, data: data26 };
              if (vErrors === null) {
                vErrors = [err48];
              } else {
                vErrors.push(err48);
              }
              errors++;
            }
            if (data26.line === void 0) {
              const err49 = { instancePath: instancePath + "/waived/" + i7, schemaPath: "#/properties/waived/items/required", keyword: "required", params: { missingProperty: "line" }, message: "must have required property 'line'", schema: schema82.properties.waived.items.required, parentSchema: schema82.properties.waived.items, data: data26 };
              if (vErrors === null) {
                vErrors = [err49];
              } else {
                vErrors.push(err49);
              }
              errors++;
            }
            if (data26.message === void 0) {
              const err50 = { instancePath: instancePath + "/waived/" + i7, schemaPath: "#/properties/waived/items/required", keyword: "required", params: { missingProperty: "message" }, message: "must have required property 'message'", schema: schema82.properties.waived.items.required, parentSchema: schema82.properties.waived.items, data: data26 };
              if (vErrors === null) {
                vErrors = [err50];
              } else {
                vErrors.push(err50);
              }
              errors++;
            }
            if (data26.by === void 0) {
              const err51 = { instancePath: instancePath + "/waived/" + i7, schemaPath: "#/properties/waived/items/required", keyword: "required", params: { missingProperty: "by" }, message: "must have required property 'by'", schema: schema82.properties.waived.items.required, parentSchema: schema82.properties.waived.items, data: data26 };
              if (vErrors === null) {
                vErrors = [err51];
              } else {
                vErrors.push(err51);
              }
              errors++;
            }
            if (data26.rule !== void 0) {
              let data27 = data26.rule;
              if (typeof data27 !== "string") {
                const err52 = { instancePath: instancePath + "/waived/" + i7 + "/rule", schemaPath: "#/properties/waived/items/properties/rule/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema82.properties.waived.items.properties.rule.type, parentSchema: schema82.properties.waived.items.properties.rule, data: data27 };
                if (vErrors === null) {
                  vErrors = [err52];
                } else {
                  vErrors.push(err52);
                }
                errors++;
              }
            }
            if (data26.file !== void 0) {
              let data28 = data26.file;
              if (typeof data28 !== "string") {
                const err53 = { instancePath: instancePath + "/waived/" + i7 + "/file", schemaPath: "#/properties/waived/items/properties/file/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema82.properties.waived.items.properties.file.type, parentSchema: schema82.properties.waived.items.properties.file, data: data28 };
                if (vErrors === null) {
                  vErrors = [err53];
                } else {
                  vErrors.push(err53);
                }
                errors++;
              }
            }
            if (data26.line !== void 0) {
              let data29 = data26.line;
              if (!(typeof data29 == "number" && (!(data29 % 1) && !isNaN(data29)) && isFinite(data29))) {
                const err54 = { instancePath: instancePath + "/waived/" + i7 + "/line", schemaPath: "#/properties/waived/items/properties/line/type", keyword: "type", params: { type: "integer" }, message: "must be integer", schema: schema82.properties.waived.items.properties.line.type, parentSchema: schema82.properties.waived.items.properties.line, data: data29 };
                if (vErrors === null) {
                  vErrors = [err54];
                } else {
                  vErrors.push(err54);
                }
                errors++;
              }
              if (typeof data29 == "number" && isFinite(data29)) {
                if (data29 < 1 || isNaN(data29)) {
                  const err55 = { instancePath: instancePath + "/waived/" + i7 + "/line", schemaPath: "#/properties/waived/items/properties/line/minimum", keyword: "minimum", params: { comparison: ">=", limit: 1 }, message: "must be >= 1", schema: 1, parentSchema: schema82.properties.waived.items.properties.line, data: data29 };
                  if (vErrors === null) {
                    vErrors = [err55];
                  } else {
                    vErrors.push(err55);
                  }
                  errors++;
                }
              }
            }
            if (data26.message !== void 0) {
              let data30 = data26.message;
              if (typeof data30 !== "string") {
                const err56 = { instancePath: instancePath + "/waived/" + i7 + "/message", schemaPath: "#/properties/waived/items/properties/message/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema82.properties.waived.items.properties.message.type, parentSchema: schema82.properties.waived.items.properties.message, data: data30 };
                if (vErrors === null) {
                  vErrors = [err56];
                } else {
                  vErrors.push(err56);
                }
                errors++;
              }
            }
            if (data26.by !== void 0) {
              let data31 = data26.by;
              if (!(data31 === "comment" || data31 === "baseline" || data31 === "config")) {
                const err57 = { instancePath: instancePath + "/waived/" + i7 + "/by", schemaPath: "#/properties/waived/items/properties/by/enum", keyword: "enum", params: { allowedValues: schema82.properties.waived.items.properties.by.enum }, message: "must be equal to one of the allowed values", schema: schema82.properties.waived.items.properties.by.enum, parentSchema: schema82.properties.waived.items.properties.by, data: data31 };
                if (vErrors === null) {
                  vErrors = [err57];
                } else {
                  vErrors.push(err57);
                }
                errors++;
              }
            }
            if (data26.reason !== void 0) {
              let data32 = data26.reason;
              if (typeof data32 !== "string") {
                const err58 = { instancePath: instancePath + "/waived/" + i7 + "/reason", schemaPath: "#/properties/waived/items/properties/reason/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema82.properties.waived.items.properties.reason.type, parentSchema: schema82.properties.waived.items.properties.reason, data: data32 };
                if (vErrors === null) {
                  vErrors = [err58];
                } else {
                  vErrors.push(err58);
                }
                errors++;
              }
            }
          } else {
            const err59 = { instancePath: instancePath + "/waived/" + i7, schemaPath: "#/properties/waived/items/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: schema82.properties.waived.items.type, parentSchema: schema82.properties.waived.items, data: data26 };
            if (vErrors === null) {
              vErrors = [err59];
            } else {
              vErrors.push(err59);
            }
            errors++;
          }
        }
      } else {
        const err60 = { instancePath: instancePath + "/waived", schemaPath: "#/properties/waived/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: schema82.properties.waived.type, parentSchema: schema82.properties.waived, data: data25 };
        if (vErrors === null) {
          vErrors = [err60];
        } else {
          vErrors.push(err60);
        }
        errors++;
      }
    }
    if (data.unchecked !== void 0) {
      let data33 = data.unchecked;
      if (Array.isArray(data33)) {
        const len8 = data33.length;
        for (let i8 = 0; i8 < len8; i8++) {
          let data34 = data33[i8];
          if (data34 && typeof data34 == "object" && !Array.isArray(data34)) {
            if (data34.file === void 0) {
              const err61 = { instancePath: instancePath + "/unchecked/" + i8, schemaPath: "#/properties/unchecked/items/required", keyword: "required", params: { missingProperty: "file" }, message: "must have required property 'file'", schema: schema82.properties.unchecked.items.required, parentSchema: schema82.properties.unchecked.items, data: data34 };
              if (vErrors === null) {
                vErrors = [err61];
              } else {
                vErrors.push(err61);
              }
              errors++;
            }
            if (data34.why === void 0) {
              const err62 = { instancePath: instancePath + "/unchecked/" + i8, schemaPath: "#/properties/unchecked/items/required", keyword: "required", params: { missingProperty: "why" }, message: "must have required property 'why'", schema: schema82.properties.unchecked.items.required, parentSchema: schema82.properties.unchecked.items, data: data34 };
              if (vErrors === null) {
                vErrors = [err62];
              } else {
                vErrors.push(err62);
              }
              errors++;
            }
            if (data34.file !== void 0) {
              let data35 = data34.file;
              if (typeof data35 !== "string") {
                const err63 = { instancePath: instancePath + "/unchecked/" + i8 + "/file", schemaPath: "#/properties/unchecked/items/properties/file/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema82.properties.unchecked.items.properties.file.type, parentSchema: schema82.properties.unchecked.items.properties.file, data: data35 };
                if (vErrors === null) {
                  vErrors = [err63];
                } else {
                  vErrors.push(err63);
                }
                errors++;
              }
            }
            if (data34.why !== void 0) {
              let data36 = data34.why;
              if (typeof data36 !== "string") {
                const err64 = { instancePath: instancePath + "/unchecked/" + i8 + "/why", schemaPath: "#/properties/unchecked/items/properties/why/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema82.properties.unchecked.items.properties.why.type, parentSchema: schema82.properties.unchecked.items.properties.why, data: data36 };
                if (vErrors === null) {
                  vErrors = [err64];
                } else {
                  vErrors.push(err64);
                }
                errors++;
              }
            }
          } else {
            const err65 = { instancePath: instancePath + "/unchecked/" + i8, schemaPath: "#/properties/unchecked/items/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: schema82.properties.unchecked.items.type, parentSchema: schema82.properties.unchecked.items, data: data34 };
            if (vErrors === null) {
              vErrors = [err65];
            } else {
              vErrors.push(err65);
            }
            errors++;
          }
        }
      } else {
        const err66 = { instancePath: instancePath + "/unchecked", schemaPath: "#/properties/unchecked/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: schema82.properties.unchecked.type, parentSchema: schema82.properties.unchecked, data: data33 };
        if (vErrors === null) {
          vErrors = [err66];
        } else {
          vErrors.push(err66);
        }
        errors++;
      }
    }
  } else {
    const err67 = { instancePath, schemaPath: "#/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: schema82.type, parentSchema: schema82, data };
    if (vErrors === null) {
      vErrors = [err67];
    } else {
      vErrors.push(err67);
    }
    errors++;
  }
  validate25.errors = vErrors;
  return errors === 0;
}
function validate213(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
  let vErrors = null;
  let errors = 0;
  if (data && typeof data == "object" && !Array.isArray(data)) {
    if (data.version === void 0) {
      const err0 = { instancePath, schemaPath: "#/required", keyword: "required", params: { missingProperty: "version" }, message: "must have required property 'version'", schema: schema63.required, parentSchema: schema63, data };
      if (vErrors === null) {
        vErrors = [err0];
      } else {
        vErrors.push(err0);
      }
      errors++;
    }
    if (data.policy === void 0) {
      const err1 = { instancePath, schemaPath: "#/required", keyword: "required", params: { missingProperty: "policy" }, message: "must have required property 'policy'", schema: schema63.required, parentSchema: schema63, data };
      if (vErrors === null) {
        vErrors = [err1];
      } else {
        vErrors.push(err1);
      }
      errors++;
    }
    if (data.skills === void 0) {
      const err2 = { instancePath, schemaPath: "#/required", keyword: "required", params: { missingProperty: "skills" }, message: "must have required property 'skills'", schema: schema63.required, parentSchema: schema63, data };
      if (vErrors === null) {
        vErrors = [err2];
      } else {
        vErrors.push(err2);
      }
      errors++;
    }
    if (data.version !== void 0) {
      let data0 = data.version;
      if (1 !== data0) {
        const err3 = { instancePath: instancePath + "/version", schemaPath: "#/properties/version/const", keyword: "const", params: { allowedValue: 1 }, message: "must be equal to constant", schema: 1, parentSchema: schema63.properties.version, data: data0 };
        if (vErrors === null) {
          vErrors = [err3];
        } else {
          vErrors.push(err3);
        }
        errors++;
      }
    }
    if (data.policy !== void 0) {
      let data1 = data.policy;
      if (data1 && typeof data1 == "object" && !Array.isArray(data1)) {
        if (data1.roots === void 0) {
          const err4 = { instancePath: instancePath + "/policy", schemaPath: "#/properties/policy/required", keyword: "required", params: { missingProperty: "roots" }, message: "must have required property 'roots'", schema: schema63.properties.policy.required, parentSchema: schema63.properties.policy, data: data1 };
          if (vErrors === null) {
            vErrors = [err4];
          } else {
            vErrors.push(err4);
          }
          errors++;
        }
        if (data1.ignore === void 0) {
          const err5 = { instancePath: instancePath + "/policy", schemaPath: "#/properties/policy/required", keyword: "required", params: { missingProperty: "ignore" }, message: "must have required property 'ignore'", schema: schema63.properties.policy.required, parentSchema: schema63.properties.policy, data: data1 };
          if (vErrors === null) {
            vErrors = [err5];
          } else {
            vErrors.push(err5);
          }
          errors++;
        }
        if (data1.roots !== void 0) {
          let data2 = data1.roots;
          if (Array.isArray(data2)) {
            const len0 = data2.length;
            for (let i0 = 0; i0 < len0; i0++) {
              let data3 = data2[i0];
              if (typeof data3 !== "string") {
                const err6 = { instancePath: instancePath + "/policy/roots/" + i0, schemaPath: "#/properties/policy/properties/roots/items/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema63.properties.policy.properties.roots.items.type, parentSchema: schema63.properties.policy.properties.roots.items, data: data3 };
                if (vErrors === null) {
                  vErrors = [err6];
                } else {
                  vErrors.push(err6);
                }
                errors++;
              }
            }
          } else {
            const err7 = { instancePath: instancePath + "/policy/roots", schemaPath: "#/properties/policy/properties/roots/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: schema63.properties.policy.properties.roots.type, parentSchema: schema63.properties.policy.properties.roots, data: data2 };
            if (vErrors === null) {
              vErrors = [err7];
            } else {
              vErrors.push(err7);
            }
            errors++;
          }
        }
        if (data1.ignore !== void 0) {
          let data4 = data1.ignore;
          if (Array.isArray(data4)) {
            const len1 = data4.length;
            for (let i1 = 0; i1 < len1; i1++) {
              let data5 = data4[i1];
              if (typeof data5 !== "string") {
                const err8 = { instancePath: instancePath + "/policy/ignore/" + i1, schemaPath: "#/properties/policy/properties/ignore/items/type", keyword: "type", params: { type: "string" }, message: "must be string", schema: schema63.properties.policy.properties.ignore.items.type, parentSchema: schema63.properties.policy.properties.ignore.items, data: data5 };
                if (vErrors === null) {
                  vErrors = [err8];
                } else {
                  vErrors.push(err8);
                }
                errors++;
              }
            }
          } else {
            const err9 = { instancePath: instancePath + "/policy/ignore", schemaPath: "#/properties/policy/properties/ignore/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: schema63.properties.policy.properties.ignore.type, parentSchema: schema63.properties.policy.properties.ignore, data: data4 };
            if (vErrors === null) {
              vErrors = [err9];
            } else {
              vErrors.push(err9);
            }
            errors++;
          }
        }
      } else {
        const err10 = { instancePath: instancePath + "/policy", schemaPath: "#/properties/policy/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: schema63.properties.policy.type, parentSchema: schema63.properties.policy, data: data1 };
        if (vErrors === null) {
          vErrors = [err10];
        } else {
          vErrors.push(err10);
        }
        errors++;
      }
    }
    if (data.skills !== void 0) {
      let data6 = data.skills;
      if (Array.isArray(data6)) {
        const len2 = data6.length;
        for (let i2 = 0; i2 < len2; i2++) {
          if (!validate25(data6[i2], { instancePath: instancePath + "/skills/" + i2, parentData: data6, parentDataProperty: i2, rootData })) {
            vErrors = vErrors === null ? validate25.errors : vErrors.concat(validate25.errors);
            errors = vErrors.length;
          }
        }
      } else {
        const err11 = { instancePath: instancePath + "/skills", schemaPath: "#/properties/skills/type", keyword: "type", params: { type: "array" }, message: "must be array", schema: schema63.properties.skills.type, parentSchema: schema63.properties.skills, data: data6 };
        if (vErrors === null) {
          vErrors = [err11];
        } else {
          vErrors.push(err11);
        }
        errors++;
      }
    }
  } else {
    const err12 = { instancePath, schemaPath: "#/type", keyword: "type", params: { type: "object" }, message: "must be object", schema: schema63.type, parentSchema: schema63, data };
    if (vErrors === null) {
      vErrors = [err12];
    } else {
      vErrors.push(err12);
    }
    errors++;
  }
  validate213.errors = vErrors;
  return errors === 0;
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  baseline,
  config,
  lock
});
