import type { JSX } from 'preact';
import type { OperatorVerdict, Status, Tone } from '../../../../checks/available/verdict.ts';
import { Evidence, Icon, Paged, Prose, VerdictActions } from '../../parts/index.ts';

interface Column {
  title: string;
  field: 'available' | 'progressing' | 'degraded' | 'upgradeable';
  /** Undefined for the status of an operator at rest. */
  toneOf(status: Status): Tone | undefined;
}

const COLUMNS: Column[] = [
  { title: 'Available', field: 'available', toneOf: (status) => (status === 'True' ? undefined : 'bad') },
  { title: 'Progressing', field: 'progressing', toneOf: (status) => (status === 'True' ? 'unknown' : undefined) },
  { title: 'Degraded', field: 'degraded', toneOf: (status) => (status === 'False' ? undefined : 'bad') },
  { title: 'Upgradeable', field: 'upgradeable', toneOf: (status) => (status === 'False' ? 'caution' : undefined) },
];

const WORST_FIRST: Tone[] = ['bad', 'caution', 'unknown', 'good'];

function rank({ tone, progressing, managementState }: OperatorVerdict): number {
  const isAtRest = progressing !== 'True' && managementState !== 'Removed';
  return 2 * WORST_FIRST.indexOf(tone) + Number(tone === 'good' && isAtRest);
}

function Cell({ column, status }: { column: Column; status: Status }): JSX.Element {
  const tone = status === null ? undefined : column.toneOf(status);
  return (
    <span class={tone ? 'badge' : 'muted'} data-tone={tone}>
      <span class="sr-only">{column.title}: </span>
      {status === null ? 'not shown' : status || 'none'}
    </span>
  );
}

function Row({ operator, columns }: { operator: OperatorVerdict; columns: Column[] }): JSX.Element {
  const { name, tone, headline, evidence, managementState } = operator;
  const needsWords = tone !== 'good' || managementState === 'Removed';
  const verdict = (
    <p>
      <Prose text={headline} />
    </p>
  );
  return (
    <li>
      <details>
        <summary class="operator-columns">
          <span class="operator-name" data-tone={tone}>
            <Icon name={tone} /> {name}
            {operator.behind && <span class="muted operator-behind">old version</span>}
          </span>
          {columns.map((column) => (
            <Cell key={column.field} column={column} status={operator[column.field]} />
          ))}
        </summary>
        <div class="operator-detail">
          {!needsWords && verdict}
          <Evidence lines={evidence} />
          {!needsWords && <VerdictActions verdict={operator} />}
        </div>
      </details>
      {needsWords && (
        <div class="operator-detail">
          {verdict}
          <VerdictActions verdict={operator} />
        </div>
      )}
    </li>
  );
}

/** One row for each operator, troubled ones first. A row opens to show its evidence. */
export function Board({ operators }: { operators: OperatorVerdict[] }): JSX.Element {
  const columns = COLUMNS.filter(({ field }) => field !== 'upgradeable' || operators.some((each) => each[field]));
  const troubled = operators.filter(({ tone }) => tone !== 'good').length;
  const rows = (shown: OperatorVerdict[]): JSX.Element => (
    <div class="operator-board" data-columns={columns.length}>
      <div class="operator-columns operator-titles" aria-hidden="true">
        <span class="operator-name">Operator</span>
        {columns.map(({ title }) => (
          <span key={title}>{title}</span>
        ))}
      </div>
      <ul>
        {shown.map((operator) => (
          <Row key={operator.name} operator={operator} columns={columns} />
        ))}
      </ul>
    </div>
  );
  const size = Math.min(40, Math.max(12, troubled));
  return <Paged key={size} items={operators.toSorted((a, b) => rank(a) - rank(b))} size={size} wrap={rows} />;
}
