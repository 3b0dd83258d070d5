import {
  bestRunFor,
  corporationOf,
  decision,
  must,
  phaseOf,
  worth,
  type Game,
  type PlayerId,
} from '../../../engine/index.ts';
import { buys, buysTrain, declares, lays, places, sells, starts, times, when } from '../../../guide/lessons/cues.ts';
import { earned, earns, eventsOf, isAt, turnsEnded, type Lesson } from '../../../guide/lessons/lesson.ts';
import {
  BALTIMORE,
  baltimoreSpends,
  CHESAPEAKE,
  firstRound,
  greenTiles,
  lateRush,
  newRival,
  PENNSYLVANIA,
  sharedTrack,
  theRush,
  washingtonStation,
} from './story.ts';

const table = { request: { title: '1830' }, seats: 3 };

/** The sums that the lessons ask for. */
export const GOALS = { track: 70, upgrade: 130 };

const bestOf = (game: Game, id: string) => bestRunFor(game, corporationOf(game, id)).revenue;
const priceOf = (game: Game, id: string) => must(corporationOf(game, id).cell).price;
const trainsOf = (game: Game, id: string) => corporationOf(game, id).trains.length;
const isStockTurn = (player: PlayerId, round: number) => (game: Game) =>
  game.step === 'stock' && game.stockRound === round && decision(game)?.awaited === player;
const runsPennsylvania = (game: Game, player: PlayerId) => corporationOf(game, 'PRR').president === player;
const before4 = (game: Game) => phaseOf(game).name === '3';

const track: Lesson<'short'> = {
  ...table,
  hero: CHESAPEAKE,
  story: firstRound,
  begins: isAt('C&O', 'track'),
  hexes: ['G3'],
  solution: [lays('C&O', 'G3', '8', 2)],
  judge: earns(GOALS.track),
};

const upgrade: Lesson<'short'> = {
  ...table,
  hero: BALTIMORE,
  story: greenTiles,
  begins: isAt('B&O', 'track'),
  solution: [lays('B&O', 'I15', '53', 0)],
  judge: earns(GOALS.upgrade),
};

const block: Lesson<'open'> = {
  ...table,
  hero: CHESAPEAKE,
  story: sharedTrack,
  begins: isAt('C&O', 'station'),
  solution: [places('C&O', 'H10')],
  judge({ start, game }) {
    if (game.step === 'station') return undefined;
    return bestOf(game, 'PRR') < bestOf(start, 'PRR') ? 'solved' : 'open';
  },
};

const bestRun: Lesson<'short'> = {
  ...table,
  request: { title: '1830', options: { must_run_best_routes: false } },
  hero: BALTIMORE,
  story: washingtonStation,
  begins: isAt('B&O', 'run'),
  byHand: true,
  solution: [],
  judge: (attempt) => (earned(attempt) === undefined ? undefined : earns(bestOf(attempt.start, 'B&O'))(attempt)),
};

const dividend: Lesson<'no-train' | 'price'> = {
  ...table,
  hero: BALTIMORE,
  story: baltimoreSpends,
  begins: (game) => game.stockRound === 4 && isAt('B&O', 'dividend')(game),
  solution: [
    when(({ round }) => round.kind === 'operating' && round.number === 1, declares('B&O', 'withhold')),
    buysTrain('B&O', '3'),
  ],
  judge(attempt) {
    const { start, game } = attempt;
    if (eventsOf(attempt, 'dividend').filter(({ corporation }) => corporation === 'B&O').length < 2) return undefined;
    if (priceOf(game, 'B&O') < priceOf(start, 'B&O')) return 'price';
    if (trainsOf(game, 'B&O') > trainsOf(start, 'B&O')) return 'solved';
    return turnsEnded(attempt, 'B&O') < 2 ? undefined : 'no-train';
  },
};

const trainRush: Lesson<'rusted'> = {
  ...table,
  hero: PENNSYLVANIA,
  story: newRival,
  begins: isAt('PRR', 'dividend'),
  rivals: theRush.map((each) => when(before4, each)),
  solution: [declares('PRR', 'withhold'), buysTrain('PRR', '3')],
  judge: ({ game }) => (before4(game) ? undefined : trainsOf(game, 'PRR') > 0 ? 'solved' : 'rusted'),
};

const startTheRush: Lesson<'slow'> = {
  ...table,
  hero: CHESAPEAKE,
  story: newRival,
  begins: isAt('NYC', 'trains'),
  solution: theRush,
  judge: (attempt) =>
    trainsOf(attempt.game, 'PRR') === 0 ? 'solved' : turnsEnded(attempt, 'NYC') > 0 ? 'slow' : undefined,
};

const secondShareholder = [...newRival, ...times(2, buys(BALTIMORE, 'PRR'))];
const dumpsPennsylvania = sells(PENNSYLVANIA, 'PRR', 5);

const dump: Lesson<'kept'> = {
  ...table,
  hero: PENNSYLVANIA,
  story: [...secondShareholder, ...lateRush],
  begins: isStockTurn(PENNSYLVANIA, 5),
  // Given the time, the other shareholder gets out.
  rivals: [when((game) => corporationOf(game, 'PRR').shares[BALTIMORE] === 2, sells(BALTIMORE, 'PRR', 1))],
  solution: [dumpsPennsylvania],
  judge({ game }) {
    if (!runsPennsylvania(game, PENNSYLVANIA)) return 'solved';
    return game.step === 'stock' && corporationOf(game, 'PRR').shares[BALTIMORE] === 2 ? undefined : 'kept';
  },
};

const avoidDump: Lesson<'dumped'> = {
  ...table,
  hero: BALTIMORE,
  story: [...secondShareholder, buys(PENNSYLVANIA, 'C&O'), ...lateRush],
  begins: isStockTurn(BALTIMORE, 5),
  rivals: [dumpsPennsylvania],
  solution: [sells(BALTIMORE, 'PRR', 2)],
  judge: ({ game }) => (runsPennsylvania(game, BALTIMORE) ? 'dumped' : game.step === 'stock' ? undefined : 'solved'),
};

const forcedPurchase: Lesson<'dear'> = {
  ...table,
  hero: PENNSYLVANIA,
  story: [
    ...newRival,
    ...lateRush,
    ...times(4, buys(PENNSYLVANIA, 'C&O')),
    ...times(4, buys(PENNSYLVANIA, 'NYC')),
    buys(PENNSYLVANIA, 'B&O'),
    starts(PENNSYLVANIA, 'ERIE', 82),
  ],
  begins: isAt('PRR', 'trains'),
  solution: [sells(PENNSYLVANIA, 'B&O', 1)],
  judge(attempt) {
    const [bought] = eventsOf(attempt, 'train-bought');
    if (!bought) return undefined;
    const { start, game } = attempt;
    const gift = bought.price - corporationOf(start, 'PRR').cash;
    return worth(game, PENNSYLVANIA) >= worth(start, PENNSYLVANIA) - gift ? 'solved' : 'dear';
  },
};

export const lessons = {
  track,
  upgrade,
  block,
  'best-run': bestRun,
  dividend,
  'train-rush': trainRush,
  'start-the-rush': startTheRush,
  'forced-purchase': forcedPurchase,
  dump,
  'avoid-a-dump': avoidDump,
};
