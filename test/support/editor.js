// A language client for the bundled server, on the protocol's own library.
import { spawn } from 'node:child_process';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { createProtocolConnection, StreamMessageReader, StreamMessageWriter } from 'vscode-languageserver/node';

export async function startEditor(cli, root, { args = [], capabilities = {} } = {}) {
  const server = spawn(process.execPath, [cli, 'lsp', '--stdio', ...args], {
    cwd: root,
    stdio: ['pipe', 'pipe', 'inherit'],
  });
  const connection = createProtocolConnection(
    new StreamMessageReader(server.stdout),
    new StreamMessageWriter(server.stdin),
  );
  const uriOf = (name) => pathToFileURL(path.join(root, name)).href;
  const [published, versions, messages, waiting] = [new Map(), new Map(), [], new Set()];
  connection.onNotification('textDocument/publishDiagnostics', (params) => {
    published.set(params.uri, params);
    for (const check of waiting) check();
  });
  connection.onNotification('window/showMessage', ({ message }) => messages.push(message));
  connection.onRequest('client/registerCapability', () => null);
  connection.listen();
  await connection.sendRequest('initialize', { processId: process.pid, rootUri: uriOf('.'), capabilities });
  await connection.sendNotification('initialized', {});

  /** Resolves with the diagnostics of a file's latest text, once they meet a condition. */
  const diagnostics = (name, isWanted = () => true) =>
    new Promise((resolve) => {
      const check = () => {
        const latest = published.get(uriOf(name));
        if (latest?.version !== versions.get(name) || !isWanted(latest.diagnostics)) return;
        waiting.delete(check);
        resolve(latest.diagnostics);
      };
      waiting.add(check);
      check();
    });

  return {
    pid: server.pid,
    messages,
    uriOf,
    diagnostics,
    connection,
    /** Opens a file with this text, or replaces its text. */
    type(name, text) {
      const textDocument = { uri: uriOf(name), version: (versions.get(name) ?? 0) + 1 };
      versions.set(name, textDocument.version);
      if (textDocument.version > 1)
        connection.sendNotification('textDocument/didChange', { textDocument, contentChanges: [{ text }] });
      else
        connection.sendNotification('textDocument/didOpen', {
          textDocument: { ...textDocument, languageId: 'text', text },
        });
      return diagnostics(name);
    },
    ask(method, name, line, character) {
      const position = { line, character };
      const params = { position, range: { start: position, end: position }, context: { diagnostics: [] } };
      return connection.sendRequest(`textDocument/${method}`, { textDocument: { uri: uriOf(name) }, ...params });
    },
    async stop() {
      await connection.sendRequest('shutdown');
      connection.dispose();
      server.kill();
    },
  };
}
