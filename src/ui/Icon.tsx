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
  backTwice: 'm11 6-6 6 6 6M18 6l-6 6 6 6',
  forwardTwice: 'm13 6 6 6-6 6M6 6l6 6-6 6',
  backThrice: 'm8 7-5 5 5 5M14 7l-5 5 5 5M20 7l-5 5 5 5',
  forwardThrice: 'm16 7 5 5-5 5M10 7l5 5-5 5M4 7l5 5-5 5',
  orders: 'M4 11V9a3 3 0 0 1 3-3h13m-3-3 3 3-3 3M20 13v2a3 3 0 0 1-3 3H4m3 3-3-3 3-3',
  down: 'm6 9 6 6 6-6',
  up: 'm6 15 6-6 6 6',
  map: 'm12 3 8 4.5v9L12 21l-8-4.5v-9zM4 12h8l4-6.7',
  lots: 'M4 20h10M9 9l5-5 5 5-5 5zM11.5 11.5 6 17',
  stock: 'M4 4v16h16M8 15l4-5 3 3 5-7',
  cards: 'M3 6h18v12H3zM3 10h18M7 14h4',
  trains: 'M6 4h12v13H6zM6 11h12M9 14h.01M15 14h.01M8 17l-2 4m10-4 2 4',
  tiles: 'm12 3 9 5-9 5-9-5zM3 12.5l9 5 9-5M3 17l9 5 9-5',
  log: 'M9 6h11M9 12h11M9 18h11M4 6h.01M4 12h.01M4 18h.01',
  check: 'm5 12.5 4.5 4.5L19 7',
  info: 'M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18M12 11v5M12 8h.01',
  help: 'M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18M9.5 9.5a2.5 2.5 0 1 1 3.6 2.2c-.7.4-1.1 1-1.1 1.8M12 17h.01',
  warning: 'M12 4 2.5 20h19zM12 10v4M12 17h.01',
  hint: 'M9 18h6M10 21h4M9 15c0-2-3-3-3-6a6 6 0 0 1 12 0c0 3-3 4-3 6z',
  book: 'M12 6c-2-2-6-2-9-1v14c3-1 7-1 9 1 2-2 6-2 9-1V5c-3-1-7-1-9 1v14',
  chart: 'M4 20h16M7 16v-5M12 16V5M17 16V9',
  chat: 'M4 5h16v11H10l-4 4v-4H4z',
  edit: 'm4 20 1-4L16 5l3 3L8 19zM14 7l3 3',
  notes: 'M6 3h12v18H6zM9 8h6M9 12h6M9 16h3',
  flag: 'M5 21V4h13l-3 4.5 3 4.5H5',
  clock: 'M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18M12 7v5l3 2',
  person: 'M12 4a4 4 0 1 0 0 8 4 4 0 0 0 0-8M4 21c0-8 16-8 16 0',
  bot: 'M5 8h14v11H5zM12 8V4M9 13h.01M15 13h.01M2 12v3M22 12v3',
  link: 'M10 14a4 4 0 0 0 6 0l3-3a4 4 0 0 0-6-6l-1 1M14 10a4 4 0 0 0-6 0l-3 3a4 4 0 0 0 6 6l1-1',
  copy: 'M9 9h11v11H9zM5 15H4V4h11v1',
  upload: 'M12 15V4M7 9l5-5 5 5M5 20h14',
  search: 'M10.5 4a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13M15.5 15.5 20 20',
  play: 'M7 5v14l12-7z',
  pause: 'M8 5v14M16 5v14',
  skip: 'm4 6 7 6-7 6zM13 6l7 6-7 6z',
  restart: 'M4 4v5h5M4.5 9A8 8 0 1 1 4 13',
  sandbox: 'M9 3h6M10 3v6L4 20h16L14 9V3M7 15h10',
  keyboard: 'M3 6h18v12H3zM7 10h.01M12 10h.01M17 10h.01M8 14h8',
  settings: 'M4 7h9m4 0h3M4 17h3m4 0h9M15 4v6M9 14v6',
  bell: 'M5 17h14l-2-3v-4a5 5 0 0 0-10 0v4zM10 20h4',
  lock: 'M5 11h14v9H5zM8 11V8a4 4 0 0 1 8 0v3',
  globe: 'M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18c-5 5-5 13 0 18 5-5 5-13 0-18M3 12h18',
  sun: 'M12 8a4 4 0 1 0 0 8 4 4 0 0 0 0-8M12 2v2m0 16v2M2 12h2m16 0h2M5 5l1.5 1.5m11 11L19 19M5 19l1.5-1.5m11-11L19 5',
  moon: 'M20 14.5A8.5 8.5 0 0 1 9.5 4 8.5 8.5 0 1 0 20 14.5',
  sheet: 'M4 4h16v16H4zM4 9h16M4 14.5h16M10 4v16',
  more: 'M5 12h.5M12 12h.5M19 12h.5',
  fit: 'M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5',
  turn: 'M20 4v5h-5M19.5 9A8 8 0 1 0 20 13',
  star: 'm12 3 2.2 6.8L21 12l-6.8 2.2L12 21l-2.2-6.8L3 12l6.8-2.2z',
} as const;

export type IconName = keyof typeof PATHS;

export function Icon({ name, size = 18 }: { name: IconName; size?: number }) {
  return (
    <svg viewBox="0 0 24 24" width={size} height={size} aria-hidden="true">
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
