// Cheap first looks, which decide whether Go is parsed for its API types.
import type { Passage } from '../../core/workspace.ts';
import { hasApiMarkers } from '../../input/file-kinds.ts';
import { goIn } from './source.ts';

/** It has controller-gen's markers, or embeds `ObjectMeta` as a kind does. */
export function mayHoldApiTypes(text: string): boolean {
  return hasApiMarkers(text) || /\.ObjectMeta[ \t]+`json:|\/\/ ?\+(?:listType|listMapKey|groupName)=/.test(text);
}

export function holdsApiTypes(passage: Passage): boolean {
  return mayHoldApiTypes(passage.text) && goIn(passage).length > 0;
}
