import type { Action, Partners } from '../moves/actions.ts';
import { faceOn, hexOf, mapOf, type Board } from '../board/board.ts';
import { ALL_EDGES, EDGES } from '../board/edges.ts';
import type { Face } from '../board/face.ts';
import { colorRank, fitOn, fitsOn, type Fit } from '../board/fit.ts';
import type { Hex } from '../board/map.ts';
import type { Color } from '../board/notation.ts';
import { networkOf } from '../board/network.ts';
import { reachedEdges, reachesEdge, reachOf } from '../board/reach.ts';
import { replaceTile } from '../board/replace-tile.ts';
import type { Choice, TileOffer } from '../moves/choices.ts';
import { emit } from '../moves/events.ts';
import type { Game } from '../game/state.ts';
import { BANK, type CompanyId, type HexId, type PlayerId } from '../game/ids.ts';
import { operating, operatingId, operatingRoundOf, phaseOf } from '../game/lookup.ts';
import { pay, refuseCost } from '../game/money.ts';
import { must } from '../must.ts';
import { isRefusal, refuse, refuseUnknown, type Refusal } from '../moves/refusals.ts';
import type { Move } from '../moves/steps.ts';
import { cite } from '../title/citations.ts';
import { forgetOpenCities } from './site-memory.ts';

/** The terms on which the operating corporation lays a tile: C3, and whatever a title or a private changes in it. */
export interface LayTerms extends Readonly<Partners> {
  readonly power?: CompanyId;
  /** It comes on top of the turn's ordinary tiles. */
  readonly extra?: true;
  readonly free?: true;
  readonly unconnected?: true;
  /** Plain track replaces a town. */
  readonly removesTown?: true;
  /** The only hex allowed, and the rule that says so. */
  readonly only?: { readonly hex: HexId; readonly rule: string };
  /** The newest colour allowed, where that is not the phase's. */
  newest?(game: Game): Color;
  refuseHex?(game: Game, hex: Hex, old: Face): Refusal | undefined;
  /** `possible` tells whether another of the hex's fits is in the supply and connected. */
  refuseFit?(game: Game, hex: Hex, fit: Fit, possible: (other: Fit) => boolean): Refusal | undefined;
  /** What comes off the tile's full cost. */
  discount?(game: Game, hex: Hex): number;
  /** The other players who must agree to any tile on a hex. */
  consent?(game: Game, hex: Hex): readonly PlayerId[] | undefined;
  afterwards?(game: Game, hex: Hex): void;
}

const newestColor = (game: Game, terms: LayTerms): Color => terms.newest?.(game) ?? phaseOf(game).color;

const inSupply = ({ laid }: Board, { design, tileIndex }: Fit): boolean => (laid[tileIndex] ?? 0) < design.count;

/** The corporation reaches one of the new tile's exits. */
const isConnected = (game: Game, terms: LayTerms, hex: Hex, { face }: Fit): boolean =>
  terms.unconnected ?? reachesEdge(game, operatingId(game), hex, face.exits);

const possibleOn = (game: Game, terms: LayTerms, hex: Hex) => (fit: Fit) =>
  inSupply(game.board, fit) && isConnected(game, terms, hex, fit);

const costOf = (game: Game, terms: LayTerms, hex: Hex, { offer: { cost } }: Fit): number =>
  cost === 0 || terms.free ? 0 : cost - (terms.discount?.(game, hex) ?? 0);

function offers(game: Game, terms: LayTerms): TileOffer[] {
  const { id, cash } = operating(game);
  const reach = reachOf(game, id);
  const { map, faces } = networkOf(game);
  const newest = colorRank(newestColor(game, terms));
  const { only, unconnected, removesTown } = terms;
  const lays: TileOffer[] = [];
  for (const hex of only ? [hexOf(game, only.hex)] : map.hexes) {
    const edges = unconnected ? ALL_EDGES : reachedEdges(reach, hex);
    if (edges === 0) continue;
    const old = must(faces[hex.index]);
    if (colorRank(old.color) >= newest) continue;
    const fits = fitsOn(map, hex, old, removesTown);
    if (fits.length === 0 || terms.refuseHex?.(game, hex, old)) continue;
    const possible = possibleOn(game, terms, hex);
    for (const fit of fits) {
      if ((fit.face.exits & edges) === 0 || !inSupply(game.board, fit)) continue;
      const cost = costOf(game, terms, hex, fit);
      if (cost > cash || terms.refuseFit?.(game, hex, fit, possible)) continue;
      lays.push(cost === fit.offer.cost ? fit.offer : { ...fit.offer, cost });
    }
  }
  return lays;
}

/** One choice for all that the president decides alone, and one for each hex that needs somebody's consent. */
function choicesOf(game: Game, terms: LayTerms): Choice<'lay-tile'>[] {
  const lays = offers(game, terms);
  if (lays.length === 0) return [];
  const { power, secondPower, morePowers } = terms;
  const plain: Choice<'lay-tile'> = { type: 'lay-tile', by: operatingId(game), power, secondPower, lays };
  const choice = morePowers ? { ...plain, morePowers } : plain;
  if (!terms.consent) return [choice];
  const deals = [...new Set(lays.map(({ hex }) => hex))].flatMap((id) => {
    const consent = terms.consent?.(game, hexOf(game, id));
    return consent ? { ...choice, consent, lays: lays.filter(({ hex }) => hex === id) } : [];
  });
  const unaided = lays.filter((lay) => !deals.some((deal) => deal.lays.includes(lay)));
  return unaided.length > 0 ? [{ ...choice, lays: unaided }, ...deals] : deals;
}

function findFit(game: Game, terms: LayTerms, hex: Hex, { tile, rotation }: Action<'lay-tile'>): Fit | Refusal {
  const map = mapOf(game);
  return fitOn(map, hex, faceOn(game, hex), map.face(tile, rotation), terms.removesTown);
}

function check(game: Game, terms: LayTerms, action: Action<'lay-tile'>): Refusal | undefined {
  const map = mapOf(game);
  const hex = map.findHex(action.hex);
  const design = map.findTile(action.tile);
  if (!hex) return refuseUnknown('hex', action.hex);
  if (!design) return refuseUnknown('tile', action.tile);
  if (!EDGES.some((rotation) => rotation === action.rotation)) return refuseUnknown('rotation', action.rotation);
  if (action.secondPower !== terms.secondPower || action.morePowers?.join() !== terms.morePowers?.join())
    return refuse('powers-do-not-combine', cite(game, 'powerPair'));
  if (terms.only && terms.only.hex !== hex.id)
    return refuse('power-not-there', terms.only.rule, { company: terms.power ?? '', hex: hex.id });

  const old = faceOn(game, hex);
  const fit = findFit(game, terms, hex, action);
  if (isRefusal(fit)) return fit;
  const corporation = operatingId(game);
  if (colorRank(design.color) > colorRank(newestColor(game, terms))) {
    return refuse('color-not-allowed', 'C3.2', { corporation, color: design.color });
  }
  if (!inSupply(game.board, fit)) return refuse('tile-used-up', 'C3.1', { tile: design.id });
  const refusal = terms.refuseHex?.(game, hex, old);
  if (refusal) return refusal;
  if (!isConnected(game, terms, hex, fit)) return refuse('tile-not-connected', 'C3.8', { corporation, hex: hex.id });
  return (
    terms.refuseFit?.(game, hex, fit, possibleOn(game, terms, hex)) ??
    refuseCost(game, corporation, costOf(game, terms, hex, fit), 'C3.10')
  );
}

function lay(game: Game, terms: LayTerms, action: Action<'lay-tile'>): void {
  const hex = hexOf(game, action.hex);
  const fit = findFit(game, terms, hex, action);
  if (isRefusal(fit)) throw new Error('Expected a tile that fits');
  const round = operatingRoundOf(game);
  const corporation = operatingId(game);
  const cost = costOf(game, terms, hex, fit);
  const power = terms.power ?? null;
  const upgrade = fit.design.color !== 'yellow';
  round.lays = [...round.lays, { hex: hex.id, upgrade, power, extra: terms.extra === true }];
  emit(game, {
    type: 'tile-laid',
    corporation,
    hex: hex.id,
    tile: action.tile,
    rotation: action.rotation,
    cost,
    power,
  });
  pay(game, corporation, BANK, cost, 'track');
  replaceTile(game, hex, fit, corporation);
  forgetOpenCities(game);
  terms.afterwards?.(game, hex);
}

export const layTile = (terms: LayTerms): Move<'lay-tile'> => ({
  type: 'lay-tile',
  offers: (game) => choicesOf(game, terms),
  check: (game, action) => check(game, terms, action),
  play(game, action) {
    lay(game, terms, action);
  },
});

export const refuseAnyTile = (game: Game): Refusal =>
  refuse('no-tile-open', 'C3.8', { corporation: operatingId(game) });

/** Whether the turn's ordinary tile, or one in its place, has been laid. */
export const hasLaidTile = (game: Game): boolean => operatingRoundOf(game).lays.some((laid) => !laid.extra);
