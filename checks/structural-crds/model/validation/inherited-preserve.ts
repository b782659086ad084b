import { valueAt } from '../../../core/json.ts';
import type { Manifest } from '../../../core/workspace.ts';
import { type Applier, applierEntry } from '../../../platform/appliers.ts';
import type { Past } from '../../../platform/inventory/index.ts';
import { type Definition, hasDefaults, PRESERVE_FLAG, treesOf } from '../crd/definition.ts';
import { lastApplied } from './apply-size.ts';

export interface InheritedPreserve {
  twin: Manifest;
  /** What the flag makes the server refuse in the new manifest; absent if the update goes through. */
  refuses: 'defaults' | 'webhook' | undefined;
  /** False where an earlier apply may have set the flag, in which case the next one takes it away. */
  certain: boolean;
}

/**
 * A patch leaves alone what the manifest does not mention, so the `true` that v1beta1 filled in stays.
 * The CVO and library-go replace the whole spec, which resets it.
 */
export function inheritedPreserve(
  manifest: Manifest,
  definition: Definition,
  { live, previous }: Past,
  applier: Applier | undefined,
): InheritedPreserve | undefined {
  const [twin, tool] = [live ?? previous, applier && applierEntry(applier)];
  const mentionsFlag = valueAt(manifest.value, ...PRESERVE_FLAG) !== undefined;
  if (!twin || definition.api === 'v1beta1' || mentionsFlag || tool?.replacesSpec) return undefined;
  const written = valueAt(twin.value, ...PRESERVE_FLAG);
  if ((written ?? twin.version === 'v1beta1') !== true) return undefined;
  if (live && !tool?.isServerSide && valueAt(lastApplied(live.value), ...PRESERVE_FLAG) === true) return undefined;
  const webhook = definition.conversion.strategy === 'Webhook' ? 'webhook' : undefined;
  const refuses = treesOf(definition).some(hasDefaults) ? 'defaults' : webhook;
  return { twin, refuses, certain: twin === live || written !== true };
}
