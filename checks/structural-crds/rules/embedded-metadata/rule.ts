import { count } from '../../../core/wording.ts';
import { fixFrom, setField } from '../../../input/edits.ts';
import { type CrdProblem, crdRule } from '../../findings/cause-rule.ts';
import { nameOf } from '../../model/crd/cause.ts';
import { treesOf } from '../../model/crd/definition.ts';
import { isEmptied } from '../../model/crd/emptied.ts';
import { pathOf, type Schema } from '../../model/crd/schema.ts';

const TEXT = { type: 'string' };
const TEXT_MAP = { type: 'object', additionalProperties: TEXT };
const USUAL_FIELDS = {
  name: TEXT,
  namespace: TEXT,
  labels: TEXT_MAP,
  annotations: TEXT_MAP,
  finalizers: { type: 'array', items: TEXT },
};

/** The server knows the `metadata` of the root and of embedded resources, and prunes neither by the schema. */
function isEmptiedMetadata(node: Schema): boolean {
  const { key, parent } = node;
  return key === 'metadata' && parent?.parent !== undefined && !parent.embeddedResource && isEmptied(node);
}

/** It comes with Kubernetes' own `Volume` type, and works without labels. */
function isInClaimTemplate({ parent }: Schema): boolean {
  return parent?.key === 'volumeClaimTemplate';
}

export default crdRule({
  id: 'structural-crds/embedded-metadata',
  severity: 'warning',
  summary: 'A nested `metadata` with no properties, whose labels will be pruned.',
  clause: 'pruning',
  remedy: 'Declare the fields that users set there, such as `name`, `labels` and `annotations`.',
  inGo: 'Pass `crd:generateEmbeddedObjectMeta=true` to controller-gen.',
  *inspect({ manifest, definition }) {
    if (definition.preserveUnknownFields) return;
    const emptied = treesOf(definition).flatMap(({ nodes }) => nodes.filter(isEmptiedMetadata));
    const problem = (node: Schema, others: Schema[] = []): CrdProblem => ({
      path: pathOf(node),
      message: `${nameOf(node)} lists no fields, so the server drops any name, labels or annotations in it.${others.length > 0 ? ` The same holds in ${count(others.length, 'other volume claim template')}.` : ''}`,
      fixes: fixFrom(
        'Declare the usual fields',
        false,
        ...[node, ...others].map((each) => setField(manifest, pathOf(each, 'properties'), USUAL_FIELDS)),
      ),
    });
    yield* emptied.filter((node) => !isInClaimTemplate(node)).map((node) => problem(node));
    const [stock, ...others] = emptied.filter(isInClaimTemplate);
    if (stock) yield { ...problem(stock, others), severity: 'note' };
  },
});
