import { check } from '../../checks/index.ts';
import { jsonInput } from '../support/custom-resources.ts';
import { eventually } from './eventually.ts';

export const SEED = Number(process.env.DIFFERENTIAL_SEED ?? 1);
export const SCALE = Number(process.env.DIFFERENTIAL_SCALE ?? 1);

const CRDS = '/apis/apiextensions.k8s.io/v1/customresourcedefinitions';
const DRY = '?dryRun=All';

export const causesIn = ({ status, body }) => (status === 422 ? body.details.causes : []);
export const tryCrd = (cluster, crd) => cluster.request('POST', CRDS + DRY, crd);

/**
 * Serves `crd`, with the `existing` objects stored under an earlier schema that took anything, as after an
 * operator's upgrade. Resolves to a function that tries a create, or an update of an object of the same name.
 */
export async function serve(cluster, crd, existing, options = {}) {
  const things = `/apis/${crd.spec.group}/v1/things`;
  const open = structuredClone(crd);
  open.spec.versions[0].schema.openAPIV3Schema = { type: 'object', 'x-kubernetes-preserve-unknown-fields': true };
  open.spec.versions[0].subresources = undefined;
  await cluster.request('POST', CRDS, open);
  await eventually(async () => (await cluster.request('GET', things)).status === 200);
  // The server holds back each create for two seconds while a CRD is new, so they go together.
  await Promise.all(existing.map((thing) => cluster.request('POST', things, thing)));
  const patch = [{ op: 'replace', path: '/spec/versions', value: crd.spec.versions }];
  await cluster.request('PATCH', `${CRDS}/${crd.metadata.name}`, patch, 'application/json-patch+json');
  const probe = { ...existing[0], probe: true };
  await eventually(async () => {
    const { body } = await cluster.request('GET', `${things}/${probe.metadata.name}`);
    const answer = await cluster.request('PUT', `${things}/${probe.metadata.name}${DRY}`, {
      ...probe,
      metadata: body.metadata,
    });
    return [422, 'hang-up'].includes(answer.status) || answer.warnings.some((warning) => warning.includes('probe'));
  });

  return async (thing) => {
    const address = `${things}/${thing.metadata.name}`;
    const { status, body: live } = await cluster.request('GET', address);
    const response = await (status === 200
      ? cluster.request('PUT', address + DRY, {
          ...thing,
          metadata: { ...thing.metadata, resourceVersion: live.metadata.resourceVersion },
        })
      : cluster.request('POST', things + DRY, thing));
    const twins = status === 200 ? [jsonInput('thing', live, 'live')] : [];
    // Like the PUT above, library-go replaces the object.
    const { verdicts, findings } = await check([jsonInput('crd', crd), jsonInput('thing', thing), ...twins], {
      applier: 'library-go',
      ...options,
    });
    return { response, live, findings, verdict: verdicts.find(({ type }) => type === 'resource') };
  };
}
