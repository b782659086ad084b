import { code } from '../../../core/wording.ts';
import { inCrd, updateRule } from '../../findings/update-problems.ts';

export default updateRule({
  id: 'structural-crds/served-version-removed',
  severity: 'warning',
  summary: 'An update after which a version is no longer served.',
  remedy: 'Keep serving it with `deprecated: true` for a release or more, so that its clients are warned first.',
  *inspect(update) {
    const { answer, crd, knowsStoredVersions } = update;
    // `stored-version-removed` has the worse news.
    for (const { name, deprecated } of update.unserved.filter(
      (old) => !answer.dropped.some(({ name }) => name === old.name),
    )) {
      const kept = crd.definition.versions.find((version) => version.name === name);
      const mayBeStored = !kept && !knowsStoredVersions;
      const storage = mayBeStored ? ' A cluster that ever stored objects in that version refuses the update.' : '';
      const history =
        'Make sure that no release of yours had `storage: true` on it; if one did, keep it with `served: false`.';
      const apiVersion = code(`${crd.definition.group}/${name}`);
      yield {
        ...inCrd(update, kept ? [...kept.path, 'served'] : ['spec', 'versions']),
        identity: name,
        message: `The ${deprecated ? 'deprecated ' : ''}version ${code(name)} is ${kept ? 'no longer served' : 'gone'}. Every client and manifest that names ${apiVersion} gets an error.${storage}`,
        ...(deprecated && {
          severity: mayBeStored ? undefined : 'note',
          remedy: mayBeStored ? history : `Say in the release notes that manifests must move off ${apiVersion}.`,
        }),
      };
    }
  },
});
