import { isRefusal, type Title } from '../engine/index.ts';
import type { Denial } from '../play/commands/commands.ts';
import { explainRefusal } from './explain.ts';
import type { Language } from './messages.ts';
import { translatorFor } from './translator.ts';

/** Why a command was denied, in a player's words. `players` are the game's names, by seat. */
export function explainDenial(denial: Denial, language: Language, players: readonly string[], title?: Title): string {
  if (isRefusal(denial)) return explainRefusal(denial, language, title);
  return translatorFor(language)(`seats.objection.${denial.objection}`, { player: players[denial.player ?? -1] ?? '' });
}
