import {
  bankTrains,
  cardOf,
  citePower,
  companiesOf,
  isPhysical,
  isPlayer,
  kindOf,
  mapOf,
  operating,
  powerOf,
  reachedEdges,
  reachesStop,
  reachOf,
  refusalOf,
  refuse,
  sharesOf,
  titleOf,
} from '../../engine/index.ts';
import type { Action, ActionType, Company, Decision, Game, Party, RefusalCode } from '../../engine/index.ts';
import { playRoomOf } from '../room.ts';
import { closedTiles, laysOn, stationsOn } from './closed-places.ts';
import { whyNone, type Closed } from './why-none.ts';

// Whatever a player might think of doing is put to the engine, and its refusals are collected.

/** These say only that the move belongs to another step, or that nobody would have thought of it. */
const BESIDE_THE_POINT: readonly RefusalCode[] = [
  'not-now',
  'not-your-turn',
  'not-theirs',
  'hex-takes-no-tiles',
  'no-trade-in',
];

/** The engine is asked again at the price that it has named. */
function refuseAtLeast(game: Game, action: Action): Closed | undefined {
  const refusal = refusalOf(game, action);
  if (!refusal) return undefined;
  const named = { 'too-little': refusal.figures.min, 'wrong-price': refusal.figures.price }[refusal.code as string];
  const retry = typeof named === 'number' && 'price' in action && named > action.price;
  return retry ? refuseAtLeast(game, { ...action, price: named }) : { action, refusal };
}

/** Each list runs from the most modest move, and only its first refusal is of interest. */
type Attempts = readonly (readonly Action[])[];

const upTo = (most: number): number[] => Array.from({ length: most }, (_, index) => index + 1);

const alone = (actions: readonly Action[]): Attempts => actions.map((action) => [action]);

function purchases(game: Game, by: Party, power?: string): Action[] {
  return game.corporations
    .filter(({ kind, cell }) => kind === 'major' && cell)
    .flatMap(({ id: corporation, ipo, pool }) => {
      const stocked = (['ipo', 'pool'] as const).filter((from) => ({ ipo, pool })[from] > 0);
      return (stocked.length > 0 ? stocked : (['pool'] as const)).map(
        (from) => ({ type: 'buy-share', by, power, corporation, from }) as const,
      );
    });
}

function withShares(game: Game, { actor: by, awaited }: Decision): Attempts {
  const majors = game.corporations.filter(({ kind }) => kind === 'major');
  const { pars } = titleOf(game).market;
  return [
    ...alone(purchases(game, by)),
    ...majors
      .filter(({ cell }) => !cell)
      .map(({ id }) => pars.map(({ price }) => ({ type: 'par', by, corporation: id, price }) as const)),
    ...majors.map((major) =>
      upTo(sharesOf(major, awaited)).map(
        (shares) => ({ type: 'sell-shares', by: awaited, corporation: major.id, shares }) as const,
      ),
    ),
  ];
}

function withCompanies(game: Game, { actor: by }: Decision): Attempts {
  const onSale = game.round.kind === 'auction' ? game.lots : [];
  const owned = game.companies
    .filter(({ id, owner }) => isPlayer(owner) && owner !== by && cardOf(game, id).kind === 'private')
    .map(({ id }) => id);
  const bought = game.round.kind === 'auction' ? onSale.slice(0, 1) : owned;
  return alone([
    ...bought.map((company) => ({ type: 'buy-company', by, company, price: 0 }) as const),
    ...onSale.map((company) => ({ type: 'bid', by, company, price: 0 }) as const),
  ]);
}

/** A player may think of selling his privates in his stock turn, or to raise the money for a train. */
function closedSales(game: Game, { awaited, step, duty }: Decision): Closed[] {
  if (step !== 'stock' && duty?.kind !== 'buy-train') return [];
  const buyers = game.order.filter((player) => player !== awaited);
  return companiesOf(game, awaited).flatMap(({ id: company }) => {
    const refused = buyers.flatMap((by) => refuseAtLeast(game, { type: 'buy-company', by, company, price: 0 }) ?? []);
    return refused.length === buyers.length ? refused.slice(0, 1) : [];
  });
}

function withTrains(game: Game, { actor: by, duty }: Decision): Attempts {
  const own = operating(game).trains;
  const fromBank = bankTrains(game).flatMap(({ id: train, kind: { name }, pile }) =>
    [undefined, ...(pile?.tradeIn ? own : [])].map(
      (old) => ({ type: 'buy-train', by, train, name, price: 0, tradeIn: old?.id }) as const,
    ),
  );
  const fromOthers = game.corporations
    .flatMap(({ id, trains }) => (id === by ? [] : trains))
    .filter(({ name }) => kindOf(game, name).extra === undefined)
    .map(({ id: train, name }) => ({ type: 'buy-train', by, train, name, price: 0 }) as const);
  return alone([...fromBank, ...fromOthers, ...(duty ? [{ type: 'bankrupt', by } as const] : [])]);
}

/** A station step that is over is asked about as if it waited, for what closes each city. */
function onTheMap(game: Game): Closed[] {
  const { round, step } = game;
  const reach = reachOf(game, operating(game).id);
  const hexes = mapOf(game).hexes.filter((hex) => reachedEdges(reach, hex) !== 0);
  if (step === 'track' || playRoomOf(game).trackSteps?.includes(step)) {
    return hexes.map((hex) => closedTiles(game, hex)).flatMap(({ none, closed }) => (none ? closed : []));
  }
  if ((step !== 'station' && step !== 'run') || (round.kind === 'operating' && round.stationPlaced)) return [];
  return hexes
    .flatMap((hex) => stationsOn(game, hex).filter(({ city }) => reachesStop(reach, hex, city)))
    .flatMap((action) => whyNone({ ...game, step: 'station' }, [action]) ?? [])
    .filter(({ refusal }) => step === 'station' || 'hex' in refusal.figures);
}

function usesOf(game: Game, { id: power, owner: by }: Company, type: ActionType): readonly Action[] {
  const { hexes } = mapOf(game);
  if (type === 'buy-share') return purchases(game, by, power);
  const isOnMap = type === 'lay-tile' || (type === 'place-station' && game.round.kind === 'operating');
  if (!isOnMap) return playRoomOf(game).usesOf?.(game, { type, by, power }) ?? [];
  const places = hexes.flatMap<Action>((hex) => (type === 'lay-tile' ? laysOn : stationsOn)(game, hex, power));
  return places.map((action) => ({ ...action, by }));
}

/** The powers of the actor, and of the player behind it, that offer nothing now. */
function withPowers(game: Game, { actor, awaited, choices, step }: Decision): Closed[] {
  return game.companies.flatMap((company) => {
    const { id: power, owner: by } = company;
    const [move] = powerOf(game, power)?.moves ?? [];
    if (!move || (by !== actor && by !== awaited) || choices.some((choice) => choice.power === power)) return [];
    // It stands for any use of the power.
    const action = { type: 'pass', by, power, step } as const;
    const barred = move.barred?.(game);
    if (barred) return { action, refusal: barred };
    const uses = usesOf(game, company, move.type).filter((use) => refusalOf(game, use)?.code !== 'power-not-there');
    // What is wrong with one hex of many would say little.
    const places = new Set(uses.map((use) => ('hex' in use ? use.hex : '')));
    const nowhere = { action, refusal: refuse('power-nowhere', citePower(game, power), { company: power }) };
    return (places.size === 1 ? whyNone(game, uses) : undefined) ?? nowhere;
  });
}

/** Each thing that the actor might want to do at this step and may not, with the reason. */
export function closedChoices(game: Game, open: Decision): Closed[] {
  const room = playRoomOf(game);
  const operates = game.round.kind === 'operating';
  const attempts = [
    [{ type: 'pass', by: open.actor, step: open.step } as const],
    ...withShares(game, open),
    ...withCompanies(game, open),
    ...(operates ? withTrains(game, open) : []),
    ...(room.attempts?.(game, open) ?? []),
  ];
  const refused = attempts.flatMap((actions) =>
    actions.flatMap((action) => refuseAtLeast(game, action) ?? []).slice(0, 1),
  );
  return [
    ...refused,
    ...closedSales(game, open),
    ...(isPhysical(game) ? [] : [...(operates ? onTheMap(game) : []), ...withPowers(game, open)]),
  ].filter(({ refusal }) => !BESIDE_THE_POINT.includes(refusal.code) && !room.besideThePoint?.includes(refusal.code));
}
