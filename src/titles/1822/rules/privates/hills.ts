import { changeCompany, findCompany } from '../../../../engine/companies/ownership.ts';
import { operatingId } from '../../../../engine/game/lookup.ts';
import { emit } from '../../../../engine/moves/events.ts';
import { refuse } from '../../../../engine/moves/refusals.ts';
import type { Move, Step } from '../../../../engine/moves/steps.ts';
import { CHEAPER_HILLS, FREE_HILL, HILLS } from '../track.ts';

const OPTIONS = [FREE_HILL, CHEAPER_HILLS];

const choose: Move<'choose'> = {
  type: 'choose',
  offers: (game) => [{ type: 'choose', by: operatingId(game), options: OPTIONS }],
  check: (_game, { option }) => (OPTIONS.includes(option) ? undefined : refuse('no-such-option', 'G7.5')),
  play(game, { by, option }) {
    changeCompany(game, HILLS, { option });
    emit(game, { type: 'chose', by, option, power: HILLS });
  },
};

/** The corporation that has just acquired P8 chooses for good: one free tile on high ground, or a discount on all. */
export const hillsChoice: Step = {
  name: 'power-choice',
  moves: [choose],
  actor: operatingId,
  waits(game) {
    const hills = findCompany(game, HILLS);
    return hills?.owner === operatingId(game) && hills.option === undefined;
  },
};
