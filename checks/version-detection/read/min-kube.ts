import { type Json, type Path, valueAt } from '../../core/json.ts';
import type { Document } from '../../core/workspace.ts';
import { setField } from '../../input/edits.ts';
import { hasPlaceholder } from '../../input/placeholders.ts';
import { kubeMinor, parseMinKube, sdkOpinion } from '../../platform/olm/min-kube.ts';
import { findRelease, firstReleaseWith, minorOf } from '../../platform/releases/releases.ts';
import type { IntendedMinKube, MinKube } from '../analysis.ts';
import { siteOf, writtenText } from '../sites.ts';

const LOWER_BOUND = /^(>=|\^|~)? ?[vV]{0,2}(\d{1,4}\.\d{1,4})(?:\.(\d{1,4}))?(.*)$/;

/** The value that the author probably meant, for one that OLM cannot read or no cluster meets. */
export function meantBy(text: string): IntendedMinKube | undefined {
  const [, operator, written = '', patch = 0, rest] = LOWER_BOUND.exec(text.trim().slice(0, 100)) ?? [];
  const minor = minorOf(written);
  const release = findRelease(minor);
  if (release) return { value: `${release.kubernetes}.0`, isCertain: false, release: release.openshift };
  if (!minor?.startsWith('1.')) return undefined;
  return { value: `${minor}.${Number(patch)}`, isCertain: operator === undefined && rest === '' };
}

export function readMinKube(document: Document, path: Path, labelStart?: string): MinKube {
  const value = valueAt(document.value, ...path) ?? '';
  const text = value === '' ? '' : writtenText(document, path);
  const rewrite: MinKube['rewrite'] = (other) => setField(document, path, other);
  return judgeMinKube(value, { site: siteOf(document, path), text, rewrite }, labelStart);
}

/** `labelStart` is the oldest release that the bundle's label admits, which says what a missing value should be. */
export function judgeMinKube(
  value: Json,
  field: Pick<MinKube, 'site' | 'text' | 'rewrite'>,
  labelStart?: string,
): MinKube {
  const { text } = field;
  if (value === '') {
    const release = findRelease(labelStart);
    const suggested = release && { value: `${release.kubernetes}.0`, release: release.openshift };
    return { ...field, state: 'missing', suggested };
  }
  if (hasPlaceholder(value)) return { ...field, state: 'placeholder' };
  const isString = typeof value === 'string';
  const version = isString ? parseMinKube(value) : undefined;
  if (!version) return { ...field, state: 'invalid', isString, meant: meantBy(text) };
  if (version.major > 1) return { ...field, state: 'unreachable', meant: meantBy(text) };
  const first = firstReleaseWith(kubeMinor(version));
  return { ...field, state: 'valid', version, first, isSemver: sdkOpinion(text.replace(/^v/, '')) === 'ok' };
}
