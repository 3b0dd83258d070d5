import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { openData, worth } from '../../src/index.ts';
import { readJson, SHARED } from '../kit/shared.ts';
import { reduce } from './reduce.ts';

const files = existsSync(SHARED) ? readdirSync(SHARED, { recursive: true }) : [];
const real = files.filter((name) => /records\/[^/]+\/real\/[^.]+\.json$/.test(name.replaceAll('\\', '/')));

const games = process.env.BINARIO_LONG ? real : real.filter((_, index) => index % 4 === 0);

const money = (game) => ({
  scores: game.players.map(({ id }) => worth(game, id)),
  treasuries: game.corporations.map(({ cash }) => cash),
  bank: game.bank,
  ending: game.ending,
});

describe.skipIf(real.length === 0)('a real game, reduced to its costs and revenues, ends the same', () => {
  test.for(games)('%s', (name, { skip }) => {
    const opened = openData(readJson(join(SHARED, name)), { lenient: true });
    if (opened.problem?.refusal?.code === 'unknown-title') skip();
    const { game, original } = reduce(opened.save);
    expect(money(game)).toEqual(money(original));
  });
});
