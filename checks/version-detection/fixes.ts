// The fixes that several rules offer.
import type { Edit, Fix } from '../core/types.ts';
import { code } from '../core/wording.ts';
import { fixFrom } from '../input/edits.ts';
import type { Bundle, NeededApi } from './analysis.ts';

export function rewriteFix(
  field: { rewrite(value: string): Edit[] | undefined },
  value: string | undefined,
  safe: boolean,
): Fix[] {
  return value === undefined ? [] : fixFrom(`Set it to ${code(value)}`, safe, field.rewrite(value));
}

export function replaceApi({ instead }: NeededApi): Fix[] {
  return instead ? fixFrom(`Use ${code(instead.name)}`, false, instead.edits) : [];
}

/** Changes every copy that agrees with the label, so that the fix leaves no mismatch behind. */
export function relabel({ label, labels }: Bundle, value: string | undefined, verb: 'Narrow' | 'Widen'): Fix[] {
  if (!label || value === undefined) return [];
  const copies = new Set([label, ...labels.inDockerfiles.filter(({ canonical }) => canonical === label.canonical)]);
  const edits = Array.from(copies, (copy) => copy.rewrite(value) ?? []).flat();
  return edits.length > 0 ? fixFrom(`${verb} the label to ${code(value)}`, false, edits) : [];
}
