import { existsSync, lstatSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { list } from '../../../checks/core/api.ts';
import type { Input } from '../../../checks/index.ts';
import { oldestClaimedRelease } from '../../../checks/report/objects.ts';
import { terminalText } from '../../../checks/report/terminal-text.ts';
import { InputReader } from '../check/gather.ts';
import { CONFIG_FILE_NAMES } from '../config/config.ts';
import { configFinder } from '../config/find.ts';
import { findTargets } from '../config/targets.ts';
import { nameOf } from '../disk/files.ts';
import { Progress } from '../progress.ts';
import { printLines, reasonOf, type Streams, UsageError } from '../terminal.ts';
import { type Survey, survey } from './survey.ts';

function quoted(path: string): string {
  return /^[\w./][\w./-]*$/.test(path) ? path : JSON.stringify(path);
}

function pathLines(patterns: string[]): string[] {
  if (patterns.length === 1) return [`  - paths: [${patterns[0]}]`];
  return ['  - paths:', ...patterns.map((pattern) => `      - ${pattern}`)];
}

function configurationOf({ appliers, recipes }: Survey): string[] {
  const asPattern = (folder: string): string => quoted(folder.replace(/[\\*?[\]{}()!+@]/g, '\\$&'));
  const section = (key: string, lines: string[]): string[] => (lines.length > 0 ? ['', `${key}:`, ...lines] : []);
  return [
    '# Settings for `operator-conventions check`. Confirm each applier: it decides what an upgrade does.',
    ...section(
      'appliers',
      appliers.flatMap(({ paths, applier, because }) => [
        ...pathLines(paths.map(asPattern)),
        `    applier: ${applier} # ${because}`,
      ]),
    ),
    ...section(
      'render',
      recipes.flatMap(({ tool, folder, applier, because }) => [
        `  - ${tool}: ${quoted(folder)}`,
        `    ${applier ? `applier: ${applier} ` : ''}# ${because}`,
      ]),
    ),
  ];
}

/** A comment, as a release that is written down would outlast a change of the claim. */
async function releaseSuggestion(files: Input[]): Promise<string[]> {
  const claim = await oldestClaimedRelease(files);
  if (!claim) return [];
  return [
    '',
    `# The oldest release that this repository claims, by ${list(claim.fields)}.`,
    '# Uncomment it to have every verdict, and each chart, made for that release.',
    `# release: "${claim.release}"`,
  ];
}

function ciStep(folder: string, renders: boolean): string[] {
  const flags = `${renders ? ' --render' : ''} --new-only --fail-on warning`;
  const forCiOperator = [
    'Put the packed command in hack/, and add this to the `tests` of your ci-operator configuration.',
    'Its image is `src` with Node.js added:',
    '',
    '- as: verify-conventions',
    '  commands: |',
    '    export HOME="$(mktemp -d)"',
    '    git config --global --add safe.directory "$PWD"',
    '    npx --yes --offline --package ./hack/operator-conventions.tgz \\',
    `      operator-conventions check . --since "$PULL_BASE_SHA"${flags}`,
    '  container:',
    '    from: src-with-node',
  ];
  const forGithub = [
    'Add this step to a GitHub workflow for pull requests, after actions/checkout:',
    '',
    '- uses: OWNER/operator-conventions@COMMIT',
    ...(renders ? ['  with:', '    render: true'] : []),
  ];
  return [
    ...(existsSync(join(folder, '.ci-operator.yaml')) ? forCiOperator : forGithub),
    '',
    `To try it now: operator-conventions check . --since HEAD~1${flags}`,
    'For the whole recipes, run `operator-conventions serve` and open /guides/ci/.',
  ];
}

export async function init(folder: string, streams: Streams): Promise<void> {
  const targets = await findTargets([folder], configFinder());
  if (targets[0]?.kind !== 'folder') throw new UsageError(`${folder} is no folder.`);
  const existing = CONFIG_FILE_NAMES.map((name) => join(folder, name)).find((file) =>
    lstatSync(file, { throwIfNoEntry: false }),
  );
  const progress = new Progress(streams.stderr);
  const { inputs } = await new InputReader(streams, progress).read(targets);
  progress.clear();
  const files = inputs
    .filter(({ background }) => !background)
    .map((input) => ({ ...input, name: nameOf(relative(folder, input.name)) }));
  const found = survey(files, folder);
  // A comment names files, and a line break in a name must not end it.
  const configuration = [...configurationOf(found), ...(await releaseSuggestion(files))].map(terminalText);
  const file = join(folder, CONFIG_FILE_NAMES[0]);
  try {
    if (!existing) writeFileSync(file, `${configuration.join('\n')}\n`, { flag: 'wx' });
  } catch (error) {
    throw new UsageError(`Cannot write ${file}: ${reasonOf(error)}.`);
  }
  const outcome = existing ? `${existing} exists, and was left alone. A new one would say:` : `Wrote ${file}:`;
  const lines = [outcome, '', ...configuration, '', ...ciStep(folder, found.recipes.length > 0)];
  printLines(streams.stdout, lines.map(terminalText));
}
