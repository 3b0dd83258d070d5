import { newBoard } from '../board/board.ts';
import type { Charter } from '../title/components.ts';
import type { Title } from '../title/title.ts';
import type { PlayerId } from './ids.ts';
import type { Corporation, Game, OperatingRound, Setup, StockRound } from './state.ts';

// The first value of every field. Each family's fields are in every game, since the library promises one shape for
// all titles, and one shape keeps the rules quick. Nothing else in the engine reads or writes them.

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
