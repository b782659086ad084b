import { TEMPLATE_MAPS } from '../maps.ts';
import { recordOf, withLastApplied } from '../server/last-applied.ts';
import { patched } from '../server/patch.ts';
import { submit } from '../server/submit.ts';
import type { ApplierModel, Sent, Stored, Write } from '../types.ts';
import { basisOf, WITH_WORKLOADS } from './recorded-kinds.ts';

function apply(before: Stored | undefined, sent: Sent): Write {
  const next = recordOf(sent);
  const { maps, selector, cleared } = patched(before, sent, { last: before?.lastApplied, next });
  const annotations = withLastApplied(maps.annotations, sent);
  const lacksRecord = before?.isLive && !before.lastApplied;
  return {
    ...submit(sent, { maps: { ...maps, annotations }, selector, lastApplied: next }, before),
    cleared,
    caveats: lacksRecord ? ['The live object has no last-applied annotation, so kubectl drops nothing.'] : [],
  };
}

export const clientSide: ApplierModel = {
  // The object's own annotations are the one map whose nulls kubectl turns into "" before it makes its patch.
  handling: (sent) => ({ basis: basisOf(sent, WITH_WORKLOADS), removedByNull: ['labels', ...TEMPLATE_MAPS] }),
  create: (sent) => apply(undefined, sent),
  update: apply,
  remembers: ({ lastApplied }) => lastApplied !== undefined,
};
