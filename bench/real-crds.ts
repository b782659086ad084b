import { resolve } from 'node:path';
import { globSync } from 'tinyglobby';

export const REAL_CRDS = resolve(process.env.CONFORMANCE_CASES ?? '../shared/cases', 'crd/real');
export const realFiles = globSync('*.yaml', { cwd: REAL_CRDS, absolute: true }).sort();
if (realFiles.length === 0) throw new Error(`No CRDs in ${REAL_CRDS}. Set CONFORMANCE_CASES to the cases' folder.`);
