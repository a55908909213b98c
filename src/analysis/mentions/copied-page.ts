import type { Skill } from '../../skills/skill.ts';
import type { SourceFile } from '../../skills/source-file.ts';
import { memoize } from '../../util/memo.ts';

const COPIED_PATH = /(?:^|[/_-])(?:upstream|vendor(?:ed)?|third[_-]party|scraped|mirror)\/|(?:^|\/)llms(?:-\w+)?\.md$/i;
/** Frontmatter that a site's generator reads, or that a scraper writes. */
const SITE_FIELD = /^\s{0,8}"?(?:og:\w+|(?:source_?|canonical_?)?url|canonical|slug|sidebar_\w+|permalink|layout)"?:/im;
/** A project's badges, a site's template tags, or the empty link that a site puts beside a heading. */
const SITE_MARKUP =
  /\[!\[[^\]\n]{0,80}\]\(https:[^)\n]{0,200}(?:badge|shields\.io)|^\{% (?:hint|tabs)\b|`\{lang="|\[[\u200B¶]?\]\(#/m;

/** A link from the top of a site, which means nothing in a folder of files. A sample may hold one or two. */
const SITE_LINK = /\]\(\/(?!references\/|scripts\/)\w/g;
const FEW_SITE_LINKS = 2;

const looksCopied = memoize(
  ({ path, text, markdown }: SourceFile): boolean =>
    COPIED_PATH.test(path) ||
    SITE_FIELD.test(text.slice(0, markdown.bodyStart)) ||
    SITE_MARKUP.test(text) ||
    (text.match(SITE_LINK)?.length ?? 0) > FEW_SITE_LINKS,
);

/** Whether a page was taken whole from another project or site. Its links are that site's, and the next copy undoes any repair. */
export const isCopiedPage = (skill: Skill, page: SourceFile): boolean => page !== skill.entry && looksCopied(page);
