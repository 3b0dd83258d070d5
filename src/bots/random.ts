import {
  bestRun,
  must,
  partnersOf,
  REVENUE_STEP,
  type Action,
  type Choice,
  type Decision,
  type Game,
  type Range,
  type Route,
} from '../engine/index.ts';
import type { Chance } from './chance.ts';
import { knowledgeOf } from './knowledge.ts';
import { DIVIDENDS, weightOf } from './random-weights.ts';

/** Gives the routes of the operating corporation, whose cars are already attached. */
export type RouteFinder = (game: Game) => readonly Route[];

export const bestRoutes: RouteFinder = (game) =>
  bestRun(game, { attach: false }).routes.map(({ train, path }) => ({ train, path }));

/** A bidder who paid anything up to his last dollar would have nothing left to play with. */
const MOST_RAISES = 4;

export const within = (chance: Chance, { min, max }: Range) => chance.between(min, max);

/** With no map to go by, each train earns about what one does in that phase. */
function randomRun(game: Game, { trains, mail, apart }: Choice<'declare-run'>, chance: Chance) {
  const earned = trains.map(() => REVENUE_STEP * chance.between(3, 8 + 5 * game.phase));
  return {
    revenue: earned.reduce((sum, amount) => sum + amount, 0),
    ...(mail && { mail: REVENUE_STEP * chance.between(0, 5) }),
    ...(apart !== undefined && { apart: earned[0] }),
  };
}

function fillIn(game: Game, choice: Choice, chance: Chance, findRoutes: RouteFinder): Action {
  const { type, by } = choice;
  switch (type) {
    case 'pass':
      return { type, by, step: choice.step };
    case 'bid': {
      const { company, min, max, multiple } = choice;
      const raises = Math.min(MOST_RAISES, Math.floor((max - min) / multiple));
      return { type, by, company, price: min + multiple * chance.between(0, raises) };
    }
    case 'buy-company':
      return { type, by, company: choice.company, price: within(chance, choice) };
    case 'par':
      return { type, by, corporation: choice.corporation, price: chance.pick(choice.pars).price };
    case 'buy-share':
      return { type, by, corporation: choice.corporation, from: choice.from };
    case 'sell-shares':
      return { type, by, corporation: choice.corporation, shares: chance.pick(choice.blocks) };
    case 'lay-tile': {
      const { hex, tile, rotation } = chance.pick(choice.lays);
      return { type, by, hex, tile, rotation, ...partnersOf(choice) };
    }
    case 'place-station': {
      const { hex, city } = chance.pick(choice.cities);
      return { type, by, hex, city };
    }
    case 'attach':
      return { type, by, car: choice.car, train: choice.trains[chance.between(0, choice.trains.length)] ?? null };
    case 'run':
      return { type, by, routes: findRoutes(game) };
    case 'dividend': {
      const { kind } = chance.weighted(choice.offers, (offer) => DIVIDENDS[offer.kind]);
      return choice.train ? { type, by, kind, train: choice.train } : { type, by, kind };
    }
    case 'buy-train': {
      const { train, name, tradeIn } = choice;
      const price = within(chance, choice);
      return tradeIn ? { type, by, train, name, price, tradeIn } : { type, by, train, name, price };
    }
    case 'discard-train':
      return { type, by, train: chance.pick(choice.trains).id };
    case 'pay-track':
      return { type, by, cost: chance.pick([0, ...choice.usual.filter((cost) => cost <= choice.max)]) };
    case 'pay-station':
      return { type, by, cost: choice.usual <= choice.max ? choice.usual : 0 };
    case 'declare-run':
      return { type, by, ...randomRun(game, choice, chance) };
    case 'answer':
      return { type, by, step: choice.step, yes: chance.pick([true, true, false]) };
    case 'use-private':
      return { type, by, closes: chance.pick([true, false]) };
    case 'bankrupt':
    case 'end-game':
      return { type, by };
    default:
      return must(knowledgeOf(game).randomAction?.(choice, chance), 'an action for the choice');
  }
}

/** One of the actions that a choice leaves open. */
export function randomAction(game: Game, choice: Choice, chance: Chance, findRoutes = bestRoutes): Action {
  const action = fillIn(game, choice, chance, findRoutes);
  return choice.power === undefined ? action : { ...action, power: choice.power };
}

/** A legal move for any player who has one. It takes consent for granted, and never stops the game by agreement. */
export function randomMove(game: Game, decision: Decision, chance: Chance, findRoutes = bestRoutes): Action {
  if (decision.automatic) return decision.automatic;
  const choice = chance.weighted(decision.choices, (each) => weightOf(game, each));
  return randomAction(game, choice, chance, findRoutes);
}
