import fs from 'node:fs';
import path from 'node:path';

/** Writes files into a new folder. A value is text, or `{ link: target }`. */
export function project(sandbox, files) {
  const root = sandbox.folder();
  for (const [name, content] of Object.entries(files)) {
    const file = path.join(root, name);
    fs.mkdirSync(path.dirname(file), { recursive: true });
    if (typeof content === 'string') fs.writeFileSync(file, content);
    else fs.symlinkSync(content.link, file);
  }
  return root;
}

/** For each folder, installed as a package: the skills that Pi loads, and what it tells the model. */
export function loadInPi(sandbox, roots) {
  return sandbox.evaluate(
    async (jobs) => {
      const { DefaultResourceLoader, formatSkillsForPrompt } = await import('@earendil-works/pi-coding-agent');
      const results = [];
      for (const home of jobs) {
        const loader = new DefaultResourceLoader({ cwd: home, agentDir: home, noExtensions: true });
        await loader.reload();
        const { skills } = loader.getSkills();
        results.push({ names: skills.map(({ name }) => name), prompt: formatSkillsForPrompt(skills) });
      }
      return results;
    },
    roots.map((root) => project(sandbox, { 'settings.json': JSON.stringify({ packages: [root] }) })),
  );
}

export function ourPrompt({ run, cli }, cwd) {
  return JSON.parse(run(process.execPath, [cli, 'prompt', '--host', 'pi', '--format', 'json'], { cwd }).stdout);
}
