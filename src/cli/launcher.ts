#!/usr/bin/env node
// The installed command. It runs the bundle of `main.ts` from bytecode made at build time, as compiling
// is half of a short run. Another version of Node refuses that bytecode, and compiles as usual.
import { readFileSync } from 'node:fs';
import { Script } from 'node:vm';

const filename = `${__dirname}/bundle.js`;

export const script: Script = new Script(readFileSync(filename, 'latin1'), {
  filename,
  cachedData: readFileSync(`${__dirname}/bundle.bytecode`),
});

script.runInThisContext()(require, __filename, __dirname);
