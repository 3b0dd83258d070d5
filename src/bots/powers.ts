import { cardOf, faceOn, hexOf, operating, parseWaypoint, bestRun, stationsOf } from '../engine/index.ts';
import type { Choice, Game, Train } from '../engine/index.ts';
import { buyShare, from, ofType } from './choices.ts';
import { knowledgeOf } from './knowledge/index.ts';
import { because, bestBy, type Option } from './reasons.ts';
import { ladderOf } from './value/ladder.ts';
import { phaseIndex, useOf } from './value/privates.ts';

// The small decisions, which every level takes by the same rules.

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

/** A private that can be exchanged for a share goes when it is about to close, or when no corporation could buy it. */
function isTimeToExchange(game: Game, choice: Choice<'buy-share'>): boolean {
  const ladder = ladderOf(game);
  const closing = phaseIndex(game, knowledgeOf(game).closingPhase);
  const closesSoon = ladder.phaseAt(Math.floor(ladder.after(ladder.sold(game), 1.2)) + 1) >= closing;
  const price = cardOf(game, choice.power ?? '').price;
  const couldSell = game.round.kind === 'operating' && game.step !== 'privates' && operating(game).cash >= price;
  return closesSoon && !couldSell;
}

/** The train that lasts longer, and of two that last alike the longer. */
function worthKeeping(game: Game, train: Train): number {
  const { rustsAfter, reach } = ladderOf(game).model(train);
  return Math.min(rustsAfter, 1000) * 100 + reach;
}

/** Above any other move, since none of these costs the turn anything. */
const AT_ONCE = 1000;

export function powerOptions(game: Game, choices: readonly Choice[]): Option[] {
  const options: Option[] = [];
  const reason = because('free-power');
  for (const choice of ofType(choices, 'choose')) {
    const option = optionFor(game, choice);
    if (option !== undefined) options.push({ action: { ...from(choice), option }, value: AT_ONCE, reason });
  }
  for (const choice of ofType(choices, 'mark-hex')) {
    const hex = hexToMark(game, choice);
    if (hex !== undefined) options.push({ action: { ...from(choice), hex }, value: AT_ONCE, reason });
  }
  for (const choice of ofType(choices, 'buy-share')) {
    const isExchange = choice.power !== undefined && choice.price === 0;
    if (isExchange && isTimeToExchange(game, choice))
      options.push({ action: buyShare(choice), value: AT_ONCE, reason });
  }
  for (const choice of ofType(choices, 'discard-train')) {
    const train = bestBy(choice.trains, (each) => -worthKeeping(game, each));
    if (train)
      options.push({ action: { ...from(choice), train: train.id }, value: AT_ONCE, reason: because('weakest-train') });
  }
  for (const choice of ofType(choices, 'repay')) {
    options.push({ action: { ...from(choice), amount: choice.max }, value: AT_ONCE, reason: because('interest') });
  }
  return options;
}
