import { describe, expect, it } from 'vitest';
import { findingsOf, rulesOf } from '../../../../tests/support/bundles.ts';
import { overallOf } from '../../../core/overall.ts';
import { check } from '../../../index.ts';

const GATE = ['go-version-gate'];
const READ = ['go-version-read'];
const inFunction = (body) => `package p\n\nfunc f(cv *configv1.ClusterVersion) any {\n\t${body}\n}\n`;
const rulesIn = async (text, name = 'p.go') => rulesOf(await check([{ name, text }]));

it.each([
  ['return strings.HasPrefix(cv.Status.Desired.Version, "4.6")', GATE],
  ['return cv.Status.Desired.Version >= "4.6"', GATE],
  ['return cv.Status.History[0].Version == "4.6.1"', GATE],
  ['return semver.Compare("v"+cv.Status.Desired.Version, minimum) >= 0', GATE],
  ['return semver.MustParse(cv.Status.Desired.Version).GTE(minimum)', GATE],
  [
    'v, _ := semver.NewVersion(cv.Status.Desired.Version)\n\tc, _ := semver.NewConstraint(">= 4.6")\n\treturn c.Check(v)',
    GATE,
  ],
  ['v, _ := semver.NewVersion(cv.Status.Desired.Version)\n\treturn supported.Check(v)', GATE],
  ['v := semver.MustParse(cv.Status.Desired.Version)\n\treturn semver.MustParseRange(">=4.6.0")(v)', GATE],
  [
    'parts := strings.Split(cv.Status.Desired.Version, ".")\n\tminor, _ := strconv.Atoi(parts[1])\n\treturn minor >= 6',
    GATE,
  ],
  ['var major, minor int\n\tfmt.Sscanf(cv.Status.Desired.Version, "%d.%d", &major, &minor)\n\treturn minor >= 6', GATE],
  [
    'for _, h := range cv.Status.History {\n\t\tif h.State == configv1.CompletedUpdate && h.Version < "4.6" {\n\t\t\treturn true\n\t\t}\n\t}',
    GATE,
  ],
  ['switch cv.Status.Desired.Version {\n\tcase "4.6.1":\n\t\treturn true\n\t}', GATE],
  ['v, _, _ := unstructured.NestedString(u.Object, "status", "desired", "version")\n\treturn v > "4.6"', GATE],
  ['status := cv.Status\n\treturn status.Desired.Version >= "4.6"', GATE],
  ['switch {\n\tcase old:\n\t\tfallthrough\n\tcase cv.Status.Desired.Version < "4.6":\n\t\treturn true\n\t}', GATE],
  ['return strings.HasPrefix(cv.Status.Desired.Version, "v")', READ],
  ['return cv.Status.Desired.Version', READ],
  ['log.Info("tested with", "4.6", cv.Status.Desired.Version)', READ],
  ['if cv.Status.Desired.Version == "" {\n\t\treturn nil\n\t}', READ],
  ['if len(cv.Status.History) > 0 {\n\t\treturn cv.Status.History[0].Version\n\t}', READ],
  ['v := cv.Status.Desired.Version\n\tif retries > 3 {\n\t\tlog.Info(v)\n\t}', READ],
  ['v := cv.Status.Desired.Version // v >= "4.6"\n\treturn v', READ],
  ['return cv.Spec.ClusterID', []],
  ['return slices.Contains(cv.Status.Capabilities.EnabledCapabilities, "Console")', []],
  ['return cv.Status.Desired.Image', []],
  ['return cv.Status.History[0].State == configv1.CompletedUpdate', []],
  ['// cv.Status.Desired.Version >= "4.6"', []],
  ['/* cv.Status.Desired.Version >= "4.6" */', []],
  ['return "cv.Status.Desired.Version >= \\"4.6\\""', []],
  ['return `\ncv.Status.Desired.Version >= "4.6"`', []],
])('%j', async (body, rules) => {
  expect(await rulesIn(inFunction(body))).toEqual(rules);
});

it('follows the version out of a helper, and underlines the comparison', async () => {
  const text = `package p\n\nfunc ok() bool {\n\treturn current() >= "4.6"\n}\n\nfunc current() string {\n\treturn clusterVersion.Status.Desired.Version\n}\n`;
  expect(findingsOf(await check([{ name: 'p.go', text }]))).toMatchObject([
    { line: 4, column: 9, endColumn: 27, message: expect.stringContaining('line 8') },
  ]);
});

describe('in another file', () => {
  const VERSION = 'cv.Status.Desired.Version';
  const goFile = (name, body) => ({ name, text: `package p\n\n${body}\n`, discovered: true });
  const reader = (body) => goFile('pkg/cluster/read.go', body);
  const IMPORT = 'import "example.com/pkg/cluster"\n';

  it.each([
    ['a result', `func current() string { return ${VERSION} }`, 'func ok() bool { return current() >= "4.6" }'],
    [
      'a field',
      `func (r *R) load() { r.ocpVersion = ${VERSION} }`,
      'func (s *R) ok() bool { return s.ocpVersion > "4.6" }',
    ],
    [
      'a plain field',
      `func (r *R) load() { r.Version = ${VERSION} }`,
      'func (r *R) ok() bool { return r.Version > "4.6" }',
    ],
    ['a package variable', `func load() { running = ${VERSION} }`, 'func ok() bool { return running > "4.6" }'],
    ['an argument', `func f() { use(${VERSION}) }`, 'func use(v string) bool { return v > "4.6" }'],
  ])('the comparison of %s is found', async (_, read, comparison) => {
    const report = await check([reader(read), goFile('pkg/cluster/gate.go', comparison)]);
    expect(findingsOf(report)).toMatchObject([
      { severity: 'warning', file: 'pkg/cluster/gate.go', message: expect.stringContaining('pkg/cluster/read.go') },
    ]);
  });

  it.each([
    [`${IMPORT}func ok() bool { return cluster.Current() >= "4.6" }`, GATE],
    ['func ok() bool { return database.Current() >= "4.6" }', READ],
    [`${IMPORT}func ok(Current string) bool { return Current >= "4.6" }`, READ],
  ])('and package, %j gives %j', async (caller, rules) => {
    const inputs = [reader(`func Current() string { return ${VERSION} }`), goFile('cmd/main.go', caller)];
    expect(rulesOf(await check(inputs))).toEqual(rules);
  });

  it.each([
    [`return ${VERSION}`, false],
    [`r.current = ${VERSION}`, false],
    [`if isNewVersion(${VERSION}) {\n\t\tenable()\n\t}`, false],
    [`log.Info("running", ${VERSION})`, true],
  ])('that was not given, %j is green: %s', async (body, isGreen) => {
    expect(overallOf(await check([{ name: 'p.go', text: inFunction(body) }])).isGreen).toBe(isGreen);
  });
});

it("leaves another type's status alone", async () => {
  expect(
    await rulesIn('package p\n\nfunc f(db *Database) bool {\n\treturn db.Status.Desired.Version > "4.6"\n}\n'),
  ).toEqual([]);
});

describe('a paste', () => {
  const source = inFunction('return cv.Status.Desired.Version >= "4.6"');

  it.each([
    ['as it is', source],
    ['fenced, in prose', `Here's ours:\n\`\`\`go\n${source}\`\`\`\nIsn't it fine?`],
    ['quoted', source.replace(/^/gm, '> ')],
    ['as one statement', 'if cv.Status.Desired.Version >= "4.6" {'],
    ['as one expression', 'strings.HasPrefix(clusterVersion.Status.Desired.Version, "4.6")'],
    ['as a diff', `--- a/p.go\n+++ b/p.go\n@@ -0,0 +1,5 @@\n${source.replace(/^/gm, '+')}`],
  ])('is read %s', async (_, text) => {
    expect(await rulesIn(text, 'pasted')).toEqual(GATE);
  });
});
