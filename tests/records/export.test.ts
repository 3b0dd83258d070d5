import { existsSync } from 'node:fs';
import { join, relative } from 'node:path';
import { describe, expect, test } from 'vitest';
import { playGame } from '../../src/bots/index.ts';
import {
  decision,
  exportRecord,
  factsOf,
  formatRecord,
  liveMoves,
  openData,
  openFile,
  play,
  worth,
} from '../../src/index.ts';
import { record1822 } from '../../src/families/1822/record/index.ts';
import { liveItems } from '../../src/records/site/live.ts';
import { findRecords, RECORDS } from '../conformance/records.ts';
import { readJson } from '../kit/shared.ts';
import { messageOf, walkthrough } from './samples.ts';

const LONG = Boolean(process.env.BINARIO_LONG);
/** What stays as it is while the site skips ahead. */
const holdings = (game) => Object.entries(factsOf(game)).filter(([key]) => /^hex|shares|trains$/.test(key));
const scoresOf = (game) => game.players.map(({ id }) => worth(game, id));

function reopen(record, options?) {
  const opened = openFile(Buffer.from(formatRecord(record)), options);
  if (!opened.ok) throw new Error(messageOf(opened));
  return opened;
}

/** A record's live moves, without what F10.5 lets a writer choose and the keys that old records lack. */
function essence(record) {
  const seatOf = (id) => record.players.findIndex((player) => String(player.id ?? player.name) === String(id));
  const design = (id) => id?.replace(/[-_]\d+$/, '');
  const moves = liveItems(record1822(), record.actions).items.flatMap(({ move }) => move ?? []);
  return moves.map((move) => {
    const { type, entity, entity_type, company, corporation, price, hex, rotation, kind, choice, target, train } = move;
    if (type === 'end_game') return { type };
    const who = entity_type === 'player' ? [seatOf(entity)] : [entity, ...(move.combo_entities ?? [])].sort();
    return {
      // FB3.1: a repayment of all that can be repaid has two spellings.
      type: type.replace('_partial', ''),
      ...{ who, entity_type, company, corporation, price, hex, rotation, kind, choice, target },
      // FB3.6: a minor's first train may go by its true id or by L-0.
      train: move.variant === 'L' ? 'L' : train,
      tile: design(move.tile),
      city: move.city?.split('-').at(-1),
      tokenType: move.token_type ?? undefined,
      exchange: move.exchange ?? undefined,
      sharePrice: move.share_price ?? undefined,
      shares: move.shares && [design(move.shares[0]), move.percent ?? move.shares.length * 10],
      routes: move.routes?.map((route) => route.train),
    };
  });
}

/** Each route's legs whichever way they are written, and what it earned. */
const runsOf = (record) =>
  liveItems(record1822(), record.actions)
    .items.flatMap(({ move }) => move?.routes ?? [])
    .map(({ connections, revenue }) => ({
      legs: connections.map((leg) => [leg.join(), leg.toReversed().join()].sort()[0]).sort(),
      revenue,
    }));

function expectRoundTrip(original, options?) {
  const first = openData(original, options);
  const { record, departure } = exportRecord(first.save);
  expect(departure).toBeUndefined();
  expect(factsOf(reopen(record, options).game)).toEqual(factsOf(first.game));
  expect(essence(record)).toEqual(essence(original));
  const routes = liveMoves(first.save.log).flatMap(({ action }) => action.routes ?? []);
  const written = runsOf(record);
  runsOf(original).forEach(({ legs, revenue }, index) => {
    if (!routes[index].irregular) expect(written[index]).toEqual({ legs, revenue: revenue ?? written[index].revenue });
  });
  return record;
}

test.each(['1830', '1822CA'])('the walkthrough of %s is written as it was read, in the envelope of F10', (title) => {
  const record = expectRoundTrip(walkthrough(title));
  expect(record).toMatchObject({ title, status: 'active', settings: { optional_rules: [], seed: expect.any(Number) } });
  expect(record.players.map(({ id }) => id)).toEqual([1, 2, 3, 4]);
  expect(record.actions.map(({ id }) => id)).toEqual(record.actions.map((_, index) => index + 1));
});

describe.skipIf(!existsSync(RECORDS))('conformance: a shared record survives import, export and import', () => {
  const names = existsSync(RECORDS) ? findRecords(RECORDS).map((file) => relative(RECORDS, file)) : [];
  const sample = names.filter((name, index) => LONG || name.startsWith('irregular') || index % 8 === 0);

  test.each(sample)('%s', (name) => {
    const original = readJson(join(RECORDS, name));
    const record = expectRoundTrip(original, { lenient: name.startsWith('irregular') });
    if (record.status === 'finished' && original.game_end_reason)
      expect(record.game_end_reason).toBe(original.game_end_reason);
  });
});

describe.each(['1830', '1822CA'])('bot games of %s', (family) => {
  const seeds = Array.from({ length: LONG ? 100 : 1 }, (_, index) => index + 1);

  function played(seed, followSite) {
    const title = family === '1830' ? family : ['1822CA-WRS', '1822CA-ERS', '1822CA'][seed % 3];
    const players = ['Ada', 'Ben', '__proto__', 'Di', 'Ed'].slice(0, 3 + (seed % 3));
    // The random player reaches the corners that a sensible one never does.
    const seats = players.map((_, seat) => ((seed + seat) % 2 === 0 ? 'random' : 'novice'));
    return playGame({ title, players, seed, followSite }, seats);
  }

  test.each(seeds)('game %i, which follows the site, comes back with the same scores', (seed) => {
    const { game, save } = played(seed, true);
    const { record, departure } = exportRecord(save);
    expect(departure).toBeUndefined();
    expect(factsOf(reopen(record).game)).toEqual(factsOf(game));
    expect(Object.values(record.result)).toEqual(scoresOf(game));
  });

  test.each(seeds)('game %i, by the right rules, does so too or stops where the site departs', (seed) => {
    const { game, save } = played(seed, false);
    const { record, departure } = exportRecord(save);
    const again = reopen(record).game;
    if (!departure) expect(factsOf(again)).toEqual(factsOf(game));
    else {
      const after = openData(save, { to: departure.number }).game;
      expect(save.log[departure.moment - 1].action).toEqual(departure.action);
      expect(holdings(again)).toEqual(holdings(openData(save, { to: departure.number - 1 }).game));
      expect(play(again, departure.action) ?? factsOf(again)).not.toEqual(factsOf(after));
    }
  });
});

describe('a rule that the site lacks', () => {
  const HOUSE_RULE = { acquire_minor_after_one_turn: true };

  test('is no obstacle until it is used', () => {
    const { save, game } = openData(walkthrough('1822CA'));
    const { record, departure } = exportRecord({
      ...save,
      setup: { ...save.setup, options: HOUSE_RULE, followSite: false },
    });
    expect(departure).toBeUndefined();
    expect(record.settings.optional_rules).toEqual([]);
    expect(factsOf(reopen(record).game)).toEqual(factsOf(game));
  });

  test('A3.16: the export names the sale of CA that the site would refuse, and keeps all before it', () => {
    const until = (game) => game.round.kind === 'stock' && game.stockRound === 2;
    const { save, game } = playGame({ title: '1830', players: ['Ada', 'Ben', 'Cy'] }, Array(3).fill('novice'), {
      until,
    });
    const actions = [];
    const sale = () => decision(game).choices.find(({ type, company }) => type === 'buy-company' && company === 'CA');
    const make = (action) => expect(play(game, actions[actions.push(action) - 1])).toBeUndefined();
    if (!sale()) make({ type: 'pass', by: decision(game).actor, step: 'stock' });
    make({ type: 'buy-company', by: sale().by, company: 'CA', price: 1 });
    const log = [...save.log, ...actions.map((action, index) => ({ number: save.log.length + index + 1, action }))];

    const { record, departure } = exportRecord({ ...save, log });
    expect(departure).toMatchObject({ number: log.length, moment: log.length, action: actions.at(-1) });
    expect(factsOf(reopen(record).game)).toEqual(factsOf(openData({ ...save, log: log.slice(0, -1) }).game));
  });
});
