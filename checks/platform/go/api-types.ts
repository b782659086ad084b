// Cheap first looks, which decide whether Go is parsed for its API types.
import { memoisedWeakly } from '../../core/collections.ts';
import type { Passage } from '../../core/workspace.ts';
import { hasApiMarkers } from '../../input/file-kinds.ts';
import { goIn } from './source.ts';

/** It has controller-gen's markers, or embeds `ObjectMeta` as a kind does. */
export function mayHoldApiTypes(text: string): boolean {
  return hasApiMarkers(text) || /\.ObjectMeta[ \t]+`json:|\/\/ ?\+(?:listType|listMapKey|groupName)=/.test(text);
}

export const holdsApiTypes = memoisedWeakly(
  (passage: Passage): boolean => mayHoldApiTypes(passage.text) && goIn(passage).length > 0,
);
