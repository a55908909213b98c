import {
  codeMentionsOf,
  defineRule,
  fileIndexOf,
  posix,
  quote,
  type Report,
  type Skill,
  type SourceFile,
  type Span,
  spanOfMatch,
  within,
} from '../../src/rule-api.ts';
import { diagnosesOf } from './utils/diagnose.ts';

/** Dependencies, secrets, local settings and what a run leaves behind are ignored on purpose. */
const RIGHTLY_IGNORED =
  /(?:^|\/)(?:node_modules|\.?venv|__pycache__|\.?cache|te?mp|logs?|out|outputs?|results?|\.env[^/]*)(?:\/|$)|local|secret|credential|token|\.log$/i;
const SOURCE_FILE = /\.(?:md|sh|bash|py|[cm]?[jt]s|rb|pl|awk|jq|sql|j2|tmpl|tpl|hbs)$/;
const MODULE = /^[ \t]{0,40}(?:from|import) \.?([\w.]{1,200})|(?:from |require\()["'](\.[^"'\n]{1,200})["']/gm;

function reportOn(file: SourceFile, span: Span, path: string): Report {
  return {
    file,
    span,
    message: `${quote(path)} is ignored by git, so it is on this machine but in no clone.`,
    help: 'Add an exception for it to .gitignore, or add it with `git add --force`.',
  };
}

function* usesInScripts(skill: Skill): Iterable<{ file: SourceFile; span: Span; paths: string[] }> {
  for (const { file, mention, role } of codeMentionsOf(skill)) {
    // What comes before the first slash is the script's own folder, however it was worked out.
    const paths = [mention.path, mention.path.slice(mention.path.indexOf('/') + 1)].filter((path) =>
      SOURCE_FILE.test(path),
    );
    if (role === 'read') yield { file, span: mention, paths };
  }
  for (const file of skill.scripts) {
    for (const match of file.text.matchAll(MODULE)) {
      const stem = match[2] ?? match[1]?.replaceAll('.', '/') ?? '';
      yield {
        file,
        span: spanOfMatch(match),
        paths: ['.py', '/__init__.py', '.js', '.ts', '/index.js'].map((ending) => stem + ending),
      };
    }
  }
}

export default defineRule({
  id: 'paths/ignored',
  summary: 'A file that the skill needs is ignored by git.',
  why: "A stock rule such as `lib/` or `*.csv` keeps the file out of the commit without a word, so the skill works only on its author's machine. Files that the instructions name count, and so does code that a script loads.",
  severity: 'error',
  examples: {
    bad: [
      {
        title: 'A stock ignore rule hides a table',
        body: 'Look the species up in `assets/ferns.csv`.',
        files: { 'assets/ferns.csv': 'name,light\n', '/.gitignore': '*.csv\n' },
      },
    ],
    good: [
      {
        title: 'An ignored output',
        body: 'Write the plan to `assets/plan.csv`.',
        files: { 'assets/plan.csv': 'day,task\n', '/.gitignore': '*.csv\n' },
      },
    ],
  },
  check(skill, { report }) {
    if (skill.location.ignored.every((path) => RIGHTLY_IGNORED.test(path))) return;
    const reported = new Set<string>();
    for (const { reference, usage, fault, path } of diagnosesOf(skill)) {
      if (fault !== 'ignored' || RIGHTLY_IGNORED.test(path) || usage.place === 'code') continue;
      if (usage.place !== 'link' && usage.saidOwner === 'project') continue;
      // A bare name of some data may as well be the user's file.
      const isOwn = usage.place === 'link' || usage.saidOwner === 'skill' || usage.isOrdered;
      if (!isOwn && !path.includes('/') && !SOURCE_FILE.test(path)) continue;
      // Each mention in a page is a finding, and the uses in scripts join the first.
      report({ ...reportOn(reference.page, reference.mention, path), group: reported.has(path) ? undefined : path });
      reported.add(path);
    }
    for (const { file, span, paths } of usesInScripts(skill)) {
      const candidates = paths.flatMap((path) => [within(posix.dirname(file.path), path), within('.', path)]);
      const path = candidates.find((each) => !RIGHTLY_IGNORED.test(each) && fileIndexOf(skill).isIgnored(each));
      if (path !== undefined) report({ ...reportOn(file, span, path), group: path });
    }
  },
});
