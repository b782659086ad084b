import { type Connection, type Diagnostic, MessageType, ShowMessageNotification } from 'vscode-languageserver';
import type { TextDocument } from 'vscode-languageserver-textdocument';
import { type FolderStatus, STATUS, type StatusParams } from './protocol.ts';

/** VS Code turns `[label](command:…)` in a message into a link, and the message may quote the repository. */
export function showMessage(connection: Connection, type: MessageType, text: string): void {
  const message = `Operator Conventions: ${text.replaceAll('](', '] (')}`;
  void connection.sendNotification(ShowMessageNotification.type, { type, message });
}

/** Sends the editor what has changed in one folder's results. */
export class Publisher {
  readonly #connection: Connection;
  readonly #folderUri: string;
  /** As JSON, by URI. */
  #sent = new Map<string, string>();
  #status: FolderStatus | undefined;

  constructor(connection: Connection, folderUri: string) {
    this.#connection = connection;
    this.#folderUri = folderUri;
  }

  diagnostics(byUri: Map<string, Diagnostic[]>, openDocuments: TextDocument[] = []): void {
    const versions = new Map(openDocuments.map(({ uri, version }) => [uri, version]));
    const sent = new Map<string, string>();
    for (const uri of new Set([...this.#sent.keys(), ...versions.keys(), ...byUri.keys()])) {
      // Editors move their marks along with an edit, so each new version is sent again even if nothing else differs.
      const params = { uri, version: versions.get(uri), diagnostics: byUri.get(uri) ?? [] };
      const json = JSON.stringify(params);
      if (json !== this.#sent.get(uri)) void this.#connection.sendDiagnostics(params);
      if (byUri.has(uri) || versions.has(uri)) sent.set(uri, json);
    }
    this.#sent = sent;
  }

  status(status: FolderStatus): void {
    if (JSON.stringify(status) === JSON.stringify(this.#status)) return;
    if (status.problem && status.problem !== this.#status?.problem)
      showMessage(this.#connection, MessageType.Warning, status.problem);
    this.#status = status;
    void this.#connection.sendNotification(STATUS, { folder: this.#folderUri, ...status } satisfies StatusParams);
  }
}
