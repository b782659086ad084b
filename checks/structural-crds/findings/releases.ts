// What only some releases refuse.
import { groupBy } from '../../core/collections.ts';
import { formatPath } from '../../core/json.ts';
import type { Severity } from '../../core/types.ts';
import { count } from '../../core/wording.ts';
import { releaseName, SERVERS, type ServerProfile } from '../../platform/releases/server-profile.ts';
import type { Fault, InputCrd, Pasted } from '../analysis.ts';
import type { Cause } from '../model/crd/cause.ts';
import { wordsOf } from '../words.ts';
import { isTooNew, spanOf } from './faults.ts';
import { admittedAnswers, hasFloor, raisedFloor, whatAdmits } from './supported.ts';

/** One place that older servers refuse. */
interface Obstacle {
  /** As the last of them gives it. */
  cause: Cause;
  refusedBy: Set<ServerProfile>;
  /** The server after that one. */
  from: ServerProfile | undefined;
  /** A pasted message quotes it. */
  isQuoted: boolean;
}

const placeOf = ({ path }: Cause): string => formatPath(path);

function obstaclesOf({ releases }: InputCrd, { confirmed }: Pasted): Map<string, Obstacle> {
  const obstacles = new Map<string, Obstacle>();
  for (const [index, { server, causes }] of releases.answers.entries()) {
    for (const cause of causes.filter(({ secondary }) => !secondary)) {
      const { refusedBy = new Set<ServerProfile>(), isQuoted = false } = obstacles.get(placeOf(cause)) ?? {};
      refusedBy.add(server);
      obstacles.set(placeOf(cause), {
        cause,
        refusedBy,
        from: SERVERS[index + 1],
        isQuoted: isQuoted || confirmed.has(cause),
      });
    }
  }
  return obstacles;
}

/** One fault for all the places that need the same release. `who` is a sentence that says which cluster refuses them. */
function byRelease(
  crd: InputCrd,
  obstacles: Pick<Obstacle, 'cause' | 'from'>[],
  who: string,
  severity?: Severity,
): Fault[] {
  const { manifest, generated } = crd;
  return [...groupBy(obstacles, ({ from }) => from)].flatMap(([from, group]) => {
    const [cause, ...alike] = group.map((obstacle) => obstacle.cause);
    if (!cause) return [];
    const words = wordsOf(cause);
    const needs = from ? `That needs ${releaseName(from)} or later.` : 'That needs a newer release.';
    const more = alike.length > 0 && `The same holds in ${count(alike.length, 'other place')}.`;
    const message = [words.message, needs, more, who].filter(Boolean).join(' ');
    const remedy = severity === 'note' ? 'Say so in your requirements.' : 'Update the cluster.';
    const otherWay = (from && raisedFloor(crd, from)) ?? { remedy, fixes: [] };
    const [at, path] = [spanOf(manifest, cause), formatPath(cause.path)];
    const problem = {
      at,
      message,
      severity,
      object: manifest.ref,
      path,
      serverPath: cause.field,
      code: cause.code,
      identity: words.message,
    };
    return { ...words, rule: 'needs-newer-release', cause, alike, manifest, generated, otherWay, problem };
  });
}

export function releaseFaults(crd: InputCrd, pasted: Pasted): Fault[] {
  const { undecodable, creation, target, server, releases } = crd;
  const obstacles = obstaclesOf(crd, pasted);
  const own = [...undecodable, ...creation.causes, ...creation.unreported].filter(
    (cause) => !cause.secondary && isTooNew(cause, crd),
  );
  const ofServer = [...groupBy(own, placeOf)].flatMap(([place, causes]) => {
    const first = causes.slice(0, 1).map((cause) => ({ cause, from: obstacles.get(place)?.from }));
    return byRelease(crd, first, `${releaseName(target ?? server)} refuses the CRD.`);
  });
  if (!releases.oldest) return ofServer;

  const others = [...obstacles.values()].filter(({ refusedBy }) => !refusedBy.has(server));
  const quoted = others.filter(({ isQuoted }) => isQuoted);
  const admitted = admittedAnswers(crd);
  const inSupported = others.filter(
    (each) => !each.isQuoted && admitted.some((answer) => each.refusedBy.has(answer.server)),
  );
  const refusing = admitted.find(({ causes }) => causes.length > 0)?.server ?? server;
  const faults = [
    ...ofServer,
    ...byRelease(crd, quoted, 'The cluster in the pasted message is older, and refused the CRD.'),
    ...byRelease(
      crd,
      inSupported,
      `But ${crd.supported && whatAdmits(crd.supported)} admits ${releaseName(refusing)}, which refuses the CRD.`,
      hasFloor(crd) ? undefined : 'warning',
    ),
  ];
  if (faults.length > 0 || target || crd.supported || crd.isInPayload) return faults;
  const holding = others.filter(({ from, cause }) => from === releases.oldest && cause.path[0] !== 'apiVersion');
  return byRelease(crd, holding, 'Older releases can refuse the CRD.', 'note');
}
