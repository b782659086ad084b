import { describe, expect, it } from 'vitest';
import { expectFixesToClear, field, judgeGo, makefile, V, widget } from '../../../tests/support/go-types.ts';

const DEFAULT = '// +kubebuilder:default';

it.each([
  ['string', `${DEFAULT}:=fast`, { default: 'fast' }],
  ['string', `${DEFAULT}=two words`, { default: 'two words' }],
  ['string', `${DEFAULT}=""`, { default: '' }],
  ['bool', `${DEFAULT}=false`, { default: false }],
  ['int', `${DEFAULT}=-3`, { default: -3 }],
  ['[]string', `${DEFAULT}={a,"b,c"}`, { default: ['a', 'b,c'] }],
  ['[]string', `${DEFAULT}=a;b`, { default: ['a', 'b'] }],
  ['[]string', `${DEFAULT}={}`, { default: [] }],
  ['map[string][]int', `${DEFAULT}={a: {1, 2}, "b": {3}}`, { default: { a: [1, 2], b: [3] } }],
  ['[]map[string]string', `${DEFAULT}={{a: b}}`, { default: [{ a: 'b' }] }],
  ['map[string]int', '// +default={"a": 1}', { default: { a: 1 } }],
  ['string', `${V}Enum="";a-b;"1"`, { enum: ['', 'a-b', '1'] }],
  ['int', `${V}Enum={1,2}`, { enum: [1, 2] }],
  ['int', `${V}Minimum=0`, { minimum: 0 }],
  ['string', `${V}Pattern="^\\\\d+$"`, { pattern: '^\\d+$' }],
  ['[]string', `${V}items:MaxLength=3`, { items: { type: 'string', maxLength: 3 } }],
  [
    'string',
    `${V}XValidation:rule=\`self != ""\`,message=not empty`,
    { 'x-kubernetes-validations': [{ rule: 'self != ""', message: 'not empty' }] },
  ],
])('reads a %s with %s', async (type, marker, expected) => {
  const { spec, found } = await judgeGo(widget(field(`A ${type}`, marker)));
  expect([spec.properties.a, found]).toMatchObject([expected, []]);
});

describe('the generator fails', () => {
  it.each([
    ['A string', `${DEFAULT}=30s`, 'unreadable-marker', 1],
    ['A string', `${DEFAULT}=quay.io/a:1`, 'unreadable-marker', 1],
    ['A string', `${V}Pattern=^a{1,2}$`, 'unreadable-marker', 1],
    ['A string', `${V}Pattern="^\\d$"`, 'unreadable-marker', 1],
    ['A string', `${V}MaxLength=5 // why`, 'unreadable-marker', 0],
    ['A string', `${V}Required=true`, 'unreadable-marker', 0],
    ['A string', `${V}XValidation:message="m"`, 'unreadable-marker', 0],
    ['A string', `${V}XValidation:rule="true",msg="m"`, 'unreadable-marker', 0],
    ['A string', `${V}XValidation:rule="true",reason=Invalid`, 'marker-value', 0],
    ['A string', `${V}Maximum=5`, 'marker-needs-type', 1],
    ['A []string', `${V}MaxLength=5`, 'marker-needs-type', 1],
    ['A intstr.IntOrString', `${V}Pattern=a`, 'marker-needs-type', 2],
    ['A corev1.Affinity', `${V}MinProperties=1`, 'marker-needs-type', 1],
    ['A int', `${V}Maximum=1.5`, 'fraction-on-integer', 0],
    ['A []string', '// +listType=sets', 'marker-value', 1],
    ['A []metav1.Condition', '// +listMapKey=type', 'key-without-map', 1],
    ['A metav1.Time', `${V}Type=integer`, 'conflicting-types', 0],
    ['A any', '', 'interface', 1],
    ['A map[int]string', '', 'map-key', 0],
    ['A struct{}', '', 'anonymous-struct', 0],
    ['A func()', '', 'unsupported-type', 0],
    ['A time.Time', '', 'go-time', 0],
  ])('on %s with %s', async (declaration, marker, code, fixes) => {
    const report = await judgeGo(widget(field(declaration, marker)));
    expect(report.findings.map((each) => [each.rule, each.code, each.fixes.length])).toEqual([
      ['structural-crds/generator-fails', code, fixes],
    ]);
    expect(report.verdict).toMatchObject({ tone: 'bad', generated: null, generator: { fails: true } });
    await expectFixesToClear(report.inputs, report);
  });

  it('on a float, which only the options settle', async () => {
    const text = widget(field('A float64', `${V}Minimum=0.5`), { onSpec: `${V}XValidation:rule="self.a < 2.0"` });
    const [unknown, off, on] = await Promise.all([
      judgeGo(text),
      judgeGo(text, makefile('v0.21.0')),
      judgeGo(text, makefile('v0.21.0', 'crd:allowDangerousTypes=true')),
    ]);
    expect(
      [unknown, off, on].map(({ verdict, findings }) => [verdict.tone, findings.map(({ severity }) => severity)]),
    ).toEqual([
      ['unknown', ['warning']],
      ['bad', ['error']],
      ['good', []],
    ]);
  });

  it('on versions of which none is stored', async () => {
    const v2 = (onKind) => ({ name: 'api/v2/types.go', text: widget(field('A int'), { version: 'v2', onKind }) });
    expect((await judgeGo(widget(field('A int')), v2(''))).found).toEqual(['generator-fails type Widget struct {']);
    const { verdict, found } = await judgeGo(widget(field('A int')), v2('// +kubebuilder:storageversion'));
    expect([verdict.file, verdict.generated.spec.versions.map(({ storage }) => storage), found]).toEqual([
      'api/v2/types.go',
      [false, true],
      [],
    ]);
  });
});

describe('an ignored marker', () => {
  const tag = '`json:"a,omitempty"`';

  it.each([
    ['unknown', field('A string', '// +kubebuilder:MaxLength=5'), 1],
    ['unknown', field('A string', '// +kubebuiler:validation:MaxLength=5'), 1],
    ['unknown', field('A string', '// + kubebuilder:validation:MaxLength=5'), 1],
    ['unknown', field('A string', `${V}MaxLength = 5`), 1],
    ['unknown', field('A string', `${V}MaxLength:5`), 1],
    ['unknown', field('A string', `${V}Default=a`), 1],
    ['unknown', field('A string', `${V}Xvalidation:rule="true"`), 1],
    ['unknown', field('A string', `${V}maxItems=5`), 0],
    ['unknown', field('A []string', '// +listtype=set'), 1],
    ['no-plus', field('A string', '// kubebuilder:validation:MaxLength=5'), 1],
    ['end-of-line', `\tA string ${tag} ${V}MaxLength=5\n`, 1],
    ['below-field', `\tA string ${tag}\n\t${V}MaxLength=5\n`, 1],
    ['left-behind', `\t${V}MaxLength=5\n\t// B string \`json:"b"\`\n\n\tA string ${tag}\n`, 0],
    ['overridden', field('A string', `${V}Pattern=a`, `${V}Pattern=b`), 0],
    ['wrong-place', field('A string', '// +kubebuilder:subresource:status'), 0],
  ])('is %s in %j', async (code, fields, fixes) => {
    const report = await judgeGo(widget(fields));
    expect(report.findings.map((each) => [each.rule, each.code, each.fixes.length])).toEqual([
      ['structural-crds/ignored-marker', code, fixes],
    ]);
    await expectFixesToClear(report.inputs, report);
  });

  it.each([
    ['not-on-kind', { onSpec: '// +kubebuilder:subresource:status' }],
    ['overridden', { onKind: '// +kubebuilder:resource:scope=Cluster\n// +kubebuilder:resource:shortName=w' }],
    ['above-other', { more: `${V}Enum=a\nconst A = "a"` }],
    ['too-far', { onSpec: `${V}MinProperties=1\n\n// One.\n\n// Two.` }],
  ])('is %s in %j', async (code, around) => {
    const report = await judgeGo(widget(field('A string'), around));
    expect(report.findings.map((each) => each.code)).toEqual([code]);
    await expectFixesToClear(report.inputs, report);
  });

  it.each([
    field(
      'A string',
      '// +operator-sdk:csv:customresourcedefinitions:type=spec',
      '// +unionDiscriminator',
      '// +patchMergeKey=a',
      '// +enum',
    ),
    field('A string', '// +operator-conventions:ignore structural-crds/ignored-marker', `${V}maxLength=1`),
    `${field('A string')}\n\t${V}MaxLength=5\n\t// B string \`json:"b"\`\n`,
    `${field('A string')}\n\t${V}MaxLength=5\n\n\t// B is short.\n${field('B string')}`,
  ])('is not seen in %j', async (fields) => {
    const more =
      '// +kubebuilder:rbac:groups=a,resources=b,verbs=get\n// +groupGoName=A\n\n// +kubebuilder:scaffold:imports\nfunc f() {}';
    expect((await judgeGo(widget(fields, { more }))).findings).toEqual([]);
  });
});

it.each([
  ['tag-option', '\tA int `json:"a, omitempty"`'],
  ['tag-option', '\tA int `json:"a,omitEmpty"`'],
  ['option-as-name', '\tcorev1.Toleration `json:"inline"`'],
  ['same-name', '\tA int `json:"a"`\n\tB int `json:"a"`'],
])('finds the %s in %j', async (code, fields) => {
  const report = await judgeGo(widget(fields));
  expect(report.findings.map((each) => [each.rule, each.code])).toEqual([['structural-crds/unintended-schema', code]]);
  await expectFixesToClear(report.inputs, report);
});

describe("the generator's version", () => {
  const on = (version, fields, more) => judgeGo(widget(fields, { more }), makefile(version));

  it('decides whether Required wins over omitempty', async () => {
    const [old, newer] = await Promise.all(
      ['v0.15.0', '0.16.0'].map((each) => on(each, field('A int', `${V}Required`))),
    );
    expect([old.spec.required, old.findings.map(({ code }) => code)]).toEqual([undefined, ['required-omitempty']]);
    expect([newer.spec.required, newer.found]).toEqual([['a'], []]);
  });

  it('ignores a newer marker, and fails on a newer argument', async () => {
    expect((await on('v0.14.0', field('A []string', `${V}items:MaxLength=1`))).findings).toMatchObject([
      { code: 'too-new' },
    ]);
    const { findings } = await on('v0.14.0', field('A int', `${V}XValidation:rule="true",reason=FieldValueInvalid`));
    expect(findings).toMatchObject([
      { rule: 'structural-crds/generator-fails', remedy: expect.stringContaining('v0.16.0') },
    ]);
  });

  it('decides whether a bound may stand on a field of a named scalar', async () => {
    const found = async (version) =>
      (await on(version, field('A Name', `${V}MaxLength=1`), 'type Name string')).found.length;
    expect([await found('v0.19.0'), await found('v0.20.0')]).toEqual([1, 0]);
  });

  it.each([
    ['v0.14.0', 'type Name string'],
    ['v0.21.0', 'A []Name `json:"a,omitempty"`'],
  ])('puts the fix of %s where that version takes it', async (version, line) => {
    const rule = `${V}XValidation:rule="self.all(x, x.matches('^[a-z0-9.-]+:[0-9]+$'))"`;
    const report = await on(version, field('A []Name', rule, `${V}MaxItems=100`), 'type Name string');
    expect(report.found).toEqual([`cost-exceeded ${line}`]);
    await expectFixesToClear(report.inputs, report);
  });

  it('comes from go.mod if nothing else names it', async () => {
    const goMod = {
      name: 'go.mod',
      text: 'module a\n\nrequire (\n\tsigs.k8s.io/controller-tools v0.17.2\n)\n',
      discovered: true,
    };
    expect((await judgeGo(widget(field('A int')), goMod)).verdict.generator).toEqual({
      version: 'v0.17.2',
      assumed: false,
      fails: false,
    });
  });
});
