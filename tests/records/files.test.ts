import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { explainProblem, formatSave, MAX_FILE_BYTES, openData, openFile } from '../../src/index.ts';
import { factsOf, messageOf, walkthrough } from './samples.ts';

const record = { ...walkthrough('1830') };
record.players = record.players.with(0, { id: 1, name: 'Zoë' });
const text = JSON.stringify(record, null, 2);

describe('a file opens however it was saved', () => {
  test.each([
    ['UTF-8', Buffer.from(text)],
    ['UTF-8 with a byte order mark', Buffer.from(`\ufeff${text}`)],
    ['Windows line ends and blank lines around', Buffer.from(`\r\n${text.replaceAll('\n', '\r\n')}\r\n\r\n`)],
    ['UTF-16 as PowerShell writes it', Buffer.from(`\ufeff${text}`, 'utf16le')],
    ['UTF-16 without a mark', Buffer.from(text, 'utf16le')],
    ['big-endian UTF-16', Buffer.from(`\ufeff${text}`, 'utf16le').swap16()],
    ['copied from chat with its fence', Buffer.from(`\`\`\`json\n${text}\n\`\`\`\n`)],
    ['Windows-1252', Buffer.from(text, 'latin1')],
  ])('%s', (_, bytes) => {
    const opened = openFile(bytes);
    expect(opened.save.setup.players[0]).toBe('Zoë');
    expect(opened.facts()).toEqual(factsOf(record));
  });
});

describe('a record opens however it is spelt', () => {
  const canada = walkthrough('1822CA');
  const respelt = (change) => ({
    ...canada,
    actions: canada.actions.map((action) => ({ ...action, ...change(action) })),
  });
  const nameOf = (id) => canada.players.find((player) => player.id === id).name;

  test.each([
    ['a title in another case', { ...canada, title: ' 1822ca' }],
    ['players by name', respelt(({ entity, entity_type }) => entity_type === 'player' && { entity: nameOf(entity) })],
    ['players’ ids as text', respelt(({ entity }) => ({ entity: String(entity) }))],
    ['actions’ ids as text', respelt(({ id }) => ({ id: String(id) }))],
    ['minors as numbers', respelt(({ entity }) => /^\d+$/.test(entity) && { entity: Number(entity) })],
    [
      'minors as an entity type',
      respelt(({ entity }) => typeof entity === 'string' && /^\d+$/.test(entity) && { entity_type: 'minor' }),
    ],
  ])('%s', (_, spelt) => {
    expect(factsOf(spelt)).toEqual(factsOf(canada));
  });

  test('a player may be named __proto__, and have no id', () => {
    const names = ['__proto__', 'constructor', 'toString', 'Di'];
    const actions = record.actions.map((action) =>
      action.entity_type === 'player' ? { ...action, entity: names[action.entity - 1] } : action,
    );
    const facts = factsOf({ ...record, players: names.map((name) => ({ name })), actions });
    expect(facts['player.__proto__.cash']).toBe(factsOf(record)['player.1.cash']);
  });
});

describe('a file that is no game names the cause', () => {
  test.each([
    ['', 'The file is empty.'],
    [' \n', 'The file is empty.'],
    ['Ada bids 165', 'The file is not JSON'],
    ['<!DOCTYPE html>\n<html lang="en">', 'This is a saved web page'],
    ['From: <Saved by Blink>\nSnapshot-Content-Location: …', 'This is a saved web page'],
    ['https://18xx.games/game/26855', 'This is the address of a game'],
    [JSON.stringify({ ...record, actions: Array(100_001).fill(0) }), 'more than 100,000 actions'],
    [
      JSON.stringify({ ...record, actions: [{ id: 1, auto_actions: Array(100_000).fill(0) }] }),
      'more than 100,000 actions',
    ],
    [JSON.stringify({ format: 'binario', version: 1, log: Array(100_001).fill(0) }), 'more than 100,000 actions'],
    [text.slice(0, 900), 'cut short or damaged'],
    ['[1, 2]', 'The file is JSON, but neither'],
    ['null', 'The file is JSON, but neither'],
    ['{"title": "My shopping list"}', 'The file is JSON, but neither'],
    ['{"format": "binario", "version": 99}', 'a save of format 99, which needs a newer Binario'],
    ['{"format": "binario", "version": 1}', 'Its “setup” is missing'],
    [
      JSON.stringify({ ...record, title: '1846' }),
      'Binario has no title “1846”. It has 1830, 1822CA, 1822CA-ERS, 1822CA-WRS.',
    ],
    [JSON.stringify({ ...record, players: record.players.slice(0, 1) }), '1830 is for 2 to 6 players, not 1.'],
    [JSON.stringify({ ...record, players: [{ name: 'A' }, { name: 'A' }] }), 'Two players are called “A”.'],
    [
      JSON.stringify({ ...record, players: ['A', 'B'].map((name) => ({ id: 7, name })) }),
      'Two players have the id “7”.',
    ],
    [JSON.stringify({ ...record, players: Array(200_000).fill(0) }), 'Its “players” is missing'],
    [JSON.stringify({ ...record, players: [{ id: 1 }] }), 'Its “players.0.name” is missing'],
    [JSON.stringify({ ...record, settings: { optional_rules: ['fast'] } }), '1830 has no option “fast”.'],
    [JSON.stringify({ ...record, status: 'archived', actions: [] }), 'archived on 18xx.games'],
  ])('case %#', (content, cause) => {
    expect(messageOf(openFile(Buffer.from(content)))).toContain(cause);
  });

  test('one over the limit is not even decoded', () => {
    expect(messageOf(openFile(new Uint8Array(MAX_FILE_BYTES + 1)))).toContain('larger than 20 MB');
  });
});

/** Every place in a JSON value, as the object that holds it and its key. */
const placesIn = (value) =>
  Object.keys(value).flatMap((key) => [
    [value, key],
    ...(typeof value[key] === 'object' && value[key] ? placesIn(value[key]) : []),
  ]);

const oddValue = fc.oneof(
  fc.constantFrom(
    undefined,
    null,
    '',
    -1,
    0,
    1,
    2,
    7,
    1.5,
    1e300,
    true,
    [],
    {},
    [[]],
    ['local'],
    '__proto__',
    'constructor',
  ),
  fc.constantFrom(
    'PRR',
    'GWR',
    '14',
    'bank',
    'H12',
    'H12/9',
    'AG13',
    'MH',
    'P1',
    'M14',
    '2-0',
    'L-0',
    'PRR_0',
    '57-0-0',
    'company',
  ),
  fc.constantFrom('pass', 'undo', 'redo', 'run', 'choose', 'bankrupt', 'end_game', 'par'),
  fc.jsonValue({ maxDepth: 1 }),
);

describe.each(['1830', '1822CA'])('whatever is changed in a file of %s', (title) => {
  const save = JSON.parse(formatSave(openData(walkthrough(title)).save));

  test.each([
    ['a record', walkthrough(title)],
    ['a save', save],
  ])('%s opens, or is refused in a sentence with all that came before intact', (_, original) => {
    const count = placesIn(original).length;
    const property = fc.property(fc.nat(count - 1), oddValue, (place, value) => {
      const data = structuredClone(original);
      const [holder, key] = placesIn(data)[place];
      holder[key] = value;
      const opened = openFile(Buffer.from(JSON.stringify(data)));
      if (!opened.ok) expect(explainProblem(opened.problem)).toMatch(/^[A-Z].+\.$/s);
      if (opened.save) expect(openFile(Buffer.from(formatSave(opened.save))).game).toEqual(opened.game);
    });
    fc.assert(property, { seed: 1830, numRuns: process.env.BINARIO_LONG ? 20_000 : 200 });
  });
});
