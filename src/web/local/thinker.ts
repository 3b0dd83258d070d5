import { wrap } from 'comlink';
import type { Finding, Task } from '../../play/index.ts';

export type Think = (task: Task) => Promise<Finding>;

let thinker: Think | undefined;

/** Where the worker cannot load, the page does the thinking. */
function startThinker(): Think {
  const worker = new Worker(new URL('./thinker.worker.ts', import.meta.url), { type: 'module' });
  const remote = wrap<(task: Task) => Finding>(worker);
  let isBroken = false;
  const onBreak = new Set<() => void>();
  worker.addEventListener('error', () => {
    isBroken = true;
    for (const rescue of onBreak) rescue();
  });
  const here: Think = async (task) => {
    const { workOut } = await import('../../play/work-out.ts');
    // The page must paint between two moves.
    await new Promise((resolve) => setTimeout(resolve));
    return workOut(task);
  };
  return (task) => {
    if (isBroken) return here(task);
    return new Promise((resolve, reject) => {
      const rescue = () => resolve(here(task));
      onBreak.add(rescue);
      void remote(task)
        .then(resolve, reject)
        .finally(() => onBreak.delete(rescue));
    });
  };
}

/** The worker is started by the first game that needs it. */
export const think: Think = (task) => (thinker ??= startThinker())(task);
