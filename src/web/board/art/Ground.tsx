import { COLORS } from '../../../engine/index.ts';
import { formatArc, pointAt, type Arc } from '../geometry/arcs.ts';
import { corners, edgeAngle, formatPoint, outline, polar, type Layout, type Point } from '../geometry/plane.ts';
import { SPIKE, TRACK_WIDTH } from '../geometry/track.ts';
import type { Picture } from '../scene/scene.ts';
import { INK, PAPER } from './palette.ts';

const CASING = TRACK_WIDTH + 5;
const HALF_SPIKE = 10;

function spike(arc: Arc): string {
  const side = (turn: number) => polar(HALF_SPIKE, arc.heading + turn, arc.start);
  return outline([side(Math.PI / 2), pointAt(arc, Math.min(arc.length, SPIKE)), side(-Math.PI / 2)]);
}

function Rails({ arcs, cap }: { readonly arcs: readonly Arc[]; readonly cap?: 'round' }) {
  if (arcs.length === 0) return null;
  const path = arcs.map(formatArc).join('');
  return (
    <>
      <path d={path} fill="none" stroke={PAPER} strokeWidth={CASING} />
      <path d={path} fill="none" stroke={INK} strokeWidth={TRACK_WIDTH} strokeLinecap={cap} />
    </>
  );
}

/** One pip in a corner for yellow, up to four for gray, so that a tile's rank does not rest on its colour. */
function pipsOf({ layout, face }: Picture): string {
  const count = COLORS.findIndex((color) => color === face.color) + 1;
  const angle = edgeAngle(layout, 0.5);
  const pip = (index: number) =>
    polar(9 * (index - (count - 1) / 2), angle + Math.PI / 2, polar(88 - 2 * count, angle));
  return Array.from({ length: count }, (_, index) => `M${formatPoint(pip(index))}h0`).join('');
}

/** A little too large, so that no seam shows between hexes. */
export const groundOutline = (layout: Layout, centre?: Point): string => outline(corners(layout, 100.5, centre));

/** The colour and the track of a hex: what lies beneath a route. */
export function Ground({ picture, fill }: { readonly picture: Picture; readonly fill: string }) {
  const { pieces, bridges } = picture.plan;
  const spikes = pieces.filter(({ terminal }) => terminal).map(({ arc }) => spike(arc));
  const pips = pipsOf(picture);
  return (
    <>
      <path d={groundOutline(picture.layout)} fill={fill} />
      {pips && <path d={pips} stroke={INK} strokeOpacity={0.55} strokeWidth={6} strokeLinecap="round" />}
      <Rails arcs={pieces.filter(({ terminal }) => !terminal).map(({ arc }) => arc)} />
      <Rails arcs={bridges} cap="round" />
      {picture.face.junction !== 0 && <circle r={TRACK_WIDTH / 2} fill={INK} />}
      {spikes.length > 0 && <path d={spikes.join('')} fill={INK} />}
    </>
  );
}
