import { defineConfig } from 'vitest/config';

const MINUTE = 60_000;

/** Suites that start a server, a browser or an install run one file at a time. */
function slowSuite(name: string): { extends: true; test: object } {
  return {
    extends: true,
    test: {
      name,
      include: [`tests/${name}/**/*.test.ts`],
      fileParallelism: false,
      testTimeout: 25 * MINUTE,
      hookTimeout: 10 * MINUTE,
      expect: { poll: { timeout: MINUTE / 2 } },
    },
  };
}

export default defineConfig({
  test: {
    testTimeout: 2 * MINUTE,
    setupFiles: ['tests/support/no-internal-errors.ts'],
    maxWorkers: '100%',
    // Loading the models again for each file took longer than the tests.
    isolate: false,
    projects: [
      {
        extends: true,
        test: { name: 'unit', include: ['{checks,src,scripts}/**/*.test.{ts,tsx}', 'tests/*.test.ts'] },
      },
      { extends: true, test: { name: 'conformance', include: ['tests/conformance/**/*.test.ts'] } },
      slowSuite('api-server'),
      slowSuite('browser'),
      slowSuite('editor'),
      slowSuite('gate'),
      slowSuite('package'),
    ],
  },
});
