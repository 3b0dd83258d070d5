import { hexOf, contentsAt } from '../../../engine/board/board.ts';
import { awaitPick, citiesOf, placeStation, reservedCity } from '../../../engine/board/stations.ts';
import type { Corporation, Game } from '../../../engine/game/state.ts';
import { charterOf } from '../../../engine/game/lookup.ts';
import { pickCityStep } from '../../../engine/operating/pick-city.ts';
import { stationStep } from '../../../engine/operating/station.ts';
import { refuse } from '../../../engine/moves/refusals.ts';

/** C4.2. Without a city of its own, a corporation picks one if its hex has a tile (A6.3), and otherwise waits in the first (A6.4). */
export function placeHome(game: Game, { id }: Corporation): void {
  const hex = hexOf(game, charterOf(game, id).home.hex);
  const city = reservedCity(game, hex, id);
  if (city === null && contentsAt(game.board, hex).tile !== null) awaitPick(game, id, hex, 'home');
  else placeStation(game, hex, { corporation: id, city: city ?? 0, kind: 'home' });
}

export const pickHomeCity = pickCityStep({
  cities: (game, _pick, hex) => citiesOf(game, hex),
  place(game, { corporation, chooser }, hex, city) {
    placeStation(game, hex, { corporation, city, kind: 'home' }, 0, chooser);
  },
});

/** C4.4: one station in a hex for each corporation. */
export const onePerHexStep = stationStep({
  refuseHex(game, corporation, hex) {
    const { stations, reservations } = contentsAt(game.board, hex);
    if (stations.some((station) => station.corporation === corporation)) {
      return refuse('station-there-already', 'C4.4', { corporation, hex: hex.id });
    }
    const claim = reservations.find(({ city }) => city === null);
    return claim && refuse('hex-claimed', 'A6.2', { hex: hex.id, corporation: claim.corporation });
  },
});
