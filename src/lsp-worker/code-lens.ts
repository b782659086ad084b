import { type CodeLens, type CodeLensParams, Range } from 'vscode-languageserver';
import type { Verdict } from '../../checks/index.ts';
import { OPEN_IN_SITE } from '../lsp/protocol.ts';
import type { Snapshot } from './snapshot.ts';

type Tone = Verdict['tone'];

const MARKS: Record<Tone, string> = { good: '✓', caution: '!', bad: '✗', unknown: '?' };

/** For each type: what was judged, and then the words for a good and for a bad verdict. */
const WORDS: Partial<Record<Verdict['type'], [subject: string, good: string, bad: string]>> = {
  crd: ['CRD', 'accepted', 'has a fault'],
  'crd-update': ['CRD update', 'safe', 'unsafe'],
  resource: ['Resource', 'fits its CRD', 'refused'],
  upgrade: ['Labels and annotations', 'as in a fresh install', 'wrong on upgrade or install'],
  name: ['ClusterOperator name', 'valid', 'has a fault'],
  operator: ['Status', 'blocks no update', 'blocks an update'],
  bundle: ['Bundle', 'installs', 'has a fault'],
  catalog: ['Catalog', 'every version has a way forward', 'has a fault'],
  profiles: ['Cluster profiles', 'consistent', 'have a fault'],
};

/** What the verdict's own fields add to its tone. */
function detailOf(verdict: Verdict): string | undefined {
  switch (verdict.type) {
    case 'crd':
      if (verdict.tone === 'bad') return verdict.accepted ? undefined : 'refused';
      return verdict.tone === 'good' && verdict.oldest
        ? `accepted from OpenShift ${verdict.oldest.openshift}`
        : undefined;
    case 'bundle':
      return verdict.tone === 'good' && verdict.lowest ? `installs from OpenShift ${verdict.lowest}` : undefined;
    case 'upgrade':
      if (verdict.refused) return 'the upgrade is refused';
      return Object.keys(verdict.staysBehind ?? {}).length > 0 ? 'a dropped key stays on upgrade' : undefined;
    default:
      return undefined;
  }
}

function shortVerdict(verdict: Verdict): string {
  const [subject, good, bad] = WORDS[verdict.type] ?? [verdict.type.replaceAll('-', ' '), 'fine', 'has a fault'];
  const words = detailOf(verdict) ?? { good, bad, caution: 'needs a look', unknown: 'cannot tell' }[verdict.tone];
  return `${MARKS[verdict.tone]} ${subject}: ${words}`;
}

export function codeLenses({ files, verdicts }: Snapshot, { textDocument: { uri } }: CodeLensParams): CodeLens[] {
  const name = files.nameOf(uri);
  return verdicts
    .filter(({ file }) => file === name)
    .map((verdict) => ({
      range: Range.create(verdict.line - 1, 0, verdict.line - 1, 0),
      command: { title: shortVerdict(verdict), command: OPEN_IN_SITE, arguments: [uri] },
    }));
}
