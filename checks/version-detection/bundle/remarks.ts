import { listAt, stringAt } from '../../core/json.ts';
import { code, list } from '../../core/wording.ts';
import type { Manifest } from '../../core/workspace.ts';
import type { Bundle } from '../analysis.ts';
import { distinctApis } from './needed-apis.ts';

export function namesAt(csv: Manifest, section: string, role: 'owned' | 'required'): string[] {
  return listAt(csv.value, 'spec', section, role).map(
    (entry) => stringAt(entry, 'name') ?? stringAt(entry, 'kind') ?? '',
  );
}

export function caveats({ csv, minKube, neededApis, isAlone }: Bundle): string[] {
  const unlisted = distinctApis(neededApis)
    .filter(({ releases }) => !releases)
    .map(({ name }) => code(name));
  const required = [
    ...namesAt(csv, 'customresourcedefinitions', 'required'),
    ...namesAt(csv, 'apiservicedefinitions', 'required'),
  ];
  return [
    minKube.state === 'placeholder' &&
      `\`minKubeVersion\` is the placeholder ${code(minKube.text)}, and is not counted.`,
    isAlone && 'Only the CSV was read. A CRD or other manifest in its bundle can narrow the range.',
    unlisted.length > 0 &&
      `It also needs ${list(unlisted, 'and', 4)}. No version proves that a cluster serves ${unlisted.length > 1 ? 'these' : 'this'}: \`oc api-resources\` does.`,
    required.length > 0 && `It needs a provider for ${list(required.map(code), 'and', 4)}, on any release.`,
  ].filter((line) => line !== false);
}

export function underOlmV1({ csv, minKube, neededApis, max, hasDependenciesFile }: Bundle): string[] {
  const ignored = [
    minKube.state !== 'missing' && '`minKubeVersion`',
    neededApis.some(({ via }) => via === 'nativeAPIs') && '`nativeAPIs`',
  ].filter((field) => field !== false);
  const requires = ['customresourcedefinitions', 'apiservicedefinitions'].some(
    (section) => namesAt(csv, section, 'required').length > 0,
  );
  return [
    ignored.length > 0 && `OLM v1 ignores ${list(ignored)}.`,
    (requires || hasDependenciesFile) && 'OLM v1 refuses this bundle, because it has dependencies.',
    namesAt(csv, 'apiservicedefinitions', 'owned').length > 0 &&
      'OLM v1 refuses this bundle, because it owns an APIService.',
    max.v0.state === 'set' &&
      max.v1.state === 'invalid' &&
      'OLM v1 cannot read its `olm.maxOpenShiftVersion`, and blocks every minor update.',
  ].filter((line) => line !== false);
}
