// What the ledger says of Go with API types.
import { type Claim, irrelevant, judged, notJudged } from '../../core/coverage.ts';
import { code, count, list } from '../../core/wording.ts';
import { mayHoldApiTypes } from '../../platform/go/api-types.ts';
import type { GeneratedCrd } from './crd/generate.ts';
import { doubtsOf } from './doubts.ts';
import type { GeneratedTree } from './tree.ts';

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
