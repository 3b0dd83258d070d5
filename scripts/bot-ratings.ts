// Derives the bots' fixed ratings from the arena's results in docs/bots.md: `npx tsx scripts/bot-ratings.ts`.
// Each family takes those of its first title in that table.
import { readFileSync, writeFileSync } from 'node:fs';
import { ratingsFrom } from '../src/bots/rating.ts';
import { findTitle, must } from '../src/engine/index.ts';
import '../src/titles/index.ts';

const rows = readFileSync(new URL('../docs/bots.md', import.meta.url), 'utf8')
  .split('\n')
  .map((line) => line.split('|').map((cell) => cell.trim().replaceAll('`', '')));
const rowOf = (one: string, three: string) => must(rows.find((cells) => cells[1] === one && cells[2] === three));

const done = new Set<string>();
for (const [column, heading] of rowOf('one', 'against three').entries()) {
  const title = findTitle(heading);
  if (!title || done.has(title.family)) continue;
  done.add(title.family);
  const wins = (one: string, three: string) => parseFloat(must(rowOf(one, three)[column])) / 100;
  const ratings = ratingsFrom(wins('club', 'novice'), wins('master', 'club'));
  if (!Object.values(ratings).every(Number.isFinite)) throw new Error(`The results of ${heading} give no rating.`);
  const file = new URL(`../src/families/${title.family}/bot/ratings.json`, import.meta.url);
  writeFileSync(file, `${JSON.stringify(ratings, null, 2)}\n`);
  console.log(heading, ratings);
}
