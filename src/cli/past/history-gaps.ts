// What `--history` leaves out.
import { code, groupBy } from '../../../checks/core/api.ts';
import type { Input } from '../../../checks/index.ts';
import { isChartFile, isKustomization } from '../../../checks/input/api.ts';
import { unrenderedFiles } from '../../../checks/report/objects.ts';
import type { Scope } from '../config/scope.ts';
import { isShallow } from '../disk/git.ts';
import type { Gap } from '../render/gap.ts';
import { asSettings, settingsIn } from '../render/settings.ts';

const KEY_MAPS = new Set(['labels', 'annotations', 'commonLabels', 'commonAnnotations', 'pairs']);
const DEEPEST_KEY_MAP = 6;

/** `--history` goes only as far back as the clone does. */
export function shallowGaps({ root }: Scope, inputs: Input[]): Gap[] {
  const reason = 'This clone is shallow, so `--history` saw only its newest commits.';
  const remedy = 'Run `git fetch --unshallow` first. In GitHub Actions, check out with `fetch-depth: 0`.';
  return isShallow(root) ? [{ file: inputs[0]?.name ?? '', reason, remedy }] : [];
}

function keysIn(value: unknown, depth = 0): string[] {
  return Object.entries(depth > DEEPEST_KEY_MAP ? {} : asSettings(value)).flatMap(([field, each]) =>
    KEY_MAPS.has(field) && !Array.isArray(each) ? Object.keys(asSettings(each)) : keysIn(each, depth + 1),
  );
}

/** The labels and annotations that a kustomization or a patch sets. */
function keysSetBy({ text }: Input): string[] {
  return text.split(/^---/m).flatMap((document) => keysIn(settingsIn(document)));
}

/** What the history holds that only a build would show: charts, and keys that a kustomization or a patch no longer sets. */
export function unbuiltHistoryGaps(inputs: Input[], history: Input[]): Gap[] {
  const remedy = 'Add `--render`, which builds each commit that changed it.';
  const versions = groupBy(history, ({ name }) => name);
  const charts = inputs
    .filter(({ name }) => isChartFile(name))
    .map(({ name }) => ({
      file: name,
      reason: 'The earlier versions of this chart were not built, and so not compared.',
      remedy,
    }));
  const patches = inputs.some(({ name }) => isKustomization(name)) ? unrenderedFiles(inputs) : undefined;
  const setters = inputs.filter(({ name }) => isKustomization(name) || patches?.get(name) === 'patch');
  const dropped = setters.flatMap((input) => {
    const today = new Set(keysSetBy(input));
    const gone = (versions.get(input.name) ?? []).flatMap((old) =>
      keysSetBy(old).flatMap((key) => (today.has(key) ? [] : `${code(key)} in ${code(old.revision ?? '')}`)),
    );
    const reason = `This file set ${gone.at(-1)}, and no longer does. Whether the key stays on clusters shows only in a build.`;
    return gone.length > 0 ? [{ file: input.name, reason, remedy }] : [];
  });
  return [...charts, ...dropped];
}
