import { copyGame, play, type Action, type GameEvent } from '../../../engine/index.ts';
import { narrate } from '../../../i18n/narrate.ts';
import type { Words } from '../../../i18n/words.ts';
import { endOfMove, type History, type OtherLine } from '../../../play/index.ts';

/** A move in one line. The log is silent on some, such as the end of a turn. */
function tell(action: Action, events: readonly GameEvent[], words: Words): string {
  const who = words.party(action.by);
  const lines = narrate(events, words);
  if (action.type === 'pass') {
    const told = lines.find(({ event }) => event.type === 'passed' && event.by === action.by);
    return told?.text ?? words.t(action.step === 'stock' ? 'time.endsTurn' : 'time.passes', { who });
  }
  return (lines.find(({ tone }) => tone === 'move') ?? lines[0])?.text ?? words.t('time.moves', { who });
}

/** The move that was made at a moment. */
export function tellMove(history: History, moment: number, words: Words): string {
  const end = endOfMove(history, moment);
  const action = history.moves[end - 1]?.action;
  return action ? tell(action, history.eventsAt(end), words) : '';
}

/** The move with which another line parts from the game. */
export function tellLine(history: History, { parting, moves: [first] }: OtherLine, words: Words): string {
  const draft = copyGame(history.positionAt(parting));
  return first && !play(draft, first.action, true) ? tell(first.action, draft.events, words) : '';
}
