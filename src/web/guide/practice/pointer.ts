import { useEffect, useState } from 'react';
import { parseWaypoint, type Action, type Game } from '../../../engine/index.ts';
import { controlsFor, controlsToDraw, hexPointedAt, stopsOn } from '../../table/panel/pointing.ts';
import type { Subject } from '../../../ui/pointing.ts';

const isShown = (selector: string) =>
  [...document.querySelectorAll(selector)].some((element) => element.getClientRects().length > 0);

/** Points at the next thing to press for a move, and moves on as the reader opens a picker or turns a tile. */
export function usePointerAt(game: Game, action: Action | undefined, byHand = false): Subject[] {
  const routes = byHand && action?.type === 'run' ? action.routes : [];
  const drawing = routes.length > 0 ? controlsToDraw(routes) : [];
  const candidates = action ? [...drawing, ...controlsFor(game, action)].join('\n') : '';
  const [shown, setShown] = useState<string>();
  useEffect(() => {
    if (!candidates) return;
    const look = () => setShown(candidates.split('\n').find(isShown));
    const observer = new MutationObserver(look);
    observer.observe(document.body, {
      childList: true,
      subtree: true,
      attributeFilter: [
        'data-move',
        'data-preview',
        'data-rotations',
        'data-chosen',
        'data-stops',
        'aria-pressed',
        'hidden',
        'open',
      ],
    });
    look();
    return () => observer.disconnect();
  }, [candidates]);

  if (!action) return [];
  const control = shown !== undefined && candidates.split('\n').includes(shown) ? [{ control: shown }] : [];
  const hex = 'hex' in action ? action.hex : hexPointedAt(control[0]?.control);
  const hexes =
    hex === undefined ? routes.flatMap(({ path }) => stopsOn(path).map((at) => parseWaypoint(at).hex)) : [hex];
  return [...[...new Set(hexes)].map((each) => ({ hex: each })), ...control];
}
