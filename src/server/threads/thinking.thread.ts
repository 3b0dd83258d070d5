import { bestRun, type Game } from '../../engine/index.ts';
import type { TaskResult, Task } from '../../play/index.ts';
import { workOut } from '../../play/match/work-out.ts';
import { openData, type Problem, type Save } from '../../records/index.ts';
import '../../titles/index.ts';
import { progressOf } from '../games/follow.ts';
import type { GameRecord } from '../games/record.ts';

export type Checked =
  | { readonly save: Save; readonly progress: GameRecord['progress'] }
  | { readonly problem: Problem; readonly title?: string | undefined };

export function check(json: string): Checked {
  const opened = openData(JSON.parse(json));
  return opened.ok
    ? { save: opened.save, progress: progressOf(opened.game) }
    : { problem: opened.problem, title: opened.save?.setup.title };
}

export const bestRevenue = (game: Game): number => bestRun(game).revenue;

export const think = ({ task, effort }: { task: Task; effort: number }): TaskResult => workOut(task, effort);
