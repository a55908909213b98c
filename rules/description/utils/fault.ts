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
  /\b(?:TODO|TBD|FIXME|XXX|WIP)(?<=(?:^|[.!?] |\bwhen |[[(<])[a-z]{3,5})(?=$|[:\])>]|\.(?!\w)| [-–—(]| (?:add|write|fill|describe)\b)/i;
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
const SHORT = 20;
/** Every placeholder that is not short holds one of these or ends like one, which spares most texts the patterns above. */
const PLACEHOLDER_HINT = /todo|tbd|fixme|xxx|wip|lorem|descri[bp]|skill does|fill in|[\]>}…]\.?$|\.\.$/i;
/** An occasion of this many characters after "when" is enough to choose by. */
const FULL_OCCASION = 50;
/** A description of this length says too much to be vague, and can lack only an occasion, which is then a note. */
const AMPLE = 200;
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
  const harmless = ['colon', 'indicator', 'quote', 'escape', 'tab'];
  return (
    state === 'valid' ||
    (state !== 'unclosed' && quirks.every((each) => !isFault(each) || harmless.includes(each.kind)))
  );
}

const isCommandOnly = (skill: Skill): boolean =>
  skill.commandOnly || (skill.hosts.judged.includes('codex') && hidesFromCodex(skill.file('agents/openai.yaml')?.text));

/** Most descriptions pass this test, and are then not read word by word. */
function isPlainlySound(text: string, wantsNotes: boolean): boolean {
  const when = text.indexOf('se when ');
  const saysEnough = (when >= 0 && text.length - when > FULL_OCCASION + 8) || (!wantsNotes && text.length >= AMPLE);
  return saysEnough && !PLACEHOLDER_HINT.test(text);
}

const oneLine = (text: string): string => text.slice(0, 2_000).replace(/\s+/g, ' ').trim();

function faultOf(skill: Skill): Fault | undefined {
  const text = oneLine(skill.description);
  if (!text || !skill.isReadable || !isRecovered(skill)) return undefined;
  const mayBePlaceholder = text.length < SHORT || PLACEHOLDER_HINT.test(text);
  const placeholder = mayBePlaceholder && (MARKER.exec(text) ?? BOILERPLATE.exec(text));
  if (placeholder) return { fault: 'placeholder', text: placeholder[0], isWhole: placeholder.index <= 1 };
  if (DEPRECATED.test(text) || isCommandOnly(skill)) return undefined;

  const { when_to_use: when } = skill.frontmatter.data;
  const { isEnglish, isBroad, specifics, occasion, offersOnlyHelp, tellsOf } = readDescription(
    typeof when === 'string' ? `${text} When ${oneLine(when)}` : text,
  );
  const words = text.split(' ');
  const name = stemsOf(skill.name.slice(0, 200));
  const onlyName = specifics.length > 0 && specifics.every((stem) => name.includes(stem));
  // A title has a capital in each word. A sentence that spells out a long name can be the whole request.
  const isSentence = tellsOf === 'task' && words.slice(1).some((word) => word === word.toLowerCase());
  if (onlyName && occasion !== 'stated' && !(isSentence && specifics.length >= 3))
    return { fault: 'name-again', isSure: !isSentence || words.length <= 2 || offersOnlyHelp };
  if (tellsOf === 'origin' && occasion !== 'stated') return { fault: 'no-trigger', canRoute: false };
  if (!isEnglish) return /^[A-Za-z]{1,20}\.?$/.test(text) ? { fault: 'vague', isSure: true } : undefined;
  const fewest = occasion === 'stated' ? 1 : offersOnlyHelp ? 4 : 3;
  // Anything more, such as "Reviews pull requests", is thin, but some requests will match it.
  if (specifics.length < fewest || isBroad)
    return { fault: 'vague', isSure: isBroad || offersOnlyHelp || words.length <= 2 };
  const lacksOccasion = occasion === 'none' || (occasion === 'implied' && specifics.length <= BARE);
  return lacksOccasion ? { fault: 'no-trigger', canRoute: tellsOf === 'task' || specifics.length >= BARE } : undefined;
}

const placedFaultOf = memoize((skill: Skill): (Fault & { span: Span }) | undefined => {
  const fault = faultOf(skill);
  if (!fault) return undefined;
  const span = skill.frontmatter.locate(['description']);
  return isCutShort(skill, span) ? undefined : { ...fault, span };
});

/** Without `wantsNotes`, a fault that is only a note may be passed over. */
export const descriptionFaultOf = (skill: Skill, wantsNotes = false): ReturnType<typeof placedFaultOf> =>
  isPlainlySound(skill.description.slice(0, 2_000).trim(), wantsNotes) ? undefined : placedFaultOf(skill);

/** The frontmatter of an example. */
export const described = (description: string): string => `name: fern-care\ndescription: ${description}`;
