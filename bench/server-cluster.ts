import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { userInfo } from 'node:os';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { findPostgres, freePort, startPostgres } from '../scripts/lib/postgres.js';
import { ROOT } from '../scripts/lib/run.js';
import { must } from './built.ts';
import type { Row } from './report.ts';
import { inFolder, startProcess, withClient, type Process } from './server-kit.ts';
import { loadOf, putUnderLoad } from './server-load.ts';

/** The manual's own blocks, with the ports of these processes. */
function configuration(port: number, processes: readonly Process[]): string {
  const manual = readFileSync(join(ROOT, 'docs/manual/hosting.md'), 'utf8');
  const [location, outer] = [...manual.matchAll(/```nginx\n(.*?)```/gs)].map(([, block]) => block);
  const hosts = processes.map(({ address }) => new URL(address).host);
  const temporary = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map((kind) => `${kind}_temp_path ${kind};`);
  const server = `server { listen 127.0.0.1:${port}; ${must(location).replace('127.0.0.1:1830', 'binario')} }`;
  const blocks = must(outer).replace(/127\.0\.0\.1:\d+/g, () => must(hosts.shift()));
  const http = blocks.replace('http {', () => `http { access_log off; ${temporary.join(' ')} ${server}`);
  // Workers of their own would run as another user, who cannot enter the folder.
  return `user ${userInfo().username}; daemon off; master_process off; pid nginx.pid; error_log stderr;\n${http}`;
}

/** Two processes and PostgreSQL behind nginx. All share the machine, so the load is lighter than `server-load`'s. */
export async function serverCluster(): Promise<Row[]> {
  if (!findPostgres() || spawnSync('nginx', ['-v']).error) {
    console.error('Skipped: it needs PostgreSQL, and nginx on the PATH.');
    return [];
  }
  const postgres = await startPostgres({ durable: true });
  const flags = ['--database', postgres.urlOf('postgres'), '--trust-proxy', 'loopback', '--keep-backups', '0'];
  const processes = await Promise.all([startProcess(...flags), startProcess(...flags)]);
  const port = await freePort();
  const address = `http://127.0.0.1:${port}`;
  return inFolder(async (folder) => {
    writeFileSync(join(folder, 'nginx.conf'), configuration(port, processes));
    const nginx = spawn('nginx', ['-p', folder, '-c', join(folder, 'nginx.conf'), '-e', 'stderr'], {
      stdio: 'inherit',
    });
    const exited = once(nginx, 'exit');
    try {
      while (!(await fetch(`${address}/api/health`).catch(() => undefined))) {
        if (nginx.exitCode !== null) throw new Error('nginx did not start.');
        await pause(100);
      }
      return await withClient(address, processes, (server) =>
        putUnderLoad(server, loadOf(1000, 200), 'two processes behind nginx'),
      );
    } finally {
      nginx.kill();
      await Promise.all([exited, ...processes.map(({ stop }) => stop())]);
      await postgres.stop();
    }
  });
}
