// A real PostgreSQL for the tests: found or installed, and run on loopback from a temporary folder.
import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, existsSync, mkdirSync, mkdtempSync, readdirSync, rmSync, statSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { run } from './run.js';

const isRoot = process.getuid?.() === 0;
/** PostgreSQL will not run as root. */
const NOBODY = { uid: 65534, gid: 65534 };

const DEBIAN = '/usr/lib/postgresql';
/** Not in the project or a home folder, which another user may be unable to enter. */
const CONDA = join(tmpdir(), `binario-postgresql-${process.getuid?.() ?? 0}`);

const PATH = (process.env.PATH ?? '').split(delimiter);
/** @param {string} folder @param {string} program */
const has = (folder, program) => [program, `${program}.exe`].some((file) => existsSync(join(folder, file)));
/** @param {string} folder */
const isOurs = (folder) => existsSync(folder) && statSync(folder).uid === (process.getuid?.() ?? 0);

/** The folder of PostgreSQL's programs: BINARIO_POSTGRES, or else wherever they are usually put. */
export function findPostgres() {
  const versions = existsSync(DEBIAN) ? readdirSync(DEBIAN).sort((a, b) => parseFloat(b) - parseFloat(a)) : [];
  const usual = [...versions.map((version) => join(DEBIAN, version, 'bin')), ...PATH];
  const folders = [process.env.BINARIO_POSTGRES, ...usual, isOurs(CONDA) ? join(CONDA, 'env', 'bin') : undefined];
  return folders.find((folder) => folder && has(folder, 'initdb') && has(folder, 'postgres'));
}

function installWithApt() {
  if (!isRoot || !PATH.some((folder) => has(folder, 'apt-get'))) return false;
  console.log('PostgreSQL is missing: installing it with apt for the server’s tests…');
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  run('apt-get', ['update', '-qq'], { env });
  return run('apt-get', ['install', '-y', '-qq', '--no-install-recommends', 'postgresql'], { env }) === 0;
}

export function installWithMicromamba() {
  if (!PATH.some((folder) => has(folder, 'micromamba'))) return false;
  mkdirSync(CONDA, { recursive: true, mode: 0o755 });
  if (!isOurs(CONDA)) return false;
  console.log(`PostgreSQL is missing: installing conda-forge’s in ${CONDA} for the server’s tests…`);
  const places = ['--root-prefix', join(CONDA, 'cache'), '--prefix', join(CONDA, 'env')];
  return run('micromamba', ['create', '--yes', '--quiet', ...places, '--channel', 'conda-forge', 'postgresql']) === 0;
}

/** Whether there is a PostgreSQL to test with, after installing one if need be. */
export const ensurePostgres = () => Boolean(findPostgres()) || installWithApt() || installWithMicromamba();

export async function freePort() {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = /** @type {import('node:net').AddressInfo} */ (probe.address());
  await new Promise((resolve) => probe.close(resolve));
  return port;
}

/** Starts a new, empty server. `crash` stops it without a checkpoint, `shutDown` with one, and `start` brings it back on the same port. */
export async function startPostgres({ durable = false } = {}) {
  const bin = findPostgres() ?? '';
  if (!bin) throw new Error('PostgreSQL was not found. Install it, or name its bin folder in BINARIO_POSTGRES.');
  const folder = mkdtempSync(join(tmpdir(), 'binario-pg-'));
  if (isRoot) chownSync(folder, NOBODY.uid, NOBODY.gid);
  const options = { cwd: folder, env: { ...process.env, LC_ALL: 'C' }, ...(isRoot && NOBODY) };
  const data = ['-D', join(folder, 'data')];

  const flags = ['-A', 'trust', '-U', 'binario', '-E', 'UTF8', '--no-locale', '--no-sync'];
  const made = spawnSync(join(bin, 'initdb'), [...data, ...flags], { ...options, encoding: 'utf8' });
  if (made.status !== 0) throw new Error(`initdb failed: ${made.error?.message ?? made.stderr}`);

  const port = await freePort();
  /** @type {import('node:child_process').ChildProcess} */
  let server;
  const abandon = () => server?.kill('SIGQUIT');
  process.once('exit', abandon);

  /** @returns {Promise<void>} */
  function start() {
    // The tests kill processes, never the machine, so only a benchmark needs commits to reach the disk.
    const settings = ['-h', '127.0.0.1', '-p', String(port), '-c', `unix_socket_directories=${folder}`];
    if (!durable) settings.push('-F');
    server = spawn(join(bin, 'postgres'), [...data, ...settings], { ...options, stdio: ['ignore', 'ignore', 'pipe'] });
    let log = '';
    return new Promise((resolve, reject) => {
      server.once('exit', () => reject(new Error(`PostgreSQL did not start:\n${log}`)));
      server.stderr?.on('data', (text) => {
        log = (log + text).slice(-4000);
        if (log.includes('ready to accept connections')) resolve();
      });
    });
  }
  /** @param {NodeJS.Signals} signal */
  async function end(signal) {
    if (server.exitCode !== null || server.signalCode !== null) return;
    server.kill(signal);
    await once(server, 'exit');
  }
  const [crash, shutDown] = [() => end('SIGQUIT'), () => end('SIGINT')];
  async function stop() {
    await crash();
    process.off('exit', abandon);
    rmSync(folder, { recursive: true, force: true });
  }

  /** Gives the server a self-signed certificate, where it looks for one, and says where that is. */
  function certify() {
    const [key, certificate] = [join(folder, 'data', 'server.key'), join(folder, 'data', 'server.crt')];
    const request = 'req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost'.split(' ');
    const openssl = has(bin, 'openssl') ? join(bin, 'openssl') : 'openssl';
    execFileSync(openssl, [...request, '-keyout', key, '-out', certificate], { ...options, stdio: 'pipe' });
    return certificate;
  }

  await start();
  const urlOf = (/** @type {string} */ database) => `postgres://binario@127.0.0.1:${port}/${database}`;
  return { folder, port, urlOf, certify, start, crash, shutDown, stop };
}
