// Compiles and tests the requirement builder's Go inside a checkout that vendors client-go with its fake discovery.
import { spawnSync } from 'node:child_process';
import { copyFileSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildRequirements } from '../checks/version-detection/api.ts';

const [checkout] = process.argv.slice(2);
if (!checkout) throw new Error('Usage: npx tsx scripts/try-builder-go.ts CHECKOUT');

const { go } = buildRequirements({ oldest: '4.12', apis: ['route.openshift.io/v1 Route', 'v1 Pod'] });
const folder = mkdtempSync(join(checkout, 'builder-'));
try {
  writeFileSync(join(folder, go.name), go.text);
  copyFileSync('tests/go/apis_test.go', join(folder, 'apis_test.go'));
  const { error, status } = spawnSync('go', ['test', '-mod=vendor', '-p', '1', '-v', '.'], {
    cwd: folder,
    stdio: 'inherit',
  });
  if (error) throw error;
  process.exitCode = status ?? 1;
} finally {
  rmSync(folder, { recursive: true });
}
