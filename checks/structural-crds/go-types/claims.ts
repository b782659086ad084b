// What the ledger says of Go with API types.
import { type Claim, irrelevant, judged, notJudged } from '../../core/coverage.ts';
import { code, count, list } from '../../core/wording.ts';
import { mayHoldApiTypes } from '../../platform/go/api-types.ts';
import { ANNOTATIONS_LIMIT_BYTES } from '../../platform/names.ts';
import type { GeneratedCrd } from './crd/generate.ts';
import { isAtLeast, OLDEST_VERSION } from './generator/versions.ts';
import type { OutsideType } from './schema/node.ts';
import type { GeneratedTree } from './tree.ts';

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

function claimsOfTree({ packages, apis, crds }: GeneratedTree, isJudged: (crd: GeneratedCrd) => boolean): Claim[] {
  const used = new Set(crds.filter(isJudged).flatMap(({ types }) => types.map(({ goPackage }) => goPackage)));
  const isApi = new Set(apis.map(({ goPackage }) => goPackage));
  return packages.all.flatMap((goPackage) =>
    goPackage.codes.flatMap(({ span, text }) => {
      const { role, discovered } = span.source;
      if (used.has(goPackage)) {
        const types =
          goPackage.files().find(({ at }) => at.source === span.source && at.start === span.start)?.types ?? [];
        const what = `${count(types.length, role ? `${role} Go type` : 'Go type')} (${list(
          types.map(({ name }) => code(name)),
          'and',
          3,
        )})`;
        return judged(span, 'go-types', types.length > 0 ? what : undefined);
      }
      if (!mayHoldApiTypes(text)) return [];
      if (
        discovered &&
        (role || !isApi.has(goPackage) || goPackage.files().every(({ tree }) => tree.errors.length === 0))
      )
        return irrelevant(span, 'no-crd-types');
      return role
        ? notJudged(span, 'go-types', 'old Go types that give no CRD to compare with the new ones')
        : notJudged(
            span,
            'go-types',
            'Go from which no CRD is generated: it has no whole struct with JSON tags, or only versions that are skipped',
          );
    }),
  );
}

/** `compared` are the names of the old CRDs that were set against new ones. */
export function claimsOf(tree: GeneratedTree, pasts: GeneratedTree[], compared: ReadonlySet<string>): Claim[] {
  // OpenShift commits the CRD of each feature set, and those are judged as they are.
  const doubts = tree.crds.flatMap((crd) =>
    doubtsOf(crd).filter((doubt) => doubt.code !== 'feature-gates' || crd.copies.length === 0),
  );
  const distinct = new Map(doubts.map((doubt) => [`${doubt.at.source.index} ${doubt.what}`, doubt]));
  return [
    ...claimsOfTree(tree, () => true),
    ...pasts.flatMap((past) =>
      claimsOfTree(past, ({ manifest }) => compared.has(manifest.ref.name)).filter(({ at }) => at.source.role),
    ),
    ...Array.from(distinct.values(), (doubt) => notJudged(doubt.at, doubt.code, doubt.what)),
  ];
}
