import { describe, expect, it } from 'vitest';
import { check } from '../index.ts';

const MANIFEST = 'apiVersion: config.openshift.io/v1\nkind: ClusterOperator\nmetadata:\n  name: widget\n';

describe('Go that asks for a ClusterOperator', () => {
  const go = (body, top = '') => `package status\n\n${top}\nfunc f(co *configv1.ClusterOperator) {\n\t${body}\n}\n`;

  it.each([
    ['c.ConfigV1().ClusterOperators().Get(ctx, "cluster-dns-operator", metav1.GetOptions{})', 'dns'],
    ['c.ClusterOperators().Get("openshift-config-operator", metav1.GetOptions{})', 'config-operator'],
    ['r.clusterOperatorLister.Get(longName)', 'ingress'],
    ['r.Get(ctx, types.NamespacedName{Name: names.longName}, co)', 'ingress'],
    ['x := &configv1.ClusterOperator{\nObjectMeta: metav1.ObjectMeta{\nName: "widget-operator"}}', 'widget'],
    ['status.NewClusterOperatorStatusController("cluster-etcd-operator", nil)', 'etcd'],
    ['c.ClusterOperators().Get(ctx, "config-operator", metav1.GetOptions{})', undefined],
    ['c.ClusterOperators().Get(ctx, "gadget-operator", metav1.GetOptions{})', undefined],
    ['c.ClusterOperators().Get(ctx, "dns-operator"+suffix, metav1.GetOptions{})', undefined],
    ['c.Deployments(ns).Get(ctx, "dns-operator", metav1.GetOptions{})', undefined],
    ['r.Get(ctx, types.NamespacedName{Name: "dns-operator", Namespace: ns}, deployment)', undefined],
    ['x := configv1.ClusterOperator{Status: Status{RelatedObjects: []Ref{{Name: "dns-operator"}}}}', undefined],
    ['// c.ClusterOperators().Get(ctx, "dns-operator")', undefined],
  ])('%s', async (body, name) => {
    const { findings } = await check([
      { name: 'status.go', text: go(body, 'const longName = "ingress-operator"\n') },
      { name: 'co.yaml', text: MANIFEST },
    ]);
    const remedies = findings.filter(({ rule }) => rule === 'naming/go-long-name').map(({ remedy }) => remedy);
    expect(remedies).toEqual(name ? [expect.stringContaining(`"${name}"`)] : []);
  });
});

async function checked(files, manifest = MANIFEST) {
  const inputs = Object.entries({ ...files, ...(manifest && { 'co.yaml': manifest }) });
  const { findings, coverage, verdicts } = await check(
    inputs.map(([name, text]) => ({ name, text, discovered: true })),
  );
  return {
    found: findings
      .filter(({ rule }) => rule.startsWith('naming/go-'))
      .map(({ rule, file, line }) => `${rule} ${file}:${line}`),
    unjudged: coverage
      .filter(({ state, code }) => state === 'not-judged' && code.startsWith('go-name'))
      .map(({ code }) => code),
    tone: verdicts.find(({ type }) => type === 'name')?.tone,
  };
}

const file = (...lines) => `package operator\n${lines.join('\n')}\n`;
const build = (name) => `&configv1.ClusterOperator{ObjectMeta: metav1.ObjectMeta{Name: ${name}}}`;
const REPORTER = `type reporter struct { id int; name string }\nfunc (r *reporter) run() { _ = ${build('r.name')} }`;

/** The string is on line 2 of `a/name.go`. */
const WAYS = {
  'a constant': { 'a/name.go': file('const name = "NAME"'), 'a/use.go': file(`var co = ${build('name')}`) },
  'another package': {
    'a/name.go': file('const Name = "NAME"'),
    'b/name.go': file('const Name = "other"'),
    'c/use.go': file('import names "example.com/widget/a"', `var co = ${build('names.Name')}`),
  },
  'a parameter and a field': {
    'a/name.go': file('func main() { newReporter(1, "NAME") }'),
    'a/use.go': file(REPORTER, 'func newReporter(id int, name string) *reporter { return &reporter{name: name} }'),
  },
  'a field without its key': { 'a/name.go': file('var r = reporter{1, "NAME"}', REPORTER) },
  'a field that is assigned': { 'a/name.go': file('func set(r *reporter) { r.name = "NAME" }', REPORTER) },
  'a field of a field': {
    'a/name.go': file(
      'var c = controller{options: options{Name: "NAME"}}',
      'var pod = other{Name: "other"}',
      'type options struct { Name string }\ntype other struct { Name string }\ntype controller struct { options options }',
      `func (c controller) run() { _ = ${build('c.options.Name')} }`,
    ),
  },
  'a function that returns a key': {
    'a/name.go': file(
      'func key() types.NamespacedName { return types.NamespacedName{Name: "NAME"} }',
      'func run(c client.Client) { co := &configv1.ClusterOperator{}; c.Get(ctx, key(), co) }',
    ),
  },
  'a local that hides a constant': {
    'a/name.go': file(
      'func run(co *configv1.ClusterOperator) { name := "NAME"; co.Name = name }',
      'const name = "other"',
    ),
  },
  'a recursive call': {
    'a/name.go': file('func main() { run("NAME") }', `func run(name string) { _ = ${build('name')}; run(name) }`),
  },
};

describe.each(Object.entries(WAYS))('a name that comes through %s', (_, files) => {
  it.each([
    ['widget', [], 'good'],
    ['widgets', ['naming/go-name-differs a/name.go:2'], 'caution'],
    ['widget-operator', ['naming/go-long-name a/name.go:2'], 'caution'],
  ])('and is %s', async (name, found, tone) => {
    const named = Object.entries(files).map(([path, text]) => [path, text.replace('NAME', name)]);
    expect(await checked(Object.fromEntries(named))).toEqual({ found, unjudged: [], tone });
  });
});

describe('another built-in operator’s name', () => {
  it('may be read, and an object built to ask for it', async () => {
    const text = file(
      `var own, other = ${build('"widget"')}, ${build('"dns"')}`,
      'func f() { c.ClusterOperators().Get(ctx, "etcd", o) }',
    );
    expect((await checked({ 'a.go': text })).found).toEqual([]);
  });

  it.each([`_ = ${build('"storage"')}`, 'status.NewClusterOperatorStatusController("storage", nil)'])(
    'may not be the one reported by %s',
    async (body) => {
      expect((await checked({ 'a.go': file(`func f() { ${body} }`) })).found).toEqual([
        'naming/go-name-differs a.go:2',
      ]);
    },
  );
});

describe('the ledger', () => {
  it.each(['os.Getenv("NAME")', 'external.Name', 'name', '"widget" + suffix'])(
    'says that %s was not followed',
    async (value) => {
      const { found, unjudged } = await checked({ 'a.go': file(`func Run(name string) { _ = ${build(value)} }`) });
      expect([found, unjudged]).toEqual([[], ['go-name-not-followed']]);
    },
  );

  it('asks for the manifest that a new name must match', async () => {
    expect((await checked({ 'a.go': file(`var co = ${build('"widget"')}`) }, '')).unjudged).toEqual([
      'go-name-without-manifest',
    ]);
  });
});

it('leaves a repository’s tests alone', async () => {
  const text = file(`var co = ${build('"made-up"')}`);
  expect((await checked({ 'a_test.go': text, 'test/e2e/a.go': text })).found).toEqual([]);
});
