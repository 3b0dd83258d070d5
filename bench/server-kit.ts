// What the server's benchmarks share: the built command on loopback, and a lean client for it.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { Agent, request } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { COMMAND } from '../scripts/lib/build.js';

export async function inFolder<T>(work: (folder: string) => Promise<T>): Promise<T> {
  const folder = mkdtempSync(join(tmpdir(), 'binario-bench-'));
  return work(folder).finally(() => rmSync(folder, { recursive: true }));
}

const proc = (pid, file) => existsSync(`/proc/${pid}/${file}`) && readFileSync(`/proc/${pid}/${file}`, 'utf8');

/** The most memory that a process has held, or where the system does not say, what it holds now. */
function peakBytes(pid): number {
  const peak = /VmHWM:\s*(\d+)/.exec(proc(pid, 'status') || '')?.[1];
  return 1024 * Number(peak ?? spawnSync('ps', ['-o', 'rss=', '-p', String(pid)]).stdout);
}

/** Linux counts the time of all threads in hundredths of a second. */
function cpuMs(pid): number {
  const fields = (proc(pid, 'stat') || '').split(' ');
  return 10 * (Number(fields[13]) + Number(fields[14]));
}

/** Runs `work` against one process on SQLite, as `binario serve` starts it but for the limits on rate. */
export async function withServer<T>(data: string, work: (server) => Promise<T>): Promise<T> {
  const args = [COMMAND, 'serve', '--port', '0', '--data', data, '--rate-limit', '0', '--log-level', 'warn'];
  const child = spawn(process.execPath, args, { stdio: ['ignore', 'pipe', 'inherit'] });
  const exited = once(child, 'exit');
  const [first] = await Promise.race([once(child.stdout, 'data'), exited]);
  if (!Buffer.isBuffer(first)) throw new Error('The server did not start.');
  const address = String(first).trim();
  const agent = new Agent({ keepAlive: true });

  /** Gives the reply as text. */
  const send = (token, method, path, body?) =>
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
  const post = async (token, path, body) => JSON.parse(await send(token, 'POST', path, body));
  const guest = async (name) => (await post(undefined, '/guests', { name, bearer: true })).token;

  try {
    return await work({
      address,
      send,
      post,
      guest,
      peakBytes: () => peakBytes(child.pid),
      cpuMs: () => cpuMs(child.pid),
    });
  } finally {
    agent.destroy();
    child.kill();
    await exited;
  }
}
