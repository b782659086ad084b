import { type Disposable, type DocumentSelector, languages, StatusBarAlignment, Uri, window, workspace } from 'vscode';
import { SETTINGS_SECTION, type StatusParams } from '../../src/lsp/protocol.ts';

/** Names the release and the base for the active file. */
export class StatusItem implements Disposable {
  readonly #item = window.createStatusBarItem(SETTINGS_SECTION, StatusBarAlignment.Right);
  readonly #listener = window.onDidChangeActiveTextEditor(() => this.#draw());
  readonly #byFolder = new Map<string, StatusParams>();
  readonly #checkedFiles: DocumentSelector;

  constructor(checkedFiles: DocumentSelector) {
    this.#checkedFiles = checkedFiles;
    this.#item.name = 'Operator Conventions';
    this.#item.command = {
      title: 'Choose the base',
      command: 'workbench.action.openSettings',
      arguments: [SETTINGS_SECTION],
    };
  }

  update(status: StatusParams): void {
    this.#byFolder.set(status.folder, status);
    this.#draw();
  }

  dispose(): void {
    this.#item.dispose();
    this.#listener.dispose();
  }

  #activeStatus(): StatusParams | undefined {
    const document = window.activeTextEditor?.document;
    if (!document || languages.match(this.#checkedFiles, document) === 0) return undefined;
    const folder = workspace.getWorkspaceFolder(document.uri)?.uri ?? Uri.joinPath(document.uri, '..');
    return this.#byFolder.get(folder.toString());
  }

  #draw(): void {
    const status = this.#activeStatus();
    if (!status) {
      this.#item.hide();
      return;
    }
    const { release, base, problem } = status;
    this.#item.text = `$(${problem ? 'warning' : 'checklist'}) ${release ?? 'No release set'} · ${base ? `since ${base}` : 'no base'}`;
    this.#item.tooltip =
      problem ?? 'Operator Conventions. Set the release in .operator-conventions.yaml, and click to choose the base.';
    this.#item.show();
  }
}
