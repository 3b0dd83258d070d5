import { expect, test } from 'vitest';
import { lay, pass, turnOf, using } from '../kit.ts';

const builder = (tiles = {}, id = 'PGE') => turnOf(id, {}, { tiles, privates: { P21: id } });
const dream = (hex, tile) => using('P21', lay(hex, tile));

test('BP21.1, BP21.3: P21 lays three free yellow tiles among the ordinary two, and closes', () => {
  const game = builder().play(dream('C13', '9:0'), lay('C11', '9:0'), dream('B14', '8:3'), lay('C9', '4:0'));
  expect([game.step, game.owner('P21')]).toEqual(['track', 'PGE']);
  game.play(dream('D14', '57:1'));
  expect([game.step, game.owner('P21'), game.cash('PGE')]).toEqual(['destination', undefined, 0]);
});

test('BP21.1, B7.3: they go with an upgrade, though not of one of them', () => {
  const game = builder({ D14: '57:1' }).play(dream('C13', '9:0'));
  expect(game.refusal(lay('C13', '82:0'))).toBe('hex-built-on');
  expect(game.play(lay('D14', '14:0')).allows(dream('D12', '4:0'))).toBe(true);
});

test('pitfall 15: none of them is green', () => {
  expect(builder({ D14: '57:1' }).refusal(dream('D14', '14:0'))).toBe('color-not-allowed');
});

test('BP21.2: not on a big city or a hex that costs $120', () => {
  expect(builder({}, 'CNoR').refusal(dream('N16', 'W1:0'))).toBe('power-not-there');
  expect(builder({ D14: '57:1' }).refusal(dream('E13', '9:1'))).toBe('power-not-there');
});

test('BP21.3: it closes with the step in which it was used, and is kept otherwise', () => {
  expect([builder().play(dream('C13', '9:0'), pass).owner('P21'), builder().play(pass).owner('P21')]).toEqual([
    undefined,
    'PGE',
  ]);
});
