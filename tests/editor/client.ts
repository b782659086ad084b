import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { relative, resolve } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { createMessageConnection } from 'vscode-languageserver/node';
import { TextDocument } from 'vscode-languageserver-textdocument';

export const BUILT_COMMAND = resolve('lib/cli/main.js');

/** The smallest editor: it talks to `lsp --stdio`, and keeps what it is told. */
export async function startEditor(root, { command = BUILT_COMMAND, folders = [root], env = process.env } = {}) {
  const server = spawn(process.execPath, [command, 'lsp', '--stdio'], { env, stdio: ['pipe', 'pipe', 'inherit'] });
  const connection = createMessageConnection(server.stdout, server.stdin);
  const uriOf = (name) => pathToFileURL(resolve(root, name)).href;
  const nameOf = (uri) => relative(root, fileURLToPath(uri));
  const documents = new Map();
  const editor = {
    pid: server.pid,
    connection,
    uriOf,
    /** By file name. */
    diagnostics: {},
    published: [],
    messages: [],
    opened: [],
    status: undefined,
    settings: {},

    /** Opens the file, or replaces its text. */
    type(name, text) {
      const version = (documents.get(name)?.version ?? 0) + 1;
      const textDocument = { uri: uriOf(name), version };
      documents.set(name, TextDocument.create(textDocument.uri, '', version, text));
      return version === 1
        ? connection.sendNotification('textDocument/didOpen', {
            textDocument: { ...textDocument, languageId: '', text },
          })
        : connection.sendNotification('textDocument/didChange', { textDocument, contentChanges: [{ text }] });
    },
    close(name) {
      documents.delete(name);
      return connection.sendNotification('textDocument/didClose', { textDocument: { uri: uriOf(name) } });
    },
    configure(settings) {
      editor.settings = settings;
      return connection.sendNotification('workspace/didChangeConfiguration', { settings: null });
    },
    ask: (feature, name, params = {}) =>
      connection.sendRequest(`textDocument/${feature}`, { textDocument: { uri: uriOf(name) }, ...params }),
    /** The server answers a request only after it has published the check of the newest text. */
    async rules(name) {
      await editor.ask('codeLens', name);
      return (editor.diagnostics[name] ?? []).map(({ code }) => code);
    },
    positionOf(name, text) {
      const offset = documents.get(name).getText().indexOf(text);
      if (offset < 0) throw new Error(`${name} lacks ${text}`);
      return documents.get(name).positionAt(offset);
    },
    async hover(name, text) {
      return (await editor.ask('hover', name, { position: editor.positionOf(name, text) }))?.contents.value;
    },
    actions(name, position, only) {
      return editor.ask('codeAction', name, {
        range: { start: position, end: position },
        context: { diagnostics: [], only },
      });
    },
    /** The text that an open file would have after the action. */
    textAfter({ edit }, name) {
      const { edits = [] } = edit.documentChanges.find(({ textDocument }) => nameOf(textDocument.uri) === name) ?? {};
      return TextDocument.applyEdits(documents.get(name), edits);
    },
    async stop() {
      await connection.sendRequest('shutdown');
      await connection.sendNotification('exit');
      const [code] = await once(server, 'exit');
      return code;
    },
  };

  connection.onNotification('textDocument/publishDiagnostics', ({ uri, version, diagnostics }) => {
    editor.published.push({ name: nameOf(uri), version, diagnostics });
    if (diagnostics.length > 0) editor.diagnostics[nameOf(uri)] = diagnostics;
    else delete editor.diagnostics[nameOf(uri)];
  });
  connection.onNotification('operatorConventions/status', (status) => {
    editor.status = status;
  });
  connection.onNotification('window/showMessage', ({ message }) => editor.messages.push(message));
  connection.onRequest('window/showDocument', ({ uri }) => ({ success: editor.opened.push(uri) > 0 }));
  connection.onRequest('workspace/configuration', () => [editor.settings]);
  connection.onRequest('client/registerCapability', () => null);
  // Fails what is pending, where a test would otherwise hang.
  server.on('exit', () => connection.dispose());
  connection.listen();
  await connection.sendRequest('initialize', {
    processId: process.pid,
    rootUri: null,
    workspaceFolders: folders.map((folder) => ({ uri: pathToFileURL(folder).href, name: folder })),
    capabilities: {
      workspace: { configuration: true, workspaceFolders: true },
      window: { showDocument: { support: true } },
    },
  });
  await connection.sendNotification('initialized', {});
  return editor;
}
