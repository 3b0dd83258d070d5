import { closeCompany } from '../../../../engine/companies/ownership.ts';
import type { CompanyId } from '../../../../engine/game/ids.ts';
import { cardOf, operatingId } from '../../../../engine/game/lookup.ts';
import type { Game, StepName } from '../../../../engine/game/state.ts';
import { emit } from '../../../../engine/moves/events.ts';
import { refuse } from '../../../../engine/moves/refusals.ts';
import type { Move, Power } from '../../../../engine/moves/steps.ts';
import { corporatePower } from '../../../../engine/operating/privates.ts';
import { citePower } from '../../../../engine/title/citations.ts';
import { boxed, dueInBoxes, ofKind } from '../stock/lots.ts';
import { PILE_ENDS } from '../vocabulary.ts';
import { paysPlayersOnly } from './common.ts';

const STEPS: readonly StepName[] = ['track', 'station', 'shares'];

/** A minor's box stays empty between stock rounds. The others count as if they were filled now. */
const inBoxes = (game: Game): CompanyId[] => [
  ...boxed(game, 'minor'),
  ...dueInBoxes(game).filter((lot) => cardOf(game, lot).kind !== 'minor'),
];

function inPiles(game: Game): CompanyId[] {
  const shown = inBoxes(game);
  return game.lots.filter((lot) => !shown.includes(lot));
}

const moveLot = (id: CompanyId): Move<'move-lot'> => ({
  type: 'move-lot',
  offers(game) {
    const lots = inPiles(game);
    return lots.length > 0 ? [{ type: 'move-lot', by: operatingId(game), power: id, lots }] : [];
  },
  check(game, { company, to }) {
    if (!PILE_ENDS.includes(to)) return refuse('no-such-option', citePower(game, id));
    return inPiles(game).includes(company) ? undefined : refuse('lot-not-in-pile', citePower(game, id), { company });
  },
  play(game, { company, to }) {
    const others = game.lots.filter((lot) => lot !== company);
    const lastBoxed = ofKind(game, inBoxes(game), cardOf(game, company).kind).at(-1);
    game.lots = others.toSpliced(to === 'top' ? others.indexOf(lastBoxed ?? '') + 1 : others.length, 0, company);
    emit(game, { type: 'lot-moved', corporation: operatingId(game), company, to, power: id });
    closeCompany(game, id);
  },
});

/** Once, its major moves a lot to the bottom of its pile, or to just behind the last bid box. */
export const lotMover = (id: CompanyId): Power => ({
  moves: [corporatePower(id, (step) => STEPS.includes(step), moveLot(id), 'BP0.4')],
  income: paysPlayersOnly,
  keepsWaiting: (_game, _company, step) => step === 'shares',
});
