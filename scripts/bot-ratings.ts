// Derives the bots' fixed ratings from the arena's results in docs/bots.md: `npx tsx scripts/bot-ratings.ts`.
// Every family takes those of the table's first title, which has been measured best.
import { readFileSync, writeFileSync } from 'node:fs';
import { ratingsFrom } from '../src/bots/rating.ts';
import { listTitles, must } from '../src/engine/index.ts';
import '../src/titles/index.ts';

const rows = readFileSync(new URL('../docs/bots.md', import.meta.url), 'utf8')
  .split('\n')
  .map((line) => line.split('|').map((cell) => cell.trim().replaceAll('`', '')));
const rowOf = (one: string, three: string) => must(rows.find((cells) => cells[1] === one && cells[2] === three));

const FIRST_TITLE = 4;
const wins = (one: string, three: string) => parseFloat(must(rowOf(one, three)[FIRST_TITLE])) / 100;
const ratings = ratingsFrom(wins('club', 'novice'), wins('master', 'club'));
if (!Object.values(ratings).every(Number.isFinite)) throw new Error('The results give no rating.');
for (const family of new Set(listTitles().map((title) => title.family))) {
  const file = new URL(`../src/families/${family}/bot/ratings.json`, import.meta.url);
  writeFileSync(file, `${JSON.stringify(ratings, null, 2)}\n`);
}
console.log(ratings);
