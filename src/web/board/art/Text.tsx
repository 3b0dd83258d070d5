import type { SVGProps } from 'react';
import { textWidth } from '../geometry/text.ts';

interface Props extends Omit<SVGProps<SVGTextElement>, 'children'> {
  readonly children: string;
  readonly size: number;
  readonly y?: number;
  /** It is condensed to this width if it would be wider. */
  readonly room?: number;
}

/** Half the height of a capital, in ems. */
const MIDLINE = 0.36;

/** One line, centred on its position and exactly as wide as the layout took it to be. */
export function Text({ children, size, y = 0, room = Infinity, ...rest }: Props) {
  const width = children.length > 1 ? Math.min(room, textWidth(children, size)) : undefined;
  return (
    <text y={y + size * MIDLINE} fontSize={size} textLength={width} lengthAdjust="spacingAndGlyphs" {...rest}>
      {children}
    </text>
  );
}
