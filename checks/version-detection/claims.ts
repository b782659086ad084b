// What this convention has judged of bundles and catalogs, and what it saw and could not.
import { type Claim, irrelevant, judged, notJudged } from '../core/coverage.ts';
import { listAt } from '../core/json.ts';
import { code } from '../core/wording.ts';
import type { Document, Manifest, Passage } from '../core/workspace.ts';
import { isCatalog } from '../input/file-kinds.ts';
import { PART_NAMES } from '../platform/inventory/bundle-parts.ts';
import type { Bundles } from '../platform/inventory/bundles.ts';
import type { Catalog } from '../platform/inventory/catalog.ts';
import type { Catalogs } from '../platform/inventory/catalogs.ts';
import { mayShipInBundle } from '../platform/olm/kinds.ts';
import { UNEXPANDED } from './verdicts/catalog-headline.ts';

/** The generator fills in a base's Deployments, so one without any holds only limits to judge. */
function claimOnBase({ span, value }: Manifest): Claim {
  return listAt(value, 'spec', 'install', 'spec', 'deployments').length === 0
    ? judged(span, 'csv-base')
    : notJudged(span, 'csv-base', 'a ClusterServiceVersion that is no bundle: it has no `metadata/annotations.yaml`');
}

export function claimsOnBundles({ bundles, bases, strays, loose }: Bundles): Claim[] {
  const why = bundles.length > 0 ? 'cannot tell which bundle it belongs to' : 'its ClusterServiceVersion is missing';
  const parts = [...bundles.flatMap((bundle) => bundle.parts), ...strays.flat()];
  return [
    ...bundles.flatMap(({ manifests }) => manifests.map(({ span }) => judged(span, 'in-bundle'))),
    ...parts.map(({ at, kind }) => judged(at, 'bundle-metadata', PART_NAMES[kind])),
    ...bases.map(claimOnBase),
    ...strays
      .flat()
      .map(({ at, kind }) => notJudged(at, 'outside-bundle', `${PART_NAMES[kind]}, checked only by itself: ${why}`)),
    ...loose.map((manifest) => {
      const advice = mayShipInBundle(manifest)
        ? 'put it in the `manifests/` folder of the one that ships it'
        : 'OLM installs no object of that kind';
      const reason = `a ${code(manifest.ref.kind)} that was not counted with any bundle: ${advice}`;
      return { ...notJudged(manifest.span, 'outside-bundle', reason), asked: true };
    }),
  ];
}

function claimsOnCatalog(catalog: Catalog): Claim[] {
  const { field, packages, channels, bundles, deprecations, form, packageName, unexpanded } = catalog;
  const { span } = field.document;
  if (unexpanded) return [notJudged(span, unexpanded, UNEXPANDED[unexpanded])];
  const fields = [...packages, ...deprecations, ...[...channels, ...bundles].map((each) => each.field)];
  const others = new Set(fields.map(({ document }) => document).filter((document) => document !== field.document));
  const what = `${form === 'catalog' ? 'a file-based catalog' : 'a catalog template'} of ${code(packageName)}`;
  return [judged(span, 'catalog', what), ...Array.from(others, (document) => judged(document.span, 'catalog'))];
}

/** A pipeline's file is judged through the steps that it gives to bundles and templates. */
function claimOnPipelineFile(document: Document, { pipeline, current }: Catalogs, hasBundles: boolean): Claim[] {
  const { span, source } = document;
  const isCi = pipeline.ciConfigs.get(source.folder)?.field.document === document;
  const isRelease = pipeline.releaseConfigs.get(source.folder)?.[0]?.field.document === document;
  if (!isCi && !isRelease)
    return source.fileName === 'ci.yaml' && source.discovered ? [irrelevant(span, 'no-update-graph')] : [];
  const what = isCi ? "an operator's `ci.yaml`" : "a bundle's `release-config.yaml`";
  return hasBundles || (isCi && current.length > 0)
    ? [judged(span, 'catalog-pipeline', what)]
    : [notJudged(span, 'catalog-pipeline', `${what}: add the bundles and the catalog templates that it is about`)];
}

export function claimsOnCatalogs(catalogs: Catalogs, passages: Passage[], hasBundles: boolean): Claim[] {
  const compared = catalogs.previous.filter(
    ({ field }) => catalogs.current.length > 0 || field.document.source.role === 'previous',
  );
  const read = new Set(catalogs.current.map(({ field }) => field.document.source));
  const ignored = passages.filter(
    ({ source, text }) => catalogs.isIgnored(source) && !read.has(source) && isCatalog(text),
  );
  return [
    ...ignored.map((passage) => irrelevant(passage, 'index-ignored', 'left out of the catalog by `.indexignore`')),
    ...[...catalogs.current, ...compared].flatMap(claimsOnCatalog),
    ...passages.flatMap(({ documents }) =>
      documents.flatMap((each) => claimOnPipelineFile(each, catalogs, hasBundles)),
    ),
  ];
}
