import { crdRule } from '../../findings/cause-rule.ts';

export default crdRule({
  id: 'structural-crds/api-not-served',
  severity: 'error',
  summary: 'A v1beta1 CRD, for a chosen release that no longer serves that API.',
  clause: 'v1beta1',
  messages: {
    'v1beta1-not-served':
      'This CRD is written as `v1beta1`, which Kubernetes 1.22 (OpenShift 4.9) and later do not serve.',
  },
  remedy: 'Convert it to `apiextensions.k8s.io/v1`, where each version has its own structural schema.',
  inGo: 'Pass `crd:crdVersions=v1` to controller-gen.',
  *inspect(crd) {
    if (!crd.target || crd.definition.api === 'v1' || crd.server.servesV1beta1) return;
    yield {
      path: ['apiVersion'],
      at: crd.manifest.valueSpan(['apiVersion']),
      message: `${crd.target.name} does not serve v1beta1 CRDs, so this one cannot be installed. OpenShift 4.8 (Kubernetes 1.21) was the last that did.`,
      fixes: crd.conversionFixes(),
    };
  },
});
