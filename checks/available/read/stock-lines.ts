import type { Span } from '../../core/source.ts';
import type { Passage } from '../../core/workspace.ts';
import { readSentences, type Sentence } from '../../platform/messages/sentences.ts';
import { VERSION } from './statement.ts';

// What `oc` and the installer print around their reports, whether or not anything is wrong.

const ADM_UPGRADE = [
  String.raw`\(available channels: [\w.-]{1,60}(?:, [\w.-]{1,60}){0,40}\)`,
  String.raw`(?:Recommended updates|Updates with known issues|Supported but not recommended updates|Updates(?: to \d{1,2}\.\d{1,3})?):`,
  'VERSION (?:IMAGE|ISSUES)',
  String.raw`${VERSION} (?:\S{1,200}@sha256:\w{64}|no known issues relevant to this cluster)`,
  String.raw`No updates available\. You may (?:still|force an) upgrade to a specific release image[\w ,-]{1,120}\.`,
  String.raw`(?:Additional|No) updates which are not recommended[\w ,"-]{1,260}\.`,
  String.raw`warning: Cannot (?:display|refresh) available updates: Reason: \w{1,100} Message: [^\n]{1,300}`,
  String.raw`The following conditions found no cause for concern in updating this cluster to later releases:(?: \S{1,100} \(\w{1,60}\),?){0,20}`,
  String.raw`And \d{1,4} older \d{1,2}\.\d{1,3} updates you can see with '--show-outdated-releases' or '--version VERSION'\.`,
  String.raw`Update to ${VERSION} has no known issues relevant to this cluster\. Image: \S{1,400} Release URL:(?: http\S{1,400})?`,
];

const ADM_UPGRADE_STATUS = [
  '= (?:Control Plane|Worker Upgrade|Update Health) =',
  String.raw`Operator Health: \d{1,3} Healthy(?:, \d{1,3} (?:Unavailable|Available but degraded)){0,2}`,
  String.raw`(?:Control Plane Nodes|Worker Pool Nodes: \S{1,63}) NAME ASSESSMENT PHASE VERSION EST MESSAGE`,
  'WORKER POOL ASSESSMENT COMPLETION STATUS|SINCE LEVEL IMPACT MESSAGE',
  String.raw`(?<![\w.-])[\w.-]{1,253} (?:(?:Outdated|Progressing|Completed|Excluded) [A-Z][a-z]{1,10} ${VERSION} \S{1,8}|Empty 0 Total)`,
  String.raw`(?:\d\w{1,12} Info None|Message:) Update is proceeding well`,
  `All control plane nodes successfully updated to ${VERSION}`,
  String.raw`Omitted additional [\w ,]{1,160} nodes\. Pass along --details=nodes to see all information\.`,
  'Run with --details=health for additional description and links to related online documentation',
];

const MUST_GATHER = [
  'When opening a support case, bugzilla, or issue please include the following summary data along with any other requested information:',
  String.raw`Reprinting Cluster State:|ClusterID: [\w-]{1,40}|ClientVersion: \S{1,100}|ClusterOperators:`,
  // An operator that is missing for want of its capability. Any other is read as its status.
  'clusteroperator/[a-z-]{1,60} is missing',
];

const STOCK: Sentence<true>[] = [...ADM_UPGRADE, ...ADM_UPGRADE_STATUS, ...MUST_GATHER].map((pattern) => ({
  pattern: new RegExp(pattern),
  explain: () => true,
}));

/** Lines in which the installer and must-gather only say what they are doing, and what is left of a terminal. */
const CHATTER =
  /^[> \t]{0,16}(?:(?:time="[^"\n]{1,40}" )?level=(?:info|debug) msg=|INFO |DEBUG |\[must-gather[\w -]{0,20}\] (?:OUT|POD) |\.\/oc |(?:\^C|NAME)\s*$).*/gm;

/** In the order of the text. */
export function stockLinesIn(passage: Passage): { at: Span }[] {
  const { source, start, text } = passage;
  const chatter = Array.from(text.matchAll(CHATTER), ({ 0: line, index }) => ({
    at: source.span(start + index, start + index + line.length),
  }));
  return [...readSentences(passage, STOCK), ...chatter].sort((a, b) => a.at.start - b.at.start);
}
