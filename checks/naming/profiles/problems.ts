import type { Problem } from '../../core/convention.ts';
import { formatPath } from '../../core/json.ts';
import type { Fix } from '../../core/types.ts';
import { code } from '../../core/wording.ts';
import type { Manifest } from '../../core/workspace.ts';
import { fixFrom, setField } from '../../input/edits.ts';
import { PROFILE_PREFIX } from '../../platform/payload/inclusion.ts';

export const ANNOTATIONS = ['metadata', 'annotations'];

/** At one annotation, or at the map of them. */
export function atAnnotation(manifest: Manifest, key?: string): Pick<Problem, 'at' | 'object' | 'path'> {
  const path = key ? [...ANNOTATIONS, key] : ANNOTATIONS;
  return { at: manifest.keySpan(path), object: manifest.ref, path: formatPath(path) };
}

export function theObject({ ref }: Manifest): string {
  return `${/^\w{1,63}$/.test(ref.kind) ? ref.kind : code(ref.kind)} ${code(ref.name)}`;
}

export function profileLine(profile: string): string {
  return `\`${PROFILE_PREFIX}${profile}: "true"\``;
}

export function addProfileFix(title: string, manifest: Manifest, profile: string): Fix[] {
  return fixFrom(title, false, setField(manifest, [...ANNOTATIONS, PROFILE_PREFIX + profile], 'true'));
}
