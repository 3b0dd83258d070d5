import { memo } from 'react';
import type { Color, GameMap } from '../../../engine/index.ts';
import { classes } from '../../../ui/classes.ts';
import { about } from '../../../ui/pointing.ts';
import { translate } from '../geometry/plane.ts';
import type { Scene } from '../scene/scene.ts';
import css from './art.module.css';
import { Borders, RiverCosts, Shore } from './Borders.tsx';
import { Ground, groundOutline } from './Ground.tsx';
import { Labels } from './Labels.tsx';
import { FILLS, TERRAIN_FILLS } from './palette.ts';
import { Hull, Stops } from './Stops.tsx';

const fillOf = ({ face, hex: { design } }: Scene): string =>
  face.color === 'white' && design.terrain ? TERRAIN_FILLS[design.terrain] : FILLS[face.color];

const HexGround = memo(function HexGround({ scene }: { readonly scene: Scene }) {
  const { layout, centre, hex, face } = scene;
  const marks = { 'data-face': hex.id, ...about({ hex: hex.id }) };
  // Most hexes are bare, and each transform adds to the cost of every paint.
  if (face.color === 'white' && face.exits === 0)
    return <path d={groundOutline(layout, centre)} fill={fillOf(scene)} {...marks} />;
  return (
    <g
      transform={translate(centre)}
      data-laid={face.tile === null ? undefined : `${face.tile}:${face.rotation}`}
      {...marks}
    >
      <Ground picture={scene} fill={fillOf(scene)} />
    </g>
  );
});

const HexStops = memo(function HexStops({ scene }: { readonly scene: Scene }) {
  const { plan, place, centre, hex } = scene;
  return (
    <g transform={translate(centre)} data-features={hex.id}>
      {place.marks.map(({ city }, index) => {
        // Among several cities, a ring shows which one a mark is about.
        const stop = city && plan.stops[city.stop];
        return stop && plan.stops.length > 1 && <Hull key={index} place={stop} margin={5.5} color={city.color} />;
      })}
      <Stops picture={scene} />
    </g>
  );
});

const HexLabels = memo(function HexLabels({ scene, newest }: { readonly scene: Scene; readonly newest: Color }) {
  if (scene.labels.length === 0) return null;
  return (
    <g data-labels={scene.hex.id} className={scene.face.color === 'white' ? css.onLand : undefined}>
      <Labels picture={scene} centre={scene.centre} fill={fillOf(scene)} newest={newest} />
    </g>
  );
});

// The board is drawn in two parts, so that routes can run over the track but under stations and names.

interface LandProps {
  readonly map: GameMap;
  /** By hex index. */
  readonly scenes: readonly Scene[];
}

/** The coast, the hexes with their track, and the lines between them. */
export const Land = memo(function Land({ map, scenes }: LandProps) {
  return (
    <g className={css.art} aria-hidden>
      <Shore map={map} />
      {scenes.map((scene) => (
        <HexGround key={scene.hex.id} scene={scene} />
      ))}
      <Borders map={map} />
    </g>
  );
});

interface FeaturesProps extends LandProps {
  readonly newest: Color;
  /** Names, revenues and costs are left out of a map that has only been seen from too far to read them. */
  readonly labelled: boolean;
}

/** The cities, towns and stations, and all that is written. */
export const Features = memo(function Features({ map, scenes, newest, labelled }: FeaturesProps) {
  return (
    <g className={classes(css.art, css.overlay)} aria-hidden>
      {scenes.map((scene) => scene.plan.stops.length > 0 && <HexStops key={scene.hex.id} scene={scene} />)}
      {labelled && (
        <g className={css.labels} data-labelled>
          <RiverCosts layout={map.layout} scenes={scenes} />
          {scenes.map((scene) => (
            <HexLabels key={scene.hex.id} scene={scene} newest={newest} />
          ))}
        </g>
      )}
    </g>
  );
});
