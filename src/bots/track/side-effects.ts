import { charterOf, hexOf, mapOf, must, operating, reachedEdges, reachOf, sharesOf } from '../../engine/index.ts';
import type { Action, Corporation, Game, Hex, PlayerId } from '../../engine/index.ts';
import type { Option } from '../reasons.ts';
import { Builder } from './builder.ts';
import { JUDGEMENT } from './judgement.ts';
import { DILIGENCE, type Lookahead } from './lookahead.ts';

/** No tile is worth this much less to its own corporation for what it does to the others. */
const WINDOW = 40;
const LEAST_STAKE = 0.25;

/** What a dollar of a corporation's revenue is worth to a player, against the average of the others. */
function stakeIn(game: Game, corporation: Corporation, player: PlayerId): number {
  const held = corporation.shares.reduce((sum, shares) => sum + shares, 0);
  const mine = sharesOf(corporation, player);
  const rivals = (held - mine) / (game.players.length - 1);
  return (mine - rivals) / charterOf(game, corporation.id).shares;
}

/** The corporations beside the one that builds, each looked at only once it is touched. */
export class Neighbours {
  private readonly game: Game;
  private readonly own: Corporation;
  private readonly lookahead: Lookahead;
  private readonly builders = new Map<Corporation, Builder>();
  private reaches: { other: Corporation; reach: readonly number[] }[] | undefined;

  constructor(game: Game, own: Corporation, lookahead: Lookahead) {
    this.game = game;
    this.own = own;
    this.lookahead = lookahead;
  }

  /** Those whose track comes to a hex. */
  at(hex: Hex): Corporation[] {
    const { game, own } = this;
    this.reaches ??= game.corporations
      .filter((other) => other.floated && !other.closed && other.id !== own.id)
      .map((other) => ({ other, reach: reachOf(game, other.id) }));
    return this.reaches.filter(({ reach }) => reachedEdges(reach, hex) !== 0).map(({ other }) => other);
  }

  builderOf(other: Corporation): Builder {
    let builder = this.builders.get(other);
    if (!builder) this.builders.set(other, (builder = new Builder(this.game, other, this.lookahead)));
    return builder;
  }

  /** What a dollar of another's revenue counts against one of the builder's own, to its president. */
  weightOf(other: Corporation): number {
    const player = must(this.own.president);
    return stakeIn(this.game, other, player) / Math.max(LEAST_STAKE, stakeIn(this.game, this.own, player));
  }
}

function sideEffectOf(game: Game, neighbours: Neighbours, lay: Action<'lay-tile'>): number {
  const [hex, face] = [hexOf(game, lay.hex), mapOf(game).face(lay.tile, lay.rotation)];
  let effect = 0;
  for (const other of neighbours.at(hex)) {
    const builder = neighbours.builderOf(other);
    const before = builder.current.value;
    effect += neighbours.weightOf(other) * (builder.board.withTile(hex, face, () => builder.measure()).value - before);
  }
  return JUDGEMENT.sideEffects * effect;
}

/** Adds to the best lays what each does for every other corporation that reaches its hex. No other lay can then lead. */
export function withSideEffects(game: Game, ranked: Option[], lookahead: Lookahead): Option[] {
  const { sideEffects } = DILIGENCE[lookahead.care];
  if (sideEffects === 0) return ranked;
  const neighbours = new Neighbours(game, operating(game), lookahead);
  let best = 0;
  return ranked.flatMap((option, place) => {
    const { action } = option;
    if (action.type !== 'lay-tile') return option;
    if (place >= sideEffects || option.value + WINDOW < best) return option.value < best ? option : [];
    const value = option.value + sideEffectOf(game, neighbours, action);
    best = Math.max(best, value);
    return { ...option, value };
  });
}
