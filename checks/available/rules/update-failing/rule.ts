import type { Problem, Rule } from '../../../core/convention.ts';
import { code, codeUpTo } from '../../../core/wording.ts';
import type { Analysis, Cluster, Diagnosis, Failure } from '../../analysis.ts';
import { explainFailure } from '../../findings/failures.ts';

function ownError(failure: Failure, { phase, pace, error, waitingFor }: Diagnosis): Problem {
  const { title, advice } = explainFailure(failure);
  // An install retries the manifests whose API is not served yet, and says so while its operators start.
  const isPassing = phase === 'installing' && (waitingFor.length > 0 || (!error && pace !== 'stuck'));
  return {
    at: failure.at,
    ...(isPassing && { severity: 'note' }),
    message: `${title} The cluster says ${codeUpTo(400, failure.message)}.`,
    remedy: advice,
  };
}

/** The cluster is failing or stuck, and no other finding says why. */
function unexplained({ diagnosis: { error, progress }, at }: Cluster): Problem {
  return {
    at: error?.at ?? progress?.at ?? at,
    message: error
      ? `The cluster cannot finish applying its release. It says ${code(error.message || error.reason)}.`
      : 'The install or update is stuck, and this input does not say where.',
    remedy: 'Add the output of `oc adm upgrade` and of `oc get co`, which show what it is waiting for.',
  };
}

export default {
  id: 'available/update-failing',
  severity: 'error',
  summary: 'An error of the install or update that is not about an operator’s conditions.',
  clause: 'stuck-update',
  find: ({ clusters }) =>
    clusters.flatMap((cluster) => {
      const { pace, failures, error, waitingFor } = cluster.diagnosis;
      if (failures.length + waitingFor.length === 0 && (error || pace === 'stuck')) return unexplained(cluster);
      return failures.map((failure) => ownError(failure, cluster.diagnosis));
    }),
} satisfies Rule<Analysis>;
