import { companiesOf, powerOf } from '../../../engine/companies/ownership.ts';
import { cardOf, kindOf, seat } from '../../../engine/game/lookup.ts';
import type { PhysicalRules } from '../../../engine/physical/option.ts';
import { lotOfMinor, withdrawMinor } from './minors.ts';
import { funding } from './shares.ts';
import { emptyBoxes, fillBoxes } from './stock/lots.ts';

export const physical: PhysicalRules = {
  funding,
  mapMoves: ['mark-hex'],

  /** A private that places a station takes an exchange station for it. */
  onUse(major, moves) {
    if (moves.includes('place-station') && major.exchangeStations > 0) major.exchangeStations--;
  },
  carriesMail: (game, { id }) => companiesOf(game, id).some((company) => powerOf(game, company.id)?.mail),
  earnsApart: (game, { trains }) => trains.find(({ name }) => kindOf(game, name).extra === 'permanent')?.id,
  setOwed(game, player, amount) {
    seat(game, player).debt = amount;
  },
  isMidMove: ({ round }) => round.kind === 'choices' || (round.kind === 'operating' && round.takeover?.done === false),
  isKept: (game, lot) => cardOf(game, lot).kind !== 'minor',

  /** A minor that is neither in play nor in the pile has left the game. */
  redeal(game) {
    const started = game.corporations.filter(({ cell }) => cell).map(({ id }) => id);
    game.lots = game.lots.filter((lot) => !started.includes(cardOf(game, lot).corporation ?? ''));
    for (const minor of game.corporations) {
      if (minor.kind === 'minor' && !minor.cell && !minor.closed && !game.lots.includes(lotOfMinor(minor)))
        withdrawMinor(game, minor);
    }
    if (game.round.kind === 'stock') fillBoxes(game);
    else emptyBoxes(game);
  },
};
