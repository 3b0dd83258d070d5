import { balancesIn, flowsOf, missedTotal, ranking, scoresOf, type Analysis } from '../../analysis/index.ts';
import { must } from '../../engine/index.ts';

/** Everything, for scripts. Players go by seat, so no name is ever a key. `runIds` are the file's, as in `routes`. */
export function analysisJson({ chronicle, runs = [], review }: Analysis, runIds: readonly number[]) {
  const { game, moves, rounds, phases, trains, ledger, sources } = chronicle;
  const players = ranking(scoresOf(chronicle))
    .sort((a, b) => a.player - b.player)
    .map(({ player, place, score }) => {
      const { totals, holdings, privates } = must(sources[player]);
      const { missed } = missedTotal(runs.filter(({ president }) => president === player));
      return { name: game.setup.players[player], place, worth: score, sources: totals, holdings, privates, missed };
    });
  return {
    title: game.setup.title,
    ending: game.ending,
    moves,
    players,
    rounds,
    phases,
    balances: balancesIn(chronicle),
    flows: flowsOf(ledger),
    ledger,
    trains,
    runs: runs.map(({ run, best, ...rest }, index) => ({
      at: runIds[index],
      ...rest,
      played: run.revenue,
      best: best.revenue,
    })),
    review,
  };
}
