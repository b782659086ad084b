// The CRD model, for inputs with Go API types: it also judges the CRDs that controller-gen would make of them.
import type { Model, Rule } from '../../core/convention.ts';
import { notJudged } from '../../core/coverage.ts';
import { code } from '../../core/wording.ts';
import { LIMITS } from '../../input/limits.ts';
import limitRule from '../../input/rules/limit/rule.ts';
import { goReader } from '../../platform/go/read.ts';
import type { Analysis } from '../analysis.ts';
import type { CrdUpdateVerdict, CrdVerdict, ResourceVerdict } from '../verdict.ts';
import { analyseGoTypes } from './analyse.ts';
import { SCHEMA_NODE_LIMIT } from './crd/schema-json.ts';
import { relocate } from './findings/relocate.ts';
import { resourcesByGo } from './resources.ts';
import { fromGo, updateFromGo } from './verdicts.ts';

type CrdModel = Model<Analysis, CrdVerdict | CrdUpdateVerdict | ResourceVerdict>;

const tooLarge: Rule<Analysis> = {
  ...limitRule,
  find: ({ goTypes }) =>
    (goTypes?.tooLarge ?? []).map(({ at, name, limit }) => ({
      at,
      message: `With its types written out, ${code(name)} is past the ${limit === 'nesting' ? `nesting limit of ${LIMITS.nesting} levels` : `limit of ${SCHEMA_NODE_LIMIT.toLocaleString('en')} schema nodes`}, so it was not checked.`,
      remedy: 'Look for types that multiply each other, or a long chain of them. No API server would store that CRD.',
    })),
};

/** These place their findings in the Go themselves. */
const ABOUT_GO = /\/(?:generator-fails|ignored-marker|stale-crd|unintended-schema)$/;

function onGoLines(rule: Rule<Analysis>): Rule<Analysis> {
  return {
    ...rule,
    find(analysis) {
      const problems = [...rule.find(analysis)];
      return analysis.goTypes && !ABOUT_GO.test(rule.id) && problems.length > 0
        ? relocate(rule, problems, analysis.goTypes)
        : problems;
    },
  };
}

export function withGoTypes(model: CrdModel): CrdModel {
  return {
    ...model,
    rules: [...model.rules.map(onGoLines), tooLarge],
    async analyse(workspace, ...fromOthers) {
      const { goTypes, previous } = analyseGoTypes(workspace, await goReader(workspace));
      // The Go comes first, so that of identical copies it is the one that is reported.
      const manifests = [...goTypes.crds.map(({ manifest }) => manifest), ...workspace.manifests];
      const withCrds = { ...workspace, manifests, context: [...workspace.context, ...previous] };
      const analysis = await model.analyse(withCrds, ...fromOthers);
      return { ...analysis, resources: resourcesByGo(analysis, goTypes.crds, withCrds), goTypes };
    },
    verdicts(analysis) {
      const crds = new Map(analysis.goTypes?.crds.map((crd) => [crd.manifest.ref, crd]));
      const stale = new Set(
        [...crds.values()].flatMap(({ committed, copies }) =>
          committed?.differences.length ? copies.map(({ ref }) => ref) : [],
        ),
      );
      return model.verdicts(analysis).flatMap((verdict) => {
        // That a stale copy has not changed says nothing of the update.
        if (
          verdict.type === 'crd-update' &&
          verdict.changes.length === 0 &&
          verdict.tone === 'good' &&
          verdict.object &&
          stale.has(verdict.object)
        )
          return [];
        const crd = verdict.object && crds.get(verdict.object);
        if (!crd || verdict.type === 'resource') return verdict;
        if (verdict.type === 'crd-update') return updateFromGo(verdict, crd);
        // A package of shared types has many lone structs, and nobody asked about each.
        const isUnasked =
          crd.kind.isLoneStruct && crd.manifest.source.discovered && verdict.accepted && crd.failures.length === 0;
        return isUnasked ? [] : fromGo(verdict, crd);
      });
    },
    claims: (analysis) => [
      ...model.claims(analysis),
      ...(analysis.goTypes?.claims ?? []),
      ...(analysis.goTypes?.crds ?? []).flatMap(({ manifest, notCompared }) =>
        notCompared.map((what) => notJudged(manifest.span, 'opaque-change', what)),
      ),
    ],
  };
}
