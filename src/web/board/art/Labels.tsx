import type { SVGProps } from 'react';
import { useTranslations } from 'use-intl';
import { COLORS, revenueAt, type Color } from '../../../engine/index.ts';
import { ORIGIN, translate, type Point } from '../geometry/plane.ts';
import type { Size } from '../geometry/shapes.ts';
import { textWidth } from '../geometry/text.ts';
import { FONT, REVENUE_CELL, sizeOf, tagSize, type Label } from '../scene/labels.ts';
import type { Picture } from '../scene/scene.ts';
import css from './art.module.css';
import { FILLS, INK, lettersOn, PAPER, WARNING } from './palette.ts';
import { HOUSE, LOCK, TERRAIN } from './symbols.tsx';
import { Text } from './Text.tsx';

interface Context {
  /** The colour of the hex. */
  readonly fill: string;
  /** The newest colour of the phase. */
  readonly newest: Color;
}

type Of<K extends Label['kind']> = Label & { readonly kind: K };

/** A box for each colour, with the one that now counts standing out. */
function Revenues({ label: { revenue, columns }, newest }: { readonly label: Of<'revenues'>; readonly newest: Color }) {
  const { width, height } = REVENUE_CELL;
  const colors = COLORS.filter((color) => revenue[color] !== undefined);
  const current = colors.findLast((color) => COLORS.indexOf(color) <= COLORS.indexOf(newest));
  const keys = revenue.diesel === undefined ? colors : [...colors, 'diesel' as const];
  const rows = Math.ceil(keys.length / columns);
  const cells = keys.map((color, index) => ({
    color,
    now: color === current,
    x: ((index % columns) - (columns - 1) / 2) * width,
    y: (Math.floor(index / columns) - (rows - 1) / 2) * height,
  }));
  return cells
    .toSorted((a, b) => Number(a.now) - Number(b.now))
    .map(({ color, now, x, y }) => (
      <g key={color} transform={translate({ x, y })} data-current={now || undefined}>
        <rect
          x={-width / 2}
          y={-height / 2}
          width={width}
          height={height}
          rx={now ? 3 : 0}
          fill={color === 'diesel' ? PAPER : FILLS[color]}
          stroke={INK}
          strokeWidth={now ? 3 : 0.8}
          fillOpacity={now ? 1 : 0.8}
        />
        <Text
          fill={INK}
          size={now ? 21 : 17}
          room={color === 'diesel' ? width - 4 : undefined}
          fontWeight={now ? 800 : 500}
          fillOpacity={now ? 1 : 0.75}
        >
          {`${color === 'diesel' ? 'D' : ''}${String(revenue[color])}`}
        </Text>
      </g>
    ));
}

/** A background that fills the label's spot. */
function Plate({ size, ...paint }: { readonly size: Size } & SVGProps<SVGRectElement>) {
  const { halfWidth, halfHeight, round } = size;
  const [right, bottom] = [halfWidth + round, halfHeight + round];
  return <rect x={-right} y={-bottom} width={2 * right} height={2 * bottom} rx={round} {...paint} />;
}

interface TagProps {
  readonly symbol: string;
  readonly text: string;
  readonly color: string;
  readonly textColor: string;
}

/** A symbol and a word on a plate, of `tagSize`. */
export function Tag({ symbol, text, color, textColor }: TagProps) {
  const size = tagSize(text);
  const { halfWidth, round } = size;
  return (
    <g fill={textColor}>
      <Plate size={size} fill={color} stroke={INK} />
      <path d={symbol} transform={translate({ x: 11 - halfWidth - round, y: 0 })} fillRule="evenodd" />
      <Text x={8} size={FONT.tag} fontWeight={700}>
        {text}
      </Text>
    </g>
  );
}

function Money({ amount, ...text }: { readonly amount: number; readonly size: number; readonly y?: number }) {
  const t = useTranslations('board');
  return <Text {...text}>{t('money', { amount })}</Text>;
}

function Drawn({ label, fill, newest }: { readonly label: Label } & Context) {
  switch (label.kind) {
    case 'name':
      return (
        <>
          <Plate size={sizeOf(label)} fill={fill} fillOpacity={0.72} />
          {label.lines.map((line, index) => (
            <Text
              key={index}
              className={css.name}
              size={FONT.name + 1}
              room={textWidth(line, FONT.name)}
              y={(index - (label.lines.length - 1) / 2) * FONT.name - 1}
            >
              {line}
            </Text>
          ))}
        </>
      );
    case 'revenue':
      return (
        <>
          {/* Not the usual circle, which would pass for the station of a numbered corporation. */}
          <Plate size={sizeOf(label)} fill={PAPER} stroke={INK} strokeWidth={1.2} />
          <Text fill={INK} size={21} fontWeight={700}>
            {String(revenueAt(label.revenue, newest))}
          </Text>
        </>
      );
    case 'revenues':
      return <Revenues label={label} newest={newest} />;
    case 'letters':
      return (
        <Text className={css.halo} stroke={fill} size={FONT.letters} fontWeight={800}>
          {label.text}
        </Text>
      );

    case 'future':
      return (
        <>
          <circle r={16} fill={FILLS[label.color]} stroke={INK} strokeWidth={1.5} strokeDasharray="4 2.7" />
          <Text fill={INK} size={21} fontWeight={800}>
            {label.label}
          </Text>
        </>
      );
    case 'terrain':
      return (
        <>
          <g transform="translate(0 -11)">{TERRAIN[label.terrain]}</g>
          <Money amount={label.cost} size={22} y={16} />
        </>
      );
    case 'cost':
      return (
        <g className={css.halo} stroke={fill}>
          <Money amount={label.cost} size={20} />
        </g>
      );
    case 'blocked':
      return <Tag symbol={LOCK} text={label.company} color={WARNING} textColor={PAPER} />;
    case 'claim': {
      const { id, color } = label.charter;
      return <Tag symbol={HOUSE} text={id} color={color} textColor={lettersOn(label.charter)} />;
    }
    case 'mark':
      return label.mark.art;
  }
}

export function Labels({
  picture,
  centre = ORIGIN,
  ...context
}: { readonly picture: Picture; readonly centre?: Point } & Context) {
  return picture.labels.map(({ content, shape, scale }, index) => (
    <g key={index} transform={`${translate({ x: centre.x + shape.x, y: centre.y + shape.y })} scale(${scale})`}>
      <Drawn label={content} {...context} />
    </g>
  ));
}
