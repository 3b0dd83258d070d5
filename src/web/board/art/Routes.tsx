import { must, type GameMap, type Path } from '../../../engine/index.ts';
import { endOf, formatArc, type Arc } from '../geometry/arcs.ts';
import { translate } from '../geometry/plane.ts';
import { traceRoutes, type HexUse } from '../geometry/routes.ts';
import type { StopPlace } from '../geometry/stops.ts';
import { stopEnd } from '../geometry/track.ts';
import type { Scene } from '../scene/scene.ts';
import { PAPER, routeColor, routeDash } from './palette.ts';
import { Hull } from './Stops.tsx';

const WIDTH = 17;
const DASH_WIDTH = 6;
const SHARED_WIDTH = 21;
const STRIPE = 22;
const RING = 6;
const CASING = 2.5;

export interface DrawnRoute {
  readonly path: Path;
  /** Picks its colour and dash, in place of its position in the list. */
  readonly index?: number | undefined;
}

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

/** Drawn over every stretch, whose round ends would otherwise cover it. */
function Dash({ arc, routes: [route = 0, other] }: { readonly arc: Arc; readonly routes: readonly number[] }) {
  const dash = other === undefined && routeDash(route);
  return (
    dash && (
      <path
        data-dash={route}
        d={formatArc(arc)}
        stroke={PAPER}
        strokeWidth={DASH_WIDTH}
        strokeLinecap="round"
        strokeDasharray={dash}
        strokeDashoffset={-7}
      />
    )
  );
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
  readonly routes: readonly DrawnRoute[];
}

export function Routes({ map, scenes, routes: drawn }: Props) {
  const uses = [
    ...traceRoutes(
      map,
      (hex) => must(scenes[hex.index]).plan,
      drawn.map(({ path }) => path),
    ),
  ];
  const looks = (routes: readonly number[]) => routes.map((route) => drawn[route]?.index ?? route);
  return [true, false].map((casing) => (
    <g key={String(casing)} fill="none">
      {uses.map(([hex, use]) => {
        const scene = must(scenes[hex.index]);
        const stretches = [...use.pieces].map(([{ arc }, routes]) => ({ arc, routes: looks(routes) }));
        return (
          <g key={hex.id} transform={translate(scene.centre)}>
            {stretches.map((stretch, index) => (
              <Stretch key={index} {...stretch} casing={casing} />
            ))}
            {!casing && stretches.map((stretch, index) => <Dash key={index} {...stretch} />)}
            {callsOn(scene, use).map(({ place, routes }, index) => (
              <Call key={index} place={place} routes={looks(routes)} casing={casing} />
            ))}
          </g>
        );
      })}
    </g>
  ));
}
