import { decision, kindOf, must, worth, type Action, type Game, type PlayerId } from '../../engine/index.ts';
import type { Offer } from '../bot.ts';
import { winChances } from '../chances.ts';
import { knowledgeOf } from '../knowledge.ts';
import { isDealOf } from '../offers.ts';
import { Appraiser, assumptionsOf } from '../value/appraiser.ts';
import { withPrivateSold, withTrain } from '../value/suppose.ts';
import type { Weights } from '../weights.ts';

/** Whoever asks for a deal expects to gain by it, and may see more than the projection does. */
const CAUTION = 30;
/** No train goes for less than this part of its price, however soon the projection expects it to rust. */
const LEAST_PART = 0.25;

export const isWelcome = (appraiser: Appraiser, player: PlayerId, after: Game): boolean =>
  appraiser.score(player, after) - appraiser.score(player) > CAUTION;

/** The positions to which a deal could lead. */
function outcomesOf(game: Game, action: Action): Game[] {
  const choice = decision(game)?.choices.find((each) => isDealOf(each, action));
  if (choice?.type === 'buy-train' && action.type === 'buy-train') return [withTrain(game, choice, action.price)];
  if (choice?.type === 'buy-company' && action.type === 'buy-company') {
    return [withPrivateSold(game, choice.company, choice.seller, choice.by, action.price)];
  }
  return (choice && knowledgeOf(game).outcomesOf?.(game, choice)) ?? [];
}

/** A player agrees to stop if that makes him the winner, or if he has little hope of becoming it. */
export function agreesToStop(game: Game, player: PlayerId): boolean {
  const leads = game.players.every(({ id }) => worth(game, id) <= worth(game, player));
  return leads || must(winChances(game)[player]) < 1 / game.players.length;
}

export function consents({ game, player, action }: Offer, weights: Weights): boolean {
  if (action.type === 'end-game') return agreesToStop(game, player);
  if (action.type === 'buy-train' && action.price < LEAST_PART * kindOf(game, action.name).price) return false;
  const appraiser = new Appraiser(game, assumptionsOf(game, weights));
  const outcomes = outcomesOf(game, action);
  return outcomes.length > 0 && outcomes.every((after) => isWelcome(appraiser, player, after));
}
