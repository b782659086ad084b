import { listAt, objectAt, stringAt } from '../../core/json.ts';
import { KNOWN_OPERATORS, knownOperator, OTHER_NAMES, runLevelOf } from '../../platform/cluster-operators/catalogue.ts';
import { CVO } from '../../platform/cluster-operators/managers.ts';
import type { ShownStatus } from '../../platform/cluster-operators/status.ts';
import { isRollback } from '../../platform/cluster-operators/versions.ts';
import type { Exemption, Progress } from '../analysis.ts';

// The payload is the release's manifests. An update applies them by run level, and waits at each ClusterOperator.

/** The cluster-version operator leaves its marks on the ClusterOperators that it creates. */
function hasPayloadMarks({ manifest, managers }: ShownStatus): boolean {
  const metadata = objectAt(manifest?.value, 'metadata');
  return (
    managers.some(({ name }) => name === CVO) ||
    listAt(metadata, 'ownerReferences').some((owner) => stringAt(owner, 'kind') === 'ClusterVersion') ||
    Object.keys(objectAt(metadata, 'annotations') ?? {}).some((key) => key.startsWith('include.release.openshift.io/'))
  );
}

/** Why no install or update waits for this operator. `releases` are the versions that the payload's operators report. */
export function exemptionOf(
  shown: ShownStatus,
  releases: ReadonlySet<string>,
  { overrides = [], disabledCapabilities = [] }: Partial<Progress> = {},
): Exemption | undefined {
  const { name, version } = shown;
  const known = knownOperator(name);
  const isOverridden = overrides.some(
    (each) => each.group === 'config.openshift.io' && each.kind === 'ClusterOperator' && each.name === name,
  );
  if (isOverridden) return 'overridden';
  if (known?.capability && disabledCapabilities.includes(known.capability)) return 'disabled';
  if (known || hasPayloadMarks(shown)) return undefined;
  const other = OTHER_NAMES.get(name);
  if (other === 'add-on' || (version && releases.size > 0 && !releases.has(version))) return 'add-on';
  return other === 'retired' ? undefined : 'unfamiliar';
}

export const FIRST_OPERATOR = 'config-operator';
export const LAST_OPERATOR = 'machine-config';

/** Lower levels differ between releases. In all of them, `dns` and `network` come after those. */
const LATE_LEVEL = 70;

/** The operators that an update to `target` has gone past, though they are still on an older version. */
export function leftBehindIn(statuses: ShownStatus[], target: string | undefined): Set<string> {
  const known = statuses.filter(({ name }) => knownOperator(name));
  const passed = known.reduce(
    (level, { name, version }) => Math.max(level, version === target ? runLevelOf(name) : 0),
    0,
  );
  if (!target || passed < LATE_LEVEL) return new Set();
  const isOlder = ({ version }: ShownStatus): boolean => Boolean(version) && isRollback(target, version ?? '');
  return new Set(known.filter((shown) => runLevelOf(shown.name) < passed && isOlder(shown)).map(({ name }) => name));
}

const IN_EVERY_RELEASE = KNOWN_OPERATORS.filter(({ capability, since }) => capability === null && since === '4.1');

/** A list that lacks an operator which cannot be switched off was cut or filtered, however long it is. */
export function isWholeList(operators: { name: string }[]): boolean {
  const names = new Set(operators.map(({ name }) => name));
  return IN_EVERY_RELEASE.every(({ name }) => names.has(name));
}

/** Those that an update reaches first. The operators of one run level are updated side by side. */
export function reachedFirst<Item extends { name: string }>(items: Item[]): Item[] {
  const lowest = items.reduce((level, { name }) => Math.min(level, runLevelOf(name)), Number.POSITIVE_INFINITY);
  return items.filter(({ name }) => runLevelOf(name) === lowest);
}
