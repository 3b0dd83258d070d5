import { faceOn } from '../../../../engine/board/board.ts';
import { edgesOf } from '../../../../engine/board/edges.ts';
import type { Face } from '../../../../engine/board/face.ts';
import type { Fit } from '../../../../engine/board/fit.ts';
import type { Hex } from '../../../../engine/board/map.ts';
import { closeCompany, companyOf, countUse } from '../../../../engine/companies/ownership.ts';
import type { CompanyId } from '../../../../engine/game/ids.ts';
import { operating } from '../../../../engine/game/lookup.ts';
import type { Game } from '../../../../engine/game/state.ts';
import { refuse, type Refusal } from '../../../../engine/moves/refusals.ts';
import { awaitPower } from '../../../../engine/operating/privates.ts';
import type { LayTerms } from '../../../../engine/operating/track.ts';
import { earlyColor, refuseEarly } from '../../../../families/1822/rules/privates/early-upgrade.ts';
import { finishPower } from '../../../../families/1822/rules/privates/follow-up.ts';
import { refuseRemoval } from '../../../../families/1822/rules/privates/town-remover.ts';
import { DISCOUNTS, FREE_HILL, HILLS, RIVERS, terrainDiscount, terrainOf } from '../track.ts';

export const [TOWN_REMOVER, EARLY_UPGRADE, EXTRA_TILES] = ['P2', 'P11', 'P12'];

const ESTUARY_USES = 2;

/** What one private does to a tile, alone or together with others. */
export interface Part {
  readonly terms?: LayTerms;
  /** Whether it has a tile to give at all. */
  isLive?(game: Game): boolean;
  refuseHex?(game: Game, hex: Hex, old: Face): Refusal | undefined;
  refuseFit?(game: Game, hex: Hex, fit: Fit): Refusal | undefined;
  /** What the use does to the private, where it does not simply close. `named` are all those that joined in the tile. */
  spend?(game: Game, hex: Hex, named: readonly CompanyId[]): void;
}

/** The tile must have an exit on an estuary that the hex's track did not reach before. */
export const refuseDryTile = (
  game: Game,
  company: CompanyId,
  rule: string,
  hex: Hex,
  { face }: Fit,
): Refusal | undefined =>
  edgesOf(face.exits & ~faceOn(game, hex).exits).some((edge) => hex.design.rivers?.[edge])
    ? undefined
    : refuse('power-wrong-tile', rule, { company, hex: hex.id });

const freeHill: Part = {
  terms: { free: true },
  isLive: (game) => companyOf(game, HILLS).option === FREE_HILL,
  refuseHex(game, hex) {
    const terrain = terrainOf(game, hex);
    return terrain === 'hill' || terrain === 'mountain'
      ? undefined
      : refuse('power-not-there', 'G7.5', { company: HILLS, hex: hex.id });
  },
};

const estuary: Part = {
  terms: { discount: (game, hex) => terrainDiscount(game, hex) + DISCOUNTS.estuary },
  refuseHex: (_game, hex) =>
    hex.design.rivers ? undefined : refuse('power-not-there', 'G7.6', { company: RIVERS, hex: hex.id }),
  refuseFit: (game, hex, fit) => refuseDryTile(game, RIVERS, 'G7.6', hex, fit),

  /** The site takes both uses from a minor that combines it with P12. Every game follows it in this. */
  spend(game, _hex, named) {
    countUse(game, RIVERS);
    const both = named.includes(EXTRA_TILES) && operating(game).kind === 'minor';
    if (both || companyOf(game, RIVERS).uses === ESTUARY_USES) closeCompany(game, RIVERS);
  },
};

/** One upgrade or one yellow tile, and for a major a second yellow after a first. */
const extraTiles: Part = {
  terms: { extra: true },
  refuseHex: (game, hex, old) =>
    old.color !== 'white' && companyOf(game, EXTRA_TILES).uses > 0 ? refuse('upgrade-after-yellow', 'G7.7') : undefined,
  spend(game, hex, named) {
    const isFirstYellow = companyOf(game, EXTRA_TILES).uses === 0 && faceOn(game, hex).color === 'yellow';
    if (!isFirstYellow || operating(game).kind === 'minor') {
      finishPower(game, EXTRA_TILES);
      return;
    }
    countUse(game, EXTRA_TILES);
    // Only a record names another private after it. The site then leaves the second tile in hand for later.
    if (named.at(-1) === EXTRA_TILES) awaitPower(game, EXTRA_TILES);
  },
};

/** In the order in which a tile names them. */
export const PARTS: Readonly<Record<CompanyId, Part>> = {
  [TOWN_REMOVER]: { refuseHex: (game, hex, old) => refuseRemoval(game, TOWN_REMOVER, hex, old) },
  [HILLS]: freeHill,
  [RIVERS]: estuary,
  [EARLY_UPGRADE]: {
    terms: { newest: earlyColor },
    refuseHex: (game, hex, old) => refuseEarly(game, EARLY_UPGRADE, hex, old),
  },
  [EXTRA_TILES]: extraTiles,
};
