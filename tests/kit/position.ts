import { changeContents, faceOn, hexOf, mapOf, contentsAt } from '../../src/engine/board/board.ts';
import { fitOf } from '../../src/engine/board/fit.ts';
import { replaceTile } from '../../src/engine/board/replace-tile.ts';
import { placeStation } from '../../src/engine/board/stations.ts';
import { removeLot } from '../../src/engine/companies/ownership.ts';
import { advance, rulesOfRound } from '../../src/engine/moves/play.ts';
import { beginOperatingRound } from '../../src/engine/rounds/operating.ts';
import { beginStockRound } from '../../src/engine/rounds/stock.ts';
import { parseWaypoint } from '../../src/engine/routes/path.ts';
import { parCell } from '../../src/engine/shares/market.ts';
import { placeMarker } from '../../src/engine/shares/prices.ts';
import { charterOf, corporationOf, newGame, phaseOf, titleOf, trainsLeft } from '../../src/index.ts';
import type { StepName } from '../../src/engine/index.ts';
import type { Party } from '../../src/index.ts';
import { Table } from './table.ts';

export const [ANN, BEN, CY, DI] = [0, 1, 2, 3];
const NAMES = ['Ann', 'Ben', 'Cy', 'Di', 'Ed', 'Flo', 'Gus'];

interface Opening {
  /** Three unless given. */
  players?: number;
  options?: Record<string, boolean>;
  followSite?: boolean;
  revision?: number;
  seed?: number;
}

/** A corporation that has started. Unless told otherwise it has floated at $100, has operated, and Ann holds 60%. */
interface Started {
  par?: number;
  /** Where its marker stands, if not on its par: a row and a column, or the first cell of that price. */
  price?: number | [number, number];
  /** By player. The first of the largest holders is president; what nobody holds is in the IPO or the treasury. */
  shares?: number[];
  pool?: number;
  cash?: number;
  /** By name. */
  trains?: string[];
  /** Beside its home: `H16`, or `G19/1` for a hex's second city. */
  stations?: string[];
  /** The city of its home, where that is not the reserved one. */
  home?: number;
  /** The city of its destination station, once that is on the map. */
  destination?: number;
  /** The stations left on its charter, if not all that it has yet to place. */
  exchangeStations?: number;
  available?: number;
  floated?: boolean;
  /** The turns that it has had. With none, its home is not on the map. */
  turns?: number;
}

export interface Position extends Opening {
  phase?: string;
  /** By player; those left out have their starting cash. */
  cash?: number[];
  debt?: number[];
  /** The bank has the rest of the money, unless this says otherwise. */
  bank?: number;
  /** Who owns each private or concession. In 1830 the others have closed. */
  privates?: Record<string, Party>;
  corporations?: Record<string, Started>;
  /** By hex, `tile:rotation`. Nothing checks that they could have been laid. */
  tiles?: Record<string, string>;
  /** The new trains left, by name, where that is not what the phase implies. */
  depot?: Record<string, number>;
  /** The trains in the open market. */
  discarded?: string[];
  /** The lots that come first in their piles, and so stand in the bid boxes. */
  lots?: string[];
  /** The number of the stock round, or of the one before these operating rounds; 2 unless given. */
  stockRound?: number;
  /** The corporation whose turn it is. The others follow in market order. Without it, Ann opens a stock round. */
  operating?: string;
  /** The step that its turn has reached. Without it, the turn is beginning. */
  step?: StepName;
  /** Which operating round of the set it is. */
  operatingRound?: number;
}

function start(title, { players = 3, options, followSite, revision, seed = 1 }: Opening) {
  return newGame({ title, players: NAMES.slice(0, players), options, followSite, revision, seed });
}

/** A new game at its first decision. */
export const opening = (title: string, setup: Opening = {}) => new Table(start(title, setup));

const pileOf = (game, name) => titleOf(game).depot.findIndex(({ sides }) => sides.some((side) => side.name === name));

function enterPhase(game, name) {
  while (phaseOf(game).name !== name) {
    game.phase++;
    titleOf(game).onPhase(game, phaseOf(game));
  }
}

/** Gives out cards as the depot would, so that each has its own id. */
function dealer(game) {
  const dealt = {};
  return (name) => {
    const pile = pileOf(game, name);
    const card = titleOf(game).depot[pile]?.sides[0].name ?? name;
    const copy = (dealt[card] = (dealt[card] ?? -1) + 1);
    if (pile >= 0) game.depot = game.depot.with(pile, copy + 1);
    return { id: `${card}-${copy}`, name };
  };
}

function stockDepot(game, left = {}) {
  const current = pileOf(game, phaseOf(game).startedBy[0]);
  game.depot = titleOf(game).depot.map(({ sides }, pile) => {
    const wanted = left[sides[0].name] ?? (pile < current ? 0 : undefined);
    const gone = game.depot[pile];
    return wanted === undefined ? Math.max(gone, pile === current ? 1 : 0) : gone + trainsLeft(game, pile) - wanted;
  });
}

function layTile(game, id, text) {
  const [hex, [tile, rotation]] = [hexOf(game, id), text.split(':')];
  const { stations, reservations } = contentsAt(game.board, hex);
  const face = mapOf(game).face(tile, Number(rotation));
  if (stations.length + reservations.length === 0) changeContents(game, hex, { tile, rotation: face.rotation });
  else replaceTile(game, hex, fitOf(mapOf(game), hex, faceOn(game, hex), mapOf(game).findTile(tile), face), '');
}

function placeStations(game, corporation, { home, destination, stations = [], exchangeStations, available }: Started) {
  const charter = charterOf(game, corporation.id);
  const place = (hex, city, kind) => placeStation(game, hexOf(game, hex), { corporation: corporation.id, city, kind });
  if (corporation.turns > 0) {
    const { reservations } = contentsAt(game.board, hexOf(game, charter.home.hex));
    place(charter.home.hex, home ?? reservations.find((kept) => kept.corporation === corporation.id).city ?? 0, 'home');
    if (charter.destination?.placedWithHome) destination ??= 0;
  }
  if (destination !== undefined) place(charter.destination.hex, destination, 'destination');
  for (const { hex, stop } of stations.map(parseWaypoint)) {
    place(hex, stop ?? 0, 'ordinary');
    corporation[corporation.stations > 0 ? 'stations' : 'exchangeStations']--;
  }
  corporation.exchangeStations = exchangeStations ?? corporation.exchangeStations;
  corporation.stations = available ?? corporation.stations;
}

function startCorporation(game, id, started: Started, deal) {
  const { market, cards } = titleOf(game);
  const [corporation, charter] = [corporationOf(game, id), charterOf(game, id)];
  const { par = 100, price, shares = [Math.min(6, charter.shares)], pool = 0, cash = 0, floated = true } = started;
  Object.assign(corporation, {
    ...{ par, pool, cash, floated },
    shares: game.players.map((_, player) => shares[player] ?? 0),
    ipo: shares.reduce((left, held) => left - held, charter.shares - pool),
    president: shares.indexOf(Math.max(...shares)),
    turns: started.turns ?? (floated ? 2 : 0),
    trains: (started.trains ?? []).map(deal),
  });
  const cell = Array.isArray(price)
    ? market.rows[price[0]][price[1]]
    : market.rows.flat().find((each) => each && each.price === price);
  placeMarker(game, corporation, price === undefined ? parCell(market, par) : cell);
  placeStations(game, corporation, started);
  for (const card of cards) if (card.corporation === id) removeLot(game, card.id);
}

function arrangeLots(game, boxed, { privates = {}, lots = [] }: Position) {
  if (game.round.kind === 'auction') game.lots = [];
  for (const id of Object.keys(privates)) removeLot(game, id);
  game.lots = [...new Set([...lots, ...game.lots])];
  const kindOf = (id) => titleOf(game).cardById.get(id).kind;
  game.boxes = [...new Set(boxed.map(kindOf))].flatMap((kind) => {
    const ofKind = (id) => kindOf(id) === kind;
    return game.lots.filter(ofKind).slice(0, boxed.filter(ofKind).length);
  });
}

function beginRound(game, { stockRound = 2, operating, step, operatingRound = 1 }: Position) {
  game.stockRound = stockRound - 1;
  beginStockRound(game);
  if (!operating) return;
  beginOperatingRound(game, operatingRound, phaseOf(game).operatingRounds);
  game.round.order = [operating, ...game.round.order.filter((id) => id !== operating)];
  if (step) game.round.stage = rulesOfRound(game).steps.findIndex(({ name }) => name === step);
}

/** A game in the middle, built from what a test says and nothing else. The round's income has been paid. */
export function position(title: string, spec: Position = {}): Table {
  const game = start(title, spec);
  const { boxes } = game;
  const deal = dealer(game);
  enterPhase(game, spec.phase ?? phaseOf(game).name);
  for (const [hex, tile] of Object.entries(spec.tiles ?? {})) layTile(game, hex, tile);
  for (const [id, started] of Object.entries(spec.corporations ?? {})) startCorporation(game, id, started, deal);
  game.discarded = (spec.discarded ?? []).map((name) => ({ ...deal(name), fixed: true }));
  stockDepot(game, spec.depot);
  arrangeLots(game, boxes, spec);
  beginRound(game, spec);

  game.companies = Object.entries(spec.privates ?? {}).map(([id, owner]) => ({
    id,
    owner,
    uses: 0,
    cash: 0,
    shares: [],
  }));
  for (const player of game.players) {
    player.cash = spec.cash?.[player.id] ?? player.cash;
    player.debt = spec.debt?.[player.id] ?? 0;
  }
  game.bank =
    spec.bank ?? [...game.players, ...game.corporations].reduce((left, { cash }) => left - cash, titleOf(game).bank);
  game.events = [];
  advance(game);
  return new Table(game);
}
