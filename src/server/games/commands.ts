import { decision } from '../../engine/index.ts';
import { isChosen, movesFor, speakerOf, type Command, type Denial, type Match } from '../../play/index.ts';
import { LIMITS, rulesVersion, type BodyOf, type GameUpdate, type Person } from '../../protocol/index.ts';
import { RequestError } from '../errors.ts';
import { digest } from '../secrets.ts';
import type { Services } from '../services.ts';
import { requirePlayer } from './access.ts';
import type { Draft } from './draft.ts';
import { isEmpty, memberOf, seatsOf } from './record.ts';
import { resignSeat } from './seating.ts';
import { readEntries, readReceipt } from './store.ts';
import { absentSeats } from './timekeeping.ts';
import { updateOf } from './views.ts';

/** For so long, the move that ended a game can still be taken back. Then the result stands for good. */
const SECOND_THOUGHTS_MS = 60 * 60_000;

/** Whether the game has moved on, in a way that matters to this command, since its sender last saw it. */
function isStale({ entry, log }: Match, { type }: Command, after: number): boolean {
  if (type === 'move' || type === 'amend' || type === 'redo') return after !== entry;
  if (type !== 'undo' && type !== 'restore' && type !== 'order') return false;
  // What bots and orders do meanwhile never stands in the way.
  const latest = log.findLast((each) => !('action' in each) || isChosen(each));
  return after > entry || after < (latest?.number ?? 0);
}

async function requirePlayable(draft: Draft, command: Command): Promise<void> {
  const { record, now } = draft;
  const { type } = command;
  if (record.status === 'open') throw new RequestError('not-started');
  if (type === 'help' && command.help.hints && record.settings.rated)
    throw new RequestError('rated', { what: 'hints' });
  // A proposal that can no longer be carried out must not stay on the table for ever.
  if (type === 'withdraw' || (type === 'answer' && !command.agree)) return;
  if (record.finishedAt !== null) {
    const mayReopen = now.uptime < record.finishedAt + SECOND_THOUGHTS_MS && !record.rematch;
    if (!mayReopen || !['undo', 'restore', 'answer'].includes(type)) throw new RequestError('game-over');
  }
  if ((await draft.match()).log.length >= LIMITS.entriesPerGame && type !== 'end' && type !== 'answer') {
    throw new RequestError('limit-reached', { what: 'moves', most: LIMITS.entriesPerGame });
  }
}

/** Whether this request has been carried out already. If not, its receipt is committed with the draft. */
export async function isRepeat({ sql }: Services, draft: Draft, person: string, id: string, content: unknown) {
  // With the sender in it, nobody can use up another's ids.
  const receipt = { id: digest(`${person} ${id}`).slice(0, 16), digest: digest(JSON.stringify(content)).slice(0, 8) };
  const kept = await readReceipt(sql, draft.record.id, receipt.id);
  if (kept !== undefined && kept !== receipt.digest) throw new RequestError('id-reused');
  draft.receipt = receipt;
  return kept !== undefined;
}

function errorFor(denial: Denial, { record }: Draft): RequestError {
  const isAnothers = 'objection' in denial && ['no-seat', 'not-your-seat', 'bot-seat'].includes(denial.objection);
  const players = record.seats.map(({ name }) => name ?? '');
  return new RequestError(isAnothers ? 'not-your-seat' : 'refused', {}, { denial, players, title: record.title });
}

/** The best revenue, where the command has a run that must reach it and is the sender's to make. */
async function bestFor({ threads }: Services, match: Match, command: Command, held: readonly number[]) {
  const game = match.runIn(command);
  const asked = game && decision(game);
  const isDuty = asked?.choices.some((choice) => choice.type === 'run' && choice.mustBeBest);
  return game && asked && isDuty && movesFor(match.state, held).includes(asked.awaited) ? threads.bestRevenue(game) : 0;
}

/** Carries out a player's command, and answers once it is committed. */
export async function carryOut(
  services: Services,
  person: Person,
  id: string,
  body: BodyOf<'command'>,
): Promise<GameUpdate> {
  const { command, after, rules } = body;
  const { record, entries } = await services.tables.change(id, person, async (draft) => {
    if (await isRepeat(services, draft, person.id, body.id, command)) return 'unchanged';
    const held = seatsOf(draft.record, person.id);
    if (held.length === 0) throw new RequestError('not-a-player');
    if (rules !== undefined && rules !== rulesVersion()) throw new RequestError('outdated');
    await requirePlayable(draft, command);
    const match = await draft.match();
    if (isStale(match, command, after)) throw new RequestError('stale', { entry: match.entry });
    const best = await bestFor(services, match, command, held);
    const vacant = draft.record.seats.flatMap((seat, player) => (isEmpty(seat) ? [player] : []));
    const leaver = command.type === 'resign' ? (command.player ?? speakerOf(match.state, match.history, held)) : null;
    const denial = match.perform(command, { held, absent: absentSeats(draft.record), vacant, best });
    if (denial) throw errorFor(denial, draft);
    if (leaver !== null) await resignSeat(draft, leaver);
    return 'changed';
  });
  const complete = entries[0] !== undefined && entries[0].number <= after + 1;
  const news = complete ? entries : await readEntries(services.sql, id, after, record.entry);
  return updateOf(record, person.id, after, news, services.tables.nowAt(id));
}

export async function say(services: Services, person: Person, id: string, body: BodyOf<'say'>): Promise<void> {
  await services.tables.change(id, person, async (draft) => {
    const { record, now } = draft;
    requirePlayer(record, person.id);
    if (body.id !== undefined && (await isRepeat(services, draft, person.id, body.id, body.text))) return 'unchanged';
    if (record.line >= LIMITS.chatPerGame)
      throw new RequestError('limit-reached', { what: 'chat', most: LIMITS.chatPerGame });
    const author = { id: person.id, name: memberOf(record, person.id)?.name ?? person.name };
    draft.lines.push({ number: ++record.line, at: now.time, entry: record.entry, author, text: body.text });
    return 'changed';
  });
}
