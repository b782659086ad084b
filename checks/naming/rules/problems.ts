import type { Problem } from '../../core/convention.ts';
import type { Fix } from '../../core/types.ts';
import { code } from '../../core/wording.ts';
import type { Manifest } from '../../core/workspace.ts';
import { fixFrom, setField } from '../../input/edits.ts';
import type { WrongName } from '../analysis.ts';

const NAME = ['metadata', 'name'];

export function atName(manifest: Manifest): Pick<Problem, 'at' | 'object' | 'path'> {
  return { at: manifest.valueSpan(NAME), object: manifest.ref, path: NAME.join('.') };
}

/** Never safe: the operator's code must use the new name too. */
export function renameTo(manifest: Manifest, name: string): Fix[] {
  return fixFrom(`Rename it ${name}`, false, setField(manifest, NAME, name));
}

/** Only a string that is written where it is used can be replaced without a look at its other uses. */
export function atGoName({ at, name, usedAt }: WrongName): Omit<Problem, 'message'> {
  const text = JSON.stringify(name);
  const [use] = usedAt;
  if (!use) {
    const edits = [{ file: at.source.name, start: at.start, end: at.end, text }];
    return { at, remedy: `Use ${code(text)} here.`, fixes: [{ title: `Use ${text}`, safe: false, edits }] };
  }
  const place = `line ${use.source.position(use.start).line}${use.source === at.source ? '' : ` of ${code(use.source.name)}`}`;
  return {
    at,
    alsoAt: usedAt,
    remedy: `It names the ClusterOperator on ${place}. Use ${code(text)} there, or here if it has no other use.`,
  };
}
