import {
  awaitedPower,
  isRefusal,
  operating,
  operatingRoundOf,
  partnersAmong,
  priceRun,
  refuse,
} from '../../../engine/index.ts';
import type { Game, Route } from '../../../engine/index.ts';
import { illegal, isProblem } from '../../../records/problem.ts';
import type { RecordRoom } from '../../../records/room.ts';
import { readLay } from '../../../records/site/read-move.ts';
import { readRoutes } from '../../../records/site/read-route.ts';
import { outOfPlace, type Readers } from '../../../records/site/reading.ts';
import type { SiteRoute } from '../../../records/site/schema.ts';

/** The site has paid the destination bonus to an E-train and to another train of one run. This finds such a run. */
function withRepeatedBonus(game: Game, written: readonly SiteRoute[]): Route[] | undefined {
  const major = operating(game);
  const express = major.trains.find(({ name }) => name === 'E');
  if (!express || written.length < 2) return undefined;
  const plain = readRoutes(game, written, 'irregular');
  if (isProblem(plain)) return undefined;
  const earnsAsStated = (routes: readonly Route[]) => {
    const run = priceRun(game, major, routes, operatingRoundOf(game).attachments);
    return !isRefusal(run) && run.routes.every(({ revenue }, index) => revenue === written[index]?.revenue);
  };
  const marked = plain.map((route): Route => (route.train === express.id ? { ...route, repeatsBonus: true } : route));
  return !earnsAsStated(plain) && earnsAsStated(marked) ? marked : undefined;
}

export const readersOver = ({ readers }: RecordRoom): Partial<Readers> => ({
  ...readers,

  /** The order of the privates is kept, since the site goes by it. A private's awaited tile is the step's own move. */
  lay_tile(context, mover, move) {
    const lay = readLay(context, mover, move);
    const others = move.combo_entities ?? [];
    if (isProblem(lay)) return lay;
    if (move.entity_type !== 'company') {
      if (awaitedPower(context.game) !== undefined) return outOfPlace(move);
      return others.length > 0 ? illegal(refuse('powers-do-not-combine', 'G7.8')) : lay;
    }
    const power = String(move.entity);
    return others.length > 0 ? { ...lay, action: { ...lay.action, power, ...partnersAmong([power, ...others]) } } : lay;
  },

  run_routes({ game }, { by }, move, tolerance) {
    const routes =
      game.step === 'run' ? (withRepeatedBonus(game, move.routes) ?? readRoutes(game, move.routes, tolerance)) : [];
    return isProblem(routes) ? routes : { action: { type: 'run', by, routes } };
  },
});
