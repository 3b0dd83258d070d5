import { hexOf } from '../../board/board.ts';
import type { Attachment, Corporation, Game, Run } from '../../game/state.ts';
import { operating, phaseOf } from '../../game/lookup.ts';
import { must } from '../../must.ts';
import { isRefusal } from '../../moves/refusals.ts';
import { titleOf } from '../../title/title.ts';
import { priceRun } from '../price.ts';
import { passageAt } from '../trace.ts';
import { searchLineups } from './lineups.ts';
import { Meter } from './meter.ts';
import { surveyNetwork } from './network.ts';

export interface BestRun extends Run {
  /** What the run takes to be attached, the answers already given included. */
  readonly attachments: readonly Attachment[];
  /** False where the budget ran out: the run is legal, but there may be a better one. */
  readonly proved: boolean;
  readonly nodes: number;
}

export interface SearchOptions {
  /** Also find which trains should take the cars that are still to be attached. */
  readonly attach?: boolean | undefined;
  /** In nodes, so that the answer never depends on a clock. */
  readonly budget?: number | undefined;
  /** @internal Leave everything to the sweep, even where listing routes would be quicker. The revenue is the same. */
  readonly sweepOnly?: boolean;
}

/** A few seconds' work, and several times what the densest maps need. */
const DEFAULT_BUDGET = 50_000_000;

/** The run that earns a corporation the most, with the attachments that are `given`. */
export function bestRunFor(
  game: Game,
  corporation: Corporation,
  options: SearchOptions & { readonly given?: readonly Attachment[] } = {},
): BestRun {
  const { given = [], attach = false, budget = DEFAULT_BUDGET, sweepOnly = false } = options;
  const rules = titleOf(game).routes;
  const lineups = (attach ? rules.lineups?.(game, corporation, given) : undefined) ?? [given];
  const meter = new Meter(budget);
  const runners = lineups.map((attachments) => rules.runners(game, corporation, attachments));
  let proved = true;

  /** The search knows nothing of lines that exclude each other. Where it takes both, it tries again without each. */
  function runsWithout(closed: readonly number[]): { run: Run; attachments: readonly Attachment[] }[] {
    const network = surveyNetwork(game, corporation.id, phaseOf(game).color, closed);
    const found = searchLineups(network, runners, meter, sweepOnly ? 1 : 0);
    proved &&= found.proved;
    const runs = [];
    for (const { lineup, routes } of found.finds) {
      const attachments = must(lineups[lineup]);
      const run = priceRun(game, corporation, routes, attachments);
      if (!isRefusal(run)) runs.push({ run, attachments });
      else if (run.code === 'one-line-only') {
        const hex = hexOf(game, String(run.figures.hex));
        const lines = must(hex.design.exclusiveEdges).map((edge) => passageAt(hex, edge));
        return lines.flatMap((open) => runsWithout([...closed, ...lines.filter((line) => line !== open)]));
      } else throw new Error(`The search found a run that is refused: ${run.code}`);
    }
    return runs;
  }

  const { run, attachments } = runsWithout([]).reduce((one, other) =>
    (other.run.revenue - one.run.revenue || other.run.mail - one.run.mail) > 0 ? other : one,
  );
  return { routes: run.routes, revenue: run.revenue, mail: run.mail, attachments, proved, nodes: meter.nodes };
}

/** The best run of the corporation that is operating. */
export function bestRun(game: Game, options: SearchOptions = {}): BestRun {
  const given = game.round.kind === 'operating' ? game.round.attachments : [];
  return bestRunFor(game, operating(game), { ...options, given });
}
