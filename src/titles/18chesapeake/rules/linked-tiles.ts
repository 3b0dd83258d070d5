import { contentsAt, hexOf } from '../../../engine/board/board.ts';
import { hasEdge } from '../../../engine/board/edges.ts';
import { companyOf, countUse } from '../../../engine/companies/ownership.ts';
import { isPlayer, type CompanyId, type HexId } from '../../../engine/game/ids.ts';
import { cardOf, operating, operatingId, phaseReached } from '../../../engine/game/lookup.ts';
import type { Game } from '../../../engine/game/state.ts';
import { refuse, type Refusal } from '../../../engine/moves/refusals.ts';
import { unless, type Move, type Power, type Step } from '../../../engine/moves/steps.ts';
import { must } from '../../../engine/must.ts';
import { awaitedPower, awaitPower, corporatePower, settlePower } from '../../../engine/operating/privates.ts';
import { layTile } from '../../../engine/operating/track.ts';

// K6.2: the corporation that owns C-P or B&S may once lay two free tiles that join, on the two hexes that it blocked.

export const isLinking = (id: CompanyId | undefined): boolean => id === 'C-P' || id === 'B&S';

const TILES = ['8', '9'];

const hexesOf = (game: Game, id: CompanyId): readonly HexId[] => must(cardOf(game, id).blocks);

const builtHex = (game: Game, id: CompanyId): HexId | undefined =>
  hexesOf(game, id).find((hex) => contentsAt(game.board, hexOf(game, hex)).tile !== null);

/** Either of the two tiles. Each must point at the other's hex. */
const layLinked = (id: CompanyId, afterwards: (game: Game) => void): Move<'lay-tile'> =>
  layTile({
    power: id,
    extra: true,
    free: true,
    unconnected: true,
    newest: () => 'yellow',
    refuseHex: (game, hex) =>
      hexesOf(game, id).includes(hex.id) ? undefined : refuse('power-not-there', 'K6.2', { company: id, hex: hex.id }),
    refuseFit(game, hex, { design, face }) {
      if (!TILES.includes(design.id)) return refuse('linked-tiles-only', 'K6.2', { company: id });
      const other = must(hexesOf(game, id).find((each) => each !== hex.id));
      const edge = hex.neighbors.findIndex((neighbor) => neighbor?.id === other);
      return hasEdge(face.exits, edge) ? undefined : refuse('tiles-must-join', 'K6.2', { company: id, hex: other });
    },
    afterwards,
  });

function refuseFirst(game: Game, id: CompanyId): Refusal | undefined {
  if (companyOf(game, id).uses > 0) return refuse('power-used', 'K6.2', { company: id, per: 'game' });
  const hex = builtHex(game, id);
  if (hex !== undefined) return refuse('linked-hex-built', 'K6.3', { company: id, hex });
  // The site lets these tiles go down while the station of C&OC waits.
  return game.step === 'power-station' && !game.setup.followSite ? refuse('station-first', 'A5.5') : undefined;
}

export function linkedTiles(id: CompanyId): Power {
  const first = layLinked(id, (game) => {
    countUse(game, id);
    awaitPower(game, id);
  });
  const ifUnspent = unless((game) => refuseFirst(game, id), first);
  return { moves: [corporatePower(id, (step) => step === 'track' || step === 'power-station', ifUnspent, 'K6.2')] };
}

const secondOf = (game: Game) => layLinked(must(awaitedPower(game)), settlePower);

/** Nothing else can be done between the two tiles, so the second is the step's own move and names no private. */
export const secondTileStep: Step = {
  name: 'second-tile',
  moves: [
    {
      type: 'lay-tile',
      offers: (game) =>
        secondOf(game)
          .offers(game)
          .map(({ type, by, lays }) => ({ type, by, lays })),
      check: (game, action) => secondOf(game).check(game, action),
      play(game, action) {
        secondOf(game).play(game, action);
      },
    } satisfies Move<'lay-tile'>,
  ],
  actor: operatingId,
  waits: (game) => isLinking(awaitedPower(game)),
};

/** The tile step goes on after the tile of the turn while the corporation could use such a private, or buy one. */
export const mayYetLink = (game: Game): boolean =>
  game.companies.some(({ id, owner }) => {
    if (!isLinking(id)) return false;
    if (!isPlayer(owner)) return owner === operatingId(game) && builtHex(game, id) === undefined;
    const { fromPhase, min } = must(cardOf(game, id).toCorporations);
    return phaseReached(game, fromPhase) && operating(game).cash >= min;
  });
