// What the server's benchmarks share: the built command on loopback, and a lean client for it.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { Agent, request } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { COMMAND } from '../scripts/lib/build.js';
import type { GameView } from '../src/protocol/index.ts';
import { cpuMs, peakBytes } from './usage.js';

export async function inFolder<T>(work: (folder: string) => Promise<T>): Promise<T> {
  const folder = mkdtempSync(join(tmpdir(), 'binario-bench-'));
  return work(folder).finally(() => rmSync(folder, { recursive: true }));
}

export interface Server {
  readonly address: string;
  /** Gives the reply as text. */
  send(token: string | undefined, method: string, path: string, body?: object): Promise<string>;
  /** For the routes that answer with a game. */
  post(token: string | undefined, path: string, body: object): Promise<GameView>;
  /** Gives a new guest's token. */
  guest(name: string): Promise<string>;
  peakBytes(): number;
  cpuMs(): number;
}

export interface Process {
  readonly address: string;
  readonly pid: number;
  readonly stop: () => Promise<unknown>;
}

/** `binario serve` as the manual starts it for a crowd, but for the limits on rate. */
export async function startProcess(...flags: string[]): Promise<Process> {
  const args = [COMMAND, 'serve', '--port', '0', '--rate-limit', '0', '--log-level', 'warn', ...flags];
  const child = spawn(process.execPath, ['--v8-pool-size=1', ...args], { stdio: ['ignore', 'pipe', 'inherit'] });
  const { pid } = child;
  const exited = once(child, 'exit');
  const [first] = await Promise.race([once(child.stdout, 'data'), exited]);
  if (!Buffer.isBuffer(first) || pid === undefined) throw new Error('The server did not start.');
  const [address = ''] = String(first).split('\n');
  const stop = () => {
    child.kill();
    return exited;
  };
  return { address, pid, stop };
}

/** Runs `work` against one process on SQLite. */
export async function withServer<T>(data: string, work: (server: Server) => Promise<T>): Promise<T> {
  const process = await startProcess('--data', data);
  return withClient(process.address, [process], work).finally(process.stop);
}

/** Runs `work` against the processes behind an address. */
export async function withClient<T>(
  address: string,
  processes: readonly Process[],
  work: (server: Server) => Promise<T>,
): Promise<T> {
  const total = (figure: (pid: number) => number) => processes.reduce((sum, { pid }) => sum + figure(pid), 0);
  const agent = new Agent({ keepAlive: true });

  const send: Server['send'] = (token, method, path, body) =>
    new Promise<string>((resolve, reject) => {
      const headers = {
        ...(token && { authorization: `Bearer ${token}` }),
        ...(body && { 'content-type': 'application/json' }),
      };
      request(`${address}/api${path}`, { method, headers, agent }, async (response) => {
        const reply = await text(response);
        if (response.statusCode === 200) resolve(reply);
        else reject(new Error(`${method} ${path}: ${reply}`));
      })
        .on('error', reject)
        .end(body && JSON.stringify(body));
    });
  const post = async <Reply>(token: string | undefined, path: string, body: object) =>
    JSON.parse(await send(token, 'POST', path, body)) as Reply;

  try {
    return await work({
      address,
      send,
      post: async (token, path, body) => (await post<{ view: GameView }>(token, path, body)).view,
      guest: async (name) => (await post<{ token: string }>(undefined, '/guests', { name, bearer: true })).token,
      peakBytes: () => total(peakBytes),
      cpuMs: () => total(cpuMs),
    });
  } finally {
    agent.destroy();
  }
}
