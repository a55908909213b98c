import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import readline from 'node:readline';
import { caseOf, entryOf, writeCases } from './cases.mjs';
import { HERE } from './sandbox.mjs';

export const LARGE = path.join(HERE, 'large');
const PLATFORM = `${process.platform}-${process.arch}`;
const large = (file) => path.join(LARGE, 'node_modules', file);
const allLoad = (files) => files.map((file) => [file, 'loads']);

const CODEX_CONFIG = `check_for_update_on_startup = false
[analytics]
enabled = false
[feedback]
enabled = false
[features]
plugins = false
apps = false
`;

/** The real loaders. Each lists the entry files that it keeps from a project, with `loads` or `warns`. */
export const LOADERS = {
  pi: {
    root: '.pi/skills',
    list: ({ evaluate, home }, cwd) =>
      evaluate(
        async (options) => {
          const { loadSkills } = await import('@earendil-works/pi-coding-agent');
          const { skills, diagnostics } = loadSkills({ ...options, skillPaths: [], includeDefaults: true });
          const warned = new Set(diagnostics.filter(({ type }) => type === 'warning').map((item) => item.path));
          return skills.map(({ filePath }) => [filePath, warned.has(filePath) ? 'warns' : 'loads']);
        },
        { cwd, agentDir: home },
      ),
  },
  skills: { root: 'skills', list: listInstaller },
  gemini: {
    large: true,
    root: '.agents/skills',
    list: ({ evaluate }, cwd) =>
      evaluate(
        async (root) => {
          const { loadSkillsFromDir } = await import('@google/gemini-cli-core/dist/src/skills/skillLoader.js');
          return (await loadSkillsFromDir(root)).map(({ location }) => [location, 'loads']);
        },
        path.join(cwd, '.agents/skills'),
        LARGE,
      ),
  },
  codex: { large: true, root: '.agents/skills', list: listCodex },
  opencode: {
    large: true,
    root: '.agents/skills',
    list({ run }, cwd) {
      const { stdout } = run(large(`opencode-${PLATFORM}/bin/opencode`), ['debug', 'skill', '--pure'], { cwd });
      return allLoad(JSON.parse(stdout).map(({ location }) => location));
    },
  },
  copilot: {
    large: true,
    root: '.agents/skills',
    list({ run }, cwd) {
      const { stdout } = run(large(`@github/copilot-${PLATFORM}/copilot`), ['skill', 'list', '--json'], { cwd });
      return allLoad(JSON.parse(stdout).map((skill) => path.join(skill.path, 'SKILL.md')));
    },
  },
};

async function listCodex({ node, env, home }, cwd) {
  fs.mkdirSync(path.join(home, '.codex'), { recursive: true });
  fs.writeFileSync(path.join(home, '.codex/config.toml'), CODEX_CONFIG);
  const args = [large('@openai/codex/bin/codex.js'), 'app-server'];
  const server = spawn(node, args, { cwd, env, stdio: ['pipe', 'pipe', 'ignore'], timeout: 120_000 });
  const exited = once(server, 'exit');
  const send = (message) => server.stdin.write(`${JSON.stringify(message)}\n`);
  send({ id: 1, method: 'initialize', params: { clientInfo: { name: 'conformance', version: '1' } } });
  try {
    for await (const line of readline.createInterface({ input: server.stdout })) {
      const { id, result } = JSON.parse(line);
      if (id === 2) return allLoad(result.data[0].skills.map((skill) => skill.path));
      if (id !== 1) continue;
      send({ method: 'initialized' });
      send({ id: 2, method: 'skills/list', params: { cwds: [cwd], forceReload: true } });
    }
    throw new Error('Codex ended without listing its skills.');
  } finally {
    server.kill();
    await exited;
  }
}

/** The installer prints names and no paths, so a skill that its name does not single out is listed again alone. */
function listInstaller({ run, node, modules, folder }, cwd, cases) {
  const list = (project) => {
    const { stdout, stderr } = run(node, [path.join(modules, 'skills/bin/cli.mjs'), 'add', project, '--list']);
    return stdout + stderr;
  };
  const output = list(cwd);
  const listed = new Set(output.split('\n').map((line) => line.replace(/^[│|]/, '').trim()));
  const nameOf = (item) => /^name:[ \t]+["']?([\w-]+)["']?\s*$/m.exec(String(Object.values(item.files)[0]))?.[1];
  const names = cases.map(nameOf);
  const fileOf = (item) => path.join(cwd, 'skills', entryOf(item));
  const loads = (item, index) => {
    if (output.includes(`Skipped ${fileOf(item)} `)) return false;
    const name = names[index];
    if (listed.has(name) && names.indexOf(name) === names.lastIndexOf(name)) return true;
    // With no skill at the top of the root, the installer would search deeper than it does in a library.
    const company = caseOf('company', '---\nname: company\ndescription: Stands beside the case.\n---\n');
    const project = folder();
    writeCases(path.join(project, 'skills'), [company, item]);
    return list(project).includes(`Found 2 skills`) && !('../SKILL.md' in item.files);
  };
  return allLoad(cases.filter(loads).map(fileOf));
}

/** What a loader does with each case. Of two skills with one name it keeps one, so the rest are tried again. */
export async function observe(host, cases, sandbox) {
  const { root, list } = LOADERS[host];
  const seen = new Map();
  for (let left = cases; left.length; ) {
    const project = sandbox.folder();
    writeCases(path.join(project, root), left);
    const kept = new Map(await list(sandbox, project, left));
    for (const item of left) seen.set(item, kept.get(path.join(project, root, entryOf(item))) ?? 'drops');
    const dropped = left.filter((item) => seen.get(item) === 'drops');
    left = dropped.length < left.length ? dropped : [];
  }
  return cases.map((item) => seen.get(item));
}
