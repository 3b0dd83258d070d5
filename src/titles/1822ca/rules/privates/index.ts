import type { CompanyId } from '../../../../engine/game/ids.ts';
import type { Power } from '../../../../engine/moves/steps.ts';
import { cityTiles } from './city-tiles.ts';
import { doubleCash } from './double-cash.ts';
import { earlyUpgrade } from './early-upgrade.ts';
import { mailContract } from './mail.ts';
import { mountainPass } from './mountain-pass.ts';
import { nationalDream } from './national-dream.ts';
import { phaseIncome } from './phase-income.ts';
import { sawmill } from './sawmill.ts';
import { stationSwap } from './station-swap.ts';
import { taxHaven } from './tax-haven.ts';
import { townRemover } from './town-remover.ts';
import { bringsTrain } from './trains.ts';
import { winnipegStation } from './winnipeg-station.ts';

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
  P11: taxHaven,
  P12: earlyUpgrade,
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
  P24: mailContract,
  P25: mailContract,
  P26: bringsTrain({ id: 'G-0', name: 'G' }),
  P27: bringsTrain({ id: 'G-1', name: 'G' }),
  P28: stationSwap,
  P29: townRemover('P29'),
  P30: townRemover('P30'),
};
