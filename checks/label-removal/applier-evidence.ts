import type { Applier } from '../core/types.ts';
import { code } from '../core/wording.ts';
import type { Workspace } from '../core/workspace.ts';
import type { Sent, Stored } from './analysis.ts';
import { isReleaseAnnotation } from './keys.ts';
import { applierOf } from './managers.ts';

interface ApplierChoice {
  applier: Applier | undefined;
  applierEvidence: string | undefined;
}

function fromManagers(live: Stored | undefined): ApplierChoice {
  const known = live?.owners?.filter(applierOf) ?? [];
  const [first] = known;
  if (!first || new Set(known.map(applierOf)).size > 1) return { applier: undefined, applierEvidence: undefined };
  return { applier: applierOf(first), applierEvidence: `the live object is managed by ${code(first.manager)}` };
}

/** The input's applier, else the option's, else what the evidence shows. A folder's name is no evidence. */
export function applierChooser({
  options,
  sources,
}: Workspace): (sent: Sent, live: Stored | undefined) => ApplierChoice {
  const releaseFolders = new Set(
    sources.filter(({ role, fileName }) => !role && fileName === 'image-references').map(({ folder }) => folder),
  );
  return ({ manifest: { source }, maps }, live) => {
    const given = source.applier ?? options.applier;
    if (given) return { applier: given, applierEvidence: undefined };
    const annotations = maps.find(({ name }) => name === 'annotations')?.entries.keys() ?? [];
    const release = [...annotations].find(isReleaseAnnotation);
    if (release) return { applier: 'cvo', applierEvidence: `the manifest has the annotation ${code(release)}` };
    if (releaseFolders.has(source.folder)) {
      return { applier: 'cvo', applierEvidence: 'an `image-references` file is beside the manifest' };
    }
    return fromManagers(live);
  };
}
