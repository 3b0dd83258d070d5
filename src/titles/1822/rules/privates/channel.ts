import { hexOf } from '../../../../engine/board/board.ts';
import { hasFreeSlot, placeStation } from '../../../../engine/board/stations.ts';
import { operating, operatingId } from '../../../../engine/game/lookup.ts';
import type { Game } from '../../../../engine/game/state.ts';
import { refuse, type Refusal } from '../../../../engine/moves/refusals.ts';
import { unless, type Move, type Power, type Step } from '../../../../engine/moves/steps.ts';
import { awaitPower, corporatePower } from '../../../../engine/operating/privates.ts';
import { forgetOpenCities } from '../../../../engine/operating/site-memory.ts';
import { amongOrdinaryLays } from '../../../../families/1822/rules/operating/track.ts';
import { inTrackStep, paysPlayersOnly } from '../../../../families/1822/rules/privates/common.ts';
import { finishPower, followUp } from '../../../../families/1822/rules/privates/follow-up.ts';
import { MAKE_AVAILABLE, swapStation } from '../../../../families/1822/rules/privates/station-swap.ts';
import { CHANNEL, isIn } from '../london.ts';

const ID = 'P5';
const RULE = 'G7.9';
const CITY = { hex: CHANNEL, city: 0 };

const isThere = (game: Game): boolean => isIn(game, operatingId(game), hexOf(game, CHANNEL));

const refuseWithoutStation = (game: Game): Refusal | undefined =>
  operating(game).exchangeStations > 0
    ? undefined
    : refuse('no-exchange-station', RULE, { corporation: operatingId(game) });

const refuseEntry = (game: Game): Refusal | undefined =>
  refuseWithoutStation(game) ??
  (isThere(game) ? refuse('station-there-already', RULE, { corporation: operatingId(game), hex: CHANNEL }) : undefined);

const place: Move<'place-station'> = {
  type: 'place-station',
  barred: (game) =>
    refuseEntry(game) ??
    (hasFreeSlot(game, hexOf(game, CHANNEL), 0) ? undefined : refuse('city-full', RULE, { hex: CHANNEL })),
  offers: (game) => [
    {
      type: 'place-station',
      by: operatingId(game),
      power: ID,
      corporation: operatingId(game),
      cities: [CITY],
      cost: 0,
    },
  ],
  check: (_game, { hex, city }) =>
    hex === CHANNEL && city === 0 ? undefined : refuse('power-not-there', RULE, { company: ID, hex }),
  play(game) {
    const major = operating(game);
    major.exchangeStations--;
    placeStation(game, hexOf(game, CHANNEL), { corporation: major.id, city: 0, kind: 'ordinary' });
    forgetOpenCities(game);
    finishPower(game, ID);
  },
};

/** Where the Channel is full, an upgrade makes room. The first tile would add no slot. */
const makeRoom = amongOrdinaryLays({
  power: ID,
  only: { hex: CHANNEL, rule: RULE },
  unconnected: true,
  refuseHex: (game, hex, old) =>
    old.tile === null || hasFreeSlot(game, hex, 0)
      ? refuse('power-needs-full-city', RULE, { company: ID, hex: hex.id })
      : undefined,
  afterwards(game) {
    awaitPower(game, ID);
  },
});

const inStationStep = (move: Move): Move => corporatePower(ID, (step) => step === 'station', move, RULE);

/** P5: an exchange station goes in the English Channel, free and unconnected, or else becomes an available one. */
export const channelPower: Power = {
  hex: CHANNEL,
  moves: [
    inStationStep(place),
    inTrackStep(ID, unless(refuseEntry, makeRoom)),
    inStationStep(
      unless(
        refuseWithoutStation,
        swapStation(ID, () => [MAKE_AVAILABLE]),
      ),
    ),
  ],
  income: paysPlayersOnly,
  keepsWaiting(game, _company, step) {
    const { stations, exchangeStations } = operating(game);
    return step === 'station' && (exchangeStations > 0 || (stations > 0 && !isThere(game)));
  },
};

/** After the upgrade there is nothing to decide. */
export const placeInChannel: Step = {
  ...followUp('power-station', 'place-station', { [ID]: place }),
  automatic: (game) => ({ type: 'place-station', by: operatingId(game), ...CITY }),
};
