import assert from 'node:assert/strict';
import { faceAt } from '../../src/engine/board/board.ts';
import { freeSlots } from '../../src/engine/board/slots.ts';
import { charterOf, titleOf, trainLimit, trainsLeft } from '../../src/index.ts';
import { isInBox, tilesLeft } from '../../src/engine/index.ts';

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

function accountName(account) {
  if (typeof account === 'number') return `player ${account}`;
  return account.company ? `company ${account.company}` : account;
}

const balances = (game) =>
  new Map([
    ['bank', game.bank],
    ...game.players.map(({ id, cash }) => [accountName(id), cash]),
    ...game.corporations.map(({ id, cash }) => [id, cash]),
    ...game.companies.map(({ id, cash }) => [accountName({ company: id }), cash]),
  ]);

/** C10.1: no dollar appears or vanishes, and the payment events account for every one that moved. */
function checkCash(before, game) {
  const [booked, held] = [balances(before), balances(game)];
  const book = (account, amount) => booked.set(accountName(account), (booked.get(accountName(account)) ?? 0) + amount);
  for (const { payer, payee, amount, reason } of game.events.filter(({ type }) => type === 'payment')) {
    assert(Number.isInteger(amount) && amount > 0, `a payment of ${amount} for ${reason}`);
    book(payer, -amount);
    book(payee, amount);
  }
  for (const [name, cash] of booked) assert.equal(held.get(name) ?? 0, cash, `${name}'s cash against the payments`);
  for (const [name, cash] of held) assert(name === 'bank' || cash >= 0, `${name} holds ${cash}`);
  assert.equal(sum([...held.values()]), sum([...balances(before).values()]), 'all the cash');
  assert(game.bank >= 0 || game.bankBroken, 'the bank is overdrawn but not broken');
}

function countShares(game, { id, ipo, pool, shares }) {
  const onCards = game.companies.flatMap((company) => company.shares).filter((share) => share === id).length;
  return ipo + pool + sum(shares) + onCards;
}

function checkShares(before, game, corporation, earlier) {
  const { id, ipo, pool, shares, president, cell } = corporation;
  const charter = charterOf(game, id);
  const befell = (type) => game.events.filter((event) => event.type === type && event.corporation === id).length;
  assert(Math.min(ipo, pool, ...shares) >= 0, `a negative holding of ${id}`);
  const [now, then] = [countShares(game, corporation), countShares(before, earlier)];
  // Where shares leave the game, a correction says how many have.
  const restated = game.setup.options.physical_board && titleOf(game).physical.funding.emptiesIpo?.(game);
  if (restated) assert(now <= charter.shares, `too many shares of ${id}`);
  else assert.equal(now + befell('share-removed'), then, `all the shares of ${id}`);
  const { emergency_sales_ignore_pool_limit: unlimited, physical_board: correctable } = game.setup.options;
  const mayOverflow = unlimited || correctable || befell('ipo-released') > 0;
  if (!mayOverflow) assert(pool <= Math.max(5, earlier.pool), `C6.6: ${pool} ${id} in the market`);
  if (!cell) return;
  assert(shares[president] >= charter.presidentShares, `C6.7: nobody holds the president's certificate of ${id}`);
  // B19.5: on the site, shares given for a minor leave the presidency where it was.
  const mayLag = game.setup.followSite && charter.exchangeStations > 0;
  assert(mayLag || shares[president] === Math.max(...shares), `C6.8: somebody holds more ${id} than its president`);
}

const stationsOn = new WeakMap();

function stationsByOwner(board) {
  if (stationsOn.has(board)) return stationsOn.get(board);
  const byOwner = {};
  for (const contents of board.sites)
    for (const station of contents.stations) (byOwner[station.corporation] ??= []).push(station);
  stationsOn.set(board, byOwner);
  return byOwner;
}

/** A corporation's stations wherever they are: on the map, on the charter, or in hand until a city is picked. */
function countStations(game, { id, stations, exchangeStations, turns, closed }) {
  const placed = stationsByOwner(game.board)[id] ?? [];
  if (closed) return placed.length;
  const destinations = placed.filter(({ kind }) => kind === 'destination').length;
  const inHand = game.pending.filter(({ kind, corporation }) => kind === 'pick-city' && corporation === id).length;
  assert(destinations <= 1, `${id} has ${destinations} destination stations`);
  assert(stations >= 0 && exchangeStations >= 0, `${id} has used a station that it lacks`);
  return (
    placed.length -
    destinations +
    inHand +
    stations +
    exchangeStations +
    (turns === 0 && !placed.some(({ kind }) => kind === 'home') ? 1 : 0)
  );
}

function checkStations(before, game, corporation, earlier) {
  const expected = corporation.closed ? 0 : countStations(before, earlier);
  assert.equal(countStations(game, corporation), expected, `all the stations of ${corporation.id}`);
}

function checkBoard(game) {
  const { map } = titleOf(game);
  const laid = new Map();
  for (const hex of map.hexes) {
    const contents = game.board.sites[hex.index];
    const face = faceAt(map, game.board, hex);
    laid.set(contents.tile, (laid.get(contents.tile) ?? 0) + 1);
    for (const { city } of contents.stations) {
      assert.equal(face.stops[city]?.kind, 'city', `a station on ${hex.id} stands outside a city`);
      assert(freeSlots(face, contents, city) >= 0, `city ${city} of ${hex.id} is overfull`);
    }
  }
  for (const { id, count } of map.tiles.filter((tile) => tile.count > 0 && isInBox(tile, game.setup))) {
    const left = tilesLeft(map, game.board, id);
    assert(left >= 0 && left === count - (laid.get(id) ?? 0), `${left} of tile ${id} are left`);
  }
}

/** By how many cards an event changes the trains in play, apart from those that come from the depot. */
function trainsGained(game, event) {
  if (event.type === 'train-received') return 1;
  if (event.type === 'train-rusted') return -1;
  if (event.change?.what === 'train') return Number(event.change.from === 'box') - Number(event.change.to === 'box');
  if (event.type === 'trains-removed') return -event.count;
  return event.type === 'train-discarded' && titleOf(game).trainKinds.get(event.train).extra ? -1 : 0;
}

const trainsInPlay = (game) => [...game.corporations.flatMap(({ trains }) => trains), ...game.discarded];

function checkTrains(before, game) {
  const { trainKinds, phases, depot } = titleOf(game);
  const trains = trainsInPlay(game);
  const gained = sum(game.depot) - sum(before.depot) + sum(game.events.map((event) => trainsGained(game, event)));
  assert.equal(trains.length, trainsInPlay(before).length + gained, 'the trains in play');
  assert.equal(new Set(trains.map(({ id }) => id)).size, trains.length, 'two trains share an id');
  depot.forEach((_, pile) => assert(trainsLeft(game, pile) >= 0, `pile ${pile} is overdrawn`));

  const past = phases.slice(0, game.phase + 1).map(({ name }) => name);
  for (const { id, name } of trains) assert(!past.includes(trainKinds.get(name).rustsIn), `${id} should have rusted`);
  if (game.step === 'discard' || game.round.kind !== 'operating' || game.ending) return;
  if (game.pending.length > 0 || game.round.takeover?.done === false) return;
  for (const corporation of game.corporations.filter(({ trains }) => trains.length > 0)) {
    const ordinary = corporation.trains.filter(({ name }) => !trainKinds.get(name).extra);
    assert(ordinary.length <= trainLimit(game, corporation), `${corporation.id} is over the train limit`);
  }
}

/** Holds one action's outcome against the position before it. */
export function checkConservation(before, game) {
  checkCash(before, game);
  checkTrains(before, game);
  const hasMap = !game.setup.options.physical_board;
  if (hasMap && game.board !== before.board) checkBoard(game);
  game.corporations.forEach((corporation, index) => {
    if (!corporation.closed) checkShares(before, game, corporation, before.corporations[index]);
    if (hasMap) checkStations(before, game, corporation, before.corporations[index]);
    else assert(corporation.stations >= 0 && corporation.exchangeStations >= 0, 'a station too many');
  });
}
