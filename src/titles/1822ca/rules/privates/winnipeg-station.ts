import { hexOf, contentsAt } from '../../../../engine/board/board.ts';
import { hasStation } from '../../../../engine/board/slots.ts';
import { citiesOf, placeStation } from '../../../../engine/board/stations.ts';
import type { CityRef } from '../../../../engine/moves/choices.ts';
import { closeCompany } from '../../../../engine/companies/ownership.ts';
import type { Game } from '../../../../engine/game/state.ts';
import { operating, operatingId } from '../../../../engine/game/lookup.ts';
import { refuseUnoffered } from '../../../../engine/operating/pick-city.ts';
import { forgetOpenCities } from '../../../../engine/operating/site-memory.ts';
import { refuse } from '../../../../engine/moves/refusals.ts';
import type { Move, Power } from '../../../../engine/moves/steps.ts';
import { fromTrackStep } from '../../../../families/1822/rules/privates/common.ts';

const WINNIPEG = 'N16';

function openCities(game: Game): CityRef[] {
  const hex = hexOf(game, WINNIPEG);
  return citiesOf(game, hex)
    .filter((city) => !hasStation(contentsAt(game.board, hex), operatingId(game), city))
    .map((city) => ({ hex: WINNIPEG, city }));
}

const place: Move<'place-station'> = {
  type: 'place-station',
  barred: (game) =>
    operating(game).exchangeStations > 0
      ? undefined
      : refuse('no-exchange-station', 'BP10.1', { corporation: operatingId(game) }),
  offers(game) {
    const [by, cities] = [operatingId(game), openCities(game)];
    return cities.length > 0 ? [{ type: 'place-station', by, power: 'P10', corporation: by, cities, cost: 0 }] : [];
  },
  check: (game, action) =>
    action.hex === WINNIPEG
      ? refuseUnoffered(openCities(game), action)
      : refuse('power-not-there', 'BP10.1', { company: 'P10', hex: action.hex }),
  play(game, { city }) {
    const major = operating(game);
    major.exchangeStations--;
    placeStation(game, hexOf(game, WINNIPEG), { corporation: major.id, city, kind: 'slotless' });
    forgetOpenCities(game);
    closeCompany(game, 'P10');
  },
};

/** P10: an exchange station goes in any city of Winnipeg, free, unconnected and without a slot (BP10). */
export const winnipegStation: Power = {
  hex: WINNIPEG,
  leaves: { slotless: true },
  moves: [fromTrackStep('P10', place)],
  keepsWaiting: (game, _company, step) => step === 'station' && operating(game).stations > 0,
};
