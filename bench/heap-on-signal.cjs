// Preloaded into the language server and its worker. On a signal, each writes the size of its live heap to a file.
const { renameSync, writeFileSync } = require('node:fs');

const file = `${process.env.HEAP_FOLDER}/${process.pid}`;
writeFileSync(`${file}.pid`, '');
process.on('SIGUSR2', () => {
  globalThis.gc();
  const { heapUsed, external } = process.memoryUsage();
  writeFileSync(`${file}.tmp`, String(heapUsed + external));
  renameSync(`${file}.tmp`, `${file}.heap`);
});
