import { type Path, valueAt } from '../../core/json.ts';
import type { Manifest } from '../../core/workspace.ts';
import { longIntegers } from '../model/values/long-integers.ts';

/** A sentence about the value at `path`, with that value as it is written. */
export function withAllDigits(sentence: string, manifest: Manifest, path: Path): string {
  const value = valueAt(manifest.value, ...path);
  const [long] = typeof value === 'number' ? longIntegers(manifest, path) : [];
  return long ? sentence.replace(`\`${value}\``, `\`${long.digits}\``) : sentence;
}
