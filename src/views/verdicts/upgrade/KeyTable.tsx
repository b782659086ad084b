import type { JSX } from 'preact';
import type { UpgradeVerdict } from '../../../../checks/label-removal/api.ts';
import { Paged, Path, Scroller } from '../../parts/index.ts';
import { type Applier, FATES, type KeyRow, keyRows, NOUNS, shortened } from './key-rows.ts';

interface Column {
  title: string;
  field: 'old' | 'upgraded' | 'fresh';
  /** Stands in every cell when there is no object. */
  instead?: string | false;
}

function columnsOf({ accounts, byApplier }: UpgradeVerdict, applier: Applier): Column[] {
  const { oldCluster, deleted, freshRefused } = accounts[applier];
  const fresh: Column = {
    title: 'Fresh install',
    field: 'fresh',
    instead: freshRefused ? 'refused' : deleted && 'not created',
  };
  if (!oldCluster) return [fresh];
  return [
    { title: 'Old cluster', field: 'old' },
    {
      title: 'Upgraded cluster',
      field: 'upgraded',
      instead: byApplier[applier].refused ? 'refused' : deleted && 'deleted',
    },
    fresh,
  ];
}

function Cell({ row, column: { field, instead } }: { row: KeyRow; column: Column }): JSX.Element {
  const value = row[field];
  const word = instead || (field === 'upgraded' && row.fate === 'undefined' && 'varies');
  if (word || value === undefined) return <span class="muted">{word || 'absent'}</span>;
  return <code>{JSON.stringify(shortened(value, row))}</code>;
}

function Row({ row, columns }: { row: KeyRow; columns: Column[] }): JSX.Element {
  const fate = row.fate === 'same' ? undefined : FATES[row.fate];
  const differs = fate?.tone === 'caution';
  return (
    <tr data-tone={fate?.tone}>
      <th scope="row">
        <code>
          <Path text={row.key} />
        </code>
        <span class="row">
          <span class="muted">{NOUNS[row.map]}</span> {fate && <span class="badge">{fate.badge}</span>}
        </span>
      </th>
      {columns.map((column) => (
        <td key={column.field} class={differs && column.field === 'upgraded' ? 'upgrade-differs' : undefined}>
          <Cell row={row} column={column} />
        </td>
      ))}
    </tr>
  );
}

/** Each key on the old cluster, on the upgraded cluster and on a fresh install. */
export function KeyTable({ verdict, applier }: { verdict: UpgradeVerdict; applier: Applier }): JSX.Element | null {
  const rows = keyRows(verdict, applier);
  if (rows.length === 0 || verdict.byApplier[applier].refused === null) return null;
  const columns = columnsOf(verdict, applier);
  const under = verdict.accounts[applier].label;
  const table = (shown: KeyRow[]): JSX.Element => (
    <Scroller label={`Keys of ${verdict.object?.kind} ${verdict.object?.name}`}>
      <table class="data-table upgrade-keys">
        <thead>
          <tr>
            <th scope="col">{under}</th>
            {columns.map(({ title }) => (
              <th key={title} scope="col">
                {title}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {shown.map((row) => (
            <Row key={`${row.map} ${row.key}`} row={row} columns={columns} />
          ))}
        </tbody>
      </table>
    </Scroller>
  );
  return <Paged items={rows} size={8} wrap={table} />;
}
