import type { Problem } from '../../../core/convention.ts';
import { formatPath } from '../../../core/json.ts';
import { code } from '../../../core/wording.ts';
import type { Manifest } from '../../../core/workspace.ts';
import { fixFrom, renameKey } from '../../../input/edits.ts';
import { causeRule } from '../../findings/cause-rule.ts';
import type { PrunedField } from '../../model/admission/analysis.ts';

function remedyFor({ path, declared, likely }: PrunedField): string {
  if (likely) return `Rename it to ${code(likely)}, which is probably what was meant.`;
  if (path[0] === 'metadata') return 'Remove it, or keep the value in a label or an annotation.';
  return declared.size === 0
    ? 'Its parent declares no fields at all. List them under `properties` in the CRD, or set `x-kubernetes-preserve-unknown-fields: true` there (`+kubebuilder:pruning:PreserveUnknownFields`).'
    : 'Check its name and its indentation. If both are right, add the field to the Go type and regenerate the CRD, or declare it under `properties`.';
}

function problemOf(manifest: Manifest, field: PrunedField): Problem {
  const { path, likely } = field;
  return {
    at: manifest.keySpan(path),
    message: `${code(formatPath(path))} is an unknown field, so the API server drops it and it is never stored.`,
    remedy: remedyFor(field),
    object: manifest.ref,
    path: formatPath(path),
    fixes: likely ? fixFrom(`Rename to ${code(likely)}`, false, renameKey(manifest, path, likely)) : [],
  };
}

export default causeRule({
  id: 'structural-crds/pruned-field',
  severity: 'warning',
  summary: 'A field of a custom resource that the API server drops.',
  clause: 'pruning',
  remedy: 'Check its name and its indentation.',
  find: ({ resources }) =>
    resources.judged.flatMap(({ manifest, pruned }) => pruned.map((field) => problemOf(manifest, field))),
});
