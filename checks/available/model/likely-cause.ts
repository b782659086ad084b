// Which failing operator explains another. This is a rule of thumb, and verdicts word it as one.

const CONTROL_PLANE = ['network', 'etcd', 'kube-apiserver'];
const ROUTES = ['machine-api', 'openshift-apiserver', 'ingress'];

/** What an operator needs besides the control plane, deepest first. A route needs a router, which needs a worker. */
const NEEDS = new Map([
  ['machine-api', ['cloud-credential']],
  ['cluster-autoscaler', ['machine-api']],
  ['ingress', ['machine-api']],
  ['image-registry', ['machine-api']],
  ['monitoring', ROUTES],
  ['authentication', ROUTES],
  ['console', [...ROUTES, 'authentication']],
]);

/** The operator that most likely makes this one fail too. A control plane that is only degraded still serves. */
export function likelyCauseOf(
  name: string,
  down: ReadonlySet<string>,
  failing: ReadonlySet<string>,
): string | undefined {
  const below = CONTROL_PLANE.includes(name) ? CONTROL_PLANE.slice(0, CONTROL_PLANE.indexOf(name)) : CONTROL_PLANE;
  return below.find((needed) => down.has(needed)) ?? NEEDS.get(name)?.find((needed) => failing.has(needed));
}
