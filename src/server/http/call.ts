import type { BodyOf, ParamsOf, QueryOf, ReplyOf, RouteName } from '../../protocol/index.ts';
import type { Locale } from '../../i18n/locale.ts';
import type { Caller } from '../people/sessions.ts';
import type { Identity } from './auth.ts';

/** The routes that a stranger may call. */
export const PUBLIC_ROUTES = [
  ...(['health', 'info', 'me', 'enter', 'signIn', 'signInByLink', 'copies', 'wantCopies'] as const),
  ...(['recover', 'askForReset', 'confirmAddress', 'unsubscribe', 'person', 'ratings', 'season'] as const),
  ...(['lobby', 'shelf', 'game', 'position', 'download', 'chat'] as const),
] satisfies RouteName[];

/** What a guest who has given no name may call besides. */
export const NAMELESS_ROUTES = ['copy', 'extendCopy', 'dropCopy'] satisfies RouteName[];

type PublicRoute = (typeof PUBLIC_ROUTES)[number];

/** A request that has passed its schema. */
export interface Call<Name extends RouteName> {
  readonly params: ParamsOf<Name>;
  readonly query: QueryOf<Name>;
  readonly body: BodyOf<Name>;
  readonly caller: Name extends PublicRoute ? Caller | undefined : Caller;
  readonly locale: Locale;
  readonly userAgent: string | undefined;
  /** Where this request reached the server, and where others do if that is elsewhere. */
  readonly origin: string;
  readonly publicUrl: string | undefined;
  readonly tokens: Identity['tokens'];
  /** Sets the cookie, with its full life, or clears it. */
  readonly setTokens: (tokens: readonly string[]) => void;
}

export type Handlers<Names extends RouteName> = { [Name in Names]: (call: Call<Name>) => Promise<ReplyOf<Name>> };
