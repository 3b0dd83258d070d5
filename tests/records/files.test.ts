import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { explainProblem, formatSave, MAX_FILE_BYTES, openData, openFile } from '../../src/index.ts';
import { factsOf, messageOf, walkthrough } from './samples.ts';

const record = { ...walkthrough('1830') };
record.players = record.players.with(0, { id: 1, name: 'Zoë' });
const text = JSON.stringify(record, null, 2);

describe('a file opens however it was saved', () => {
  test.each([
    ['UTF-8', Buffer.from(text)],
    ['UTF-8 with a byte order mark', Buffer.from(`\ufeff${text}`)],
    ['UTF-16, as Windows PowerShell writes it', Buffer.from(`\ufeff${text}`, 'utf16le')],
    ['UTF-16, high byte first', Buffer.from(`\ufeff${text}`, 'utf16le').swap16()],
    ['Windows line ends and blank lines around', Buffer.from(`\r\n${text.replaceAll('\n', '\r\n')}\r\n\r\n`)],
    ['copied from chat with its fence', Buffer.from(`\`\`\`json\n${text}\n\`\`\`\n`)],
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
    [Buffer.from(text, 'latin1'), 'save it as UTF-8'],
    [Buffer.from('bplist00\xd2\x01\x02_\x10\x0fWebMainResource', 'latin1'), 'This is a saved web page'],
    [Buffer.from('\xac\xed\x00\x05t\x00\x052.4.1', 'latin1'), 'saved by Rails'],
    ['-- Phase 2 (Operating Rounds: 1 | Train Limit: 4) --\nAda bids $165 for Camden & Amboy', 'a game’s log'],
    ['[21:04] Ada bids $165 for Camden & Amboy\n[21:05] Ben passes bidding', 'a game’s log'],
    ['{\n  "title": "1830",\n  "actions": [1, 2,]\n}', 'damaged at line 3, column 20'],
    ['\n{"title": "1830",}', 'damaged at line 2, column 18'],
    ['{"title": "1830,\n"actions": []}', 'damaged at line 1, column 11'],
    ['{"title": "1830", "actions": [\n{"id": 1},', 'cut short: it ends at line 2, column 11'],
    ['{"format": "binario", "setup": {"title": "18', 'cut short'],
    ['{"description": "Game #3", "title": "18', 'cut short'],
    [`{"actions": ${'['.repeat(100_000)}`, 'lists within lists'],
    ['[1, 2]', 'The file is JSON, but neither'],
    ['null', 'The file is JSON, but neither'],
    ['{"title": "My shopping list"}', 'The file is JSON, but neither'],
    ['{"format": "binario", "version": 99}', 'a save of format 99, which needs a newer Binario'],
    ['{"format": "binario", "version": 1}', 'Its “setup” is missing'],
    [JSON.stringify({ ...record, title: '1846' }), /Binario has no title “1846”\. It has .*1822CA, .*1830, /],
    [JSON.stringify({ ...record, players: record.players.slice(0, 1) }), '1830 is for 2 to 6 players, not 1.'],
    [JSON.stringify({ ...record, players: [{ name: 'A' }, { name: 'A' }] }), 'Two players are called “A”.'],
    [
      JSON.stringify({ ...record, players: ['A', 'B'].map((name) => ({ id: 7, name })) }),
      'Two players have the id “7”.',
    ],
    [JSON.stringify({ ...record, players: Array(200_000).fill(0) }), 'Its “players” is missing'],
    [JSON.stringify({ ...record, players: [{ id: 1 }] }), 'Its “players.0.name” is missing'],
    [JSON.stringify({ ...record, settings: { optional_rules: ['fast'] } }), '1830 has no option “fast”.'],
    [JSON.stringify({ ...record, actions: [{ ...record.actions[0], entity_type: 'Player' }] }), 'Its “entity_type” is'],
    [JSON.stringify({ ...record, status: 'archived', actions: [] }), 'archived on 18xx.games'],
  ])('case %#', (content, cause) => {
    expect(messageOf(openFile(Buffer.from(content)))).toMatch(cause);
  });

  test.each([
    ['its name', { ...record, description: 'League game #3' }, 'League game'],
    ['its chat', { ...record, actions: [{ id: 1, type: 'message', message: 'tile #57' }] }, 'tile'],
  ])('one that the site’s Download button cut at a # in %s', (_, whole, words) => {
    const [downloaded] = JSON.stringify(whole, null, 2).split('#');
    expect(messageOf(openFile(downloaded))).toMatch(new RegExp(`after “${words}”.*Download.*Copy.*Paste a game`));
  });

  test.each([
    ['nested', '['.repeat(9e6) + ']'.repeat(9e6)],
    ['side by side', `{"title":"1830","actions":[${'{},[],'.repeat(3e6)}0]}`],
    ['of as many names', `{${Array.from({ length: 2e5 }, (_, index) => `"${index}\\"":0`).join()}}`],
  ])('countless lists or fields, %s, are refused without being built', (_, content) => {
    const parse = vi.spyOn(JSON, 'parse');
    const opened = openFile(content);
    expect(parse).not.toHaveBeenCalled();
    parse.mockRestore();
    expect(messageOf(opened)).toContain('far more lists');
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
