import type { ReactElement } from 'react';
import type { Path } from '../../../engine/actions.ts';
import type { GameMap } from '../../../engine/board/map.ts';
import { must } from '../../../engine/must.ts';
import { endOf, formatArc } from '../geometry/arcs.ts';
import { translate } from '../geometry/plane.ts';
import { traceRoutes, type HexUse } from '../geometry/routes.ts';
import { stopEnd } from '../geometry/track.ts';
import type { Scene } from '../scene.ts';
import { PAPER, routeColor } from './palette.ts';
import { Hull } from './Stops.tsx';

const WIDTH = 15;
const STRIPE = 9;
const RING = 6;
const CASING = 5;

/** Routes that share track or a stop are drawn one inside another. `casing` draws the white edge beneath them all. */
function strokesOf({ face, plan }: Scene, { pieces, stops }: HexUse, casing: boolean): ReactElement[] {
  const layers = (routes: readonly number[], draw: (depth: number, color: string, edge: number) => ReactElement) =>
    casing
      ? [draw(routes.length, PAPER, CASING)]
      : routes.map((route, index) => (
          <g key={route} data-route={route}>
            {draw(routes.length - index, routeColor(route), 0)}
          </g>
        ));
  const track = [...pieces].map(([{ arc }, routes]) =>
    layers(routes, (depth, color, edge) => (
      <path
        key="track"
        d={formatArc(arc)}
        fill="none"
        stroke={color}
        strokeWidth={(routes.length > 1 ? depth * STRIPE + 2 : WIDTH) + edge}
        strokeLinecap={casing ? 'butt' : 'round'}
      />
    )),
  );
  const calls = [...stops].map(([stop, routes]) => {
    const place = must(plan.stops[stop]);
    // An off-board area has no symbol of its own, so the route ends in a dot on its spike.
    const tips = [...pieces].filter(([{ ends }]) => face.stops[stop]?.kind === 'offboard' && ends[1] === stopEnd(stop));
    const marks = tips.map(([{ arc }, users]) => ({ users, at: { ...place, centre: endOf(arc), radius: 6 } }));
    return (marks.length > 0 ? marks : [{ users: routes, at: place }]).map(({ users, at }) =>
      layers(users, (depth, color, edge) => (
        <Hull key="stop" place={at} margin={2 + depth * RING + edge / 2} color={color} />
      )),
    );
  });
  return [...track, ...calls.flat()].map((strokes, index) => <g key={index}>{strokes}</g>);
}

interface Props {
  readonly map: GameMap;
  readonly scenes: readonly Scene[];
  readonly paths: readonly Path[];
}

export function Routes({ map, scenes, paths }: Props) {
  const uses = [...traceRoutes(map, (hex) => must(scenes[hex.index]).plan, paths)];
  return [true, false].map((casing) => (
    <g key={String(casing)}>
      {uses.map(([hex, use]) => {
        const scene = must(scenes[hex.index]);
        return (
          <g key={hex.id} transform={translate(scene.centre)}>
            {strokesOf(scene, use, casing)}
          </g>
        );
      })}
    </g>
  ));
}
