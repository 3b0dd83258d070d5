import type { GameSocketQuery } from './socket.ts';

/** The method and path of each route. `routes.ts` has their schemas, which a browser need not load. */
export const PATHS = {
  health: 'GET /api/health',
  info: 'GET /api/info',

  me: 'GET /api/me',
  enter: 'POST /api/guests',
  signIn: 'POST /api/sessions',
  signInByLink: 'POST /api/sessions/link',
  signOut: 'DELETE /api/sessions/current',
  signOutElsewhere: 'DELETE /api/sessions/others',
  setProfile: 'PATCH /api/me',
  deleteMe: 'POST /api/me/deletion',
  setAccount: 'PUT /api/me/account',
  makePersonalLink: 'POST /api/me/link',
  dropPersonalLink: 'DELETE /api/me/link',
  makeToken: 'POST /api/me/tokens',
  setWebhook: 'PUT /api/me/webhook',
  dropWebhook: 'DELETE /api/me/webhook',
  addPush: 'PUT /api/me/push',
  dropPush: 'POST /api/me/push/removal',
  testNotice: 'POST /api/me/test-notice',

  recover: 'POST /api/recovery',
  askForReset: 'POST /api/recovery/mail',
  renewRecoveryCode: 'POST /api/me/recovery-code',
  setAddress: 'PUT /api/me/address',
  dropAddress: 'DELETE /api/me/address',
  wantMail: 'PUT /api/me/mail',
  confirmAddress: 'POST /api/mail/confirmation',
  unsubscribe: 'POST /api/mail/unsubscription',

  person: 'GET /api/people/:id',
  setShowing: 'PATCH /api/me/showing',
  ratings: 'GET /api/ratings',

  seasons: 'GET /api/seasons',
  createSeason: 'POST /api/seasons',
  season: 'GET /api/seasons/:id',
  exportSeason: 'GET /api/seasons/:id/standings.csv',
  setSeason: 'PATCH /api/seasons/:id',
  deleteSeason: 'DELETE /api/seasons/:id',
  renewSeasonInvitation: 'POST /api/seasons/:id/invitation',
  joinSeason: 'POST /api/seasons/:id/members',
  leaveSeason: 'DELETE /api/seasons/:id/members/:person',

  copies: 'GET /api/copies',
  wantCopies: 'PUT /api/copies',
  copy: 'GET /api/copies/:id',
  extendCopy: 'PUT /api/copies/:id',
  dropCopy: 'DELETE /api/copies/:id',

  lobby: 'GET /api/lobby',
  shelf: 'GET /api/lobby/:shelf',
  createGame: 'POST /api/games',
  uploadGame: 'POST /api/uploads',
  game: 'GET /api/games/:id',
  position: 'GET /api/games/:id/position',
  awaitTurn: 'GET /api/games/:id/turn',
  download: 'GET /api/games/:id/save',
  setSettings: 'PATCH /api/games/:id',
  cancelGame: 'DELETE /api/games/:id',
  start: 'POST /api/games/:id/start',
  renewInvitation: 'POST /api/games/:id/invitation',
  rematch: 'POST /api/games/:id/rematch',
  takeSeat: 'POST /api/games/:id/seats',
  leaveSeat: 'DELETE /api/games/:id/seats/:seat',
  handSeat: 'PUT /api/games/:id/seats/:seat',
  claimSeat: 'POST /api/games/:id/seats/:seat/claim',
  vote: 'PUT /api/games/:id/votes/:vote',
  attend: 'POST /api/games/:id/attendance',
  forgetGame: 'DELETE /api/games/:id/membership',
  command: 'POST /api/games/:id/commands',
  setPaused: 'PUT /api/games/:id/pause',
  chat: 'GET /api/games/:id/chat',
  say: 'POST /api/games/:id/chat',
  notes: 'GET /api/games/:id/notes',
  setNotes: 'PUT /api/games/:id/notes',
} as const;

export type RouteName = keyof typeof PATHS;

export function queryString(query: object = {}): string {
  const pairs = Object.entries(query as Record<string, string | number | undefined>).flatMap(([key, value]) =>
    value === undefined ? [] : `${key}=${encodeURIComponent(value)}`,
  );
  return pairs.length > 0 ? `?${pairs.join('&')}` : '';
}

export const LOBBY_SOCKET = '/api/sockets/lobby';
export const gameSocket = (id: string, query?: GameSocketQuery): string =>
  `/api/sockets/games/${id}${queryString(query)}`;
