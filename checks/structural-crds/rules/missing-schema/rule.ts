import { code } from '../../../core/wording.ts';
import { fixFrom, setField } from '../../../input/edits.ts';
import { causeRule } from '../../findings/cause-rule.ts';
import { PRESERVE } from '../../model/decoding/keywords.ts';

export default causeRule({
  id: 'structural-crds/missing-schema',
  severity: 'error',
  summary: 'A version with no schema.',
  clause: 'structural',
  messages: { 'schema-missing': ({ value }) => `The version ${code(value)} has no \`schema.openAPIV3Schema\`.` },
  remedy:
    'Add `schema.openAPIV3Schema` to the version. The least that works is `type: object` with `x-kubernetes-preserve-unknown-fields: true`.',
  inGo: 'Run `controller-gen crd:crdVersions=v1`, which writes a schema for each version.',
  fixes: ({ path }, manifest) =>
    fixFrom(
      'Add a schema that keeps every field',
      false,
      setField(manifest, path, { type: 'object', [PRESERVE]: true }),
    ),
});
