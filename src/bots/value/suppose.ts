import {
  BANK,
  cardOf,
  cellAfter,
  charterOf,
  corporationOf,
  isPlayer,
  must,
  sharesOf,
  titleOf,
} from '../../engine/index.ts';
import type {
  Choice,
  CompanyId,
  Corporation,
  CorporationId,
  DividendOffer,
  Game,
  Party,
  PlayerId,
  ShareSource,
} from '../../engine/index.ts';
import { knowledgeOf } from '../knowledge.ts';

// Positions to appraise, never to play on. The engine would go on to the next turn or round, and what happened there
// would be credited to the move. These change only the books, and share every corporation that they leave alone.

export function withCorporation(game: Game, id: CorporationId, changes: Partial<Corporation>): Game {
  const index = must(titleOf(game).corporationIndex.get(id));
  return { ...game, corporations: game.corporations.with(index, { ...must(game.corporations[index]), ...changes }) };
}

export function withCash(game: Game, party: Party, amount: number): Game {
  if (amount === 0 || party === BANK) return game;
  if (!isPlayer(party)) return withCorporation(game, party, { cash: corporationOf(game, party).cash + amount });
  const player = must(game.players[party]);
  return { ...game, players: game.players.with(party, { ...player, cash: player.cash + amount }) };
}

/** A holding changes, and the presidency follows. */
export function holdings(corporation: Corporation, player: PlayerId, change: number) {
  const shares = corporation.shares.with(player, sharesOf(corporation, player) + change);
  const most = Math.max(...shares);
  const president = shares[corporation.president ?? -1] === most ? corporation.president : shares.indexOf(most);
  return { shares, president };
}

export function withShares(
  game: Game,
  player: PlayerId,
  id: CorporationId,
  from: ShareSource,
  count: number,
  cost: number,
): Game {
  const corporation = corporationOf(game, id);
  const knowledge = knowledgeOf(game);
  const { floatsAt, full } = knowledge.funding(game);
  const { shares } = charterOf(game, id);
  const left = corporation[from] - count;
  const floats = !corporation.floated && from === 'ipo' && shares - left >= floatsAt;
  const paid = from === 'ipo' && knowledge.paidFor === 'ipo' && (corporation.floated || !full);
  const cash = floats && full ? shares * (corporation.par ?? 0) : corporation.cash + (paid ? cost : 0);
  const places = floats && full && knowledge.paidFor === 'ipo' ? { ipo: 0, pool: left } : { [from]: left };
  const changes = { ...holdings(corporation, player, count), ...places, cash, floated: corporation.floated || floats };
  return withCash(withCorporation(game, id, changes), player, -cost);
}

/** The president's certificate is bought for `cost`. A card that pays the rest is used up. */
export function withPar(game: Game, player: PlayerId, id: CorporationId, par: number, cost: number): Game {
  const cell = titleOf(game).market.allPars.find(({ price }) => price === par) ?? null;
  const { presidentShares } = charterOf(game, id);
  const started = withCorporation(game, id, { cell, par, president: player, arrival: game.arrivals + 1 });
  const price = presidentShares * par;
  const bought = withCash(withShares(started, player, id, 'ipo', presidentShares, price), player, price - cost);
  const isSpent = (company: { id: CompanyId }) => cardOf(game, company.id).corporation === id;
  return game.companies.some(isSpent)
    ? { ...bought, companies: game.companies.filter((each) => !isSpent(each)) }
    : bought;
}

export function withSale(game: Game, player: PlayerId, id: CorporationId, count: number): Game {
  const corporation = corporationOf(game, id);
  const from = must(corporation.cell);
  const steps = knowledgeOf(game).fall(game, corporation.president === player, count);
  const cell = cellAfter(titleOf(game).market, from, 'down', steps);
  const changes = { ...holdings(corporation, player, -count), pool: corporation.pool + count, cell };
  return withCash(withCorporation(game, id, changes), player, count * from.price);
}

export function withLot(game: Game, player: PlayerId, id: CompanyId, bid: number): Game {
  const won = knowledgeOf(game).withLot?.(game, player, id, bid) ?? {
    ...game,
    companies: [...game.companies, { id, owner: player, uses: 0, cash: 0, shares: [] }],
  };
  return withCash(won, player, -bid);
}

export function withPrivateSold(game: Game, id: CompanyId, seller: Party, buyer: Party, price: number): Game {
  const companies = game.companies.map((company) => (company.id === id ? { ...company, owner: buyer } : company));
  return withCash(withCash({ ...game, companies }, seller, price), buyer, -price);
}

/** Whatever the treasury lacks comes from the president, whose cash may go below nothing. */
export function withTrain(game: Game, { by, train, name, seller, tradeIn }: Choice<'buy-train'>, price: number): Game {
  const buyer = corporationOf(game, String(by));
  const help = Math.max(0, price - buyer.cash);
  const trains = [...buyer.trains.filter(({ id }) => id !== tradeIn), { id: train, name }];
  const bought = withCash(
    withCorporation(game, buyer.id, { trains, cash: buyer.cash + help - price }),
    must(buyer.president),
    -help,
  );
  if (seller === 'pool') return bought;
  if (seller === 'depot') {
    const pile = titleOf(game).depot.findIndex(({ sides }) => sides.some((side) => side.name === name));
    return { ...bought, depot: game.depot.with(pile, must(game.depot[pile]) + 1) };
  }
  const owner = corporationOf(game, seller.corporation);
  return withCorporation(bought, owner.id, {
    cash: owner.cash + price,
    trains: owner.trains.filter(({ id }) => id !== train),
  });
}

export function withDividend(game: Game, corporation: Corporation, { perShare, kept, cell }: DividendOffer): Game {
  const cash = corporation.cash + kept + perShare * corporation[knowledgeOf(game).paidFor];
  const players = game.players.map((player) => ({
    ...player,
    cash: player.cash + perShare * sharesOf(corporation, player.id),
  }));
  return withCorporation({ ...game, players }, corporation.id, { cash, cell });
}
