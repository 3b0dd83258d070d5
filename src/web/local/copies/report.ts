import { atom } from 'nanostores';
import type { ApiError, ReplyOf } from '../../../protocol/index.ts';
import { hasServer } from '../../app/host.ts';
import type { Listed } from '../database.ts';

export interface Report extends Omit<ReplyOf<'copies'>, 'copies'> {
  /** Why the server would not take a game. */
  readonly refusal?: ApiError | undefined;
}

/** What the server last said about the copies of whoever uses this browser. */
export const report = atom<Report | undefined>();

/** Settles once this browser and the server have the same games, or the server has been found to be out of reach. */
export async function syncCopies(): Promise<void> {
  if (hasServer) await import('./sync.ts').then(({ sync }) => sync(), console.warn);
}

/** Where a game is kept: only `here`, or `copied` to the server, where the copy may be `behind`. */
export function placeOf({ revision, ownership }: Listed, latest: Report | undefined): 'here' | 'copied' | 'behind' {
  if (!ownership?.copied?.version || (latest && latest.owner?.id !== ownership.owner)) return 'here';
  return ownership.copied.revision === revision ? 'copied' : 'behind';
}
