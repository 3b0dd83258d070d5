import { corporationOf, must, operating, sharesOf, titleOf } from '../../../engine/index.ts';
import type { Action, Choice, Corporation, Game } from '../../../engine/index.ts';
import type { Turn } from '../../../bots/bot.ts';
import { from, ofType, passing } from '../../../bots/choices.ts';
import { isWelcome } from '../../../bots/club/consent.ts';
import type { Context } from '../../../bots/club/context.ts';
import { ownAppraiser, ownAssumptions } from '../../../bots/club/dividend.ts';
import { because, bestBy, type Option } from '../../../bots/reasons.ts';
import type { Lookahead } from '../../../bots/track/lookahead.ts';
import { stationGain } from '../../../bots/track/stations.ts';
import { Appraiser } from '../../../bots/value/appraiser.ts';
import { distanceTo, homeOf, majorsOf } from '../../../bots/value/places.ts';
import { holdings, withCash, withCorporation } from '../../../bots/value/suppose.ts';
import { OWN_WEIGHTS } from './weights.ts';

/** The rounds in which a major and a minor come a hex closer. */
const ROUNDS_A_HEX = 1;
const FARTHEST_MINOR = 6;

/** The round from which one of its owner's majors could acquire a minor. */
export function mergesFrom(game: Game, minor: Corporation): number {
  if (minor.kind !== 'minor') return Infinity;
  const home = homeOf(game, minor.id);
  const hexes = Math.min(...majorsOf(game, must(minor.president)).map((id) => distanceTo(game, id, home)));
  if (hexes > FARTHEST_MINOR) return Infinity;
  const majorsWait = Math.max(0, 2 - game.phase) * 2;
  return Math.max(2 - minor.turns, majorsWait + 1, hexes * ROUNDS_A_HEX - (game.phase > 1 ? minor.turns / 3 : 0));
}

/** A major pays so many shares and so much cash for a minor, and takes all that it has. */
function withMinor(game: Game, major: Corporation, minor: Corporation, shares: number, cash: number): Game {
  const owner = minor.president;
  const merged = withCorporation(game, major.id, {
    ...(owner === null ? {} : holdings(major, owner, shares)),
    ipo: major.ipo - shares,
    cash: major.cash + minor.cash - cash,
    trains: [...major.trains, ...minor.trains],
  });
  const closed = withCorporation(merged, minor.id, { closed: true, floated: false, trains: [], cash: 0 });
  return owner === null ? closed : withCash(closed, owner, cash);
}

/** The buyer of a minor picks how he pays only once it is agreed. */
export function outcomesOf(game: Game, choice: Choice): Game[] {
  if (choice.type !== 'acquire-minor' && choice.type !== 'pay-for-minor') return [];
  const minor = corporationOf(game, choice.minor);
  return choice.ways.map(({ shares, cash }) => withMinor(game, operating(game), minor, shares, cash));
}

/** What the operating major would gain by a station in the place of a minor's. */
function minorsStationGain(game: Game, minor: string, lookahead: Lookahead): number {
  const major = operating(game);
  const hex = homeOf(game, minor);
  const contents = must(game.board.sites[hex.index]);
  const city =
    [...contents.stations, ...contents.reservations].find(({ corporation }) => corporation === minor)?.city ?? 0;
  if (
    major.exchangeStations === 0 ||
    contents.stations.some((each) => each.corporation === major.id && each.city === city)
  )
    return 0;
  return stationGain(game, major, hex, city, lookahead).value;
}

/** The minor's station is kept unless it adds little, and the major could pay for a better place. */
export function settleOptions(game: Game, choices: readonly Choice[], lookahead: Lookahead): Option[] {
  const [choice] = ofType(choices, 'settle-station');
  if (!choice) return [];
  const gain = choice.fates.includes('replace') ? minorsStationGain(game, choice.minor, lookahead) : 0;
  const { stations, cash } = operating(game);
  const spare = stations === 0 && cash >= 300 ? 10 : -1;
  return choice.fates.map((fate) => ({
    action: { ...from(choice), fate },
    value: fate === 'replace' ? gain : spare,
    reason: fate === 'replace' ? because('station-earns', { gain: Math.max(10, gain / 5) }) : because('station-kept'),
  }));
}

/** What the bonus tile is worth, in a title that gives one. */
const BONUS_TILE = 25;

/** Acquiring a minor, and paying for it. */
export function minorOptions(context: Context, lookahead: Lookahead): Option[] {
  const { game, player, choices, weights } = context;
  const offers = [...ofType(choices, 'acquire-minor'), ...ofType(choices, 'pay-for-minor')];
  // Another player is asked for his minor at most once between stock rounds.
  const mayAsk = game.round.kind === 'operating' && game.round.number === game.round.of;
  const own = offers.filter(({ consent }) => mayAsk || !consent);
  if (own.length === 0) return passing(choices);
  const isOwn = own.every(({ minor }) => (corporationOf(game, minor).president ?? player) === player);
  const appraiser = isOwn ? ownAppraiser(context) : new Appraiser(game, ownAssumptions(context));
  const base = appraiser.score(player);
  const major = operating(game);
  const bonus = titleOf(game).steps.has('bonus-track') ? BONUS_TILE : 0;

  const options = own.flatMap((choice): Option[] => {
    const minor = corporationOf(game, choice.minor);
    const outcomes = outcomesOf(game, choice);
    if (choice.consent?.some((owner) => !outcomes.every((after) => isWelcome(appraiser, owner, after)))) return [];
    const reason = because('minor-joins', { corporation: minor.id, cash: minor.cash });
    const gainOf = (after: Game) => appraiser.score(player, after) - base;
    const ways = choice.ways.map(({ shares }, way) => ({ shares, value: gainOf(must(outcomes[way])) }));
    if (choice.type === 'pay-for-minor')
      return ways.map(({ shares, value }) => ({ action: { ...from(choice), shares }, value, reason }));
    const station = (minorsStationGain(game, minor.id, lookahead) + bonus) * (sharesOf(major, player) / 10);
    const value =
      must(bestBy(ways, (way) => way.value)).value +
      station +
      (minor.president === player ? (weights.acquireBias ?? OWN_WEIGHTS.acquireBias) : 0);
    return [{ action: { ...from(choice), minor: minor.id }, value, reason }];
  });
  return [...passing(choices), ...options];
}

/** `novice` acquires its own minors once green tiles have come, and pays in shares. */
export function minorMove({ game, choices }: Turn): Action | undefined {
  const [payment] = ofType(choices, 'pay-for-minor');
  if (payment) return { ...from(payment), shares: must(payment.ways.at(-1)).shares };
  const choice = ofType(choices, 'acquire-minor').find(({ consent, fromBox }) => !consent && !fromBox);
  return choice && game.phase >= 2 ? { ...from(choice), minor: choice.minor } : undefined;
}
