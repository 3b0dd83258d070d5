import { companiesOf, mapOf, must, phaseOf, contentsAt, worth } from '../../engine/index.ts';
import type { Bid, CompanyId, CorporationId, Game, HexId, Party, PlayerId, TileId } from '../../engine/index.ts';

/** The figures that are compared, by what they are of. */
interface Figures {
  phase: string;
  cash: number;
  worth: number;
  shares: number;
  companies: readonly CompanyId[];
  bids: readonly Bid[];
  price: number | null;
  president: PlayerId | null;
  trains: readonly string[];
  tile: { readonly tile: TileId; readonly rotation: number } | null;
  stations: readonly CorporationId[];
}

/** One thing that is not the same in two positions. It is of a party, of a hex, or of the game. */
export type Difference = {
  [F in keyof Figures]: {
    readonly figure: F;
    readonly party?: Party;
    readonly hex?: HexId;
    /** Whose shares. */
    readonly corporation?: CorporationId;
    readonly before: Figures[F];
    readonly after: Figures[F];
  };
}[keyof Figures];

/** What a player would notice if one position of a game were replaced by another. */
export function differences(one: Game, other: Game): Difference[] {
  const found: Difference[] = [];
  function compare<F extends keyof Figures>(
    figure: F,
    of: Pick<Difference, 'party' | 'hex' | 'corporation'>,
    read: (game: Game) => Figures[F],
  ): void {
    const [before, after] = [read(one), read(other)];
    if (JSON.stringify(before) !== JSON.stringify(after)) found.push({ figure, ...of, before, after } as Difference);
  }
  const companies = (party: Party) =>
    compare('companies', { party }, (game) =>
      companiesOf(game, party)
        .map(({ id }) => id)
        .sort(),
    );

  compare('phase', {}, (game) => phaseOf(game).name);
  for (const { id: party } of one.players) {
    compare('cash', { party }, (game) => must(game.players[party]).cash);
    compare('worth', { party }, (game) => worth(game, party));
    one.corporations.forEach(({ id: corporation }, index) => {
      compare('shares', { party, corporation }, (game) => game.corporations[index]?.shares[party] ?? 0);
    });
    companies(party);
    compare('bids', { party }, (game) => game.bids.filter(({ player }) => player === party));
  }
  one.corporations.forEach(({ id: party }, index) => {
    const of = (game: Game) => must(game.corporations[index]);
    compare('president', { party }, (game) => of(game).president);
    compare('price', { party }, (game) => of(game).cell?.price ?? null);
    compare('cash', { party }, (game) => of(game).cash);
    compare('trains', { party }, (game) =>
      of(game)
        .trains.map(({ name }) => name)
        .sort(),
    );
    companies(party);
  });
  for (const at of mapOf(one).hexes) {
    const hex = at.id;
    compare('tile', { hex }, (game) => {
      const { tile, rotation } = contentsAt(game.board, at);
      return tile === null ? null : { tile, rotation };
    });
    compare('stations', { hex }, (game) =>
      contentsAt(game.board, at)
        .stations.map(({ corporation }) => corporation)
        .sort(),
    );
  }
  return found;
}
