import { bestRun, copyGame, decision, must, play } from '../../engine/index.ts';
import type {
  Action,
  Choice,
  CompanyId,
  CorporationId,
  Dividend,
  Game,
  HexId,
  Party,
  PlayerId,
} from '../../engine/index.ts';
import { movesOfRun } from '../../play/index.ts';

/** A move that somebody means to make. It gives its action once the game allows it. */
export type Cue = (game: Game) => Action | undefined;

const choicesOf = (game: Game): readonly Choice[] => decision(game)?.choices ?? [];

export const cue =
  (action: Action): Cue =>
  (game) =>
    play(copyGame(game), action) ? undefined : action;

export const when =
  (holds: (game: Game) => boolean, then: Cue): Cue =>
  (game) =>
    holds(game) ? then(game) : undefined;

export const times = (count: number, each: Cue): Cue[] => Array.from({ length: count }, () => each);

export const bids = (by: PlayerId, company: CompanyId, price: number) => cue({ type: 'bid', by, company, price });
export const takes = (by: Party, company: CompanyId, price: number) => cue({ type: 'buy-company', by, company, price });
export const starts = (by: PlayerId, corporation: CorporationId, price: number) =>
  cue({ type: 'par', by, corporation, price });
export const buys = (by: PlayerId, corporation: CorporationId) =>
  cue({ type: 'buy-share', by, corporation, from: 'ipo' });
export const sells = (by: PlayerId, corporation: CorporationId, shares: number) =>
  cue({ type: 'sell-shares', by, corporation, shares });
export const lays = (by: CorporationId, hex: HexId, tile: string, rotation: number) =>
  cue({ type: 'lay-tile', by, hex, tile, rotation });
export const places = (by: CorporationId, hex: HexId) => cue({ type: 'place-station', by, hex, city: 0 });
export const declares = (by: CorporationId, kind: Dividend) => cue({ type: 'dividend', by, kind });

/** From the depot. */
export const buysTrain =
  (by: CorporationId, name: string): Cue =>
  (game) => {
    const offers = choicesOf(game).filter((choice) => choice.type === 'buy-train');
    const offer = offers.find((each) => each.by === by && each.name === name && each.seller === 'depot');
    return offer && { type: 'buy-train', by, train: offer.train, name, price: offer.min };
  };

/** What a player without a plan does: runs the best routes, pays out, buys only a train that is due, and passes. */
export function routineMove(game: Game): Action {
  const { automatic, actor, choices, step } = must(decision(game), 'a game that goes on');
  if (automatic) return automatic;
  if (step === 'run') return must(movesOfRun(game, bestRun(game, { attach: true }))[0]);
  if (step === 'dividend') return { type: 'dividend', by: actor, kind: 'payout' };
  if (choices.some(({ type, by }) => type === 'pass' && by === actor)) return { type: 'pass', by: actor, step };
  for (const choice of choices) {
    const { type, by } = choice;
    if (type === 'buy-train' && choice.seller === 'depot')
      return { type, by, train: choice.train, name: choice.name, price: choice.min };
    if (type === 'sell-shares') return { type, by, corporation: choice.corporation, shares: must(choice.blocks[0]) };
  }
  throw new Error(`There is no routine move in the step ${step}`);
}

/** The first of some intentions that the game allows, or else the routine move. */
export function nextMove(game: Game, cues: readonly Cue[]): Action {
  for (const each of cues) {
    const action = each(game);
    if (action) return action;
  }
  return routineMove(game);
}
