import type { Rule } from '../../../core/convention.ts';
import { code, shellWord } from '../../../core/wording.ts';
import type { Analysis, Pool } from '../../analysis.ts';
import { describePool } from '../../wording.ts';

function effectOf({ name, state }: Pool): string {
  if (state === 'degraded') return 'Its other nodes wait, and `machine-config` may become degraded too.';
  return name === 'master'
    ? 'An update waits for these nodes, so it cannot finish.'
    : 'An update can finish without these nodes, and leaves them on the old version.';
}

export default {
  id: 'available/node-pool',
  severity: 'warning',
  summary: 'A pool of nodes that is paused or degraded, and so is not updated.',
  clause: 'stuck-update',
  find: ({ clusters }) =>
    clusters
      .flatMap(({ pools }) => pools.filter(({ state }) => state === 'paused' || state === 'degraded'))
      .map((pool) => ({
        at: pool.at,
        message: `${describePool(pool)} ${effectOf(pool)}`,
        remedy:
          pool.state === 'paused'
            ? `When its nodes may restart, run ${code(`oc patch mcp ${shellWord(pool.name)} --type merge -p '{"spec":{"paused":false}}'`)}.`
            : `${code(`oc describe mcp ${shellWord(pool.name)}`)} names the node at fault, and why.`,
      })),
} satisfies Rule<Analysis>;
