import { messageOf, RequestError, ServerError } from '../errors.ts';

/** Whatever went wrong with a database, put plainly for whoever started the command. */
export function unusable(name: string, error: unknown): ServerError {
  if (error instanceof ServerError) return error;
  const cause = error instanceof RequestError ? error.cause : error;
  const why =
    error instanceof RequestError && error.code === 'database-full'
      ? 'its disk is full. Nothing is lost: free some space, and try again.'
      : messageOf(cause);
  return new ServerError(`The database ${name} cannot be used: ${why}`, { cause });
}
