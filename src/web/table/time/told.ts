import { narrate } from '../../../i18n/narrate.ts';
import type { Words } from '../../../i18n/words.ts';
import { endOfMove, type History } from '../../../play/index.ts';

/** The move that was made at a moment, in one line. The log is silent on some, such as the end of a turn. */
export function tellMove(history: History, moment: number, words: Words): string {
  const end = endOfMove(history, moment);
  const action = history.moves[end - 1]?.action;
  if (!action) return '';
  const who = words.party(action.by);
  const lines = narrate(history.eventsAt(end), words);
  if (action.type === 'pass') {
    const told = lines.find(({ event }) => event.type === 'passed' && event.by === action.by);
    return told?.text ?? words.t(action.step === 'stock' ? 'time.endsTurn' : 'time.passes', { who });
  }
  return (lines.find(({ tone }) => tone === 'move') ?? lines[0])?.text ?? words.t('time.moves', { who });
}
