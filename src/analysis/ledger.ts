import { BANK, isPlayer } from '../engine/index.ts';
import type { Account, CompanyId, CorporationId, GameEvent, HexId, PaymentReason } from '../engine/index.ts';
import { mergedIn, type Transition } from './replay.ts';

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
    case 'dividend':
      return { corporation: event.corporation };
    case 'train-bought':
      return { train: event.train };
    default:
      return undefined;
  }
}

/** The train that a move names, by the side that it shows afterwards. */
function trainOf({ action, after }: Transition): Subject | undefined {
  const train = after.corporations
    .flatMap(({ trains }) => trains)
    .find(({ id }) => 'train' in action && id === action.train);
  return train && { train: train.name };
}

/** `earlier` are the events of the same move before the payment. The set-up pays too, and is no move. */
export function subjectOf(
  { reason, company, payer, payee }: GameEvent<'payment'>,
  earlier: readonly GameEvent[],
  transition: Transition | undefined,
): Subject | undefined {
  if (company !== undefined) return { company };
  const latest = () => earlier.map(announced).findLast((subject) => subject !== undefined);
  if (!transition) return reason === 'company' ? latest() : undefined;
  const { action } = transition;
  switch (reason) {
    case 'track':
    case 'station':
      return 'hex' in action ? { hex: action.hex } : undefined;
    case 'president-help':
      return action.type === 'buy-train' ? { train: action.name } : undefined;
    case 'company':
    case 'dividend':
      return latest();
    case 'shares': {
      // Between the bank and a corporation, they are its own.
      const dealer = payer === BANK ? payee : payer;
      return latest() ?? (typeof dealer === 'string' ? { corporation: dealer } : undefined);
    }
    case 'train':
      return latest() ?? trainOf(transition);
    case 'starting-cash':
    case 'income':
    case 'credit':
    case 'capital':
    case 'withheld':
    case 'mail':
    case 'bankruptcy':
    case 'correction':
      return undefined;
    default: {
      const merged = mergedIn(transition);
      return merged && { corporation: merged.id };
    }
  }
}
