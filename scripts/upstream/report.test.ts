import { execFileSync, spawnSync } from 'node:child_process';
import { join, resolve } from 'node:path';
import { describe, expect, it } from 'vitest';
import { folderWith, writeFiles } from '../../tests/support/folders.ts';
import { PAST_TITLE } from './citations.ts';
import { upstreamReport } from './report.ts';

const LINES = ['package gate', '', 'func Blocks() bool {', '\treturn degraded', '}', '', 'var other = 1', ''];

function repository(folder, name, files) {
  const root = join(folder, name);
  const git = (...args) =>
    execFileSync('git', ['-C', root, '-c', 'user.name=a', '-c', 'user.email=a@example.com', ...args], {
      encoding: 'utf8',
    }).trim();
  const commit = (changed) => {
    writeFiles(root, changed);
    git('init', '--quiet');
    git('add', '.');
    git('commit', '--quiet', '--message', 'Change');
    return git('rev-parse', 'HEAD');
  };
  return { git, commit, first: commit(files) };
}

function citing(title = '') {
  const clones = folderWith({});
  const upstream = repository(clones, 'example/gate', { 'gate.go': LINES.join('\n') });
  const site = folderWith({
    'content/conventions/available.mdx':
      '<Clause id="degraded" says="a > b" more="gate/#why" />\n<Clause id="other" />\n',
    'content/conventions/available/gate.mdx': `# Gate\n\n[It blocks](https://github.com/example/gate/blob/${upstream.first}/gate.go#L3-L5${title})\n`,
  });
  return { clones, site, upstream };
}

it('names the page and the clause that rest on a changed line, and fails', () => {
  const { clones, site, upstream } = citing();
  upstream.commit({ 'gate.go': LINES.with(3, '\treturn false').join('\n') });
  const args = [resolve('scripts/upstream/main.ts'), clones];
  const { status, stdout } = spawnSync(resolve('node_modules/.bin/tsx'), args, { cwd: site, encoding: 'utf8' });
  expect(stdout).toContain(
    '#L3-L5: these lines have changed.\n  - Page: /conventions/available/gate/ (content/conventions/available/gate.mdx:3)\n  - Clauses: /conventions/available/#degraded\n',
  );
  expect(status).toBe(1);
});

it.each([
  ['a line above', LINES.toSpliced(2, 0, '// Blocks says so.'), false],
  ['a line below', LINES.toSpliced(5, 0, '// After.'), false],
  ['another line', LINES.with(6, 'var other = 2'), false],
  ['a new line among them', LINES.toSpliced(3, 0, '\tlog()'), true],
  ['the last of them', LINES.toSpliced(4, 1), true],
])('tells whether %s touches the cited lines', (_, lines, isReported) => {
  const { clones, site, upstream } = citing();
  upstream.commit({ 'gate.go': lines.join('\n') });
  expect(upstreamReport(site, clones).text.includes('/conventions/available/gate/')).toBe(isReported);
});

it('reports a file that has moved, unless the link is to the past', () => {
  const reports = ['', ` "${PAST_TITLE}"`].map((title) => {
    const { clones, site, upstream } = citing(title);
    upstream.git('mv', 'gate.go', 'blocks.go');
    upstream.commit({});
    return upstreamReport(site, clones).text.includes('moved or gone');
  });
  expect(reports).toEqual([true, false]);
});

it('does not pass a repository that has no clone', () => {
  expect(upstreamReport(citing().site, folderWith({}))).toEqual({
    isCurrent: false,
    text: expect.stringContaining('- example/gate, cited by /conventions/available/gate/'),
  });
});

describe('what the data lacks', () => {
  const reportOn = (name, files, ...branches) => {
    const clones = folderWith({});
    const { git } = repository(clones, name, files);
    for (const branch of branches) git('branch', branch);
    return upstreamReport(folderWith({}), clones).text;
  };

  it('includes an OpenShift release and a capability', () => {
    const files = {
      'go.mod': 'require k8s.io/api v0.60.1\n',
      'config/v1/types_cluster_version.go':
        'A ClusterVersionCapability = "Console"\nB ClusterVersionCapability = "Teapot"\n',
    };
    expect(reportOn('openshift/api', files, 'release-9.0', 'release-9.1')).toContain(
      'data\n\n- OpenShift 9.0, on Kubernetes 1.60, is not in releases.json.\n- The capability Teapot is not in names.json.\n\n',
    );
  });

  it('includes a Kubernetes release and a CEL library', () => {
    const files = {
      'pkg/cel/environment/base.go': 'ext.Strings(ext.StringsVersion(9)),\nUnversionedLib(library.IP),\n',
    };
    expect(reportOn('kubernetes/apiserver', files, 'release-1.60', 'release-1.30')).toContain(
      'data\n\n- Kubernetes 1.60 is not in server-profile.json.\n- The CEL library ext.StringsVersion(9) is not in the model.\n\n',
    );
  });

  it('includes a ClusterOperator, mapped or shipped', () => {
    const text = reportOn('openshift-eng/ci-test-mapping', {
      'pkg/components/tea/component.go': 'Operators: []string{"dns", "teapot"},\n',
      'manifests/operator.yaml': 'kind: ClusterOperator\nmetadata:\n  annotations: {}\n  name: kettle\n',
    });
    expect(text.match(/(?<=ClusterOperator )\w+/g)).toEqual(['teapot', 'kettle']);
  });

  it('is not taken as nothing when a watched file has moved', () => {
    expect(reportOn('kubernetes/apiserver', { 'README.md': '' })).toContain('kubernetes/apiserver was not compared');
  });
});
