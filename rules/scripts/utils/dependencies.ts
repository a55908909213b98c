import {
  extensionOf,
  type Import,
  instructionPagesOf,
  memoize,
  once,
  type Skill,
  type SourceFile,
} from '../../../src/rule-api.ts';
import { requirementsIn, statedRequirements } from './requirements.ts';
import { filesAbove, filesOver, isCatalogue } from './surroundings.ts';

const MANIFEST =
  /(?:^|\/)(?:[\w.-]{0,40}requirements[\w./-]{0,40}\.(?:txt|in)|pyproject\.toml|setup\.(?:py|cfg)|Pipfile|(?:uv|poetry)\.lock|environment\.ya?ml|pixi\.toml|package\.json|deno\.jsonc?)$/;
const INSTALL_LINE =
  /(?:\b(?:pip[3x]?|uv|poetry|pdm|pipenv|conda|mamba|pixi|npm|pnpm|yarn|bun|apt|apt-get|brew)["', ]{1,4}(?:-\S{1,20} ){0,3}(?:install|add|i)\b|--with[ =])(?:\\\r?\n|[^\n]){0,1000}/g;
/** This is a prefilter, which is far quicker than searching for INSTALL_LINE. */
const mayInstall = (text: string): boolean =>
  text.includes('install') || text.includes('--with') || /[vymin] add|[mn] i /.test(text);
/** As written here, these name a kind of file or a service, and not the package. */
const FORMATS = new Set(['YAML', 'TOML', 'DOCX', 'PPTX', 'Markdown', 'Git', 'GitHub', 'Google']);
const ABOUT_THE_TOPIC = /^(?:name|description|when_to_use|argument-hint|tags|keywords|triggers)$/;
const INLINE_METADATA = /^# \/\/\/ script\r?\n(?:#[^\n]{0,500}\n){1,200}/m;

/**
 * Each row has a Python module, the package that provides it, and then the packages that always install that one too.
 */
const DISTRIBUTIONS = `
  PIL pillow pdf2image python-pptx pptx matplotlib pdfplumber reportlab torchvision scikit-image imageio
  cv2 opencv-python opencv-python-headless opencv-contrib-python opencv
  yaml pyyaml
  bs4 beautifulsoup4 beautifulsoup
  sklearn scikit-learn
  skimage scikit-image
  skbio scikit-bio
  sksurv scikit-survival
  docx python-docx
  pptx python-pptx
  dotenv python-dotenv
  dateutil python-dateutil pandas matplotlib
  fitz pymupdf pymupdf4llm
  fpdf fpdf2
  pdfminer pdfminer.six pdfplumber
  imblearn imbalanced-learn
  skopt scikit-optimize
  paddle paddlepaddle
  osgeo gdal
  gi pygobject
  pwn pwntools
  telegram python-telegram-bot
  rest_framework djangorestframework
  volcenginesdkarkruntime volcengine-python-sdk
  Cryptodome pycryptodomex
  Bio biopython
  Crypto pycryptodome
  OpenSSL pyopenssl
  jwt pyjwt
  serial pyserial
  git gitpython
  github pygithub
  magic python-magic
  attr attrs
  MySQLdb mysqlclient
  googleapiclient google-api-python-client
  google protobuf
  grpc grpcio
  faiss faiss-cpu
  whisper openai-whisper
  win32com pywin32
  win32api pywin32
  win32con pywin32
  win32gui pywin32
  pythoncom pywin32
  pywintypes pywin32
  bson pymongo
  mpl_toolkits matplotlib
  pylab matplotlib
  matplotlib matplotlib seaborn scanpy
  packaging packaging mlflow matplotlib transformers pytest
  numpy numpy mlflow pandas scipy matplotlib scikit-learn opencv-python seaborn scanpy transformers imageio
  scipy scipy scikit-learn scanpy statsmodels
  pandas pandas seaborn scanpy geopandas statsmodels
  lxml lxml python-docx python-pptx pptx
  botocore botocore boto3
  urllib3 urllib3 requests
  pydantic pydantic fastapi mcp openai anthropic
  httpx httpx openai anthropic mcp google-genai
  typing_extensions typing-extensions pydantic httpx openai anthropic mcp fastapi
  starlette starlette fastapi
  werkzeug werkzeug flask
  jinja2 jinja2 flask
  click click flask typer uvicorn
  joblib joblib scikit-learn
  tqdm tqdm transformers huggingface-hub
  huggingface_hub huggingface-hub transformers diffusers
  torch torch torchvision sentence-transformers openai-whisper
  plotly plotly dash`;

const distributions = once(
  () =>
    new Map(
      DISTRIBUTIONS.trim()
        .split('\n')
        .map((row) => row.trim().split(' '))
        .map(([name, ...from]) => [name, from]),
    ),
);

/** The name to install a module by, where that is known to differ. */
export function distributionOf(name: string): string | undefined {
  const [own] = distributions().get(name) ?? [];
  return own === name || name === 'google' ? undefined : own;
}

const normalizeName = (name: string): string => name.toLowerCase().replace(/[-_.]/g, '');

/** Each package name in some texts, and its first and last part, as `google-genai` gives `google`. */
function namesIn(texts: readonly string[]): { whole: Set<string>; parts: Set<string> } {
  const names = { whole: new Set<string>(), parts: new Set<string>() };
  const words = texts
    .join('\n')
    .replace(
      /(?:pull|merge|user|HTTP|API|sends?|makes?) requests|\b(?:yaml|toml|docx|pptx) files?|(?:\B\.|```)\w{1,9}/g,
      '',
    )
    .match(/@[\w.-]{1,100}\/[\w.-]{1,100}|[A-Za-z][\w.-]{0,100}/g);
  for (const name of new Set(words)) {
    if (FORMATS.has(name.endsWith('.') ? name.slice(0, -1) : name)) continue;
    const whole = normalizeName(name);
    names.whole.add(whole);
    if (whole.length === name.length) names.parts.add(whole);
    else
      for (const part of [name.split(/[-.]/, 1)[0], name.split('-').at(-1)]) names.parts.add(normalizeName(part ?? ''));
  }
  return names;
}

function declarationsIn(file: SourceFile): string[] {
  const { text } = file;
  if (file.path.endsWith('package.json')) return text.match(/ependencies"\s{0,9}:\s{0,9}\{[^{}]{0,50000}/g) ?? [];
  if (MANIFEST.test(file.path)) return [text];
  // A skill's own manifest, whatever its name, lists them under a key such as "dependencies".
  if (!file.path.includes('/') && ['yaml', 'yml'].includes(extensionOf(file.path))) return requirementsIn(text);
  if (!file.isScript && file.language !== 'markdown' && !/(?:Makefile|Dockerfile)$/.test(file.path)) return [];
  const prose = file.isScript
    ? openingComment(text)
    : /(?:README|INSTALL|INSTALLATION|SETUP)\.md$/i.test(file.path)
      ? text
      : '';
  const lines = mayInstall(text) ? text.match(INSTALL_LINE) : undefined;
  const metadata = text.includes('/// script') ? INLINE_METADATA.exec(text) : undefined;
  return [...(lines ?? []), ...(metadata ?? []), ...requirementsIn(prose)];
}

const openingComment = (text: string): string =>
  text.slice(0, 3000).split(/^(?:import|from|const|def|class) /m, 1)[0] as string;

const ofFields = memoize((skill: Skill) =>
  namesIn([
    JSON.stringify(skill.frontmatter.data, (key, value) => (ABOUT_THE_TOPIC.test(key) ? undefined : value)),
    ...requirementsIn(skill.description),
  ]),
);
const ofBody = memoize((skill: Skill) => namesIn(statedRequirements(skill).slice(1)));
const ofFile = memoize((file: SourceFile) => namesIn(declarationsIn(file)));
const ofAllFiles = memoize((skill: Skill) => namesIn(skill.texts.flatMap(declarationsIn)));

/** Gives a test of whether some declarations name the package of an import. */
function declarationTestFor(
  { language }: SourceFile,
  { name }: Import,
): (among: ReturnType<typeof namesIn>) => boolean {
  const own = normalizeName(name);
  const isPython = language === 'python';
  // `pinecone_plugins` comes with `pinecone`.
  const stems = [
    own,
    ...(isPython ? [normalizeName(name.split('_', 1)[0] as string)] : []),
    ...((isPython && distributions().get(name)) || []).map(normalizeName),
  ];
  const spellings = isPython ? [...stems, `py${own}`, `${own}py`, `python${own}`, `${own}python`] : stems;
  return ({ whole, parts }) => (isPython && parts.has(own)) || spellings.some((spelling) => whole.has(spelling));
}

const manifestNamesFor = ({ language }: SourceFile): string[] =>
  language === 'python' ? ['requirements.txt', 'pyproject.toml'] : ['package.json'];

export function isDeclared(skill: Skill, file: SourceFile, imported: Import): boolean {
  if (imported.selfDeclared) return true;
  const isAmong = declarationTestFor(file, imported);
  // The likeliest places come first, which mostly spares the search of every file.
  return (
    isAmong(ofFile(file)) ||
    isAmong(ofFields(skill)) ||
    isAmong(ofFile(skill.entry)) ||
    isAmong(ofBody(skill)) ||
    isAmong(ofAllFiles(skill)) ||
    (skill.isPackage &&
      [...manifestNamesFor(file), 'README.md'].some((name) =>
        filesOver(skill, file, name).some((each) => isAmong(ofFile(each))),
      ))
  );
}

const ofPages = memoize((skill: Skill) => {
  const { whole } = namesIn(instructionPagesOf(skill).map(({ text, markdown }) => text.slice(markdown.bodyStart)));
  // Outside a list of requirements, these are not the package in any letter case.
  for (const word of [...FORMATS, 'requests']) whole.delete(word.toLowerCase());
  return { whole, parts: new Set<string>() };
});

/** Whether the instructions speak of a Python package, and so take it to be there. Node finds only what lies above a script. */
export const isSpokenOf = (skill: Skill, file: SourceFile, imported: Import): boolean =>
  !skill.isPackage && file.language === 'python' && declarationTestFor(file, imported)(ofPages(skill));

/** The list of dependencies, or the README, in a folder above the skill that names a package. */
export function manifestAbove(skill: Skill, file: SourceFile, imported: Import): string | undefined {
  const isAmong = declarationTestFor(file, imported);
  return [...manifestNamesFor(file), 'README.md']
    .flatMap((name) => filesAbove(skill, name))
    .find((manifest) => !isCatalogue(manifest) && isAmong(ofFile(manifest)))?.path;
}
