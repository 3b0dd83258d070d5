import { memo } from 'react';
import type { Face } from '../../../engine/index.ts';
import { corners, outline, type Layout } from '../geometry/plane.ts';
import { pictureOf } from '../scene/scene.ts';
import css from './art.module.css';
import { Ground } from './Ground.tsx';
import { Labels } from './Labels.tsx';
import { FILLS } from './palette.ts';
import { Stops } from './Stops.tsx';

const VIEW_BOXES = { flat: '-102 -89 204 178', pointy: '-92 -102 184 204' };

/** One tile on its own, as wide as its container. */
export const TilePicture = memo(function TilePicture({
  layout,
  face,
}: {
  readonly layout: Layout;
  readonly face: Face;
}) {
  const picture = pictureOf(layout, face);
  const fill = FILLS[face.color];
  return (
    <svg className={css.art} viewBox={VIEW_BOXES[layout]} width="100%" aria-hidden>
      <Ground picture={picture} fill={fill} />
      <path d={outline(corners(layout))} fill="none" stroke="var(--coast)" strokeWidth={2.5} strokeLinejoin="round" />
      <Stops picture={picture} />
      <Labels picture={picture} fill={fill} newest="gray" />
    </svg>
  );
});
