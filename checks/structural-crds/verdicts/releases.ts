import type { ReleaseLimit } from '../../core/convention.ts';
import { code, list } from '../../core/wording.ts';
import { RELEASES } from '../../platform/releases/releases.ts';
import { SERVERS } from '../../platform/releases/server-profile.ts';
import type { InputCrd } from '../analysis.ts';
import type { ServerAnswer } from '../model/releases.ts';
import type { ReleaseRun } from '../verdict.ts';
import { wordsOf } from '../words.ts';

export function droppedNames({ dropped }: Pick<ServerAnswer, 'dropped'>): string {
  return list([...new Set(dropped.map(({ key }) => key))].map(code));
}

export function reasonOf({ causes }: Pick<ServerAnswer, 'causes'>): string {
  const cause = causes.find(({ secondary }) => !secondary) ?? causes[0];
  return cause ? wordsOf(cause).message : '';
}

function answerOf(answer: ServerAnswer): Omit<ReleaseRun, 'releases'> {
  if (answer.causes.length > 0) return { answer: 'refuses', reason: reasonOf(answer) };
  if (answer.dropped.length === 0) return { answer: 'accepts', reason: 'The server accepts the CRD.' };
  return { answer: 'drops', reason: `The server accepts the CRD without ${droppedNames(answer)}.` };
}

export function releaseRuns({ releases }: InputCrd): ReleaseRun[] {
  const runs: ReleaseRun[] = [];
  for (const answer of releases.answers) {
    const names = RELEASES.flatMap(({ kubernetes, openshift }) =>
      kubernetes === answer.server.kubernetes ? openshift : [],
    );
    const [run, last] = [answerOf(answer), runs.at(-1)];
    if (last?.reason === run.reason) last.releases.push(...names);
    else if (names.length > 0) runs.push({ ...run, releases: names });
  }
  return runs;
}

/** For the strip of the CRD's bundle, which knows about `v1` itself. */
export function releaseLimits(crd: InputCrd): ReleaseLimit[] {
  const { manifest, releases, supported } = crd;
  if (supported?.by !== 'own-bundle') return [];
  const refusing =
    releases.answers.length > 0 || crd.accepted
      ? releases.answers.filter(({ server, causes }) => server.servesV1 && causes.length > 0)
      : SERVERS.map((server) => ({ server, causes: crd.refusalOf(crd.definition.server) }));
  const last = refusing.at(-1);
  if (!last?.causes.length) return [];
  return [{ manifest, refusedBy: refusing.map(({ server }) => server.kubernetes), reason: reasonOf(last) }];
}
