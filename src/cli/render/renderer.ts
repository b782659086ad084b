import { mkdtempSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { code } from '../../../checks/core/api.ts';
import type { Input } from '../../../checks/index.ts';
import { maskedMessage } from '../../../checks/report/secrets.ts';
import type { Recipe } from '../config/config.ts';
import type { Scope } from '../config/scope.ts';
import type { Commit } from '../disk/commit.ts';
import { nameOf } from '../disk/files.ts';
import { removeFolder, type Scratch } from '../disk/scratch.ts';
import { WorkingTree } from '../disk/snapshot.ts';
import { BuildFiles } from './build-files.ts';
import { type Replacement, runInCopy } from './command.ts';
import { placeDependencies } from './dependencies.ts';
import { runHelm } from './helm.ts';
import { runKustomize } from './kustomize.ts';
import { type Build, type Cluster, describe } from './recipes.ts';
import { type RenderedDocument, RenderFailure } from './run-program.ts';

/** Text that a tool made. Each of its `documents` has `origin`, the name of the file that it was made from. */
export interface Output extends Input {
  documents: { line: number; origin: string; text: string }[];
}

/** One run of a tool or a command. It has no outputs if it failed. */
export interface Result {
  outputs: Output[];
  /** The files that gave a document, be it only a hook. */
  origins: Set<string>;
  failure?: { reason: string; remedy?: string };
}

interface BuildOptions {
  /** Without one, the working tree is built. */
  commit?: Commit;
  /** The build that it stands for today. Both have one name, so that each object is compared with its own past. */
  today?: Build;
  /** Text to put in place of one file of a chart. */
  replacement?: { path: string; text: string };
}

export function outputNameOf(build: Build): string {
  return `<${describe(build)}>.yaml`;
}

/** Runs Helm, kustomize and the user's command. All that is written goes to the temporary folder. */
export class Renderer {
  readonly scope: Scope;
  readonly cluster: Cluster;
  readonly #scratch: Scratch;

  constructor(scope: Scope, cluster: Cluster, scratch: Scratch) {
    this.scope = scope;
    this.cluster = cluster;
    this.#scratch = scratch;
  }

  build(build: Build, options: BuildOptions = {}): Promise<Result> {
    const { commit, today = build } = options;
    return this.#attempt(describe(build), commit, async (copy) => {
      // Kustomize gets the real files, so that it refuses what it would refuse the user.
      const tree = commit || build.tool === 'helm' ? copy : this.scope.root;
      const rendered = (await this.#run(build, tree, options)).map((document) => ({
        ...document,
        origin: this.scope.nameOf(nameOf(relative(tree, document.origin))),
      }));
      let line = 2;
      const documents = rendered
        .filter(({ isHook }) => !isHook)
        .map(({ text, origin }) => {
          const document = { text, origin, line };
          line += text.split('\n').length;
          return document;
        });
      const applier = today.applier ?? this.scope.targets[0].config.applierOf(today.folder);
      const text = documents.map((document) => `---\n${document.text}`).join('');
      return {
        outputs: [{ name: outputNameOf(today), text, applier, discovered: true, documents }],
        origins: new Set(rendered.map(({ origin }) => origin)),
      };
    });
  }

  runCommand(command: string, commit?: Commit, replacement?: Replacement): Promise<Result> {
    return this.#attempt(command, commit, async (copy) => {
      const inputs = await runInCopy(command, { ...this.#scratch, folder: copy }, this.scope, commit, replacement);
      return { outputs: inputs.map((input) => ({ ...input, documents: [] })), origins: new Set() };
    });
  }

  async #run(
    build: Build,
    tree: string,
    { commit, today = build, replacement }: BuildOptions,
  ): Promise<RenderedDocument[]> {
    const { folder, values } = fromRoot(build, this.scope);
    const files = filesReadBy(build, this.scope, commit);
    // That is how a runner's own services answer, and a pull request must not get to read them.
    if (files.isInsecure)
      throw new RenderFailure('it would fetch a file over plain HTTP. Use HTTPS, or commit the file.');
    if (tree !== this.scope.root) {
      const [link] = files.brokenLinks;
      if (link) throw new RenderFailure(`the link ${link} leads to nothing, or out of the repository`);
      files.copyTo(tree);
    }
    if (build.tool === 'kustomize') return runKustomize(join(tree, folder), this.#scratch);
    if (replacement) writeFileSync(join(tree, replacement.path), replacement.text);
    placeDependencies(join(tree, folder), tree, { folder: today.folder, isOlder: commit !== undefined });
    const located = { ...build, folder: join(tree, folder), values: values.map((path) => join(tree, path)) };
    return runHelm(located, this.cluster, this.#scratch);
  }

  async #attempt(what: string, commit: Commit | undefined, make: (copy: string) => Promise<Result>): Promise<Result> {
    const copy = mkdtempSync(join(this.#scratch.folder, 'tree-'));
    try {
      return await make(copy);
    } catch (error) {
      if (!(error instanceof RenderFailure)) throw error;
      const words = maskedMessage(error.message).replaceAll(`${copy}/`, '').replaceAll('`', "'");
      const reason = `${code(what)} failed${commit ? ` at ${code(commit.ref)}` : ''}: ${words}`;
      return { outputs: [], origins: new Set(), failure: { reason, remedy: error.remedy } };
    } finally {
      removeFolder(copy);
    }
  }
}

function fromRoot(recipe: Recipe, scope: Scope): Recipe {
  return { ...recipe, folder: scope.pathOf(recipe.folder), values: recipe.values.map((name) => scope.pathOf(name)) };
}

export function filesReadBy(recipe: Recipe, scope: Scope, commit?: Commit): BuildFiles {
  return new BuildFiles(commit ?? new WorkingTree(scope.root), fromRoot(recipe, scope));
}
