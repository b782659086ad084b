// What keeps a bundle from installing whatever its version limits say.
import type { ReleaseLimit } from '../../core/convention.ts';
import { code, list } from '../../core/wording.ts';
import { findRelease } from '../../platform/releases/releases.ts';
import type { Bundle } from '../analysis.ts';
import type { ReleaseAnswer } from '../verdict.ts';

type Obstacles = Pick<Bundle, 'installModes' | 'foreignObjects' | 'crdLimits'>;

export interface Obstacle {
  type: 'kind' | 'install-mode' | 'crd';
  reason: string;
}

function describeCrdLimit({ manifest, reason }: ReleaseLimit): string {
  return `The API server refuses its CRD ${code(manifest.ref.name)}. ${reason}`;
}

export function installModeObstacle({ supported, isAbsent, refused }: Bundle['installModes']): string | undefined {
  if (supported?.length === 0) {
    return `It ${isAbsent ? 'has no `installModes`' : 'supports no install mode'}, so there is no namespace that it can watch.`;
  }
  return (
    refused &&
    `The OperatorGroup asks for the install mode ${list(refused.map(code), 'or')}, which it does not support.`
  );
}

export function obstacleOn(
  { installModes, foreignObjects, crdLimits }: Obstacles,
  kubernetes?: string,
): Obstacle | undefined {
  const shipped = foreignObjects.find(({ isShipped }) => isShipped)?.manifest.ref.kind;
  if (shipped)
    return { type: 'kind', reason: `It ships a ${code(shipped)}, which OLM does not install from a bundle.` };
  const mode = installModeObstacle(installModes);
  if (mode) return { type: 'install-mode', reason: mode };
  const limit = crdLimits.find(({ refusedBy }) => refusedBy.includes(kubernetes ?? ''));
  return limit && { type: 'crd', reason: describeCrdLimit(limit) };
}

/** Each of these has a finding of its own, so the label and the other limits are judged before they are added. */
export function withObstacles(answers: ReleaseAnswer[], obstacles: Obstacles): ReleaseAnswer[] {
  return answers.map((answer) => {
    const obstacle = obstacleOn(obstacles, findRelease(answer.release)?.kubernetes);
    if (!obstacle || (obstacle.type === 'crd' && !answer.installs)) return answer;
    return {
      ...answer,
      installs: false,
      dependsOnPatch: false,
      stoppedBy: obstacle.type,
      ...(obstacle.type === 'crd' && { refusesCrd: true }),
      why: { ...answer.why, installs: obstacle.reason },
    };
  });
}
