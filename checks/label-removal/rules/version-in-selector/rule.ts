import type { Rule } from '../../../core/convention.ts';
import { jsonEqual, stringAt } from '../../../core/json.ts';
import { code } from '../../../core/wording.ts';
import type { Analysis, Upgrade } from '../../analysis.ts';
import { causesOf, problemAt } from '../../findings/occurrences.ts';
import { imageTags, type VersionedKey, versionedKeys } from '../../model/versioned-keys.ts';

/** Once an upgrade is refused, `selector-changed` names these keys. */
function hasFailed(upgrade: Upgrade): boolean {
  return upgrade.possible.some(
    (simulation) => causesOf(simulation, 'selector-changed').length + causesOf(simulation, 'claim-template').length > 0,
  );
}

/** The image has moved on and the label has not, so someone keeps it fixed. */
function isFrozen(upgrade: Upgrade, { path, value }: VersionedKey): boolean {
  const old = upgrade.possible[0]?.before?.object;
  return (
    old !== undefined &&
    stringAt(old, ...path) === value &&
    !jsonEqual(imageTags(old), imageTags(upgrade.sent.manifest.value))
  );
}

export default {
  id: 'label-removal/version-in-selector',
  severity: 'warning',
  summary: 'A selector with a label that changes with each release, so that the next upgrade fails.',
  clause: 'selectors',
  *find({ upgrades }) {
    for (const upgrade of upgrades.filter((each) => !hasFailed(each))) {
      const { kind, manifest } = upgrade.sent;
      for (const versioned of versionedKeys(kind, manifest.value, manifest.ref.name)) {
        if (isFrozen(upgrade, versioned)) continue;
        const { path, key, why, isInClaim } = versioned;
        const place = isInClaim ? '`volumeClaimTemplates`' : 'the selector';
        yield problemAt(upgrade, path, {
          message: `The label ${code(key)} in ${place} changes with each release: ${why}. The API server refuses any change there, so the next upgrade fails.`,
          remedy: `Take it out of ${place}; it can stay on the pod template. If this ${manifest.ref.kind} has shipped, that is a change too: clusters must delete it once, or get it under a new name.`,
        });
      }
    }
  },
} satisfies Rule<Analysis>;
