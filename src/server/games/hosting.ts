import { randomInt } from 'node:crypto';
import { checkSetup, newGame } from '../../engine/index.ts';
import { LIMITS, STANDARD_SETTINGS } from '../../protocol/index.ts';
import type { BodyOf, Person, SeatPlan, Settings } from '../../protocol/index.ts';
import { isAmong, lookOf, NOT_ON_A_LINE } from '../../protocol/names.ts';
import type { Entry } from '../../records/index.ts';
import { MAX_REPEATED } from '../../records/index.ts';
import { RequestError } from '../errors.ts';
import { idFor, newId, newInvitation } from '../secrets.ts';
import type { Services } from '../services.ts';
import { visible } from './access.ts';
import type { Draft } from './draft.ts';
import { emptySeat, type GameRecord } from './record.ts';
import { seatBot, seatPerson } from './seating.ts';
import { beginIfFull } from './start.ts';
import { readGame } from './store.ts';

type Beginning = Pick<GameRecord, 'title' | 'revision' | 'followSite' | 'options' | 'seats'> &
  Partial<Pick<GameRecord, 'seed' | 'header' | 'progress' | 'rematchOf'>> & {
    readonly settings?: Partial<Settings>;
    readonly log?: readonly Entry[];
  };

export async function host(
  { sql, tables, now }: Services,
  person: Person,
  id: string,
  beginning: Beginning,
  seat: (draft: Draft) => Promise<void>,
) {
  const hosted = await sql.selectFrom('games').select('id').where('host_id', '=', person.id).execute();
  if (hosted.length >= LIMITS.hostedGames)
    throw new RequestError('limit-reached', { what: 'games', most: LIMITS.hostedGames });

  const {
    title,
    revision,
    followSite,
    options,
    seats,
    seed = randomInt(2 ** 31),
    header = null,
    progress = null,
    log = [],
  } = beginning;
  const record: GameRecord = {
    ...{ title, revision, followSite, options, seats, seed, header, progress },
    id,
    version: 0,
    status: 'open',
    uploaded: header !== null,
    settings: { ...STANDARD_SETTINGS, ...beginning.settings },
    invitation: newInvitation(),
    host: person.id,
    members: [],
    removed: [],
    seatLog: [],
    votes: [],
    play: null,
    entry: log.at(-1)?.number ?? 0,
    line: 0,
    privateLines: 0,
    chatVersion: 0,
    awaited: [],
    task: null,
    paused: false,
    scores: null,
    rematch: null,
    rematchOf: beginning.rematchOf ?? null,
    createdAt: now(),
    updatedAt: now(),
    finishedAt: null,
  };
  const outcome = await tables.create(record, person, log, async (draft) => {
    draft.admit(person);
    await seat(draft);
    await beginIfFull(draft, () => Promise.resolve(log));
  });
  return outcome.record;
}

/** A request with an id decides the game's, so that a repeat finds the game, and of two at once only one can store it. */
async function hostOnce(
  services: Services,
  person: Person,
  request: { readonly id?: string; readonly seats: readonly SeatPlan[] },
  beginning: Beginning,
): Promise<GameRecord> {
  const id =
    request.id === undefined ? newId() : idFor(JSON.stringify([person.id, request.id, request.seats, beginning]));
  return host(services, person, id, beginning, planned(person, request.seats)).catch(async (error: unknown) => {
    const earlier = await readGame(services.sql, id);
    if (!earlier) throw error;
    return visible(earlier, { person: person.id });
  });
}

const planned = (person: Person, plans: readonly SeatPlan[]) => async (draft: Draft) => {
  for (const [number, plan] of plans.entries()) {
    if (plan.kind === 'mine') seatPerson(draft, number, person, plan.name);
    if (plan.kind === 'bot') await seatBot(draft, number, plan.level, plan.name);
  }
};

export async function createGame(services: Services, person: Person, body: BodyOf<'createGame'>): Promise<GameRecord> {
  const { seats, seed, settings, followSite = false } = body;
  const trial = { title: body.title, options: body.options, players: seats.map((_, seat) => String(seat)) };
  const denial = checkSetup(trial);
  if (denial) throw new RequestError('refused', {}, { denial });
  const { title, revision, options } = newGame(trial).setup;
  return hostOnce(services, person, body, {
    title,
    revision,
    followSite,
    options,
    seed,
    settings,
    seats: seats.map(() => emptySeat()),
  });
}

export async function uploadGame(services: Services, person: Person, body: BodyOf<'uploadGame'>): Promise<GameRecord> {
  const checked = await services.threads.check(body.save);
  if ('problem' in checked) throw new RequestError('bad-file', {}, checked);
  // Everybody gets the header, and the notes were not written for them.
  const { log, notes: _notes, ...header } = checked.save;
  const { title, revision, followSite, options, seed, players } = header.setup;
  if (body.seats.length !== players.length) {
    throw new RequestError('bad-request', {
      field: 'body.seats',
      detail: `expected ${players.length}, one for each player`,
    });
  }
  if (log.length > LIMITS.entriesPerGame || (log.at(-1)?.number ?? 0) > LIMITS.entriesPerGame + MAX_REPEATED) {
    throw new RequestError('limit-reached', { what: 'moves', most: LIMITS.entriesPerGame });
  }
  const misnamed = players.findIndex(
    (name, seat) => NOT_ON_A_LINE.test(name) || lookOf(name) === '' || isAmong(name, players.slice(0, seat)),
  );
  if (misnamed >= 0) throw new RequestError('bad-name', { seat: misnamed + 1 });
  const seats = players.map((name) => emptySeat(name));
  const beginning = {
    title,
    revision,
    followSite,
    options,
    seed,
    header,
    log,
    seats,
    settings: body.settings,
    progress: checked.progress,
  };
  return hostOnce(services, person, body, beginning);
}
