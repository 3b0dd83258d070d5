import { about } from '../../../ui/pointing.ts';
import { outline, translate } from '../geometry/plane.ts';
import type { StopPlace } from '../geometry/stops.ts';
import type { Occupant, Picture } from '../scene/scene.ts';
import css from './art.module.css';
import { INK, PAPER, WARNING } from './palette.ts';
import { Station, STATION_RADIUS } from './Station.tsx';

/** In white, the middle of a ring of slots would pass for a free one. */
const BETWEEN_SLOTS = '#9ba39e';

/** The shape of a whole stop, grown by a margin. */
export function Hull({
  place,
  margin,
  color,
}: {
  readonly place: StopPlace;
  readonly margin: number;
  readonly color: string;
}) {
  const radius = place.radius + margin;
  if (place.rim.length === 1) return <circle cx={place.centre.x} cy={place.centre.y} r={radius} fill={color} />;
  return <path d={outline(place.rim)} fill={color} stroke={color} strokeWidth={2 * radius} strokeLinejoin="round" />;
}

function City({
  place,
  occupants,
}: {
  readonly place: StopPlace;
  readonly occupants: readonly (Occupant | undefined)[];
}) {
  const scale = `scale(${(place.radius / STATION_RADIUS).toFixed(2)})`;
  return (
    <>
      <Hull place={place} margin={2} color={INK} />
      <Hull place={place} margin={-0.5} color={place.seats.length > 2 ? BETWEEN_SLOTS : PAPER} />
      {place.seats.map((seat, index) => {
        const occupant = occupants[index];
        return (
          <g key={index} transform={`${translate(seat)} ${scale}`}>
            {place.seats.length > 1 && occupant?.kind !== 'slotless' && (
              <circle r={STATION_RADIUS} fill={PAPER} stroke={INK} strokeWidth={1.5} />
            )}
            {occupant && (
              <g className={css.station} {...about({ corporation: occupant.charter.id })}>
                <Station {...occupant} />
              </g>
            )}
          </g>
        );
      })}
    </>
  );
}

function Town({ place, onTrack }: { readonly place: StopPlace; readonly onTrack: boolean }) {
  const paint = { fill: INK, stroke: PAPER, strokeWidth: 2.5 };
  if (place.heading === null) return <circle transform={translate(place.centre)} r={onTrack ? 15 : 11} {...paint} />;
  const turn = `rotate(${((place.heading * 180) / Math.PI).toFixed(1)})`;
  return (
    <rect transform={`${translate(place.centre)} ${turn}`} x={-7} y={-17} width={14} height={34} rx={3} {...paint} />
  );
}

function Barrier({ place }: { readonly place: StopPlace }) {
  return (
    <g transform={translate(place.centre)}>
      <circle r={place.radius} fill={WARNING} stroke={PAPER} strokeWidth={2.5} />
      <rect x={-13} y={-4} width={26} height={8} rx={1.5} fill={PAPER} />
    </g>
  );
}

export function Stops({ picture: { face, plan, occupants } }: { readonly picture: Picture }) {
  return plan.stops.map((place, index) => {
    const stop = face.stops[index];
    switch (stop?.kind) {
      case 'city':
        return <City key={index} place={place} occupants={occupants[index] ?? []} />;
      case 'town':
        return <Town key={index} place={place} onTrack={stop.exits.length > 0} />;
      case 'barrier':
        return <Barrier key={index} place={place} />;
      default:
        return null;
    }
  });
}
