import type { Action } from './actions.ts';
import type { Choice, Decision } from './choices.ts';
import type { Game } from '../game/state.ts';
import type { PlayerId } from '../game/ids.ts';
import { playerOf } from '../game/lookup.ts';
import { correct } from '../physical/correct.ts';
import { isPhysical } from '../physical/option.ts';
import { agreeToEnd, makerOf, movesOfPower, rulesOfRound, waitingStep } from './play.ts';
import { offersOf, type Move } from './steps.ts';

function collect(game: Game, moves: readonly Move[] | undefined, choices: Choice[]): void {
  if (!moves) return;
  for (const move of moves) for (const choice of offersOf(game, move)) choices.push(choice);
}

/** Who must decide, and every choice that anybody has. Nothing once the game is over. */
export function decision(game: Game): Decision | undefined {
  if (game.ending) return undefined;
  const step = waitingStep(game);
  const choices: Choice[] = [];
  collect(game, step.moves, choices);
  collect(game, rulesOfRound(game).sideMoves, choices);
  for (const company of game.companies) collect(game, movesOfPower(game, company.id), choices);

  const actor = step.actor(game);
  const awaited = playerOf(game, actor);
  const players: PlayerId[] = [awaited];
  const own: Choice[] = [];
  for (const choice of choices) {
    const player = choice.by === actor ? awaited : makerOf(game, choice);
    if (player === awaited) own.push(choice);
    else if (!players.includes(player)) players.push(player);
  }
  const automatic = step.automatic?.(game) ?? solePass(own);
  if (isPhysical(game)) collect(game, [correct], choices);
  choices.push(...agreeToEnd.offers(game));
  return { step: step.name, actor, awaited, players, choices, automatic, duty: step.duty?.(game) };
}

function solePass([only, other]: readonly Choice[]): Action | undefined {
  return only?.type === 'pass' && !other ? { type: 'pass', by: only.by, step: only.step } : undefined;
}
