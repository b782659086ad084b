import { groupBy } from '../../../core/collections.ts';
import type { Problem, Rule } from '../../../core/convention.ts';
import { code, list } from '../../../core/wording.ts';
import { compareMinors } from '../../../platform/releases/releases.ts';
import type { Analysis, Misplaced } from '../../analysis.ts';
import { nameSite, packageRef } from '../../sites.ts';

function describe(first: Misplaced, all: Misplaced[]): Problem {
  const releases = list([...new Set(all.map(({ release }) => release))].sort(compareMinors));
  const alsoAt = [...new Set(all.map(({ entry }) => entry))]
    .filter((entry) => entry !== first.entry)
    .map(({ field }) => nameSite(field).at);
  const listed = `${code(first.entry.name)} is listed for OpenShift ${releases}`;
  const site = { ...nameSite(first.entry.field), ...(alsoAt.length > 0 && { alsoAt }), code: first.type };
  if (first.type === 'beyond-max') {
    return {
      ...site,
      severity: 'warning',
      message: `${listed} as the head of a channel. ${first.reason} It installs there, and blocks the cluster's next minor update.`,
      remedy: 'Publish a version with a higher limit, or take the package out of that catalog.',
    };
  }
  const isOffered = all.some((each) => each.isOffered);
  return {
    ...site,
    severity: isOffered ? 'error' : 'warning',
    message: `${listed}, where it does not install. ${first.reason} ${isOffered ? 'OLM offers it all the same, and the install or upgrade stops there.' : 'OLM offers it only to a Subscription that asks for it by name.'}`,
    remedy: isOffered
      ? "Leave it out of that release's catalog, or publish a version that runs there and skips it."
      : "Leave it out of that release's catalog. The next entry can still name it in `replaces`.",
  };
}

export default {
  id: 'version-detection/catalog-wrong-release',
  severity: 'error',
  summary: "A bundle in a release's catalog that cannot run on that release.",
  clause: 'catalog',
  *find({ catalogs }) {
    for (const [name, own] of groupBy(catalogs, ({ packageName }) => packageName)) {
      const misplaced = own.flatMap((catalog) => catalog.misplaced).filter(({ isReported }) => !isReported);
      for (const all of groupBy(misplaced, ({ entry, type }) => `${type} ${entry.name}`).values()) {
        if (all[0]) yield { ...describe(all[0], all), object: packageRef(name) };
      }
    }
  },
} satisfies Rule<Analysis>;
