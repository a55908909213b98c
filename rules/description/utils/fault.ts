import { hidesFromCodex, isFault, memoize, type Skill, type Span } from '../../../src/rule-api.ts';
import { readDescription, stemsOf } from './wording.ts';

/** The one thing that is most wrong with a description. */
type Fault =
  | { fault: 'placeholder'; text: string; isWhole: boolean }
  | { fault: 'name-again' | 'vague'; isSure: boolean }
  | { fault: 'no-trigger'; canRoute: boolean };

/**
 * A marker such as TODO counts as a placeholder only where it stands alone, because a skill may be about TODO comments.
 */
const MARKER =
  /\b(?:TODO|TBD|FIXME|XXX|WIP)(?<=(?:^|[.!?] |\bwhen |[[(<])[a-z]{3,5})(?=$|[:.\])>]| [-–—(]| (?:add|write|fill|describe)\b)/i;
const BOILERPLATE = new RegExp(
  [
    String.raw`^(?:\{\{[^{}]{1,200}\}\}|\$?\{[^{}]{1,200}\}|<[^<>]{1,200}>|\[[^[\]]{1,200}\]|[.…?-]{1,9})\.?$`,
    '^(?:(?:a |the |my |your |skill |short |brief |no ){0,3}description(?: provided| available)?|placeholder(?: text| description)?|n/a|none|change ?me|coming soon|to be (?:written|done|determined|added))[.!]?$',
    String.raw`^lorem ipsum|\bdescription (?:goes )?here\b|^replace (?:this |me )?with (?:an? |the |your )?(?:\w{1,20} )?description`,
    String.raw`^(?:[\w,-]{1,20} ){0,6}what (?:this|the|your) skill does(?= and when|[.,]|$)|^(?:an? )?(?:\w{1,20} )?description of (?:this|the|your) skill\b`,
    String.raw`^(?:describe|fill in) (?:this|your) skill\b|(?=[[<{.…])(?<=\buse (?:this skill |this |it )?when )(?:\[[^[\]]{1,100}\]|<[^<>]{1,100}>|\{\{[^{}]{1,100}\}\}|\.{3}|…)(?=\.?$)`,
  ].join('|'),
  'i',
);
/** A deprecated skill is not meant to be chosen, so its description is not judged. */
const DEPRECATED = /^\W{0,3}(?:deprecated|obsolete|retired|sunset|superseded|internal)\b|\bdo not (?:use|invoke)\b/i;
/** Most good descriptions match this, and are then not analysed further. */
const PLAINLY_SOUND = /\b(?:use[ds]?|trigger\w{0,3}) (?:\w{1,9} ){0,2}when(?:ever)? [^.]{50}/i;
const OTHER_ALPHABET = /[\u0400-\u1DFF\u3040-\uD7FF]/;
/**
 * A description with more distinctive words than this is likely to match a request, even if it never says when to use
 * it.
 */
const BRIEF = 9;
/**
 * With this many distinctive words or fewer, a purpose or a list only names a topic, and does not say when to use the
 * skill.
 */
const BARE = 4;

function isCutShort({ frontmatter }: Skill, span: Span): boolean {
  return frontmatter.quirks.some(({ kind, path, span: { start } }) =>
    kind === 'dashes' ? start >= span.start && start < span.end : kind === 'comment' && path[0] === 'description',
  );
}

/** Whether the fields were read as their author meant. After some YAML faults they still are, so they can be judged. */
function isRecovered({ frontmatter: { state, quirks } }: Skill): boolean {
  const isHarmless = /^(?:colon|indicator|quote|escape|tab)$/;
  return (
    state === 'valid' || (state !== 'unclosed' && quirks.every((each) => !isFault(each) || isHarmless.test(each.kind)))
  );
}

const isCommandOnly = (skill: Skill): boolean =>
  skill.commandOnly || (skill.hosts.judged.includes('codex') && hidesFromCodex(skill.file('agents/openai.yaml')?.text));

function faultOf(skill: Skill): Fault | undefined {
  const text = skill.description
    .slice(0, 2_000)
    .replace(/\s{2,}|\n/g, ' ')
    .trim();
  if (!text || !skill.isReadable || !isRecovered(skill)) return undefined;
  const placeholder = MARKER.exec(text) ?? BOILERPLATE.exec(text);
  if (!placeholder && (PLAINLY_SOUND.test(text) || DEPRECATED.test(text) || isCommandOnly(skill))) return undefined;
  if (placeholder) return { fault: 'placeholder', text: placeholder[0], isWhole: placeholder.index <= 1 };

  if (OTHER_ALPHABET.test(text) && text !== skill.name) return undefined;
  const { when_to_use: when } = skill.frontmatter.data;
  const { isEnglish, isBroad, specifics, occasion, offersOnlyHelp, tellsOf } = readDescription(
    typeof when === 'string' ? `${text} When ${when}` : text,
  );
  const name = stemsOf(skill.name.slice(0, 200));
  const onlyName = specifics.length > 0 && specifics.every((stem) => name.includes(stem));
  // A long name can be the whole request, and then so is the description.
  const isRequest = tellsOf === 'task' && specifics.length >= 3 && text.includes(' ');
  if (onlyName && occasion !== 'stated' && !isRequest)
    return { fault: 'name-again', isSure: !/^\S{1,40} (?:an?|the) /.test(text) };
  if (tellsOf === 'origin' && occasion !== 'stated') return { fault: 'no-trigger', canRoute: false };
  if (!isEnglish) return /^[A-Za-z]{1,20}\.?$/.test(text) ? { fault: 'vague', isSure: true } : undefined;
  const hasOccasion = occasion === 'stated' && /\b(?:when|if|use\b)/i.test(text);
  const fewest = hasOccasion ? 1 : occasion === 'stated' ? 2 : offersOnlyHelp ? 4 : 3;
  // A verb and its object, as in "Reviews pull requests", is thin, but some requests will match it.
  const isThinTask =
    tellsOf === 'task' && !offersOnlyHelp && !isBroad && specifics.length === 2 && text.split(' ').length > 2;
  if (specifics.length < fewest || isBroad) return { fault: 'vague', isSure: !isThinTask };
  const lacksOccasion = occasion === 'none' || (occasion === 'implied' && specifics.length <= BARE);
  const canRoute = tellsOf === 'task' || specifics.length > (tellsOf === 'machinery' ? BRIEF : BARE - 1);
  return lacksOccasion ? { fault: 'no-trigger', canRoute } : undefined;
}

export const descriptionFaultOf = memoize((skill: Skill): (Fault & { span: Span }) | undefined => {
  const fault = faultOf(skill);
  if (!fault) return undefined;
  const span = skill.frontmatter.locate(['description']);
  return isCutShort(skill, span) ? undefined : { ...fault, span };
});

/** The frontmatter of an example. */
export const described = (description: string): string => `name: fern-care\ndescription: ${description}`;
