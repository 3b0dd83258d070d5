import { memo } from 'react';
import { mapOf, type CityRef, type Game } from '../../../engine/index.ts';
import { usePointed } from '../../../ui/pointing.ts';
import { corners, outline, polar, translate } from '../geometry/plane.ts';
import { rimOf } from '../geometry/stops.ts';
import { placesOf } from '../places/places.ts';
import { scenesAt, type Scene } from '../scene/scene.ts';
import css from './Targets.module.css';

const STAR = outline(Array.from({ length: 8 }, (_, index) => polar(index % 2 === 0 ? 13 : 5, (index * Math.PI) / 4)));

interface Props {
  readonly scenes: readonly Scene[];
  readonly kind: 'highlight' | 'pointed' | 'inspected' | 'changed';
}

/** An outline around hexes. A changed one is dotted further in, clear of the lit ones' rings, and starred at a corner. */
export function Rings({ scenes, kind }: Props) {
  return scenes.map(({ layout, centre, hex }) => {
    const points = corners(layout, kind === 'changed' ? 86 : 100, centre);
    return (
      <g key={hex.id} className={css.marked} data-ring={kind} data-around={hex.id}>
        {kind !== 'changed' && <path className={css.glow} d={outline(points)} />}
        <path className={css.ring} d={outline(points)} />
        {kind === 'changed' && (
          <g transform={translate(corners(layout, 92, centre)[2] ?? centre)}>
            <circle className={css.seal} r={18} />
            <path className={css.star} d={STAR} />
          </g>
        )}
      </g>
    );
  });
}

/** The places of whatever is pointed at, anywhere on the page. */
export const PointedRings = memo(function PointedRings({ game, scenes }: { game: Game; scenes: readonly Scene[] }) {
  const hexes = usePointed().flatMap((subject) => placesOf(game, subject));
  return <Rings scenes={scenesAt(mapOf(game), scenes, hexes)} kind="pointed" />;
});

/** The city in which a player is thinking of a station. */
export function ChosenCity({ scene, city }: { readonly scene: Scene; readonly city: CityRef['city'] }) {
  const place = scene.plan.stops[city];
  return (
    place && (
      <g className={css.marked} data-ring="chosen" transform={translate(scene.centre)}>
        <path className={css.ring} d={rimOf(place, 5)} />
      </g>
    )
  );
}
