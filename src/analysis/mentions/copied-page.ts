import type { Skill } from '../../skills/skill.ts';
import type { SourceFile } from '../../skills/source-file.ts';
import { groupBy, memoize } from '../../util/memo.ts';

const COPIED_PATH = /(?:^|[/_-])(?:upstream|vendor(?:ed)?|third[_-]party|scraped|mirror)\/|(?:^|\/)llms(?:-\w+)?\.md$/i;
/** Frontmatter that a site's generator reads, or that a scraper writes. */
const SITE_FIELD =
  /^\s{0,8}"?(?:og:\w+|(?:source_?|canonical_?)?url|canonical|slug|sidebar_\w+|permalink|layout|redirect_\w+)"?:/im;
/** A project's badges, a site's template tags, or the empty link that a site puts beside a heading. */
const SITE_MARKUP =
  /\[!\[[^\]\n]{0,80}\]\(https:[^)\n]{0,200}(?:badge|shields\.io)|^\{% (?:hint|tabs)\b|`\{lang="|\[[\u200B¶]?\]\(#/m;

/** The source of a site opens with its imports, and a scraped page with where it came from. */
const SITE_OPENINGS = ['import ', '<!-- source: http'];

/** A link from the top of a site, which means nothing in a folder of files. A sample may hold one or two. */
const SITE_LINK = /\]\(\/(?!references\/|scripts\/)\w/g;
const FEW_SITE_LINKS = 2;

const looksCopied = memoize(
  ({ path, text, markdown }: SourceFile): boolean =>
    COPIED_PATH.test(path) ||
    SITE_FIELD.test(text.slice(0, markdown.bodyStart)) ||
    SITE_OPENINGS.some((opening) =>
      text
        .slice(markdown.bodyStart, markdown.bodyStart + 30)
        .trimStart()
        .startsWith(opening),
    ) ||
    SITE_MARKUP.test(text) ||
    (text.match(SITE_LINK)?.length ?? 0) > FEW_SITE_LINKS,
);

/** Whether a page was taken whole from another project or site. Its links are that site's, and the next copy undoes any repair. */
export const isCopiedPage = (skill: Skill, page: SourceFile): boolean => page !== skill.entry && looksCopied(page);

/** A box or a link's alias that only a site's generator understands. */
const GENERATOR_MARKS = ['\n:::', '](@'];
/** A mirror has at least this many pages that show where they came from, and they are one in four of its pages. */
const FEWEST_IN_MIRROR = 5;

const topFolderOf = ({ path }: SourceFile): string => path.slice(0, path.indexOf('/') + 1);

const mirrorsOf = memoize((skill: Skill): Set<string> => {
  const pages = skill.texts.filter(({ language, path }) => language === 'markdown' && path.includes('/'));
  const mirrors = [...groupBy(pages, topFolderOf)].filter(([, all]) => {
    const marked = all.filter((page) => looksCopied(page) || GENERATOR_MARKS.some((mark) => page.text.includes(mark)));
    return marked.length >= Math.max(FEWEST_IN_MIRROR, all.length / 4);
  });
  return new Set(mirrors.map(([folder]) => folder));
});

/** Whether a page is a copy, or lies in a folder that mirrors a site, where a short page may bear no mark of its own. */
export const isMirroredPage = (skill: Skill, page: SourceFile): boolean =>
  isCopiedPage(skill, page) || (page !== skill.entry && mirrorsOf(skill).has(topFolderOf(page)));
