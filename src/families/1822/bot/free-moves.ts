import { bestRun, cardOf, faceOn, hexOf, operating, parseWaypoint, stationsOf } from '../../../engine/index.ts';
import type { Choice, Game } from '../../../engine/index.ts';
import { from, ofType } from '../../../bots/choices.ts';
import { atOnce } from '../../../bots/free-moves.ts';
import { because, bestBy, type Option } from '../../../bots/reasons.ts';
import { distanceTo, homeOf } from '../../../bots/value/places.ts';
import { useOf } from './privates.ts';

const FAR = 100;

/** Picks the option of a `choose`, or nothing where none is worth taking now. */
function optionFor(game: Game, { options, power }: Choice<'choose'>): string | undefined {
  if (power === undefined) return options[0];
  const freeing = options.find((option) => option === useOf(game, power)?.freesStation);
  const { stations, cash } = operating(game);
  return game.step === 'station' && stations === 0 && cash >= 200 ? freeing : undefined;
}

/** A marker goes where the corporation's own trains call, best in a city of its own. */
function hexToMark(game: Game, { hexes }: Choice<'mark-hex'>): string | undefined {
  if (game.step !== 'run') return undefined;
  const calls = bestRun(game).routes.flatMap(({ path }) => path.map((waypoint) => parseWaypoint(waypoint).hex));
  const own = stationsOf(game, operating(game).id).map(({ hex }) => hex.id);
  const merit = (hex: string) => 2 * Number(own.includes(hex)) + faceOn(game, hexOf(game, hex)).cities.length;
  return bestBy(
    hexes.filter((hex) => calls.includes(hex)),
    merit,
  );
}

/** The lot whose home is nearest comes up next: its minor could join this major, or its concession its president. */
function lotToRaise(game: Game, { lots }: Choice<'move-lot'>): string | undefined {
  if (game.step !== 'shares') return undefined;
  return bestBy(lots, (lot) => {
    const { corporation } = cardOf(game, lot);
    return corporation === undefined ? -FAR : -distanceTo(game, operating(game).id, homeOf(game, corporation));
  });
}

export function freeMoves(game: Game, choices: readonly Choice[]): Option[] {
  const options: Option[] = [];
  for (const choice of ofType(choices, 'choose')) {
    const option = optionFor(game, choice);
    if (option !== undefined) options.push(atOnce({ ...from(choice), option }));
  }
  for (const choice of ofType(choices, 'mark-hex')) {
    const hex = hexToMark(game, choice);
    if (hex !== undefined) options.push(atOnce({ ...from(choice), hex }));
  }
  for (const choice of ofType(choices, 'move-lot')) {
    const company = lotToRaise(game, choice);
    if (company !== undefined) options.push(atOnce({ ...from(choice), company, to: 'top' }));
  }
  for (const choice of ofType(choices, 'repay'))
    options.push(atOnce({ ...from(choice), amount: choice.max }, because('interest')));
  return options;
}
