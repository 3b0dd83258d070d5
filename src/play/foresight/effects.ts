import { copyGame, corporationOf, decision, directly, findCompany, isRefusal, play } from '../../engine/index.ts';
import type {
  Account,
  Action,
  Cell,
  CompanyId,
  CorporationId,
  Ending,
  Game,
  Party,
  PlayerId,
} from '../../engine/index.ts';
import { forcedPurchases, type ForcedPurchase } from './forced.ts';

/** Something that a move brings about, beside what it says itself. */
export type Effect =
  | { readonly kind: 'price'; readonly corporation: CorporationId; readonly from: Cell; readonly to: Cell }
  | { readonly kind: 'president'; readonly corporation: CorporationId; readonly to: PlayerId }
  | { readonly kind: 'float'; readonly corporation: CorporationId }
  /** A share leaves the game. With `instead`, it is the one that was to be bought. */
  | { readonly kind: 'removal'; readonly corporation: CorporationId; readonly instead: boolean }
  | { readonly kind: 'phase'; readonly phase: string }
  | { readonly kind: 'rust'; readonly corporation: CorporationId; readonly trains: readonly string[] }
  | { readonly kind: 'close'; readonly company: CompanyId; readonly owner: Party }
  | { readonly kind: 'discard'; readonly corporation: CorporationId }
  | ({ readonly kind: 'forced' } & ForcedPurchase)
  | { readonly kind: 'end'; readonly cause: Ending };

function reported(game: Game, next: Game): Effect[] {
  const rusted = next.events.filter((event) => event.type === 'train-rusted');
  return next.events.flatMap((event): Effect[] => {
    switch (event.type) {
      case 'price-moved': {
        const { corporation, cell: from } = event;
        return [{ kind: 'price', corporation, from, to: corporationOf(next, corporation).cell ?? from }];
      }
      case 'president-changed':
        return [{ kind: 'president', corporation: event.corporation, to: event.to }];
      case 'floated':
        return [{ kind: 'float', corporation: event.corporation }];
      case 'share-removed':
        return [{ kind: 'removal', corporation: event.corporation, instead: event.instead }];
      case 'phase-began':
        return [{ kind: 'phase', phase: event.phase }];
      case 'train-rusted': {
        const { corporation } = event;
        const own = rusted.filter((other) => other.corporation === corporation);
        const trains = own.map(({ train }) => train);
        return corporation !== null && event === own[0] ? [{ kind: 'rust', corporation, trains }] : [];
      }
      case 'company-closed': {
        const owner = findCompany(game, event.company)?.owner;
        return owner === undefined ? [] : [{ kind: 'close', company: event.company, owner }];
      }
      default:
        return [];
    }
  });
}

/** The purchases forced on corporations that lose trains by the move. */
function newlyForced(game: Game, next: Game): Effect[] {
  const robbed = game.corporations.filter(({ id, trains }) =>
    trains.some((train) => !corporationOf(next, id).trains.some((kept) => kept.id === train.id)),
  );
  return [...new Set(robbed.flatMap(({ president }) => president ?? []))]
    .flatMap((president) => forcedPurchases(next, president))
    .filter(({ corporation }) => robbed.some(({ id }) => id === corporation))
    .map((purchase) => ({ kind: 'forced', ...purchase }));
}

/** What the game does next by itself. */
function ensuing(game: Game, action: Action): Effect[] {
  const draft = copyGame(game);
  play(draft, action);
  const discards = draft.step === 'discard' && game.step !== 'discard' ? (decision(draft)?.choices ?? []) : [];
  return [
    ...discards.flatMap(({ type, by }): Effect[] =>
      type === 'discard-train' ? [{ kind: 'discard', corporation: String(by) }] : [],
    ),
    ...(draft.finale && !game.finale ? [{ kind: 'end', cause: draft.finale.cause } as const] : []),
  ];
}

/** What follows from a move, found by making it on a copy. Nothing follows from one that is refused. */
export function effectsOf(game: Game, action: Action): Effect[] {
  const next = directly(game, action);
  return isRefusal(next) ? [] : [...reported(game, next), ...ensuing(game, action), ...newlyForced(game, next)];
}

export interface Gain {
  readonly account: Account;
  readonly amount: number;
}

/** By how much a move changes the cash of each player, treasury and card that it touches. */
export function gainsOf(game: Game, action: Action): Gain[] {
  const next = directly(game, action);
  if (isRefusal(next)) return [];
  return [
    ...game.order.map((id) => ({ account: id, amount: (next.players[id]?.cash ?? 0) - (game.players[id]?.cash ?? 0) })),
    ...game.companies.map(({ id, cash }) => ({
      account: { company: id },
      amount: (findCompany(next, id)?.cash ?? cash) - cash,
    })),
    ...game.corporations.map(({ id, cash }) => ({ account: id, amount: corporationOf(next, id).cash - cash })),
  ].filter(({ amount }) => amount !== 0);
}
