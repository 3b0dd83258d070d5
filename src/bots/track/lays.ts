import { edgesOf, hasRoute, hexOf, must, nextTrain, operating, partnersOf, powersIn } from '../../engine/index.ts';
import type { Choice, Face, Game, Hex, TileOffer } from '../../engine/index.ts';
import { from, ofType, passing } from '../choices.ts';
import { knowledgeOf, traitsOf } from '../knowledge.ts';
import { because, bestBy, ranked, type Option } from '../reasons.ts';
import { ordinary } from '../value/roster.ts';
import { Builder } from './builder.ts';
import { JUDGEMENT } from './judgement.ts';
import { CARE, type Lookahead } from './lookahead.ts';
import { withSideEffects } from './side-effects.ts';
import { LOCAL } from './earnings.ts';
import { fills } from './ways.ts';

interface Candidate {
  readonly choice: Choice<'lay-tile'>;
  readonly offer: TileOffer;
  readonly hex: Hex;
  readonly face: Face;
  /** A first guess at its gain, which picks the lays that are tried. */
  readonly value: number;
}

/** By care, the lays that are tried on the map. */
const TRIED = [5, 10, 30] as const;
const TRIED_ON_A_HEX = 3;
/** What is left of a goal's prize for each further tile that it needs. */
const GOAL_CONFIDENCE = 0.86;
/** What a lay must gain to be worth using up a private. */
const POWER_RESERVE = 25;
/** How much dearer track is to a corporation that is saving to convert its train. */
const UNCONVERTED = 4;
/** A tile that gains nothing yet may still open new ways. */
const OPENING = 0.08;
/** What any tile must gain, and a sharp curve on top of that: it seldom suits a later route. */
const [LEAST_GAIN, SHARP] = [3, 1.5];

const isSharp = ({ exits }: Face): boolean =>
  edgesOf(exits).length === 2 && ((exits & (exits >> 1)) !== 0 || exits === 0b100001);

const signatures = new Map<Face, string>();

/** Rotations that look alike have the same. */
function signatureOf(face: Face): string {
  let signature = signatures.get(face);
  if (signature === undefined)
    signatures.set(face, (signature = [face.tile, face.through, face.stopExits.toSorted()].join(' ')));
  return signature;
}

/** What a face adds for the trains that come to its hex: a richer stop, and new ways out. */
function promiseOf(
  { board, prospects }: Builder,
  { index }: Hex,
  face: Face,
  arrivals: ReadonlyMap<number, number>,
): number {
  const old = board.face(index);
  const beyond = (exits: number) => {
    let sum = 0;
    for (const edge of edgesOf(exits)) {
      const port = board.facing[(index << 3) | edge] ?? -1;
      if (port >= 0) sum += Math.max(0, ...prospects(port).map(({ revenue, stops }) => revenue / Math.sqrt(stops)));
    }
    return sum / Math.sqrt(Math.max(1, edgesOf(exits).length));
  };
  let best = 0;
  for (const { hex, city } of board.origins) {
    if (hex !== index) continue;
    const stop =
      old.stops.length > 1
        ? Math.max(
            0,
            face.stopExits.findIndex((exits) => (exits & (old.stopExits[city] ?? 0)) !== 0),
          )
        : 0;
    const before = old.stopExits[city] === 0 ? 0 : board.revenue(index, city);
    best = 2 * (board.revenue(index, stop, face) - before) + beyond((face.stopExits[stop] ?? 0) & ~old.exits);
  }
  for (const edge of edgesOf(face.exits)) {
    const stopsBefore = arrivals.get((index << 3) | edge);
    if (stopsBefore === undefined) continue;
    const [was, is] = [old.stopAt[edge] ?? -1, face.stopAt[edge] ?? -1];
    const onward = (shown: Face, stop: number) =>
      (shown.through[edge] ?? 0) | (shown.stopExits[stop] ?? 0) | (1 << edge);
    const richer = was >= 0 && is < 0 ? 20 : board.revenue(index, is, face) - board.revenue(index, was);
    best = Math.max(best, (1.5 * richer + beyond(onward(face, is) & ~onward(old, was))) * 0.85 ** stopsBefore);
  }
  return best;
}

/** Whether a route would bind a corporation to a train that its president cannot pay for. */
function avoidsRoute(game: Game, roundsLeft: number): boolean {
  const { id, trains, cash, president } = operating(game);
  const short = (nextTrain(game)?.price ?? 0) - cash;
  if (trains.length > 0 || short <= 0 || !knowledgeOf(game).routelessExempt || hasRoute(game, id)) return false;
  return short > must(game.players[must(president)]).cash || short > 120 * roundsLeft;
}

/** The lays worth considering, and the pass. */
export function layOptions(game: Game, choices: readonly Choice[], lookahead: Lookahead): Option[] {
  const offered = ofType(choices, 'lay-tile').filter(({ consent }) => !consent);
  if (offered.length === 0) return passing(choices);
  const corporation = operating(game);
  const builder = new Builder(game, corporation, lookahead);
  const { board } = builder;
  const arrivals = new Map<number, number>();
  const before = builder.measure((port, stops) => arrivals.set(port, Math.min(stops, arrivals.get(port) ?? stops)));
  // A plan is worth less for every turn in which none of it is built.
  const delay = (1 - JUDGEMENT.tileConfidence) * builder.future * Math.max(0, before.planned - builder.built);
  const goals = builder.goals();
  const routeless = avoidsRoute(game, lookahead.roundsLeft);
  const needed = corporation.trains.length === 0 ? (nextTrain(game)?.price ?? 0) : 0;
  const { poorUntil, layEffort } = traitsOf(game, corporation);
  const isDear = (cost: number) => corporation.cash - cost < needed || game.phase < poorUntil;
  // A local train rusts unless there is the cash to turn its card over in time.
  const mustConvert = ordinary(game, corporation).at(-1)?.reach === LOCAL && hasRoute(game, corporation.id);
  const priceOf = ({ cost }: TileOffer) =>
    cost * builder.thrift * (isDear(cost) ? JUDGEMENT.dearTrack : 1) * (mustConvert ? UNCONVERTED : 1);

  const served = (hex: Hex, face: Face) =>
    goals.filter(({ gaps }) => gaps.some((gap) => gap.hex === hex.index && fills(face, gap)));
  const pullOf = (hex: Hex, face: Face) =>
    served(hex, face).reduce((sum, { prize, gaps }) => sum + prize * GOAL_CONFIDENCE ** gaps.length, 0);

  function shortlist(choice: Choice<'lay-tile'>): Candidate[] {
    const seen = new Set<string>();
    const candidates: Candidate[] = [];
    for (const offer of choice.lays) {
      const [hex, face] = [hexOf(game, offer.hex), board.map.face(offer.tile, offer.rotation)];
      if (seen.size === seen.add(offer.hex + signatureOf(face)).size) continue;
      const value = promiseOf(builder, hex, face, arrivals) + (pullOf(hex, face) - priceOf(offer)) / 3;
      candidates.push({ choice, offer, hex, face, value });
    }
    const tried = new Map<Hex, number>();
    const hasRoom = ({ hex }: Candidate) => must(tried.set(hex, (tried.get(hex) ?? 0) + 1).get(hex)) <= TRIED_ON_A_HEX;
    return ranked(candidates.filter(({ value, offer }) => value > 0 || offer.cost > 0))
      .filter(hasRoom)
      .slice(0, TRIED[lookahead.care] * (choice.power === undefined ? layEffort : 0.5));
  }

  function weigh({ choice, offer, hex, face, value: promise }: Candidate): Option {
    const after = board.withTile(hex, face, () => builder.measure());
    const pull = pullOf(hex, face);
    const reserve = powersIn(choice).reduce(
      (sum, power) =>
        sum + (knowledgeOf(game).freeLays.includes(power) ? -1 : Math.min(POWER_RESERVE, 5 * lookahead.roundsLeft)),
      0,
    );
    const goesOn = Math.abs(after.planned - before.planned) > 0.1 && promise > 0;
    const gain =
      after.value -
      before.value +
      pull +
      (goesOn ? delay : 0) +
      (lookahead.roundsLeft > 2 && (face.stops.length > 0 || face.color === 'yellow')
        ? OPENING * Math.max(0, promise)
        : 0);
    const goal = bestBy(served(hex, face), ({ prize }) => prize);
    let reason = because('track-plans', { gain: Math.max(10, 10 * Math.round((after.planned - before.planned) / 10)) });
    if (after.now > before.now) reason = because('track-earns', { gain: after.now - before.now });
    if (goal && pull > gain / 2)
      reason = because('track-leads', { hex: board.hex(goal.hex).id, tiles: goal.gaps.length - 1 });
    return {
      action: {
        ...from(choice),
        hex: offer.hex,
        tile: offer.tile,
        rotation: offer.rotation,
        ...partnersOf(choice),
      },
      value:
        gain -
        LEAST_GAIN -
        (isSharp(face) ? SHARP : 0) -
        priceOf(offer) -
        reserve -
        (routeless && after.hasRoute ? needed : 0),
      reason,
    };
  }

  const options = [
    ...passing(choices, because(routeless ? 'stays-routeless' : 'track-useless')),
    ...offered.flatMap(shortlist).map(weigh),
  ];
  return lookahead.care === CARE.hasty ? options : withSideEffects(game, ranked(options), lookahead);
}
