import { memo } from 'react';
import type { Scene } from '../scene/scene.ts';
import css from './art.module.css';

const OFFSET = { flat: 62, pointy: 66 };

const Caption = memo(function Caption({ scene, kind }: { readonly scene: Scene; readonly kind: 'hex' | 'tile' }) {
  const { centre, layout, hex, face } = scene;
  return (
    <text x={centre.x} y={centre.y + 8 + (kind === 'hex' ? -1 : 1) * OFFSET[layout]} data-caption={kind}>
      {kind === 'hex' ? hex.id : `#${face.tile ?? ''}`}
    </text>
  );
});

/** The coordinates at the head of each hex, or the number at the foot of each tile. */
export function Captions({ scenes, kind }: { readonly scenes: readonly Scene[]; readonly kind: 'hex' | 'tile' }) {
  return (
    <g className={css.captions} aria-hidden>
      {scenes.map(
        (scene) =>
          (kind === 'hex' || scene.face.tile !== null) && <Caption key={scene.hex.id} scene={scene} kind={kind} />,
      )}
    </g>
  );
}
