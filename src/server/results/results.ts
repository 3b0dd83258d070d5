import { must } from '../../engine/index.ts';
import { placesOf } from '../games/places.ts';
import type { GameRecord, Starter } from '../games/record.ts';
import type { Schema, Sql } from '../storage/schema.ts';
import { botSkill, NEWCOMER, PER_POINT, skillOf, skillsAfter } from './ratings.ts';
import { countInSeasons } from './seasons.ts';

type Result = Schema['results'];

/** `share` is in hundredths of a percent. */
const WHOLE = 10_000;

/** A result is that of whoever began in the seat, so that nobody escapes a loss by leaving. */
function startersOf({ seats }: GameRecord): Starter[] {
  const starters = seats.map(({ starter }) => must(starter));
  // Of several seats on one device, none is known to be its owner's.
  const isShared = ({ person }: Starter) => starters.filter((other) => other.person === person).length > 1;
  return starters.map((starter) => (isShared(starter) ? { ...starter, person: null } : starter));
}

function resultsOf(record: GameRecord, starters: readonly Starter[]): Result[] {
  const { id, title, seats, uploaded, cutShort, ranOut, updatedAt } = record;
  const [places, scores] = [must(placesOf(record)), must(record.scores)];
  const winning = must(scores[places.indexOf(1)]);
  return starters.map(({ person, level, relieved }, seat) => {
    const [place, score, { usedMs, turns }] = [must(places[seat]), must(scores[seat]), must(seats[seat])];
    const hasResigned = record.play?.resigned?.includes(seat) ?? false;
    const share = hasResigned || score <= 0 ? 0 : Math.round((WHOLE * score) / Math.max(score, winning));
    return {
      ...{ game_id: id, seat, person_id: person, level, title, place, players: seats.length, finished_at: updatedAt },
      half_points: places.reduce((sum, other) => sum + Math.sign(other - place) + 1, -1),
      share: place === 1 ? WHOLE : share,
      turn_ms: turns > 0 && !relieved ? Math.round(usedMs / turns) : null,
      measured: uploaded || cutShort || ranOut || (level && relieved) ? 0 : 1,
    };
  });
}

/**
 * Bots have no say in a last round or in playing a game out for everybody. After those, people are rated only against
 * each other, and somebody who was alone with bots can only lose.
 */
async function addRatings(sql: Sql, { title }: GameRecord, starters: readonly Starter[], results: Result[]) {
  const isAlone = starters.filter(({ level }) => level === null).length === 1;
  const field = [];
  for (const [seat, { person, level, relieved }] of starters.entries()) {
    const result = must(results[seat]);
    if (level && (relieved || !(result.measured || isAlone))) continue;
    const skill = level ? botSkill(title, level) : person === null ? NEWCOMER : await skillOf(sql, person, title);
    field.push({ result, skill, relieved });
  }
  if (field.length < 2) return;
  const after = skillsAfter(
    field.map(({ skill }) => skill),
    field.map(({ result }) => result.place),
  );
  for (const [index, { result, skill, relieved }] of field.entries()) {
    if (result.person_id === null) continue;
    const { mu, sigma } = must(after[index]);
    // What a bot or a substitute has won for somebody says nothing of them.
    const mayGain = !relieved && (result.measured === 1 || !isAlone);
    result.gain = Math.round(PER_POINT * Math.min(mu - skill.mu, mayGain ? Infinity : 0));
    result.deviation = Math.round(PER_POINT * sigma);
  }
}

/** Keeps the results of a game that has just ended, or drops those of one whose end was undone, in that change's transaction. */
export async function writeResults(sql: Sql, before: GameRecord | undefined, record: GameRecord): Promise<void> {
  const wasOver = before?.status === 'finished';
  const isOver = record.status === 'finished';
  if (wasOver === isOver && (!isOver || before?.entry === record.entry)) return;
  await sql.deleteFrom('results').where('game_id', '=', record.id).execute();
  await sql.deleteFrom('season_games').where('game_id', '=', record.id).execute();
  if (!isOver) return;
  const starters = startersOf(record);
  const results = resultsOf(record, starters);
  if (record.settings.rated) await addRatings(sql, record, starters, results);
  await sql.insertInto('results').values(results).execute();
  await countInSeasons(sql, record.id);
}

/** A place stays, with nobody's name to it, since the others' results rest on it. */
export async function eraseResults(sql: Sql, person: string): Promise<void> {
  const nobodys = { person_id: null, turn_ms: null, gain: null, deviation: null };
  await sql.updateTable('results').set(nobodys).where('person_id', '=', person).execute();
}

/** Two ratings in one title cannot be added up, so the heir's stands. */
export async function handOverResults(sql: Sql, guest: string, heir: string): Promise<void> {
  const heirs = sql.selectFrom('results').where('person_id', '=', heir);
  const guests = sql.updateTable('results').where('person_id', '=', guest);
  const rated = heirs.select('title').where('gain', 'is not', null);
  await guests.set({ gain: null, deviation: null }).where('title', 'in', rated).execute();
  await guests.set({ person_id: heir }).where('game_id', 'not in', heirs.select('game_id')).execute();
  await eraseResults(sql, guest);
}
