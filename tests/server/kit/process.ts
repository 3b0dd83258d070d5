import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { COMMAND } from '../../../scripts/lib/build.js';

const CLOCK = new URL('clock.js', import.meta.url).href;
const USUAL = { port: 0, 'rate-limit': 0, 'bot-pace': 0, 'bot-effort': 0.01 };

export const flagsOf = (options) =>
  Object.entries(options).flatMap(([name, value]) => (value === true ? [`--${name}`] : [`--${name}`, String(value)]));

/** The built `binario serve`, as a process of its own. It fails with the process's last words if it does not start. */
export async function serve(options, surroundings = {}) {
  const args = ['--import', CLOCK, COMMAND, 'serve', ...flagsOf({ ...USUAL, ...options })];
  const child = spawn(process.execPath, args, { ...surroundings, stdio: ['ignore', 'pipe', 'pipe', 'ipc'] });
  const exited = once(child, 'exit').then(([status, signal]) => status ?? signal);
  const said = { stdout: '', stderr: '' };
  for (const stream of ['stdout', 'stderr']) child[stream].on('data', (text) => (said[stream] += text));

  const address = await new Promise<string>((resolve, reject) => {
    child.stdout.on('data', () => said.stdout.includes('\n') && resolve(said.stdout.split('\n')[0]));
    child.stderr.on('end', () => void exited.then((status) => reject(new Error(`${status}: ${said.stderr}`))));
  });
  async function putForward(how, ms) {
    child.send({ how, ms });
    await once(child, 'message');
  }
  return {
    address,
    said,
    pid: child.pid,
    port: Number(new URL(address).port),
    logs: () =>
      said.stderr
        .split('\n')
        .slice(0, -1)
        .map((line) => JSON.parse(line)),
    /** Lets time pass with the server running. */
    skip: (ms) => putForward('skipped', ms),
    /** Lets it pass with the machine asleep. */
    sleep: (ms) => putForward('slept', ms),
    /** Gives the exit status, or the signal. */
    stop(signal: NodeJS.Signals = 'SIGTERM') {
      child.kill(signal);
      return exited;
    },
  };
}

/** A server that is started so much later. */
export const serveAfter = (ms, options) => serve(options, { env: { ...process.env, SLEPT_MS: String(ms) } });

/** Some servers on one database, behind a balancer that gives each request to the next. */
export async function startSite(options, processes = 1) {
  const servers = await Promise.all(Array.from({ length: processes }, () => serve(options)));
  let turn = 0;
  return {
    servers,
    options,
    get address() {
      return servers[turn++ % processes].address;
    },
    skip: (ms) => Promise.all(servers.map((server) => server.skip(ms))),
    stop: () => Promise.all(servers.map((server) => server.stop())),
  };
}
