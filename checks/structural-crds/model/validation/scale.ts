import { below, type Cause, invalid, type Place, required } from '../crd/cause.ts';
import type { Scale } from '../crd/definition.ts';

const ROOTS = [
  ['specReplicasPath', ['.spec.']],
  ['statusReplicasPath', ['.status.']],
  ['labelSelectorPath', ['.spec.', '.status.']],
] as const;

export function* checkScale(scale: Scale, at: Place): Generator<Cause> {
  for (const [key, allowed] of ROOTS) {
    const value = scale[key];
    if (!value && key !== 'labelSelectorPath') yield required(below(at, key), 'scale-path-missing');
    if (value && !allowed.some((root) => value.startsWith(root))) {
      yield invalid(below(at, key), { code: 'scale-path-misplaced', value, allowed });
    }
  }
}
