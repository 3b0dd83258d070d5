import type { ApiError, BodyOf, ReplyOf } from '../../../protocol/index.ts';
import { stored } from '../../../ui/preference.ts';
import { signedIn } from '../../local/database.ts';
import { call, insist, RequestError } from './api.ts';

// A phone closes a page without warning. So a move or a line of chat is stored until the server has answered, and
// whichever page its sender opens next sends it again. Its id makes it count once.

type Route = 'command' | 'say';

export interface Unsent<Name extends Route = Route> {
  readonly person: string;
  readonly game: string;
  readonly route: Name;
  readonly body: BodyOf<Name> & { readonly id: string };
  /** The server's refusal, until its table has shown it. */
  readonly error?: ApiError;
}

const MOST = 100;

const unsent = stored<readonly Unsent[]>('unsent', (text = '[]') => JSON.parse(text) as Unsent[], JSON.stringify);

/** What whoever is signed in has left at a table, or at any. */
export const unsentTo = <Name extends Route>(route: Name, game?: string) =>
  unsent
    .get()
    .filter((each): each is Unsent<Name> => each.route === route)
    .filter((each) => each.person === signedIn.get() && each.game === (game ?? each.game));

export function keep(request: Unsent): void {
  unsent.set([...unsent.get().filter(({ body }) => body.id !== request.body.id), request].slice(-MOST));
}

export function forget({ body: { id } }: Unsent): void {
  unsent.set(unsent.get().filter(({ body }) => body.id !== id));
}

/** Sends until the server says yes or no. Rejects with a `RequestError`. */
export async function deliver<Name extends Route>(
  request: Unsent<Name>,
  onDelay?: (failure: RequestError) => void,
): Promise<ReplyOf<Name>> {
  const { person, game, route, body, error } = request;
  if (error) throw new RequestError(error);
  const ask = () => {
    // The cookie is somebody else's now. It waits for its sender's return.
    if (signedIn.get() !== person) throw new RequestError();
    return call<Route>(route, { params: { id: game }, body }) as Promise<ReplyOf<Name>>;
  };
  try {
    const reply = await insist(ask, onDelay);
    forget(request);
    return reply;
  } catch (failure) {
    const isKept = unsent.get().some((each) => each.body.id === body.id);
    if (isKept && failure instanceof RequestError) keep({ ...(request as Unsent), error: failure.error });
    throw failure;
  }
}

/** For a page that has just opened. A refusal is shown when its table is next opened. */
export async function sendUnsent(): Promise<void> {
  for (const request of [...unsentTo('command'), ...unsentTo('say')]) {
    await deliver<Route>(request).catch(() => undefined);
  }
}
