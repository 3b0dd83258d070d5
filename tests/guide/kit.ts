import { existsSync, readdirSync } from 'node:fs';
import { listTitles, roomOf } from '../../src/engine/index.ts';
import { lessonsOf, puzzlesOf } from '../../src/guide/room.ts';
import '../../src/titles/index.ts';

for (const folder of readdirSync('src/titles')) {
  if (existsSync(`src/titles/${folder}/guide`)) await import(`../../src/titles/${folder}/guide/index.ts`);
}

const rooms = [...new Set(listTitles().map((title) => roomOf(title, 'guide')))];

export const guidesIn = (locale) => Promise.all(rooms.map(async ({ guides }) => (await guides[locale]()).guide));

export const companionsIn = (locale) =>
  Promise.all(rooms.map(async ({ companions }) => (await companions[locale]()).companion));

const guides = await guidesIn('en');

export const GUIDED = guides.map(({ title }) => title.id);
export const WALKTHROUGHS = Object.fromEntries(
  guides.filter((guide) => guide.walkthrough).map(({ title, walkthrough }) => [title.id, walkthrough]),
);
export const LESSONS = Object.fromEntries(lessonsOf(guides).map(({ id, lesson }) => [id, lesson]));
export const LESSON_TEXTS = Object.fromEntries(lessonsOf(guides).map(({ id, text }) => [id, text]));
export const LESSON_IDS = lessonsOf(guides).map(({ id }) => id);
export const PUZZLES = puzzlesOf(guides).map(({ guide, game, puzzle, number }) => ({
  ...puzzle,
  title: guide.title.id,
  game,
  number,
}));
