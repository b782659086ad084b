import { formatPath } from '../../core/json.ts';
import { code } from '../../core/wording.ts';
import type { Failure } from '../values/failure.ts';

export function sentenceOf({ path, fault }: Failure): string {
  return `${path.length === 0 ? 'The resource' : code(formatPath(path))} ${fault}.`;
}
