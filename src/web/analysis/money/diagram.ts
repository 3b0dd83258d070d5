import type { Balance, Flow } from '../../../analysis/index.ts';
import { BANK, type PaymentReason } from '../../../engine/index.ts';
import { plainPen } from '../../../report/charts/pens.ts';
import type { Wording } from '../../../i18n/analysis-words.ts';
import { balanceOf, type AccountGroup } from '../../../report/account-groups.ts';

/** What a press on a part of the diagram narrows the page to. */
export interface Narrowing {
  readonly account?: string;
  readonly reason?: PaymentReason;
}

export interface FlowNode {
  readonly name: string;
  readonly amount: number;
  readonly color: string;
  readonly side: 'left' | 'middle' | 'right';
  readonly narrows: Narrowing;
}

export interface FlowLink {
  readonly source: number;
  readonly target: number;
  readonly value: number;
  readonly color: string;
  readonly narrows: Narrowing;
}

export interface Diagram {
  readonly nodes: readonly FlowNode[];
  readonly links: readonly FlowLink[];
}

const total = (flows: readonly Flow[]): number => flows.reduce((sum, { amount }) => sum + amount, 0);

/** Money goes round in circles, so each group stands twice: as a payer on the left, and as a payee on the right. */
export function diagramOfAll(flows: readonly Flow[], groups: readonly AccountGroup[]): Diagram {
  const column = (side: 'left' | 'right', role: 'payer' | 'payee') =>
    groups.flatMap((group) => {
      const amount = total(flows.filter((flow) => group.has(flow[role])));
      return amount > 0
        ? [{ group, name: group.name, color: group.color, amount, side, narrows: { account: group.key } }]
        : [];
    });
  const [left, right] = [column('left', 'payer'), column('right', 'payee')];
  const links = left.flatMap((from, source) =>
    right.flatMap((to, index) => {
      const value = total(flows.filter(({ payer, payee }) => from.group.has(payer) && to.group.has(payee)));
      const { color, narrows } = from.group.has(BANK) ? to : from;
      return value > 0 ? [{ source, target: left.length + index, value, color, narrows }] : [];
    }),
  );
  return { nodes: [...left, ...right], links };
}

/** One group in the middle, between two sides that are equal. A balance below 0, as the bank's can be, changes sides. */
export function diagramOfOne(
  flows: readonly Flow[],
  group: AccountGroup,
  balances: readonly Balance[],
  { t }: Wording,
): Diagram {
  const { opening, closing } = balanceOf(group, balances);
  const byReason = (side: 'left' | 'right', role: 'payer' | 'payee'): FlowNode[] => {
    const own = flows.filter((flow) => group.has(flow[role]));
    return [...new Set(own.map(({ reason }) => reason))]
      .map((reason) => ({
        name: t(`analysis.reasons.${reason}`),
        amount: total(own.filter((flow) => flow.reason === reason)),
        color: group.color,
        side,
        narrows: { reason },
      }))
      .sort((a, b) => b.amount - a.amount);
  };
  const held = (figure: 'opening' | 'closing', amount: number, isLeft: boolean): FlowNode => ({
    name: t(`analysis.money.held.${figure}`),
    amount,
    color: plainPen.color,
    side: isLeft ? 'left' : 'right',
    narrows: {},
  });
  const sides = [
    held('opening', opening, opening > 0),
    ...byReason('left', 'payee'),
    ...byReason('right', 'payer'),
    held('closing', closing, closing < 0),
  ].filter(({ amount }) => amount !== 0);
  const links = sides.map(({ amount, color, narrows, side }, index) => {
    const [source, target] = side === 'left' ? [index, sides.length] : [sides.length, index];
    return { source, target, value: Math.abs(amount), color, narrows };
  });
  const amount = links.reduce((sum, { value }) => sum + value, 0) / 2;
  return { nodes: [...sides, { name: group.name, amount, color: group.color, side: 'middle', narrows: {} }], links };
}
