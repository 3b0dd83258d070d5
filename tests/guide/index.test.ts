import { expect, test } from 'vitest';
import { exampleRun } from '../../src/guide/walkthroughs/example.ts';
import { puzzlesOf } from '../../src/guide/room.ts';
import { GUIDED, guidesIn, LESSON_IDS } from './kit.ts';

const guides = await guidesIn('en');

test('a puzzle keeps the number under which its progress is stored, whatever titles there are', () => {
  const numbered = (some) => puzzlesOf(some).map(({ guide, number }) => `${number} ${guide.title.id}`);
  const released = Array.from({ length: 12 }, (_, place) => `${place + 1} ${place < 6 ? '1830' : '1822CA'}`);
  expect(numbered(guides.toReversed()).slice(0, 12)).toEqual(released);
  expect(numbered(guides.filter(({ title }) => title.id === '1822CA'))).toEqual(released.slice(6));
});

test('no two puzzles or lessons have one address', () => {
  const addresses = [...puzzlesOf(guides).map(({ number }) => number), ...LESSON_IDS];
  expect(new Set(addresses).size).toBe(addresses.length);
});

test.each(guides.map((guide) => [guide.title.id, guide]))(
  '%s has a run to draw, and a game to try next',
  (id, guide) => {
    expect(exampleRun(guide.example ?? guide.walkthrough).run.revenue).toBeGreaterThan(0);
    const next = guide.text.page.next.map(({ title }) => title);
    expect(next).not.toContain(id);
    expect(next.filter((title) => GUIDED.includes(title))).not.toEqual([]);
  },
);
