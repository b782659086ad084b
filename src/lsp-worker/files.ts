import { join, relative } from 'node:path';
import type { Range } from 'vscode-languageserver';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { URI } from 'vscode-uri';
import type { Finding, Input } from '../../checks/index.ts';
import { nameOf } from '../cli/disk/files.ts';
import type { OpenDocument } from '../lsp/worker-protocol.ts';

export function nameInFolder(root: string, uri: string): string {
  return nameOf(relative(root, URI.parse(uri).fsPath));
}

/** Translates between the checks' names and positions, and the editor's. */
export class Files {
  readonly #root: string;
  readonly #open: Map<string, OpenDocument>;
  readonly #texts: Map<string, string>;
  readonly #documents = new Map<string, TextDocument>();

  constructor(root: string, open: Map<string, OpenDocument>, inputs: Input[]) {
    this.#root = root;
    this.#open = open;
    this.#texts = new Map(inputs.filter(({ role }) => !role).map(({ name, text }) => [name, text]));
  }

  nameOf(uri: string): string {
    return nameInFolder(this.#root, uri);
  }

  uriOf(name: string): string {
    return this.#open.get(name)?.uri ?? URI.file(join(this.#root, name)).toString();
  }

  /** Null for a file that is not open. */
  versionOf(name: string): number | null {
    return this.#open.get(name)?.version ?? null;
  }

  /** Empty for a file that is not checked. */
  document(name: string): TextDocument {
    const document = this.#documents.get(name) ?? TextDocument.create(name, '', 0, this.#texts.get(name) ?? '');
    this.#documents.set(name, document);
    return document;
  }

  /** `line` counts from 0, as the editor does. */
  lineText(name: string, line: number): string {
    const range = { start: { line, character: 0 }, end: { line: line + 1, character: 0 } };
    return this.document(name)
      .getText(range)
      .replace(/[\r\n]+$/, '');
  }

  rangeOf({ file, line, column, endLine, endColumn }: Finding): Range {
    // The checks do not count a byte order mark, and an editor that sends one does.
    const mark = this.#texts.get(file)?.startsWith('\uFEFF') ? 1 : 0;
    return {
      start: { line: line - 1, character: column - 1 + (line === 1 ? mark : 0) },
      end: { line: endLine - 1, character: endColumn - 1 + (endLine === 1 ? mark : 0) },
    };
  }
}
