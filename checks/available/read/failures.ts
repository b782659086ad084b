import type { Span } from '../../core/source.ts';
import type { Manifest } from '../../core/workspace.ts';
import { operatorOwning } from '../../platform/cluster-operators/catalogue.ts';
import { conditionsOf } from '../../platform/cluster-operators/conditions.ts';
import { squeeze } from '../../platform/messages/pattern.ts';
import { type Match, readSentences, type Sentence } from '../../platform/messages/sentences.ts';
import { statusMessages } from '../../platform/messages/texts.ts';
import type { Failure } from '../analysis.ts';
import { statement } from './statement.ts';

// The cluster-version operator's errors about the other objects of a release, and about ClusterVersion itself.

const NAMESPACE = String.raw`(?<namespace>[a-z\d-]{1,63})/`;
const NAME = String.raw`(?<name>[\w.:-]{0,252}\w)`;

/** The sentence, up to the next item of its list. */
function wordsOf(match: Match): string {
  const [rest = ''] = statement(match, match.text)
    .message.slice(match.text.length)
    .split(/\s\*\s/, 1);
  return match.text + rest;
}

function about(code: Failure['code'], pattern: string): Sentence<Failure> {
  return {
    pattern: new RegExp(pattern),
    explain(match) {
      const { kind = 'deployment', namespace = '', name = '' } = match.named;
      const operator = operatorOwning(kind === 'namespace' ? name : namespace, name)?.name;
      return { at: match.at, code, message: wordsOf(match), object: { kind, namespace, name }, operator };
    },
  };
}

const FAILURES: Sentence<Failure>[] = [
  about('manifest', `Could not update (?<kind>[a-z\\d]{1,63}) "(?:${NAMESPACE})?${NAME}" \\(\\d{1,5} of \\d{1,5}\\)`),
  about('workload', `the workload ${NAMESPACE}${NAME} (?:has not yet successfully rolled out|cannot roll out)`),
  about('workload', `deployment ${NAMESPACE}${NAME} (?:has a replica failure|is not available|is Progressing=False:)`),
  {
    pattern:
      /(?:The )?ClusterVersion(?:\.config\.openshift\.io)? "version" is invalid: (?:\* |\[)?status\.[\w.[\]]{1,200}:/,
    explain: (match) => ({ at: match.at, code: 'stored-invalid', message: wordsOf(match) }),
  },
];

export function readFailures(span: Span): Failure[] {
  return readSentences(span, FAILURES).map(({ meaning }) => meaning);
}

/** In folded YAML the end of a line may be taken for a cut word, so each is quoted from the parsed value. */
export function readConditionFailures(manifest: Manifest): Failure[] {
  const items = [...conditionsOf(manifest).values()].flatMap(({ message }) => message.split('\n* '));
  const written = new Map(items.map((item) => [squeeze(item), item]));
  return statusMessages(manifest)
    .flatMap(readFailures)
    .map((failure) => ({ ...failure, message: written.get(squeeze(failure.message)) ?? failure.message }));
}
