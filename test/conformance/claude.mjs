import { spawn } from 'node:child_process';
import { once } from 'node:events';
import http from 'node:http';
import path from 'node:path';
import readline from 'node:readline';
import { text } from 'node:stream/consumers';
import { HERE, install } from './sandbox.mjs';

const FOLDER = path.join(HERE, 'claude');
export const CLAUDE = path.join(
  FOLDER,
  `node_modules/@anthropic-ai/claude-code-${process.platform}-${process.arch}/claude`,
);

export const installClaude = (sandbox) => install(FOLDER, sandbox.node);

function streamReply(response, toolInput) {
  const send = (type, data) => response.write(`event: ${type}\ndata: ${JSON.stringify({ type, ...data })}\n\n`);
  const usage = { input_tokens: 1, output_tokens: 1 };
  const id = crypto.randomUUID();
  response.writeHead(200, { 'content-type': 'text/event-stream' });
  send('message_start', { message: { id, type: 'message', role: 'assistant', model: 'fake', content: [], usage } });
  const [block, delta] = toolInput
    ? [
        { type: 'tool_use', id, name: 'Skill', input: {} },
        { type: 'input_json_delta', partial_json: JSON.stringify(toolInput) },
      ]
    : [
        { type: 'text', text: '' },
        { type: 'text_delta', text: 'Done.' },
      ];
  send('content_block_start', { index: 0, content_block: block });
  send('content_block_delta', { index: 0, delta });
  send('content_block_stop', { index: 0 });
  send('message_delta', { delta: { stop_reason: toolInput ? 'tool_use' : 'end_turn' }, usage });
  send('message_stop', {});
  response.end();
}

/**
 * Starts Claude Code against a fake API on loopback, and gives `use` a function that takes one turn. A turn is text that
 * the user types, or `{ skill }` for a skill that the model calls. It returns all that the model was sent in that turn.
 */
export async function withClaude(sandbox, { cwd, home }, use) {
  let toolInput;
  let sent = '';
  const server = http.createServer(async (request, response) => {
    const body = await text(request);
    if (!/^\/v1\/messages(?:\?|$)/.test(request.url)) return response.end('{}');
    sent += body;
    const offersSkills = body.includes('"name":"Skill"');
    streamReply(response, offersSkills && toolInput);
    if (offersSkills) toolInput = undefined;
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const env = {
    ...sandbox.env,
    HOME: home,
    ANTHROPIC_BASE_URL: `http://127.0.0.1:${server.address().port}`,
    ANTHROPIC_API_KEY: 'fake',
    CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1',
  };
  const args = [
    '-p',
    '--verbose',
    '--input-format',
    'stream-json',
    '--output-format',
    'stream-json',
    '--allowedTools',
    'Skill',
  ];
  const claude = spawn(CLAUDE, args, { cwd, env, stdio: ['pipe', 'pipe', 'inherit'], timeout: 300_000 });
  const exited = once(claude, 'exit');
  const lines = readline.createInterface({ input: claude.stdout })[Symbol.asyncIterator]();
  try {
    return await use(async (turn) => {
      [toolInput, sent] = [typeof turn === 'string' ? undefined : turn, ''];
      claude.stdin.write(
        `${JSON.stringify({ type: 'user', message: { role: 'user', content: toolInput ? 'Go on.' : turn } })}\n`,
      );
      for (let line = await lines.next(); !line.done; line = await lines.next())
        if (JSON.parse(line.value).type === 'result') return sent;
      throw new Error('Claude Code ended in the middle of a turn.');
    });
  } finally {
    claude.kill();
    await exited;
    server.closeAllConnections();
    server.close();
  }
}
