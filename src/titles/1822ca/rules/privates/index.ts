import type { CompanyId } from '../../../../engine/game/ids.ts';
import type { Power } from '../../../../engine/moves/steps.ts';
import { byEra } from '../../../../families/1822/rules/privates/common.ts';
import { cityTiles } from './city-tiles.ts';
import { doubleCash } from '../../../../families/1822/rules/privates/double-cash.ts';
import { earlyUpgrade } from '../../../../families/1822/rules/privates/early-upgrade.ts';
import { mailContract } from '../../../../families/1822/rules/privates/mail.ts';
import { mountainPass } from './mountain-pass.ts';
import { nationalDream } from './national-dream.ts';
import { phaseIncome } from '../../../../families/1822/rules/privates/phase-income.ts';
import { sawmill } from './sawmill.ts';
import { stationSwap } from '../../../../families/1822/rules/privates/station-swap.ts';
import { taxHaven } from '../../../../families/1822/rules/privates/tax-haven.ts';
import { townRemover } from '../../../../families/1822/rules/privates/town-remover.ts';
import { bringsTrain } from '../../../../families/1822/rules/privates/trains.ts';
import { winnipegStation } from './winnipeg-station.ts';

export const SMALL_MAIL = [20, 30, 40] as const;

/** B10.12: a small contract pays by the phase, whatever the route. */
const smallMail: Power = { ...mailContract, mail: (game) => byEra(game, SMALL_MAIL) };

export const powers: Readonly<Record<CompanyId, Power>> = {
  P1: bringsTrain({ id: '5P-0', name: '5P' }),
  P2: bringsTrain({ id: 'LP-0', name: 'LP' }),
  P3: bringsTrain({ id: '2P-0', name: '2P' }),
  P4: bringsTrain({ id: '2P-1', name: '2P' }),
  P5: bringsTrain({ id: 'P-0', name: 'P' }),
  P6: bringsTrain({ id: 'P-1', name: 'P' }),
  P7: doubleCash,
  P8: phaseIncome(10),
  P9: phaseIncome(5),
  P10: winnipegStation,
  P11: taxHaven('P11'),
  P12: earlyUpgrade('P12', ['P29', 'P30']),
  P13: sawmill,
  P14: cityTiles('P14', 'AC21'),
  P15: cityTiles('P15', 'AE15'),
  P16: cityTiles('P16', 'AF12'),
  P17: cityTiles('P17', 'AH8'),
  P18: cityTiles('P18', 'N16'),
  P19: mountainPass('P19', 'F16'),
  P20: mountainPass('P20', 'E11'),
  P21: nationalDream,
  P22: mailContract,
  P23: mailContract,
  P24: smallMail,
  P25: smallMail,
  P26: bringsTrain({ id: 'G-0', name: 'G' }),
  P27: bringsTrain({ id: 'G-1', name: 'G' }),
  P28: stationSwap('P28'),
  P29: townRemover('P29'),
  P30: townRemover('P30'),
};
