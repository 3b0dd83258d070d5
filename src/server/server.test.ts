import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { ServerError, startServer } from './index.ts';

const PAGE = '<!doctype html><title>Binario</title>';
const host = '127.0.0.1';
const webRoot = mkdtempSync(join(tmpdir(), 'binario-web-'));
const folders = mkdtempSync(join(tmpdir(), 'binario-data-'));
const start = (options) =>
  startServer({ host, port: 0, webRoot, data: mkdtempSync(join(folders, 'a')), logLevel: 'silent', ...options });
let server;

const get = (path, options?) => fetch(server.address + path, options);

beforeAll(async () => {
  mkdirSync(join(webRoot, 'assets'));
  writeFileSync(join(webRoot, 'index.html'), PAGE);
  writeFileSync(join(webRoot, '.hidden'), 'not for the public');
  writeFileSync(join(webRoot, 'assets', 'app-1a2b.js'), 'export {};');
  server = await start({});
});

afterAll(async () => {
  await server.close();
  for (const folder of [webRoot, folders]) rmSync(folder, { recursive: true });
});

test.each(['/', '/index.html', '/games/42', '/games/42?from=a.json'])('%s is the app, revalidated', async (path) => {
  const response = await get(path);
  expect(response.status).toBe(200);
  expect(response.headers.get('cache-control')).toBe('no-cache');
  expect(await response.text()).toBe(PAGE);
});

test('an asset may be kept for good', async () => {
  const response = await get('/assets/app-1a2b.js');
  expect(response.headers.get('content-type')).toContain('javascript');
  expect(response.headers.get('cache-control')).toContain('immutable');
});

test.each(['/assets/app-old.js', '/api/nothing', '/missing.png', '/.hidden'])('%s is not found', async (path) => {
  const response = await get(path);
  expect(response.status).toBe(404);
  expect(await response.json()).toMatchObject({ error: { code: 'not-found', figures: {} } });
});

test('a POST is never answered with the app', async () => {
  expect((await get('/games/42', { method: 'POST' })).status).toBe(404);
});

test('/api/health answers', async () => {
  expect(await (await get('/api/health')).json()).toEqual({ status: 'ok' });
});

test('the security policy allows only our own scripts, and works over plain HTTP', async () => {
  const policy = (await get('/')).headers.get('content-security-policy');
  expect(policy).toContain("script-src 'self' 'wasm-unsafe-eval';");
  expect(policy).not.toContain('upgrade-insecure-requests');
});

test('a port in use is named', async () => {
  const port = Number(new URL(server.address).port);
  const second = start({ port });
  await expect(second).rejects.toThrow(ServerError);
  await expect(second).rejects.toThrow(`Port ${port} is already in use`);
});

test('a missing build says how to make one', async () => {
  await expect(start({ webRoot: join(webRoot, 'assets') })).rejects.toThrow('npm run build');
});

test('closing frees the port, even with a connection open', async () => {
  const first = await start({});
  await (await fetch(first.address)).text();
  await first.close();
  const second = await start({ port: Number(new URL(first.address).port) });
  expect(second.address).toBe(first.address);
  await second.close();
});
