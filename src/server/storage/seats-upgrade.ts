import { freeName, lookOf, NOT_ON_A_LINE } from '../../protocol/names.ts';
import type { Sql } from './schema.ts';

// Brings games' records from format 1 to 2. It has types of its own, since it must not follow later changes.

interface Seat {
  name: string | null;
  holder: string | null;
  awaitedSince: number | null;
  since: number | null;
  sitters?: { person: string | null; name: string }[];
}

interface Game {
  id: string;
  status: string;
  uploaded: boolean;
  host: string | null;
  members: { id: string; name: string; activeAt: number; chatAfter?: number }[];
  seats: Seat[];
  header: { setup: { players: string[]; followSite: boolean } } | null;
  play: { proposals: { kind: string; waitingFor: number[] }[] } | null;
  task: { key: string; at: number } | null;
  rematch: string | null;
  updatedAt: number;
}

interface Person {
  id: string;
  name: string;
  created_at: number;
}

/** Format 1 did not check the names in an uploaded game. */
function cleanNames({ seats, header }: Game): void {
  if (!header) return;
  const names: string[] = [];
  for (const [number, seat] of seats.entries()) {
    const plain = (seat.name ?? '').split(NOT_ON_A_LINE).filter(Boolean).join(' ');
    seat.name = freeName(lookOf(plain) === '' ? `#${number + 1}` : plain, names);
    names.push(seat.name);
  }
  header.setup.players = names;
}

/** Format 1 forgot whoever left a seat. Those who wrote notes, or spoke once the game was under way, have had one. */
async function readmit(sql: Sql, game: Game): Promise<void> {
  if (game.status === 'open') return;
  const people = sql.selectFrom('people');
  const [noted, spoken] = [
    await people.innerJoin('notes', 'person_id', 'id').select(['id', 'name']).where('game_id', '=', game.id).execute(),
    await sql
      .selectFrom('chat')
      .select(['person_id as id', 'name', 'entry'])
      .where('game_id', '=', game.id)
      .orderBy('number')
      .execute(),
  ];
  const played = ({ name, entry }: (typeof spoken)[number]) =>
    (entry > 0 && !game.uploaded) ||
    (game.seats.some((seat) => seat.name === name) && !game.members.some((member) => member.name === name));
  for (const { id, name } of [...noted, ...spoken.filter(played)]) {
    if (id === null || game.members.some((member) => member.id === id)) continue;
    game.members.push({ id, name, activeAt: game.updatedAt });
    const finished = game.status === 'finished' ? 1 : 0;
    await sql
      .insertInto('members')
      .values({ game_id: game.id, person_id: id, finished, waiting: 0, changed_at: game.updatedAt })
      .execute();
  }
  game.host ??= game.members[0]?.id ?? null;
}

/** A former player of that name, or else the server's only person of that name, who gains no access to the game by it. */
function firstPlayer(game: Game, { name, holder }: Seat, namesakes: readonly Person[]): string | undefined {
  const former = game.members.find((each) => each.name === name && !game.seats.some((seat) => seat.holder === each.id));
  const isShared = holder !== null && game.seats.filter((seat) => seat.holder === holder).length > 1;
  const known = namesakes.filter(
    ({ id, created_at: since }) => since <= game.updatedAt && !game.seats.some((seat) => seat.holder === id),
  );
  return former?.id ?? (known.length === 1 && !game.uploaded && !isShared ? known[0]?.id : undefined);
}

/** In format 1 a seat bore its first player's name whoever held it, and a number once an account had been deleted. */
function traceSitters(game: Game, namesakes: ReadonlyMap<string, Person[]>): void {
  for (const seat of game.seats) {
    const { name } = seat;
    const holder = game.members.find(({ id }) => id === seat.holder);
    seat.sitters = holder && name !== null ? [{ person: holder.id, name }] : [];
    if (game.status === 'open' || name === null || holder?.name === name) continue;
    const first = firstPlayer(game, seat, namesakes.get(name) ?? []);
    if (first === undefined && !/^#\d+$/.test(name)) continue;
    seat.sitters = [{ person: first ?? null, name }];
    if (!holder) continue;
    // The save stays as it was, until a name next changes.
    seat.name = freeName(
      holder.name,
      game.seats.map((each) => each.name),
    );
    seat.sitters.push({ person: holder.id, name: seat.name });
  }
}

/** In format 1 a vote outlived later moves. A clock that began after somebody was asked shows that there were some. */
function dropStaleVotes(game: Game): void {
  const { play, seats } = game;
  if (!play) return;
  const turnBegan = Math.max(...seats.map(({ since }) => since ?? 0));
  const fresh = play.proposals.filter(
    ({ kind, waitingFor }) =>
      !['end', 'run-out', 'help'].includes(kind) ||
      waitingFor.every((seat) => (seats[seat]?.awaitedSince ?? 0) >= turnBegan),
  );
  if (fresh.length === play.proposals.length) return;
  play.proposals = fresh;
  // The scheduler then works out who is awaited.
  game.task = { key: 'upgrade', at: 0 };
}

export async function upgradeSeats(sql: Sql): Promise<void> {
  const namesakes = new Map<string, Person[]>();
  for (const person of await sql.selectFrom('people').select(['id', 'name', 'created_at']).execute()) {
    if (!namesakes.has(person.name)) namesakes.set(person.name, []);
    namesakes.get(person.name)?.push(person);
  }
  const games = (await sql.selectFrom('games').select('record').execute()).map(
    ({ record }) => JSON.parse(record) as Game,
  );
  const ids = new Set(games.map(({ id }) => id));
  const originals = new Map(games.map(({ id, rematch }) => [rematch, id]));
  for (const game of games) {
    cleanNames(game);
    await readmit(sql, game);
    traceSitters(game, namesakes);
    dropStaleVotes(game);
    const record = JSON.stringify({
      ...game,
      ...{ removed: [], seatLog: [], votes: [], privateLines: 0, chatVersion: 0 },
      revision: 1,
      followSite: game.header?.setup.followSite ?? false,
      members: game.members.map((member) => ({ ...member, chatAfter: 0 })),
      rematch: ids.has(game.rematch ?? '') ? game.rematch : null,
      rematchOf: originals.get(game.id) ?? null,
    });
    await sql
      .updateTable('games')
      .set({
        record,
        host_id: game.status === 'finished' ? null : game.host,
        ...(game.task && { due_at: game.task.at }),
      })
      .where('id', '=', game.id)
      .execute();
  }
}
