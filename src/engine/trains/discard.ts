import { emit, type EventType, type GameEvent } from '../moves/events.ts';
import type { Corporation, Game, Train } from '../game/state.ts';
import { corporationOf } from '../game/lookup.ts';
import { must } from '../must.ts';
import { refuse } from '../moves/refusals.ts';
import type { Move, Step } from '../moves/steps.ts';
import { byMarketOrder } from '../shares/prices.ts';
import { countOrdinary, isOrdinary, putInOpenMarket, removeTrain, trainLimit } from './depot.ts';

const NONE: readonly Train[] = [];

export interface DiscardRules {
  /** Finds trains of which the title lets a corporation keep only one. They go first. */
  duplicates?(game: Game, corporation: Corporation): readonly Train[] | undefined;
  /** Whether they discard one after another, the highest share price first. Otherwise any of them may begin. */
  byPrice?(game: Game): boolean;
  /** The title's own events that can give a corporation a train too many. */
  readonly bringTrains?: readonly EventType[];
}

/** A corporation over its train limit gives trains up before play goes on. */
export function discardStep(rules: DiscardRules = {}): Step {
  /** Only after one of these is it worth counting everybody's trains. A phase may have begun between rounds. */
  const overfilling: readonly EventType[] = ['phase-began', 'round-began', 'corrected', ...(rules.bringTrains ?? [])];
  const mayOverfill = ({ type }: GameEvent) => overfilling.includes(type);

  /** The trains among which a corporation must now pick one to give up. */
  function surplus(game: Game, corporation: Corporation): readonly Train[] {
    if (corporation.trains.length < 2) return NONE;
    const alike = rules.duplicates?.(game, corporation);
    if (alike) return alike;
    const over =
      corporation.trains.length > trainLimit(game, corporation) &&
      countOrdinary(game, corporation) > trainLimit(game, corporation);
    return over ? corporation.trains.filter((train) => isOrdinary(game, train)) : NONE;
  }

  /** The corporations that may discard now, the awaited one first. */
  function discarders(game: Game): Corporation[] {
    const over = game.corporations.filter((corporation) => surplus(game, corporation).length > 0);
    return over.length > 1 && rules.byPrice?.(game) ? over.sort(byMarketOrder).slice(0, 1) : over;
  }

  const discard: Move<'discard-train'> = {
    type: 'discard-train',
    mayAct: (game, by) => discarders(game).some(({ id }) => id === by),
    offers: (game) =>
      discarders(game).map((over) => ({ type: 'discard-train', by: over.id, trains: surplus(game, over) })),
    check(game, { by, train }) {
      const trains = surplus(game, corporationOf(game, String(by)));
      if (trains.some(({ id }) => id === train)) return undefined;
      return refuse('discard-other', 'C9.6', { corporation: by, trains: trains.map(({ name }) => name).join(', ') });
    },
    play(game, { by, train: id }) {
      const corporation = corporationOf(game, String(by));
      const train = must(corporation.trains.find((owned) => owned.id === id));
      removeTrain(corporation, id);
      if (isOrdinary(game, train)) putInOpenMarket(game, train);
      emit(game, { type: 'train-discarded', corporation: corporation.id, train: train.name });
    },
  };

  return {
    name: 'discard',
    moves: [discard],
    actor: (game) => must(discarders(game)[0]).id,
    waits: (game) => (game.step === 'discard' || game.events.some(mayOverfill)) && discarders(game).length > 0,
  };
}
