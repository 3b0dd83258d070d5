import assert from 'node:assert/strict';
import { seededChance } from '../../src/bots/chance.ts';
import { randomMove } from '../../src/bots/random.ts';
import {
  apply,
  bestRun,
  copyGame,
  decision,
  explainRefusal,
  formatSave,
  makerOf,
  newGame,
  newSave,
  openFile,
  play,
  playerOf,
  titleOf,
} from '../../src/index.ts';
import { checkConservation } from '../kit/conservation.ts';
import { actionsToTry, isOffered } from '../kit/offers.ts';
import { checkNetwork, checkReach } from './caches.ts';
import { nearMisses } from './near-misses.ts';

/** Far more than a hundred stock rounds need. A game that gets here is stuck in a loop. */
const MOST_MOVES = 100_000;

/** One position in so many gets each of the dearer checks. */
const ONE_IN = { offers: 20, reach: 10, network: 20, json: 40, saveFile: 600 };

const ALWAYS_OPEN = ['end-game', 'correct'];

const json = JSON.stringify;

function checkDecision(game, { awaited, actor, players, choices, automatic }) {
  assert.equal(awaited, playerOf(game, actor));
  const own = choices.filter((choice) => !ALWAYS_OPEN.includes(choice.type) && makerOf(game, choice) === awaited);
  assert(own.length > 0, 'the game is stuck: the awaited player has no choice');
  const makers = choices.filter(({ type }) => type !== 'correct').map((choice) => makerOf(game, choice));
  assert.deepEqual(players, [...new Set([awaited, ...makers])]);
  assert(!automatic || isOffered({ choices }, automatic), 'the automatic move is not among the choices');
}

const explained = new Set();

/** A message that lacks a figure comes out as its bare code. */
function checkExplained(refusal) {
  const shape = `${refusal.code} ${refusal.rule} ${Object.keys(refusal.figures)}`;
  if (explained.has(shape)) return;
  explained.add(shape);
  const sentence = explainRefusal(refusal);
  assert(/ .*\.$/.test(sentence) && !/undefined|NaN|∞/.test(sentence), `${json(refusal)} reads "${sentence}"`);
}

/** All that is offered is accepted. Near misses, and moves that were on offer earlier, are accepted only if offered. */
function checkOffers(game, next, earlier, chance, tally) {
  const before = json(game);
  const offered = next.choices.map((choice) => actionsToTry(game, choice));
  assert(!offered.some((actions) => actions.length === 0), 'a choice offers nothing');
  for (const action of offered.flat()) {
    const outcome = apply(game, action);
    assert(outcome.ok, `${json(action)} is offered but refused: ${json(outcome.refusal)}`);
    checkConservation(game, outcome.game);
    tally.accepted++;
  }

  const samples = offered.map((actions) => chance.pick(actions));
  const stale = [...earlier.values()].flatMap((action) => [action, { ...action, by: next.actor }]);
  const draft = copyGame(game);
  for (const action of [...samples.flatMap((sample) => nearMisses(game, sample, chance)), ...stale]) {
    if (isOffered(next, action)) continue;
    const refusal = play(draft, action);
    assert(refusal, `${json(action)} is accepted but not offered`);
    checkExplained(refusal);
    tally.refused++;
  }
  assert.equal(json(draft), before, 'a refused move changed the game');
  assert.equal(json(game), before, 'trying moves on copies changed the game');
  for (const action of samples) earlier.set(`${action.type} ${action.power}`, action);
}

function reopened(setup, actions) {
  const log = actions.map((action, index) => ({ number: index + 1, action }));
  const opened = openFile(new TextEncoder().encode(formatSave({ ...newSave(setup), log })));
  assert(opened.ok, `the saved game does not open: ${json(opened.problem)}`);
  return opened.game;
}

/**
 * Plays a seeded game to its end and checks every promise of the engine on the way. Beside it runs a twin that is
 * changed in place, and that is saved and reloaded now and then, so it also starts with nothing cached. `meddle` may
 * give a move in place of the random player's.
 */
export function playChecked(request, meddle = () => undefined) {
  const [moves, checks] = [seededChance(request.seed), seededChance(-1 - request.seed)];
  const sometimes = (check) => checks.between(1, ONE_IN[check]) === 1;
  const tally = { accepted: 0, refused: 0, reaches: 0 };
  const [actions, events, earlier] = [[], [], new Map()];
  const hasMap = !request.options?.physical_board;
  let game = newGame(request);
  let twin = newGame(request);
  assert.equal(
    game.players.reduce((sum, { cash }) => sum + cash, game.bank),
    titleOf(game).bank,
  );

  try {
    for (let next = decision(game); next; next = decision(game)) {
      assert(actions.length < MOST_MOVES, 'the game does not end');
      checkDecision(game, next);
      if (sometimes('network')) checkNetwork(game);
      if (hasMap && typeof next.actor === 'string' && sometimes('reach')) checkReach(game, next.actor, tally);
      if (!earlier.has(next.step) || sometimes('offers')) checkOffers(game, next, earlier, checks, tally);
      earlier.set(next.step, { type: 'pass', by: next.actor, step: next.step });

      if (sometimes('saveFile')) twin = reopened(game.setup, actions);
      if (sometimes('json')) {
        twin = JSON.parse(json(twin));
        assert.deepEqual(twin, game, 'the twin differs');
        assert.deepEqual(decision(twin), next, 'the twin has other choices');
        if (hasMap && next.step === 'run')
          assert.deepEqual(bestRun(twin), bestRun(game), 'the twin has another best run');
      }

      const action = meddle(game, checks) ?? randomMove(game, next, moves);
      actions.push(action);
      const outcome = apply(game, action);
      assert(outcome.ok, `the random player's move is refused: ${json(outcome.refusal)}`);
      assert.equal(play(twin, action), undefined, 'the twin refuses the move');
      checkConservation(game, outcome.game);
      events.push(...outcome.events);
      game = outcome.game;
    }
    assert.deepEqual(twin, game, 'the twin differs');
    assert.deepEqual(reopened(game.setup, actions), game, 'the saved game differs');
  } catch (error) {
    const moment = `at ${game.step}, with move ${actions.length}, ${json(actions.at(-1))}`;
    throw new Error(`${json(request)} ${moment}: ${error.message}`, { cause: error });
  }
  return { game, actions, events, tally };
}

/** The game of a seed, where the seeds go through the given set-ups in turn. */
function requestOf(setups, seed) {
  const { players, ...setup } = setups[seed % setups.length];
  return { ...setup, seed, players: Array.from('ABCDEFG').slice(0, players) };
}

/** `count` games, or `longCount` in a long run. */
export const requests = (setups, count, longCount) =>
  Array.from({ length: process.env.BINARIO_LONG ? longCount : count }, (_, seed) => requestOf(setups, seed));

/** The same game as `playChecked` plays, many times faster. */
function playUnchecked(request) {
  const [game, chance] = [newGame(request), seededChance(request.seed)];
  const [actions, events] = [[], []];
  for (let next = decision(game); next; next = decision(game)) {
    actions.push(randomMove(game, next, chance));
    assert.equal(play(game, actions.at(-1)), undefined);
    events.push(...game.events);
  }
  return { game, actions, events };
}

const MOST_SEEDS = 300;

/**
 * Which of the `wanted` features no checked game shows. A change of rules reshuffles what each seed brings, so further
 * seeds are tried for whatever has not been `seen`, and a game that shows any of it is played again with every check.
 */
export function neverShown(wanted, seen, setups, featuresOf) {
  const missing = new Set(wanted.filter((feature) => !seen.has(feature)));
  for (let seed = 0; seed < MOST_SEEDS && missing.size > 0; seed++) {
    const request = requestOf(setups, 10_000 + seed);
    if (!featuresOf(playUnchecked(request)).some((feature) => missing.has(feature))) continue;
    for (const feature of featuresOf(playChecked(request))) missing.delete(feature);
  }
  return [...missing];
}
