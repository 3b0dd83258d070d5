import type { Attachment, Corporation, Game, Run } from '../../game/state.ts';
import { operating, phaseOf } from '../../game/lookup.ts';
import { must } from '../../must.ts';
import { isRefusal } from '../../moves/refusals.ts';
import { titleOf } from '../../title/title.ts';
import { priceRun } from '../price.ts';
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
  const network = surveyNetwork(game, corporation.id, phaseOf(game).color);
  const runners = lineups.map((attachments) => rules.runners(game, corporation, attachments));
  const { finds, proved } = searchLineups(network, runners, meter, sweepOnly ? 1 : 0);
  const runs = finds.map(({ lineup, routes }) => {
    const attachments = must(lineups[lineup]);
    const run = priceRun(game, corporation, routes, attachments);
    if (isRefusal(run)) throw new Error(`The search found a run that is refused: ${run.code}`);
    return { ...run, attachments, proved, nodes: meter.nodes };
  });
  return runs.reduce((best, run) => (run.mail > best.mail ? run : best));
}

/** The best run of the corporation that is operating. */
export function bestRun(game: Game, options: SearchOptions = {}): BestRun {
  const given = game.round.kind === 'operating' ? game.round.attachments : [];
  return bestRunFor(game, operating(game), { ...options, given });
}
