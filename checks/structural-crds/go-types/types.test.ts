import { describe, expect, it } from 'vitest';
import { exampleIds, loadExample } from '../../../src/examples.ts';
import { crdFile, field, goFile, judgeGo, V, widget } from '../../../tests/support/go-types.ts';
import { check, createSession } from '../../index.ts';
import { pluralOf } from './crd/plural.ts';

const LOOKAHEAD = `${V}Pattern=\`^(?!a)\``;
const RULES = 'x-kubernetes-validations';

it.each(
  Object.entries({
    Policy: 'policies',
    Gateway: 'gateways',
    Ingress: 'ingresses',
    DNS: 'dnses',
    Prometheus: 'prometheuses',
    NetworkStatus: 'networkstatuses',
    Settings: 'settings',
    Mesh: 'meshes',
    Sandbox: 'sandboxes',
    Repo: 'repoes',
    Istio: 'istios',
    APIServer: 'apiservers',
    ResourceQuota: 'resourcequotas',
    Redis: 'redis',
    Database: 'databases',
    Alias: 'aliases',
    Person: 'people',
    Metadata: 'metadata',
    GatewayAPI: 'gatewayapis',
    Cache: 'caches',
  }),
)('calls several of %s %s', (kind, plural) => {
  expect(pluralOf(kind)).toBe(plural);
});

it.each(exampleIds().filter((id) => /\/go-(?:wrong|right)$/.test(id)))('%s shows what it claims', async (id) => {
  const { findings } = await check(loadExample(id).inputs);
  const rules = new Set(findings.filter(({ severity }) => severity !== 'note').map(({ rule }) => rule));
  expect([...rules]).toEqual(id.endsWith('wrong') ? [id.replace(/\/go-wrong$/, '')] : []);
});

describe('a type', () => {
  it.each([
    ['an alias', 'A B', `${V}MaxLength=1\ntype B = string`, { type: 'string', maxLength: 1 }],
    ['declared as another', 'A B', `type B C\n\n${V}MaxLength=1\ntype C string`, { type: 'string', maxLength: 1 }],
    ['in a group', 'A B', `type (\n\t${V}Minimum=1\n\tB uint32\n)`, { type: 'integer', format: 'int32', minimum: 1 }],
    [
      'with constants',
      'A B',
      '// +k8s:enum\ntype B string\n\nconst (\n\tY B = "y"\n\tX B = "x"\n)',
      { type: 'string', enum: ['x', 'y'] },
    ],
    ['with an embedded marshaler', 'A B', `${V}Type=string\ntype B struct {\n\tmetav1.Duration\n}`, { type: 'string' }],
  ])('is followed when it is %s', async (_, declaration, more, expected) => {
    expect((await judgeGo(widget(field(declaration), { more }))).spec.properties.a).toEqual(expected);
  });

  it('may be inlined twice without its defaults clashing', async () => {
    const more = `type B struct {\n${field('A corev1.SecretKeySelector')}}`;
    const { found, spec } = await judgeGo(
      widget(`${field('A corev1.SecretKeySelector')}\tB \`json:",inline"\``, { more }),
    );
    expect([found, spec.properties.a.properties.name]).toEqual([[], { type: 'string', default: '' }]);
  });

  it.each([[[]], [[{ name: 'go.mod', text: 'module example.com/op\n', discovered: true }]]])(
    'is followed into another package',
    async (more) => {
      const shared = { name: 'api/shared/names.go', text: `package shared\n\n${LOOKAHEAD}\ntype Name string\n` };
      const { findings } = await judgeGo(
        widget(field('A shared.Name'), { imports: '"example.com/op/api/shared"' }),
        shared,
        ...more,
      );
      expect(findings).toMatchObject([{ rule: 'structural-crds/invalid-pattern', file: shared.name, line: 3 }]);
    },
  );
});

describe('an opaque type', () => {
  const reads = (rule) => `${V}XValidation:rule="${rule}"`;

  it.each([
    [field('A corev1.Affinity'), reads('has(self.a.nodeAffinity)')],
    [field('A corev1.Affinity', reads('has(self.nodeAffinity)'), '// +kubebuilder:default={nodeAffinity: {}}'), ''],
    [field('A []corev1.Container', '// +listType=map', '// +listMapKey=name', reads("self.all(c, c.name != '')")), ''],
    [field('A []corev1.Taint', reads("self.all(t, t.effect != '')")), ''],
    [field('A []corev1.Capability', '// +listType=set'), ''],
    [field('A Elsewhere', `${V}MaxLength=3`), ''],
    ['\tcorev1.PodSpec `json:",inline"`', reads('has(self.nodeName)')],
  ])('gives no tick and no alarm in %j', async (fields, onSpec) => {
    const report = await judgeGo(widget(fields, { onSpec }));
    const types = report.verdict.unchecked.filter((each) => !each.includes('`oc apply`'));
    expect([report.findings, report.verdict.accepted, report.verdict.tone, types.length]).toEqual([
      [],
      true,
      'unknown',
      1,
    ]);
    expect(report.coverage).toContainEqual(expect.objectContaining({ state: 'not-judged', code: 'opaque-type' }));
  });

  it('hides no fault beside it', async () => {
    const { found } = await judgeGo(widget(field('A corev1.Affinity'), { onSpec: reads('self.b > 0') }));
    expect(found).toEqual([`invalid-expression ${reads('self.b > 0')}`]);
  });

  it.each([
    ['a large one', field('A corev1.PodTemplateSpec')],
    ['many small ones', Array.from({ length: 60 }, (_, at) => field(`A${at} []corev1.EnvVar`)).join('')],
  ])('leaves the size in doubt: %s', async (_, fields) => {
    const { verdict } = await judgeGo(widget(fields));
    expect([verdict.tone === 'good', verdict.unchecked[0]]).toEqual([false, expect.stringContaining('`oc apply`')]);
  });

  describe('that a field has changed to', () => {
    const more = `type B struct {\n${field('Size int')}}`;
    const imports = 'other "example.org/other"';
    const committed = async () => crdFile((await judgeGo(widget(field('A B'), { more }))).verdict);

    it('makes the CRD stale if its fields are known', async () => {
      const { findings, verdict } = await judgeGo(widget(field('A corev1.Affinity')), await committed());
      expect(findings).toMatchObject([{ message: expect.stringContaining('`spec.a` lacks the fields of') }]);
      expect(verdict.tone).toBe('unknown');
    });

    it('is otherwise named in the headline', async () => {
      const { verdict } = await judgeGo(widget(field('A other.C'), { imports }), await committed());
      expect(verdict.headline).toContain('`other.C` as the committed CRD has it');
    });

    it.each([
      [field('A other.B'), 'unknown'],
      [field('A B'), 'unknown'],
      [field('A other.C', '// Older words.'), 'good'],
    ])('from %j, with the CRD as it was, is %s', async (before, tone) => {
      const copy = await committed();
      const old = [goFile(widget(before, { imports, more })), copy].map((each) => ({ ...each, role: 'previous' }));
      const { verdicts } = await judgeGo(widget(field('A other.C'), { imports }), copy, ...old);
      expect(verdicts.find(({ type, file }) => type === 'crd-update' && file.endsWith('.go')).tone).toBe(tone);
    });

    it('hides no lost marker', async () => {
      const limit = `${V}MaxProperties=1`;
      const copy = crdFile((await judgeGo(widget(field('A B'), { more: `${limit}\n${more}` }))).verdict);
      const old = goFile(widget(field('A other.B', `${V}Type=object`, limit), { imports }), { role: 'previous' });
      const { coverage } = await judgeGo(widget(field('A other.B', `${V}Type=object`), { imports }), copy, old);
      expect(coverage.filter(({ state }) => state === 'not-judged')).toMatchObject([{ code: 'opaque-change' }]);
    });
  });

  it('is taken from the committed CRD', async () => {
    const more = `type B struct {\n${field('Size int')}}`;
    const committed = crdFile((await judgeGo(widget(field('A B'), { more }))).verdict);
    const { verdict, found } = await judgeGo(widget(field('A corev1.B')), committed);
    expect([verdict.tone, verdict.unchecked, found]).toEqual(['good', [], []]);
    const typo = await judgeGo(widget(field('A corev1.B', reads('self.sise > 0'))), committed);
    expect(typo.findings.map(({ rule }) => rule).sort()).toEqual([
      'structural-crds/invalid-expression',
      'structural-crds/stale-crd',
    ]);
  });
});

describe('beside its CRD', () => {
  it('has the findings, with the copies in alsoAt, and any of their ignores applies', async () => {
    const text = widget(field('A string', LOOKAHEAD));
    const copy = crdFile((await judgeGo(text)).verdict);
    const inBundle = { ...copy, name: 'bundle/manifests/widgets.json' };
    const { findings } = await judgeGo(text, copy, inBundle);
    expect(findings.map(({ file, alsoAt }) => [file, alsoAt.map((each) => each.file).sort()])).toEqual([
      ['api/v1/types.go', [inBundle.name, copy.name]],
    ]);
    const ignoring = {
      name: 'crd.yaml',
      text: copy.text.replace(/"pattern".*/, '$& # operator-conventions: ignore structural-crds/invalid-pattern'),
    };
    expect((await judgeGo(text, ignoring)).findings).toEqual([]);
  });

  it('only warns of a fault that a patched CRD does not have', async () => {
    const { generated } = (await judgeGo(widget(field('A string')))).verdict;
    const patched = crdFile({ generated: { ...generated, metadata: { name: generated.metadata.name } } });
    const { findings, verdict } = await judgeGo(widget(field('A string', LOOKAHEAD)), patched);
    expect([findings.map(({ severity }) => severity), verdict.tone]).toEqual([['warning'], 'unknown']);
  });

  it('never fixes the generated file', async () => {
    const scoped = (scope) => widget(field('A int'), { onKind: `// +kubebuilder:resource:scope=${scope}` });
    const copy = crdFile((await judgeGo(scoped('cluster'))).verdict);
    const filesFixed = async (text) =>
      (await judgeGo(text, copy)).findings.flatMap(({ fixes }) =>
        fixes.flatMap(({ edits }) => edits.map(({ file }) => file)),
      );
    expect([await filesFixed(scoped('cluster')), await filesFixed(scoped('Cluster'))]).toEqual([
      ['api/v1/types.go'],
      [],
    ]);
  });

  it.each([
    [field('A int', '// New words.', `${V}Maximum=1`), undefined],
    [field('A int', `${V}Maximum=2`), '`maximum` of `spec.a` is `1` there and `2` here'],
    [field('A int'), 'it still has `maximum` of `spec.a`'],
    [field('A int', `${V}Maximum=1`) + field('Description string'), 'it lacks `spec.description`'],
    [field('A metav1.LabelSelector'), '`type` of `spec.a`'],
  ])('is stale or not with %j', async (fields, difference) => {
    const copy = crdFile((await judgeGo(widget(field('A int', `${V}Maximum=1`)))).verdict);
    const { findings } = await judgeGo(widget(fields), copy);
    expect(findings).toMatchObject(
      difference ? [{ rule: 'structural-crds/stale-crd', message: expect.stringContaining(difference) }] : [],
    );
  });

  it('takes a version whose Go was not given from the CRD', async () => {
    const v2 = {
      name: 'api/v2/types.go',
      text: widget(field('A int'), {
        version: 'v2',
        onKind: '// +kubebuilder:storageversion\n// +kubebuilder:resource:shortName=w',
      }),
    };
    const copy = crdFile((await judgeGo(widget(field('A int')), v2)).verdict);
    expect((await judgeGo(widget(field('A int')), copy)).found).toEqual([]);
    const goMod = { name: 'go.mod', text: 'module a\n', discovered: true };
    expect((await judgeGo(goFile(widget(field('A int')), { discovered: true }), copy, goMod)).found).toEqual([
      'stale-crd type Widget struct {',
    ]);
  });
});

describe('a custom resource', () => {
  const sample = (spec, group = 'example.com') => ({
    name: 'config/samples/widget.json',
    text: JSON.stringify({ apiVersion: `${group}/v1`, kind: 'Widget', metadata: { name: 'a' }, spec }),
  });
  const answerIn = ({ verdicts }) => verdicts.find(({ type }) => type === 'resource');

  it('is judged by the Go, where the committed CRD is stale', async () => {
    const copy = crdFile((await judgeGo(widget(field('A int')))).verdict);
    expect(answerIn(await judgeGo(widget(field('A int', `${V}Maximum=1`)), copy, sample({ a: 2 }))).accepted).toBe(
      false,
    );
  });

  it('earns no tick for a value of an opaque type', async () => {
    const text = widget(field('A []corev1.Volume') + field('B int'));
    const [within, beside] = await Promise.all(
      [{ a: [{ typo: 1 }] }, { b: 1 }].map((spec) => judgeGo(text, sample(spec))),
    );
    expect([answerIn(within).unchecked.length, answerIn(within).tone === 'good', answerIn(beside).tone]).toEqual([
      1,
      false,
      'good',
    ]);
  });

  it('shows the group of types that name none', async () => {
    const report = await judgeGo(widget(field('A int')).replace(/.*\n/, ''), sample({ a: 1 }, 'tools.acme.io'));
    expect([report.verdict.object.name, answerIn(report).accepted, report.findings]).toEqual([
      'widgets.tools.acme.io',
      true,
      [],
    ]);
  });
});

describe('with old Go', () => {
  const previous = (text, more) => goFile(text, { role: 'previous', ...more });
  const updateIn = ({ verdicts }) => verdicts.find(({ type }) => type === 'crd-update');

  it('judges the update, on the line that causes it', async () => {
    const report = await judgeGo(
      widget(field('A int', `${V}Maximum=1`)),
      previous(widget(field('A int') + field('B int'))),
    );
    expect(updateIn(report).changes.map(({ path, effect }) => `${path} ${effect}`)).toEqual([
      'spec.b loses-data',
      'spec.a refuses-existing',
    ]);
    expect(report.found).toContain(`schema-tightened ${V}Maximum=1`);
  });

  it('takes the files that the revision lacks as unchanged', async () => {
    const part = (fields) => `package v1\n\ntype B struct {\n${fields}}\n`;
    const name = 'api/v1/b.go';
    const report = await judgeGo(
      widget(field('A B')),
      { name, text: part(field('C int')) },
      previous(part(field('C int') + field('D int')), { name }),
    );
    expect(report.findings).toMatchObject([{ rule: 'structural-crds/field-removed' }]);
  });

  it('sees a version go', async () => {
    const stored = { onKind: '// +kubebuilder:storageversion' };
    const old = widget(field('A int'), { ...stored, version: 'v1beta1' });
    const { findings } = await judgeGo(
      widget(field('A int')),
      previous(old, { name: 'api/v1beta1/types.go' }),
      previous(widget(field('A int'))),
    );
    expect(findings.map(({ rule }) => rule)).toContain('structural-crds/stored-version-removed');
  });

  it.each([
    ['A corev1.Affinity', 'good'],
    ['A corev1.Volume', 'unknown'],
    ['A string', 'unknown'],
  ])('from %s to an opaque type is %s', async (before, tone) => {
    const report = await judgeGo(widget(field('A corev1.Affinity') + field('B int')), previous(widget(field(before))));
    expect([updateIn(report).tone, report.found]).toEqual([tone, []]);
  });
});

describe('input', () => {
  const text = widget(field('A string', LOOKAHEAD));

  it.each([
    ['with CRLF and a byte order mark', `\uFEFF${text.replaceAll('\n', '\r\n')}`],
    ['below its licence', `/*\nCopyright: the authors.\n*/\n\n${text}`],
    ['fenced', `\`\`\`go\n${text}\`\`\`\n`],
    ['quoted', text.replace(/^/gm, '> ')],
    ['indented', text.replace(/^/gm, '    ')],
  ])('is read when pasted %s', async (_, pasted) => {
    const { findings, verdict, coverage } = await judgeGo({ name: 'pasted', text: pasted });
    expect([findings.map(({ rule }) => rule), verdict.object.name]).toEqual([
      ['structural-crds/invalid-pattern'],
      'widgets.example.com',
    ]);
    expect(coverage.filter(({ state }) => state === 'not-judged')).toEqual([]);
  });

  it('earns no tick without its group or its kind', async () => {
    for (const part of [
      widget(field('A int')).replace(/.*\n/, ''),
      `type A struct {\n${field('A int', `${V}Minimum=1`)}}`,
    ]) {
      const report = await judgeGo(part);
      expect([report.verdict.tone, report.verdict.unchecked.length, report.findings]).toEqual(['unknown', 1, []]);
      expect(report.coverage.filter(({ state }) => state === 'not-judged')).toHaveLength(1);
    }
  });

  it('that does not parse is reported if named or changed, and the rest is judged', async () => {
    const broken = widget(`${field('A string', LOOKAHEAD)}\tB int = 3 \`json:"b"\``);
    const rulesWith = async (more) =>
      (await judgeGo(goFile(broken, more))).found.filter((each) => !each.startsWith('not-judged'));
    const both = [`invalid-pattern ${LOOKAHEAD}`, 'syntax B int = 3 `json:"b"`'];
    expect([await rulesWith({}), await rulesWith({ discovered: true, changed: true })]).toEqual([both, both]);
    expect(await rulesWith({ discovered: true })).toEqual(both.slice(0, 1));
  });

  it.each([
    ['double at each level', (at) => `${field(`A T${at + 1}`)}${field(`B T${at + 1}`)}`, 40],
    ['inline each other twice', (at) => `\tT${at + 1} \`json:",inline"\`\n\tA T${at + 1} \`json:",inline"\`\n`, 40],
    ['form a long chain', (at) => field(`A T${at + 1}`), 2000],
  ])('is refused when its types %s', async (_, fieldsAt, length) => {
    const more = Array.from({ length }, (_, at) => `type T${at} struct {\n${fieldsAt(at)}}\n`).join('');
    expect((await judgeGo(widget(field('A T0'), { more }))).found).toEqual(['limit type Widget struct {']);
  });

  it('leaves alone the types that a walk finds and that show no sign of controller-gen', async () => {
    const own = widget(field('A float64')).replace('// +kubebuilder:object:root=true', '');
    const configuration = widget(field('A float64')).replace(/.*ObjectMeta.*/, '');
    for (const each of [own, configuration]) {
      expect(await check([goFile(each, { discovered: true })])).toMatchObject({ findings: [], verdicts: [] });
    }
  });

  it("with OpenShift's feature gates is judged with all of them on, and earns no tick", async () => {
    const gated = (gate, values) => `// +openshift:validation:FeatureGateAwareEnum:featureGate=${gate},enum=${values}`;
    const { spec, verdict, found } = await judgeGo(
      widget(field('A string', gated('""', 'a'), gated('More', 'a;b'), '// +kubebuilder:default=b')),
    );
    expect([spec.properties.a.enum, verdict.tone, found]).toEqual([['a', 'b'], 'unknown', []]);
  });

  it('is judged again in a session when a type in another file changes', async () => {
    const session = createSession();
    const rulesWith = async (marker) => {
      const { findings } = await session.check([
        goFile(widget(field('A B'))),
        { name: 'api/v1/b.go', text: `package v1\n\n${marker}\ntype B string\n` },
      ]);
      return findings.length;
    };
    expect([await rulesWith(''), await rulesWith(LOOKAHEAD), await rulesWith('')]).toEqual([0, 1, 0]);
  });

  it('lists the rules of OneOf markers and immutable fields', async () => {
    const { spec } = await judgeGo(
      widget(field('A int', '// +k8s:immutable') + field('B int'), { onSpec: `${V}ExactlyOneOf=a;b` }),
    );
    expect(spec[RULES].map(({ rule }) => rule)).toEqual([
      '!has(oldSelf.a) || has(self.a)',
      '[has(self.a),has(self.b)].filter(x,x==true).size() == 1',
    ]);
  });
});
