import { cardOf, corporationOf, kindOf, largestRival, must, operating } from '../engine/index.ts';
import { POOL_LIMIT, sharesOf, titleOf, worth } from '../engine/index.ts';
import type { Action, Choice, Corporation, Game, PlayerId, Range } from '../engine/index.ts';
import type { Bot, Turn } from './bot.ts';
import { buyCompany, buyShare, buyTrain, from, ofType, sellShares } from './choices.ts';
import type { Rival } from './level.ts';
import { playerWith } from './player.ts';
import { bestBy } from './reasons.ts';
import { SKILLS } from './skills.ts';
import { CARE } from './track/lookahead.ts';
import { isPermanent, rosterOf } from './value/roster.ts';

// Each rival plays its trick whenever it can, and otherwise plays as `club` does.

const club = playerWith(SKILLS.club);

type Trick = (turn: Turn) => Action | undefined;

function canDump(corporation: Corporation, player: PlayerId): boolean {
  const heir = largestRival(corporation, player);
  return (
    corporation.president === player &&
    heir >= 2 &&
    sharesOf(corporation, player) - heir < POOL_LIMIT - corporation.pool
  );
}

/** Strips a corporation of which somebody else holds enough to inherit it, and then sells out. */
const loot: Trick = ({ game, player, choices }) => {
  if (game.round.kind === 'stock') {
    const isBare = (corporation: Corporation) =>
      corporation.turns > 0 && corporation.cash < 300 && !rosterOf(game).fleet(corporation).some(isPermanent);
    const isRipe = (corporation: Corporation) =>
      canDump(corporation, player) && isBare(corporation) && (corporation.trains.length === 0 || game.phase > 1);
    const sale = ofType(choices, 'sell-shares').find(({ corporation }) => isRipe(corporationOf(game, corporation)));
    return sale && sellShares(sale, must(sale.blocks.at(-1)));
  }
  if (game.round.kind !== 'operating' || (game.step !== 'trains' && game.step !== 'privates')) return undefined;
  if (canDump(operating(game), player)) {
    const sale = ofType(choices, 'buy-company').find(({ consent, max }) => !consent && max > 0);
    return sale && buyCompany(sale, sale.max);
  }
  if (game.round.number < game.round.of) return undefined;
  const theft = ofType(choices, 'buy-train').findLast(
    ({ seller }) => typeof seller === 'object' && canDump(corporationOf(game, seller.corporation), player),
  );
  return theft && buyTrain(theft);
};

/** Buys every new train that a treasury can pay for, and keeps revenue when that brings one within reach. */
const rush: Trick = ({ game, choices }) => {
  const roster = rosterOf(game);
  const [dividend] = ofType(choices, 'dividend');
  const sold = roster.sold(game);
  if (sold > must(roster.piles.at(-1)).start) return undefined;
  if (dividend) {
    const lack = roster.pileAt(sold).sides[0].price - operating(game).cash;
    return lack > 0 && lack <= dividend.revenue ? { ...from(dividend), kind: 'withhold' } : undefined;
  }
  const train = ofType(choices, 'buy-train').find(({ seller }) => seller === 'depot');
  return train && buyTrain(train);
};

/** Sells every share that it holds in a rival's corporation, and buys the leader's only to sell them. */
const trash: Trick = ({ game, player, choices }) => {
  if (game.round.kind !== 'stock' || game.stockRound < 2 || game.bank < 4000) return undefined;
  const isRivals = ({ corporation }: Choice<'buy-share' | 'sell-shares'>) =>
    corporationOf(game, corporation).president !== player;
  const sale = ofType(choices, 'sell-shares').find(isRivals);
  if (sale) return sellShares(sale, must(sale.blocks.at(-1)));
  const victims = ofType(choices, 'buy-share').filter((choice) => {
    const { turns, pool, cell } = corporationOf(game, choice.corporation);
    return isRivals(choice) && !choice.power && turns > 0 && pool < POOL_LIMIT && choice.price <= must(cell).price;
  });
  const victim = bestBy(victims, ({ corporation }) => worth(game, must(corporationOf(game, corporation).president)));
  return victim && buyShare(victim);
};

/** Whether a choice would put a player in charge of a corporation. */
function leadsToOffice(game: Game, player: PlayerId, choice: Choice): boolean {
  if (choice.type === 'bid') return titleOf(game).cardById.get(choice.company)?.kind !== 'private';
  if (choice.type !== 'buy-share') return choice.type === 'par' && game.step === 'stock';
  const corporation = corporationOf(game, choice.corporation);
  return corporation.president !== player && sharesOf(corporation, player) >= largestRival(corporation, player);
}

function invest(turn: Turn): Action | undefined {
  const choices = turn.choices.filter((choice) => !leadsToOffice(turn.game, turn.player, choice));
  return club.move({ ...turn, choices });
}

/** What it offers for a rival's train or private, as a part of the printed price, and how often it asks to stop. */
const LOWBALL = 0.6;
const IMPATIENCE = 0.1;

/** Asks for whatever a rival has, for too little. A refused offer is no longer among the choices. */
const haggle: Trick = ({ game, choices }) => {
  if (game.step !== 'trains') return undefined;
  const price = ({ min, max }: Range, printed: number) => Math.max(min, Math.min(max, Math.round(LOWBALL * printed)));
  const train = ofType(choices, 'buy-train').findLast(({ consent }) => consent);
  const company = ofType(choices, 'buy-company').find(({ consent, by }) => consent && by === operating(game).id);
  if (train) return buyTrain(train, price(train, kindOf(game, train.name).price));
  return company && buyCompany(company, price(company, cardOf(game, company.company).price));
};

/** Asks to end the game while it is ahead. */
const quitAhead: Trick = ({ game, player, chance }) => {
  const leads = game.players.every(({ id }) => id === player || worth(game, id) < worth(game, player));
  return leads && chance.fraction() < IMPATIENCE ? { type: 'end-game', by: player } : undefined;
};

const builder = playerWith({ ...SKILLS.club, care: CARE.thorough, slip: 0 });

const withTrick = (trick: Trick): Bot => ({ ...club, move: (turn) => trick(turn) ?? club.move(turn) });

export const rivals: Readonly<Record<Rival, Bot>> = {
  looter: withTrick(loot),
  rusher: withTrick(rush),
  trasher: withTrick(trash),
  investor: { ...club, move: invest },
  hustler: {
    ...builder,
    move: (turn) => quitAhead(turn) ?? haggle(turn) ?? loot(turn) ?? rush(turn) ?? builder.move(turn),
  },
};
