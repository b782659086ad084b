// Most checks are of sound manifests with nothing to compare them with, and need not load the simulator.
import type { Model } from '../core/convention.ts';
import { type Claim, irrelevant, judged, LABELS_ONLY } from '../core/coverage.ts';
import { stringAt } from '../core/json.ts';
import type { Manifest, Workspace } from '../core/workspace.ts';
import { messageTexts } from '../platform/messages/texts.ts';
import { isCsv } from '../platform/olm/kinds.ts';
import type { Analysis } from './analysis.ts';
import { isUnremarkable } from './read/unremarkable.ts';

/** Tools' configuration files have a `kind` too, and no name. */
export function isForCluster({ group, ref, source, value }: Manifest): boolean {
  if (group === 'kustomize.config.k8s.io') return false;
  return ref.name !== '' || !source.discovered || stringAt(value, 'metadata', 'generateName') !== undefined;
}

export function claimLabels(manifest: Manifest): Claim[] {
  if (isForCluster(manifest)) return [judged(manifest.span, LABELS_ONLY)];
  return Object.hasOwn(manifest.value, 'metadata') ? [] : [irrelevant(manifest.span, 'tool-configuration')];
}

export function needsSimulation(workspace: Workspace): boolean {
  const { options, context, manifests, passages } = workspace;
  return (
    options.applier !== undefined ||
    context.length > 0 ||
    passages.some(({ isDiff }) => isDiff) ||
    messageTexts(workspace).length > 0 ||
    manifests.some((manifest) => manifest.source.applier || isCsv(manifest) || !isUnremarkable(manifest))
  );
}

export const model: Model<Analysis, never> = {
  rules: [],
  analyse: ({ manifests }) => ({
    upgrades: [],
    refusals: [],
    partialFiles: [],
    claims: manifests.flatMap(claimLabels),
  }),
  verdicts: () => [],
  claims: ({ claims }) => claims,
};
