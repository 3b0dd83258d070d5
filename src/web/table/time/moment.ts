import { useState } from 'react';
import { useSearchParams } from 'react-router';
import type { History, PastMove } from '../../../play/index.ts';

/** The query parameter that links to a moment. */
export const AT = 'at';

/** A moment of the past. It holds for as long as the game's last move at the time is not undone. */
interface Past {
  readonly moment: number;
  readonly history: History;
  readonly length: number;
  readonly last: PastMove | undefined;
}

function pastOf(history: History, moment: number | undefined): Past | undefined {
  const { length, moves } = history;
  if (moment === undefined || moment >= length) return undefined;
  return { moment: Math.max(0, moment), history, length, last: moves.at(-1) };
}

const momentOf = (text: string | null): number | undefined => (text && /^\d+$/.test(text) ? Number(text) : undefined);

/** The past moment on show, if any. It follows a link, and takes the link out of the address on moving on. */
export function useMoment(history: History): [number | undefined, (history: History, moment?: number) => void] {
  const [query, setQuery] = useSearchParams();
  const linked = query.get(AT);
  const [seen, see] = useState(linked);
  const [past, setPast] = useState(() => pastOf(history, momentOf(linked)));
  if (seen !== linked) {
    see(linked);
    if (linked !== null) setPast(pastOf(history, momentOf(linked)));
  }
  const holds = past?.history === history && history.moves[past.length - 1] === past.last;
  function goTo(of: History, moment?: number) {
    setPast(pastOf(of, moment));
    if (linked !== null)
      setQuery(
        [...query].filter(([name]) => name !== AT),
        { replace: true },
      );
  }
  return [holds ? past.moment : undefined, goTo];
}
