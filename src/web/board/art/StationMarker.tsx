import { memo } from 'react';
import type { Charter } from '../../../engine/index.ts';
import { about } from '../../../ui/pointing.ts';
import css from './art.module.css';
import { Station } from './Station.tsx';

interface Props {
  readonly charter: Charter;
  /** In pixels. */
  readonly size?: number | undefined;
}

/** A corporation's round badge, the same as its stations on the map. */
export const StationMarker = memo(function StationMarker({ charter, size = 28 }: Props) {
  return (
    <svg
      className={[css.art, css.badge].join(' ')}
      viewBox="-25 -25 50 50"
      width={size}
      height={size}
      role="img"
      aria-label={charter.id}
      {...about({ corporation: charter.id })}
    >
      <Station charter={charter} kind="ordinary" />
    </svg>
  );
});
