import { memo } from 'react';

import type { GameMap } from '../../../engine/board/map.ts';
import type { Color } from '../../../engine/board/notation.ts';
import { about } from '../../ui/pointing.ts';
import { translate } from '../geometry/plane.ts';
import type { Scene } from '../scene.ts';
import css from './art.module.css';
import { Borders, RiverCosts, Shore } from './Borders.tsx';
import { Ground } from './Ground.tsx';
import { Labels } from './Labels.tsx';
import { FILLS, TERRAIN_FILLS } from './palette.ts';
import { Routes, type DrawnRoute } from './Routes.tsx';
import { Hull, Stops } from './Stops.tsx';

const fillOf = ({ face, hex: { design } }: Scene): string =>
  face.color === 'white' && design.terrain ? TERRAIN_FILLS[design.terrain] : FILLS[face.color];

const HexGround = memo(function HexGround({ scene }: { readonly scene: Scene }) {
  const { tile, rotation } = scene.face;
  const laid = tile === null ? undefined : `${tile}:${rotation}`;
  return (
    <g transform={translate(scene.centre)} data-site={scene.hex.id} data-laid={laid} {...about({ hex: scene.hex.id })}>
      <Ground picture={scene} fill={fillOf(scene)} />
    </g>
  );
});

const HexFeatures = memo(function HexFeatures({ scene, newest }: { readonly scene: Scene; readonly newest: Color }) {
  return (
    <g
      transform={translate(scene.centre)}
      data-features={scene.hex.id}
      className={scene.face.color === 'white' ? css.onLand : undefined}
    >
      {scene.place.destinations.map(({ charter, city }) => {
        // Among several cities, a ring in its colour shows which one a destination is.
        const place = scene.plan.stops[city];
        return (
          place &&
          scene.plan.stops.length > 1 && <Hull key={charter.id} place={place} margin={5.5} color={charter.color} />
        );
      })}
      <Stops picture={scene} />
      <Labels picture={scene} fill={fillOf(scene)} newest={newest} />
    </g>
  );
});

interface Props {
  readonly map: GameMap;
  /** By hex index. */
  readonly scenes: readonly Scene[];
  readonly newest: Color;
  readonly routes: readonly DrawnRoute[];
}

/** The whole board, in layers, so that routes run over the track but under stations and names. */
export function BoardArt({ map, scenes, newest, routes }: Props) {
  return (
    <g className={css.art} aria-hidden>
      <Shore map={map} />
      {scenes.map((scene) => (
        <HexGround key={scene.hex.id} scene={scene} />
      ))}
      <g className={css.overlay}>
        <Borders map={map} />
        <Routes map={map} scenes={scenes} routes={routes} />
        <RiverCosts layout={map.layout} scenes={scenes} />
        {scenes.map((scene) => (
          <HexFeatures key={scene.hex.id} scene={scene} newest={newest} />
        ))}
      </g>
    </g>
  );
}
