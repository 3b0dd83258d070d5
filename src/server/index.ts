import { existsSync } from 'node:fs';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { createApp } from './app.ts';

export interface ServerOptions {
  readonly host: string;
  /** 0 takes any free port. */
  readonly port: number;
  /** The folder of the built browser app. */
  readonly webRoot?: string;
}

export interface Server {
  readonly address: string;
  close(): Promise<void>;
}

/** The server could not start, for a reason that its message tells the person who started it. */
export class ServerError extends Error {
  override readonly name = 'ServerError';
}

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
  const { host, port, webRoot = BUILT_APP } = options;
  if (!existsSync(join(webRoot, 'index.html'))) {
    throw new ServerError(`The browser app has not been built: ${webRoot} has no index.html. Run "npm run build".`);
  }

  const app = await createApp(webRoot);
  try {
    await app.listen({ host, port });
  } catch (cause) {
    await app.close();
    throw new ServerError(whyNotListening(cause as NodeJS.ErrnoException, options), { cause });
  }

  const bound = app.server.address() as AddressInfo;
  return {
    address: `http://${host.includes(':') ? `[${host}]` : host}:${bound.port}`,
    async close() {
      await app.close();
    },
  };
}
