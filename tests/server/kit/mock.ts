import { once } from 'node:events';
import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';
import { until } from './people.ts';

/** A stand-in on loopback for a chat or push service, which lasts as long as its test. */
export async function mockService(answer = (response, _count) => void response.writeHead(204).end()) {
  const requests = [];
  const server = createServer(async (request, response) => {
    const body = await buffer(request);
    requests.push({ path: request.url, headers: request.headers, body, json: () => JSON.parse(String(body)) });
    answer(response, requests.length);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => {
    server.close();
    server.closeAllConnections();
  });
  const { port } = server.address() as { port: number };
  return {
    port,
    requests,
    url: `http://127.0.0.1:${port}/secret-path`,
    gets: (count = 1) => until(() => requests[count - 1]),
  };
}
