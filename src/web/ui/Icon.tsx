const PATHS = {
  undo: 'M8 4 3 9l5 5M3 9h11a5.5 5.5 0 0 1 0 11h-4',
  redo: 'm16 4 5 5-5 5m5-5H10a5.5 5.5 0 0 0 0 11h4',
  menu: 'M4 6h16M4 12h16M4 18h16',
  download: 'M12 4v11m-5-5 5 5 5-5M5 20h14',
  trash: 'M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13',
  close: 'm6 6 12 12M18 6 6 18',
  plus: 'M12 5v14M5 12h14',
  minus: 'M5 12h14',
  first: 'm17 6-6 6 6 6M7 6v12',
  back: 'm15 6-6 6 6 6',
  forward: 'm9 6 6 6-6 6',
  last: 'm7 6 6 6-6 6M17 6v12',
  down: 'm6 9 6 6 6-6',
  up: 'm6 15 6-6 6 6',
  map: 'm12 3 8 4.5v9L12 21l-8-4.5v-9zM4 12h8l4-6.7',
  lots: 'M4 20h10M9 9l5-5 5 5-5 5zM11.5 11.5 6 17',
  stock: 'M4 4v16h16M8 15l4-5 3 3 5-7',
  cards: 'M3 6h18v12H3zM3 10h18M7 14h4',
  trains: 'M6 4h12v13H6zM6 11h12M9 14h.01M15 14h.01M8 17l-2 4m10-4 2 4',
  tiles: 'm12 3 9 5-9 5-9-5zM3 12.5l9 5 9-5M3 17l9 5 9-5',
  log: 'M9 6h11M9 12h11M9 18h11M4 6h.01M4 12h.01M4 18h.01',
} as const;

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg viewBox="0 0 24 24" width="18" height="18" aria-hidden="true">
      <path
        d={PATHS[name]}
        fill="none"
        stroke="currentColor"
        strokeWidth="2"
        strokeLinecap="round"
        strokeLinejoin="round"
      />
    </svg>
  );
}
