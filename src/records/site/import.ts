import { must } from '../../engine/index.ts';
import { factsOf } from '../facts.ts';
import { refused, refuseTo, setUp, type Opened, type OpenOptions } from '../opened.ts';
import { badField, illegal, isProblem, problem, type Problem } from '../problem.ts';
import { replayMove } from '../replay-move.ts';
import { newSave, type MoveEntry } from '../save.ts';
import { Certificates } from './certificates.ts';
import { playerIdsOf, requestOf } from './envelope.ts';
import { liveItems } from './live.ts';
import { readMove } from './read-move.ts';
import type { Context, Meaning } from './reading.ts';
import { envelopeSchema, type SiteMove } from './schema.ts';
import { impliedMove } from './stale-steps.ts';
import { TileCopies } from './tile-copies.ts';

/** Replays a record of 18xx.games, and writes its live moves as a save. */
export function importRecord(data: object, options: OpenOptions): Opened {
  const archived = 'status' in data && data.status === 'archived';
  const { data: envelope, error } = envelopeSchema.safeParse(data);
  if (archived && !envelope?.actions.length) return refused(problem('archived'));
  if (!envelope) return refused(badField(error.issues, 'record'));
  const game = setUp(requestOf(envelope));
  if (isProblem(game)) return refused(game);
  const playerIds = playerIdsOf(envelope);
  const shared = playerIds.find((id, seat) => playerIds.indexOf(id) < seat);
  if (shared !== undefined) return refused(problem('same-id', { id: shared }));

  const context: Context = { game, playerIds, certificates: new Certificates(game), tiles: new TileCopies(game) };
  const log: MoveEntry[] = [];
  const save = () => ({ ...newSave(game.setup), imported: log.length, log });
  const facts = () => factsOf(game, playerIds);
  let at = 0;

  const playAction = ({ action, named, copy }: Meaning, automatic: boolean): Problem | undefined => {
    // In an operating round, certificates move only when they are named or pay for a minor.
    const movesShares = game.round.kind !== 'operating' || named !== undefined || game.step === 'minor-station';
    const refusal = replayMove(game, action, true, at, options);
    if (refusal) return illegal(refusal);
    const number = log.length + 1;
    log.push(automatic ? { number, action, automatic } : { number, action });
    if (movesShares) for (const event of game.events) context.certificates.follow(event, named);
    if (copy !== undefined && action.type === 'lay-tile') context.tiles.lay(copy, action.tile, action.hex);
    return undefined;
  };

  const playMove = (move: SiteMove, auto: boolean, tolerance?: { lenient: boolean }): Problem | undefined => {
    const reading = readMove(context, move, tolerance);
    const fault = isProblem(reading) ? reading : playAction(reading, auto);
    const retry = fault && move.type === 'run_routes' && !tolerance;
    return retry ? playMove(move, auto, { lenient: options.lenient === true }) : fault;
  };

  const { items, last, fault: unreadable } = liveItems(envelope.actions, options.to);
  options.onPosition?.(at, game, facts);
  for (let index = 0; index < items.length; index++) {
    const item = must(items[index]);
    let fault = item.move ? playMove(item.move, item.auto) : undefined;
    for (let implied; item.move && !fault && (implied = impliedMove(game, items, index + 1));)
      fault = playAction({ action: implied }, true);
    if (fault) return { ok: false, problem: { ...fault, at: item.at }, save: save(), game };
    if (items[index + 1]?.at === item.at || unreadable?.at === item.at) continue;
    at = item.at;
    options.onPosition?.(at, game, facts);
  }
  const fault = unreadable ?? refuseTo(options.to, last);
  return fault ? { ok: false, problem: fault, save: save(), game } : { ok: true, save: save(), game, facts };
}
