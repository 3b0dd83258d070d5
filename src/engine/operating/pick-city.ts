import { hexOf } from '../board/board.ts';
import type { Hex } from '../board/map.ts';
import type { CityRef } from '../moves/choices.ts';
import type { CityPick, Game } from '../game/state.ts';
import { must } from '../must.ts';
import { refuse, type Refusal } from '../moves/refusals.ts';
import type { Move, Step } from '../moves/steps.ts';
import { forgetOpenCities } from './site-memory.ts';

/** Refuses a city that is not among those offered. */
export function refuseUnoffered(cities: readonly CityRef[], { hex, city }: CityRef): Refusal | undefined {
  if (cities.some((offered) => offered.hex === hex && offered.city === city)) return undefined;
  return refuse('city-not-offered', 'C4.4', { hex: cities[0]?.hex ?? hex });
}

/** How a title settles a pending choice of city. */
export interface PickRules {
  cities(game: Game, pick: CityPick, hex: Hex): readonly number[];
  cost?(game: Game, pick: CityPick): number;
  place(game: Game, pick: CityPick, hex: Hex, city: number): void;
}

const pendingPick = (game: Game): CityPick | undefined => game.pending.find((pending) => pending.kind === 'pick-city');

/** The interruption in which a corporation says in which city of a hex a station goes. */
export function pickCityStep(rules: PickRules): Step {
  function offer(game: Game) {
    const pick = must(pendingPick(game));
    const cities = rules.cities(game, pick, hexOf(game, pick.hex)).map((city) => ({ hex: pick.hex, city }));
    const cost = rules.cost?.(game, pick) ?? 0;
    return { type: 'place-station', by: pick.chooser, corporation: pick.corporation, cities, cost } as const;
  }
  const place: Move<'place-station'> = {
    type: 'place-station',
    offers: (game) => [offer(game)],
    check: (game, action) => refuseUnoffered(offer(game).cities, action),
    play(game, { hex, city }) {
      const pick = must(pendingPick(game));
      game.pending = game.pending.filter((pending) => pending !== pick);
      rules.place(game, pick, hexOf(game, hex), city);
      forgetOpenCities(game);
    },
  };
  const step: Step = {
    name: 'pick-city',
    moves: [place],
    actor: (game) => must(pendingPick(game)).chooser,
    waits: (game) => pendingPick(game) !== undefined,
  };
  /** Any city will do where there is no map, but its fee is still due. */
  function unasked(game: Game): void {
    const { chooser: by, hex } = must(pendingPick(game));
    place.play(game, { type: 'place-station', by, hex, city: offer(game).cities[0]?.city ?? 0 });
  }
  return { ...step, physical: [{ ...step, unasked }] };
}
