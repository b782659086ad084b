import type { Match } from '../../platform/messages/sentences.ts';
import type { Statement } from '../analysis.ts';

export const VERSION = String.raw`\d{1,2}\.\d{1,3}\.\d{1,4}(?:-[a-z\d.-]{0,90}(?:\d|latest))?`;

const LONGEST_MESSAGE = 3000;
/** The lines that `oc` prints after a message. Once the message is unwrapped, only these show where it ends. */
const NEXT_SECTION =
  /\n(?!\*)|\s(?:(?:Failing|Upgradeable|ReleaseAccepted)=|Reason:|Version:|Upstream|Channel:|ClusterOperators:|NAME\s|info:|warning:|reason:|\[?[\w.-]{1,40}@(?!sha256)[\w.-]{1,60}[\s:]|\S{0,40}[$#%]\s(?:oc|kubectl)\s)/;

/** A message that begins with `opening` and goes on after the match. */
export function statement({ at, after, through }: Match, opening = '', reason = ''): Statement {
  const [rest = ''] = after.slice(0, LONGEST_MESSAGE).split(NEXT_SECTION, 1);
  return { at, within: through(rest.length), reason, message: `${opening}${rest}`.trim() };
}
