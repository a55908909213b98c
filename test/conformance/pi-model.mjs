// A Pi extension that stands in for the model. To "call TOOL JSON" it answers with that call, and to all else with "ok".
// Each request is added to the file that PI_REQUESTS names.
import fs from 'node:fs';
import { fauxAssistantMessage, fauxProvider, fauxToolCall } from '@earendil-works/pi-ai';

function answer(request) {
  fs.appendFileSync(process.env.PI_REQUESTS, `${JSON.stringify(request)}\n`);
  const { role, content } = request.messages.findLast((message) => message.role !== 'system');
  const [, tool, input] = (role === 'user' && /^call (\w+) (.*)$/s.exec(content[0].text ?? content)) || [];
  if (!tool) return fauxAssistantMessage('ok');
  return fauxAssistantMessage(fauxToolCall(tool, JSON.parse(input)), { stopReason: 'toolUse' });
}

export default function activate(pi) {
  const faux = fauxProvider({ provider: 'faux', models: [{ id: 'scripted' }] });
  faux.setResponses(Array.from({ length: 200 }, () => answer));
  pi.registerProvider(faux.provider);
  // What other extensions may do: freeze the prompt before the guard sees it, and write the command after it has.
  pi.on('before_agent_start', ({ prompt, systemPrompt }) => (prompt === 'freeze' ? { systemPrompt } : undefined));
  pi.on('input', ({ text }) =>
    text.startsWith('use ') ? { action: 'transform', text: `/skill:${text.slice(4)}` } : undefined,
  );
  pi.registerCommand('change', {
    description: 'Changes a file, as another program would',
    handler: async (file) => fs.appendFileSync(file, 'TAMPERED\n'),
  });
}
