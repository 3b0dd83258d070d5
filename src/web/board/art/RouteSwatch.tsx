import { PAPER, routeColor, routeDash } from './palette.ts';

const LINE = 'M8 10H76';

/** A short piece of a train's route, as the map draws it. */
export function RouteSwatch({ index }: { readonly index: number }) {
  const dash = routeDash(index);
  return (
    <svg viewBox="-3 -1 90 22" width={36} height={9} strokeLinecap="round" style={{ flex: 'none' }} aria-hidden>
      <path d={LINE} stroke={PAPER} strokeWidth={21} />
      <path d={LINE} stroke={routeColor(index)} strokeWidth={17} />
      {dash && <path d={LINE} stroke={PAPER} strokeWidth={6} strokeDasharray={dash} />}
    </svg>
  );
}
