import { useStore } from '@nanostores/react';
import { computed, type WritableAtom } from 'nanostores';
import { useMemo } from 'react';
import type { GameSource } from '../../../play/index.ts';
import { withNote, type Note } from '../../../records/index.ts';
import { stored } from '../../../ui/preference.ts';
import { signedIn } from '../../local/database.ts';
import { useConnection } from './context.ts';

const kept = new Map<string, WritableAtom<readonly Note[]>>();

function notesUnder(name: string): WritableAtom<readonly Note[]> {
  const notes =
    kept.get(name) ?? stored<readonly Note[]>(name, (text = '[]') => JSON.parse(text) as Note[], JSON.stringify);
  kept.set(name, notes);
  return notes;
}

/** An online game with one person's notes on its moves. They stay in this browser, so nobody else can get them. */
export function useOwnNotes(source: GameSource): GameSource {
  const name = `move-notes.${useStore(signedIn)}.${useConnection().id}`;
  return useMemo(() => {
    const own = notesUnder(name);
    return {
      ...source,
      snapshot: computed([source.snapshot, own], (snapshot, notes) => ({ ...snapshot, notes })),
      toSave: () => ({ ...source.toSave(), ...(own.get()[0] && { notes: own.get() }) }),
      annotate: (note) => own.set(withNote(own.get(), note)),
    };
  }, [source, name]);
}
