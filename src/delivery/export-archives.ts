import fs from 'node:fs';
import { installedFilesOf, installedNameOf } from '../approval/install-record.ts';
import type { ManifestFile } from '../approval/types.ts';
import { makeFolder } from '../fs/make-folder.ts';
import type { Tree } from '../fs/tree.ts';
import { writeZip, type ZipEntry } from '../fs/write-zip.ts';
import { forJson } from '../util/escape.ts';
import { childOf } from '../util/paths.ts';
import { bytewise } from '../util/wording.ts';
import { delivererOf } from './copy-approved.ts';
import type { Delivery } from './install-plan.ts';

const INDEX_FOLDER = '.well-known/agent-skills';
const INDEX_SCHEMA = 'https://schemas.agentskills.io/discovery/0.2.0/schema.json';

/** Reads one file at a time, so that a large skill is never in memory whole. */
function* entriesOf(tree: Tree, { entry, location }: Delivery, prefix: string): Iterable<ZipEntry> {
  const deliver = delivererOf(tree, entry, location);
  for (const [index, { path, executable }] of installedFilesOf(entry).entries()) {
    const chunks: Buffer[] = [];
    // A tree may use a chunk's memory again.
    deliver(entry.files[index] as ManifestFile, (chunk) => chunks.push(Buffer.from(chunk)));
    yield { path: prefix + path, executable, bytes: Buffer.concat(chunks) };
  }
}

/** An upload wants the skill's folder in the archive. */
export async function writeUploads(tree: Tree, deliveries: readonly Delivery[], folder: string): Promise<void> {
  for (const delivery of deliveries) {
    const name = installedNameOf(delivery.entry);
    await writeZip(childOf(folder, `${name}.zip`), entriesOf(tree, delivery, `${name}/`));
  }
}

/** A client of an index wants SKILL.md at the top of the archive, and silently skips any other. */
export async function writeIndex(tree: Tree, deliveries: readonly Delivery[], site: string): Promise<void> {
  const folder = childOf(site, INDEX_FOLDER);
  makeFolder(folder);
  const skills = [];
  for (const delivery of deliveries.toSorted((a, b) => bytewise(a.entry.name, b.entry.name))) {
    const { name, description } = delivery.entry;
    const url = `${name}.zip`;
    const sha256 = await writeZip(childOf(folder, url), entriesOf(tree, delivery, ''));
    skills.push({ name, type: 'archive', description, url, digest: `sha256:${sha256}` });
  }
  fs.writeFileSync(childOf(folder, 'index.json'), forJson({ $schema: INDEX_SCHEMA, skills }), { flag: 'wx' });
}
