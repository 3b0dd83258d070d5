import { atom } from 'nanostores';
import {
  apiClient,
  willPass,
  type ApiError,
  type ReplyOf,
  type RequestOf,
  type RouteName,
} from '../../../protocol/index.ts';
import { language } from '../../app/language.ts';
import { backOff } from './back-off.ts';

/** A request on a dead connection could otherwise hang for minutes. Long enough for a search of the best run. */
const PATIENCE_MS = 30_000;

/** A request that failed. Without an `error` no answer came, and it may or may not have counted. */
export class RequestError extends Error {
  readonly error: ApiError | undefined;

  constructor(error?: ApiError) {
    super(error?.message ?? 'The server did not answer');
    this.error = error;
  }

  get willPass(): boolean {
    return !this.error || willPass(this.error.code);
  }
}

const client = apiClient({ headers: () => ({ 'accept-language': language.get().locale }) });

/** Counts the requests that the server has refused because nobody is signed in. */
export const turnedAway = atom(0);

/** Asks the server once. Rejects with a `RequestError`. */
export async function call<Name extends RouteName>(name: Name, request: RequestOf<Name>): Promise<ReplyOf<Name>> {
  const answer = await client(name, { signal: AbortSignal.timeout(PATIENCE_MS), ...request }).catch(() => undefined);
  if (answer?.ok) return answer.reply;
  if (answer?.error.code === 'not-signed-in') turnedAway.set(turnedAway.get() + 1);
  throw new RequestError(answer?.error);
}

/** Counts the times that the server has been heard from again, for those who wait to try once more. */
export const signsOfLife = atom(0);

function pause(ms: number): Promise<void> {
  return new Promise((resolve) => {
    const wake = () => {
      clearTimeout(timer);
      stopListening();
      resolve();
    };
    const timer = setTimeout(wake, ms);
    const stopListening = signsOfLife.listen(wake);
  });
}

/** Asks until the server says yes or no. Only for what counts once however often it is sent. */
export async function insist<Reply>(
  ask: () => Promise<Reply>,
  onDelay?: (failure: RequestError) => void,
): Promise<Reply> {
  for (let failures = 0; ; failures++) {
    try {
      return await ask();
    } catch (failure) {
      if (!(failure instanceof RequestError && failure.willPass)) throw failure;
      onDelay?.(failure);
      await pause(backOff(failures));
    }
  }
}
