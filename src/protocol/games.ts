import * as z from 'zod';
import type { MatchState } from '../play/index.ts';
import type { Entry, Save } from '../records/index.ts';
import { count, id, level, line, name, opaque, seatNumber, time } from './fields.ts';
import { LIMITS } from './limits.ts';
import { person } from './people.ts';
import { PACES } from './settings.ts';

export const status = z.enum(['open', 'running', 'finished']);

export const pace = z
  .enum(PACES)
  .describe('What the table expects: one sitting, several turns a day, a turn a day, or a few turns a week.');

const help = z.strictObject({
  routes: z.boolean().describe('Whether the best run is found for a player.'),
  hints: z.boolean().describe('Whether a bot’s advice, its review and the coach are allowed.'),
});

const clock = z.strictObject({
  minutes: z.int().min(LIMITS.clockMinutes.min).max(LIMITS.clockMinutes.max).describe('Each player’s time.'),
  incrementSeconds: z
    .int()
    .min(0)
    .max(7 * 24 * 3600)
    .describe('Added after each of a player’s turns.'),
  bot: level.nullish().describe('The bot that moves for a player whose time has run out, until he is back.'),
});

export const settings = z.strictObject({
  name: line(LIMITS.gameName),
  visibility: z.enum(['public', 'invitation']),
  help: help.describe('The help at the start. Later it is `play.help`, which only the whole table can change.'),
  rated: z.boolean().describe('The result changes ratings. It must be a new game, without hints, with one seat each.'),
  pace,
  clock: clock.nullable(),
  absenceMinutes: z
    .int()
    .min(LIMITS.absenceMinutes.min)
    .max(LIMITS.absenceMinutes.max)
    .describe('A player who keeps the table waiting this long counts as absent.'),
  shuffle: z.boolean().describe('Draw the seats by lot at the start. Never for an uploaded game.'),
  startWhenFull: z.boolean(),
});

export const seatPlan = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('mine'), name: name.optional() }),
  z.object({ kind: z.literal('open') }),
  z.object({ kind: z.literal('bot'), level, name: name.optional() }),
]);

const seatView = z.object({
  name: z
    .string()
    .nullable()
    .describe('Its name in the game, which is that of its latest player. None while a new game’s seat is empty.'),
  holder: person.nullable().describe('None for a bot’s seat or an empty one.'),
  bot: level.nullable().describe('The bot that plays it, for good or in its holder’s place.'),
  reservedFor: person.nullable().describe('For whom an empty seat is kept.'),
  mayReturn: z.boolean().describe('You have had this seat, and can take it back.'),
  absent: z.boolean().describe('Only a deal or the end still needs its consent, and the seat can be handed on.'),
  timedOut: z.boolean().describe('Its bot stands in for a holder whose time ran out, until he next does anything.'),
  absentAt: time.nullable().describe('When it will count as absent, while it is awaited.'),
  usedMs: z.number().describe('Time used up to `since`.'),
  leftMs: z
    .number()
    .nullable()
    .describe('Time on its clock at `since`. It can fall below zero, and nothing is forfeit.'),
  since: time.nullable().describe('From when its time has been running, if it is.'),
});

const seatChange = z.object({
  kind: z
    .enum(['took', 'left', 'replaced', 'claimed', 'resigned', 'timed-out', 'returned'])
    .describe('`replaced`: the seat was handed on or claimed. `claimed`: it was taken with the table’s agreement.'),
  seat: seatNumber,
  person: person.nullable().describe('By the name that they had at the table. None once the account has been deleted.'),
  at: time,
  entry: count.describe('The log’s latest entry at the time.'),
});

const vote = z.object({
  id,
  by: person,
  seat: seatNumber.nullable().describe('The seat that is claimed. None for making the game public.'),
  asked: z.array(person).describe('Who has not agreed yet. A claim waits only for those who have the game open.'),
  declinedBy: person.nullable().describe('Once it has been declined, only its maker sees it.'),
});

export const gameView = z.object({
  id,
  version: count.describe('Rises with every change. Drop a view that is older than the one you have.'),
  status,
  title: z.string(),
  revision: count.describe('The revision of the title’s rules that it is played by.'),
  followSite: z.boolean(),
  options: z.record(z.string(), z.boolean()),
  uploaded: z.boolean().describe('Whether it began elsewhere, so that its seats’ names and order are fixed.'),
  settings,
  host: person.nullable(),
  seats: z.array(seatView),
  formerPlayers: z.array(person).describe('Those who have had a seat, and can still watch.'),
  seatLog: z.array(seatChange).readonly().describe('The latest changes of players since the start.'),
  votes: z.array(vote).describe('Open requests about the table itself. They lapse when a person moves.'),
  chatVersion: count.describe('Rises when earlier lines of the chat have changed. Read it again from the start.'),
  awaited: z.array(seatNumber).describe('The seats that must move or answer.'),
  paused: z.boolean(),
  entry: count.describe('The number of the log’s latest entry.'),
  play: opaque<MatchState>('Proposals, help, bots, leave to move for others, and your own standing orders.').nullable(),
  rematch: id.nullable(),
  createdAt: time,
  updatedAt: time,
  you: z.object({
    seats: z.array(seatNumber).describe('The seats that you hold.'),
    awaited: z
      .array(seatNumber)
      .describe('The awaited seats that you hold, or may move for while their holders are absent.'),
    canHost: z
      .boolean()
      .describe('You are the host, or may start the game and hand on abandoned seats while the host is away.'),
    invitation: z.string().nullable().describe('The code of the invitation, for those at the table.'),
  }),
});

export const chatLine = z.object({
  number: count,
  at: time,
  entry: count.describe('The log’s latest entry when it was said.'),
  author: person.nullable().describe('None once the account has been deleted.'),
  text: z.string(),
});

export const gameUpdate = z.object({
  now: time,
  view: gameView,
  header: opaque<Omit<Save, 'log'>>(
    'The save without its log. Sent once the game has begun, when `after` is 0.',
  ).optional(),
  after: count.describe('`entries` are all those after this number. Skip the ones that you have.'),
  entries: z.array(opaque<Entry>('An entry of the log, as in a save.')),
});

const lobbyRow = z.object({
  id,
  version: gameView.shape.version,
  status,
  title: z.string(),
  name: z.string(),
  visibility: settings.shape.visibility,
  pace,
  rated: settings.shape.rated,
  host: z.string().nullable(),
  seats: z.array(z.object({ name: z.string().nullable(), bot: z.boolean(), empty: z.boolean(), mine: z.boolean() })),
  awaited: z.array(seatNumber),
  mine: z.boolean(),
  waitingForMe: z.boolean(),
  myStanding: z
    .enum(['absent', 'unseated'])
    .nullable()
    .describe('Whether I count as absent, or have no seat any more.'),
  progress: z
    .object({
      round: z.enum(['auction', 'stock', 'choices', 'operating']),
      stockRound: count,
      operatingRound: count.nullable(),
      phase: z.string(),
    })
    .nullable(),
  scores: z.array(z.number()).nullable().describe('By seat, once the game is over.'),
  places: z.array(count).nullable().describe('Likewise, from 1. Whoever resigned is last.'),
  updatedAt: time,
});

export const shelf = z.enum(['mine', 'mine-finished', 'open', 'running', 'finished']);
export const lobbyPage = z.object({
  games: z.array(lobbyRow),
  next: z.string().nullable().describe('The `cursor` of the next page.'),
});

export type Status = z.infer<typeof status>;
export type Pace = z.infer<typeof pace>;
export type Settings = z.infer<typeof settings>;
export type SeatPlan = z.infer<typeof seatPlan>;
export type SeatView = z.infer<typeof seatView>;
export type SeatChange = z.infer<typeof seatChange>;
export type Vote = z.infer<typeof vote>;
export type GameView = z.infer<typeof gameView>;
export type ChatLine = z.infer<typeof chatLine>;
export type GameUpdate = z.infer<typeof gameUpdate>;
export type LobbyRow = z.infer<typeof lobbyRow>;
export type Shelf = z.infer<typeof shelf>;
export type LobbyPage = z.infer<typeof lobbyPage>;
