import { formatPath } from '../../core/json.ts';
import { code } from '../../core/wording.ts';
import { fixFrom, renameKey } from '../../input/edits.ts';
import type { PrunedField, Resources } from '../model/admission/analysis.ts';
import { type Failure, NO_FIELD } from '../model/values/failure.ts';
import { failsServerSide } from '../model/values/prune.ts';
import type { FoundProblem } from './cause-rule.ts';
import { failureRemedy, sentenceIn } from './failure-words.ts';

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
        remedy: failureRemedy(failure),
        object: manifest.ref,
        path: formatPath(failure.path),
        ...(failure.field !== NO_FIELD && { serverPath: failure.field }),
      })),
  );
}

function remedyFor({ path, declared, likely }: PrunedField): string {
  if (likely) return `Rename it to ${code(likely)}, which is probably what was meant.`;
  if (path[0] === 'metadata') return 'Remove it, or keep the value in a label or an annotation.';
  return declared.size === 0
    ? 'Its parent declares no fields at all. List them under `properties` in the CRD, or set `x-kubernetes-preserve-unknown-fields: true` there (`+kubebuilder:pruning:PreserveUnknownFields`).'
    : 'Check its name and its indentation. If both are right, add the field to the Go type and regenerate the CRD, or declare it under `properties`.';
}

/** A problem for each undeclared field that gets its resource refused, or else for each that is dropped. */
export function undeclaredProblems(
  { judged }: Resources,
  refused: boolean,
  messageOf: (name: string, field: PrunedField) => string,
): FoundProblem[] {
  return judged.flatMap(({ manifest, pruned, outcome }) =>
    pruned
      .filter((field) => refused === (outcome === 'undeclared' && failsServerSide(field)))
      .map((field) => {
        const { path, likely } = field;
        return {
          at: manifest.keySpan(path),
          message: messageOf(code(formatPath(path)), field),
          remedy: remedyFor(field),
          object: manifest.ref,
          path: formatPath(path),
          fixes: likely ? fixFrom(`Rename to ${code(likely)}`, false, renameKey(manifest, path, likely)) : [],
        };
      }),
  );
}
