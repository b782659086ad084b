import { dump } from 'js-yaml';

export interface Workload {
  /** By path. Those below `new/` are checked. */
  files: Record<string, string>;
  /** Further flags. `@/` stands for the folder of the files. */
  flags?: string[];
  /** Must be in the output: a run that skipped the work would be quick, and prove nothing. */
  proof: RegExp;
}

export interface Growth {
  title: string;
  unit: string;
  /** The smaller of the two sizes: large enough that start-up does not hide the growth. */
  size: number;
  make(size: number): Workload;
  /** The goal for the larger size's peak memory. */
  mostMegabytes?: number;
}

const ACCEPTED = /no findings/;

function times<Item>(size: number, make: (index: number) => Item): Item[] {
  return Array.from({ length: size }, (_, index) => make(index));
}

function yaml(value: object): string {
  return dump(value, { noRefs: true, lineWidth: -1 });
}

function crd(name: string, spec: object): object {
  const openAPIV3Schema = { type: 'object', properties: { spec: { type: 'object', ...spec } } };
  return {
    apiVersion: 'apiextensions.k8s.io/v1',
    kind: 'CustomResourceDefinition',
    metadata: { name: `${name}s.example.com` },
    spec: {
      group: 'example.com',
      scope: 'Namespaced',
      names: { plural: `${name}s`, kind: name.toUpperCase() },
      versions: [{ name: 'v1', served: true, storage: true, schema: { openAPIV3Schema } }],
    },
  };
}

function fields(size: number, make: (index: number) => object): object {
  return { properties: Object.fromEntries(times(size, (index) => [`field${index}`, make(index)])) };
}

/** With a pattern, defaults and a CEL rule, all of which differ by `index` so that no cache hides their cost. */
function richField(index: number): object {
  return {
    type: 'object',
    description: 'How many copies of the operand run, and what they are called.',
    properties: {
      name: { type: 'string', maxLength: 63, pattern: `^[a-z]+-${index}$`, default: `copy-${index}` },
      replicas: { type: 'integer', minimum: 0, maximum: index + 5, default: 1 },
    },
    'x-kubernetes-validations': [{ rule: `self.replicas <= ${index + 5}` }],
  };
}

function namespace(name: string, labels: object): object {
  return { apiVersion: 'v1', kind: 'Namespace', metadata: { name, labels } };
}

function namespaces(size: number, labels: object): object[] {
  return times(size, (index) => namespace(`widget-${index}`, labels));
}

function list(items: object[]): object {
  return { apiVersion: 'v1', kind: 'List', items };
}

function widget(index: number): object {
  const metadata = { name: `widget-${index}`, namespace: 'demo' };
  return { apiVersion: 'example.com/v1', kind: 'WIDGET', metadata, spec: { replicas: index, name: 'a' } };
}

/** Each version replaces the one before, changes its Deployment's selector, and loosens its CRD. */
function bundle(index: number): [string, string][] {
  const labels = { app: `widget-${index}` };
  const template = { metadata: { labels }, spec: { containers: [{ name: 'manager', image: 'example.com/a' }] } };
  const deployments = [{ name: 'widget', spec: { selector: { matchLabels: labels }, template } }];
  const csv = {
    apiVersion: 'operators.coreos.com/v1alpha1',
    kind: 'ClusterServiceVersion',
    metadata: { name: `widget.v1.${index}.0` },
    spec: {
      version: `1.${index}.0`,
      ...(index > 0 && { replaces: `widget.v1.${index - 1}.0` }),
      minKubeVersion: '1.25.0',
      installModes: [{ type: 'AllNamespaces', supported: true }],
      install: { strategy: 'deployment', spec: { deployments } },
    },
  };
  const annotations = { 'operators.operatorframework.io.bundle.package.v1': 'widget' };
  const size = { type: 'integer', maximum: index };
  return [
    [`new/1.${index}.0/manifests/widget.clusterserviceversion.yaml`, yaml(csv)],
    [`new/1.${index}.0/manifests/crd.yaml`, yaml(crd('widget', { properties: { size } }))],
    [`new/1.${index}.0/metadata/annotations.yaml`, yaml({ annotations })],
  ];
}

/** The revisions of one Namespace, each of which drops the label of the one before. */
export function revisions(size: number): string[] {
  return times(size, (index) => yaml(namespace('widget', { [`key-${index}`]: 'a' })));
}

export const SMALL_MANIFEST: Workload = {
  files: { 'new/namespace.yaml': yaml(namespace('widget', { tier: 'backend' })) },
  proof: ACCEPTED,
};

export const SMALL_CRD: Workload = {
  files: { 'new/crd.yaml': yaml(crd('widget', fields(2, richField))) },
  proof: /accepts.*no findings/s,
};

export const GROWTHS: Growth[] = [
  {
    title: 'Many files',
    unit: 'CRDs',
    size: 400,
    make: (size) => ({
      files: Object.fromEntries(
        times(size, (index) => [
          `new/${index % 50}/${index}.yaml`,
          yaml(crd(`widget${index}`, { properties: { operand: richField(index) } })),
        ]),
      ),
      proof: new RegExp(`Checked ${size} files: no findings`),
    }),
  },
  {
    title: 'One huge CRD',
    unit: 'fields',
    size: 1000,
    make: (size) => ({ files: { 'new/crd.yaml': yaml(crd('widget', fields(size, richField))) }, proof: /Checked 1 / }),
  },
  {
    title: 'Thousands of findings',
    unit: 'findings',
    size: 2000,
    make: (size) => ({
      files: {
        'new/crd.yaml': yaml(
          crd(
            'widget',
            fields(size, () => ({ description: 'It has no type.' })),
          ),
        ),
      },
      proof: new RegExp(`${size} errors`),
    }),
  },
  {
    title: 'Upgrade pairs',
    unit: 'pairs',
    mostMegabytes: 450,
    size: 1000,
    make: (size) => ({
      files: {
        'old/namespaces.yaml': yaml(list(namespaces(size, { tier: 'backend', team: 'a' }))),
        'new/namespaces.yaml': yaml(list(namespaces(size, { tier: 'backend' }))),
      },
      flags: ['--previous', '@/old', '--applier', 'cvo'],
      proof: new RegExp(`${size} warnings`),
    }),
  },
  {
    title: 'One long line',
    unit: 'objects, each with a finding',
    size: 2000,
    make: (size) => ({
      files: { 'new/list.json': JSON.stringify(list(namespaces(size, { tier: 'backend', 'no spaces': 'a' }))) },
      proof: new RegExp(`${size} errors`),
    }),
  },
  {
    title: 'Bundles in a catalog',
    unit: 'bundles',
    size: 100,
    make: (size) => ({
      files: Object.fromEntries(times(size, bundle).flat()),
      proof: new RegExp(`${size - 1} errors`),
    }),
  },
  {
    title: 'Live objects',
    unit: 'objects of a changed CRD',
    size: 1000,
    make: (size) => ({
      files: {
        'new/crd.yaml': yaml(crd('widget', { properties: { replicas: { type: 'integer', maximum: 9 } } })),
        'old/crd.yaml': yaml(
          crd('widget', { properties: { replicas: { type: 'integer' }, name: { type: 'string' } } }),
        ),
        'live.yaml': yaml(list(times(size, widget))),
      },
      flags: ['--previous', '@/old', '--live', '@/live.yaml'],
      proof: new RegExp(`and ${size - 3} more without a warning`),
    }),
  },
];

const HEAD = 'apiVersion: v1\nkind: ConfigMap\nmetadata: {name: a}\n';

/** Each makes the text of a file that is past one limit. */
export const PAST_LIMITS: Record<string, () => string> = {
  'Size: 70 MB': () => `${HEAD}data: {a: ${'x'.repeat(70e6)}}\n`,
  'Nodes: five million': () => `${HEAD}data: [${'{a: 1},'.repeat(5e6 / 3)}]\n`,
  'Nesting: 100,000 levels': () => `${HEAD}data: ${'['.repeat(1e5)}${']'.repeat(1e5)}\n`,
  'Aliases: nine to the power of 12': () =>
    `${HEAD}a0: &a0 x\n${times(12, (level) => `a${level + 1}: &a${level + 1} [${`*a${level},`.repeat(9)}]\n`).join('')}`,
};

/** A `List` of 60 MB, made by repeating CRDs under new names. */
export function hugeList(crds: object[]): string {
  const items = crds.map((item) => yaml([item]));
  const parts = ['apiVersion: v1\nkind: List\nitems:\n'];
  for (let size = 0, index = 0; size < 60e6; index++) {
    const item = items[index % items.length] ?? '';
    const group = /^ {4}group: (.+\..+)$/m.exec(item)?.[1];
    parts.push(group ? item.replaceAll(group, `copy${index}.${group}`) : item);
    size += parts.at(-1)?.length ?? 0;
  }
  return parts.join('');
}
