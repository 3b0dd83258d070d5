import { availableParallelism } from 'node:os';
import { InvalidArgumentError, program } from 'commander';
import { Piscina } from 'piscina';
import { seededChance } from '../../src/bots/chance.ts';
import { mean } from '../../src/bots/mean.ts';
import { floatsOf } from '../../src/bots/net/net.ts';
import { findTitle, listTitles, type Title } from '../../src/engine/index.ts';
import '../../src/titles/index.ts';
import {
  challengerFileBeside,
  gamesFolder,
  readChallenger,
  readCheckpoint,
  weightsFileOf,
  writeCheckpoint,
  writeWeights,
  type Checkpoint,
} from './files.ts';
import { League } from './league.ts';
import { freshWeights } from './learner.ts';
import { Memory } from './memory.ts';
import { exploit, train, type Progress } from './run.ts';
import type { Fixture, Played } from './self-play.ts';
import { borrowing, challenging, knowledgeIn, reigning, resumed, startFrom } from './start.ts';
import { Study } from './study.ts';

const REPORT_GAMES = 200;

function titleNamed(id: string): Title {
  const title = findTitle(id);
  if (title) return title;
  const ids = listTitles().map((each) => each.id);
  throw new InvalidArgumentError(`The titles are ${ids.join(', ')}.`);
}

function positive(text: string): number {
  if (Number(text) > 0) return Number(text);
  throw new InvalidArgumentError('It must be a number above 0.');
}

program
  .name('npm run train --')
  .argument('<title>', 'the title to train', titleNamed)
  .option('--games <count>', 'end at so many games in all, with a last trial', positive, Infinity)
  .option('--minutes <count>', 'stop after so long', positive, Infinity)
  .option('--seed <number>', 'the seed of the run', positive, 1)
  .option('--jobs <count>', 'the games that are played at once', positive, availableParallelism())
  .option('--from <title>', 'learn on from the weights that this title plays on', titleNamed)
  .option('--fresh', 'begin anew, from nothing')
  .option('--exploit', 'train a rival against the title’s weights, and say how often it wins')
  .parse();

const [title] = program.processedArgs as [Title];
const options = program.opts<{
  games: number;
  minutes: number;
  seed: number;
  jobs: number;
  from?: Title;
  fresh?: true;
  exploit?: true;
}>();
const { weights, taste } = knowledgeIn(title);
/** An exploiter is kept apart, and begins anew for each champion. */
const run = options.exploit ? `${title.id}-exploiter-${weights.generation}` : title.id;
const file = weightsFileOf(title.id);
const challengerFile = challengerFileBeside(file);

function outset(): Checkpoint {
  if (options.fresh) return startFrom(freshWeights(seededChance(options.seed)));
  if (options.exploit) return resumed(startFrom(floatsOf(weights.floats)), readCheckpoint(run));
  const own = reigning(title.id, weights);
  if (options.from) return borrowing(own, knowledgeIn(options.from).weights);
  return resumed(challenging(own, readChallenger(challengerFile)), readCheckpoint(run));
}

/** The figures of the games are of those that were not cut short. */
function report({ games, cpuSeconds }: Checkpoint, recent: readonly Progress[]): void {
  const played = recent.flatMap((each) => each.played).filter(({ episode }) => episode.leads);
  const share = (test: (game: Played) => boolean) => `${Math.round(100 * mean(played.map(test).map(Number)))}%`;
  const losses = recent.flatMap(({ loss }) => loss ?? []);
  const exploits = recent.flatMap((each) => each.exploits ?? []);
  console.log(
    [
      `${games} games`,
      `${(cpuSeconds / 3600).toFixed(2)} CPU hours`,
      `error ${losses.length > 0 ? Math.sqrt(mean(losses)).toFixed(0) : '-'}`,
      `${mean(played.map(({ rounds }) => rounds)).toFixed(1)} operating rounds`,
      `mean worth ${mean(played.map(({ meanWorth }) => meanWorth)).toFixed(0)}`,
      `bankruptcies ${share(({ ending }) => ending === 'bankruptcy')}`,
      `stalled ${share(({ ending }) => ending === null)}`,
      ...(exploits.length > 0 ? [`won ${exploits.filter(Boolean).length} of ${exploits.length}`] : []),
    ].join(', '),
  );
}

const threads = Math.ceil(options.jobs);
const workers = new Piscina({
  filename: new URL('self-play.js', import.meta.url).href,
  minThreads: threads,
  maxThreads: threads,
  // While this thread learns it hands out nothing, so each worker needs some games in hand.
  concurrentTasksPerWorker: 4,
  // Planning makes many short-lived positions.
  resourceLimits: { maxYoungGenerationSizeMb: 96 },
});
const league = new League(title, taste, Math.ceil(options.seed));
const start = outset();
// At a beginner's rate, an exploiter would unlearn more of the champion's play than it gained.
const age = options.exploit ? weights.games : 0;
const study = new Study(start, new Memory(gamesFolder(run), start.games), options.games, age);
const deadline = Date.now() + options.minutes * 60_000;
let recent: Progress[] = [];

const play = (fixture: Fixture) => workers.run(fixture) as Promise<Played>;

console.log(`Training ${run}.${options.exploit ? '' : ` Each new champion is written to ${file}.`}`);
for await (const progress of (options.exploit ? exploit : train)(study, league, play)) {
  const { checkpoint, trial } = progress;
  if (trial) {
    const verdict = trial.outcome === 'won' ? `is generation ${checkpoint.generation}` : 'is dropped';
    console.log(`The challenger scored ${Math.round(100 * trial.score)}% in ${trial.games} games, and ${verdict}.`);
    if (trial.outcome === 'won') writeWeights(file, title.id, checkpoint, trial.challenger);
  }
  writeCheckpoint(run, checkpoint);
  if (!options.exploit) writeWeights(challengerFile, title.id, checkpoint, checkpoint.latest);
  recent.push(progress);
  if (recent.flatMap(({ played }) => played).length >= REPORT_GAMES) {
    report(checkpoint, recent);
    recent = [];
  }
  if (Date.now() > deadline) break;
}
// The round that has been begun is not waited for.
process.exit(0);
