import { box, INK, PEN, type TableRoom } from '../../../web/titles/kit.ts';
import { PORT_SITES, PORT_TILE } from '../rules/port.ts';

const ANCHOR = 'M0 -7V11M-6 -3H6M-10 3Q-8 11 0 11Q8 11 10 3M0 -7a2.5 2.5 0 1 1 0.01 0';

/** An anchor on the port, and on each town where it could still go. */
export const marks: TableRoom['marks'] = (_title, hex, { tile }) => {
  if (!PORT_SITES.includes(hex.id) || (tile !== null && tile !== PORT_TILE)) return [];
  return [
    {
      art: <path d={ANCHOR} stroke={tile === null ? 'currentColor' : INK} strokeWidth={2.5} {...PEN} />,
      size: box(24, 28),
      near: { x: 0, y: 44 },
      describe: ({ t }) => t(tile === null ? 'board.hex.portSite' : 'board.hex.portTown'),
    },
  ];
};
