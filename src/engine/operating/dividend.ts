import type { Dividend } from '../moves/actions.ts';
import type { Choice, DividendOffer } from '../moves/choices.ts';
import { cite } from '../title/citations.ts';
import { emit } from '../moves/events.ts';
import type { Corporation, Game, PaidRoute } from '../game/state.ts';
import { BANK, type TrainId } from '../game/ids.ts';
import { charterOf, operating, operatingId, operatingRoundOf } from '../game/lookup.ts';
import { pay } from '../game/money.ts';
import { refuse } from '../moves/refusals.ts';
import { endStep } from '../rounds/operating.ts';
import { sharesOf } from '../shares/holdings.ts';
import { cellAfter, type Direction } from '../shares/market.ts';
import { cellOf, movePrice } from '../shares/prices.ts';
import type { Move, Step } from '../moves/steps.ts';
import { titleOf } from '../title/title.ts';

export interface DividendRules {
  readonly kinds: readonly Dividend[];
  /** The shares whose dividend goes to the corporation. Those in the other place pay nobody. */
  readonly paysCorporationFor: 'ipo' | 'pool';
  /** How many steps right a payout above 0 moves the price. */
  rise(corporation: Corporation, paid: number): number;
  /** The route for which the president may make a choice apart from the rest. */
  separable?(game: Game): PaidRoute | undefined;
  /** What the corporation keeps of a revenue above 0, where it has no choice. */
  fixedSplit?(corporation: Corporation, revenue: number): number | undefined;
}

/** Half is kept in whole tens, rounded down. */
function keptOf(revenue: number, kind: Dividend): number {
  if (kind === 'half') return Math.floor(revenue / 20) * 10;
  return kind === 'withhold' ? revenue : 0;
}

const revenueOf = (game: Game): number => operatingRoundOf(game).run?.revenue ?? 0;

const earnedBy = (game: Game, train: TrainId): number =>
  operatingRoundOf(game).run?.routes.find((route) => route.train === train)?.revenue ?? 0;

/** Each part is split by itself. */
function keptInAll(game: Game, kind: Dividend): number {
  const separate = operatingRoundOf(game).separateDividend;
  if (!separate) return keptOf(revenueOf(game), kind);
  const apart = earnedBy(game, separate.train);
  return keptOf(apart, separate.kind) + keptOf(revenueOf(game) - apart, kind);
}

const movement = (rules: DividendRules, corporation: Corporation, paid: number): [Direction, number] =>
  paid > 0 ? ['right', rules.rise(corporation, paid)] : ['left', 1];

/** Pays out what is not kept, pays the mail, and moves the price. */
function settle(game: Game, rules: DividendRules, kind: Dividend, kept: number): void {
  const corporation = operating(game);
  const { id } = corporation;
  const revenue = revenueOf(game);
  const perShare = (revenue - kept) / charterOf(game, id).shares;
  emit(game, { type: 'dividend', corporation: id, kind, revenue, perShare, kept });
  pay(game, BANK, id, operatingRoundOf(game).run?.mail ?? 0, 'mail');
  pay(game, BANK, id, kept, 'withheld');
  if (perShare > 0) {
    for (const player of game.order) pay(game, BANK, player, perShare * sharesOf(corporation, player), 'dividend');
    pay(game, BANK, id, perShare * corporation[rules.paysCorporationFor], 'dividend');
    for (const { id: company, shares } of game.companies) {
      for (const held of shares) if (held === id) pay(game, BANK, { company }, perShare, 'dividend');
    }
  }
  movePrice(game, corporation, ...movement(rules, corporation, revenue - kept));
}

function offerOf(game: Game, rules: DividendRules, kind: Dividend, revenue: number, kept: number): DividendOffer {
  const corporation = operating(game);
  const paid = revenue - kept;
  const cell = cellAfter(titleOf(game).market, cellOf(corporation), ...movement(rules, corporation, paid));
  return { kind, perShare: paid / charterOf(game, corporation.id).shares, kept, cell };
}

export function dividendStep(rules: DividendRules): Step {
  const separable = (game: Game) => (operatingRoundOf(game).separateDividend ? undefined : rules.separable?.(game));

  const declare: Move<'dividend'> = {
    type: 'dividend',
    offers(game) {
      const by = operatingId(game);
      const revenue = revenueOf(game);
      const offers = rules.kinds.map((kind) => offerOf(game, rules, kind, revenue, keptInAll(game, kind)));
      const choices: Choice<'dividend'>[] = [{ type: 'dividend', by, revenue, offers }];
      const route = separable(game);
      if (route) {
        // The price moves only with the main choice.
        const cell = cellOf(operating(game));
        const apart = rules.kinds.map((kind) => ({
          ...offerOf(game, rules, kind, route.revenue, keptOf(route.revenue, kind)),
          cell,
        }));
        choices.push({ type: 'dividend', by, revenue: route.revenue, offers: apart, train: route.train });
      }
      return choices;
    },
    check(game, { kind, train }) {
      if (!rules.kinds.includes(kind)) return refuse('no-such-dividend', cite(game, 'dividendKind'));
      return train === undefined || train === separable(game)?.train
        ? undefined
        : refuse('no-separate-dividend', cite(game, 'separateDividend'));
    },
    play(game, { kind, train }) {
      if (train !== undefined) {
        operatingRoundOf(game).separateDividend = { train, kind };
        return;
      }
      settle(game, rules, kind, keptInAll(game, kind));
      endStep(game);
    },
  };

  const fixedSplit = (game: Game) => (revenueOf(game) === 0 ? 0 : rules.fixedSplit?.(operating(game), revenueOf(game)));
  return {
    name: 'dividend',
    moves: [declare],
    actor: operatingId,
    waits: (game) => fixedSplit(game) === undefined,
    whySkipped: (game) =>
      revenueOf(game) === 0
        ? refuse('no-revenue', cite(game, 'noRevenue'), { corporation: operatingId(game) })
        : refuse('dividend-fixed', cite(game, 'fixedDividend'), { corporation: operatingId(game) }),
    skip(game) {
      const kept = fixedSplit(game) ?? 0;
      settle(game, rules, kept > 0 ? 'half' : 'withhold', kept);
    },
  };
}
