import { valueAt } from '../../../core/json.ts';
import { hasPlaceholder } from '../../../input/placeholders.ts';
import { LAST_APPLIED } from '../../../platform/annotations.ts';
import { differingKeys, excessiveBytes, merged, readKeys, sameKeys, without } from '../key-maps.ts';
import { isSetByCluster, NAMESPACE_NAME } from '../keys.ts';
import { claimPlaces, holdsLabels, isOnJobTemplate, isOnTemplate } from '../maps.ts';
import type { Cause, Keys, Maps, Sent, Stored, Write } from '../types.ts';
import { selectorChanged, unmatchedKeys } from './selector.ts';

// The API server's part of a write: what it adds, and what it refuses.

const TEMPLATE_LABELS = ['spec', 'template', 'metadata', 'labels'];

function entryCauses(sent: Sent, maps: Maps): Cause[] {
  return sent.entryCauses.filter((cause) => {
    const { type, map, key = '' } = cause;
    if ('refuses' in cause && cause.refuses) return false;
    if (type === 'non-string' || !map) return true;
    return maps[map].has(key) && !(sent.kind === 'Namespace' && map === 'labels' && key === NAMESPACE_NAME);
  });
}

function sizeCauses(sent: Sent, maps: Maps): Cause[] {
  return sent.maps.flatMap(({ name, path, strings }): Cause[] => {
    const bytes = holdsLabels(name) || isOnJobTemplate(name) ? undefined : excessiveBytes(maps[name]);
    if (bytes === undefined) return [];
    return [{ type: 'size', path, bytes, ofLastApplied: maps[name].has(LAST_APPLIED) && !excessiveBytes(strings) }];
  });
}

function selectorCauses(sent: Sent, { selector, maps }: Stored, before: Stored | undefined): Cause[] {
  // A value that does not decode stops the request before any selector is looked at.
  if (!selector || sent.entryCauses.some(({ type }) => type === 'non-string')) return [];
  const was = before?.selector;
  if (was && selectorChanged(was, selector)) return [{ type: 'selector-changed', path: ['spec', 'selector'], was }];
  const isJudged = sent.extent === 'whole' ? valueAt(sent.manifest.value, 'spec', 'template') : before;
  if (!isJudged) return [];
  // Where labels may be out of sight, only a match that this change breaks is certain.
  const unseen = new Set(sent.extent !== 'whole' && before ? unmatchedKeys(selector, before.maps.templateLabels) : []);
  return unmatchedKeys(selector, maps.templateLabels)
    .filter((key) => !unseen.has(key))
    .map((key) => ({ type: 'selector-mismatch', path: [...TEMPLATE_LABELS, key], selected: key }));
}

function jobCauses(sent: Sent, maps: Maps, before: Stored | undefined): Cause[] {
  if (sent.kind !== 'Job.batch' || !before || valueAt(before.object, 'spec', 'suspend') === true) return [];
  const written = (keys: Keys): Keys => without(keys, isSetByCluster);
  const changed = sent.maps.find(
    ({ name }) => isOnTemplate(name) && !sameKeys(written(before.maps[name]), written(maps[name])),
  );
  return changed ? [{ type: 'job-template', path: changed.path }] : [];
}

function claimCauses({ kind, manifest: { value } }: Sent, before: Stored | undefined): Cause[] {
  const shared = before ? claimPlaces(kind, value).slice(0, claimPlaces(kind, before.object).length) : [];
  return shared.flatMap(({ path }): Cause[] => {
    const [was, now] = [readKeys(valueAt(before?.object, ...path)), readKeys(valueAt(value, ...path))];
    const changed = differingKeys(was, now).filter((key) => ![key, was.get(key), now.get(key)].some(hasPlaceholder));
    return changed.slice(0, 1).map((first) => ({ type: 'claim-template', path: [...path, first], changed }));
  });
}

function defaultedLabels({ kind, manifest }: Sent, { labels, templateLabels }: Maps): Keys {
  if (kind === 'Namespace') return merged(labels, [[NAMESPACE_NAME, manifest.ref.name]]);
  const inheritsFromTemplate = kind === 'Job.batch' || kind === 'ReplicationController';
  return inheritsFromTemplate && labels.size === 0 ? templateLabels : labels;
}

/** Takes the object that an applier has worked out: a create, or an update of `before`. */
export function submit(sent: Sent, draft: Partial<Stored> & { maps: Maps }, before?: Stored): Write {
  const stored: Stored = {
    selector: sent.selector ?? before?.selector,
    object: sent.manifest.value,
    isLive: false,
    lastApplied: undefined,
    owners: undefined,
    ...draft,
    maps: { ...draft.maps, labels: defaultedLabels(sent, draft.maps) },
  };
  const causes = [
    ...entryCauses(sent, stored.maps),
    ...sizeCauses(sent, stored.maps),
    ...selectorCauses(sent, stored, before),
    ...jobCauses(sent, stored.maps, before),
    ...claimCauses(sent, before),
  ];
  return { stored, causes };
}
