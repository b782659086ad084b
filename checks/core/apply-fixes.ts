import type { Edit, Fix, Input } from './types.ts';

/** The index at which `edit` belongs among sorted, disjoint edits; -1 if it overlaps one. */
function freeSlot(edits: Edit[], edit: Edit): number {
  let low = 0;
  let high = edits.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((edits[middle]?.start ?? 0) < edit.start) low = middle + 1;
    else high = middle;
  }
  const before = edits[low - 1];
  const after = edits[low];
  // Two edits from one offset overlap even when one is an insertion: their order would be a guess.
  const overlaps =
    (before && before.end > edit.start) || (after && (after.start < edit.end || after.start === edit.start));
  return overlaps ? -1 : low;
}

function applyEdits(text: string, edits: Edit[]): string {
  let result = '';
  let from = 0;
  for (const edit of edits) {
    result += text.slice(from, edit.start) + edit.text;
    from = edit.end;
  }
  return result + text.slice(from);
}

/** Returns new inputs. A fix that overlaps an earlier one is skipped whole. */
export function applyFixes(inputs: Input[], fixes: Fix[]): Input[] {
  const accepted = new Map<string, Edit[]>();
  for (const fix of fixes) {
    if (fix.edits.some((edit) => freeSlot(accepted.get(edit.file) ?? [], edit) < 0)) continue;
    for (const edit of fix.edits) {
      const edits = accepted.get(edit.file) ?? [];
      accepted.set(edit.file, edits);
      // Within one fix, edits from the same offset keep the order in which it lists them.
      let slot = edits.length;
      while (slot > 0 && (edits[slot - 1]?.start ?? 0) > edit.start) slot--;
      edits.splice(slot, 0, edit);
    }
  }
  return inputs.map((input) => {
    const edits = input.role ? undefined : accepted.get(input.name);
    return edits ? { ...input, text: applyEdits(input.text, edits) } : input;
  });
}
