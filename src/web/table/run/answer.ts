import { useEffect, useState } from 'react';
import { PAINT_MS } from '../paint.ts';

export type Question<Answer> = (signal: AbortSignal) => Promise<Answer>;

/** A worker's answer to the question of the moment, once it has come. A new function is a new question. */
export function useAnswer<Answer>(question: Question<Answer> | undefined): Answer | undefined {
  const [found, setFound] = useState<{ question: Question<Answer>; answer: Answer }>();
  useEffect(() => {
    if (!question) return;
    const interest = new AbortController();
    const ask = () =>
      question(interest.signal).then(
        (answer) => !interest.signal.aborted && setFound({ question, answer }),
        // Thrown while rendering, it reaches the page that says so.
        (error: unknown) =>
          setFound(() => {
            throw error;
          }),
      );
    const timer = setTimeout(() => void ask(), PAINT_MS);
    return () => {
      clearTimeout(timer);
      interest.abort();
    };
  }, [question]);
  return found?.question === question ? found?.answer : undefined;
}
