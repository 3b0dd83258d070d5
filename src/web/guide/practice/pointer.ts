import { useEffect, useState } from 'react';
import type { Action, Game } from '../../../engine/index.ts';
import { controlsFor } from '../../table/panel/pointing.ts';
import type { Subject } from '../../../ui/pointing.ts';

const isShown = (selector: string) =>
  [...document.querySelectorAll(selector)].some((element) => element.getClientRects().length > 0);

/** Points at the next thing to press for a move, and moves on as the reader opens a picker or turns a tile. */
export function usePointerAt(game: Game, action: Action | undefined): Subject[] {
  const candidates = action ? controlsFor(game, action).join('\n') : '';
  const [shown, setShown] = useState<string>();
  useEffect(() => {
    if (!candidates) return;
    const look = () => setShown(candidates.split('\n').find(isShown));
    const observer = new MutationObserver(look);
    observer.observe(document.body, {
      childList: true,
      subtree: true,
      attributeFilter: ['data-move', 'data-preview', 'data-rotations', 'data-chosen', 'hidden', 'open'],
    });
    look();
    return () => observer.disconnect();
  }, [candidates]);

  if (!action) return [];
  const control = shown !== undefined && candidates.split('\n').includes(shown) ? [{ control: shown }] : [];
  return 'hex' in action ? [{ hex: action.hex }, ...control] : control;
}
