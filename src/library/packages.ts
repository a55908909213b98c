import type { Host } from '../hosts/names.ts';
import { remember } from '../memo.ts';
import { absolute, childOf, isWithin, lineage } from '../paths.ts';
import { readingOf, SourceFile } from './source-file.ts';
import type { Tree } from './tree.ts';

/** A package manifest that hosts or npm read. */
export interface PackageFile {
  kind: 'npm' | 'plugin' | 'marketplace';
  /** The package's folder. */
  root: string;
  file: SourceFile;
  /** Undefined if it is not a JSON object. */
  data: Record<string, unknown> | undefined;
}

/** What the packages around a skill say about it. */
export interface Membership {
  /** The hosts whose own package it is in. */
  hosts: Host[];
  /** The nearest folder that a manifest declares as holding skills. */
  declaredRoot: string | undefined;
}

const MANIFESTS = [
  ['npm', 'package.json'],
  ['plugin', '.claude-plugin/plugin.json'],
  ['marketplace', '.claude-plugin/marketplace.json'],
] as const;

function parseObject(text: string): Record<string, unknown> | undefined {
  try {
    const data = JSON.parse(text.replace(/^\uFEFF/, ''));
    return data && typeof data === 'object' && !Array.isArray(data) ? data : undefined;
  } catch {
    return undefined;
  }
}

const stringsOf = (value: unknown): string[] => [value].flat().filter((item) => typeof item === 'string');

function isPiPackage({ kind, data }: PackageFile): boolean {
  return kind === 'npm' && (data?.pi !== undefined || stringsOf(data?.keywords).includes('pi-package'));
}

function rootsOf(manifest: PackageFile): string[] {
  const holder = manifest.kind === 'npm' ? (manifest.data?.pi as PackageFile['data']) : manifest.data;
  return ['skills', ...stringsOf(holder?.skills)].map((entry) => absolute(manifest.root, entry));
}

/** Finds and reads the package manifests in a tree, each once. */
export class Packages {
  readonly #tree: Tree;
  readonly #byFolder = new Map<string, PackageFile[]>();

  constructor(tree: Tree) {
    this.#tree = tree;
  }

  /** Lets a walk that has listed a folder spare us the lookups. */
  noteNoneIn(folder: string): void {
    this.#byFolder.set(folder, []);
  }

  in(root: string): PackageFile[] {
    return remember(this.#byFolder, root, () =>
      MANIFESTS.flatMap(([kind, name]) => {
        const path = childOf(root, name);
        const inRealFolder = kind === 'npm' || this.#tree.kindOf(childOf(root, '.claude-plugin')) === 'folder';
        if (!inRealFolder || this.#tree.kindOf(path) !== 'file') return [];
        const file = new SourceFile(readingOf(this.#tree), name, path, 'file');
        return [{ kind, root, file, data: parseObject(file.text) }];
      }),
    );
  }

  /** Nearest first. */
  above(folder: string, boundary: string): PackageFile[] {
    return lineage(folder, boundary).flatMap((root) => this.in(root));
  }

  membershipOf(folder: string, boundary: string): Membership {
    const hosts = new Set<Host>();
    let declaredRoot: string | undefined;
    for (const manifest of this.above(folder, boundary)) {
      if (manifest.kind === 'npm' && !isPiPackage(manifest)) continue;
      const root = rootsOf(manifest).find((each) => isWithin(each, folder));
      if (root) hosts.add(manifest.kind === 'npm' ? 'pi' : 'claude-code');
      declaredRoot ??= root;
    }
    return { hosts: [...hosts], declaredRoot };
  }

  /** Whether Pi takes the Markdown files directly in this folder for skills. */
  isPiSkillsFolder(folder: string, boundary: string): boolean {
    return this.above(folder, boundary).some((manifest) => isPiPackage(manifest) && rootsOf(manifest).includes(folder));
  }
}
