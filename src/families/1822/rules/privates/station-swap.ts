import { closeCompany } from '../../../../engine/companies/ownership.ts';
import type { CompanyId } from '../../../../engine/game/ids.ts';
import { emit } from '../../../../engine/moves/events.ts';
import type { Game } from '../../../../engine/game/state.ts';
import { charterOf, operating, operatingId } from '../../../../engine/game/lookup.ts';
import { corporatePower } from '../../../../engine/operating/privates.ts';
import { refuse } from '../../../../engine/moves/refusals.ts';
import type { Move, Power } from '../../../../engine/moves/steps.ts';
import { paysPlayersOnly } from './common.ts';

export const [MAKE_AVAILABLE, MAKE_EXCHANGE] = ['make-available', 'make-exchange'];

function eitherWay(game: Game): string[] {
  const { id, stations, exchangeStations } = operating(game);
  const open = exchangeStations > 0 ? [MAKE_AVAILABLE] : [];
  return stations > 0 && exchangeStations < charterOf(game, id).exchangeStations ? [...open, MAKE_EXCHANGE] : open;
}

/** `options` says which ways a station may move now. */
export const swapStation = (id: CompanyId, options: (game: Game) => string[]): Move<'choose'> => ({
  type: 'choose',
  offers: (game) =>
    options(game).length > 0 ? [{ type: 'choose', by: operatingId(game), power: id, options: options(game) }] : [],
  check: (game, { option }) => (options(game).includes(option) ? undefined : refuse('no-such-option', 'BP28.1')),
  play(game, { by, option }) {
    const major = operating(game);
    const change = option === MAKE_AVAILABLE ? 1 : -1;
    major.stations += change;
    major.exchangeStations -= change;
    emit(game, { type: 'chose', by, option, power: id });
    closeCompany(game, id);
  },
});

/** One exchange station becomes an available one, or the other way round (BP28). */
export const stationSwap = (id: CompanyId): Power => ({
  moves: [corporatePower(id, (step) => step === 'track' || step === 'station', swapStation(id, eitherWay), 'BP0.4')],
  income: paysPlayersOnly,
  keepsWaiting: (game, _company, step) => step === 'station' && operating(game).exchangeStations > 0,
});
