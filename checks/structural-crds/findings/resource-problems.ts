import { formatPath } from '../../core/json.ts';
import type { Resources } from '../model/admission/analysis.ts';
import { sentenceIn } from '../model/admission/wording.ts';
import { type Failure, NO_FIELD } from '../model/values/failure.ts';
import type { FoundProblem } from './cause-rule.ts';

/** The rules of `label-removal` report the labels and annotations of every object. */
function isInOwnMaps({ path: [first, second, key] }: Failure): boolean {
  return first === 'metadata' && (second === 'labels' || second === 'annotations') && key !== undefined;
}

/** A problem for each failure of one kind. */
export function failureProblems({ judged }: Resources, kind: Failure['kind']): FoundProblem[] {
  return judged.flatMap(({ manifest, failures }) =>
    failures
      .filter((failure) => failure.kind === kind && !isInOwnMaps(failure))
      .map((failure) => ({
        at: manifest.valueSpan(failure.path),
        message: sentenceIn(manifest, failure),
        remedy: failure.remedy,
        object: manifest.ref,
        path: formatPath(failure.path),
        ...(failure.field !== NO_FIELD && { serverPath: failure.field }),
      })),
  );
}
