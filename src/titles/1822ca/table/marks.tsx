import { must, type Hex, type HexContents, type Title } from '../../../engine/index.ts';
import { box, INK, lettersOn, LOCK, outline, PAPER, PEN, polar, type Mark } from '../../../web/titles/kit.ts';

const ELEVATOR = (
  <>
    <path
      d="M-14 15V-4L-10 -8V-13L-5.5 -17L-1 -13V-8L3 -4V3L14 7V15Z"
      fill="#d9a026"
      stroke={INK}
      strokeWidth={2}
      strokeLinejoin="round"
    />
    <path d="M3 3V15M-10 0H-1M-10 5H-1M-10 10H-1" stroke={INK} strokeWidth={1.3} />
  </>
);

const PORT = (
  <>
    <circle r={17} fill="#1c5d99" />
    <g stroke={PAPER} strokeWidth={2.4} {...PEN}>
      <circle cy={-9} r={2.6} />
      <path d="M0 -6V11M-5 -2.5H5M-10 3Q-8 11 0 11Q8 11 10 3" />
    </g>
  </>
);

const TEETH = 12;
const SAW_BLADE = outline(
  Array.from({ length: 2 * TEETH }, (_, index) =>
    polar(index % 2 === 0 ? 20 : 14.5, (Math.floor(index / 2) * 2 * Math.PI) / TEETH),
  ),
);

const BADGE = box(34, 34, 15);

export function sawmillMarks({ charters }: Title, { marker }: HexContents): Mark[] {
  if (!marker) return [];
  const charter = must(charters.find(({ id }) => id === marker.corporation));
  const option = marker.option?.split('-')[0] ?? 'other';
  return [
    {
      art: (
        <g fill={lettersOn(charter)}>
          <path d={SAW_BLADE} fill={charter.color} stroke={INK} strokeWidth={1.5} strokeLinejoin="round" />
          {option === 'closed' ? <path d={LOCK} fillRule="evenodd" /> : <circle r={5} />}
        </g>
      ),
      size: box(40, 40, 20),
      near: { x: -40, y: 30 },
      describe: ({ t, corporation }) => t('board.hex.marker', { id: corporation(charter.id), option }),
    },
  ];
}

/** What a grain train looks for. */
export function grainMarks({ design: { elevator, port } }: Hex): Mark[] {
  const marks: (Mark | undefined)[] = [
    elevator && { art: ELEVATOR, size: BADGE, near: { x: 0, y: 48 }, describe: ({ t }) => t('board.hex.elevator') },
    port && {
      art: PORT,
      size: BADGE,
      near: { x: 56, y: 0 },
      describe: ({ t }) => t('board.hex.port', { coast: port }),
    },
  ];
  return marks.filter((mark) => mark !== undefined);
}
