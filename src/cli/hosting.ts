import type { Command } from 'commander';
import { upTo } from './arguments.ts';
import { serve } from './serve.ts';

const DEFAULT_PORT = 1830;

export function addHosting(program: Command): void {
  program
    .command('serve')
    .description('serve the table, and print its address')
    .option('--host <host>', 'the address to listen on', '127.0.0.1')
    .option('--port <port>', `the port, or 0 for any free one (default: ${String(DEFAULT_PORT)})`, upTo(65535))
    .action(({ host, port }: { host: string; port?: number }) => serve(host, port ?? DEFAULT_PORT));
}
