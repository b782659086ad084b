import { type Path, valueAt } from '../../../core/json.ts';
import { textOf } from '../../../core/source.ts';
import type { Manifest } from '../../../core/workspace.ts';
import { entriesOf } from './children.ts';

/** An integer with more digits than a JavaScript number holds. The server keeps all 64 bits. */
export interface LongInteger {
  path: Path;
  /** As it is written. */
  digits: string;
}

/** Those at or below a path. */
export function longIntegers(
  manifest: Manifest,
  path: Path = [],
  value = valueAt(manifest.value, ...path),
): LongInteger[] {
  const isLong = typeof value === 'number' && Math.abs(value) > Number.MAX_SAFE_INTEGER;
  const digits = isLong ? textOf(manifest.valueSpan(path)) : '';
  if (/^-?[1-9]\d{15,30}$/.test(digits)) return [{ path, digits }];
  return [...entriesOf(value)].flatMap(([step, item]) => longIntegers(manifest, [...path, step], item));
}
