import { consentFor } from '../../../src/bots/offers.ts';
import { decision, play, playerOf, startGame } from '../../../src/engine/index.ts';
import { liveMoves } from '../../../src/records/lines.ts';
import '../../../src/titles/index.ts';
import { readJson } from '../../kit/shared.ts';

export const SAVE = readJson(new URL('../../records/saves/v1-1830.json', import.meta.url));

/** The save up to its first move that passes a test, with that move and those whom it concerns. */
export function before(passes) {
  const game = startGame(SAVE.setup);
  const log = [];
  for (const { action, automatic } of liveMoves(SAVE.log)) {
    const found = { action, player: playerOf(game, action.by), consent: consentFor(decision(game), action) };
    if (!automatic && passes(found, game)) return { ...found, save: { ...SAVE, imported: 0, log } };
    play(game, action);
    log.push({ number: log.length + 1, action });
  }
  throw new Error('The save has no such move');
}
