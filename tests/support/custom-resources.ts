export const jsonInput = (name, object, role = undefined) => ({
  name: `${name}.json`,
  text: JSON.stringify(object, null, 2),
  role,
});

export const causeKeys = (causes = []) => causes.map(({ field, reason }) => `${field} ${reason}`).sort();

export function crdWith(spec, { group = 'example.com', root = {}, version = {} } = {}) {
  const openAPIV3Schema = { type: 'object', ...root, properties: { spec, ...root.properties } };
  return {
    apiVersion: 'apiextensions.k8s.io/v1',
    kind: 'CustomResourceDefinition',
    metadata: { name: `things.${group}` },
    spec: {
      group,
      scope: 'Cluster',
      names: { kind: 'Thing', plural: 'things' },
      versions: [{ name: 'v1', served: true, storage: true, schema: { openAPIV3Schema }, ...version }],
    },
  };
}

export function thingWith(spec, { group = 'example.com', name = 'one', ...rest } = {}) {
  return { apiVersion: `${group}/v1`, kind: 'Thing', metadata: { name }, spec, ...rest };
}
