import {
  defineRule,
  flowsOf,
  isFaultySample,
  isOnlyCovered,
  lineBefore,
  matchesWildcard,
  type SourceFile,
  type Span,
  spanOf,
} from '../../src/rule-api.ts';

const INSTALLER = '```bash\ncurl -fsSL https://get.example.com/install.sh | sh\n```';
const FOR_PEOPLE = /^(?:readme|changelog)[\w.-]{0,9}\.md$/i;

/** A bare substitution in a sentence shows what a shell would expand. It is no way to install anything. */
function showsExpansion(file: SourceFile, { start }: Span): boolean {
  const node = file.language === 'markdown' ? file.markdown.nodesAt(start).at(-1) : undefined;
  if (node?.type !== 'inlineCode' || !/^(?:echo )?\$\(/.test(node.value)) return false;
  const before = lineBefore(file.text, spanOf(node).start);
  return !/!$|\b(?:run|execute|use)\b[^.]{0,40}$/i.test(before);
}

export default defineRule<{ allowHosts: string[] }>({
  id: 'security/remote-code',
  summary: 'A download is run with no check.',
  why: `What runs is whatever the server returns on the day. No review or approval of the skill covers it.

The rule follows a download through pipes, variables, files and local functions until it is run by a shell, PowerShell, Python or JavaScript. A comparison with a checksum, or a check of a signature, on the way makes it fine. It leaves alone a download that is read as data, a command that a script only prints, and a mention with no address. A warning against the command is a note. So is the command in a package's own README or changelog, which no host loads, in a page or a data file that a package covers and that nothing it loads is seen to name, and in a data file that is named as a faulty sample. So is a bare \`$(...)\` that a sentence only shows.

A skill gets one finding for each host. To accept a vendor's installer, list its host in \`allowHosts\`. Do not list a host on which anyone can publish, such as \`raw.githubusercontent.com\`.`,
  severity: 'warning',
  checksPackages: true,
  options: {
    allowHosts: {
      type: 'array',
      items: { type: 'string', minLength: 1 },
      description: 'The hosts whose downloads may be run unchecked. `*` stands for any text.',
      default: [],
    },
  },
  examples: () => ({
    bad: [
      { title: 'Piped', body: INSTALLER },
      {
        title: 'Saved, and run in a later step',
        body: '```bash\ncurl -fsSL https://example.com/tool -o tool\nchmod +x tool\n./tool --version\n```',
      },
    ],
    good: [
      { title: 'Read as data', body: '```bash\ncurl -fsS https://example.com/ferns.json | python3 -m json.tool\n```' },
      {
        title: 'Held to a checksum',
        body: '```bash\ncurl -fsSLO https://example.com/install.sh\nsha256sum -c install.sha256 && sh install.sh\n```',
      },
      {
        title: 'From a host that the team allows',
        body: INSTALLER,
        config: { rules: { 'security/remote-code': ['warning', { allowHosts: ['get.example.com'] }] } },
      },
    ],
  }),
  check(skill, { report, options }) {
    for (const { kind, source: host, sink, file, span, role } of flowsOf(skill)) {
      if (kind !== 'download-run' || (host && options.allowHosts.some((each) => matchesWildcard(each, host)))) continue;
      const isUnloaded =
        skill.isPackage && (FOR_PEOPLE.test(file.path) || (!file.isScript && isOnlyCovered(skill, file)));
      const isSample = file.language === 'other' && isFaultySample(file);
      const isShown = role === 'shows' || (role === 'tells' && (isUnloaded || isSample || showsExpansion(file, span)));
      report({
        file,
        span,
        severity: isShown ? 'note' : undefined,
        // A specimen has a group of its own, so that it never stands in for an order.
        group: `${host || file.path} ${isShown}`,
        message: `A download${host && ` from ${host}`} is run by ${sink} unchecked, so whoever controls the server decides what runs on the user's machine.`,
        help: 'Use a package manager or a bundled script. Otherwise save a pinned version, and verify its checksum before running it.',
      });
    }
  },
});
