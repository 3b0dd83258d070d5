import {
  bestRun,
  partnersOf,
  type Action,
  type ActionFields,
  type ActionType,
  type Choice,
  type CoreActionType,
  type Game,
} from '../engine/index.ts';
import { playRoomOf } from './room.ts';

/** What each action of a choice says, beside who makes it. */
function fieldsOf(game: Game, choice: Choice<CoreActionType>): readonly ActionFields[ActionType][] {
  switch (choice.type) {
    case 'pass':
      return [{ step: choice.step }];
    case 'bid':
    case 'buy-company':
      return [{ company: choice.company, price: choice.min }];
    case 'par':
      return choice.pars.map(({ price }) => ({ corporation: choice.corporation, price }));
    case 'buy-share':
      return [{ corporation: choice.corporation, from: choice.from }];
    case 'sell-shares':
      return choice.blocks.map((shares) => ({ corporation: choice.corporation, shares }));
    case 'lay-tile':
      return choice.lays.map(({ hex, tile, rotation }) => ({ hex, tile, rotation, ...partnersOf(choice) }));
    case 'place-station':
      return choice.cities.map(({ hex, city }) => ({ hex, city }));
    case 'attach':
      return [...choice.trains, null].map((train) => ({ car: choice.car, train }));
    case 'run':
      return [{ routes: bestRun(game, { attach: false }).routes.map(({ train, path }) => ({ train, path })) }];
    case 'dividend':
      return choice.offers.map(({ kind }) => ({ kind, ...(choice.train && { train: choice.train }) }));
    case 'buy-train': {
      const { train, name, min, tradeIn } = choice;
      return [{ train, name, price: min, ...(tradeIn && { tradeIn }) }];
    }
    case 'discard-train':
      return choice.trains.map(({ id }) => ({ train: id }));
    case 'pay-track':
      return [0, ...choice.usual].filter((cost) => cost <= choice.max).map((cost) => ({ cost }));
    case 'pay-station':
      return [{ cost: choice.usual <= choice.max ? choice.usual : 0 }];
    case 'declare-run':
      return [{ revenue: 0 }];
    case 'answer':
      return [true, false].map((yes) => ({ step: choice.step, yes }));
    case 'use-private':
      return [true, false].map((closes) => ({ closes }));
    // Only the players know what there is to correct.
    case 'correct':
      return [];
    case 'bankrupt':
    case 'end-game':
      return [{}];
  }
}

/** Every action that a choice leaves open. Of a range of prices it gives the lowest, and of all runs the best. */
export function actionsOf(game: Game, choice: Choice): Action[] {
  const { type, by, power } = choice;
  const all = playRoomOf(game).fieldsOf?.(choice) ?? fieldsOf(game, choice as Choice<CoreActionType>);
  return all.map((fields) => ({ type, by, ...(power !== undefined && { power }), ...fields }) as Action);
}
