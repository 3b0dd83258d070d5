import { storyOf } from '../../../analysis/index.ts';
import type { Arrangements } from '../../../play/index.ts';
import type { Save } from '../../../records/index.ts';
import { admitGame } from '../../local/admit.ts';
import { keepBranch } from '../../local/branches.ts';
import type { StudiedGame } from '../studied-game.ts';

/** Starts a game from a branch of the one that is being studied, and returns its address. */
export async function admitBranch(from: StudiedGame, moment: number, save: Save, arrangements?: Arrangements) {
  const address = admitGame(save, arrangements);
  // Without storage it can still be played, and its table says that nothing is kept.
  await keepBranch({ address, origin: from.address, moment, actual: storyOf(from.save) }).catch(() => undefined);
  return address;
}
