import { code } from '../../../core/wording.ts';
import { inCrd, revisionOf, updateRule } from '../../findings/update-problems.ts';

export default updateRule({
  id: 'structural-crds/stored-version-removed',
  severity: 'error',
  summary: 'An update that drops a version in which objects were once stored.',
  remedy:
    'Keep that version with its schema; `served: false` is allowed. Drop it only after a release that rewrites every object and takes it out of `status.storedVersions`.',
  *inspect(update) {
    for (const dropped of update.answer.dropped) {
      const { role } = dropped.shownBy.source;
      const version = code(dropped.name);
      const evidence =
        role === 'live'
          ? 'The cluster lists it as stored'
          : `It was the storage version in ${revisionOf(dropped.shownBy)}`;
      const refuser = update.isAppliedByOlm ? 'OLM stops the upgrade' : 'the API server refuses the update';
      yield {
        ...inCrd(update, ['spec', 'versions']),
        identity: dropped.name,
        serverPath: `status.storedVersions[${update.stored.indexOf(dropped)}]`,
        message: `The version ${version} is gone. ${evidence}, so ${refuser} wherever it is still in \`status.storedVersions\`.`,
      };
    }
    for (const { name, shownBy, droppedBy } of update.retired) {
      yield {
        ...inCrd(update, ['spec', 'versions']),
        identity: name,
        severity: 'warning',
        message: `${code(name)} was the storage version in ${revisionOf(shownBy)}, and ${revisionOf(droppedBy)} dropped it. A cluster from before that refuses this CRD, unless its objects were migrated.`,
        remedy: `Make sure that every upgrade passes through a release that takes ${code(name)} out of \`status.storedVersions\`.`,
      };
    }
  },
});
