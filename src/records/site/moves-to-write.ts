import { must, type Action } from '../../engine/index.ts';
import { liveMoves } from '../lines.ts';
import type { MoveEntry, Save } from '../save.ts';

/** A live move, and the moment that it leads to. */
export interface Numbered extends MoveEntry {
  readonly moment: number;
}

const isCalledOff = ({ action }: MoveEntry, next: MoveEntry | undefined): boolean =>
  action.type === 'acquire-minor' && next?.action.type === 'pass' && next.action.step === 'minor-payment';

/** The live moves. The site has no way back from naming a minor, so one that was called off becomes a plain pass. */
export function movesToWrite(save: Save): Numbered[] {
  const live = liveMoves(save.log);
  return live.flatMap((move, index): Numbered[] => {
    if (isCalledOff(move, live[index + 1])) return [];
    const afterOne = index > 0 && isCalledOff(must(live[index - 1]), move);
    const action: Action = afterOne ? { type: 'pass', by: move.action.by, step: 'minor' } : move.action;
    return [{ ...move, action, moment: index + 1 }];
  });
}
