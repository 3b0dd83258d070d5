import { memo, type CSSProperties, type Ref } from 'react';
import type { GameMap } from '../../../engine/index.ts';
import { centreOf } from '../geometry/plane.ts';
import css from './Rulers.module.css';

/** The letters and numbers of the hexes, along the top and the left of the view. The stage moves them. */
export const Rulers = memo(function Rulers({ map, ref }: { readonly map: GameMap; readonly ref: Ref<HTMLDivElement> }) {
  const marks = (axis: 'x' | 'y') => {
    const dropped = (map.layout === 'flat') === (axis === 'x') ? /\d/g : /\D/g;
    const places = new Map(map.hexes.map((hex) => [centreOf(map.layout, hex)[axis], hex.id.replace(dropped, '')]));
    return [...places]
      .sort(([a], [b]) => a - b)
      .map(([at, text]) => <span key={text} style={{ '--at': at } as CSSProperties} data-mark={text} />);
  };
  return (
    <div ref={ref} className={css.rulers} aria-hidden>
      <div className={css.top}>
        <p>{marks('x')}</p>
      </div>
      <div className={css.left}>
        <p>{marks('y')}</p>
      </div>
    </div>
  );
});
