import { listAt, stringAt, valueAt } from '../../core/json.ts';
import { code } from '../../core/wording.ts';
import type { Manifest } from '../../core/workspace.ts';
import { CRD, mayShipInBundle } from '../../platform/olm/kinds.ts';
import { accountsWithPermissions } from './appliers/olm.ts';
import { changedImmutableField } from './server/immutable.ts';
import type { Sent, Simulation } from './types.ts';

// OLM writes a bundle's objects one after another, and stops at the first that fails. It rolls nothing back.

/** The old ClusterServiceVersion owns objects of these kinds, and takes them with it. */
const OWNED_KINDS = new Set(['ConfigMap', 'Secret', 'Service', 'PodDisruptionBudget', 'NetworkPolicy']);

/** One object of a bundle. Without a simulation, it is new and has nothing wrong with its keys. */
export interface PlanStep {
  manifest: Manifest;
  sent?: Sent;
  simulation?: Simulation;
}

export function goesWithOldCsv({ ref }: Manifest): boolean {
  return OWNED_KINDS.has(ref.kind);
}

function isCrd({ manifest }: PlanStep): boolean {
  return manifest.ref.kind === CRD;
}

function failureOf({ manifest, sent, simulation }: PlanStep): string | undefined {
  const object = `${code(manifest.ref.kind)} ${code(manifest.ref.name)}`;
  if (!sent?.pathInCsv && !mayShipInBundle(manifest)) return `a bundle cannot ship the ${object}`;
  if (simulation?.upgraded.causes.length) return `the ${object} is refused`;
  const field =
    sent && simulation?.before && changedImmutableField(sent.kind, simulation.before.object, manifest.value);
  return field && `the ${object} changes \`${field}\`, which cannot change`;
}

function firstFailure(steps: PlanStep[]): { reason: string; rest: PlanStep[] } | undefined {
  const index = steps.findIndex(failureOf);
  const reason = steps[index] && failureOf(steps[index]);
  return reason ? { reason, rest: steps.slice(index) } : undefined;
}

function supportedModes(csv: Manifest): string[] {
  const modes = listAt(csv.value, 'spec', 'installModes').filter((mode) => valueAt(mode, 'supported') === true);
  return modes.flatMap((mode) => stringAt(mode, 'type') ?? []);
}

/** Marks the simulations of one bundle with what a failure elsewhere in it does to them. */
export function followInstallPlan(
  csv: Manifest,
  oldCsv: Manifest | undefined,
  objects: PlanStep[],
  deployments: PlanStep[],
): void {
  const halt = ({ simulation }: PlanStep, halted: string, isDeleted: boolean): void => {
    if (!simulation || simulation.upgraded.causes.length > 0) return;
    simulation.upgraded = { stored: isDeleted ? undefined : simulation.before, causes: [], halted };
    simulation.keys = [];
  };
  const plan = firstFailure([...objects.filter(isCrd), ...objects.filter((step) => !isCrd(step))]);
  // Permissions are written last. A ClusterServiceVersion that lacks them, or a CRD, waits; any other goes ahead.
  const waits = plan !== undefined && (accountsWithPermissions(csv).length > 0 || plan.rest.some(isCrd));
  if (plan) for (const step of plan.rest) halt(step, plan.reason, !waits && goesWithOldCsv(step.manifest));
  const install = plan && waits ? { reason: plan.reason, rest: deployments } : firstFailure(deployments);
  if (install) for (const step of install.rest) halt(step, install.reason, false);

  const lostMode = oldCsv && supportedModes(oldCsv).find((mode) => !supportedModes(csv).includes(mode));
  const doubt = plan
    ? `the bundle's upgrade fails, as ${plan.reason}`
    : lostMode &&
      `this version drops the install mode ${code(lostMode)}, and clusters that use it never get this Deployment`;
  for (const { simulation } of plan ? [...objects, ...deployments] : deployments) {
    if (simulation && doubt && !simulation.upgraded.halted) simulation.upgraded = { doubt, ...simulation.upgraded };
  }
}
