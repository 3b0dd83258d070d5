/** The pages of the app to which the server links, from its root. */
export const links = {
  lobby: '/online',
  game: (id: string) => `/online/${id}`,
  invitation: (id: string, code: string) => `/online/${id}?invitation=${code}`,
  /** The token follows the `#`, so that no proxy logs it. */
  personal: (token: string) => `/online/link#${token}`,
  reset: (token: string) => `/online/recover#${token}`,
  confirmAddress: (token: string) => `/online/address#${token}`,
  /** A mail program posts to this one, so the server must see its token. */
  unsubscribe: (token: string) => `/online/unsubscribe?token=${token}`,
} as const;

/** What a service worker is sent, in its owner's language. */
export interface PushPayload {
  readonly title: string;
  readonly body: string;
  /** A path of the app. */
  readonly url: string;
  /** The same for all news of one game, so that the latest replaces the rest. */
  readonly tag: string;
}
