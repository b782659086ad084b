import { DEFAULT_SERVER, NEWEST_SERVER, SERVERS, type ServerProfile } from '../../platform/releases/server-profile.ts';
import type { Cause } from './crd/cause.ts';
import { droppedBy } from './decoding/dropped-keys.ts';
import type { NewerKeyUse } from './decoding/reader.ts';
import type { JudgedCrd } from './judge.ts';
import { judge } from './judge.ts';

export interface ServerAnswer {
  server: ServerProfile;
  /** Empty if it accepts the CRD. */
  causes: Cause[];
  dropped: NewerKeyUse[];
}

export interface Releases {
  /** Oldest first. Empty for v1beta1, and for a CRD with a fault that no release forgives. */
  answers: ServerAnswer[];
  /** From it on, every server accepts the CRD. Absent if the newest does not. */
  oldest: ServerProfile | undefined;
}

/**
 * Each check says which servers give its causes, so one pass answers for all of them. That pass must be a recent
 * server's: an older one drops keys unread, and lacks the newer checks.
 */
export function acrossReleases(crd: JudgedCrd): Releases {
  if (crd.definition.api === 'v1beta1') return { answers: [], oldest: undefined };
  const isRecent = crd.server === DEFAULT_SERVER || crd.server === NEWEST_SERVER;
  const recent = isRecent ? crd : judge(crd.manifest, DEFAULT_SERVER);
  const answers = SERVERS.map((server) => ({
    server,
    causes: (server === crd.server ? crd : recent).refusalOf(server),
    dropped: droppedBy(server, recent.newerKeys),
  }));
  const oldest = SERVERS[answers.findLastIndex(({ causes }) => causes.length > 0) + 1];
  return { answers: oldest || crd.accepted ? answers : [], oldest };
}
