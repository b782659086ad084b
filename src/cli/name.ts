import { type Command, describeException, findOperators, type OperatorMatch } from '../../checks/naming/api.ts';
import { printableJson } from '../../checks/report/json.ts';
import type { Pen } from '../../checks/report/terminal-text.ts';
import { penFor, type Streams, UsageError } from './terminal.ts';

const MOST_MATCHES_WITH_COMMANDS = 3;

function row(label: string, value: string, pen: Pen): string {
  return `  ${pen.text(label.padEnd(16), 'dim')} ${pen.text(value)}`;
}

function commandRows(commands: Command[], pen: Pen): string[] {
  return commands.map(({ purpose, command }) => row(purpose, command, pen));
}

function matchLines(operator: OperatorMatch, withCommands: boolean, pen: Pen): string[] {
  const remarks = [operator.exception && describeException(operator), operator.managerWarning];
  return [
    `${operator.match === 'close' ? 'Did you mean ' : ''}ClusterOperator ${pen.text(operator.name, 'bold')}`,
    row('Repository', operator.repo, pen),
    row('Deployment', operator.deployment, pen),
    row('Namespace', operator.namespace, pen),
    ...(operator.fieldManagers.length > 0 ? [row('Field manager', operator.fieldManagers.join(', '), pen)] : []),
    ...(operator.capability ? [row('Capability', operator.capability, pen)] : []),
    ...(withCommands ? commandRows(operator.commands, pen) : []),
    ...remarks.flatMap((remark) => (remark ? `  ${pen.prose(remark)}` : [])),
  ];
}

export function findName(query: string, format: 'text' | 'json', { stdout }: Streams): void {
  const found = findOperators(query);
  const { matches, remark, suggestion } = found;
  if (found.query === '') throw new UsageError('Give a name or a part of one, such as `baremetal`.');
  const pen = penFor(stdout);
  const blocks = [
    ...(remark ? [[pen.prose(remark), ...commandRows(suggestion?.commands ?? [], pen)]] : []),
    ...matches.map((match) => matchLines(match, matches.length <= MOST_MATCHES_WITH_COMMANDS, pen)),
  ];
  stdout.write(format === 'json' ? printableJson(found) : blocks.map((lines) => `${lines.join('\n')}\n`).join('\n'));
}
