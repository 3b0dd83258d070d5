import type { Hex, HexContents, Title } from '../../../engine/index.ts';
import { box, INK, PAPER, PEN, polar, type Mark } from '../../../web/titles/kit.ts';

const TOWARDS_EDGE = 62;

/** In degrees, on a map of flat hexes. */
const angleOf = (edge: number): number => 90 + 60 * edge;

const nearEdge = (edge: number) => polar(TOWARDS_EDGE, (angleOf(edge) * Math.PI) / 180);

/** An arrow into London, in the colour of the corporation whose city lies there, until the hex has a tile. */
export function approachMarks({ charters }: Title, { design: { approach } }: Hex, { tile }: HexContents): Mark[] {
  if (!approach || tile !== null) return [];
  const charter = charters.find(({ id }) => id === approach.corporation);
  return [
    {
      art: (
        <path
          d="M-14 -6H0V-14L16 0L0 14V6H-14Z"
          transform={`rotate(${String(angleOf(approach.edge))})`}
          fill={charter?.color ?? INK}
          stroke={INK}
          strokeWidth={2}
          strokeLinejoin="round"
        />
      ),
      size: box(30, 30, 12),
      near: nearEdge(approach.edge),
      describe: ({ t, corporation }) =>
        charter ? t('board.hex.heldApproach', { id: corporation(charter.id) }) : t('board.hex.approach'),
    },
  ];
}

const NOTE = (
  <>
    <circle r={12} fill={PAPER} stroke={INK} strokeWidth={2} />
    <path d="M0 -6V1.5M0 6V6.2" stroke={INK} strokeWidth={3} {...PEN} />
  </>
);

/** A sign on the hexes whose routes have a rule of their own, which the hex's card spells out. */
export function noteMarks({ design: { gate, exclusiveEdges } }: Hex): Mark[] {
  if (gate === undefined && !exclusiveEdges) return [];
  const note = gate === undefined ? 'exclusive' : 'gate';
  return [{ art: NOTE, size: box(24, 24, 12), near: nearEdge(0), describe: ({ t }) => t(`board.hex.${note}`) }];
}
