import { isPhysical, must, play, startGame, titleOf, worth } from '../../engine/index.ts';
import type { Action, Ending, Game, GameEvent, Setup } from '../../engine/index.ts';
import { factsOf } from '../facts.ts';
import { recordRoomOf } from '../room.ts';
import { liveMoves } from '../lines.ts';
import type { MoveEntry, Save } from '../save.ts';
import { RecordWriter } from './record-writer.ts';
import { playerIdOf } from './write-move.ts';

/** A game as 18xx.games loads it under "Import hotseat game". */
export interface SiteRecord {
  readonly id: string;
  readonly title: string;
  readonly players: readonly { readonly id: number; readonly name: string }[];
  readonly settings: { readonly seed: number; readonly optional_rules: readonly string[] };
  readonly status: 'active' | 'finished';
  readonly result: Readonly<Record<string, number>>;
  readonly game_end_reason?: string;
  readonly actions: readonly Readonly<{ id: number; type: string; [field: string]: unknown }>[];
}

/** The first move that the site would refuse, or carry out differently. */
export interface Departure {
  /** The move's number in the save's log. */
  readonly number: number;
  /** How many live moves there are up to this one. */
  readonly moment: number;
  readonly action: Action;
  readonly events: readonly GameEvent[];
}

export interface Exported {
  /** Where there is a departure, it holds all that came before. */
  readonly record: SiteRecord;
  readonly departure?: Departure;
}

/** A live move, and the moment that it leads to. */
export interface Numbered extends MoveEntry {
  readonly moment: number;
}

/** Any other ending is one that the site calls unfinished. */
const END_REASONS: Partial<Record<Ending, string>> = {
  bank: 'bank',
  bankruptcy: 'bankrupt',
  agreement: 'manually_ended',
  market: 'stock_market',
};

function siteSetup(game: Game): Setup {
  const { options: known = [] } = recordRoomOf(game);
  const options = Object.entries(game.setup.options).map(([id, on]) => [id, on && known.includes(id)] as const);
  return { ...game.setup, options: Object.fromEntries(options), followSite: true };
}

/** All that a player could tell two games apart by. Cars show in a train's name, and are written only with the run. */
function lookOf(game: Game): string {
  const round = game.round.kind === 'operating' ? { ...game.round, attachments: [] } : game.round;
  return JSON.stringify(factsOf({ ...game, round }));
}

const isIdle = (action: Action): boolean =>
  action.type === 'pass' || (action.type === 'run' && action.routes.length === 0);

const actionsIn = (moves: readonly Departure[]): Action[] => moves.map(({ action }) => action);

/** Writes the moves until the site can no longer follow. The game and the site's own go on side by side. */
function follow(save: Save, moves: readonly Numbered[]): { writer: RecordWriter; departure?: Departure } {
  const ours = startGame(save.setup);
  const writer = new RecordWriter(startGame(siteSetup(ours)));
  // What makes the two differ can show a few passes later.
  let suspect: Departure | undefined;
  let differs = false;
  const { respelling } = recordRoomOf(ours);
  let held: Departure[] = [];
  for (const { number, moment, action, automatic } of moves) {
    const respelt = respelling?.applies(ours);
    const inStep = !respelt && writer.catchUp(ours);
    differs = inStep && lookOf(ours) !== lookOf(writer.game);
    if (differs) break;
    const refusal = play(ours, action, number <= save.imported);
    if (refusal) throw new Error(`Move ${number} of the log is illegal: ${refusal.code}`);
    const move = { number, moment, action, events: ours.events };
    if (respelling && respelt) {
      held.push(move);
      suspect = held[0];
      const spelt = respelling.spell(actionsIn(held), ours, writer.game);
      if (spelt && !writer.writeAll(spelt)) return { writer, departure: suspect };
      if (spelt) held = [];
      continue;
    }
    // Nothing is written for a step that the site skips.
    if (!inStep && isIdle(action)) {
      suspect ??= move;
      continue;
    }
    // An import supplies these where the site had skipped the step.
    const implied =
      automatic && number <= save.imported && isIdle(action) && ['station', 'run'].includes(writer.game.step);
    const run = ours.events.find((event) => event.type === 'ran')?.run;
    // A power may still be used once the site has gone on.
    const possible = inStep || action.power !== undefined;
    if (!possible || !writer.write(action, run, implied)) return { writer, departure: move };
    if (!isIdle(action)) suspect = move;
  }
  writer.writeCars();
  // A game that stops within a stretch can be written only as it was played.
  differs ||= !actionsIn(held).every(isIdle) && !writer.writeAll(actionsIn(held));
  differs ||= writer.catchUp(ours) ? lookOf(ours) !== lookOf(writer.game) : ours.ending !== null;
  return differs ? { writer, departure: must(suspect, 'a move that made the difference') } : { writer };
}

function recordOf({ game, moves }: RecordWriter): SiteRecord {
  const { players, seed, options } = game.setup;
  const { ending } = game;
  const scores = players.map((_, seat) => [playerIdOf(seat), worth(game, seat)] as const);
  return {
    id: `hs_binario_${seed}`,
    title: recordRoomOf(game).siteTitle ?? titleOf(game).id.replace('-', ' '),
    players: players.map((name, seat) => ({ id: playerIdOf(seat), name })),
    settings: { seed, optional_rules: (recordRoomOf(game).options ?? []).filter((id) => options[id]) },
    status: ending ? 'finished' : 'active',
    result: ending ? Object.fromEntries(scores) : {},
    ...(ending && { game_end_reason: END_REASONS[ending] ?? 'dnf' }),
    actions: moves.map((move, index) => ({ ...move, id: index + 1 })),
  };
}

/** Writes a sound save as a record of 18xx.games, or as much of it as the site's rules allow. Throws for a physical board. */
export function exportRecord(save: Save): Exported {
  if (isPhysical(save)) throw new Error('A game on a physical board has no tiles or routes, which 18xx.games needs.');
  const live = liveMoves(save.log).map((move, index) => ({ ...move, moment: index + 1 }));
  const moves = recordRoomOf(startGame(save.setup)).movesToWrite?.(live) ?? live;
  const { writer, departure } = follow(save, moves);
  if (!departure) return { record: recordOf(writer) };
  const before = follow(
    save,
    moves.filter(({ number }) => number < departure.number),
  );
  return { record: recordOf(before.writer), departure };
}

/** A record as a file: JSON, with one action on each line. */
export function formatRecord({ actions, ...head }: SiteRecord): string {
  return `${JSON.stringify(head).slice(0, -1)},"actions":[\n${actions.map((action) => JSON.stringify(action)).join(',\n')}\n]}\n`;
}
