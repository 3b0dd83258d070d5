import { isObjection, type Denial } from '../play/commands/commands.ts';
import { explainRefusal } from './explain.ts';
import type { Translate } from './messages.ts';

/** Why a command was denied, in a player's words. `players` are the game's names, by seat. */
export function explainDenial(denial: Denial, t: Translate, players: readonly string[]): string {
  if (!isObjection(denial)) return explainRefusal(denial, t);
  return t(`seats.objection.${denial.objection}`, { player: players[denial.player ?? -1] ?? '' });
}
