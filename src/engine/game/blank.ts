import { newBoard } from '../board/board.ts';
import type { Charter } from '../title/components.ts';
import type { Title } from '../title/title.ts';
import type { CompanyId, Party, PlayerId } from './ids.ts';
import type { Company, Corporation, Game, OperatingRound, Round, Setup, StockRound } from './state.ts';

// The first value of every field, and its copy. Each family's fields are in every game, since the library promises one
// shape for all titles, and one shape keeps the rules quick. Nothing else in the engine reads or writes them.

const NOTHING: readonly never[] = [];

const unstarted = (charter: Charter, players: readonly string[]): Corporation => ({
  id: charter.id,
  kind: charter.kind,
  cash: 0,
  cell: null,
  arrival: 0,
  par: null,
  president: null,
  floated: false,
  closed: false,
  turns: 0,
  shares: players.map(() => 0),
  ipo: charter.shares,
  pool: 0,
  trains: [],
  stations: charter.stationCosts.length - 1,
  exchangeStations: charter.exchangeStations,
});

export function blankGame(title: Title, setup: Setup): Game {
  const { players } = setup;
  return {
    setup,
    bank: title.bank,
    bankBroken: false,
    phase: 0,
    players: players.map((_, id) => ({ id, cash: 0, debt: 0 })),
    order: players.map((_, id) => id),
    corporations: title.charters.map((charter) => unstarted(charter, players)),
    arrivals: 0,
    companies: [],
    lots: [],
    boxes: [],
    bids: [],
    board: newBoard(title.map, title.charters, setup),
    depot: title.depot.map(() => 0),
    discarded: [],
    stockRound: 0,
    round: { kind: 'choices', decided: true, doubled: null },
    pending: [],
    step: 'stock',
    finale: null,
    ending: null,
    siteMemory: { openCity: [], route: [] },
    events: [],
  };
}

export const blankCompany = (id: CompanyId, owner: Party): Company => ({ id, owner, uses: 0, cash: 0, shares: [] });

export const blankStockRound = (player: PlayerId): StockRound => ({
  kind: 'stock',
  player,
  passes: 0,
  lastToAct: null,
  sales: NOTHING,
  powersUsed: NOTHING,
  acted: false,
  turnOver: false,
  bought: NOTHING,
  sold: NOTHING,
  bids: 0,
});

export function clearStockTurn(round: StockRound): void {
  round.acted = round.turnOver = false;
  round.bought = round.sold = NOTHING;
  round.bids = 0;
}

export const blankOperatingTurn = (
  number: number,
  of: number,
  order: OperatingRound['order'],
  index: number,
): OperatingRound => ({
  kind: 'operating',
  number,
  of,
  order,
  index,
  stage: -1,
  progress: 'reached',
  lays: NOTHING,
  stationPlaced: false,
  attachments: NOTHING,
  run: null,
  separateDividend: null,
  emergencySales: NOTHING,
  takeover: null,
});

// Copies are written out, with their fields in the order above. V8 gives a spread of a spread a new shape each time,
// which makes copying ten times slower, and slows every rule that reads the copy.

function copyCorporation(corporation: Corporation): Corporation {
  if (corporation.closed) return corporation;
  const copy: Corporation = {
    id: corporation.id,
    kind: corporation.kind,
    cash: corporation.cash,
    cell: corporation.cell,
    arrival: corporation.arrival,
    par: corporation.par,
    president: corporation.president,
    floated: corporation.floated,
    closed: corporation.closed,
    turns: corporation.turns,
    shares: corporation.shares,
    ipo: corporation.ipo,
    pool: corporation.pool,
    trains: corporation.trains,
    stations: corporation.stations,
    exchangeStations: corporation.exchangeStations,
  };
  if (corporation.routed) copy.routed = true;
  return copy;
}

const copyStockRound = (round: StockRound): StockRound => ({
  kind: round.kind,
  player: round.player,
  passes: round.passes,
  lastToAct: round.lastToAct,
  sales: round.sales,
  powersUsed: round.powersUsed,
  acted: round.acted,
  turnOver: round.turnOver,
  bought: round.bought,
  sold: round.sold,
  bids: round.bids,
});

function copyOperatingRound(round: OperatingRound): OperatingRound {
  const copy: OperatingRound = {
    kind: round.kind,
    number: round.number,
    of: round.of,
    order: round.order,
    index: round.index,
    stage: round.stage,
    progress: round.progress,
    lays: round.lays,
    stationPlaced: round.stationPlaced,
    attachments: round.attachments,
    run: round.run,
    separateDividend: round.separateDividend,
    emergencySales: round.emergencySales,
    takeover: round.takeover,
  };
  if (round.privatesBought) copy.privatesBought = round.privatesBought;
  return copy;
}

function copyRound(round: Round): Round {
  if (round.kind === 'operating') return copyOperatingRound(round);
  return round.kind === 'stock' ? copyStockRound(round) : { ...round };
}

export const changedCompany = (company: Company, changes: Partial<Company>): Company =>
  Object.assign(blankCompany(company.id, company.owner), company, changes);

/** A draft that can be changed without touching the original. */
export function copyGame(game: Game): Game {
  return {
    setup: game.setup,
    bank: game.bank,
    bankBroken: game.bankBroken,
    phase: game.phase,
    players: game.players.map(({ id, cash, debt }) => ({ id, cash, debt })),
    order: game.order,
    corporations: game.corporations.map(copyCorporation),
    arrivals: game.arrivals,
    companies: game.companies,
    lots: game.lots,
    boxes: game.boxes,
    bids: game.bids,
    board: game.board,
    depot: game.depot,
    discarded: game.discarded,
    stockRound: game.stockRound,
    round: copyRound(game.round),
    pending: game.pending,
    step: game.step,
    finale: game.finale,
    ending: game.ending,
    siteMemory: game.siteMemory,
    events: game.events,
  };
}

/** A copy in which nothing has happened yet. */
export function draftOf(game: Game): Game {
  const draft = copyGame(game);
  draft.events = [];
  return draft;
}
