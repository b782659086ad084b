import { listAt, stringAt } from '../../core/json.ts';
import { code, list } from '../../core/wording.ts';
import type { Manifest } from '../../core/workspace.ts';
import type { Bundle } from '../analysis.ts';
import { distinctApis } from '../model/needed-apis.ts';
import { OLM_V1_WEBHOOKS_FROM, refusesWebhooks } from '../model/olm-v1.ts';

export function namesAt(csv: Manifest, section: string, role: 'owned' | 'required'): string[] {
  return listAt(csv.value, 'spec', section, role).map(
    (entry) => stringAt(entry, 'name') ?? stringAt(entry, 'kind') ?? '',
  );
}

/** What another operator must provide. */
export function requiredApis({ csv }: Pick<Bundle, 'csv'>): string[] {
  return ['customresourcedefinitions', 'apiservicedefinitions'].flatMap((section) => namesAt(csv, section, 'required'));
}

/** Nothing if the cluster's release accepts them, or if the bundle installs on no release that does not. */
export function webhooksUnderOlmV1({ csv, releases }: Bundle, cluster: string | undefined): string[] {
  const asked = releases.filter(({ release, installs }) => (cluster ? release === cluster : installs));
  return asked.some(({ release }) => refusesWebhooks(csv, release))
    ? [`OLM v1 refuses this bundle on default clusters before ${OLM_V1_WEBHOOKS_FROM}, because it has webhooks.`]
    : [];
}

export function caveats(bundle: Bundle): string[] {
  const { minKube, neededApis, isAlone } = bundle;
  const unproven = distinctApis(neededApis)
    .filter(
      ({ releases, availability }) => !releases || (availability.type === 'built-in' && availability.api.isOptional),
    )
    .map(({ name }) => code(name));
  const required = requiredApis(bundle);
  return [
    minKube.state === 'placeholder' &&
      `\`minKubeVersion\` is the placeholder ${code(minKube.text)}, and is not counted.`,
    isAlone && 'Only the ClusterServiceVersion was read. A CRD or other manifest in its bundle can narrow the range.',
    unproven.length > 0 &&
      `It also needs ${list(unproven, 'and', 4)}. No version proves that a cluster serves ${unproven.length > 1 ? 'these' : 'this'}: \`oc api-resources\` does.`,
    required.length > 0 && `It needs a provider for ${list(required.map(code), 'and', 4)}, on any release.`,
  ].filter((line) => line !== false);
}

export function underOlmV1(bundle: Bundle): string[] {
  const { csv, minKube, neededApis, max, hasDependenciesFile, installModes } = bundle;
  const ignored = [
    minKube.state !== 'missing' && '`minKubeVersion`',
    neededApis.some(({ via }) => via === 'nativeAPIs') && '`nativeAPIs`',
  ].filter((field) => field !== false);
  return [
    ignored.length > 0 && `OLM v1 ignores ${list(ignored)}.`,
    installModes.supported?.includes('AllNamespaces') === false &&
      'OLM v1 refuses this bundle, because it lacks the install mode `AllNamespaces`.',
    (requiredApis(bundle).length > 0 || hasDependenciesFile) &&
      'OLM v1 refuses this bundle, because it has dependencies.',
    namesAt(csv, 'apiservicedefinitions', 'owned').length > 0 &&
      'OLM v1 refuses this bundle, because it owns an APIService.',
    max.v0.state === 'set' &&
      max.v1.state === 'invalid' &&
      'OLM v1 cannot read its `olm.maxOpenShiftVersion`, and blocks every minor update.',
  ].filter((line) => line !== false);
}
