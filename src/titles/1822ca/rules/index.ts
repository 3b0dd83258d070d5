import { defineTitle, registerTitle } from '../../../engine/title/title.ts';
import { rules1822 } from '../../../families/1822/rules/index.ts';
import type { Policies1822 } from '../../../families/1822/rules/policies.ts';
import { wholeListing } from '../listing.ts';
import { citations } from './citations.ts';
import { wholeGame } from './components/index.ts';
import { eastern, western } from './components/regions.ts';
import { powers } from './privates/index.ts';
import { sawmillChoice } from './privates/sawmill.ts';
import { followQuebecStation, followQuebecTile } from './quebec.ts';
import { sawmillBonuses, withGrain } from './routes.ts';
import { bonusTrackStep, openBarriers, refuseBuiltOn } from './track.ts';

const canada: Policies1822 = {
  revision: wholeListing.revision,
  citations,
  powers,
  firstLots: ['M6', 'C2', 'P1'],
  oneSalePerTurn: true,

  /** B2.14: only a president's sale drops the price a step for each share. Between two players no other drops it. */
  fall(game, major, seller, shares) {
    if (major.president === seller) return shares;
    return game.players.length > 2 ? 1 : 0;
  },
  issueDirection: 'left',
  slotlessMinor: '13',
  cars: ['P', 'G'],
  pullmanTowns: (stops) => 2 * stops,
  bonuses: sawmillBonuses,
  runner: withGrain,
  refuseHex: refuseBuiltOn,
  onPhase: openBarriers,
  onTile: followQuebecTile,
  onStation: followQuebecStation,
  takeoverSteps: [bonusTrackStep],
  powerSteps: [sawmillChoice],
};

export const whole = { addedRounds: 1, conversion: [80, 80] } as const;
export const regional = { goesOnWithoutBids: true, addedRounds: 0, conversion: [80, 70] } as const;

export const titles1822CA = [
  defineTitle(wholeGame, rules1822({ ...canada, ...whole })),
  defineTitle(eastern, rules1822({ ...canada, ...regional })),
  defineTitle(western, rules1822({ ...canada, ...regional, firstLots: ['C2', 'P1'] })),
];

for (const title of titles1822CA) registerTitle(title);
