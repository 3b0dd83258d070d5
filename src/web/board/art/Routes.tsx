import type { Path } from '../../../engine/actions.ts';
import type { GameMap } from '../../../engine/board/map.ts';
import { must } from '../../../engine/must.ts';
import { endOf, formatArc, type Arc } from '../geometry/arcs.ts';
import { translate } from '../geometry/plane.ts';
import { traceRoutes, type HexUse } from '../geometry/routes.ts';
import type { StopPlace } from '../geometry/stops.ts';
import { stopEnd } from '../geometry/track.ts';
import type { Scene } from '../scene.ts';
import { PAPER, routeColor } from './palette.ts';
import { Hull } from './Stops.tsx';

const WIDTH = 15;
const SHARED_WIDTH = 19;
const STRIPE = 22;
const RING = 6;
const CASING = 2.5;

interface Use {
  readonly routes: readonly number[];
  /** Draw the white edge that goes beneath all routes, and not the routes themselves. */
  readonly casing: boolean;
}

/** Routes that share a piece of track take turns in stripes along it. */
function Stretch({ arc, routes, casing }: { readonly arc: Arc } & Use) {
  const path = formatArc(arc);
  const width = routes.length > 1 ? SHARED_WIDTH : WIDTH;
  if (casing) return <path d={path} stroke={PAPER} strokeWidth={width + 2 * CASING} />;
  const stripes = routes.length * Math.max(1, Math.round(arc.length / (STRIPE * routes.length)));
  const stripe = arc.length / stripes;
  return routes.map((route, index) => (
    <path
      key={route}
      data-route={route}
      d={path}
      stroke={routeColor(route)}
      strokeWidth={width}
      {...(index === 0
        ? { strokeLinecap: 'round' }
        : {
            strokeDasharray: [stripe, stripe * (routes.length - 1)].join(' '),
            strokeDashoffset: (0.5 - index) * stripe,
          })}
    />
  ));
}

/** A ring for each route that calls at a stop, one around another. */
function Call({ place, routes, casing }: { readonly place: StopPlace } & Use) {
  const margin = (rings: number) => 2 + rings * RING;
  if (casing) return <Hull place={place} margin={margin(routes.length) + CASING} color={PAPER} />;
  return routes.map((route, index) => (
    <Hull key={route} place={place} margin={margin(routes.length - index)} color={routeColor(route)} />
  ));
}

/** Where routes call on a hex. An off-board area has no symbol, so there a route ends in a dot on its spike. */
function callsOn({ face, plan }: Scene, { pieces, stops }: HexUse) {
  return [...stops].flatMap(([stop, routes]) => {
    const place = must(plan.stops[stop]);
    const spikes = [...pieces].filter(([{ ends }]) => ends[1] === stopEnd(stop));
    if (face.stops[stop]?.kind !== 'offboard' || spikes.length === 0) return [{ place, routes }];
    return spikes.map(([{ arc }, users]) => ({ place: { ...place, centre: endOf(arc), radius: 6 }, routes: users }));
  });
}

interface Props {
  readonly map: GameMap;
  readonly scenes: readonly Scene[];
  readonly paths: readonly Path[];
}

export function Routes({ map, scenes, paths }: Props) {
  const uses = [...traceRoutes(map, (hex) => must(scenes[hex.index]).plan, paths)];
  return [true, false].map((casing) => (
    <g key={String(casing)} fill="none">
      {uses.map(([hex, use]) => {
        const scene = must(scenes[hex.index]);
        return (
          <g key={hex.id} transform={translate(scene.centre)}>
            {[...use.pieces].map(([{ arc }, routes], index) => (
              <Stretch key={index} arc={arc} routes={routes} casing={casing} />
            ))}
            {callsOn(scene, use).map((call, index) => (
              <Call key={index} {...call} casing={casing} />
            ))}
          </g>
        );
      })}
    </g>
  ));
}
