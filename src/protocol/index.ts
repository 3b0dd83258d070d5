// All that a client needs. It loads none of the schemas, which only the server runs: those are behind routes.ts.
export { apiClient, type Answer, type ClientOptions, type RequestOf } from './client.ts';
export { ERROR_STATUS, willPass, type ApiError, type ErrorCode } from './errors.ts';
export type {
  ChatLine,
  GameUpdate,
  GameView,
  LobbyPage,
  LobbyRow,
  Pace,
  SeatChange,
  SeatPlan,
  SeatView,
  Settings,
  Shelf,
  Status,
  Vote,
} from './games.ts';
export { HEARTBEAT_MS, LIMITS, MEMBER_IDS } from './limits.ts';
export { links, type PushPayload } from './links.ts';
export { isAmong } from './names.ts';
export { gameSocket, LOBBY_SOCKET, PATHS, type RouteName } from './paths.ts';
export type { Delivery, Device, Me, Person, PushSubscription, Showing, Webhook } from './people.ts';
export type { Ladder, Profile, Rating } from './result-routes.ts';
export type { BodyOf, ParamsOf, QueryOf, ReplyOf } from './routes.ts';
export type { Season, SeasonStanding, SeasonSummary } from './season-routes.ts';
export { PACES, STANDARD_SETTINGS } from './settings.ts';
export type { GameMessage, GameSocketQuery, LobbyMessage } from './socket.ts';
export { rulesVersion } from './version.ts';
