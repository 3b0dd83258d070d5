import { wrap, type Remote } from 'comlink';

export type Ask<Api> = <Answer>(
  question: (remote: Remote<Api>) => Promise<Answer>,
  otherwise: () => Answer | Promise<Answer>,
) => Promise<Answer>;

/** Puts questions to a worker. If it cannot load, say because the server has gone, `otherwise` answers those still open. */
export function asking<Api>(worker: Worker): Ask<Api> {
  const remote = wrap<Api>(worker);
  const rescues = new Set<() => void>();
  let isBroken = false;
  worker.addEventListener('error', () => {
    isBroken = true;
    for (const rescue of rescues) rescue();
    rescues.clear();
  });
  return async (question, otherwise) => {
    if (isBroken) return otherwise();
    return new Promise((resolve, reject) => {
      const rescue = () => resolve(Promise.resolve().then(otherwise));
      rescues.add(rescue);
      void question(remote)
        .then(resolve, reject)
        .finally(() => rescues.delete(rescue));
    });
  };
}
