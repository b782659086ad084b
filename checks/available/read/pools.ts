import { valueAt } from '../../core/json.ts';
import type { Span } from '../../core/source.ts';
import type { Manifest } from '../../core/workspace.ts';
import { conditionsOf } from '../../platform/cluster-operators/conditions.ts';
import { type Match, readSentences, type Sentence } from '../../platform/messages/sentences.ts';
import type { Pool } from '../analysis.ts';

const NAME = String.raw`(?<name>[a-z][a-z\d-]{0,62})`;
const STATES: Record<string, Pool['state']> = {
  Pending: 'pending',
  Degraded: 'degraded',
  Excluded: 'paused',
  Completed: 'updated',
};

function row({ at, named }: Match, state: Pool['state']): Pool {
  return { at, name: named.name ?? '', state, updatedNodes: named.all && `${named.done} of ${named.all}`, message: '' };
}

const ROWS: Sentence<Pool>[] = [
  {
    // `oc get mcp`. During an install the CONFIG cell is still blank.
    pattern: new RegExp(
      String.raw`(?:NAME CONFIG [A-Z ]{1,120} )?(?<![\w-])${NAME} (?<config>rendered-[a-z\d-]{1,120} )?(?<updated>True|False) (?<updating>True|False) (?<degraded>True|False) (?<all>\d{1,5}) \d{1,5} (?<done>\d{1,5}) \d{1,5} \d`,
    ),
    explain(match) {
      const { name, config, updated, updating, degraded } = match.named;
      if (!config && name !== 'master' && name !== 'worker') return undefined;
      if (degraded === 'True') return row(match, 'degraded');
      // A pool that is neither updated nor updating has been paused.
      return row(match, updated === 'True' ? 'updated' : updating === 'True' ? 'updating' : 'paused');
    },
  },
  {
    // `oc adm upgrade status`
    pattern: new RegExp(
      String.raw`(?<![\w-])${NAME} (?<word>Progressing|Pending|Degraded|Excluded|Completed) \d{1,3}% \((?<done>\d{1,5})/(?<all>\d{1,5})\)`,
    ),
    explain: (match) => row(match, STATES[match.named.word ?? ''] ?? 'updating'),
  },
  {
    // The nodes that are worst off come first.
    pattern: /Control Plane Nodes NAME ASSESSMENT PHASE VERSION EST MESSAGE \S{1,253} Degraded /,
    explain: (match) => ({ ...row(match, 'degraded'), name: 'master' }),
  },
  {
    pattern: new RegExp(`Outdated nodes in a paused pool '${NAME}' will not be updated`),
    explain: (match) => row(match, 'paused'),
  },
];

export function readPoolRows(span: Span): Pool[] {
  return readSentences(span, ROWS).map(({ meaning }) => meaning);
}

/** Undefined for a pool's manifest, which has no status. */
export function readPool(manifest: Manifest): Pool | undefined {
  const conditions = conditionsOf(manifest);
  if (conditions.size === 0) return undefined;
  const isTrue = (type: string): boolean => conditions.get(type)?.status === 'True';
  const fault = ['NodeDegraded', 'RenderDegraded', 'Degraded'].find(isTrue);
  const [done, all] = ['updatedMachineCount', 'machineCount'].map((field) => valueAt(manifest.value, 'status', field));
  const isPaused = valueAt(manifest.value, 'spec', 'paused') === true;
  return {
    at: manifest.valueSpan(['metadata', 'name']),
    name: manifest.ref.name,
    state: fault ? 'degraded' : isPaused ? 'paused' : isTrue('Updated') ? 'updated' : 'updating',
    updatedNodes: typeof done === 'number' && typeof all === 'number' ? `${done} of ${all}` : undefined,
    message: conditions.get(fault ?? '')?.message ?? '',
  };
}
