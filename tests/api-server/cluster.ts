import { spawn } from 'node:child_process';
import { generateKeyPairSync, randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, mkdtempSync, openSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { Agent, request as httpsRequest } from 'node:https';
import { createServer } from 'node:net';
import { homedir, tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';

export const TOOLS = process.env.KUBE_TOOLS ?? join(homedir(), '.cache', 'operator-conventions');

function tool(version, name) {
  const path = join(TOOLS, `kube-${version}`, 'bin', name);
  if (!existsSync(path)) throw new Error(`${path} is missing. Run scripts/install-test-tools.sh.`);
  return path;
}

async function freePorts(amount) {
  const servers = Array.from({ length: amount }, () => createServer().listen(0, '127.0.0.1'));
  await Promise.all(servers.map((server) => once(server, 'listening')));
  const ports = servers.map((server) => server.address().port);
  await Promise.all(servers.map((server) => new Promise((done) => server.close(done))));
  return ports;
}

function launch(version, folder, token, [port, clientPort, peerPort]) {
  const [client, peer] = [clientPort, peerPort].map((each) => `http://127.0.0.1:${each}`);
  const { privateKey } = generateKeyPairSync('rsa', { modulusLength: 2048 });
  writeFileSync(join(folder, 'sa.key'), privateKey.export({ type: 'pkcs1', format: 'pem' }));
  writeFileSync(join(folder, 'tokens.csv'), `${token},admin,1,system:masters\n`);
  const log = openSync(join(folder, 'log'), 'a');
  const start = (name, flags) =>
    spawn(
      tool(version, name),
      Object.entries(flags).map(([flag, value]) => `--${flag}=${value}`),
      { cwd: folder, stdio: ['ignore', log, log] },
    );
  return [
    start('etcd', {
      'data-dir': 'etcd',
      'listen-client-urls': client,
      'advertise-client-urls': client,
      'listen-peer-urls': peer,
      'initial-advertise-peer-urls': peer,
      'initial-cluster': `default=${peer}`,
    }),
    start('kube-apiserver', {
      'etcd-servers': client,
      'bind-address': '127.0.0.1',
      'advertise-address': '127.0.0.1',
      'endpoint-reconciler-type': 'none',
      'secure-port': port,
      'cert-dir': 'certs',
      'token-auth-file': 'tokens.csv',
      'authorization-mode': 'RBAC',
      'service-cluster-ip-range': '10.0.0.0/16',
      'service-account-key-file': 'sa.key',
      'service-account-signing-key-file': 'sa.key',
      'service-account-issuer': 'https://127.0.0.1',
    }),
  ];
}

/** A real kube-apiserver and etcd on loopback, with no controllers. */
export async function startCluster(version = '1.34.3') {
  const folder = mkdtempSync(join(tmpdir(), 'operator-conventions-'));
  const token = randomUUID();
  const ports = await freePorts(3);
  const server = `https://127.0.0.1:${ports[0]}`;
  const certificate = join(folder, 'certs', 'apiserver.crt');
  const processes = launch(version, folder, token, ports);
  const kill = () => processes.map((child) => child.kill('SIGKILL'));
  process.once('exit', kill);
  let agent = new Agent();

  /** Resolves to `{ status, body, warnings }`. A string body is sent as it is. A server that panics hangs up. */
  async function request(method, path, body, contentType = 'application/json') {
    const headers = { authorization: `Bearer ${token}`, 'content-type': contentType };
    const sent = httpsRequest(server + path, { method, headers, agent });
    sent.end(typeof body === 'string' ? body : JSON.stringify(body));
    const [response] = await once(sent, 'response').catch((error) => {
      if (error.code !== 'ECONNRESET') throw error;
      return [];
    });
    if (!response) return { status: 'hang-up', body: {}, warnings: [] };
    const answer = await text(response);
    const isJson = response.headers['content-type']?.includes('json');
    return {
      status: response.statusCode,
      body: isJson ? JSON.parse(answer) : answer,
      warnings: response.headersDistinct.warning ?? [],
    };
  }

  /** Resolves to `{ code, stdout, stderr }`. */
  async function kubectl(args, input = '', env = {}) {
    const connection = [
      '--server',
      server,
      '--token',
      token,
      '--certificate-authority',
      certificate,
      '--cache-dir',
      join(folder, 'cache'),
    ];
    const child = spawn(tool('1.34.3', 'kubectl'), [...connection, ...args], { env: { HOME: folder, ...env } });
    child.stdin.end(input);
    const [stdout, stderr, [code]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, 'close')]);
    return { code, stdout, stderr };
  }

  async function stop() {
    const exits = processes.filter((child) => child.exitCode === null).map((child) => once(child, 'exit'));
    kill();
    agent.destroy();
    await Promise.all(exits);
    rmSync(folder, { recursive: true, force: true });
  }

  for (let attempt = 0; attempt < 600 && processes.every((child) => child.exitCode === null); attempt++) {
    await sleep(300);
    if (!existsSync(certificate)) continue;
    agent = new Agent({ ca: readFileSync(certificate), keepAlive: true });
    const ready = await request('GET', '/readyz').catch(() => undefined);
    if (ready?.status === 200) return { request, kubectl, stop, connection: { server, token, certificate, folder } };
  }
  const log = readFileSync(join(folder, 'log'), 'utf8').slice(-2000);
  await stop();
  throw new Error(`kube-apiserver ${version} did not become ready:\n${log}`);
}
