// What a comment that is no marker was probably meant to be.
import { likelyName } from '../../../core/likely-name.ts';
import { DEFINITIONS, definitionOf, VALIDATION, writtenName } from './definitions.ts';

/** Other generators of controller-tools, and kubebuilder itself, read these. */
const OF_OTHER_TOOLS =
  /^kubebuilder:(?:object:(?:root|generate)|rbac|webhook|webhookconfiguration|scaffold|ac|docs-gen|subresource:?$)(?::|$)/;

const NAMES = DEFINITIONS.filter(({ isGated }) => !isGated).map(({ name }) => name);
const lastPart = (name: string): string => name.slice(name.lastIndexOf(':') + 1).toLowerCase();

export function isOfOtherTool(text: string): boolean {
  return OF_OTHER_TOOLS.test(writtenName(text));
}

/** The nearest known name: by spelling, or else the one with the same last part. */
function likelyMarkerName(name: string): string | undefined {
  const isOurs = /^kube\w*:/i.test(name);
  if (!isOurs && !/^(?:\w+|validation:\w+)$/.test(name)) return undefined;
  const plain = NAMES.filter((known) => known.includes(':items:') === /:items:/i.test(name));
  const exact = plain.filter((known) => lastPart(known) === lastPart(name));
  const moved =
    isOurs || name.startsWith('validation:')
      ? (exact.find((known) => known.startsWith(VALIDATION)) ?? exact[0])
      : undefined;
  // `Maximum` and `Minimum` are two letters apart, so the same last part counts for more than few edits.
  // Other tools have short markers too, such as `+groupGoName`.
  return moved ?? likelyName(name, isOurs ? plain : plain.filter(({ length }) => Math.abs(length - name.length) < 2));
}

/** The line with its name corrected, if that makes a marker of it. */
export function respelt(text: string): string | undefined {
  const tidy = text
    .replace(/^\+\s+/, '+')
    .replace(/^([^=]*?)\s+=\s*/, '$1=')
    .replace(/^(\+[\w:]+?)(?:[.,;:]$|\s+\/\/.*)/, '$1');
  // `MaxLength:5` and `MaxLength 5`.
  const withEquals = tidy.replace(/^(\+kubebuilder:(?:validation:[A-Z]\w+|default))[: ]\s*(?=[^=]+$)/, '$1=');
  const repaired = [tidy, withEquals].find(definitionOf);
  if (repaired) return repaired;
  const name = writtenName(tidy).replace(/:$/, '');
  const withoutArgument = name.slice(0, Math.max(0, name.lastIndexOf(':')));
  for (const written of [name, withoutArgument]) {
    const likely = likelyMarkerName(written);
    const corrected = likely && `+${likely}${tidy.slice(written.length + 1)}`;
    if (corrected && definitionOf(corrected)) return corrected;
  }
  return undefined;
}
