import type { Manifest, Workspace } from '../../core/workspace.ts';
import { releasesClaimedFor } from '../../platform/inventory/claimed-releases.ts';
import { admissionOf, inventoryOf } from '../../platform/inventory/index.ts';
import type { Supported } from '../analysis.ts';

/** What the repository claims counts only if no release was chosen. A CRD's own bundle always does. */
export function supportedBy(crd: Manifest, workspace: Workspace): Supported | undefined {
  const inventory = inventoryOf(workspace);
  const own = inventory.bundleOf(crd);
  const claim = own || !inventory.release ? releasesClaimedFor(crd, workspace) : undefined;
  const by = own ? 'own-bundle' : claim?.by;
  if (!by) return undefined;
  const { bundles, bases } = inventory.gathered;
  const claims = (source: Manifest['source']): boolean => claim?.fields.some(({ at }) => at.source === source) ?? false;
  const bundle = own ?? bundles.find(({ csv }) => claims(csv.source));
  const packageOf = ({ ref }: Manifest): string | undefined => ref.name.split('.')[0];
  const base = bases.find((each) => (bundle ? packageOf(each) === packageOf(bundle.csv) : claims(each.source)));
  const csvs = [base, bundle?.csv].filter((csv) => csv !== undefined);
  return { by, releases: claim?.releases ?? (own ? admissionOf(own).releases : []), fields: claim?.fields ?? [], csvs };
}
