// Positions in which an earlier `master` went wrong. tests/bots/track.test.ts has the one about track.
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { botConsents, botCounterOffer, corporationOf, decision, hints, playGame, playOn } from '../../src/index.ts';
import { openFile } from '../../src/records/index.ts';

const load = (name) => openFile(readFileSync(new URL(`positions/${name}.json`, import.meta.url))).game;

/** The position once the awaited party's turn is over. */
function afterTurn(game, effort) {
  const { actor } = decision(game);
  const seats = game.players.map(() => 'master');
  return playOn(game, seats, { effort, until: (now) => decision(now).actor !== actor }).game;
}

describe.each(process.env.BINARIO_LONG ? [0, 0.02, 0.2, 1] : [0.02])('master at effort %d', (effort) => {
  test('opens phase 3 with an idle treasury, to sell its president’s private', () => {
    const game = afterTurn(load('will-not-open-phase-3'), effort);
    expect(corporationOf(game, 'PRR').trains.map(({ name }) => name)).toContain('3');
    expect(game.companies.find(({ id }) => id === 'CA').owner).toBe('PRR');
  });

  test('withholds for the track that its diesel lacks', () => {
    const game = afterTurn(load('too-poor-to-build'), effort);
    expect(corporationOf(game, 'B&O').cash).toBeGreaterThanOrEqual(120);
  });

  test('starts the major that costs it nothing', () => {
    expect(corporationOf(afterTurn(load('1822CA-never-starts-its-major'), effort), 'CPR').president).toBe(2);
  });
});

test('a hint says what the treasury is saving for', () => {
  const game = load('too-poor-to-build');
  const [{ reason }] = hints(game, decision(game).awaited);
  expect(reason).toEqual({ code: 'saves-to-build', figures: { cost: 120, gain: 230 } });
});

test('masters do not wait for each other to buy the 2-trains', () => {
  const roundsOfPhase2 = Array.from({ length: 12 }, (_, seed) => {
    const request = { title: '1830', players: [...'ABCD'], seed };
    return playGame(request, Array(4).fill('master'), { effort: 0, until: ({ phase }) => phase > 0 }).game.stockRound;
  });
  expect(roundsOfPhase2.reduce((sum, rounds) => sum + rounds) / roundsOfPhase2.length).toBeLessThan(3);
});

test('it does not sell CA for $83', () => {
  const action = { type: 'buy-company', by: 'B&O', company: 'CA', price: 83 };
  const request = { level: 'master', game: load('sells-CA-for-83'), player: 1, action };
  expect(botConsents(request)).toBe(false);
  expect(botCounterOffer(request) ?? 320).toBe(320);
});

test('it does not agree to stop in the second operating round', () => {
  const game = load('resigns-in-the-second-operating-round');
  const action = { type: 'end-game', by: 3 };
  expect([0, 1, 2].map((player) => botConsents({ level: 'master', game, player, action }))).toEqual([
    false,
    false,
    false,
  ]);
});
