const PATHS = {
  plus: 'M3 8H13M8 3V13',
  minus: 'M3 8H13',
  fit: 'M2 6V2H6M10 2H14V6M14 10V14H10M6 14H2V10',
  find: 'M10.5 10.5L14 14M7 2.2A4.8 4.8 0 1 0 7 11.8A4.8 4.8 0 1 0 7 2.2',
  turn: 'M13.3 9.5A5.5 5.5 0 1 1 12.6 5M13.3 1.8V5.3H9.8',
  close: 'M4 4L12 12M12 4L4 12',
};

export function Icon({ name }: { readonly name: keyof typeof PATHS }) {
  return (
    <svg viewBox="0 0 16 16" width={16} height={16} aria-hidden>
      <path
        d={PATHS[name]}
        fill="none"
        stroke="currentColor"
        strokeWidth={1.8}
        strokeLinecap="round"
        strokeLinejoin="round"
      />
    </svg>
  );
}
