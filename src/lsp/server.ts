import { fileURLToPath, pathToFileURL } from 'node:url';
import {
  CodeActionKind,
  createConnection,
  DidChangeWatchedFilesNotification,
  FileChangeType,
  type InitializeResult,
  Location,
  MarkupKind,
  MessageType,
  Range,
  ShowMessageNotification,
  TextDocumentSyncKind,
  TextDocuments,
} from 'vscode-languageserver/node';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { placeOfFile, skillFolderOf } from '../config/project-of-file.ts';
import { writeFix } from '../engine/fix.ts';
import type { LintOptions } from '../engine/options.ts';
import type { ChangeKind } from '../engine/session.ts';
import { Disk } from '../fs/disk.ts';
import { rulePage } from '../report/rule-page.ts';
import { reasonOf } from '../util/errors.ts';
import { visible } from '../util/escape.ts';
import { LIMITS } from '../util/limits.ts';
import { absolute, nameOf, parentOf, relative, toPosix } from '../util/paths.ts';
import { bundledFileAt, pathCompletions } from './bundled-paths.ts';
import { codeActionsFor, MAKE_EXECUTABLE } from './code-actions.ts';
import { diagnosticsOf, rangeOf } from './diagnostics.ts';
import { fieldCompletions, fieldPageAt, isInFrontmatter } from './fields.ts';
import type { LiveProject } from './live-project.ts';
import { Projects } from './projects.ts';

const CAPABILITIES: InitializeResult['capabilities'] = {
  textDocumentSync: { openClose: true, change: TextDocumentSyncKind.Incremental, save: true },
  codeActionProvider: { codeActionKinds: [CodeActionKind.QuickFix] },
  executeCommandProvider: { commands: [MAKE_EXECUTABLE] },
  completionProvider: { triggerCharacters: ['/', '(', '`'] },
  hoverProvider: true,
  definitionProvider: true,
};

/** Editors write `file:///a`, `file:/a` or `file://localhost/a`. Nothing is known of any other kind of document. */
function pathOf(uri: string): string | undefined {
  try {
    return placeOfFile(toPosix(fileURLToPath(uri)));
  } catch {
    return undefined;
  }
}

/** A config, a lock or a baseline, which counts once it is saved. */
const isPolicyFile = (file: string): boolean => nameOf(file).startsWith('skill-lint.');

interface OpenFile {
  file: string;
  /** Known once it has been linted. */
  project?: LiveProject;
}

/** Serves an editor over standard input and output, until it leaves. */
export function serve(options: LintOptions): void {
  const connection = createConnection(process.stdin, process.stdout);
  const documents = new TextDocuments(TextDocument);
  const openFiles = new Map<string, OpenFile>();
  let announced = new Set<string>();

  function publish(): void {
    const shown = new Set<string>();
    for (const [uri, { file, project }] of openFiles) {
      const document = documents.get(uri);
      if (!document || !project) continue;
      const failures =
        project.failures.length > 0 && (isPolicyFile(file) || skillFolderOf(file)) ? project.failures : [];
      for (const failure of failures) shown.add(failure);
      const diagnostics = diagnosticsOf(project.findingsIn(file), failures, document.getText());
      void connection.sendDiagnostics({ uri, version: document.version, diagnostics });
    }
    for (const failure of [...shown].filter((each) => !announced.has(each))) {
      const message = visible(`skill-lint: ${failure}`);
      void connection.sendNotification(ShowMessageNotification.type, { type: MessageType.Error, message });
    }
    announced = shown;
  }

  const projects = new Projects(options, {
    onResult: publish,
    onWatchError: (error) => connection.console.warn(visible(`Cannot watch for changes: ${reasonOf(error)}.`)),
  });

  async function assignProject(open: OpenFile): Promise<void> {
    const project = await projects.of(open.file);
    if (project === open.project) return;
    open.project = project;
    publish();
  }

  function changedOnDisk(path: string | undefined, kind: ChangeKind): void {
    if (path === undefined || /\/\.git(?:\/|$)/.test(path)) return;
    projects.invalidate(path, kind);
    // A new config may begin a project of its own.
    if (isPolicyFile(path)) for (const open of openFiles.values()) void assignProject(open);
  }

  /** What a request about a document needs, once its latest text has been linted. */
  async function contextOf(uri: string) {
    const [open, document] = [openFiles.get(uri), documents.get(uri)];
    if (!open || !document) return undefined;
    const project = open.project ?? (await projects.of(open.file));
    await project.settled();
    const skill = project.skillOf(open.file);
    return { ...open, document, project, skill, isEntry: skill?.entry.absolute === open.file };
  }

  connection.onInitialize(({ workspaceFolders, rootUri, capabilities }) => {
    const uris = workspaceFolders?.map(({ uri }) => uri) ?? (rootUri ? [rootUri] : []);
    projects.workspaces = uris.flatMap((uri) => pathOf(uri) ?? []);
    projects.editorWatches =
      Boolean(capabilities.workspace?.didChangeWatchedFiles?.dynamicRegistration) && uris.length > 0;
    return { capabilities: CAPABILITIES, serverInfo: { name: 'skill-lint', version: VERSION } };
  });

  connection.onInitialized(() => {
    if (!projects.editorWatches) return;
    connection.client
      .register(DidChangeWatchedFilesNotification.type, { watchers: [{ globPattern: '**/*' }] })
      .catch(() => {
        projects.editorWatches = false;
      });
  });

  connection.onDidChangeWatchedFiles(({ changes }) => {
    for (const { uri, type } of changes)
      changedOnDisk(pathOf(uri), type === FileChangeType.Changed ? 'edit' : 'layout');
  });

  documents.onDidOpen(({ document }) => {
    const file = pathOf(document.uri);
    if (file === undefined) return;
    const open = { file };
    openFiles.set(document.uri, open);
    // The file may be newer than the last search for skills.
    projects.invalidate(file, 'layout');
    void assignProject(open);
  });

  documents.onDidChangeContent(({ document }) => {
    const file = openFiles.get(document.uri)?.file;
    if (file !== undefined && !isPolicyFile(file)) projects.edit(file, Buffer.from(document.getText()));
  });

  documents.onDidSave(({ document }) => changedOnDisk(openFiles.get(document.uri)?.file, 'edit'));

  documents.onDidClose(({ document: { uri } }) => {
    const file = openFiles.get(uri)?.file;
    if (file === undefined) return;
    openFiles.delete(uri);
    projects.edit(file, undefined);
    if (!new Disk().kindOf(file)) projects.invalidate(file, 'layout');
    void connection.sendDiagnostics({ uri, diagnostics: [] });
  });

  connection.onCodeAction(async ({ textDocument, range }) => {
    const context = await contextOf(textDocument.uri);
    const source = context?.skill?.files.find(({ absolute }) => absolute === context.file);
    return context && source
      ? codeActionsFor(context.document, range, context.project.findingsIn(context.file), source)
      : [];
  });

  connection.onExecuteCommand(async ({ arguments: [uri] = [] }) => {
    const context = await contextOf(String(uri));
    const run = context?.project.whole;
    if (
      !run ||
      !context.project.findingsIn(context.file).some(({ fix, suggestion }) => (fix ?? suggestion)?.makeExecutable)
    )
      return;
    const before = new Disk().read(context.file, LIMITS.textBytes);
    writeFix(run, { file: context.file, before, after: { ...before, executable: true }, titles: [] });
    projects.invalidate(context.file, 'layout');
  });

  connection.onHover(async ({ textDocument, position }) => {
    const context = await contextOf(textDocument.uri);
    if (!context) return null;
    const { document, project, file, isEntry } = context;
    const offset = document.offsetAt(position);
    const hit = project.findingsIn(file).filter((finding) => {
      const { start, end } = rangeOf(finding, document.getText());
      return document.offsetAt(start) <= offset && offset <= document.offsetAt(end);
    });
    const rules = project.whole?.project.rules.filter(({ id }) => hit.some(({ rule }) => rule === id)) ?? [];
    const field = isEntry && isInFrontmatter(document, position) ? fieldPageAt(document, position) : undefined;
    const pages = [...(field ? [field] : []), ...rules.map((rule) => rulePage(rule))];
    return pages.length > 0 ? { contents: { kind: MarkupKind.Markdown, value: pages.join('\n\n---\n\n') } } : null;
  });

  connection.onCompletion(async ({ textDocument, position }) => {
    const context = await contextOf(textDocument.uri);
    if (!context?.skill) return [];
    const { document, file, skill, isEntry } = context;
    if (isEntry && isInFrontmatter(document, position)) return fieldCompletions(document, position);
    return pathCompletions(document, position, file, skill);
  });

  connection.onDefinition(async ({ textDocument, position }) => {
    const context = await contextOf(textDocument.uri);
    const target = context?.skill && bundledFileAt(context.document, position, context.file, context.skill);
    if (!target) return null;
    // Where the editor reached the skill through a link, the real path would open a second copy of the file.
    const asOpened = absolute(
      parentOf(toPosix(fileURLToPath(textDocument.uri))),
      relative(parentOf(context.file), target),
    );
    const uri = pathToFileURL(placeOfFile(asOpened) === target ? asOpened : target).href;
    return Location.create(uri, Range.create(0, 0, 0, 0));
  });

  documents.listen(connection);
  connection.listen();
}
