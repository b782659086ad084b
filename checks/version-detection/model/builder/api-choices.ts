// The APIs that the requirement builder offers and accepts.
import { likelyName } from '../../../core/likely-name.ts';
import { code } from '../../../core/wording.ts';
import { type Api, apiName, BUILT_IN_APIS, splitApiVersion } from '../../../platform/releases/apis.ts';
import { firstReleaseWith } from '../../../platform/releases/releases.ts';
import { availabilityOf } from '../native-apis.ts';

export const COMMON_APIS = [
  'route.openshift.io/v1 Route',
  'security.openshift.io/v1 SecurityContextConstraints',
  'console.openshift.io/v1 ConsolePlugin',
  'monitoring.coreos.com/v1 ServiceMonitor',
  'policy/v1 PodDisruptionBudget',
  'admissionregistration.k8s.io/v1 ValidatingAdmissionPolicy',
];

export const API_CHOICES = [
  ...new Set([
    ...COMMON_APIS,
    ...BUILT_IN_APIS.filter((api) => !api.removed && !api.offByDefault && firstReleaseWith(api.introduced)).map(
      apiName,
    ),
  ]),
];

// Nothing that passes needs escaping in a quoted string of YAML or Go.
const API = /^((?:[a-z\d][a-z\d.-]{0,252}\/)?v\d[a-z\d]{0,20})(?:,\s*Kind=|[\s/]+)([A-Za-z][A-Za-z\d]{0,62})$/;

export function parseApi(text: string): Api | undefined {
  const [, apiVersion, kind] = API.exec(text.trim()) ?? [];
  return apiVersion && kind ? { ...splitApiVersion(apiVersion), kind } : undefined;
}

/** The usual spelling of a typed API, or why no bundle should require it. */
export function readApiChoice(text: string): { name: string } | { refusal: string } {
  const api = parseApi(text);
  if (!api) return { refusal: 'Write the `apiVersion` and the kind, such as `batch/v1 CronJob`.' };
  const name = apiName(api);
  const availability = availabilityOf(api);
  const refuse = (fault: string, other?: Api): { refusal: string } => ({
    refusal: `${code(name)} ${fault}.${other ? ` Try ${code(apiName(other))}.` : ''}`,
  });
  if (availability.type === 'nonexistent') return refuse('is in no known release', availability.meant);
  if (availability.type === 'off-by-default')
    return refuse('is in no known release, with its default settings', availability.successor);
  if (availability.type === 'built-in' && !firstReleaseWith(availability.api.introduced))
    return refuse('is in no known release');
  if (availability.type === 'built-in' && availability.api.removed) {
    return refuse(
      `is gone from OpenShift ${firstReleaseWith(availability.api.removed)?.openshift ?? 'a coming release'} on`,
      availability.successor,
    );
  }
  const meant = availability.type === 'unlisted' ? likelyName(name, API_CHOICES) : undefined;
  if (meant && parseApi(meant)?.group !== api.group) return refuse('is in no known release', parseApi(meant));
  if (availability.type === 'unlisted' && /^(?:[\w-]+|(?:openshift|k8s)\.io)$/.test(api.group))
    return refuse('has no such group');
  return /^[A-Z]/.test(api.kind) ? { name } : refuse('matches nothing: a kind is singular, and begins with a capital');
}
