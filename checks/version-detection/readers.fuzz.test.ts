import fc from 'fast-check';
import { expect, it } from 'vitest';
import { csv, rulesOf } from '../../tests/support/bundles.ts';
import { check } from '../index.ts';

const SETTINGS = { numRuns: Number(process.env.FUZZ_RUNS ?? 150), seed: Number(process.env.FUZZ_SEED ?? 1) };

const soup = (pieces) =>
  fc
    .array(
      fc.oneof(
        { weight: 9, arbitrary: fc.constantFrom(...pieces.split('¦')) },
        fc.string({ unit: 'binary', maxLength: 3 }),
      ),
      { maxLength: 60, size: 'max' },
    )
    .map((parts) => parts.join(''));

const GO = soup(
  'func ¦f¦(¦)¦{¦}¦[¦]¦\n¦\r\n¦ ¦,¦;¦.¦v¦ := ¦ = ¦cv¦ClusterVersion ¦cv.Status.Desired.Version¦.Status.History¦.Version¦"4.6"¦"status"¦"desired"¦ >= ¦ == ¦ && ¦if ¦return ¦switch ¦case ¦range ¦len(¦"¦\'¦`¦\\¦//¦/*¦*/¦d.ServerGroups()¦_, l, err := d.ServerGroupsAndResources()¦err != nil¦"config.openshift.io"',
);
const OUTPUT = soup(
  'Server Version: ¦Kubernetes Version: ¦v1.25.3¦4.12.1¦\n¦\r\n¦ ¦> ¦```¦NAME SHORTNAMES APIVERSION NAMESPACED KIND¦pods¦apps/v1¦ true ¦Pod¦GitVersion:"¦RequirementsNotMet¦minKubeVersion (¦) > server version (¦)¦Native API does not exist¦ has invalid olm.maxOpenShiftVersion properties¦chart requires kubeVersion: ¦>= 1.2¦ - ¦||¦~¦ which is incompatible with Kubernetes ¦-gke¦Kind: ¦status: NotPresent¦- ¦kind: ServiceAccount¦dependents:',
);
const CHART = soup('>=¦<¦^¦~¦ ¦ - ¦||¦,¦v¦1¦.¦24¦x¦*¦-0¦"').map((range) => `kubeVersion: ${JSON.stringify(range)}`);
const DOCKERFILE = soup(
  'LABEL ¦COPY ¦com.redhat.openshift.versions¦operators.operatorframework.io.bundle.package.v1¦=¦"¦\'¦v4.6¦-¦,¦ ¦\\\n¦\n¦#¦manifests¦/¦..¦$A',
);
const anyValue = fc.oneof(fc.jsonValue({ maxDepth: 2 }), soup('v¦1¦.¦4¦20¦-¦+¦ ¦=¦apps¦v1¦Pod'));
const listOf = (fields) =>
  fc.oneof(
    anyValue,
    fc.array(fc.record(Object.fromEntries(fields.map((field) => [field, anyValue])), { requiredKeys: [] }), {
      maxLength: 3,
    }),
  );

async function expectSpansInside(inputs) {
  const { findings } = await check(inputs);
  for (const { file, line, column, endLine, endColumn, fixes } of findings) {
    const lines = inputs
      .find(({ name }) => name === file)
      .text.replace(/\r(?!\r*\n)/g, '\n')
      .split('\n');
    expect(column).toBeGreaterThan(0);
    expect(endLine - line || endColumn - column).toBeGreaterThanOrEqual(0);
    expect(endColumn).toBeLessThanOrEqual(lines[endLine - 1].length + 1);
    for (const edit of fixes.flatMap(({ edits }) => edits)) {
      expect(edit.end).toBeLessThanOrEqual(inputs.find(({ name }) => name === edit.file).text.length);
    }
  }
}

it.each([
  ['p.go', GO],
  ['pasted Go', GO],
  ['pasted output', OUTPUT],
  ['Chart.yaml', CHART],
  ['bundle.Dockerfile', DOCKERFILE],
])('reads any %s', async (name, texts) => {
  const bundle = [
    csv({ minKubeVersion: '1.25.0' }),
    { name: 'metadata/annotations.yaml', text: 'annotations:\n  com.redhat.openshift.versions: v4.8\n' },
  ];
  await fc.assert(
    fc.asyncProperty(texts, (text) => expectSpansInside([...bundle, { name, text }])),
    SETTINGS,
  );
});

it('reads a bundle of any shape', async () => {
  const apis = listOf(['name', 'group', 'version', 'kind']);
  const spec = fc.record(
    {
      minKubeVersion: anyValue,
      nativeAPIs: apis,
      customresourcedefinitions: fc.record({ required: apis }),
      installModes: listOf(['type', 'supported']),
      install: anyValue,
    },
    { requiredKeys: [] },
  );
  await fc.assert(
    fc.asyncProperty(spec, anyValue, anyValue, anyValue, (fields, max, label, other) => {
      const properties = [{ type: 'olm.maxOpenShiftVersion', value: max }];
      return expectSpansInside([
        csv(fields, { 'olm.properties': JSON.stringify(properties), 'com.redhat.openshift.versions': other }),
        {
          name: 'metadata/annotations.yaml',
          text: JSON.stringify({ annotations: { 'com.redhat.openshift.versions': label } }),
        },
        { name: 'metadata/properties.yaml', text: JSON.stringify({ properties: other }) },
        { name: 'version', text: 'Server Version: v1.25.3' },
      ]);
    }),
    SETTINGS,
  );
});

it('finds nothing in the comments and strings of Go', async () => {
  await fc.assert(
    fc.asyncProperty(GO, async (code) => {
      const comment = code.replace(/^/gm, '// x ').replaceAll('+kubebuilder', '');
      const literals = `${JSON.stringify(code)}, \`${code.replaceAll('`', '')}\``;
      const text = `package p\n\nfunc f(cv *configv1.ClusterVersion) {\n${comment}\n/* ${code.replaceAll('*', '')} */\nprint(${literals})\n}\n`;
      expect(rulesOf(await check([{ name: 'p.go', text }]))).toEqual([]);
    }),
    SETTINGS,
  );
});
