import { crdRule } from '../../findings/cause-rule.ts';

export default crdRule({
  id: 'structural-crds/v1beta1',
  severity: 'warning',
  summary: 'The CRD API that OpenShift 4.9 stopped serving.',
  clause: 'v1beta1',
  remedy: 'Convert it to `apiextensions.k8s.io/v1`, where each version has its own structural schema.',
  inGo: 'Pass `crd:crdVersions=v1` to controller-gen.',
  *inspect(crd) {
    const { manifest, definition, supported, server } = crd;
    // In a bundle, the version convention says which releases this rules out.
    if (
      definition.api === 'v1' ||
      !server.servesV1beta1 ||
      supported?.by === 'own-bundle' ||
      manifest.group !== 'apiextensions.k8s.io'
    )
      return;
    const pruning = definition.preserveUnknownFields
      ? ' It keeps unknown fields, which v1 drops unless the schema says otherwise.'
      : '';
    yield {
      path: ['apiVersion'],
      at: manifest.valueSpan(['apiVersion']),
      message: `Kubernetes 1.22 (OpenShift 4.9) and later do not serve v1beta1 CRDs, so this one cannot be installed there.${pruning}`,
      fixes: crd.conversionFixes(),
    };
  },
});
