import { use } from 'react';
import { seriesColor } from '../../../ui/theme.ts';
import type { Occupant } from '../scene/scene.ts';
import { INK, lettersOn, PAPER } from './palette.ts';
import { PresidentsContext } from './presidents.ts';
import { FLAG } from './symbols.tsx';
import { Text } from './Text.tsx';

/** Stations are drawn at this radius, and scaled to their seats. */
export const STATION_RADIUS = 25;

const fontFor = (id: string): number => [28, 25, 20][id.length - 1] ?? 18;

/** A station is a solid disc, and a reservation only the outline of one. */
export function Station({ charter, kind }: Occupant) {
  const { id } = charter;
  const president = use(PresidentsContext)?.get(id);
  const color = president ? seriesColor(president.seat) : charter.color;
  const white = color === PAPER;
  if (kind === 'reserved') {
    return (
      <g data-reserved={id}>
        <circle
          r={21}
          fill={color}
          fillOpacity={0.16}
          stroke={white ? '#9aa09c' : color}
          strokeWidth={2.5}
          strokeDasharray="5.5 3.7"
        />
        <Text size={fontFor(id) * 0.8} room={36} fill="#464e49">
          {id}
        </Text>
      </g>
    );
  }
  const flagged = kind === 'destination';
  return (
    <g data-station={id} data-president={president?.seat} fill={president ? 'var(--on-series)' : lettersOn(charter)}>
      {kind === 'slotless' ? (
        <rect x={-22} y={-22} width={44} height={44} rx={11} fill={color} stroke={INK} strokeWidth={2} />
      ) : (
        <circle r={white ? 22 : 24} fill={color} stroke={INK} strokeWidth={white ? 6 : 2} />
      )}
      {flagged && <path d={FLAG} transform="translate(0 -13) scale(0.95)" />}
      <Text
        size={fontFor(id) * (flagged ? 0.9 : 1)}
        y={flagged ? 5 : 0}
        room={white ? 32 : flagged ? 39 : 42}
        fontWeight={750}
      >
        {id}
      </Text>
      {president && (
        <g transform="translate(15 -23)">
          <circle r={12} fill={PAPER} stroke={INK} strokeWidth={2} />
          <Text size={18} fill={INK} fontWeight={800}>
            {president.mark}
          </Text>
        </g>
      )}
    </g>
  );
}
