import type { Game } from '../../engine/index.ts';
import { freePrivateOptions, settleOptions } from '../acquiring.ts';
import { auctionOptions, givenParOptions } from '../auction.ts';
import type { Bot, Turn } from '../bot.ts';
import { ofType, passing } from '../choices.ts';
import { clubWeights } from '../knowledge/index.ts';
import { powerOptions } from '../powers.ts';
import { because, chosen, ranked, type Option } from '../reasons.ts';
import type { Eye } from '../track/builder.ts';
import { layOptions } from '../track/lays.ts';
import { stationOptions } from '../track/stations.ts';
import { frameOf } from '../value/appraiser.ts';
import type { Weights } from '../weights.ts';
import { consents } from './consent.ts';
import type { Context } from './context.ts';
import { stockOptions } from './stock.ts';
import { trainOptions } from './trains.ts';
import { capitalOptions, dividendOptions, minorOptions } from './treasury.ts';

export const LAYS = 10;
const TILES_AHEAD = 4;

export function eyeOf({ game, weights, lays }: Context): Eye {
  const roundsLeft = frameOf(game, weights, () => false).calendar.length - 1;
  return { weights, lays, tiles: TILES_AHEAD, roundsLeft };
}

function stations(context: Context): Option[] {
  const { game, player, choices } = context;
  return ofType(choices, 'place-station').flatMap((choice) => stationOptions(game, choice, player, eyeOf(context)));
}

function stepOptions(context: Context): Option[] {
  const { game, player, choices } = context;
  switch (game.step) {
    case 'auction':
      return auctionOptions(game, choices, player, context.weights.boldness - 0.15 + 0.3 * context.mood);
    case 'par':
      return ofType(choices, 'par').flatMap((choice) => givenParOptions(game, choice, player));
    case 'stock':
      return stockOptions(context);
    case 'acquire-privates':
      return [...passing(choices), ...freePrivateOptions(game, choices)];
    case 'track':
    case 'bonus-track':
      return layOptions(game, choices, eyeOf(context));
    case 'station':
    case 'power-station':
    case 'destination':
    case 'pick-city':
      return [...passing(choices, because('station-kept')), ...stations(context)];
    case 'dividend':
      return dividendOptions(context);
    case 'first-train':
    case 'trains':
    case 'privates':
      return trainOptions(context);

    case 'minor':
    case 'minor-payment':
      return minorOptions(context, eyeOf(context));
    case 'minor-station':
      return ofType(choices, 'settle-station').flatMap((choice) => settleOptions(game, choice, eyeOf(context)));
    case 'shares':
      return capitalOptions(context);
    case 'run':
    case 'discard':
    case 'player-order':
    case 'power-choice':
      return [];
  }
}

/** The moves worth considering, best first. None where the plain move is right. */
export function weighOptions(context: Context): Option[] {
  const urgent = powerOptions(context.game, context.choices);
  return ranked(urgent.length > 0 ? urgent : stepOptions(context));
}

export const contextOf = ({ game, player, decision, choices, chance }: Turn, weights: Weights): Context => ({
  game,
  player,
  decision,
  choices,
  weights,
  lays: LAYS,
  mood: chance.fraction(),
});

export const clubWith = (weightsFor: (game: Game) => Weights): Bot => ({
  move: (turn) => chosen(weighOptions(contextOf(turn, weightsFor(turn.game))), turn.chance)?.action,
  consents: (offer) => consents(offer, weightsFor(offer.game)),
});

export const club = clubWith(clubWeights);
