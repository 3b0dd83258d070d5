import { cardOf, corporationOf, must, titleOf, trainsLeft } from '../../engine/index.ts';
import type {
  ActionFields,
  CompanyId,
  CorporationId,
  Correction,
  Game,
  PlayerId,
  TrainPlace,
} from '../../engine/index.ts';
import { presidentIn, type Books, type Holder } from './fields.tsx';

export interface CorporationEntry extends Books {
  readonly id: CorporationId;
  readonly par: number;
  readonly floated: boolean;
  readonly turns: number;
  /** It has had its turn in the round under way. */
  readonly done: boolean;
  readonly trains: readonly string[];
}

/** A game in the middle, as it is read off the table. */
export interface PositionForm {
  readonly round: 'stock' | 'operating';
  readonly stockRound: number;
  readonly number: number;
  readonly of: number;
  readonly underWay: boolean;
  readonly phase: string;
  /** The pile of the next new train, and how many it still has. */
  readonly pile: number;
  readonly left: number;
  readonly discarded: readonly string[];
  readonly order: readonly PlayerId[];
  readonly cash: readonly number[];
  readonly owed: readonly number[];
  readonly corporations: readonly CorporationEntry[];
  /** A card that is not here is unsold. */
  readonly owners: Readonly<Record<CompanyId, Holder>>;
  readonly lots: readonly CompanyId[];
}

export const hasPiles = (game: Game): boolean => titleOf(game).physical?.redeal !== undefined;

export const blankPosition = (game: Game): PositionForm => ({
  round: 'stock',
  stockRound: 2,
  number: 1,
  of: 1,
  underWay: false,
  phase: must(titleOf(game).phases[0]).name,
  pile: 0,
  left: trainsLeft(game, 0),
  discarded: [],
  order: game.order,
  cash: game.players.map(() => 0),
  owed: game.players.map(() => 0),
  corporations: [],
  owners: Object.fromEntries(hasPiles(game) ? [] : game.lots.map((lot) => [lot, null])),
  lots: game.lots,
});

export function parsOf(game: Game, id: CorporationId) {
  const { pars, allPars } = titleOf(game).market;
  return corporationOf(game, id).kind === 'major' ? pars : allPars;
}

export function blankCorporation(game: Game, id: CorporationId): CorporationEntry {
  const { shares, stations } = corporationOf(game, id);
  const cell = must(parsOf(game, id)[0]);
  return {
    id,
    par: cell.price,
    cell,
    cash: 0,
    shares,
    pool: 0,
    president: null,
    stations,
    floated: true,
    turns: 2,
    done: false,
    trains: [],
  };
}

/** The cards that are still to be placed: not those that stood for a corporation which has started. */
export const cardsLeft = (game: Game, { corporations, lots }: PositionForm): CompanyId[] =>
  lots.filter((lot) => !hasPiles(game) || corporations.every(({ id }) => id !== cardOf(game, lot).corporation));

/** Every pile before the next is empty, and a later one has given only the trains that are in play. */
function depotOf(game: Game, { pile: next, left, corporations, discarded }: PositionForm): Correction[] {
  const inPlay = [...corporations.flatMap(({ trains }) => trains), ...discarded];
  return titleOf(game).depot.map(({ sides }, pile) => {
    const all = trainsLeft(game, pile);
    const held = inPlay.filter((name) => sides.some((side) => side.name === name)).length;
    const gone = pile > next || !Number.isFinite(all) ? held : pile < next ? all : Math.max(0, all - left);
    return { what: 'depot', name: sides[0].name, gone };
  });
}

const dealt = (names: readonly string[], to: TrainPlace): Correction[] =>
  names.map((name) => ({ what: 'train', name, from: 'box', to }));

function charterChanges(entry: CorporationEntry): Correction[] {
  const { id: corporation, par, floated, turns, cell, shares, pool, stations, cash, trains } = entry;
  return [
    { what: 'start', corporation, par, floated, turns },
    { what: 'price', corporation, row: must(cell).row, column: must(cell).column },
    { what: 'holdings', corporation, shares, pool, president: presidentIn(entry) },
    { what: 'stations', corporation, stations },
    { what: 'cash', party: corporation, cash },
    ...dealt(trains, { corporation }),
  ];
}

/** The correction that sets the position up. */
export function positionFields(game: Game, form: PositionForm): ActionFields['correct'] {
  const { round, stockRound, number, of, underWay, corporations, owners } = form;
  const cards = cardsLeft(game, form);
  const done = corporations.filter((entry) => entry.floated && entry.done).map(({ id }) => id);
  return {
    changes: [
      { what: 'phase', phase: form.phase },
      ...depotOf(game, form),
      ...corporations.flatMap(charterChanges),
      ...dealt(form.discarded, 'pool'),
      { what: 'order', order: form.order },
      ...form.cash.map((cash, party) => ({ what: 'cash', party, cash }) as const),
      ...form.owed.flatMap((amount, player) => (amount > 0 ? ({ what: 'owed', player, amount } as const) : [])),
      ...cards.flatMap((company) => {
        const owner = owners[company] ?? null;
        return owner === null ? [] : ({ what: 'owner', company, owner } as const);
      }),
      { what: 'lots', lots: cards.filter((lot) => owners[lot] === undefined) },
    ],
    resume: { stockRound, ...(round === 'operating' && { operating: { number, of, ...(underWay && { done }) } }) },
  };
}
