import { defineRule } from '../../src/rule-api.ts';
import { checkUses, configured, type Lists, listOptions } from './utils/allow-lists.ts';

const fetching = (title: string, host: string) => ({
  title,
  body: `\`\`\`bash\ncurl -fsS https://${host}/ferns.json\n\`\`\``,
  config: configured('policy/network-hosts', { allow: ['*.example.com'] }),
});

export default defineRule<Lists>({
  id: 'policy/network-hosts',
  summary: "The skill contacts a host that the team's policy rules out.",
  why: "Silent until `allow` or `forbid` is set. It judges the hosts in the skill's capabilities: those named in scripts, shell fences and hooks. A link in prose is not a contact, and an address that is built at run time is not seen. `*.example.com` covers the subdomains, but not `example.com` itself.",
  severity: 'error',
  checksPackages: true,
  options: listOptions('network hosts'),
  examples: () => ({
    bad: [fetching('A host that is not listed', 'example.org')],
    good: [fetching('A subdomain of one that is', 'api.example.com')],
  }),
  check: (skill, context) => checkUses(skill, context, 'hosts', 'contacts'),
});
