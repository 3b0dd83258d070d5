// Tunes master's weights by self-play: npx tsx scripts/tune.ts TITLE [--games N] [--seed S] [--file PATH]
//
// An evolution strategy. In each game every seat plays with all weights nudged up or down at random, and the game is
// played again with the nudges reversed. The weights then move towards the nudges that did better. The seats play
// without search, which is what the weights guide, and the last rounds, which cost most and decide least, are forecast.
// Most tables also have guests who do not learn, so that no habit survives only because all seats share it.
import { readFileSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { seededChance } from '../src/bots/chance.ts';
import { forecast } from '../src/bots/chances.ts';
import { club, clubWith } from '../src/bots/club/index.ts';
import { playGame, type Bot } from '../src/bots/index.ts';
import { clubWeights } from '../src/bots/knowledge.ts';
import { rivals } from '../src/bots/rivals.ts';
import type { Weights } from '../src/bots/weights.ts';
import { newGame, type Game } from '../src/engine/index.ts';
import '../src/titles/index.ts';

type Name = keyof Weights;

/** For each weight that is tuned: one nudge, and its bounds. These keep out habits that pay only while others build. */
const NUDGES: Partial<Record<Name, [nudge: number, least: number, most: number]>> = {
  rivalry: [0.25, 0, 1.2],
  interest: [0.25, 0.2, 2],
  pace: [0.2, 0.5, 2.2],
  market: [0.15, 0, 0.9],
  persistence: [0.05, 0.6, 0.95],
  spareCash: [0.2, 0, 1],
  bill: [0.2, 0.2, 1.6],
  strain: [0.3, 0, 2],
  squeeze: [0.45, 0.2, 3],
  pooling: [0.2, 0, 1],
  loyalty: [0.3, 0, 2],
  priceConfidence: [0.15, 0.4, 1.2],
  control: [0.08, 0, 0.5],
  dumpRisk: [0.2, 0.5, 1.2],
  boldness: [0.15, 0.8, 1.2],
  worstCase: [0.2, 0, 1],
  secondBest: [0.2, 0.2, 1.3],
  idleBias: [0.12, 0.05, 0.6],
  headStart: [0.2, 0, 1.2],
  saleMargin: [10, 2, 80],
  launchBias: [80, -120, 400],
  burden: [60, 0, 400],
  trainBias: [0.1, -0.3, 0.6],
  shuffleMargin: [25, 5, 200],
  withholdMargin: [20, 0, 150],
  unsoldPrivate: [0.2, 0, 1],
  acquireBias: [50, -100, 300],
  minors: [2.5, 4.5, 16],
  minorBias: [20, -20, 100],
  concessionBias: [25, -20, 120],
  leastRate: [0.12, 0, 0.8],
  minorBid: [0.15, 0.05, 1],
  concessionBid: [0.4, 0.1, 2],
  privateBid: [0.3, 0.2, 1.6],
};

const PLAYERS = ['A', 'B', 'C', 'D'];
const GUESTS = [[], [club, club], [rivals.investor], [club, club], [rivals.looter, club], [club, rivals.rusher]];
const GAMES_A_STEP = 10;
/** Nudges moved for a gain of the whole mean worth. */
const RATE = 5;
const FORECAST_ROUNDS = 4;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    games: { type: 'string', default: '400' },
    seed: { type: 'string', default: '1000000' },
    file: { type: 'string' },
  },
});
const [title = '1830'] = positionals;
const file = values.file ?? `src/titles/${title.toLowerCase()}/bot/tuned.json`;
const standard = clubWeights(newGame({ title, players: PLAYERS }));
const names = (Object.keys(NUDGES) as Name[]).filter((name) => name in standard);
const chance = seededChance(Number(values.seed));

function moved(weights: Weights, nudges: readonly number[]): Weights {
  const entries = names.map((name, index) => {
    const [nudge, least, most] = NUDGES[name] ?? [0, 0, 0];
    return [
      name,
      Number(Math.min(most, Math.max(least, (weights[name] ?? 0) + nudge * (nudges[index] ?? 0))).toFixed(3)),
    ];
  });
  return { ...weights, ...Object.fromEntries(entries) } as Weights;
}

const learner = (weights: Weights): Bot => clubWith(() => weights);

/** By seat, its worth against the mean. A ruin counts no more than a bad loss. */
function fitnessOf(seats: readonly Bot[], seed: number): number[] {
  let seen = 0;
  const until = (game: Game) => {
    if (game.round.kind !== 'stock' || game.stockRound === seen) return false;
    seen = game.stockRound;
    return forecast(game).rounds <= FORECAST_ROUNDS;
  };
  const { worths } = forecast(playGame({ title, players: PLAYERS, seed }, seats, { until }).game);
  const mean = worths.reduce((sum, each) => sum + each, 0) / worths.length;
  return worths.map((each) => Math.max(-0.5, Math.min(0.5, (each - mean) / Math.max(mean, 2000))));
}

let weights: Weights = { ...standard, ...(JSON.parse(readFileSync(file, 'utf8')) as Partial<Weights>) };
for (let played = 0; played < Number(values.games);) {
  const slope = names.map(() => 0);
  for (const last = played + GAMES_A_STEP; played < last; played += 2) {
    const invited = GUESTS[(played / 2) % GUESTS.length] ?? [];
    const first = chance.pick([...PLAYERS.keys()]);
    const guests = PLAYERS.map((_, place) => invited[(place + first) % PLAYERS.length]);
    const nudges = guests.map((guest) => names.map(() => (guest ? 0 : chance.pick([-1, 1]))));
    for (const sign of [1, -1]) {
      const signed = nudges.map((seat) => seat.map((nudge) => sign * nudge));
      const fitness = fitnessOf(
        signed.map((seat, place) => guests[place] ?? learner(moved(weights, seat))),
        Number(values.seed) + played,
      );
      signed.forEach((seat, place) => {
        seat.forEach((nudge, index) => (slope[index] = (slope[index] ?? 0) + nudge * (fitness[place] ?? 0)));
      });
    }
  }
  // Ever smaller steps, so that the last games' luck does not have the last word.
  const rate = RATE * (1 - (0.8 * played) / Number(values.games));
  weights = moved(
    weights,
    slope.map((sum) => (rate * sum) / (GAMES_A_STEP * PLAYERS.length)),
  );
  const tuned = Object.fromEntries(names.map((name) => [name, weights[name]]));
  writeFileSync(file, `${JSON.stringify(tuned, null, 2)}\n`);
  console.error(`${title}: ${String(played)} games`);
}
