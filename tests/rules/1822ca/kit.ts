// The common kit, and what only 1822CA's tests need.
import { faceOn, hexOf, contentsAt } from '../../../src/engine/board/board.ts';
import { edgeSet, includesEdges } from '../../../src/engine/board/edges.ts';
import { fitsOn } from '../../../src/engine/board/fit.ts';
import { slotsOf } from '../../../src/engine/board/slots.ts';
import { changeCompany } from '../../../src/engine/companies/ownership.ts';
import { parseWaypoint } from '../../../src/engine/index.ts';
import { findTitle } from '../../../src/index.ts';
import { ANN, position, run, Table, type Position } from '../../kit/index.ts';

export * from '../../kit/index.ts';

type Spec = Position & { title?: string };

/** Ann opens the second stock round, in phase 1 unless told otherwise. */
export const stockRound = ({ title = '1822CA', ...spec }: Spec = {}) => position(title, spec);

/** One corporation's turn, in phase 3 unless told otherwise. If it is a major's, the minors have had theirs. */
export function turnOf(id, started = {}, { title = '1822CA', corporations, ...spec }: Spec = {}) {
  const game = position(title, {
    phase: '3',
    operating: id,
    corporations: { [id]: started, ...corporations },
    ...spec,
  });
  const { round } = game.state;
  const isMajor = (other) => game.corporation(other).kind === 'major';
  if (isMajor(id) && round.index === 0) round.order = round.order.filter(isMajor);
  return game;
}

/** Everybody passes until the stock round is over. */
export function endRound(game) {
  const { round } = game;
  return game.idleUntil(() => game.round !== round);
}

/** The yellow tiles that carry a path, written as for a run. Gray hexes and big cities stay as they are printed. */
export function track(path, title = '1822CA') {
  const { map } = findTitle(title);
  const stops = path.split(' ').map(parseWaypoint);
  const tiles = {};
  stops.forEach(({ hex: id, stop }, at) => {
    const hex = map.findHex(id);
    if (hex.printed.color !== 'white' || hex.printed.stops[0]?.group) return;
    const beside = [stops[at - 1], stops[at + 1]].filter(Boolean);
    const edges = edgeSet(beside.map((other) => hex.neighbors.findIndex((neighbor) => neighbor?.id === other.hex)));
    const { face } = fitsOn(map, hex, hex.printed).find((fit) =>
      includesEdges(fit.face.stopExits[stop] ?? fit.face.exits, edges),
    );
    tiles[id] = `${face.tile}:${face.rotation}`;
  });
  return tiles;
}

/** Buffalo, Hamilton $20 (GWR's home), London $30, Sarnia $10, Windsor $20 (GWR's destination) and Detroit. */
export const ONTARIO = track('AC23/0 AB24/0 AA25/0 Z26/0 Z28/0 Y29/0');

/** From CNoR's home in Winnipeg $20 over two elevators to Regina $30, and over three more to Calgary $30. */
export const PRAIRIE = track('N16/0 M17/0 L16/0 K15/0 J16/0 I17/0 H16/0 G15/0');

/** What a run would earn. The game stays as it is. */
export const priced = (game, ...routes) =>
  new Table(game.state)
    .play(run(...routes))
    .events('ran')
    .at(-1).run;

export const revenues = (game, ...routes) => priced(game, ...routes).routes.map(({ revenue }) => revenue);

/** What a move would take from a treasury. The game stays as it is. */
export const costOf = (game, corporation, move) =>
  game.cash(corporation) - new Table(game.state).play(move).cash(corporation);

export function slots(game, id, city = 0) {
  const hex = hexOf(game.state, id);
  return slotsOf(faceOn(game.state, hex), contentsAt(game.state.board, hex), city);
}

/** The cities on offer for a station, each as `AC21/0`. */
export const cities = (game, power?) =>
  game
    .choices('place-station')
    .flatMap((choice) => (choice.power === power ? choice.cities : []))
    .map(({ hex, city }) => `${hex}/${city}`)
    .sort();

/** Ann owns so many privates, none of which does anything in a stock round. */
export const certificatesOfAnn = (count) =>
  Object.fromEntries(Array.from({ length: count }, (_, index) => [`P${index + 12}`, ANN]));

/** Gives the Tax Haven cash from the bank and a share from each of these treasuries. */
export function fillHaven(game, cash, shares) {
  changeCompany(game.state, 'P11', { cash, shares });
  game.state.bank -= cash;
  for (const major of shares) game.corporation(major).ipo--;
  return game;
}

export const repay = (amount) => ({ type: 'repay', amount });
export const issue = (shares) => ({ type: 'issue', shares });
export const redeem = (shares) => ({ type: 'redeem', shares });
export const sawmillOn = (hex) => ({ type: 'mark-hex', hex, power: 'P13' });
export const nameMinor = (minor) => ({ type: 'acquire-minor', minor });
export const payWith = (shares) => ({ type: 'pay-for-minor', shares });
export const settle = (fate) => ({ type: 'settle-station', fate });

/** The three moves by which a major acquires a minor. */
export const acquire = (minor, shares, fate) => [nameMinor(minor), payWith(shares), settle(fate)];
