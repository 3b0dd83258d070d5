import { closeCompany, owns } from '../../../../engine/companies/ownership.ts';
import type { CompanyId } from '../../../../engine/game/ids.ts';
import { operatingId } from '../../../../engine/game/lookup.ts';
import type { Game } from '../../../../engine/game/state.ts';
import type { Action } from '../../../../engine/moves/actions.ts';
import { partnersAmong, powersIn } from '../../../../engine/moves/partners.ts';
import { refuse, type Refusal } from '../../../../engine/moves/refusals.ts';
import { offersOf, type Move, type Power } from '../../../../engine/moves/steps.ts';
import { must } from '../../../../engine/must.ts';
import { awaitedPower, corporatePower } from '../../../../engine/operating/privates.ts';
import { layTile, type LayTerms } from '../../../../engine/operating/track.ts';
import { amongOrdinaryLays } from '../../../../families/1822/rules/operating/track.ts';
import { removeOrKeepTown, removeTown } from '../../../../families/1822/rules/privates/town-remover.ts';
import { HILLS, layTerms, RIVERS } from '../track.ts';
import { EARLY_UPGRADE, EXTRA_TILES, PARTS, TOWN_REMOVER, type Part } from './tile-parts.ts';

// One tile may use several privates. It must meet the conditions of each, has the benefit of each, and is a use of each.

const IN_ORDER = Object.keys(PARTS);

const partOf = (id: CompanyId): Part => must(PARTS[id]);

const goTogether = (named: readonly CompanyId[]): boolean =>
  !named.includes(HILLS) || !(named.includes(RIVERS) || named.includes(EARLY_UPGRADE));

const isLive = (game: Game, id: CompanyId): boolean =>
  owns(game, operatingId(game), id) && (partOf(id).isLive?.(game) ?? true);

function termsOf(named: readonly CompanyId[]): LayTerms {
  const parts = named.map(partOf);
  const first = (test: (part: Part) => Refusal | undefined) =>
    parts.reduce<Refusal | undefined>((refusal, part) => refusal ?? test(part), undefined);
  return {
    ...parts.reduce<LayTerms>((all, { terms }) => ({ ...all, ...terms }), layTerms),
    power: named[0],
    ...partnersAmong(named),
    refuseHex: (game, hex, old) => first((part) => part.refuseHex?.(game, hex, old)),
    refuseFit: (game, hex, fit, possible) =>
      first((part) => part.refuseFit?.(game, hex, fit)) ?? layTerms.refuseFit(game, hex, fit, possible),
    afterwards(game, hex) {
      for (const id of named) {
        const part = partOf(id);
        if (part.spend) part.spend(game, hex, named);
        else closeCompany(game, id);
      }
    },
  };
}

const known = new Map<string, Move<'lay-tile'>>();

/** With P12 it is an extra tile, and otherwise one of the ordinary lays. */
export function layWith(named: readonly CompanyId[]): Move<'lay-tile'> {
  let move = known.get(named.join());
  if (move) return move;
  const onTown = named.includes(EARLY_UPGRADE) ? removeOrKeepTown : removeTown;
  const lay = named.includes(TOWN_REMOVER) ? onTown : layTile;
  move = named.includes(EXTRA_TILES) ? lay(termsOf(named)) : amongOrdinaryLays(termsOf(named), lay);
  known.set(named.join(), move);
  return move;
}

/** While P12's second tile is awaited, the others can only join in that. */
function refuseMoment(game: Game, named: readonly CompanyId[]): Refusal | undefined {
  const awaited = awaitedPower(game);
  const joins = awaited === undefined || (named.includes(awaited) && named.length > 1);
  return joins ? undefined : refuse('power-not-now', 'G7.7', { company: must(named[0]) });
}

/** Every set of the corporation's privates that begins with this one. */
const setsFrom = (game: Game, id: CompanyId): CompanyId[][] =>
  IN_ORDER.slice(IN_ORDER.indexOf(id) + 1)
    .filter((other) => isLive(game, other))
    .reduce((sets, other) => [...sets, ...sets.map((set) => [...set, other])], [[id]])
    .filter((set) => goTogether(set) && !refuseMoment(game, set));

function refuseSet(game: Game, action: Action<'lay-tile'>): Refusal | undefined {
  const named = powersIn(action);
  const sorted = IN_ORDER.filter((id) => named.includes(id) && isLive(game, id));
  // A record may name them in any order.
  const isKnown = game.setup.followSite ? sorted.length === named.length : sorted.join() === named.join();
  return isKnown && goTogether(named) ? refuseMoment(game, named) : refuse('powers-do-not-combine', 'G7.8');
}

/** The track step waits for such a private, even where it cannot be used. */
export function tilePower(id: CompanyId): Power {
  const lay: Move<'lay-tile'> = {
    type: 'lay-tile',
    barred: (game) => (isLive(game, id) ? undefined : refuse('no-such-power', 'G7.5', { company: id })),
    offers: (game) => setsFrom(game, id).flatMap((set) => offersOf(game, layWith(set))),
    check(game, action) {
      const refusal = refuseSet(game, action);
      if (refusal) return refusal;
      const move = layWith(powersIn(action));
      return move.barred?.(game) ?? move.check(game, action);
    },
    play(game, action) {
      layWith(powersIn(action)).play(game, action);
    },
  };
  return {
    moves: [corporatePower(id, (step) => step === 'track' || step === 'power-track', lay, 'G7.2')],
    keepsWaiting: (game, _company, step) => step === 'track' && isLive(game, id),
  };
}
