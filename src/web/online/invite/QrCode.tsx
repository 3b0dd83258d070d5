import { useMemo } from 'react';
import { encode } from 'uqr';

/** Always black on white, with its quiet zone: not every camera reads the inverse. */
export function QrCode({ text, label, className }: { text: string; label: string; className?: string | undefined }) {
  const { size, modules } = useMemo(() => {
    const { size, data } = encode(text, { border: 4, ecc: 'M' });
    const squares = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : '')));
    return { size, modules: squares.join('') };
  }, [text]);
  return (
    <svg
      className={className}
      role="img"
      aria-label={label}
      viewBox={`0 0 ${size} ${size}`}
      shapeRendering="crispEdges"
    >
      <rect width={size} height={size} fill="white" />
      <path d={modules} fill="black" />
    </svg>
  );
}
