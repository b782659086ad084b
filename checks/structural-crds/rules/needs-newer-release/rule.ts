import { code, list } from '../../../core/wording.ts';
import { fixFrom } from '../../../input/edits.ts';
import { expressionOf } from '../../findings/bounds.ts';
import { causeRule } from '../../findings/cause-rule.ts';
import { rewriteFixes } from '../invalid-expression/rewrite.ts';

const someOf = (items: string[]): string => list([...new Set(items)], 'and', 4);

export default causeRule({
  id: 'structural-crds/needs-newer-release',
  severity: 'error',
  summary: 'Something in a CRD that older releases refuse.',
  clause: 'older-releases',
  messages: {
    'v1-not-served': 'This CRD is written as `v1`.',
    'schemas-differ-in-dropped-keys':
      "The versions' schemas differ only in their CEL rules, and a server that drops that difference refuses them as identical.",
    'expression-too-new': (cause) => `A ${expressionOf(cause)} uses ${someOf(cause.values)}.`,
  },
  remedy: 'Do without it, to support older releases.',
  remedies: {
    'v1-not-served': 'Ship a `v1beta1` copy for older clusters.',
    'schemas-differ-in-dropped-keys': 'Give every version the same rules, or make a `description` differ too.',
    'expression-too-new': ({ values, rewrites }) =>
      rewrites
        ? `Write ${someOf(rewrites.map(({ text }) => code(text)))}, which older releases accept too.`
        : `Write the expression without ${someOf(values)}.`,
  },
  fixes(cause, manifest, alike) {
    const each = [cause, ...alike].map((place) => rewriteFixes(place, manifest)[0]);
    return each[0] ? fixFrom(each[0].title, false, ...each.map((fix) => fix?.edits)) : [];
  },
});
