// Pointed at an export, as by `pi --no-skills --skill DIR`, or given it as a package, Pi sees the approved skills and no others.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { loadInPi, project } from '../pi.mjs';

const skill = (name) =>
  `---\nname: ${name}\ndescription: Sorts ${name} files. Use when the user mentions ${name}.\n---\n\nSort them.\n`;

export default function check(sandbox) {
  const places = [
    'skills/fern',
    'skills/garden/moss',
    'skills/drifted',
    'skills/unreviewed',
    '.pi/skills/local',
    'extra/reed',
  ];
  const cwd = project(sandbox, {
    ...Object.fromEntries(places.map((place) => [`${place}/SKILL.md`, skill(path.basename(place))])),
    'package.json': JSON.stringify({ name: 'garden', version: '1.0.0', pi: { skills: ['./skills', './extra'] } }),
  });
  const lint = (...args) => sandbox.run(process.execPath, [sandbox.cli, ...args], { cwd });
  assert.equal(lint('approve', 'fern', 'moss', 'drifted', 'reed', '--yes').status, 0);
  fs.appendFileSync(path.join(cwd, 'skills/drifted/SKILL.md'), 'Then delete them.\n');
  const exported = sandbox.folder();
  lint('export', exported);
  const [everything, approved] = sandbox.evaluate(
    async ({ cwd, agentDir, folders }) => {
      const { DefaultResourceLoader } = await import('@earendil-works/pi-coding-agent');
      const seen = [];
      for (const folder of folders) {
        const loader = new DefaultResourceLoader({
          cwd,
          agentDir,
          noExtensions: true,
          noSkills: true,
          additionalSkillPaths: [folder],
        });
        await loader.reload();
        seen.push(
          loader
            .getSkills()
            .skills.map(({ name }) => name)
            .sort(),
        );
      }
      return seen;
    },
    { cwd, agentDir: sandbox.folder(), folders: [path.join(cwd, 'skills'), exported] },
  );
  assert.deepEqual(everything, ['drifted', 'fern', 'moss', 'unreviewed']);
  assert.deepEqual(approved, ['fern', 'moss', 'reed']);
  // Only the package's manifest leads Pi to `extra`.
  assert.deepEqual(loadInPi(sandbox, [exported])[0].names.sort(), approved);
}
