import { isPlayer } from '../engine/index.ts';
import type { Account, Action, CompanyId, CorporationId, GameEvent, HexId, PaymentReason } from '../engine/index.ts';

/** What a payment was for, beside its reason. */
export type Subject =
  | { readonly corporation: CorporationId }
  | { readonly company: CompanyId }
  | { readonly train: string }
  | { readonly hex: HexId };

export interface LedgerEntry {
  readonly moment: number;
  /** Its place among the game's rounds. */
  readonly round: number;
  readonly payer: Account;
  readonly payee: Account;
  readonly amount: number;
  readonly reason: PaymentReason;
  readonly subject?: Subject;
}

/** Tells accounts apart, whatever the players are called. */
export function accountKey(account: Account): string {
  if (isPlayer(account)) return `player:${account}`;
  return typeof account === 'string' ? account : `card:${account.company}`;
}

/** What an event announces, where payments follow it. */
function announced(event: GameEvent): Subject | undefined {
  switch (event.type) {
    case 'company-bought':
      return { company: event.company };
    case 'started':
    case 'share-bought':
    case 'shares-sold':
    case 'issued':
    case 'redeemed':
    case 'dividend':
      return { corporation: event.corporation };
    case 'minor-acquired':
      return { corporation: event.minor };
    case 'train-bought':
      return { train: event.train };
    case 'train-converted':
      return { train: event.to };
    default:
      return undefined;
  }
}

/** `earlier` are the events of the same move before the payment. */
export function subjectOf(
  { reason, company }: GameEvent<'payment'>,
  earlier: readonly GameEvent[],
  action: Action | undefined,
): Subject | undefined {
  if (company !== undefined) return { company };
  switch (reason) {
    case 'track':
    case 'station':
      return action && 'hex' in action ? { hex: action.hex } : undefined;
    case 'president-help':
      return action?.type === 'buy-train' ? { train: action.name } : undefined;
    case 'company':
    case 'shares':
    case 'dividend':
    case 'minor':
    case 'train':
      return earlier.map(announced).findLast((subject) => subject !== undefined);
    default:
      return undefined;
  }
}
