import { ResponsiveContainer, Sankey, type SankeyLinkProps, type SankeyNodeProps } from 'recharts';
import { must } from '../../../engine/index.ts';
import { useStudy } from '../../../report/study.ts';
import type { Diagram, Narrowing } from './diagram.ts';
import styles from './money.module.css';

/** Between two nodes: room for a label, however thin they are. */
const GAP = 17;
const INK = 240;

export function FlowDiagram({ diagram, onNarrow }: { diagram: Diagram; onNarrow: (to: Narrowing) => void }) {
  const { t, money } = useStudy().words;
  const { nodes, links } = diagram;
  const rows = Math.max(...['left', 'right'].map((column) => nodes.filter(({ side }) => side === column).length));

  const drawNode = ({ x, y, width, height, index }: SankeyNodeProps) => {
    const { name, amount, color, side, narrows } = must(nodes[index]);
    const label = {
      left: { x: x + width + 5, y: y + height / 2, textAnchor: 'start' },
      middle: { x: x + width / 2, y: y - 12, textAnchor: 'middle' },
      right: { x: x - 5, y: y + height / 2, textAnchor: 'end' },
    } as const;
    return (
      <g className={styles.node} onClick={() => onNarrow(narrows)}>
        <rect x={x} y={y} width={width} height={Math.max(1.5, height)} rx={2} fill={color} />
        <text {...label[side]} dy="0.35em">
          {name} <tspan>{money(amount)}</tspan>
        </text>
      </g>
    );
  };
  const drawLink = (link: SankeyLinkProps) => {
    const { source, target, value, color, narrows } = must(links[link.index]);
    const { sourceX, sourceY, sourceControlX, targetControlX, targetX, targetY, linkWidth } = link;
    const edge = (by: number) => [
      `${sourceX},${sourceY + by}`,
      `${sourceControlX},${sourceY + by}`,
      `${targetControlX},${targetY + by}`,
      `${targetX},${targetY + by}`,
    ];
    const half = Math.max(0.5, linkWidth / 2);
    const [[from, ...upper], [back, ...lower]] = [edge(-half), edge(half).reverse()];
    const names = { payer: must(nodes[source]).name, payee: must(nodes[target]).name };
    return (
      <path
        className={styles.link}
        d={['M', from, 'C', ...upper, 'L', back, 'C', ...lower, 'Z'].join(' ')}
        fill={color}
        onClick={() => onNarrow(narrows)}
      >
        <title>{t('analysis.money.flow', { ...names, amount: value })}</title>
      </path>
    );
  };
  return (
    <div className={styles.diagram} role="img" aria-label={t('analysis.money.diagram')}>
      <ResponsiveContainer height={INK + rows * (GAP + 4)}>
        <Sankey
          data={{
            nodes: nodes.map(({ name }) => ({ name })),
            links: links.map(({ source, target, value }) => ({ source, target, value })),
          }}
          node={drawNode}
          link={drawLink}
          nodeWidth={10}
          nodePadding={GAP}
          sort={false}
          margin={{ top: 24, right: 0, bottom: 10, left: 0 }}
          accessibilityLayer={false}
        />
      </ResponsiveContainer>
    </div>
  );
}
