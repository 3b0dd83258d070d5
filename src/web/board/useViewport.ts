import { useEffect, useEffectEvent, useLayoutEffect, useRef, useState } from 'react';
import type { GameMap } from '../../engine/board/map.ts';
import { boundsOf, centreOf, RADIUS } from './geometry/plane.ts';
import { Viewport } from './viewport.ts';

/** Scales below which the small print, and then the rulers' every mark, would be a blur. */
const DISTANT = 0.3;
const REMOTE = 0.17;

/** Makes the map in `svgRef` pan and zoom, by moving `worldRef` and the marks in `rulersRef`. */
export function useViewport(map: GameMap) {
  const svgRef = useRef<SVGSVGElement>(null);
  const worldRef = useRef<SVGGElement>(null);
  const rulersRef = useRef<HTMLDivElement>(null);
  const [viewport, setViewport] = useState<Viewport>();

  useLayoutEffect(() => {
    const [svg, world, rulers] = [svgRef.current, worldRef.current, rulersRef.current];
    if (!svg || !world || !rulers) return;
    const centres = map.hexes.map((hex) => centreOf(map.layout, hex));
    const made = new Viewport(svg, boundsOf(centres, RADIUS * 1.1), ({ x, y, k }) => {
      world.setAttribute('transform', `matrix(${[k, 0, 0, k, x, y].join()})`);
      if (svg.dataset.distant !== String(k < DISTANT)) svg.dataset.distant = String(k < DISTANT);
      rulers.dataset.remote = String(k < REMOTE);
      for (const [name, value] of Object.entries({ x, y, k })) rulers.style.setProperty(`--${name}`, String(value));
    });
    setViewport(made);
    return () => {
      made.dispose();
    };
  }, [map]);

  return { viewport, svgRef, worldRef, rulersRef };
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
