import { Command, CommanderError, InvalidArgumentError, Option } from 'commander';
import { SEVERITIES } from '../../checks/core/api.ts';
import { APPLIERS } from '../../checks/platform/api.ts';
import { FORMATS } from '../../checks/report/formats.ts';
import { type CheckFlags, runCheck } from './check/command.ts';
import { version } from './package-root.ts';
import { EXIT, type Streams, UsageError, warn } from './terminal.ts';

const EXIT_CODES = `
Exit codes:
  0  no finding at or above --fail-on
  1  findings at or above --fail-on
  2  wrong use, an unreadable path, or nothing checkable found`;

const CHECK_EXAMPLES = `
Examples:
  operator-conventions check .
  oc get co | operator-conventions check -
  operator-conventions check . --since origin/main --render --new-only --fail-on warning
  operator-conventions check manifests/ --history --applier cvo`;

function collect(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

function siteAddress(value: string): string {
  if (URL.canParse(value) && /^https?:\/\/[^\s?#]+$/.test(value)) return value;
  throw new InvalidArgumentError('Give the address at which the site is published, such as https://example.com/docs.');
}

function portNumber(value: string): number {
  if (/^\d{1,5}$/.test(value) && Number(value) <= 65_535) return Number(value);
  throw new InvalidArgumentError('Give a number up to 65535, or 0 for any free port.');
}

function formatOption(formats: string[]): Option {
  return new Option('--format <format>', 'how to print the result').choices(formats).default('text');
}

function describeCheck(command: Command): Command {
  return command
    .description('predict what a cluster will do with manifests, bundles, Go and command output')
    .argument('[paths...]', 'files, folders, or - for standard input (default: the current folder)')
    .option('--stdin-filename <path>', 'check standard input as if it were this file')
    .optionsGroup('Upgrades:')
    .option(
      '--since <git-ref>',
      'compare with the files as they were at this commit (repeatable, oldest first)',
      collect,
    )
    .option('--history', 'compare with every earlier version of the manifests in git')
    .option('--render', 'build charts and kustomizations with helm and kustomize, and check the results')
    .option('--render-command <command>', 'run this in a copy of each version, and check what it writes or prints')
    .option('--previous <path>', 'compare with the manifests of an earlier release (repeatable)', collect)
    .option('--live <path>', 'compare with objects taken from a cluster (repeatable)', collect)
    .addOption(new Option('--applier <applier>', 'what applies the manifests').choices(APPLIERS))
    .option('--force-conflicts', 'server-side apply takes over conflicting fields')
    .option('--field-manager <name>', 'the manager that server-side apply writes as')
    .option('--release <version>', 'the cluster to answer for, such as 4.16 or 1.29')
    .optionsGroup('Findings:')
    .addOption(
      new Option('--fail-on <severity>', 'exit with 1 from this severity').choices(SEVERITIES).default('error'),
    )
    .option('--new-only', 'report only what changed since the last --since, and count the rest')
    .option('--ignore <id>', "leave out a rule's findings (repeatable)", collect)
    .option('--config <path>', 'use this file, not the nearest .operator-conventions.yaml')
    .optionsGroup('Fixes:')
    .option('--fix', 'apply the fixes that cannot change what you meant')
    .option('--unsafe-fixes', 'also apply the others, where a finding has only one')
    .option('--diff', 'print the fixes as a diff, and write nothing')
    .optionsGroup('Output:')
    .addOption(formatOption(Object.keys(FORMATS)))
    .option('--sarif-file <path>', 'also write the findings to this file, as SARIF')
    .option('--site <url>', "the site's address, for links to the rules", siteAddress)
    .option('--verbose', 'list every verdict, and all that was read and skipped')
    .addHelpText('after', `${CHECK_EXAMPLES}\n${EXIT_CODES}`);
}

/** Runs the command and returns its exit code. Only `check` is loaded up front, as it is the one that has to be quick. */
export async function run(args: string[], streams: Streams): Promise<number> {
  let exitCode: number = EXIT.clean;
  const program = new Command('operator-conventions')
    .description('Checks OpenShift operators against five conventions, and serves the site that explains them.')
    .version(version)
    .exitOverride()
    .configureOutput({ writeOut: (text) => streams.stdout.write(text), writeErr: (text) => streams.stderr.write(text) })
    .showHelpAfterError('Add --help for usage.');
  describeCheck(program.command('check')).action(async (paths: string[], flags: CheckFlags) => {
    exitCode = await runCheck(paths.length > 0 ? paths : [flags.stdinFilename ? '-' : '.'], flags, streams);
  });
  program
    .command('init')
    .description('write a configuration for this repository, and print the step for CI')
    .argument('[folder]', 'the root of the repository', '.')
    .action(async (folder: string) => (await import('./init/command.ts')).init(folder, streams));
  program
    .command('explain')
    .description('print what a rule finds and why, with a wrong and a right example')
    .argument('<id>', 'a rule, such as structural-crds/missing-type')
    .action(async (id: string) => (await import('./explain.ts')).explain(id, streams));
  program
    .command('rules')
    .description('list the rules')
    .addOption(formatOption(['text', 'json']))
    .action(async ({ format }) => (await import('./rules.ts')).listRules(format, streams));
  program
    .command('name')
    .description("find an operator's ClusterOperator, repository, Deployment and namespace")
    .argument('<query...>', 'any of those names, a field manager, or a part of one')
    .addOption(formatOption(['text', 'json']))
    .action(async (words: string[], { format }) =>
      (await import('./name.ts')).findName(words.join(' '), format, streams),
    );
  program
    .command('serve')
    .description('serve the bundled site on loopback')
    .option('--port <port>', '0 takes any free port', portNumber, 4321)
    .action(async ({ port }) => (await import('./serve.ts')).serveBundledSite(port, streams));
  program
    .command('lsp')
    .description('serve the checks to an editor, over the Language Server Protocol')
    .option('--stdio', 'talk over standard input and output (the default)')
    .option('--clientProcessId <pid>', 'end when this process does')
    .action(async () => (await import('../lsp/server.ts')).serveStdio());
  try {
    await program.parseAsync(args, { from: 'user' });
    return exitCode;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? EXIT.clean : EXIT.trouble;
    if (error instanceof UsageError) warn(streams, error.message);
    // Left uncaught, a defect would exit with 1, which means findings.
    else streams.stderr.write(`operator-conventions failed. This is a defect in it.\n${(error as Error).stack}\n`);
    return EXIT.trouble;
  }
}
