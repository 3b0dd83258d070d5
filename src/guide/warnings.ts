import { charterOf, freeCash, kindOf, phaseOf, sharesOf, titleOf, trainsLeft } from '../engine/index.ts';
import type { Corporation, CorporationId, Game, PlayerId } from '../engine/index.ts';

/** What a newcomer tends to overlook. */
export type Warning =
  | { readonly kind: 'no-train'; readonly corporation: CorporationId }
  /** `ahead` trains must leave the depot before the one that rusts the last of its trains. */
  | { readonly kind: 'rust'; readonly corporation: CorporationId; readonly by: string; readonly ahead: number }
  | { readonly kind: 'dump'; readonly corporation: CorporationId }
  | { readonly kind: 'unfloated'; readonly corporation: CorporationId }
  | { readonly kind: 'tied-up'; readonly free: number }
  | { readonly kind: 'bank'; readonly cash: number }
  | { readonly kind: 'last-rounds' };

/** So few trains can be bought between two turns of a corporation. */
const WITHIN_REACH = 4;
/** About what one late set of operating rounds takes out of the bank, as a part of all its money. */
const LAST_SET = 0.25;

const ordinaryTrains = (game: Game, { trains }: Corporation) =>
  trains.map(({ name }) => kindOf(game, name)).filter(({ extra }) => extra === undefined);

/** The train that would leave a corporation with none, if it is near. */
function doomOf(game: Game, corporation: Corporation): { by: string; ahead: number } | undefined {
  const { depot, phaseIndex } = titleOf(game);
  const phases = ordinaryTrains(game, corporation).map(({ rustsIn }) => rustsIn);
  if (!phases.every((phase) => phase !== undefined)) return undefined;
  const by = phases.toSorted((a, b) => (phaseIndex.get(a) ?? 0) - (phaseIndex.get(b) ?? 0)).at(-1);
  const pile = depot.findIndex(({ sides }) => sides[0].name === by);
  if (by === undefined || pile < 0) return undefined;
  const isOnSale = depot[pile]?.availableFrom === phaseOf(game).name;
  const ahead = isOnSale ? 0 : depot.slice(0, pile).reduce((sum, _, earlier) => sum + trainsLeft(game, earlier), 0);
  return ahead <= WITHIN_REACH ? { by, ahead } : undefined;
}

function warningAbout(game: Game, corporation: Corporation, player: PlayerId): Warning[] {
  const { id, president, floated, closed } = corporation;
  if (closed || president === null) return [];
  const doom = doomOf(game, corporation);
  const stranded = floated && corporation.turns > 0 && ordinaryTrains(game, corporation).length === 0;
  if (president !== player) {
    const exposed = sharesOf(corporation, player) >= charterOf(game, id).presidentShares;
    return exposed && (stranded || doom) ? [{ kind: 'dump', corporation: id }] : [];
  }
  if (!floated) return game.round.kind === 'stock' ? [{ kind: 'unfloated', corporation: id }] : [];
  if (stranded) return [{ kind: 'no-train', corporation: id }];
  return doom ? [{ kind: 'rust', corporation: id, ...doom }] : [];
}

export function warningsFor(game: Game, player: PlayerId): Warning[] {
  const warnings = game.corporations.flatMap((corporation) => warningAbout(game, corporation, player));
  const free = freeCash(game, player);
  if (free !== game.players[player]?.cash) warnings.push({ kind: 'tied-up', free });
  if (game.finale) warnings.push({ kind: 'last-rounds' });
  else if (game.bank < LAST_SET * titleOf(game).bank) warnings.push({ kind: 'bank', cash: game.bank });
  return warnings;
}
