import { findTitle, must } from '../../engine/index.ts';
import type { Person } from '../../protocol/index.ts';
import { RequestError } from '../errors.ts';
import { newId } from '../secrets.ts';
import type { Services } from '../services.ts';
import { requireOpen, requirePlayer } from './access.ts';
import type { Draft } from './draft.ts';
import { host } from './hosting.ts';
import { emptySeat, memberOf, type GameRecord } from './record.ts';
import { seatBot, seatPerson } from './seating.ts';
import { readGame } from './store.ts';

const asBefore = (old: GameRecord, person: Person) => async (draft: Draft) => {
  const bots = old.seats.flatMap(({ holder, bot }, number) => (holder === null && bot ? [{ number, bot }] : []));
  for (const [number, { holder, name }] of old.seats.entries()) {
    const member = memberOf(old, holder);
    const seat = draft.record.seats[number];
    if (!member || !seat) continue;
    if (member.id === person.id) {
      // A seat of an uploaded game may bear somebody else's name.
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
    requirePlayer(record, person.id);
    if (record.status !== 'finished') throw new RequestError('not-finished');
    offered = record.rematch === null ? undefined : await readGame(sql, record.rematch);
    if (offered) return 'unchanged';
    const { title, followSite, options, play } = record;
    const { revision } = must(findTitle(title));
    const settings = {
      ...record.settings,
      help: play?.help ?? record.settings.help,
      shuffle: true,
      startWhenFull: true,
    };
    const seats = record.seats.map(() => emptySeat());
    made ??= await host(
      services,
      person,
      newId(),
      { title, revision, followSite, options, settings, seats, rematchOf: id },
      asBefore(record, person),
    );
    record.rematch = made.id;
    return 'changed';
  });
  if (offered && made) await tables.change(made.id, undefined, () => 'deleted');
  if (!offered || memberOf(offered, person.id)) return must(offered ?? made);
  // They have declined their seat, and are back for whichever is still free.
  const { record } = await tables.change(offered.id, undefined, (draft) => {
    if (draft.record.removed.includes(person.id)) throw new RequestError('removed');
    requireOpen(draft.record);
    draft.admit(person);
    return 'changed';
  });
  return record;
}
