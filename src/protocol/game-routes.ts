import * as z from 'zod';
import type { Decision, Game } from '../engine/index.ts';
import { commandSchema } from '../play/commands/schemas.ts';
import type { Save } from '../records/index.ts';
import { count, countInUrl, id, level, name, nothing, opaque, seatNumber, text, titleId } from './fields.ts';
import { chatLine, gameUpdate, gameView, lobbyPage, pace, seatPlan, settings, shelf } from './games.ts';
import { LIMITS } from './limits.ts';

const params = z.object({ id });
const seatParams = z.object({ id, seat: countInUrl });
const invitation = z.string().max(100).optional().describe('The code, for somebody who is not yet at the table.');
const query = z.object({ invitation });
const seats = z.array(seatPlan).min(1).max(LIMITS.seats);
const requestId = id.optional().describe('Unique to this request. Sent again, it counts once.');
const changed = z.object({ view: gameView });
const notes = z.object({ text: text(LIMITS.notes), version: id.describe('Differs if the text does.') });

const filter = z.object({
  title: z
    .string()
    .max(400)
    .refine((ids) => ids.split(',').every((each) => titleId.safeParse(each).success), 'must be ids of titles')
    .optional()
    .describe('Only games of these titles, with commas between.'),
  pace: pace.optional(),
});

export const gameSocketQuery = query.extend({ after: countInUrl.optional(), chatAfter: countInUrl.optional() });

export const gameRoutes = {
  lobby: {
    summary:
      'The first page of each shelf: my games, with those that wait for me on top, and the public ones of others',
    query: filter,
    reply: z.record(shelf, lobbyPage),
  },
  shelf: {
    summary: 'One page of a shelf',
    params: z.object({ shelf }),
    query: filter.extend({
      cursor: z
        .string()
        .regex(/^[01]\.\d{1,15}\.[\w-]{1,64}$/)
        .optional(),
    }),
    reply: lobbyPage,
  },
  createGame: {
    summary: 'Host a new game',
    body: z.object({
      id: requestId,
      title: z.string().max(40),
      options: z.record(z.string().max(40), z.boolean()).optional(),
      followSite: z.boolean().optional().describe('Play as 18xx.games does, where that departs from the rules.'),
      seed: z.int().min(0).optional(),
      seats,
      settings: settings.partial().optional(),
    }),
    reply: changed,
  },
  uploadGame: {
    summary: 'Host a game that began elsewhere',
    body: z.object({
      id: requestId,
      save: opaque<object>('A Binario save or a record of 18xx.games.'),
      seats: seats.describe('One for each of its players, whose names stay.'),
      settings: settings.partial().optional(),
    }),
    reply: changed,
  },
  game: {
    summary: 'A game, and its log after some entry',
    params,
    query: query.extend({ after: countInUrl.optional() }),
    reply: gameUpdate,
  },
  position: {
    summary: 'The position and every legal choice, for a script that has no engine',
    params,
    query,
    reply: z.object({
      view: gameView,
      game: opaque<Game>('The engine’s state.'),
      decision: opaque<Decision>('Who must decide, and the choices.').nullable(),
    }),
  },
  awaitTurn: {
    summary: 'Answers once the game waits for me or is over, or else when the time is up',
    params,
    query: z.object({
      seconds: countInUrl
        .pipe(z.int().max(LIMITS.waitSeconds.max))
        .optional()
        .describe(`How long to wait. The standard is ${LIMITS.waitSeconds.standard}.`),
    }),
    reply: changed.extend({ waitingForMe: z.boolean() }),
  },
  download: { summary: 'The game as a save', params, query, reply: opaque<Save>('A Binario save.') },
  setSettings: {
    summary: 'Host: change the settings; after the start, only `name` and `visibility`. Making it public opens a vote',
    params,
    body: settings.partial(),
    reply: changed,
  },
  cancelGame: {
    summary: 'Host: delete a game that has not begun, or in which nobody else has played',
    params,
    reply: nothing,
  },
  start: { summary: 'Host: begin, without the empty seats of a new game', params, reply: changed },
  renewInvitation: { summary: 'Host: void the invitation and make a new one', params, reply: changed },
  rematch: {
    summary: 'Open a rematch with seats kept for the same players, or find the one that is open',
    params,
    reply: changed,
  },
  takeSeat: {
    summary: 'Take an empty seat (the given one, or else one kept for me, or else the first), or take mine back',
    params,
    body: z.object({ id: requestId, seat: seatNumber.optional(), name: name.optional(), invitation }),
    reply: changed,
  },
  leaveSeat: { summary: 'Give up my seat, or decline one that is kept for me', params: seatParams, reply: nothing },
  handSeat: {
    summary:
      'Host: empty a seat, or hand it to a bot or another player; after the start, not that of another player who is present',
    params: seatParams,
    body: z.discriminatedUnion('to', [
      z.object({ to: z.literal('nobody') }),
      z.object({ to: z.literal('bot'), level }),
      z.object({ to: z.literal('person'), person: id }),
    ]),
    reply: changed,
  },
  claimSeat: {
    summary: 'Ask the table for the seats of a holder who has no connection, as when I have lost my cookie',
    params: seatParams,
    body: z.object({ invitation }),
    reply: changed,
  },
  vote: {
    summary: 'Agree to one of `view.votes` or decline it. Its maker withdraws it by declining',
    params: z.object({ id, vote: id }),
    body: z.object({ agree: z.boolean(), invitation }),
    reply: changed,
  },
  attend: { summary: 'Show a sign of life, which ends my absence', params, reply: changed },
  forgetGame: { summary: 'Drop a game in which I have no seat from my list', params, reply: nothing },
  command: {
    summary: 'Move, undo, propose, answer or give standing orders; the reply comes once it is committed',
    params,
    body: z.object({
      id: id.describe('Unique to this command. Sent again, it counts once.'),
      after: count.describe('The latest entry of the log that the sender has seen.'),
      rules: z.string().max(200).optional().describe('The sender’s rules version, if it has an engine of its own.'),
      command: commandSchema,
    }),
    reply: gameUpdate,
  },
  setPaused: {
    summary: 'Stop or restart the clocks, the count of absence, and a table where only bots play',
    params,
    body: z.object({ paused: z.boolean() }),
    reply: changed,
  },
  chat: {
    summary: 'The chat after some line',
    params,
    query: query.extend({ after: countInUrl.optional() }),
    reply: z.object({ lines: z.array(chatLine) }),
  },
  say: {
    summary: 'Say something at my table',
    params,
    body: z.object({
      id: requestId,
      text: text(LIMITS.chat).trim().min(1),
    }),
    reply: nothing,
  },
  notes: { summary: 'My private notes on a game', params, reply: notes },
  setNotes: {
    summary: 'Replace my private notes',
    params,
    body: z.object({
      text: notes.shape.text,
      over: id.optional().describe('The version that was edited. If they have changed since, nothing is written.'),
    }),
    reply: notes.pick({ version: true }),
  },
} as const;
