import { closeCompany } from '../../../../engine/companies/ownership.ts';
import { emit } from '../../../../engine/moves/events.ts';
import type { Train } from '../../../../engine/game/state.ts';
import type { Power } from '../../../../engine/moves/steps.ts';

/** On being acquired, it closes and brings a train. */
export const bringsTrain = (train: Train): Power => ({
  onAcquired(game, { id }, corporation) {
    corporation.trains = [...corporation.trains, train];
    emit(game, { type: 'train-received', corporation: corporation.id, train: train.name, power: id });
    closeCompany(game, id);
  },
});
