import { emit, type EventType, type GameEvent } from '../moves/events.ts';
import type { Corporation, Game, Train } from '../game/state.ts';
import { isPlayer } from '../game/ids.ts';
import { corporationOf } from '../game/lookup.ts';
import { must } from '../must.ts';
import { refuse } from '../moves/refusals.ts';
import type { Move, Step } from '../moves/steps.ts';
import { countOrdinary, isOrdinary, putInOpenMarket, removeTrain, trainLimit } from './depot.ts';

const NONE: readonly Train[] = [];

export interface DiscardRules {
  /** Finds trains of which the title lets a corporation keep only one. They go first. */
  duplicates?(game: Game, corporation: Corporation): readonly Train[] | undefined;
  /** The title's own events that can give a corporation a train too many. */
  readonly bringTrains?: readonly EventType[];
}

/** A corporation over its train limit gives trains up before play goes on. */
export function discardStep(rules: DiscardRules = {}): Step {
  /** Only after one of these is it worth counting everybody's trains. A phase may have begun between rounds. */
  const overfilling: readonly EventType[] = ['phase-began', 'round-began', ...(rules.bringTrains ?? [])];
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

  const firstOver = (game: Game) => game.corporations.find((corporation) => surplus(game, corporation).length > 0);

  const discard: Move<'discard-train'> = {
    type: 'discard-train',
    mayAct: (game, by) => !isPlayer(by) && surplus(game, corporationOf(game, by)).length > 0,
    offers: (game) =>
      game.corporations.flatMap((corporation) => {
        const trains = surplus(game, corporation);
        return trains.length > 0 ? [{ type: 'discard-train', by: corporation.id, trains }] : [];
      }),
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
    actor: (game) => must(firstOver(game)).id,
    waits: (game) => (game.step === 'discard' || game.events.some(mayOverfill)) && firstOver(game) !== undefined,
  };
}
