import { startTransition, useEffect, useEffectEvent, useLayoutEffect, useMemo, useRef, useState } from 'react';
import type { GameMap } from '../../../engine/index.ts';
import { boundsOf, centreOf, RADIUS, viewBoxOf } from '../geometry/plane.ts';
import { createStage } from './stage.ts';
import { Viewport } from './viewport.ts';

/** Makes the drawing in `layerRef` pan and zoom under gestures on `surfaceRef`. It must have the `viewBox`. */
export function useViewport(map: GameMap) {
  const surfaceRef = useRef<HTMLDivElement>(null);
  const layerRef = useRef<HTMLDivElement>(null);
  const rulersRef = useRef<HTMLDivElement>(null);
  const [viewport, setViewport] = useState<Viewport>();
  const [legible, setLegible] = useState(false);
  const bounds = useMemo(() => {
    const centres = map.hexes.map((hex) => centreOf(map.layout, hex));
    return boundsOf(centres, RADIUS * 1.46);
  }, [map]);

  useLayoutEffect(() => {
    const [surface, layer, rulers] = [surfaceRef.current, layerRef.current, rulersRef.current];
    if (!surface || !layer || !rulers) return;
    const stage = createStage(layer, rulers, bounds, () => startTransition(() => setLegible(true)));
    const made = new Viewport(surface, bounds, stage.show);
    setViewport(made);
    return () => {
      made.dispose();
      stage.dispose();
    };
  }, [bounds]);

  return { viewport, legible, viewBox: viewBoxOf(bounds), surfaceRef, layerRef, rulersRef };
}

/** Moves the view once for each key, and otherwise leaves it where the player has put it. */
export function useMove(
  viewport: Viewport | undefined,
  key: string | undefined,
  move: (viewport: Viewport) => void,
): void {
  const latestMove = useEffectEvent(move);
  useEffect(() => {
    if (viewport) latestMove(viewport);
  }, [viewport, key]);
}
