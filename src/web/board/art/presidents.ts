import { createContext } from 'react';
import type { CorporationId, Game, PlayerId } from '../../../engine/index.ts';

/** A letter for each seat where the initials differ, and otherwise its number. It goes wherever the seat's colour does. */
export function seatMarks(names: readonly string[]): string[] {
  const initials = names.map((name) => (Array.from(name)[0] ?? '').toUpperCase());
  return new Set(initials).size === names.length ? initials : names.map((_, seat) => String(seat + 1));
}

export type Presidents = ReadonlyMap<CorporationId, { readonly seat: PlayerId; readonly mark: string }>;

export function presidentsOf({ corporations, setup }: Game): Presidents {
  const marks = seatMarks(setup.players);
  return new Map(
    corporations.flatMap(({ id, president: seat }) =>
      seat === null ? [] : [[id, { seat, mark: marks[seat] ?? '' }] as const],
    ),
  );
}

/** Where it is given, stations take their president's colour. */
export const PresidentsContext = createContext<Presidents | undefined>(undefined);
