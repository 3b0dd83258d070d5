// The net as a list of matrix products. One set of weights serves every corporation and one every player, so any
// number of each fits.

/** The most that a position may have. */
export const MOST = { players: 12, corporations: 64 };

/** A matrix in the net's memory. It has one row, a fixed number, or one for each player or corporation. */
export interface Matrix {
  readonly start: number;
  readonly rows: number | keyof typeof MOST;
  readonly columns: number;
}

export interface Product {
  readonly out: Matrix;
  readonly left: Matrix;
  readonly right: Matrix;
  /** `right` is stored with a row for each column of `out`. */
  readonly isTransposed: boolean;
  /** The first product of a sum takes the place of what `out` held, and the last of a layer's cuts it off at 0. */
  readonly isFirst: boolean;
  readonly rectifies: boolean;
}

/** The kernel needs a multiple of 32 for a player, whose inputs also reach the output. */
export const INPUTS = { table: 48, corporation: 80, player: 64 };
const [WIDE, NARROW] = [64, 32];
/** For a player, his lead and how sure it is. For a corporation, figures that only help the net to learn. */
export const OUTPUTS = { player: 2, corporation: 4 };

const weightMatrices: Matrix[] = [];
const list: Product[] = [];
/** The weights come first, so that they are one run of floats. */
const MOST_WEIGHTS = 40_000;
let [weightsEnd, end] = [0, MOST_WEIGHTS];

function weights(rows: number, columns: number): Matrix {
  const made = { start: weightsEnd, rows, columns };
  weightsEnd += rows * columns;
  weightMatrices.push(made);
  return made;
}

function matrix(rows: Matrix['rows'], columns: number): Matrix {
  const start = end;
  end += 4 * Math.ceil(((typeof rows === 'number' ? rows : MOST[rows]) * columns) / 4);
  return { start, rows, columns };
}

type Term = readonly [left: Matrix, right: Matrix];

function sum(terms: readonly [Term, ...Term[]], { rectified = false, isTransposed = false } = {}): Matrix {
  const [[{ rows }, first]] = terms;
  const out = matrix(rows, isTransposed ? Number(first.rows) : first.columns);
  terms.forEach(([left, right], index) => {
    const rectifies = rectified && index === terms.length - 1;
    list.push({ out, left, right, isTransposed, isFirst: index === 0, rectifies });
  });
  return out;
}

const weighed = (input: Matrix, width: number): Term => [input, weights(input.columns, width)];
const layer = (...terms: [Term, ...Term[]]) => sum(terms, { rectified: true });

function output(count: number, first: Matrix, ...others: Matrix[]): Matrix {
  const term = (input: Matrix): Term => [input, weights(count, input.columns)];
  return sum([term(first), ...others.map(term)], { isTransposed: true });
}

const table = matrix(1, INPUTS.table);
const corporations = matrix('corporations', INPUTS.corporation);
const players = matrix('players', INPUTS.player);
/** By player and corporation: his part of it, whether he runs it, and whether it could be left to him. */
const [stakes, offices, risks] = [0, 1, 2].map(() => matrix('players', MOST.corporations)) as [Matrix, Matrix, Matrix];
/** Constant: a column of ones hands one row to everybody, and a row of fractions takes a mean. */
const ones = matrix(MOST.corporations, 1);
const [eachCorporation, eachPlayer] = [
  { ...ones, rows: 'corporations' },
  { ...ones, rows: 'players' },
] as const;
const [overCorporations, overPlayers] = [matrix(1, MOST.corporations), matrix(1, MOST.players)];
const inputsEnd = end;

const charters = layer([eachCorporation, sum([weighed(table, WIDE)])], weighed(corporations, WIDE));
const railways = layer(weighed(charters, NARROW));
const [held, run, risked] = [sum([[stakes, railways]]), sum([[offices, railways]]), sum([[risks, railways]])];
const setting = sum([weighed(table, WIDE), weighed(sum([[overCorporations, railways]]), WIDE)]);
const holdings = layer(
  [eachPlayer, setting],
  weighed(players, WIDE),
  weighed(held, WIDE),
  weighed(run, WIDE),
  weighed(risked, WIDE),
);
const field = sum([weighed(table, NARROW), weighed(sum([[overPlayers, holdings]]), NARROW)]);
const standings = layer([eachPlayer, field], weighed(holdings, NARROW));
const hiddenWeights = weightsEnd;
// A share's worth and a dollar's add up, so they reach the output directly too.
const verdicts = output(OUTPUTS.player, standings, held, run, players);
const prospects = output(OUTPUTS.corporation, railways);

export const LAYOUT = {
  inputs: { table, corporations, players, stakes, offices, risks },
  constants: { ones, overCorporations, overPlayers },
  outputs: { players: verdicts, corporations: prospects },
  products: list as readonly Product[],
  weights: weightMatrices as readonly Matrix[],
  /** In floats: where the hidden layers' weights end, all the weights, the inputs, and everything. */
  ends: { hiddenWeights, weights: weightsEnd, inputs: inputsEnd, all: end },
};
