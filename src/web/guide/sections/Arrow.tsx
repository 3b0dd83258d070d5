import styles from './diagrams.module.css';

export type Point = readonly [x: number, y: number];

/** A line from one point to another, bent to its left by `bend`, with a head at the end. */
export function Arrow({ from: [x1, y1], to: [x2, y2], bend = 0 }: { from: Point; to: Point; bend?: number }) {
  const length = Math.hypot(x2 - x1, y2 - y1);
  const x = (x1 + x2) / 2 + ((y2 - y1) / length) * bend;
  const y = (y1 + y2) / 2 - ((x2 - x1) / length) * bend;
  const heading = (Math.atan2(y2 - y, x2 - x) * 180) / Math.PI;
  return (
    <g className={styles.arrow}>
      <path d={`M${x1} ${y1}Q${x} ${y} ${x2} ${y2}`} />
      <path d="M2 0-9-5v10z" transform={`translate(${x2} ${y2}) rotate(${heading})`} />
    </g>
  );
}

export function Box({
  at: [x, y],
  width,
  tone,
  children,
}: {
  at: Point;
  width: number;
  tone: string;
  children: string;
}) {
  return (
    <g className={styles.box} data-tone={tone}>
      <rect x={x - width / 2} y={y - 20} width={width} height={40} rx={10} />
      <text x={x} y={y}>
        {children}
      </text>
    </g>
  );
}
