import type { CompanyId, CorporationId, Party, PlayerId, ShareSource } from '../../engine/index.ts';

export interface OrderFields {
  /** Pass in this stock round, or the next. `regardless` goes on whatever the others do. */
  pass: { everyRound: boolean; regardless: boolean };
  /** Buy a share each turn until the corporation floats. */
  float: { corporation: CorporationId };
  /** Pass for as long as all my leading bids lead. */
  outbid: object;
  /** Pass in the contest for a lot, until it is sold. */
  contest: { company: CompanyId };
  /** Run the best routes and pay out. `wholeTurn` also passes on track, stations and purchases. */
  run: { corporation: CorporationId; wholeTurn: boolean };
  /** Exchange a private for its share just before a player's next stock turn, or a corporation's next turn. */
  exchange: { company: CompanyId; from: ShareSource; before: Party };
}

export type OrderKind = keyof OrderFields;

export type Order<K extends OrderKind = OrderKind> = { [T in K]: Readonly<{ kind: T } & OrderFields[T]> }[K];

export type StopReason =
  // It has done its work.
  | 'round-over'
  | 'floated'
  | 'exchanged'
  | 'contest-over'
  // Something happened that its owner should see.
  | 'sold'
  | 'bought'
  | 'started'
  | 'president'
  | 'outbid'
  | 'lot-sold'
  | 'all-passed'
  | 'phase'
  | 'trains'
  | 'revenue-fell'
  | 'undone'
  | 'unattended'
  // It cannot go on.
  | 'must-sell'
  | 'must-buy-train'
  | 'cannot-buy'
  | 'cannot-exchange'
  | 'turn-missed'
  | 'unproved'
  | 'needs-decision'
  | 'closed'
  | 'help-off';

/** Why an order stopped, with whatever its sentence needs. */
export interface Stop {
  readonly reason: StopReason;
  readonly player?: PlayerId;
  readonly corporation?: CorporationId;
  readonly company?: CompanyId;
  readonly phase?: string;
  readonly amount?: number;
}

export interface StandingOrder {
  readonly order: Order;
  /** The number of the last entry that it made, or 0. */
  readonly acted: number;
  /** The number of the log's latest entry when it was given. */
  readonly given?: number;
  readonly stopped: Stop | null;
  /** Its owner has moved since it stopped, and so knows. */
  readonly seen?: true;
}

/** A player has one order for each corporation's runs, one for each exchange or contest, and one for stock turns. */
export function slotOf(order: Order): string {
  if (order.kind === 'run') return `run ${order.corporation}`;
  return 'company' in order ? `${order.kind} ${order.company}` : 'stock';
}

export const isDone = ({ reason }: Stop): boolean =>
  reason === 'round-over' || reason === 'floated' || reason === 'exchanged' || reason === 'contest-over';
