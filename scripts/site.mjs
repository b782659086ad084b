// Astro's own command refuses Node 20; its API does not.
process.env.ASTRO_TELEMETRY_DISABLED = '1';
const { build, dev, sync } = await import('astro');

const commands = { build, dev, sync };
const command = commands[process.argv[2]];
if (!command) throw new Error(`Usage: node scripts/site.mjs ${Object.keys(commands).join('|')}`);
await command({ server: { host: '127.0.0.1' } });
