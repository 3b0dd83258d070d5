import { randomInt } from 'node:crypto';
import { checkSetup, must, newGame } from '../../engine/index.ts';
import { LIMITS, STANDARD_SETTINGS } from '../../protocol/index.ts';
import type { BodyOf, Person, SeatPlan, Settings } from '../../protocol/index.ts';
import type { Entry } from '../../records/index.ts';
import { MAX_REPEATED } from '../../records/index.ts';
import { RequestError } from '../errors.ts';
import { newId, newInvitation } from '../secrets.ts';
import type { Services } from '../services.ts';
import { requireMember } from './access.ts';
import type { Draft } from './draft.ts';
import { emptySeat, memberOf, type GameRecord } from './record.ts';
import { beginIfFull, seatBot, seatPerson } from './seating.ts';
import { readGame } from './store.ts';

type Beginning = Pick<GameRecord, 'title' | 'options' | 'seats'> &
  Partial<Pick<GameRecord, 'seed' | 'header' | 'progress'>> & {
    readonly settings?: Partial<Settings>;
    readonly log?: readonly Entry[];
  };

async function host(
  { sql, tables, now }: Services,
  person: Person,
  beginning: Beginning,
  seat: (draft: Draft) => Promise<void>,
) {
  const hosted = await sql.selectFrom('games').select('id').where('host_id', '=', person.id).execute();
  if (hosted.length >= LIMITS.hostedGames)
    throw new RequestError('limit-reached', { what: 'games', most: LIMITS.hostedGames });

  const { title, options, seats, seed = randomInt(2 ** 31), header = null, progress = null, log = [] } = beginning;
  const record: GameRecord = {
    ...{ title, options, seats, seed, header, progress },
    id: newId(),
    version: 0,
    status: 'open',
    uploaded: header !== null,
    settings: { ...STANDARD_SETTINGS, ...beginning.settings },
    invitation: newInvitation(),
    host: person.id,
    members: [],
    play: null,
    entry: log.at(-1)?.number ?? 0,
    line: 0,
    awaited: [],
    task: null,
    paused: false,
    scores: null,
    rematch: null,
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

const planned = (person: Person, plans: readonly SeatPlan[]) => async (draft: Draft) => {
  for (const [number, plan] of plans.entries()) {
    if (plan.kind === 'mine') seatPerson(draft, number, person, plan.name);
    if (plan.kind === 'bot') await seatBot(draft, number, plan.level, plan.name);
  }
};

export async function createGame(services: Services, person: Person, body: BodyOf<'createGame'>): Promise<GameRecord> {
  const { seats, seed, settings } = body;
  const trial = { title: body.title, options: body.options, players: seats.map((_, seat) => String(seat)) };
  const denial = checkSetup(trial);
  if (denial) throw new RequestError('refused', {}, { denial });
  const { title, options } = newGame(trial).setup;
  return host(
    services,
    person,
    { title, options, seed, settings, seats: seats.map(() => emptySeat()) },
    planned(person, seats),
  );
}

export async function uploadGame(services: Services, person: Person, body: BodyOf<'uploadGame'>): Promise<GameRecord> {
  const checked = await services.threads.check(body.save);
  if ('problem' in checked) throw new RequestError('bad-file', {}, checked);
  const { log, ...header } = checked.save;
  const { title, options, seed, players } = header.setup;
  if (body.seats.length !== players.length) {
    throw new RequestError('bad-request', {
      field: 'body.seats',
      detail: `expected ${players.length}, one for each player`,
    });
  }
  if (log.length > LIMITS.entriesPerGame || (log.at(-1)?.number ?? 0) > LIMITS.entriesPerGame + MAX_REPEATED) {
    throw new RequestError('limit-reached', { what: 'moves', most: LIMITS.entriesPerGame });
  }
  const seats = players.map((name) => emptySeat(name));
  const beginning = { title, options, seed, header, log, seats, settings: body.settings, progress: checked.progress };
  return host(services, person, beginning, planned(person, body.seats));
}

const asBefore = (old: GameRecord, person: Person) => async (draft: Draft) => {
  const bots = old.seats.flatMap(({ holder, bot }, number) => (holder === null && bot ? [{ number, bot }] : []));
  for (const [number, { holder, name }] of old.seats.entries()) {
    const member = memberOf(old, holder);
    const seat = draft.record.seats[number];
    if (!member || !seat) continue;
    if (member.id === person.id) {
      // A seat that was taken over, or uploaded, bore somebody else's name.
      const isOneOfSeveral = old.seats.filter((each) => each.holder === holder).length > 1;
      seatPerson(draft, number, person, isOneOfSeveral ? (name ?? undefined) : undefined);
    } else {
      seat.reservedFor = member.id;
      draft.admit(member);
    }
  }
  for (const { number, bot } of bots) await seatBot(draft, number, bot);
};

/** Of two players who ask at once, both get the same game. */
export async function rematch(services: Services, person: Person, id: string): Promise<GameRecord> {
  const { sql, tables } = services;
  let made: GameRecord | undefined;
  let offered: GameRecord | undefined;
  await tables.change(id, person, async ({ record }) => {
    requireMember(record, person.id);
    if (record.status !== 'finished') throw new RequestError('not-finished');
    offered = record.rematch === null ? undefined : await readGame(sql, record.rematch);
    if (offered) return 'unchanged';
    const { title, options, play } = record;
    const settings = {
      ...record.settings,
      help: play?.help ?? record.settings.help,
      shuffle: true,
      startWhenFull: true,
    };
    const seats = record.seats.map(() => emptySeat());
    made ??= await host(services, person, { title, options, settings, seats }, asBefore(record, person));
    record.rematch = made.id;
    return 'changed';
  });
  if (offered && made) await tables.change(made.id, undefined, () => 'deleted');
  return must(offered ?? made);
}
