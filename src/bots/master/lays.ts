import { charterOf, hexOf, mapOf, must, operating, reachedEdges, reachOf, sharesOf } from '../../engine/index.ts';
import type { Corporation } from '../../engine/index.ts';
import type { Context } from '../club/context.ts';
import { lookaheadOf } from '../club/index.ts';
import type { Option } from '../reasons.ts';
import { Builder } from '../track/builder.ts';
import type { Budget } from './budget.ts';

const MOST_TRIED = 10;
/** No tile is worth this much less to its own corporation for what it does to the others. */
const WINDOW = 80;
const LEAST_STAKE = 0.25;

/** Adds to the best lays what each does for every other corporation that reaches its hex, by the player's stake in it. */
export function withSideEffects(context: Context, options: readonly Option[], budget: Budget): Option[] {
  const { game, player, weights } = context;
  const candidates = options.filter(({ value }) => value > must(options[0]).value - WINDOW).slice(0, MOST_TRIED);
  if (candidates.length < 2) return candidates;
  const lookahead = { ...lookaheadOf(context), tiles: 2 };
  const own = operating(game);

  /** What a dollar of a corporation's revenue is worth to the player. */
  function stakeIn(corporation: Corporation): number {
    const held = corporation.shares.reduce((sum, shares) => sum + shares, 0);
    const mine = sharesOf(corporation, player);
    return (
      (mine - (weights.rivalry * (held - mine)) / (game.players.length - 1)) / charterOf(game, corporation.id).shares
    );
  }

  const others = game.corporations
    .filter((other) => other.floated && other !== own)
    .map((other) => ({ other, reach: reachOf(game, other.id) }));
  const builders = new Map<Corporation, Builder>();
  const weighed: Option[] = [];
  for (const option of candidates) {
    const { action } = option;
    let effect = 0;
    if (action.type === 'lay-tile') {
      const [hex, face] = [hexOf(game, action.hex), mapOf(game).face(action.tile, action.rotation)];
      for (const { other, reach } of others) {
        if (reachedEdges(reach, hex) === 0) continue;
        if (!budget.spend(builders.has(other) ? 1 : 3)) return weighed.length > 0 ? weighed : candidates;
        const builder = builders.get(other) ?? new Builder(game, other, lookahead);
        builders.set(other, builder);
        const before = builder.current.value;
        effect += stakeIn(other) * (builder.board.withTile(hex, face, () => builder.measure()).value - before);
      }
    }
    weighed.push({ ...option, value: option.value + effect / Math.max(LEAST_STAKE, stakeIn(own)) });
  }
  return weighed;
}
