import type { Charter, CompanyCard, Phase, Seating, TrainKind } from '../title/components.ts';
import type { Corporation, Game, OperatingRound, Player, StockRound } from './state.ts';
import { isPlayer, type CompanyId, type CorporationId, type Party, type PlayerId } from './ids.ts';
import { must } from '../must.ts';
import { titleOf } from '../title/title.ts';

// `find…` takes an id that may be anything; `…Of` takes one that is known to exist.

export function findCorporation(game: Game, id: CorporationId): Corporation | undefined {
  const index = titleOf(game).corporationIndex.get(id);
  return index === undefined ? undefined : game.corporations[index];
}

export const corporationOf = (game: Game, id: CorporationId): Corporation =>
  must(findCorporation(game, id), 'a corporation of this game');

export function charterOf(game: Game, id: CorporationId): Charter {
  const title = titleOf(game);
  const printed = must(title.charters[must(title.corporationIndex.get(id))]);
  return title.charterInPlay?.(game, printed) ?? printed;
}

const sideInPlay = (game: Game, card: CompanyCard): CompanyCard =>
  card.withOption && hasOption(game, card.withOption.option) ? card.withOption.card : card;

export const cardOf = (game: Game, id: CompanyId): CompanyCard =>
  sideInPlay(game, must(titleOf(game).cardById.get(id), 'a company of this title'));

/** The cards of a game with these options and this many players. */
export const cardsInPlay = (game: Game): CompanyCard[] =>
  titleOf(game)
    .cards.map((card) => sideInPlay(game, card))
    .filter((card) => card.onlyWithPlayers?.includes(game.players.length) ?? true);

export const kindOf = (game: Game, name: string): TrainKind =>
  must(titleOf(game).trainKinds.get(name), 'a train of this title');

export const seat = (game: Game, id: PlayerId): Player => must(game.players[id], 'a player of this game');

export const phaseOf = (game: Game): Phase => must(titleOf(game).phases[game.phase]);

export const phaseReached = (game: Game, name: string): boolean =>
  game.phase >= must(titleOf(game).phaseIndex.get(name));

export const seatingOf = (game: Game): Seating =>
  must(titleOf(game).seatings.find((seating) => seating.players === game.players.length));

export const hasOption = (game: Game, option: string): boolean => game.setup.options[option] === true;

export const presidentOf = (corporation: Corporation): PlayerId => must(corporation.president, 'a president');

/** The player who decides for a party. */
export const playerOf = (game: Game, party: Party): PlayerId =>
  isPlayer(party) ? party : presidentOf(corporationOf(game, party));

/** The `consent` of a choice that involves two players, who may be the same. */
export const consentOf = (chooser: PlayerId, other: PlayerId): readonly PlayerId[] | undefined =>
  other === chooser ? undefined : [other];

export const nameOf = (game: Game, party: Party): string =>
  isPlayer(party) ? (game.setup.players[party] ?? String(party)) : party;

export const playerAfter = (game: Game, player: PlayerId): PlayerId =>
  must(game.order[(game.order.indexOf(player) + 1) % game.order.length]);

export const priorityOf = (game: Game): PlayerId => titleOf(game).priority(game);

export function stockRoundOf({ round }: Game): StockRound {
  if (round.kind !== 'stock') throw new Error('Expected a stock round');
  return round;
}

export function operatingRoundOf({ round }: Game): OperatingRound {
  if (round.kind !== 'operating') throw new Error('Expected an operating round');
  return round;
}

export function operatingId(game: Game): CorporationId {
  const round = operatingRoundOf(game);
  return must(round.order[round.index], 'an operating corporation');
}

export const operating = (game: Game): Corporation => corporationOf(game, operatingId(game));
