import { playerOf } from '../../../src/engine/index.ts';
import { Match, type Command } from '../../../src/play/index.ts';
import { liveMoves } from '../../../src/records/lines.ts';
import type { Save } from '../../../src/records/save.ts';
import '../../../src/titles/index.ts';

/**
 * A recorded game as its players would send it from its move `from` on: the save to upload, up to `most` commands with
 * their seats and the entries before and after each, and the log that they leave. It stops where the record does
 * something that a table would not, such as a power used in place of an automatic pass.
 */
export function scriptOf(record: Save, from = 0, most = Infinity) {
  const actions = liveMoves(record.log).map(({ action }) => action);
  const log = actions.slice(0, from).map((action, index) => ({ number: index + 1, action }));
  const save = { ...record, imported: record.imported > 0 ? from : 0, log };
  const match = new Match(save);
  const steps: { seat: number; command: Command; after: number; entry: number }[] = [];
  function send(seat: number, command: Command) {
    const after = match.entry;
    const denial = match.perform(command, { held: [seat] });
    if (!denial) steps.push({ seat, command, after, entry: match.entry });
    return !denial;
  }

  while (steps.length < most && !match.game.ending) {
    const action = actions[match.entry];
    if (!action || !send(playerOf(match.game, action.by), { type: 'move', actions: [action] })) break;
    for (const { id, waitingFor } of match.state.proposals) {
      for (const player of waitingFor) send(player, { type: 'answer', proposal: id, player, agree: true });
    }
  }
  return { save, steps, log: match.log };
}
