import { formatArc, pointAt, type Arc } from '../geometry/arcs.ts';
import { corners, outline, polar } from '../geometry/plane.ts';
import { SPIKE, TRACK_WIDTH } from '../geometry/track.ts';
import type { Picture } from '../scene.ts';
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

/** The colour and the track of a hex: what lies beneath a route. */
export function Ground({ picture, fill }: { readonly picture: Picture; readonly fill: string }) {
  const { pieces, bridges } = picture.plan;
  const spikes = pieces.filter(({ terminal }) => terminal).map(({ arc }) => spike(arc));
  return (
    <>
      <path d={outline(corners(picture.layout, 100.5))} fill={fill} />
      <Rails arcs={pieces.filter(({ terminal }) => !terminal).map(({ arc }) => arc)} />
      <Rails arcs={bridges} cap="round" />
      {picture.face.junction !== 0 && <circle r={TRACK_WIDTH / 2} fill={INK} />}
      {spikes.length > 0 && <path d={spikes.join('')} fill={INK} />}
    </>
  );
}
