import { Clue } from './clues.ts';

export interface SecretFormat {
  /** With its article, for a message. */
  name: string;
  /** Its pattern is global. The first group, if there is one, ends the match and is the secret. */
  clue: Clue;
  /** Whether it is known only by its setting or its look, so that it may be invented or public. */
  isGuess?(secret: string, text: string): boolean;
  /** No service has to issue it, so a test or an example can make up its own. */
  isSelfMade?: boolean;
  /** Tells a credential from an example, where the usual test will not do. */
  isReal?(secret: string, whole: string): boolean;
}

const EXAMPLE_WORDS =
  /example|sample|placeholder|dummy|redacted|changeme|replace|your|fake|xxxx|[-_]here|abcdef|abc123|123456|qwerty|deadbeef|(.)\1{5}/i;

const classOf = (character: string): number => (character <= '9' ? 0 : character <= 'Z' ? 1 : 2);

/** Random text keeps changing between digits, capitals and small letters. Words and names seldom do. */
export function looksRandom(text: string): boolean {
  const sample = text.slice(0, 200).replace(/[^A-Za-z\d]/g, '');
  let changes = 0;
  for (let at = 1; at < sample.length; at++)
    if (classOf(sample.charAt(at)) !== classOf(sample.charAt(at - 1))) changes++;
  return changes >= sample.length * 0.3 && new Set(sample).size >= 8 && /\d/.test(sample);
}

/** A part of each key that a vendor prints in its own manual. */
const DOCUMENTED = [
  '16C7e42F292c6912E7710c', // GitHub's access tokens
  '1B4a2e77838347a7E420ce', // GitHub's refresh token
  'wJalrXUtnFEMI', // AWS
  'DaGmWKa4JsXZ-HjGw7ISLn', // Google Cloud
  '4eC39HqLyjWDar', // Stripe
  'MfKQ9r8GKYqrTwjUPD8ILP', // Svix
  'dqTcvCH1vGWJxfSeofSAs0', // Telegram
  'Eby8vdM02xNOcqFlqUwJPL', // The Azure Storage emulator
  'C2y6yDjf5/R+ob0N8A7Cgv', // The Cosmos DB emulator
  '2YotnFZFEjr1zCsicMWpAA', // RFC 6749's access token
  'tGzv3JOkF0XG5Qx2TlKWIA', // RFC 6749's refresh token
];

/**
 * Whether a text was typed to a pattern: it counts up or down, alone or woven with another count as in "a1b2c3", or it
 * repeats a few characters. By chance, about one character in sixteen fits such a step.
 */
function isPatterned(text: string): boolean {
  const codes = Buffer.from(
    text
      .slice(0, 400)
      .replace(/[^A-Za-z\d]/g, '')
      .toLowerCase(),
  );
  const fits = (stride: number, step: number, share: number): boolean =>
    codes.filter((code, at) => codes[at + stride] === code + step).length >=
    Math.max(10, (codes.length - stride) * share);
  return [1, 2, 3, 4, 5, 6].some(
    (stride) => [1, -1, 2].some((step) => fits(stride, step, 0.45)) || fits(stride, 0, 0.7),
  );
}

/** Only the start is judged: a long random string holds some short word by chance. */
export function isPlaceholder(secret: string): boolean {
  const start = secret.slice(0, 48);
  return (
    EXAMPLE_WORDS.test(start) ||
    new Set(start.slice(-16)).size < 6 ||
    /(?:[-_][a-z]{3,12}){4}/.test(start) ||
    isPatterned(secret) ||
    /^[a-z]{2,20}(?:[-_ ][a-z]{2,20}){2}/.test(Buffer.from(start.replace(/^[a-z]{2,8}_/, ''), 'base64').toString()) ||
    DOCUMENTED.some((part) => start.includes(part))
  );
}

const isRandom = (secret: string): boolean => looksRandom(secret) && !isPlaceholder(secret);
const PUBLIC_VALUE = /^(?:0x|pk[_-]|phc_|pub|sha\d|eyJ|\/|[\da-f]{8}-[\da-f]{4}-)|_test_/i;
const UNREAL_HOST =
  /^@(?:[^.]{1,200}$|127\.|0\.0\.0\.0|host\.)|example|your|xxx|company|domain\.|\.(?:test|invalid|local|localhost)$/i;

function isPrivateJwt(token: string): boolean {
  const claims = Buffer.from(token.split('.')[1] ?? '', 'base64url').toString();
  return (
    claims.length > 30 &&
    isRandom(token.slice(token.lastIndexOf('.'))) &&
    !/1234567890|John Doe|example|"anon"|-demo"/.test(claims)
  );
}

const token = (name: string, clue: Clue): SecretFormat => ({ name, clue });

const guess = (clue: Clue): SecretFormat => ({
  name: 'a credential',
  clue,
  isGuess: () => true,
  isReal: (secret) => isRandom(secret) && !PUBLIC_VALUE.test(secret),
});

/** The surer formats come first. */
export const SECRET_FORMATS: SecretFormat[] = [
  {
    name: 'a private key',
    isSelfMade: true,
    clue: new Clue(
      /-----BEGIN [A-Z\d ]{0,20}PRIVATE KEY(?: BLOCK)?-----(?:\s{1,40}[A-Z][\w-]{1,20}: [^\r\n]{1,100}){0,3}((?:[A-Za-z\d+/=\s\\"',>#]){40,16000})/g,
    ),
    isReal: (body) => (body.match(/[A-Za-z\d+/]{40,100}/g) ?? []).some(isRandom) && !isPatterned(body),
  },
  token('an age secret key', new Clue(/AGE-SECRET-KEY-1[A-Z\d]{58}/g)),
  token('an AWS access key', new Clue(/(?<![A-Z\d])A[KS]IA[A-Z\d]{16}(?![A-Za-z\d])/g)),
  token('a GitHub token', new Clue(/gh[pousr]_[A-Za-z\d]{36,255}|github_pat_\w{50,255}/g)),
  token('a GitLab token', new Clue(/gl(?:pat|rt|dt|ptt)-[\w-]{20,255}/g)),
  token('an Anthropic API key', new Clue(/sk-ant-[a-z]{2,8}\d\d-[\w-]{32,255}/g)),
  token(
    'an OpenAI API key',
    new Clue(/sk-(?:proj|svcacct|admin)-[\w-]{40,255}|(?<![a-z])sk-[A-Za-z\d]{48}(?![A-Za-z\d])/g),
  ),
  token('an OpenRouter API key', new Clue(/sk-or-v1-[\da-f]{64}/g)),
  // Those for Firebase, Maps and YouTube's player are made to be published in web pages.
  {
    name: 'a Google API key',
    clue: new Clue(/AIza[\w-]{35}/g),
    isGuess: (_, text) => /firebase|maps\.google|innertube/i.test(text),
  },
  token('a Google OAuth client secret', new Clue(/GOCSPX-[\w-]{28}/g)),
  token('a Slack token', new Clue(/(?:xox[abeprs]|xapp)-\d{1,15}-[A-Za-z\d-]{20,255}/g)),
  token('a Slack webhook', new Clue(/hooks\.slack\.com\/services\/T\w{8,12}\/B\w{8,12}\/([A-Za-z\d]{20,40})/g)),
  token('a Discord webhook', new Clue(/discord(?:app)?\.com\/api\/webhooks\/\d{17,20}\/([\w-]{60,80})/g)),
  token('a Telegram bot token', new Clue(/(?<!\d)\d{8,10}:(AA[\w-]{33})/g)),
  token('a Stripe key', new Clue(/[sr]k_live_[A-Za-z\d]{24,255}/g)),
  {
    name: 'a webhook signing secret',
    clue: new Clue(/whsec_[A-Za-z\d]{12}[A-Za-z\d+/]{20,76}={0,2}/g),
    isSelfMade: true,
  },
  token('an npm token', new Clue(/npm_[A-Za-z\d]{36}/g)),
  token('a PyPI token', new Clue(/pypi-AgE[\w-]{50,1000}/g)),
  token('a Hugging Face token', new Clue(/hf_[A-Za-z\d]{34}(?![A-Za-z\d])/g)),
  token('a SendGrid API key', new Clue(/SG\.[\w-]{22}\.[\w-]{43}/g)),
  token('a Groq API key', new Clue(/gsk_[A-Za-z\d]{52}/g)),
  token('an xAI API key', new Clue(/xai-[A-Za-z\d]{80}/g)),
  token('a Perplexity API key', new Clue(/pplx-[A-Za-z\d]{48}/g)),
  token('a Replicate token', new Clue(/r8_[A-Za-z\d]{37}/g)),
  token('a Supabase key', new Clue(/sbp_[\da-f]{40}|sb_secret_[\w-]{30,60}/g)),
  token('a Shopify token', new Clue(/shp(?:at|ss|ca|pa)_[\da-fA-F]{32}/g)),
  token('a DigitalOcean token', new Clue(/do[opr]_v1_[\da-f]{64}/g)),
  token('a Linear API key', new Clue(/lin_api_[A-Za-z\d]{40}/g)),
  token('a Notion token', new Clue(/ntn_[A-Za-z\d]{46}/g)),
  token('a Grafana token', new Clue(/glsa_[A-Za-z\d]{32}_[\da-f]{8}/g)),
  {
    name: 'a password in an address',
    clue: new Clue(/:\/\/[^\s/@:]{0,80}:([^\s/@]{8,200})(?=(@[\w.-]{1,200}))/g),
    // A password that a person typed is as likely to be made up for an example as to be in use.
    isGuess: (password) => !password.split(/[-_.]/).some((part) => part.length >= 10 && looksRandom(part)),
    isReal: (password, whole) =>
      /\d/.test(password) &&
      /[a-z]/i.test(password) &&
      !/^[$%]|[<{[(*"'`]|pass|secret|token|pwd|^key/i.test(password) &&
      !isPlaceholder(password) &&
      !UNREAL_HOST.test(whole.slice(whole.lastIndexOf('@'))),
  },
  {
    name: 'a signed token (JWT)',
    clue: new Clue(/(?<![\w-])eyJ[\w-]{10,500}\.eyJ[\w-]{10,1500}\.[\w-]{40,700}/g),
    isGuess: () => true,
    isReal: isPrivateJwt,
  },
  guess(
    new Clue(
      /[:=](?<=(?:(?:api|secret|access|private|auth|account|app|license|subscription)[-_]?key|(?<!(?:page|next|continuation|sync|csrf|cursor|verification|public)[-_]?)token|secret|password)["']? ?[:=]) ?["']?([\w+/-]{20,500}={0,2})(?![\w+/(-]|\.\w|\.\.|…)/gi,
    ),
  ),
  guess(new Clue(/Bearer ([\w+/-]{20,500}={0,2})(?![\w+/-]|\.\w|\.\.|…)/g)),
];
