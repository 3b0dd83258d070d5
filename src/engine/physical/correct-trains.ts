import { corporationOf, findCorporation } from '../game/lookup.ts';
import type { Game, Train } from '../game/state.ts';
import { isRefusal, refuse, refuseRange, refuseUnknown, type Refusal } from '../moves/refusals.ts';
import { must } from '../must.ts';
import type { TrainKind } from '../title/components.ts';
import { titleOf } from '../title/title.ts';
import { bankTrains, putInOpenMarket, removeTrain, takeFromDepot, trainsLeft } from '../trains/depot.ts';
import { startPhaseOf } from '../trains/phases.ts';
import type { Correction, TrainPlace } from './corrections.ts';

const RULE = 'C9.1';

const pileIndex = (game: Game, name: string): number =>
  titleOf(game).depot.findIndex(({ sides }) => sides.some((side) => side.name === name));

const cardId = (game: Game, pile: number, card: number): string =>
  `${must(titleOf(game).depot[pile]).sides[0].name}-${String(card)}`;

const inPlay = (game: Game): Train[] => [...game.corporations.flatMap(({ trains }) => trains), ...game.discarded];

/** The id of a card that has left the game. A private's train gets one that the private itself will never bring. */
function boxedCard(game: Game, name: string): string | undefined {
  const pile = pileIndex(game, name);
  const used = new Set(inPlay(game).map(({ id }) => id));
  for (let card = 0; card < (game.depot[pile] ?? Infinity); card++) {
    const id = pile < 0 ? `${name}-spare-${String(card)}` : cardId(game, pile, card);
    if (!used.has(id)) return id;
  }
  return undefined;
}

function take(game: Game, name: string, from: TrainPlace): Train | undefined {
  if (from === 'box') {
    const id = boxedCard(game, name);
    return id === undefined ? undefined : { id, name };
  }
  if (from === 'depot') {
    const offered = bankTrains(game).find(({ kind, pile }) => pile && kind.name === name);
    if (offered?.pile) takeFromDepot(game, offered.pile);
    return offered && { id: offered.id, name };
  }
  const held = from === 'pool' ? game.discarded : corporationOf(game, from.corporation).trains;
  const train = held.findLast((card) => card.name === name);
  if (from === 'pool') game.discarded = held.filter((card) => card !== train);
  else if (train) removeTrain(corporationOf(game, from.corporation), train.id);
  return train;
}

/** The depot only counts its cards, so whichever left the pile last takes the id of the one that goes back. */
function returnToDepot(game: Game, { id, name }: Train): void {
  const pile = pileIndex(game, name);
  const gone = must(game.depot[pile]) - 1;
  const last = cardId(game, pile, gone);
  const renamed = (trains: readonly Train[]) => trains.map((card) => (card.id === last ? { ...card, id } : card));
  for (const owner of game.corporations) if (owner.trains.length > 0) owner.trains = renamed(owner.trains);
  game.discarded = renamed(game.discarded);
  game.depot = game.depot.with(pile, gone);
}

function refusePlace(game: Game, place: TrainPlace): Refusal | undefined {
  if (typeof place === 'string') return undefined;
  const owner = findCorporation(game, place.corporation);
  if (!owner) return refuseUnknown('corporation', place.corporation);
  return owner.floated ? undefined : refuse('not-in-play', RULE, { corporation: owner.id });
}

function refuseRusted(game: Game, kinds: readonly TrainKind[]): Refusal | undefined {
  const rusted = kinds.find(({ rustsIn = '' }) => (titleOf(game).phaseIndex.get(rustsIn) ?? Infinity) <= game.phase);
  return rusted && refuse('train-has-rusted', 'C9.5', { train: rusted.name });
}

/** The depot sells either side of a card, so neither may have rusted. */
export const refuseRustedDepot = (game: Game): Refusal | undefined =>
  refuseRusted(
    game,
    titleOf(game).depot.flatMap(({ sides }, pile) => (trainsLeft(game, pile) > 0 ? sides : [])),
  );

function kindNamed(game: Game, name: string) {
  return titleOf(game).trainKinds.get(name) ?? refuse('train-not-there', RULE, { train: name });
}

/** A new train starts its phase, as if it had been bought. No correction takes a phase back. */
export function moveTrain(game: Game, { name, from, to }: Correction<'train'>): Refusal | undefined {
  const kind = kindNamed(game, name);
  if (isRefusal(kind)) return kind;
  const refusal = refusePlace(game, from) ?? refusePlace(game, to);
  if (refusal) return refusal;
  const rusted = to === 'box' ? undefined : refuseRusted(game, [kind]);
  if (rusted) return rusted;
  if ((to === 'depot' && pileIndex(game, name) < 0) || (to === 'pool' && kind.extra !== undefined))
    return refuse('train-not-for-bank', RULE, { train: name });
  const train = take(game, name, from);
  if (!train) return refuse('train-not-there', RULE, { train: name });

  if (to === 'depot') returnToDepot(game, train);
  else if (to === 'pool') putInOpenMarket(game, train);
  else if (to !== 'box') {
    const owner = corporationOf(game, to.corporation);
    owner.trains = [...owner.trains, train];
  }
  if (to !== 'depot' && pileIndex(game, name) >= 0) startPhaseOf(game, name);
  return to === 'depot' ? refuseRustedDepot(game) : undefined;
}

export function emptyPile(game: Game, { name, gone }: Correction<'depot'>): Refusal | undefined {
  const pile = pileIndex(game, name);
  if (pile < 0) return refuse('train-not-there', RULE, { train: name });
  const already = must(game.depot[pile]);
  const max = Math.min(titleOf(game).bank, already + trainsLeft(game, pile));
  if (refuseRange(gone, { min: already, max }, RULE)) return refuse('pile-too-small', RULE, { train: name, max });
  game.depot = game.depot.with(pile, gone);
  if (gone > 0) startPhaseOf(game, name);
  return undefined;
}
