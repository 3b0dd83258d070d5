import { useMemo } from 'react';
import { phaseOf, titleOf, type Game, type HexId } from '../../engine/index.ts';
import { Features, Land } from './art/Board.tsx';
import { Routes, type DrawnRoute } from './art/Routes.tsx';
import { boundsOf, RADIUS, viewBoxOf } from './geometry/plane.ts';
import css from './MapView.module.css';
import { Rings } from './targets/Rings.tsx';
import { scenesAt, scenesOf } from './scene/scene.ts';

interface Props {
  readonly game: Game;
  /** What it shows, for those who cannot see it. */
  readonly label: string;
  /** It is cropped to these hexes and a little around them; without any, it shows the whole map. */
  readonly frame?: readonly HexId[];
  readonly marked?: readonly HexId[];
  readonly routes?: readonly DrawnRoute[];
}

/** A still picture of the board. It is as wide as its parent, and as high too if that has a height. */
export function MapPicture({ game, label, frame = [], marked = [], routes = [] }: Props) {
  const { map } = titleOf(game);
  const scenes = useMemo(() => scenesOf(game), [game]);
  const framed = frame.length > 0 ? scenesAt(map, scenes, frame) : scenes;
  const bounds = boundsOf(
    framed.map(({ centre }) => centre),
    1.5 * RADIUS,
  );
  return (
    <svg className={css.picture} viewBox={viewBoxOf(bounds)} role="img" aria-label={label}>
      <Land map={map} scenes={scenes} />
      <Routes map={map} scenes={scenes} routes={routes} />
      <Features map={map} scenes={scenes} newest={phaseOf(game).color} labelled />
      <Rings scenes={scenesAt(map, scenes, marked)} kind="highlight" />
    </svg>
  );
}
