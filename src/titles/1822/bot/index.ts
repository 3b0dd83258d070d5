import { hasEdge, hexOf, mapOf, operatingId, registerRooms } from '../../../engine/index.ts';
import type { CompanyId, Game, Title } from '../../../engine/index.ts';
import type { Knowledge } from '../../../bots/knowledge.ts';
import { distanceTo } from '../../../bots/value/places.ts';
import { knowledge1822 } from '../../../families/1822/bot/index.ts';
import { COMMON_USES as common, type Use } from '../../../families/1822/bot/privates.ts';
import { wholeListing } from '../listing.ts';
import { CHEAPER_HILLS, FREE_HILL, isDearHill } from '../rules/track.ts';
import weights from './weights.json' with { type: 'json' };

// prettier-ignore
const uses: Record<CompanyId, Use> = {
  P1: common.fiveTrain,
  P2: common.townRemover,
  P3: common.permanentTwo, P4: common.permanentTwo, P19: common.permanentLocal,
  P5: { once: 80, freesStation: 'make-available' },
  P6: common.mail, P7: common.mail,
  P8: { once: 60 }, P10: { once: 50 }, P12: { once: 50 },
  P9: common.doubleCash,
  P11: common.earlyUpgrade,
  P13: common.pullman, P14: common.pullman,
  P15: common.phaseIncome, P20: common.phaseIncome,
  P17: { once: 10 },
  P18: common.stationSwap,
  P21: { once: 120, near: 'N21', within: 1 },
};

/** So many dear hills within so many hexes make P8's discount worth more than its free tile. */
const HILLY = { hills: 6, within: 3 };

const isAmongHills = (game: Game): boolean =>
  mapOf(game).hexes.filter((hex) => isDearHill(game, hex) && distanceTo(game, operatingId(game), hex) <= HILLY.within)
    .length >= HILLY.hills;

function wholeGame(title: Title): Knowledge {
  const family = knowledge1822(title, uses);
  return {
    ...family,
    weights,
    pileRounds: [5.5, 2.6, 2, 1.4, 1.2, 2],
    turnover: [180, 400, 950, 1500, 2300, 3000, 3600],
    promise: { LNWR: 1.12, SECR: 1.06, GWR: 1.05, LBSCR: 1.03, LYR: 1.03, NBR: 0.95, CR: 0.95, NER: 0.9, SWR: 0.9 },
    freeMoves(game, choices) {
      const options = choices.map((choice) =>
        choice.type === 'choose' && choice.options.includes(FREE_HILL) && isAmongHills(game)
          ? { ...choice, options: [CHEAPER_HILLS] }
          : choice,
      );
      return family.freeMoves(game, options);
    },

    /** A tile that leads into London does the holder's own work. */
    welcomesTile: (game, { hex, tile, rotation }) =>
      hasEdge(mapOf(game).face(tile, rotation).exits, hexOf(game, hex).design.approach?.edge ?? -1),
  };
}

/** The scenarios have fewer trains and fewer corporations. */
export const scenario = (title: Title): Knowledge => ({
  ...wholeGame(title),
  pileRounds: [4, 2.3, 1.8, 1.2, 1.2, 2],
  turnover: [160, 330, 780, 1200, 1750, 2400, 3000],
});

registerRooms(wholeListing.id, { bot: wholeGame });
