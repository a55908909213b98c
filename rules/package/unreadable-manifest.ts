import {
  childOf,
  defineRule,
  isWithin,
  jsonErrorIn,
  linkTextOf,
  manifestsOf,
  nameOf,
  otherManifestsOf,
  type SourceFile,
  type Span,
  settingsFilesOf,
} from '../../src/rule-api.ts';
import { piPackage } from './utils/examples.ts';

interface Cause {
  what: string;
  help: string;
  span?: Span;
}

function causeOf(file: SourceFile): Cause {
  if (file.unreadable) return { what: `cannot be read (${file.unreadable})`, help: 'Make it readable.' };
  if (file.bytes.subarray(0, 4).includes(0))
    return { what: 'is UTF-16 or binary, not UTF-8', help: 'Save it as UTF-8.' };
  const { text } = file;
  const span = jsonErrorIn(file);
  if (!span) return { what: 'does not hold a JSON object', help: 'Put its fields between { and }.' };
  const before = text.slice(0, span.start).trimEnd();
  const found = text.slice(span.start, span.start + 2);
  const help = 'Correct the JSON here.';
  if (before.endsWith(',') && /^[\]}]/.test(found))
    return {
      what: 'has a comma after the last item, which JSON forbids',
      help: 'Remove the comma.',
      span: { start: before.length - 1, end: before.length },
    };
  if (/^\/[/*]/.test(found)) return { what: 'has a comment, which JSON forbids', help: 'Remove the comment.', span };
  return { what: found ? 'is not valid JSON' : 'ends before its JSON does', help, span };
}

export default defineRule({
  id: 'package/unreadable-manifest',
  summary: "A manifest, or a plugin's file of hooks or servers, is not JSON.",
  why: `Claude Code loads no plugin whose manifest it cannot parse. npm refuses such a package.json, and Pi reads it as if it had no \`pi\` key.

A package.json is judged only if it mentions Pi or has a \`skills\` folder beside it. A byte order mark and CRLF line ends are no fault. In a plugin for Codex, Copilot or Cursor it is a warning.`,
  severity: 'error',
  examples: () => ({
    bad: [{ title: 'A trailing comma', files: { '/.claude-plugin/plugin.json': '{\n  "name": "garden",\n}\n' } }],
    good: [
      { title: 'A sound manifest', files: piPackage({ skills: ['./skills'] }) },
      { title: "A template among a skill's assets", files: { 'assets/package.json': '{ "name": {{name}} }\n' } },
    ],
  }),
  checkLibrary(library, { report, skip }) {
    for (const [{ kind, root, file, data }, skills] of manifestsOf(library)) {
      if (data || linkTextOf(file)) continue;
      const home = childOf(root, 'skills');
      const mentionsPi = /["'\u201C]pi(?:-package)?["'\u201D]/.test(file.text.replaceAll('\0', ''));
      if (kind === 'npm' && !mentionsPi && !skills.some(({ location }) => isWithin(home, location.path))) continue;
      const [refusal] = file.refusals;
      if (refusal) {
        skip(file.path, refusal.why);
        continue;
      }
      if (file.kind === 'link') {
        const message = `${file.path} lies behind a symbolic link that leads out of the repository or to nothing, so it was not checked.`;
        report({ file, message, help: 'Replace the link with a copy of what it leads to.' });
        continue;
      }
      const { what, help, span } = causeOf(file);
      const result =
        kind === 'npm'
          ? `npm cannot pack or install the skills${mentionsPi ? ', and Pi ignores what it says of them' : ''}`
          : 'Claude Code loads no skill through it';
      report({ file, span, message: `${nameOf(file.path)} ${what}, so ${result}.`, help });
    }
    for (const { host, file, data } of otherManifestsOf(library)) {
      if (data || file.refusals.length > 0 || linkTextOf(file)) continue;
      const { what, help, span } = causeOf(file);
      report({
        file,
        span,
        message: `${nameOf(file.path)} ${what}, so ${host} cannot read it.`,
        help,
        severity: 'warning',
      });
    }
    for (const { kind, file, data } of settingsFilesOf(library)) {
      if (data || file.refusals.length > 0) continue;
      const { what, help, span } = causeOf(file);
      const message = `${nameOf(file.path)} ${what}, so Claude Code loads none of its ${kind === 'mcp' ? 'servers' : 'hooks'}.`;
      // Claude Code takes a list for a file with no servers.
      const severity = kind === 'mcp' && file.text.trimStart().startsWith('[') && !span ? 'warning' : 'error';
      report({ file, span, message, help, severity, hosts: ['claude-code'] });
    }
  },
});
