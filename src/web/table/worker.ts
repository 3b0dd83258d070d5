import { wrap, type Remote } from 'comlink';
import { atom } from 'nanostores';

export type Ask<Api> = <Answer>(
  question: (remote: Remote<Api>) => Promise<Answer>,
  otherwise: () => Answer | Promise<Answer>,
) => Promise<Answer>;

/** Puts questions to a worker. If it cannot load, say because the server has gone, `otherwise` answers those still open. */
export function asking<Api>(worker: Worker): Ask<Api> {
  const remote = wrap<Api>(worker);
  const broken = atom(false);
  worker.addEventListener('error', () => broken.set(true));
  return async (question, otherwise) => {
    if (broken.get()) return otherwise();
    return new Promise((resolve, reject) => {
      const stopListening = broken.listen(() => resolve(Promise.resolve().then(otherwise)));
      void question(remote).then(resolve, reject).finally(stopListening);
    });
  };
}
