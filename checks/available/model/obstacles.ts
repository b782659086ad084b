import { says, squeeze } from '../../platform/messages/pattern.ts';
import type { Block, Obstacle, Operator, Statement } from '../analysis.ts';

// Why an update does not start, by the reasons and words of ClusterVersion in old and new releases.

/** The first that fits a reason, or an item of its list, decides. */
const WORDINGS: [Obstacle['code'], RegExp][] = [
  ['operator', /[Cc]luster operator .{1,253} (?:should not|cannot) be upgraded|ClusterOperatorsNotUpgradeable/],
  ['overrides', /ClusterVersionOverrides|cluster version overrides/],
  ['updating', /ClusterVersionUpdating|\bUpdateInProgress|An update is already in progress/],
  ['deletions', /ResourceDelet(?:es|ion)InProgress|resource deletions are in progress/],
  ['admin-ack', /AdminAck|[Aa]dmin.{0,30}(?:acknowledg|consideration)|admin-(?:acks|gates)/],
  ['signature', /cannot be verified|unable to verify|against keyrings|image may not be safe/],
  ['download', /Retrieving payload failed|could not download the update|UpdatePayloadRetrievalFailed/],
  ['wrong-image', /(?:Loading|Verifying) payload failed|LoadPayload|VerifyPayloadVersion/],
  ['version-path', /ClusterVersionRollback|GiantHop|less than the current target|more than one minor/],
  ['not-offered', /spec\.desiredUpdate/],
  ['etcd-backup', /EtcdRecentBackup/],
];

/** From 4.23 the reason names neither the operator nor the gate, and the message is theirs, unchanged. */
const UNNAMED_RISK = /RiskNameNotCompatibleWithReasonProperty|minor or major versions for multiple reasons/;

/** The first line of a list, and the checks that only warn: a refusal quotes them, but they block nothing. */
const NO_OBSTACLE =
  /(?:checks failed|multiple reasons|minor versions):$|ClusterVersionRecommendedUpdate|Retarget (?:from|to) /;

/** The items of a list in a message. Old releases put the items' reasons in its first line, and each becomes an item. */
function itemsOf({ reason, message }: Statement): string[] {
  const [first, ...rest] = message.split(/\s\*\s/);
  return [`${reason} ${first}`, ...rest].flatMap(
    (item) => /multiple\sreasons:\s([\w,]+)$/.exec(item)?.[1]?.split(',') ?? item,
  );
}

function obstaclesOf(statement: Statement, refusing: Operator[]): Obstacle[] {
  const hidesNames = says(`${statement.reason} ${statement.message}`, UNNAMED_RISK);
  return itemsOf(statement).flatMap((item): Obstacle[] => {
    if (says(item, NO_OBSTACLE)) return [];
    const quoted = refusing.filter(({ conditions }) => squeeze(item).endsWith(squeeze(conditions.Upgradeable.message)));
    if (quoted.length > 0) return quoted.map(({ name }) => ({ code: 'operator', operator: name }));
    const code = WORDINGS.find(([, words]) => says(item, words))?.[0] ?? (hidesNames ? 'operator-or-gate' : undefined);
    const operator =
      code === 'operator' ? /luster\soperator\s([a-z\d.-]+)\s(?:should|cannot)/.exec(item)?.[1] : undefined;
    return code ? [{ code, operator }] : [];
  });
}

/** `also` may hold the cause: an old release gives it only in its Failing condition. */
export function blockOf(statement: Statement, operators: Operator[], also?: Statement): Block {
  const refusing = operators.filter(
    ({ upgradeable, conditions }) => upgradeable === 'False' && conditions.Upgradeable.message,
  );
  const found = [statement, also].flatMap((each) => (each ? obstaclesOf(each, refusing) : []));
  const isNamed = found.some(({ operator }) => operator);
  const kept = found.filter(({ code, operator }) => code !== 'operator' || operator || !isNamed);
  const obstacles = [...new Map(kept.map((each) => [`${each.code} ${each.operator}`, each])).values()];
  return { ...statement, obstacles: obstacles.length > 0 ? obstacles : [{ code: 'other' }] };
}

/** What holds back the next minor update, besides the one under way. */
export function minorBlockOf(statement: Statement, operators: Operator[]): Block | undefined {
  const block = blockOf(statement, operators);
  const obstacles = block.obstacles.filter(({ code }) => code !== 'updating');
  return obstacles.length > 0 ? { ...block, obstacles } : undefined;
}
