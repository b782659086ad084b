import { dump } from 'js-yaml';

export const named = (version) => `widget.v${version}`;
export const versionOf = (name) => name.replace('widget.v', '');

/** `'1.1.0 replaces 1.0.0 skips 1.0.1,1.0.2 range <1.1.0'` as a channel's entry. */
export function entry(words) {
  const field = (key) => new RegExp(` ${key} (\\S+)`).exec(words)?.[1];
  return {
    name: named(words.split(' ')[0]),
    replaces: field('replaces') && named(field('replaces')),
    skips: field('skips')?.split(',').map(named),
    skipRange: / range (.*)/.exec(words)?.[1],
  };
}

/** The documents of a whole package. `properties` adds to the bundle of a version. */
export function blobs(channels, properties = {}) {
  const versions = new Set(Object.values(channels).flatMap((entries) => entries.map((words) => words.split(' ')[0])));
  return [
    { schema: 'olm.package', name: 'widget', defaultChannel: Object.keys(channels)[0] },
    ...Object.entries(channels).map(([name, entries]) => ({
      schema: 'olm.channel',
      package: 'widget',
      name,
      entries: entries.map(entry),
    })),
    ...[...versions].map((version) => ({
      schema: 'olm.bundle',
      package: 'widget',
      name: named(version),
      image: `example.com/widget:${version}`,
      properties: [{ type: 'olm.package', value: { packageName: 'widget', version } }, ...(properties[version] ?? [])],
    })),
  ];
}

export function file(name, documents, more = {}) {
  const text = [documents].flat().map((each) => dump(each, { skipInvalid: true, noRefs: true }));
  return { name, text: text.join('---\n'), discovered: true, ...more };
}

/** A bundle folder whose Deployment selects `app`. */
export function bundleFiles(version, { app = 'widget', ...spec } = {}) {
  const selected = { selector: { matchLabels: { app } }, template: { metadata: { labels: { app } } } };
  const folder = `operators/widget/${version}`;
  return [
    file(`${folder}/manifests/csv.yaml`, {
      apiVersion: 'operators.coreos.com/v1alpha1',
      kind: 'ClusterServiceVersion',
      metadata: { name: named(version) },
      spec: {
        version,
        minKubeVersion: '1.25.0',
        installModes: [{ type: 'AllNamespaces', supported: true }],
        install: { strategy: 'deployment', spec: { deployments: [{ name: 'widget', spec: selected }] } },
        ...spec,
      },
    }),
    file(`${folder}/metadata/annotations.yaml`, {
      annotations: { 'operators.operatorframework.io.bundle.package.v1': 'widget' },
    }),
  ];
}

export const catalogsOf = (report) => report.verdicts.filter(({ type }) => type === 'catalog');
export const stepsOf = ({ steps }) => steps.map(({ from, to }) => `${versionOf(from)}>${versionOf(to)}`);
