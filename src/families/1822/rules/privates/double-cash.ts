import { powerOf } from '../../../../engine/companies/ownership.ts';
import { emit } from '../../../../engine/moves/events.ts';
import type { Game } from '../../../../engine/game/state.ts';
import { isPlayer, type PlayerId } from '../../../../engine/game/ids.ts';
import { playerOf, seat } from '../../../../engine/game/lookup.ts';
import { must } from '../../../../engine/must.ts';
import { refuse } from '../../../../engine/moves/refusals.ts';
import type { Move, Power, RoundRules, Step } from '../../../../engine/moves/steps.ts';
import { orderByCash } from '../stock/order.ts';
import { byEra } from './common.ts';

const OPTION = 'double-cash';

/** A player may count his cash double for the order of play (BP7.1). A major gets an income by phase (BP7.3). */
export const doubleCash: Power = {
  doublesCash: true,
  income: (game, { owner }) => (isPlayer(owner) ? 10 : byEra(game, [20, 40, 60])),
};

const findCard = (game: Game) => game.companies.find(({ id }) => powerOf(game, id)?.doublesCash);

const ownerOf = (game: Game): PlayerId => playerOf(game, must(findCard(game)).owner);

function decide(game: Game, doubled: PlayerId | null): void {
  game.round = { kind: 'choices', decided: true, doubled };
}

const double: Move<'choose'> = {
  type: 'choose',
  offers: (game) => [{ type: 'choose', by: ownerOf(game), options: [OPTION] }],
  check: (_game, { option }) => (option === OPTION ? undefined : refuse('no-such-option', 'BP7.1')),
  play(game, { by, option }) {
    emit(game, { type: 'chose', by, option, power: must(findCard(game)).id });
    decide(game, ownerOf(game));
  },
};

const decline: Move<'pass'> = {
  type: 'pass',
  offers: (game) => [{ type: 'pass', by: ownerOf(game), step: 'player-order' }],
  check: () => undefined,
  play(game, { by, step }) {
    emit(game, { type: 'passed', by, step });
    decide(game, null);
  },
};

const step: Step = {
  name: 'player-order',
  moves: [double, decline],
  actor: ownerOf,
  waits: ({ round }) => round.kind === 'choices' && !round.decided,

  /** BP7.2: he is first anyway, or last anyway. */
  automatic(game) {
    const by = ownerOf(game);
    const order = orderByCash(game);
    const pointless = order[0] === by || 2 * seat(game, by).cash < seat(game, must(order.at(-2))).cash;
    return pointless ? { type: 'pass', by, step: 'player-order' } : undefined;
  },
};

export const doubleCashRound: RoundRules = { steps: [step], advance: (game) => (step.waits(game) ? step : undefined) };

/** Begins that decision, if a player owns the private. */
export function awaitDoubleCash(game: Game): boolean {
  const owner = findCard(game)?.owner;
  if (owner === undefined || !isPlayer(owner)) return false;
  game.round = { kind: 'choices', decided: false, doubled: null };
  return true;
}
