import { must, type Action } from '../../engine/index.ts';
import { factsOf } from '../facts.ts';
import { MAX_ACTIONS, TOO_LONG } from '../limits.ts';
import { refused, setUp, type Opened, type OpenOptions } from '../opened.ts';
import { badField, isProblem, problem, type Problem } from '../problem.ts';
import { newSave, type MoveEntry } from '../save.ts';
import { likelyCause, otherEnd, playerIdsOf, requestOf } from './envelope.ts';
import { countActions, liveItems } from './live.ts';
import { envelopeSchema } from './schema.ts';
import { SiteGame } from './site-game.ts';
import { impliedMove } from './stale-steps.ts';

/** Replays a record of 18xx.games, and writes its live moves as a save. */
export function importRecord(data: object, options: OpenOptions): Opened {
  const archived = 'status' in data && data.status === 'archived';
  const { data: envelope, error } = envelopeSchema.safeParse(data);
  if (archived && !envelope?.actions.length) return refused(problem('archived'));
  if (!envelope) return refused(badField(error.issues, 'record'));
  if (countActions(envelope.actions) > MAX_ACTIONS) return refused(TOO_LONG);
  const game = setUp(requestOf(envelope));
  if (isProblem(game)) return refused(game);
  const playerIds = playerIdsOf(envelope);
  const shared = playerIds.find((id, seat) => playerIds.indexOf(id) < seat);
  if (shared !== undefined) return refused(problem('same-id', { id: shared }));

  const site = new SiteGame(game, playerIds, options);
  const log: MoveEntry[] = [];
  const save = () => ({ ...newSave(game.setup), imported: log.length, log });
  const facts = () => factsOf(game, playerIds);
  const cause = likelyCause(envelope, game);
  const explained = (fault: Problem): Problem => (cause ? { ...fault, cause } : fault);
  let at = 0;

  const note = (outcome: Action | Problem, automatic: boolean): Problem | undefined => {
    if (isProblem(outcome)) return outcome;
    const number = log.length + 1;
    log.push(automatic ? { number, action: outcome, automatic } : { number, action: outcome });
    return undefined;
  };

  const { items, fault: unreadable } = liveItems(site.room, envelope.actions, options.to);
  options.onPosition?.(at, game, facts);
  for (let index = 0; index < items.length; index++) {
    const item = must(items[index]);
    let fault = item.move ? note(site.playMove(item.move, at), item.auto) : undefined;
    for (let implied; item.move && !fault && (implied = impliedMove(game, items, index + 1));)
      fault = note(site.playAction({ action: implied }, at), true);
    if (fault) return { ok: false, problem: explained({ ...fault, at: item.at }), save: save(), game };
    if (items[index + 1]?.auto ?? unreadable?.at === item.at) continue;
    at = item.at;
    options.onPosition?.(at, game, facts);
  }
  // Older rules had moves that are no longer known, but no shuffle makes an action unreadable.
  const isOld = unreadable?.at !== undefined && cause?.code === 'pinned';
  if (unreadable) return { ok: false, problem: isOld ? explained(unreadable) : unreadable, save: save(), game };
  const end = options.to === undefined ? otherEnd(envelope, game) : undefined;
  // Until a move is refused, nothing else would show that a game was dealt wrongly.
  const warning = end ? explained(end) : cause?.code === 'no-seed' && !game.ending ? cause : undefined;
  return { ok: true, save: save(), game, facts, imported: true, ...(warning && { warning }) };
}
