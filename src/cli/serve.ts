import { fail, print } from './output.ts';

export async function serve(host: string, port: number): Promise<void> {
  // The server's libraries are slow to load, and the other commands must not pay for them.
  const { ServerError, startServer } = await import('../server/index.ts');
  try {
    const server = await startServer({ host, port });
    print(server.address);
    for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => void server.close());
  } catch (error) {
    if (!(error instanceof ServerError)) throw error;
    fail(error.message);
  }
}
