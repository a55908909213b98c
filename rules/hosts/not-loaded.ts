import { type Cause, defineRule, effectsOf, type Severity, type Skill } from '../../src/rule-api.ts';

const FIELDS = 'name: fern-care\ndescription: Diagnoses wilting ferns. Use when the user asks why a fern is unwell.';
const upload = { hosts: ['claude-api'] };

/** The engine makes it an error where a host that the user named drops the skill. */
function severityOf({ hosts, layout }: Skill, cause: Cause, affected: number): Severity {
  if (cause.id === 'metadata-internal') return 'note';
  // An author moves a skill into an archive so that it does not load.
  if (cause.id === 'depth' && layout.segments[0]?.includes('archive')) return 'note';
  const suitsSomeHost = hosts.basis === 'default' || affected < hosts.judged.length;
  return cause.layout && suitsSomeHost ? 'note' : 'warning';
}

export default defineRule({
  id: 'hosts/not-loaded',
  summary: 'A host drops the skill, or loses part of it, for a reason that no other rule has given.',
  why: `Hosts disagree on what they load, mostly in silence. Each cause is one finding that names the hosts affected. A drop
is an error for a host that you name, and otherwise a warning. Where a skill lies is only a note while it suits some host,
since installers move skills. Skills that lie too deep in one package are shown together. The upload rules of \`claude-api\` and the reference validator's (\`spec\`) apply only when named.`,
  severity: 'warning',
  examples: {
    bad: [
      {
        title: 'A space after the opening dashes',
        files: { 'SKILL.md': `--- \n${FIELDS}\n---\n\nAsk about light.\n` },
      },
      { title: 'A field that an upload refuses', config: upload, frontmatter: `${FIELDS}\nversion: "2.1"` },
      {
        title: 'A tag in the description of an upload',
        config: upload,
        frontmatter: FIELDS.replace('a fern', '<plant>'),
      },
    ],
    good: [
      { title: 'The field is under metadata', config: upload, frontmatter: `${FIELDS}\nmetadata:\n  version: "2.1"` },
    ],
  },
  check(skill, { report }) {
    for (const cause of skill.loading.causes) {
      const { id, span, message, help } = cause;
      // If the file cannot be read, any further cause that was found in its text would be noise.
      if (span && !skill.isReadable) continue;
      const affected = effectsOf(skill.loading, id, skill.hosts.judged).length;
      if (!affected) continue;
      const { packageRoots, hostFolder } = skill.placement;
      const convention = id === 'depth' ? `${packageRoots[0] ?? hostFolder}` : undefined;
      report({ span, message, help, cause: id, subject: id, severity: severityOf(skill, cause, affected), convention });
    }
  },
});
