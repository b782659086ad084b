// The least that a checker in Node could do: read each file and parse it.
const { readFileSync } = require('node:fs');
const { loadAll } = require('js-yaml');

for (const file of process.argv.slice(2)) loadAll(readFileSync(file, 'utf8'), null, { json: true });
