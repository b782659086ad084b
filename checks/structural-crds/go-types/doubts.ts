// What the inputs leave open about a CRD that is generated from Go.
import type { Claim } from '../../core/coverage.ts';
import { code } from '../../core/wording.ts';
import { ANNOTATIONS_LIMIT_BYTES } from '../../platform/names.ts';
import type { GeneratedCrd } from './crd/generate.ts';
import { isAtLeast, OLDEST_VERSION } from './generator/versions.ts';
import type { OutsideType } from './schema/node.ts';

const OPAQUE: Record<OutsideType['code'], (name: string) => string> = {
  library: (name) => `the type ${name}`,
  imported: (name) => `the imported type ${name}`,
  missing: (name) => `the type ${name}, which is not among the inputs`,
  damaged: (name) => `the type ${name}, which does not parse`,
};

export interface Doubt {
  at: Claim['at'];
  code: string;
  /** A noun phrase. */
  what: string;
}

/** A committed CRD shows the size itself, and one that is too large without its imported types has a finding. */
function sizeDoubts({ value, missingBytes, copies, kind }: GeneratedCrd): Doubt[] {
  if (missingBytes === 0 || copies.length > 0) return [];
  const written = JSON.stringify(value).length;
  if (written > ANNOTATIONS_LIMIT_BYTES || written + missingBytes <= ANNOTATIONS_LIMIT_BYTES) return [];
  const kilobytes = Math.round((written + missingBytes) / 10_000) * 10;
  const what = `whether client-side \`oc apply\` takes it, since imported types bring it to about ${kilobytes} kB and the limit is 262 kB`;
  return [{ at: kind.versions[0].type.at, code: 'imported-size', what }];
}

/** What could make the real CRD differ from the one that was judged. */
export function doubtsOf(crd: GeneratedCrd): Doubt[] {
  const { withheld, gated, hasGroup, kind, generator, committed } = crd;
  const { at } = kind.versions[0].type;
  const opaque = withheld.gaps.flatMap(({ types }) =>
    types.map((type) => ({ at: type.at, code: 'opaque-type', what: OPAQUE[type.code](code(type.name)) })),
  );
  const doubts = [...sizeDoubts(crd), ...opaque];
  if (gated)
    doubts.push({
      at: gated.at,
      code: 'feature-gates',
      what: 'the CRD of each feature set, since all gates were taken to be on',
    });
  if (kind.isLoneStruct)
    doubts.push({ at, code: 'no-kind', what: `the kind that uses ${code(kind.name)}, which is not among the inputs` });
  else if (!hasGroup)
    doubts.push({ at, code: 'no-group', what: 'the API group, since no file with `+groupName` is among the inputs' });
  if (!isAtLeast(generator.version, OLDEST_VERSION) && committed?.differences.length !== 0) {
    doubts.push({
      at,
      code: 'old-generator',
      what: `how controller-gen ${generator.version} differs from ${OLDEST_VERSION}`,
    });
  }
  return doubts;
}
