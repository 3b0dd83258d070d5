// What a move of master's costs at full effort: npx tsx bench/bots.ts [GAMES]
// It is asked at every tenth decision of games among clubs. The times are CPU time, so a busy machine changes them little.
import { botMove, playGame } from '../src/bots/index.ts';
import { decision, must, type Game } from '../src/engine/index.ts';
import '../src/titles/index.ts';

const EVERY = 10;
const games = Number(process.argv[2] ?? 2);

for (const title of ['1830', '1822CA']) {
  const times: number[] = [];
  let decisions = 0;
  const time = (game: Game) => {
    const { awaited, automatic } = must(decision(game));
    if (automatic || ++decisions % EVERY !== 0) return false;
    const start = process.cpuUsage();
    botMove({ level: 'master', game, player: awaited });
    times.push(process.cpuUsage(start).user / 1000);
    return false;
  };
  for (let seed = 1; seed <= games; seed++) {
    playGame({ title, players: ['A', 'B', 'C', 'D'], seed }, ['club', 'club', 'club', 'club'], { until: time });
  }
  times.sort((a, b) => a - b);
  const at = (share: number) => `${must(times[Math.floor(share * (times.length - 1))]).toFixed(0)} ms`;
  console.log(`${title}: ${String(times.length)} moves; median ${at(0.5)}, nine in ten ${at(0.9)}, slowest ${at(1)}`);
}
