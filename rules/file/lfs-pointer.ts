import { defineRule, FETCH_LFS, isReadOrRun, quote } from '../../src/rule-api.ts';

const POINTER = `version https://git-lfs.github.com/spec/v1\noid sha256:${'4d7a'.repeat(16)}\nsize 12345\n`;

export default defineRule({
  id: 'file/lfs-pointer',
  summary: 'A Git LFS pointer stands in place of a file.',
  why: 'A clone without LFS content holds three lines in place of each such file. A page, a script or any other text then cannot be checked, and an agent would read or run those lines. A pointer to an image or another asset is only listed in `skipped`, and the digest uses the hash that it names. A pointer that no `.gitattributes` gives to LFS is never replaced by its content, so it is always an error.',
  severity: 'error',
  checksPackages: true,
  supersedes: ['hosts/not-loaded'],
  examples: {
    bad: [
      { title: 'A page', files: { '/.gitattributes': 'light.md filter=lfs\n', 'references/light.md': POINTER } },
      { title: 'An image that LFS does not track', files: { 'assets/frond.png': POINTER } },
    ],
    good: [{ title: 'An image', files: { '/.gitattributes': '*.png filter=lfs\n', 'assets/frond.png': POINTER } }],
  },
  check(skill, { report, skip }) {
    for (const file of skill.ownFiles) {
      if (!file.lfsPointer) continue;
      const cause = file === skill.entry ? skill.loading.causes.map(({ id }) => id) : undefined;
      if (!file.lfsPointer.isTracked) {
        report({
          file,
          cause,
          message: `${quote(file.path)} is a Git LFS pointer that no .gitattributes gives to LFS, so every clone gets the pointer and not the file.`,
          help: 'Commit the real file, or track it with `git lfs track`.',
        });
      } else if (isReadOrRun(file.path, file.executable)) {
        report({
          file,
          cause,
          message: `${quote(file.path)} is a Git LFS pointer, so its content was not checked.`,
          help: FETCH_LFS,
        });
      } else {
        skip(
          `${skill.pathInRepository}/${file.path}`,
          'it is a Git LFS pointer, so only the hash that it names was used',
        );
      }
    }
  },
});
