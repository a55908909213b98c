import { isPending } from '../approval/user-library/guard.ts';
import { parentOf, toPosix } from '../util/paths.ts';
import { plural } from '../util/wording.ts';
import { Catalog, type JudgedSkill, refusalAfter } from './catalog.ts';
import {
  type Context,
  canFilter,
  FIRST_TO_FILTER,
  nativePagesOf,
  type Pi,
  type PiSkill,
  type Toolkit,
  tell,
} from './host.ts';
import { completeExposed, guardSkillCommands } from './skill-commands.ts';
import { guardTools } from './tools.ts';

const LISTING_TAG = /(<\/?available_skills>)/;

/** A prompt with the entries of another in place of its own. Pi escapes a skill's text, so that holds neither tag. */
function withListingOf(source: string, prompt: string): string {
  const entries = source.split(LISTING_TAG)[2] ?? '';
  const parts = prompt.split(LISTING_TAG);
  const isListing = (index: number): boolean =>
    parts[index - 1] === '<available_skills>' && parts[index + 1] === '</available_skills>';
  return parts.map((part, index) => (isListing(index) ? entries : part)).join('');
}

/** Pi keeps the description that it read when it started, so that of the approved bytes takes its place. */
const entryOf = ({ name, description, commandOnly, page }: JudgedSkill, native: PiSkill | undefined): PiSkill => ({
  name,
  description,
  filePath: page,
  baseDir: parentOf(page),
  sourceInfo: native?.sourceInfo ?? { path: page, source: 'local', scope: 'user' },
  disableModelInvocation: commandOnly || native?.disableModelInvocation === true,
});

function guardListing(pi: Pi, catalog: Catalog, toolkit: Toolkit): void {
  pi.on('before_agent_start', ({ systemPromptOptions: options }, context) => {
    if (!options) return;
    const native = new Map(options.skills?.map((skill) => [toPosix(skill.filePath), skill]));
    let skills: PiSkill[] = [];
    try {
      skills = [...catalog.exposed([...native.keys()]).values()].map((each) => entryOf(each, native.get(each.page)));
    } catch (error) {
      tell(context, refusalAfter(error), 'error');
    }
    options.skills = skills;
    // An earlier extension has frozen the prompt, with the whole list in it.
    options.forceSystemPrompt &&= withListingOf(toolkit.formatSkillsForPrompt(skills), options.forceSystemPrompt);
  });
}

function announce(pi: Pi, catalog: Catalog, toolkit: Toolkit, context: Context): void {
  if (!canFilter(toolkit)) {
    const message = `skill-lint: Pi ${toolkit.VERSION} tells the model of every skill that it finds, approved or not. Their commands and files are still guarded. Update to Pi ${FIRST_TO_FILTER} or later.`;
    tell(context, message, 'warning');
  }
  try {
    const waiting = catalog.judgeAll(nativePagesOf(pi)).filter(isPending);
    if (waiting.length === 0) return;
    const message = `skill-lint holds back ${plural(waiting.length, 'unapproved or changed skill')}. See /skills-manager.`;
    tell(context, message, 'warning');
  } catch (error) {
    // With no screen, the prompt that follows says so.
    if (context.hasUI) tell(context, refusalAfter(error), 'error');
  }
}

/** Makes Pi use only the skills that the user's library approves. */
export function register(pi: Pi, toolkit: Toolkit): void {
  const catalog = new Catalog();
  if (canFilter(toolkit)) guardListing(pi, catalog, toolkit);
  // The only way to have an old Pi list the skills of the user's roots.
  else pi.on('resources_discover', () => ({ skillPaths: [...catalog.exposed([]).values()].map(({ page }) => page) }));
  guardSkillCommands(pi, catalog);
  guardTools(pi, catalog);
  pi.registerCommand('skills-manager', {
    description: 'Review skills, and choose which the model may use',
    handler: (_, context) =>
      (require('./manager/manager.ts') as typeof import('./manager/manager.ts')).manage(pi, catalog, toolkit, context),
  });
  pi.on('session_start', (_, context) => {
    context.ui.addAutocompleteProvider?.((base) => completeExposed(base, pi, catalog, toolkit));
    announce(pi, catalog, toolkit, context);
  });
}
