import { code, list } from '../../../core/wording.ts';
import { LAST_APPLIED } from '../../../platform/annotations.ts';
import { knownManager } from '../../../platform/appliers.ts';
import { sameKeys, without } from '../key-maps.ts';
import { ALL_MAPS } from '../maps.ts';
import { type ApplyClient, apply, KUBECTL } from '../server/apply.ts';
import type { ApplierModel, Circumstances, FieldOwner, Keys, Stored, Write } from '../types.ts';
import { basisOf, WITH_WORKLOADS } from './recorded-kinds.ts';

/** Under any field manager, kubectl takes over from whoever wrote last-applied. Argo CD runs the same code. */
function wroteLastApplied({ operation, keys }: FieldOwner): boolean {
  return operation === 'Update' && keys.annotations.has(LAST_APPLIED);
}

const CONTROLLERS: ApplyClient[] = [
  {
    manager: 'argocd-controller',
    alwaysForces: true,
    adoptsFirst: ({ manager }) => manager === 'kubectl-client-side-apply',
    adoptsAfter: wroteLastApplied,
  },
  {
    manager: 'kustomize-controller',
    alwaysForces: true,
    adoptsFirst: ({ manager }) => /^(?:kubectl|before-first-apply$|kustomize-controller$)/.test(manager),
  },
];
const ANY_OTHER = '';
const MOST_MANAGERS = 8;

function clientNamed(manager: string, { keepsOthers }: Circumstances, before?: Stored): ApplyClient {
  // If a manager has applied already and the old entry is still there, it is a program that takes nothing over.
  const hasApplied = before?.owners?.some((owner) => owner.manager === manager && owner.operation === 'Apply');
  const isKubectl = manager === KUBECTL || (manager !== ANY_OTHER && !hasApplied);
  const client = CONTROLLERS.find((each) => each.manager === manager);
  if (keepsOthers) return { manager, alwaysForces: client?.alwaysForces };
  return client ?? { manager, ...(isKubectl && { adoptsAfter: wroteLastApplied }) };
}

/** Who may be applying the object, the likeliest first. */
function possibleManagers({ owners }: Stored): string[] {
  if (!owners) return [KUBECTL];
  const appliers = owners.filter(({ operation, subresource }) => operation === 'Apply' && !subresource);
  const known = appliers.filter(knownManager);
  const names = new Set((known.length > 0 ? known : appliers).map(({ manager }) => manager));
  return names.size > 0 ? [...names].slice(0, MOST_MANAGERS) : [KUBECTL, ANY_OTHER];
}

function agree(a: Write, b: Write): boolean {
  const keysOf = ({ stored }: Write, map: (typeof ALL_MAPS)[number]): Keys =>
    without(stored?.maps[map] ?? new Map(), (key) => key === LAST_APPLIED);
  if (a.causes.length > 0 || b.causes.length > 0) return a.causes.length > 0 && b.causes.length > 0;
  return ALL_MAPS.every((map) => sameKeys(keysOf(a, map), keysOf(b, map)));
}

export const serverSide: ApplierModel = {
  handling: (sent) => ({ basis: basisOf(sent, WITH_WORKLOADS) }),

  create: (sent, circumstances) =>
    apply(undefined, sent, clientNamed(circumstances.fieldManager ?? KUBECTL, circumstances), circumstances),

  update(before, sent, circumstances) {
    const under = (manager: string): Write =>
      apply(before, sent, clientNamed(manager, circumstances, before), circumstances);
    const [manager = KUBECTL, ...others] = circumstances.fieldManager
      ? [circumstances.fieldManager]
      : possibleManagers(before);
    const write = under(manager);
    if (!before.isLive || !before.owners) return write;
    const caveats = [`This simulates the field manager ${code(manager)}.`];
    if (others.every((other) => agree(write, under(other)))) return { ...write, caveats };
    const names = list(
      [manager, ...others].map((name) => (name === ANY_OTHER ? 'another' : code(name))),
      'or',
    );
    return {
      ...write,
      caveats,
      doubt: `it depends on whether your field manager is ${names}; name it with \`--field-manager\``,
    };
  },
};
