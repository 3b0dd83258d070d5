import { charterOf, hexOf, mapOf, must, operating, reachedEdges, reachOf, sharesOf } from '../../engine/index.ts';
import type { Corporation, Game } from '../../engine/index.ts';
import type { Option } from '../reasons.ts';
import { Builder } from './builder.ts';
import { JUDGEMENT } from './judgement.ts';
import { CARE, type Lookahead } from './lookahead.ts';

const MOST_TRIED = 10;
/** No tile is worth this much less to its own corporation for what it does to the others. */
const WINDOW = 80;
const LEAST_STAKE = 0.25;

/** Adds to the best lays what each does for every other corporation that reaches its hex, by the player's stake in it. */
export function withSideEffects(game: Game, options: readonly Option[], { roundsLeft }: Lookahead): Option[] {
  const candidates = options.filter(({ value }) => value > must(options[0]).value - WINDOW).slice(0, MOST_TRIED);
  if (candidates.length < 2) return candidates;
  const lookahead = { care: CARE.hasty, roundsLeft };
  const own = operating(game);
  const player = must(own.president);

  /** What a dollar of a corporation's revenue is worth to the player. */
  function stakeIn(corporation: Corporation): number {
    const held = corporation.shares.reduce((sum, shares) => sum + shares, 0);
    const mine = sharesOf(corporation, player);
    return (
      (mine - (JUDGEMENT.rivalry * (held - mine)) / (game.players.length - 1)) / charterOf(game, corporation.id).shares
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
