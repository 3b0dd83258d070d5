import { isPhysical, startGame, titleOf, worth } from '../../engine/index.ts';
import type { Ending } from '../../engine/index.ts';
import { recordRoomOf } from '../room.ts';
import { liveMoves } from '../lines.ts';
import type { Save } from '../save.ts';
import type { RecordWriter } from './record-writer.ts';
import { writeMoves, type Departure } from './side-by-side.ts';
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

export interface Exported {
  /** Where there is a departure, it holds all that came before. */
  readonly record: SiteRecord;
  readonly departure?: Departure;
}

/** Any other ending is one that the site calls unfinished. */
const END_REASONS: Partial<Record<Ending, string>> = {
  bank: 'bank',
  bankruptcy: 'bankrupt',
  agreement: 'manually_ended',
  market: 'stock_market',
};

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
  const { writer, departure } = writeMoves(save, moves);
  if (!departure) return { record: recordOf(writer) };
  const before = moves.filter(({ number }) => number < departure.number);
  return { record: recordOf(writeMoves(save, before).writer), departure };
}

/** A record as a file: JSON, with one action on each line. */
export function formatRecord({ actions, ...head }: SiteRecord): string {
  return `${JSON.stringify(head).slice(0, -1)},"actions":[\n${actions.map((action) => JSON.stringify(action)).join(',\n')}\n]}\n`;
}
