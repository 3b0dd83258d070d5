import { hexOf } from '../../../../engine/board/board.ts';
import { countUse } from '../../../../engine/companies/ownership.ts';
import type { CompanyId, HexId } from '../../../../engine/game/ids.ts';
import type { Game } from '../../../../engine/game/state.ts';
import type { CityRef } from '../../../../engine/moves/choices.ts';
import { emit } from '../../../../engine/moves/events.ts';
import { operating, operatingId, operatingRoundOf } from '../../../../engine/game/lookup.ts';
import { must } from '../../../../engine/must.ts';
import { refuseUnoffered } from '../../../../engine/operating/pick-city.ts';
import { awaitPower, corporatePower, isPowerAwaited, settlePower } from '../../../../engine/operating/privates.ts';
import { placeStationOfTurn } from '../../../../engine/operating/station.ts';
import { layTile } from '../../../../engine/operating/track.ts';
import { passStep } from '../../../../engine/rounds/operating.ts';
import { unless, type Move, type Power, type Step } from '../../../../engine/moves/steps.ts';
import { refuseSecondTile } from '../track.ts';

/** A5.4: its corporation may lay the first tile on one city, connected or not, as its tile of the turn. */
export function tileAndStation(id: CompanyId, hex: HexId): Power {
  const lay = layTile({
    power: id,
    only: { hex, rule: 'A5.4' },
    unconnected: true,
    newest: () => 'yellow',
    afterwards(game) {
      countUse(game, id);
      if (operating(game).stations > 0) awaitPower(game, id);
    },
  });
  return { moves: [corporatePower(id, (step) => step === 'track', unless(refuseSecondTile, lay), 'A5.4')] };
}

/** The city on which the private has just laid its tile. */
const cityOf = (game: Game): CityRef => ({
  hex: must(operatingRoundOf(game).lays.findLast(({ extra }) => !extra)).hex,
  city: 0,
});

const place: Move<'place-station'> = {
  type: 'place-station',
  offers: (game) => [
    { type: 'place-station', by: operatingId(game), corporation: operatingId(game), cities: [cityOf(game)], cost: 0 },
  ],
  check: (game, action) => refuseUnoffered([cityOf(game)], action),
  play(game, { hex, city }) {
    settlePower(game);
    placeStationOfTurn(game, hexOf(game, hex), city, 0);
  },
};

const decline: Move<'pass'> = {
  ...passStep('power-station'),
  play(game, { by, step }) {
    emit(game, { type: 'passed', by, step });
    settlePower(game);
  },
};

/** A5.5: straight afterwards it may place its next station there, free. */
export const powerStationStep: Step = {
  name: 'power-station',
  moves: [place, decline],
  actor: operatingId,
  waits: isPowerAwaited,
};
