import { groupBy, numberOf } from '../../core/collections.ts';
import { type Source, treeKey } from '../../core/source.ts';
import type { Manifest, Passage, Workspace } from '../../core/workspace.ts';
import { isBuildFile, isGoFile } from '../../input/file-kinds.ts';
import { goIn } from '../../platform/go/source.ts';
import type { GoCode, GoTree } from '../../platform/go/tree.ts';
import { isCrd, needsCrd } from '../read/kinds.ts';
import type { GoCrd, GoTypes } from './analysis.ts';
import { claimsOf } from './claims.ts';
import { alignWithNew } from './crd/align.ts';
import { failuresOf } from './findings/failures.ts';
import { ignoredMarkersIn } from './findings/ignored-markers.ts';
import { unintendedSchemasIn } from './findings/unintended.ts';
import { generateTree, type TreeInputs } from './tree.ts';

function codesIn(passages: Passage[]): GoCode[] {
  return passages.filter(({ isDiff, source }) => !isDiff && !source.name.endsWith('_test.go')).flatMap(goIn);
}

/** A revision may hold only the files that changed. The other files of its packages are then as they are now. */
function pastInputs({ contextPassages, context, sources }: Workspace, now: TreeInputs): TreeInputs[] {
  const pastNames = new Set(sources.filter(({ role }) => role).map(({ name }) => name));
  const isAsBefore = ({ name, changed }: Source): boolean => !changed && !pastNames.has(name);
  const folders = new Set(now.codes.map(({ span }) => span.source.folder));
  return Array.from(
    groupBy(codesIn(contextPassages), ({ span }) => treeKey(span.source)),
    ([revision, codes]) => {
      const isSameTree = codes.some(({ span: { source } }) => isGoFile(source.name) && folders.has(source.folder));
      const declared = new Set(
        codes.flatMap(({ text, span }) => text.match(/^type \w+/gm)?.map((type) => span.source.folder + type) ?? []),
      );
      const isUnchanged = ({ text, span: { source } }: GoCode): boolean =>
        isGoFile(source.name) &&
        isAsBefore(source) &&
        !text.match(/^type \w+/gm)?.some((type) => declared.has(source.folder + type));
      const ownBuildFiles = sources.filter((source) => treeKey(source) === revision && isBuildFile(source.name));
      return {
        codes: [...codes, ...(isSameTree ? now.codes.filter(isUnchanged) : [])],
        buildFiles: [
          ...ownBuildFiles,
          ...now.buildFiles.filter(({ name }) => !ownBuildFiles.some((own) => own.name === name)),
        ],
        crds: context.filter((manifest) => isCrd(manifest) && treeKey(manifest.source) === revision),
        otherCrds: now.crds,
        resources: now.resources,
      };
    },
  );
}

export interface GoAnalysis {
  goTypes: GoTypes;
  /** The CRDs of old Go. */
  previous: Manifest[];
}

function analyse(workspace: Workspace, parse: (code: GoCode) => GoTree): GoAnalysis {
  const inputs: TreeInputs = {
    codes: codesIn(workspace.passages),
    buildFiles: workspace.sources.filter(({ role, name }) => !role && isBuildFile(name)),
    crds: workspace.manifests.filter(isCrd),
    resources: workspace.manifests.filter(needsCrd),
    otherCrds: workspace.context.filter(isCrd).reverse(),
  };
  const pasts = pastInputs(workspace, inputs).map((past) => generateTree(past, parse));
  const oldCrds = pasts.flatMap((past) => past.crds);
  const earlierVersions = new Set(
    oldCrds.flatMap(({ kind }) => kind.versions.map(({ api }) => `${kind.name} ${api.version}`)),
  );
  const tree = generateTree({ ...inputs, earlierVersions }, parse);
  const crds = tree.crds.map((crd): GoCrd => ({ ...crd, notCompared: [] }));
  const byName = groupBy(crds, ({ manifest }) => manifest.ref.name);
  const newest = new Map(oldCrds.map((old) => [old.manifest.ref.name, old]));
  const previous = oldCrds.flatMap((old) => {
    // A kind whose own file did not change is still old, if a type that it uses did.
    const source = old.types.map(({ type }) => type.at.source).find(({ role }) => role);
    const [now] = byName.get(old.manifest.ref.name) ?? [];
    // What a failed run wrote was never shipped, unless an option that we cannot see let it pass.
    if (!source || !now || old.failures.some(({ unless }) => !unless)) return [];
    const { manifest, notCompared } = alignWithNew(old, now);
    if (old === newest.get(old.manifest.ref.name)) now.notCompared = notCompared;
    return manifest.source.role ? manifest : manifest.placedAt(source.whole);
  });
  const goTypes = {
    crds,
    failures: failuresOf(crds),
    ignoredMarkers: ignoredMarkersIn(crds),
    unintended: unintendedSchemasIn(crds),
    tooLarge: tree.tooLarge,
    claims: claimsOf(tree, pasts, new Set(previous.map(({ ref }) => ref.name))),
  };
  return { goTypes, previous };
}

/** A session keeps the result, and so the judged CRDs, while no Go, CRD or build file changes. */
export function analyseGoTypes(workspace: Workspace, parse: (code: GoCode) => GoTree): GoAnalysis {
  const { passages, contextPassages, manifests, context, sources } = workspace;
  const inputs = [
    ...[...passages, ...contextPassages].filter((passage) => goIn(passage).length > 0),
    ...[...manifests, ...context].filter(isCrd),
    ...sources.filter(({ name }) => isBuildFile(name)),
  ];
  const kinds = new Set(manifests.filter(needsCrd).map(({ ref, group }) => `${ref.kind}.${group}`));
  const [first] = inputs;
  const compute = (): GoAnalysis => analyse(workspace, parse);
  return first ? workspace.remember(first, `go types ${inputs.map(numberOf)} ${[...kinds]}`, compute) : compute();
}
