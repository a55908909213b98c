import { defineRule, isObject, locateInManifest, manifestsOf, quote, SUPPLIED_BY_PI } from '../../src/rule-api.ts';
import { piPackage } from './utils/examples.ts';

const INSTALLING = ['dependencies', 'optionalDependencies', 'bundleDependencies', 'bundledDependencies'];

/** The packages that Pi supplies in a map or list of dependencies, each with its key there. */
function suppliedIn(field: unknown): [name: string, key: string | number][] {
  const names: [unknown, string | number][] = Array.isArray(field)
    ? field.map((name, index) => [name, index])
    : Object.keys(isObject(field) ? field : {}).map((name) => [name, name]);
  return names.flatMap(([name, key]) => (typeof name === 'string' && SUPPLIED_BY_PI.test(name) ? [[name, key]] : []));
}

export default defineRule({
  id: 'package/pi-dependency',
  summary: 'A Pi package installs or pins a package that Pi supplies.',
  why: 'Pi supplies its own packages and `typebox` to every package that it loads. A second copy makes duplicate classes and registries, so Pi asks that they be peers with the range `"*"`. A copy in `devDependencies`, for types and tests, is never installed for users and is no fault.',
  severity: 'warning',
  examples: () => ({
    bad: [
      { title: 'A copy of its own', files: piPackage({}, { dependencies: { '@earendil-works/pi-ai': '^1.0.0' } }) },
      { title: 'A pinned peer', files: piPackage({}, { peerDependencies: { typebox: '1.1.38' } }) },
    ],
    good: [
      {
        title: 'A peer, with a copy for development',
        files: piPackage({}, { peerDependencies: { typebox: '*' }, devDependencies: { typebox: '1.1.38' } }),
      },
    ],
  }),
  checkLibrary(library, { report }) {
    for (const manifest of manifestsOf(library).keys()) {
      const { kind, data = {} } = manifest;
      if (kind !== 'npm' || library.packages.bundlesOf(manifest).length === 0) continue;
      const reported = new Set<string>();
      for (const field of [...INSTALLING, 'peerDependencies']) {
        const declared = data[field];
        for (const [name, key] of suppliedIn(declared)) {
          const isPeer = !INSTALLING.includes(field);
          if (reported.has(name) || (isPeer && (!isObject(declared) || declared[name] === '*'))) continue;
          reported.add(name);
          report({
            ...locateInManifest(manifest, [field, key]),
            message: isPeer
              ? `Pi supplies its own ${quote(name)} whatever this range says, and asks for "*".`
              : `Pi supplies ${quote(name)}, and "${field}" installs a second copy, which makes duplicate classes and registries.`,
            help: isPeer ? 'Set the range to "*".' : 'Move it to "peerDependencies", with the range "*".',
            // A lower bound says what the package needs, and shuts out no newer Pi.
            severity: isPeer && isObject(declared) && /^>=?[^<]*$/.test(String(declared[name])) ? 'note' : undefined,
            hosts: ['pi'],
          });
        }
      }
    }
  },
});
