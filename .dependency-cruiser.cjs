// Imports run content → src → report, index.ts or api.ts → convention → platform → input → core.
const SHARED = 'core|input|platform|report';
const CONVENTION = `^checks/(?!(?:${SHARED})/)([^/]+)/`;

const forbid = (name, from, to, more = {}) => ({ name, severity: 'error', from, to, ...more });

module.exports = {
  forbidden: [
    forbid('no-circles-between-files', {}, { circular: true }),
    forbid('no-circles-between-folders', {}, { circular: true }, { scope: 'folder' }),
    forbid('every-import-resolves', {}, { couldNotResolve: true, pathNot: '^astro:|\\?' }),
    forbid('core-stands-alone', { path: '^checks/core/' }, { path: '^checks/(?!core/)' }),
    forbid('input-imports-core', { path: '^checks/input/' }, { path: '^checks/(?!core/|input/)' }),
    forbid('platform-imports-input', { path: '^checks/platform/' }, { path: '^checks/(?!core/|input/|platform/)' }),
    forbid(
      'no-convention-imports-another',
      { path: CONVENTION },
      { path: '^checks/', pathNot: ['^checks/(?:core|input|platform)/', '^checks/$1/'] },
    ),
    forbid('index-imports-no-report', { path: '^checks/(?:index|check)\\.ts$' }, { path: '^checks/report/' }),
    forbid(
      'conventions-are-used-through-api',
      { path: '^(?:src|checks/report)/' },
      { path: CONVENTION, pathNot: '^checks/[^/]+/(?:api|verdict)\\.ts$' },
    ),
    forbid(
      'src-imports-only-api',
      { path: '^src/' },
      { path: '^checks/(?:core|input|platform)/', pathNot: '^checks/[^/]+/api\\.ts$' },
    ),
    forbid(
      'checks-run-anywhere',
      { path: '^checks/' },
      { path: '^(?:src|scripts|tests)/|node_modules/(?:@?astro|preact)' },
    ),
    forbid('checks-use-no-node-api', { path: '^checks/' }, { dependencyTypes: ['core'] }),
  ],
  options: {
    // Type imports count: they tie files together for a reader as much as values do.
    tsPreCompilationDeps: true,
    exclude: '\\.test\\.tsx?$|/examples/',
    doNotFollow: 'node_modules',
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'default', 'types'] },
  },
};
