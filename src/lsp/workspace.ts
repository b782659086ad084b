import { dirname } from 'node:path';
import type { ClientCapabilities, Connection, TextDocuments } from 'vscode-languageserver';
import type { TextDocument } from 'vscode-languageserver-textdocument';
import { URI } from 'vscode-uri';
import { Folder } from './folder.ts';
import { isInFolder, pathOf } from './paths.ts';
import { SETTINGS_SECTION, type Settings } from './protocol.ts';
import { Publisher } from './publisher.ts';
import { startWorker } from './worker-process.ts';

interface Entry {
  folder: Folder;
  publisher: Publisher;
  /** Asked of the editor when the next check needs it. */
  settings?: Promise<Settings | null>;
}

/** The folders that are being checked, and which of them a document belongs to. */
export class Workspace {
  capabilities: ClientCapabilities = {};
  /** For an editor that sends its settings, and cannot be asked for them. */
  #sentSettings: Settings | undefined;
  readonly #connection: Connection;
  readonly #documents: TextDocuments<TextDocument>;
  readonly #roots = new Set<string>();
  readonly #entries = new Map<string, Entry>();

  constructor(connection: Connection, documents: TextDocuments<TextDocument>) {
    this.#connection = connection;
    this.#documents = documents;
  }

  changeFolders(added: string[], removed: string[] = []): void {
    for (const root of removed.flatMap((uri) => pathOf(uri) ?? [])) this.#roots.delete(root);
    for (const root of added.flatMap((uri) => pathOf(uri) ?? [])) this.#roots.add(root);
    // A folder within another takes its files over, so all start anew.
    this.close();
    this.#updateEntries();
  }

  changeSettings(settings: Settings | undefined): void {
    this.#sentSettings = settings;
    for (const entry of this.#entries.values()) {
      entry.settings = undefined;
      entry.folder.changed();
    }
  }

  documentChanged(uri: string, { onDisk = false } = {}): void {
    this.#updateEntries();
    for (const [root, { folder }] of this.#entries) if (isInFolder(root, uri)) folder.changed({ onDisk });
  }

  folderOf(uri: string): Folder | undefined {
    return this.#entries.get(this.#rootOf(uri) ?? '')?.folder;
  }

  close(): void {
    for (const root of this.#entries.keys()) this.#close(root);
  }

  /** The innermost workspace folder. An editor without any has its files checked where they lie. */
  #rootOf(uri: string): string | undefined {
    const path = pathOf(uri);
    if (this.#roots.size === 0) return path && dirname(path);
    return [...this.#roots].filter((root) => isInFolder(root, uri)).sort((a, b) => b.length - a.length)[0];
  }

  #updateEntries(): void {
    const wanted = new Set([...this.#roots, ...this.#documents.keys().flatMap((uri) => this.#rootOf(uri) ?? [])]);
    for (const root of this.#entries.keys()) if (!wanted.has(root)) this.#close(root);
    for (const root of wanted) if (!this.#entries.has(root)) this.#open(root);
  }

  #close(root: string): void {
    const entry = this.#entries.get(root);
    entry?.folder.close();
    entry?.publisher.diagnostics(new Map());
    this.#entries.delete(root);
  }

  async #settingsFor(scopeUri: string): Promise<Settings | null> {
    if (!this.capabilities.workspace?.configuration) return this.#sentSettings ?? null;
    return this.#connection.workspace.getConfiguration({ scopeUri, section: SETTINGS_SECTION });
  }

  #open(root: string): void {
    const folderUri = URI.file(root).toString();
    const isOurs = (uri: string): boolean => this.#rootOf(uri) === root;
    const publisher = new Publisher(this.#connection, folderUri);
    const folder = new Folder({
      startWorker: () => startWorker(root),
      params: async () => {
        entry.settings ??= this.#settingsFor(folderUri);
        const base = String((await entry.settings)?.base ?? '').trim();
        const documents = this.#documents
          .all()
          .filter(({ uri }) => isInFolder(root, uri))
          .map((document) => ({ uri: document.uri, version: document.version, text: document.getText() }));
        return { root, onlyOpenFiles: this.#roots.size === 0, base, documents };
      },
      publish: ({ diagnostics, status }) => {
        const open = this.#documents.all().filter(({ uri }) => isOurs(uri));
        publisher.diagnostics(new Map(Object.entries(diagnostics).filter(([uri]) => isOurs(uri))), open);
        publisher.status(status);
        // An edit to one file can change the verdicts in another.
        if (this.capabilities.workspace?.codeLens?.refreshSupport)
          this.#connection.sendRequest('workspace/codeLens/refresh').catch(() => {});
      },
    });
    const entry: Entry = { folder, publisher };
    this.#entries.set(root, entry);
    folder.changed();
  }
}
