import {
  corporationOf,
  findCompany,
  leadingBid,
  stationsOf,
  type CompanyId,
  type Game,
  type PlayerId,
} from '../../../engine/index.ts';
import { bids, buysTrain, cue, lays, starts, takes, when } from '../../../guide/lessons/cues.ts';
import { earns, eventsOf, isAt, turnsEnded, type Lesson } from '../../../guide/lessons/lesson.ts';
import { walkthrough } from './walkthrough.ts';

/** The sums that the lessons ask for. */
export const GOALS = { budget: 250, grain: 120 };

// All but the lesson on grain are moments of the walkthrough's game.
const { request, steps, hero } = walkthrough;
const table = { request, hero, seats: request.players.length };
const afterStep = (step: number) => steps.slice(0, step).flat().map(cue);

/** Bids a sum if somebody else leads that lot. */
const outbids = (player: PlayerId, lot: CompanyId, price: number) =>
  when((game) => leadingBid(game, lot) !== undefined, bids(player, lot, price));

const bidding: Lesson<'lost' | 'dear'> = {
  ...table,
  story: [],
  begins: () => true,
  rivals: [outbids(1, 'M14', 120), outbids(2, 'C6', 110), bids(3, 'M6', 100)],
  solution: [bids(hero, 'M14', 100), bids(hero, 'C6', 100), bids(hero, 'M14', 125), bids(hero, 'C6', 115)],
  judge(attempt) {
    const { game } = attempt;
    if (game.step === 'stock' && game.stockRound === 1 && !game.ending) return undefined;
    if (corporationOf(game, '14').president !== hero || findCompany(game, 'C6')?.owner !== hero) return 'lost';
    const paid = eventsOf(attempt, 'payment').reduce(
      (sum, { payer, amount }) => sum + (payer === hero ? amount : 0),
      0,
    );
    return paid <= GOALS.budget ? 'solved' : 'dear';
  },
};

const convert: Lesson<'local'> = {
  ...table,
  story: afterStep(7),
  begins: (game) => game.stockRound === 3 && isAt('14', 'run')(game),
  solution: [cue({ type: 'convert-train', by: '14', train: 'L-2' })],
  judge(attempt) {
    if (corporationOf(attempt.game, '14').trains.some(({ name }) => name === '2')) return 'solved';
    return turnsEnded(attempt, '14') > 0 ? 'local' : undefined;
  },
};

const holdsLondon = (game: Game) => stationsOf(game, 'GWR').some(({ hex }) => hex.id === 'AA25');

const acquire: Lesson<'missed' | 'shares' | 'station'> = {
  ...table,
  story: afterStep(14),
  begins: isAt('GWR', 'minor'),
  solution: [
    cue({ type: 'acquire-minor', by: 'GWR', minor: '14' }),
    cue({ type: 'pay-for-minor', by: 'GWR', shares: 2 }),
    cue({ type: 'settle-station', by: 'GWR', fate: 'replace' }),
  ],
  judge(attempt) {
    const [acquired] = eventsOf(attempt, 'minor-acquired');
    if (!acquired) return attempt.game.step.startsWith('minor') ? undefined : 'missed';
    return acquired.shares < 2 ? 'shares' : holdsLondon(attempt.game) ? 'solved' : 'station';
  },
};

const destination: Lesson<'unreached'> = {
  ...table,
  story: afterStep(16),
  begins: isAt('GWR', 'track'),
  hexes: ['AB24', 'Z28'],
  solution: [lays('GWR', 'Z28', '6', 1)],
  judge(attempt) {
    if (eventsOf(attempt, 'station-placed').some(({ kind }) => kind === 'destination')) return 'solved';
    return attempt.game.step === 'track' ? undefined : 'unreached';
  },
};

const grain: Lesson<'short'> = {
  request: { title: '1822CA', seed: 212 },
  hero: 0,
  seats: 3,
  story: [
    bids(0, 'C3', 100),
    bids(0, 'P26', 20),
    starts(0, 'GNWR', 100),
    lays('GNWR', 'R16', '621', 1),
    lays('GNWR', 'Q17', '8', 2),
    buysTrain('GNWR', '3'),
    lays('GNWR', 'P16', '8', 5),
    lays('GNWR', 'O17', '9', 1),
    lays('GNWR', 'N18', '8', 2),
    lays('GNWR', 'M17', '4', 2),
    lays('GNWR', 'L16', '58', 5),
    lays('GNWR', 'K17', '58', 2),
    lays('GNWR', 'J16', '3', 4),
  ],
  begins: isAt('GNWR', 'acquire-privates'),
  hexes: ['K15', 'M17', 'R16'],
  solution: [takes('GNWR', 'P26', 0), lays('GNWR', 'K15', '621', 1)],
  judge: earns(GOALS.grain),
};

export const lessons = { bidding, 'l-to-2': convert, 'acquire-a-minor': acquire, destination, grain };
