import { companyOf } from '../../../../engine/companies/ownership.ts';
import type { CompanyId } from '../../../../engine/game/ids.ts';
import { hasOption } from '../../../../engine/game/lookup.ts';
import type { Game } from '../../../../engine/game/state.ts';
import { refuse } from '../../../../engine/moves/refusals.ts';
import { unless, type Power, type Step } from '../../../../engine/moves/steps.ts';
import { paysPlayersOnly } from '../../../../families/1822/rules/privates/common.ts';
import { doubleCash } from '../../../../families/1822/rules/privates/double-cash.ts';
import { followUp, optional } from '../../../../families/1822/rules/privates/follow-up.ts';
import { lotMover } from '../../../../families/1822/rules/privates/lot-mover.ts';
import { mailContract } from '../../../../families/1822/rules/privates/mail.ts';
import { phaseIncome } from '../../../../families/1822/rules/privates/phase-income.ts';
import { stationSwap } from '../../../../families/1822/rules/privates/station-swap.ts';
import { taxHaven } from '../../../../families/1822/rules/privates/tax-haven.ts';
import { bringsTrain } from '../../../../families/1822/rules/privates/trains.ts';
import { PULLMAN } from '../components/index.ts';
import { channelPower, placeInChannel } from './channel.ts';
import { layWith, tilePower } from './combinations.ts';
import { bridgeTile, humberBridge } from './humber.ts';

/** The Tax Haven buys one share in the whole game, unless the option lets it go on. */
function singleShareHaven(id: CompanyId): Power {
  const haven = taxHaven(id);
  const spent = (game: Game) =>
    companyOf(game, id).shares.length > 0 && !hasOption(game, 'tax_haven_multiple')
      ? refuse('power-used', 'G7.11', { company: id, per: 'game' })
      : undefined;
  return { ...haven, moves: haven.moves?.map((move) => unless(spent, move)) };
}

export const powers: Readonly<Record<CompanyId, Power>> = {
  P1: bringsTrain({ id: '5P-0', name: '5P' }),
  P2: { ...tilePower('P2'), leaves: { townless: true } },
  P3: bringsTrain({ id: '2P-0', name: '2P' }),
  P4: bringsTrain({ id: '2P-1', name: '2P' }),
  P5: channelPower,
  P6: mailContract,
  P7: mailContract,
  P8: { ...tilePower('P8'), income: paysPlayersOnly },
  P9: doubleCash,
  P10: { ...tilePower('P10'), income: paysPlayersOnly },
  P11: tilePower('P11'),
  P12: tilePower('P12'),
  P13: bringsTrain({ id: `${PULLMAN}-0`, name: PULLMAN }),
  P14: bringsTrain({ id: `${PULLMAN}-1`, name: PULLMAN }),
  P15: phaseIncome(10),
  P16: singleShareHaven('P16'),
  P17: lotMover('P17'),
  P18: stationSwap('P18'),
  P19: bringsTrain({ id: 'LP-0', name: 'LP' }),
  P20: phaseIncome(5),
  P21: humberBridge,
};

export const powerSteps: readonly Step[] = [
  optional(followUp('power-track', 'lay-tile', { P12: layWith(['P12']), P21: bridgeTile })),
  placeInChannel,
];
