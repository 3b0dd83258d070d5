import type { ReactElement } from 'react';
import type { HexDesign } from '../../../engine/index.ts';
import { PAPER, WATER } from './palette.ts';

// Each symbol is drawn around the origin.

export const PEN = { fill: 'none', strokeLinecap: 'round', strokeLinejoin: 'round' } as const;

const MOUNTAIN = (
  <>
    <path d="M-25 13L-7 -14L4 2L11 -6L25 13Z" fill="#86694a" />
    <path d="M-7 -14L-0.5 -4.5L-4.5 -6L-8 -2L-10 -6L-13.5 -4.3Z" fill={PAPER} />
  </>
);

const WAVES = (
  <path
    d="M-21 -3q5.25 -7 10.5 0t10.5 0t10.5 0t10.5 0M-21 7q5.25 -7 10.5 0t10.5 0t10.5 0t10.5 0"
    stroke={WATER}
    strokeWidth={3.5}
    {...PEN}
  />
);

export const TERRAIN: Readonly<Record<NonNullable<HexDesign['terrain']>, ReactElement>> = {
  mountain: MOUNTAIN,
  hill: <path d="M-24 12Q-9 -18 6 5Q14 -7 24 12Z" fill="#a38c5c" />,
  water: WAVES,
  waterAndMountain: (
    <>
      <g transform="translate(0 -6) scale(0.75)">{MOUNTAIN}</g>
      <g transform="translate(0 8) scale(1 0.6)">{WAVES}</g>
    </>
  ),
  swamp: (
    <path
      d="M-20 10H20M0 10V-11M-6 10L-10 -6M6 10L10 -6M-12 10L-19 0M12 10L19 0"
      stroke="#4d7a55"
      strokeWidth={3}
      {...PEN}
    />
  ),
};

export const FLAG = 'M-5 8V-8H-3L7 -3.5L-3 1V8Z';

export const HOUSE = 'M-6 7V-1L0 -8L6 -1V7H2V2H-2V7Z';

export const LOCK = 'M-6 -2H-4.5V-4A4.5 4.5 0 0 1 4.5 -4V-2H6V8H-6ZM-2.5 -2H2.5V-4A2.5 2.5 0 0 0 -2.5 -4Z';
