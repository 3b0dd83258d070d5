import { existsSync } from 'node:fs';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import '../titles/index.ts';
import { isEverywhere, reachableHosts, urlOf } from './addresses.ts';
import { addRoutes, createApp } from './app.ts';
import { RequestError, ServerError } from './errors.ts';
import { forgetAddress, leaveAddress } from './operator/address.ts';
import type { ServerOptions } from './options.ts';
import { startServices, type Services } from './services.ts';
import { openDatabase } from './storage/open.ts';
import { unusable } from './storage/unusable.ts';

export { ServerError } from './errors.ts';
export type { ServerOptions } from './options.ts';

export interface Server {
  /** Where this machine reaches it. */
  readonly address: string;
  /** Where others may, the likeliest first. */
  readonly reachable: readonly string[];
  /** Its database, without any password. */
  readonly database: string;
  /** How many online games it held at the start. */
  readonly games: number;
  /** Answers the requests that are under way, tells the sockets to come back, and lets go of the database. */
  close(): Promise<void>;
}

/** How long a closing server waits for requests that are under way. */
const CLOSING_MS = 5000;
/** Room for every player to come back at once after a restart. */
const BACKLOG = 4096;

// This module lies two folders below the package's root, whether as source, in the library or in the command.
const BUILT_APP = fileURLToPath(new URL('../../dist/web', import.meta.url));

function whyNotListening(error: NodeJS.ErrnoException, { host, port }: ServerOptions): string {
  switch (error.code) {
    case 'EADDRINUSE':
      return `Port ${port} is already in use on ${host}. Stop the program that has it, or choose another with --port.`;
    case 'EACCES':
      return `You are not allowed to listen on port ${port}. Choose one above 1023 with --port.`;
    case 'EADDRNOTAVAIL':
    case 'ENOTFOUND':
    case 'EAI_AGAIN':
      return `${host} is not an address of this machine. Choose another with --host.`;
    default:
      return `Could not listen on ${host}, port ${port}: ${error.message}`;
  }
}

export async function startServer(options: ServerOptions): Promise<Server> {
  const { host, port, publicUrl, webRoot = BUILT_APP } = options;
  if (!existsSync(join(webRoot, 'index.html'))) {
    throw new ServerError(`The browser app has not been built: ${webRoot} has no index.html. Run "npm run build".`);
  }
  const app = createApp(options);
  const database = await openDatabase(options);
  let services: Services | undefined;
  let closing: Promise<void> | undefined;
  let address = urlOf(host, port);
  let reachable: string[] = [];
  let games: number;

  async function close() {
    const sweeper = setInterval(() => app.server.closeIdleConnections(), 50);
    const patience = setTimeout(() => app.server.closeAllConnections(), CLOSING_MS);
    await app.close();
    clearInterval(sweeper);
    clearTimeout(patience);
    await services?.stop();
    if (!options.database) forgetAddress(options.data);
    await database.close();
  }

  try {
    const count = database.sql.selectFrom('games').select(({ fn }) => fn.countAll<number>().as('games'));
    ({ games } = await count.executeTakeFirstOrThrow());
    services = await startServices(database, options, app.log, () => reachable[0] ?? address);
    await addRoutes(app, services, { ...options, webRoot }, () => reachable[0]);
    await app.ready();
    // Fastify would announce each address in the log, where the first that is printed should be ours.
    const { level } = app.log;
    app.log.level = 'silent';
    await app
      .listen({ host, port, backlog: BACKLOG })
      .catch((cause: unknown) => {
        throw new ServerError(whyNotListening(cause as NodeJS.ErrnoException, options), { cause });
      })
      .finally(() => (app.log.level = level));
  } catch (error) {
    await close();
    throw error instanceof RequestError ? unusable(database.name, error) : error;
  }

  const bound = (app.server.address() as AddressInfo).port;
  address = urlOf(isEverywhere(host) ? '127.0.0.1' : host, bound);
  reachable = publicUrl === undefined ? reachableHosts(host).map((each) => urlOf(each, bound)) : [publicUrl];
  if (!options.database) leaveAddress(options.data, address);
  app.log.info({ port: bound, database: database.name }, 'ready');
  return {
    address,
    reachable,
    database: database.name,
    games,
    close: () => (closing ??= close().then(() => app.log.info('stopped'))),
  };
}
