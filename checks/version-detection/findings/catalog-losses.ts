import type { Problem } from '../../core/convention.ts';
import { code, list } from '../../core/wording.ts';
import type { Loss } from '../analysis.ts';

export function describeLoss({ type, subject, versions, file = '' }: Loss): Pick<Problem, 'message' | 'remedy'> {
  if (type === 'package') {
    return {
      message: `This change removes the package ${code(subject)}, which was in ${code(file)}. Each Subscription to it fails to resolve, and gets no more updates.`,
      remedy: 'Keep the package. List it in `olm.deprecations`, with a message that says what to move to.',
    };
  }
  if (type === 'release') {
    return {
      message: `This change removes the package from the catalog of OpenShift ${subject}. Clusters on that release get no more updates of it.`,
      remedy: 'Restore it, unless you no longer support that release.',
    };
  }
  if (type === 'channel') {
    return {
      message: `This change removes the channel ${code(subject)}. Each Subscription to it fails to resolve, and gets no more updates.`,
      remedy: 'Keep the channel. List it in `olm.deprecations`, with a message that names the channel to move to.',
    };
  }
  return {
    message: `After this change, a cluster that runs ${list(versions.map(code), 'or', 4)} is offered no way to the head of ${code(subject)}.`,
    remedy:
      'Keep those entries, or cover them in the `skips` or `skipRange` of a newer one. To withdraw a version, publish a higher one that skips it.',
  };
}
