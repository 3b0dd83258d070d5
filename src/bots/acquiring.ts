import { cardOf, operating, must, type Choice, type Game } from '../engine/index.ts';
import { buyCompany, from, ofType } from './choices.ts';
import { because, type Option } from './reasons.ts';
import { Builder, type Eye } from './track/builder.ts';
import { stationGain } from './track/stations.ts';
import { ladderOf } from './value/ladder.ts';
import { homeOf, majorsOf } from './value/places.ts';
import { phaseIndex, suits, useOf } from './value/privates.ts';

/** Whether the operating corporation should take one of its president's privates for nothing. */
function wants(game: Game, company: string): boolean {
  const corporation = operating(game);
  const use = useOf(game, company);
  if (!use || !suits(game, corporation.id, use)) return false;
  const ladder = ladderOf(game);
  const fleet = ladder.fleet(corporation).filter(({ extra }) => !extra);
  if (use.keepUntil !== undefined) {
    const needsCash =
      use.once === undefined &&
      fleet.length === 0 &&
      corporation.cash < ladder.rungAt(ladder.sold(game)).sides[0].price;
    return (
      corporation.kind === 'major' && (game.phase > phaseIndex(game, use.keepUntil) || (needsCash && game.phase > 2))
    );
  }
  if (use.train !== undefined) return fleet.filter(({ rustsAfter }) => rustsAfter === Infinity).length < 2;
  if (corporation.kind === 'minor') return use.class !== undefined || (use.lasting === true && game.phase > 0);
  // What adds to a run goes to a major that has one, and of two such to the one with more of the president's money in it.
  const needsRun = use.class !== 'permanent' && (use.stops ?? use.treasury) !== undefined;
  return !needsRun || fleet.length > 0 || majorsOf(game, must(corporation.president)).length === 0;
}

export const freePrivateOptions = (game: Game, choices: readonly Choice[]): Option[] =>
  ofType(choices, 'buy-company')
    .filter(({ consent, company }) => !consent && cardOf(game, company).price === 0 && wants(game, company))
    .map((choice) => ({
      action: buyCompany(choice),
      value: 50,
      reason: because('private-helps', { company: choice.company }),
    }));

/** What the operating major would gain by a station in the place of a minor's. */
export function minorsStationGain(game: Game, minor: string, eye: Eye): number {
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
  return stationGain(game, new Builder(game, major, eye), hex, city, {
    ...eye,
    weights: { ...eye.weights, blocking: 0 },
  }).value;
}

/** The minor's station is kept unless it adds little, and the major could pay for a better place. */
export function settleOptions(game: Game, choice: Choice<'settle-station'>, eye: Eye): Option[] {
  const gain = choice.fates.includes('replace') ? minorsStationGain(game, choice.minor, eye) : 0;
  const { stations, cash } = operating(game);
  const spare = stations === 0 && cash >= 300 ? 10 : -1;
  return choice.fates.map((fate) => ({
    action: { ...from(choice), fate },
    value: fate === 'replace' ? gain : spare,
    reason: fate === 'replace' ? because('station-earns', { gain: Math.max(10, gain / 5) }) : because('station-kept'),
  }));
}
