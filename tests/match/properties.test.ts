import fc from 'fast-check';
import { expect, test } from 'vitest';
import { seededChance } from '../../src/bots/chance.ts';
import { randomMove } from '../../src/bots/random.ts';
import { decision, newGame, playerOf, titleOf } from '../../src/index.ts';
import { everybody, isChosen, History, Match, newState, ordersOpenTo, stateFor } from '../../src/play/index.ts';
import { commandSchema } from '../../src/play/commands/schemas.ts';
import { workOut } from '../../src/play/match/work-out.ts';
import { newSave, openData } from '../../src/records/index.ts';
import { entrySchemasOf } from '../../src/records/save-schema.ts';

const RUNS = process.env.BINARIO_LONG ? 100 : 4;
const STEPS = 400;
const viaJson = (value) => JSON.parse(JSON.stringify(value));

/** Something that a player might ask for, whether or not it is his to ask. */
function randomCommand(match, chance) {
  const { game, state, history } = match;
  const player = chance.pick(everybody(state));
  const [proposal] = state.proposals;
  const moment = Math.max(0, history.length - chance.pick([1, 2, 5, 9]));
  const moveIn = (position) => [randomMove(position, decision(position), chance)];
  const move = () => {
    const actions = moveIn(game);
    return [playerOf(game, actions[0].by), { type: 'move', actions }];
  };
  const order = () => [player, { type: 'order', player, order: chance.pick(ordersOpenTo(game, player)) }];
  const answer = () => {
    const asked = chance.pick(proposal.waitingFor);
    return [asked, { type: 'answer', proposal: proposal.id, player: asked, agree: chance.pick([true, true, false]) }];
  };
  const makers = [
    [game.ending ? 0 : 50, move],
    [game.ending ? 0 : 3, () => [player, move()[1]]],
    [game.ending ? 0 : 3, order],
    [proposal ? 150 : 0, answer],
    [proposal ? 10 : 0, () => [player, { type: 'withdraw', proposal: proposal.id }]],
    [3, () => [player, { type: 'undo' }]],
    [1, () => [player, { type: 'undo', to: moment }]],
    [3, () => [player, { type: 'redo' }]],
    [2, () => [player, { type: 'restore', line: chance.between(0, match.entry) }]],
    [2, () => [player, { type: 'amend', moment, actions: moveIn(history.positionAt(moment)) }]],
    [2, () => [player, { type: 'seat', player, bot: chance.fraction() < 0.3 ? 'novice' : null }]],
    [1, () => [player, { type: 'seat', player, passesByHand: chance.pick([true, false]), proxies: [0] }]],
    [0.3, () => [player, { type: 'run-out' }]],
    [state.runningOut ? 50 : 0, () => [player, { type: 'stop-run-out' }]],
  ];
  return chance.weighted(makers, ([weight]) => weight)[1]();
}

function playAtRandom(title, seed) {
  const chance = seededChance(seed);
  const save = newSave(newGame({ title, seed, players: ['Ann', 'Ben', 'Cy'] }).setup);
  let match = new Match(save, { state: newState(3) });
  const mirror = new Match(save, { follower: true });
  let digest = structuredClone(match.history.digest);
  for (let step = 1; step <= STEPS; step++) {
    const [log, state, length] = [[...match.log], match.state, match.history.length];
    const moves = [...match.history.moves];
    const task = match.due;
    if (task && chance.pick([true, true, false])) {
      expect(match.complete(task, workOut(viaJson(task), 0.01))).toBeUndefined();
    } else {
      const [player, command] = randomCommand(match, chance);
      if (match.perform(commandSchema.parse(viaJson(command)), { held: [player] })) {
        expect([match.log.length, match.state === state]).toEqual([log.length, true]);
      } else if (command.type === 'undo' && 'undoTo' in match.log.at(-1) && match.history.length < length) {
        // Nobody else's choice is taken back without a question, unless he has given leave or his seat is a bot's.
        for (const { player: mover, proxy } of moves.slice(match.history.length).filter(isChosen)) {
          expect(mover === player || proxy === player || state.seats[mover].bot !== null).toBe(true);
        }
      }
    }
    expect(log.every((entry, index) => match.log[index] === entry)).toBe(true);
    if (!match.game.ending) expect(match.due ?? match.waitingFor[0]).toBeDefined();

    const schemaOf = entrySchemasOf(titleOf(match.game));
    const news = match.log.slice(Math.max(0, log.length - 1)).map((entry) => schemaOf(entry).parse(viaJson(entry)));
    mirror.append(news, stateFor(match.state, [0]));
    expect(mirror.history.length).toBe(match.history.length);
    if (step % 100 > 0) continue;

    // A server may drop a game from memory at any time.
    const reopened = new Match(openData(viaJson(match.toSave())).save, { state: viaJson(match.state) });
    const resumed = new Match(new History(match.toSave(), digest), { follower: true });
    digest = structuredClone(match.history.digest);
    for (const twin of [reopened, mirror, resumed]) {
      expect([twin.game, twin.log, twin.history.turns]).toEqual([match.game, match.log, match.history.turns]);
      expect(twin.history.earnings).toEqual(match.history.earnings);
      expect(twin.history.moves).toEqual(match.history.moves);
    }
    expect([reopened.state, reopened.due?.key]).toEqual([match.state, match.due?.key]);
    match = reopened;
  }
  return match;
}

test.each(['1830', '1822CA-WRS', ...(process.env.BINARIO_LONG ? ['1889', '18Chesapeake', '1822-MRS'] : [])])(
  'whatever is asked of a game of %s, its log, a mirror and a reopened copy agree',
  (title) => {
    const property = fc.property(fc.noShrink(fc.nat(1_000_000)), (seed) => void playAtRandom(title, seed));
    fc.assert(property, { seed: 18, numRuns: RUNS });
  },
);

test.runIf(process.env.BINARIO_LONG).each(['1830', '1822CA-WRS'])('any game of %s can be run out', (title) => {
  let runOut = 0;
  for (let seed = 1; seed <= 12; seed++) {
    const match = new Match(playAtRandom(title, seed).toSave());
    if (match.perform({ type: 'run-out' }, { held: everybody(match.state) })) continue;
    for (let task = match.due; task; task = match.due) expect(match.complete(task, workOut(task))).toBeUndefined();
    expect(match.game.ending).not.toBeNull();
    runOut++;
  }
  expect(runOut).toBeGreaterThan(5);
});
