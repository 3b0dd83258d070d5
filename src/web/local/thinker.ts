import type { TaskResult, Task } from '../../play/index.ts';
import { asking, type Ask } from '../table/worker.ts';
import { loadBot } from '../titles/bot.ts';

export type Think = (task: Task) => Promise<TaskResult>;

let ask: Ask<Think> | undefined;

const thinkHere: Think = async (task) => {
  const { workOut } = await import('../../play/match/work-out.ts');
  await loadBot(task.game.setup.title);
  // The page must paint between two moves.
  await new Promise((resolve) => setTimeout(resolve));
  return workOut(task);
};

/** The worker is started by the first game that needs it. Where it cannot load, the page does the thinking. */
export const think: Think = (task) => {
  ask ??= asking(new Worker(new URL('./thinker.worker.ts', import.meta.url), { type: 'module' }));
  return ask(
    (remote) => remote(task),
    () => thinkHere(task),
  );
};
