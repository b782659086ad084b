// The words for a cause of the model, from the rule that reports its code.
import { folderOf, type NamedCause } from './findings/cause-rule.ts';
import { type Cause, nameOf } from './model/crd/cause.ts';
import { rules } from './rule-list.ts';

const RULE_OF = new Map(rules.flatMap((rule) => Object.keys(rule.messages ?? {}).map((code) => [code, rule] as const)));

export function wordsOf(cause: Cause): { rule: string; message: string; remedy?: string; inGo?: string } {
  const rule = RULE_OF.get(cause.code);
  if (!rule) throw new Error(`No rule has words for ${cause.code}`);
  const named: NamedCause = { ...cause, name: cause.node ? nameOf(cause.node) : '', key: String(cause.path.at(-1)) };
  // The tables pair each code with a function of its own cause, which the type of one entry cannot say.
  const filled = <Words>(entry: string | ((cause: never) => Words) | undefined): string | Words | undefined =>
    typeof entry === 'function' ? entry(named as never) : entry;
  const [message = '', advice] = [filled(rule.messages?.[cause.code]), filled(rule.remedies?.[cause.code])];
  return {
    rule: folderOf(rule),
    message: message.charAt(0).toUpperCase() + message.slice(1),
    ...(typeof advice === 'string' ? { remedy: advice } : advice),
  };
}
