import fs from 'node:fs';
import path from 'node:path';

/** The licence of every package that has code in the bundle. */
export function bundleLicences(inputs) {
  const folders = new Set([...inputs].flatMap((input) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(input) ?? []));
  const notices = [...folders].map((folder) => {
    const { name, version, license, licenses } = JSON.parse(fs.readFileSync(path.join(folder, 'package.json'), 'utf8'));
    const file = fs
      .readdirSync(folder)
      .sort()
      .find((each) => /^licen[cs]e/i.test(each));
    const kind = license ?? licenses?.[0]?.type;
    if (!file && !kind) throw new Error(`${name} states no licence.`);
    const text = file
      ? fs.readFileSync(path.join(folder, file), 'utf8').replaceAll('\r\n', '\n').trim()
      : 'The package carries no licence text.';
    return `${name} ${version} (${kind})\n\n${text}\n`;
  });
  return `This folder bundles the following packages.\n\n${[...new Set(notices)].sort().join(`\n${'-'.repeat(80)}\n\n`)}`;
}
