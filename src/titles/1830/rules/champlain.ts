import { companyOf, countUse } from '../../../engine/companies/ownership.ts';
import { corporatePower } from '../../../engine/operating/privates.ts';
import { layTile } from '../../../engine/operating/track.ts';
import { refuse } from '../../../engine/moves/refusals.ts';
import { unless, type Power } from '../../../engine/moves/steps.ts';

const USED = refuse('power-used', 'A5.3', { company: 'CS', per: 'game' });

const lay = layTile({
  power: 'CS',
  only: { hex: 'B20', rule: 'A5.3' },
  extra: true,
  unconnected: true,
  afterwards(game) {
    countUse(game, 'CS');
  },
});

/** A5.3: its corporation may once lay an extra tile on B20, connected or not, at any point of its turn. */
export const champlain: Power = {
  moves: [
    corporatePower(
      'CS',
      (step) => step !== 'power-station',
      unless((game) => (companyOf(game, 'CS').uses > 0 ? USED : undefined), lay),
      'A5.3',
    ),
  ],
  keepsWaiting: (_game, company, step) => step === 'privates' && company.uses === 0,
};
