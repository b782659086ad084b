import { SIMPLE_KINDS } from '../../../input/diff/whole.ts';

// What a diff that hides `kind` or `apiVersion` is taken for.

export const API_VERSIONS = new Map([...SIMPLE_KINDS, ['CustomResourceDefinition', 'apiextensions.k8s.io/v1']]);
const SHORT_NAMES = {
  ns: 'Namespace',
  cm: 'ConfigMap',
  svc: 'Service',
  sa: 'ServiceAccount',
  deploy: 'Deployment',
  ds: 'DaemonSet',
  sts: 'StatefulSet',
  crd: 'CustomResourceDefinition',
};
const LONGEST_FIRST = [...API_VERSIONS.keys()].sort((a, b) => b.length - a.length);

/** `00_namespace.yaml`, `metrics-service.yaml`, `svc.yaml`: a file is named for its kind at its end, or else at its start. */
export function kindSuggestedBy(path: string): string | undefined {
  const name = path.slice(path.lastIndexOf('/') + 1).toLowerCase();
  const words = name.replace(/\.ya?ml.*/, '').match(/[a-z]+/g) ?? [];
  const joined = words.join('');
  return (
    Object.entries(SHORT_NAMES).find(([short]) => short === words.at(-1))?.[1] ??
    LONGEST_FIRST.find((kind) => joined.endsWith(kind.toLowerCase())) ??
    LONGEST_FIRST.find((kind) => kind.toLowerCase() === words[0])
  );
}
