import { hexOf } from '../../../../engine/board/board.ts';
import { countUse } from '../../../../engine/companies/ownership.ts';
import { emit } from '../../../../engine/moves/events.ts';
import { operating, operatingId } from '../../../../engine/game/lookup.ts';
import { refuseUnoffered } from '../../../../engine/operating/pick-city.ts';
import { awaitPower, corporatePower, isPowerAwaited, settlePower } from '../../../../engine/operating/privates.ts';
import { placeStationOfTurn } from '../../../../engine/operating/station.ts';
import { layTile } from '../../../../engine/operating/track.ts';
import { passStep } from '../../../../engine/rounds/operating.ts';
import type { Move, Power, Step } from '../../../../engine/moves/steps.ts';

const SCRANTON = { hex: 'F16', city: 0 };

const lay = layTile({
  power: 'DH',
  only: { hex: SCRANTON.hex, rule: 'A5.4' },
  unconnected: true,
  newest: () => 'yellow',
  afterwards(game) {
    countUse(game, 'DH');
    if (operating(game).stations > 0) awaitPower(game, 'DH');
  },
});

/** A5.4: its corporation may lay the first tile on Scranton, connected or not, as its tile of the turn. */
export const delaware: Power = { moves: [corporatePower('DH', (step) => step === 'track', lay, 'A5.4')] };

const place: Move<'place-station'> = {
  type: 'place-station',
  offers: (game) => [
    { type: 'place-station', by: operatingId(game), corporation: operatingId(game), cities: [SCRANTON], cost: 0 },
  ],
  check: (_game, action) => refuseUnoffered([SCRANTON], action),
  play(game) {
    settlePower(game);
    placeStationOfTurn(game, hexOf(game, SCRANTON.hex), SCRANTON.city, 0);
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
export const delawareStation: Step = {
  name: 'power-station',
  moves: [place, decline],
  actor: operatingId,
  waits: isPowerAwaited,
};
