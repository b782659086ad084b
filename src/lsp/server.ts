// The language server. It tracks documents and folders, and leaves the checks to one worker for each folder.
import {
  CodeActionKind,
  CodeActionRequest,
  CodeLensRequest,
  type Connection,
  createConnection,
  DidChangeConfigurationNotification,
  HoverRequest,
  MessageType,
  type ServerCapabilities,
  type TextDocumentIdentifier,
  TextDocumentSyncKind,
  TextDocuments,
} from 'vscode-languageserver/node';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { name, version } from '../../package.json';
import { FIX_ALL, OPEN_IN_SITE, SETTINGS_SECTION } from './protocol.ts';
import { showMessage } from './publisher.ts';
import { SiteLinkRequest } from './worker-protocol.ts';
import { Workspace } from './workspace.ts';

const CAPABILITIES: ServerCapabilities = {
  textDocumentSync: { openClose: true, change: TextDocumentSyncKind.Incremental, save: true },
  hoverProvider: true,
  codeActionProvider: { codeActionKinds: [CodeActionKind.QuickFix, FIX_ALL] },
  codeLensProvider: {},
  executeCommandProvider: { commands: [OPEN_IN_SITE] },
  workspace: { workspaceFolders: { supported: true, changeNotifications: true } },
};

async function openInSite(connection: Connection, workspace: Workspace, uri: string): Promise<void> {
  const link = await workspace.folderOf(uri)?.ask<string | null>(SiteLinkRequest.method, { uri });
  if (!link) {
    const why = 'This file is not among those checked, or its check is too large for a link.';
    showMessage(connection, MessageType.Info, `${why} You can drop files on the site's page "Check anything".`);
  } else if (workspace.capabilities.window?.showDocument?.support) {
    await connection.window.showDocument({ uri: link, external: true });
  } else showMessage(connection, MessageType.Info, `Open ${link}`);
}

/** Returns at once. The connection keeps the process alive, and ends it when the editor leaves. */
export function serveStdio(): void {
  const connection = createConnection(process.stdin, process.stdout);
  const documents = new TextDocuments(TextDocument);
  const workspace = new Workspace(connection, documents);
  let firstFolders: string[] = [];

  connection.onInitialize(({ capabilities, workspaceFolders, rootUri }) => {
    workspace.capabilities = capabilities;
    firstFolders = workspaceFolders?.map(({ uri }) => uri) ?? (rootUri ? [rootUri] : []);
    return { capabilities: CAPABILITIES, serverInfo: { name, version } };
  });
  connection.onInitialized(() => {
    const { workspaceFolders, didChangeConfiguration } = workspace.capabilities.workspace ?? {};
    workspace.changeFolders(firstFolders);
    if (didChangeConfiguration?.dynamicRegistration)
      void connection.client.register(DidChangeConfigurationNotification.type, { section: SETTINGS_SECTION });
    if (!workspaceFolders) return;
    connection.workspace.onDidChangeWorkspaceFolders(({ added, removed }) =>
      workspace.changeFolders(
        added.map(({ uri }) => uri),
        removed.map(({ uri }) => uri),
      ),
    );
  });
  connection.onDidChangeConfiguration(({ settings }) => workspace.changeSettings(settings?.[SETTINGS_SECTION]));
  connection.onShutdown(() => workspace.close());

  documents.onDidChangeContent(({ document }) => workspace.documentChanged(document.uri));
  documents.onDidSave(({ document }) => workspace.documentChanged(document.uri, { onDisk: true }));
  documents.onDidClose(({ document }) => workspace.documentChanged(document.uri, { onDisk: true }));

  for (const { method } of [HoverRequest, CodeActionRequest, CodeLensRequest]) {
    connection.onRequest(
      method,
      (params: { textDocument: TextDocumentIdentifier }) =>
        workspace.folderOf(params.textDocument.uri)?.ask(method, params) ?? null,
    );
  }
  connection.onExecuteCommand(({ arguments: [uri] = [] }) => openInSite(connection, workspace, String(uri)));

  documents.listen(connection);
  connection.listen();
}
