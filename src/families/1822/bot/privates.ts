import { cardOf, findCorporation, incomeOf, kindOf, mapOf, must, operating } from '../../../engine/index.ts';
import type {
  Choice,
  Company,
  CompanyCard,
  CompanyId,
  Corporation,
  CorporationId,
  Game,
  PlayerId,
} from '../../../engine/index.ts';
import { buyCompany, ofType } from '../../../bots/choices.ts';
import { knowledgeOf } from '../../../bots/knowledge.ts';
import { because, type Option } from '../../../bots/reasons.ts';
import { rosterOf } from '../../../bots/value/roster.ts';
import type { Extras } from '../../../bots/value/outlook.ts';
import { distanceTo, majorsOf } from '../../../bots/value/places.ts';
import { phaseIndex, type PrivateValues } from '../../../bots/value/privates.ts';
import { OWN_WEIGHTS } from './weights.ts';

/** What a private does for the corporation that takes it. */
export interface Use {
  /** Added to each run, in stops of a typical route. */
  readonly stops?: number;
  /** Paid to the treasury in each round, in the same unit. */
  readonly treasury?: number;
  /** Its worth on arrival, in dollars. */
  readonly once?: number;
  /** A corporation has use for only one private of a class. It is the class of the extra train, if it brings one. */
  readonly class?: string;
  /** The ordinary train that it brings. */
  readonly train?: string;
  /** It helps only a corporation that builds near this hex. */
  readonly near?: string;
  /** How many hexes away that may be, where it must be close. A minor that is so close wants it too. */
  readonly within?: number;
  /** Its tile comes on top of the turn's, again and again. */
  readonly lasting?: true;
  /** The option by which it makes a station available. */
  readonly freesStation?: string;
  /** Its owner does better to keep it until this phase. */
  readonly keepUntil?: string;
}

/** The privates that every title of the family has, under numbers of its own. */
export const COMMON_USES = {
  fiveTrain: { once: 500, train: '5P' },
  permanentLocal: { stops: 1.3, class: 'permanent' },
  permanentTwo: { stops: 2, class: 'permanent' },
  pullman: { stops: 0.9, class: 'pullman' },
  doubleCash: { treasury: 0.8 },
  phaseIncome: { keepUntil: '5' },
  mail: { treasury: 1 },
  stationSwap: { once: 40, keepUntil: '5', freesStation: 'make-available' },
  earlyUpgrade: { once: 20 },
  townRemover: { once: 30 },
} satisfies Record<string, Use>;

declare module '../../../bots/knowledge.ts' {
  interface Knowledge {
    readonly uses?: Readonly<Record<CompanyId, Use>>;
  }
}

/** How much of what a corporation gains ends up with its president, and how much of what only its treasury gains. */
const PRESIDENTS_PART = 0.5;
const TREASURY_PART = 0.35;
const NEAR = 5;
/** How much less the right to start a major is worth for each that a player can start already. */
const FURTHER_CONCESSION = 42;

export const useOf = (game: Game, id: CompanyId): Use | undefined => knowledgeOf(game).uses?.[id];

export function extrasOf(game: Game, corporation: Corporation): Extras {
  const { stopRevenue } = knowledgeOf(game);
  let [stops, treasury] = [0, 0];
  for (const company of game.companies) {
    if (company.owner !== corporation.id || cardOf(game, company.id).price > 0) continue;
    treasury += useOf(game, company.id)?.treasury ?? incomeOf(game, company) / must(stopRevenue[game.phase]);
  }
  for (const { name } of corporation.trains) if (kindOf(game, name).stops === 0) stops += 0.8;
  return { stops, treasury };
}

/** Whether a corporation could do anything with a private. */
function suits(game: Game, id: CorporationId, use: Use): boolean {
  const trains = findCorporation(game, id)?.trains ?? [];
  if (use.class !== undefined && trains.some(({ name }) => kindOf(game, name).extra === use.class)) return false;
  if (use.near === undefined) return true;
  const place = mapOf(game).findHex(use.near);
  return place !== undefined && distanceTo(game, id, place) <= (use.within ?? NEAR);
}

/** What a private's use from some phase on brings the president. */
function inUse(values: PrivateValues, game: Game, { stops = 0, treasury = 0, once = 0 }: Use, first: number): number {
  const perStop = values.annuity(first, Infinity, (phase) => knowledgeOf(game).stopRevenue[phase] ?? 0);
  const arrival = values.calendar[values.phases.findIndex((phase) => phase >= first)]?.discount ?? 0;
  return perStop * (stops * PRESIDENTS_PART + treasury * TREASURY_PART) + once * arrival * PRESIDENTS_PART;
}

function concessionValue({ calendar, phases, weights }: PrivateValues, game: Game, card: CompanyCard, owner: PlayerId) {
  const { closingPhase, promise } = knowledgeOf(game);
  const major = must(card.corporation);
  // It can be converted only in a stock round that comes before it closes.
  const nextSet = calendar.findIndex(({ set }) => set > 0);
  const latest = Math.max(phases[nextSet] ?? Infinity, (phases[nextSet + 1] ?? Infinity) - 0.5);
  const chance = Math.max(0, Math.min(1, (phaseIndex(game, closingPhase) - latest) / 1.2));
  const earlier = majorsOf(game, owner).indexOf(major);
  const bias = weights.concessionBias ?? OWN_WEIGHTS.concessionBias;
  const premium = bias - FURTHER_CONCESSION * earlier + ((promise[major] ?? 0.95) - 1) * 200;
  return card.revenue * Math.max(0, nextSet) + chance * (card.price + premium);
}

export function cardValue(values: PrivateValues, game: Game, company: Company, owner: PlayerId): number | undefined {
  const card = cardOf(game, company.id);
  if (card.kind === 'concession') return concessionValue(values, game, card, owner);
  const use = useOf(game, company.id);
  if (!use || !card.toCorporations) return undefined;
  const income = incomeOf(game, company);
  if (use.keepUntil !== undefined && use.once === undefined) {
    const growing = values.annuity(0, phaseIndex(game, use.keepUntil) + 1, (phase) => (phase + 1) / (game.phase + 1));
    return income * growing * (1 + TREASURY_PART) + company.cash * TREASURY_PART;
  }
  const first = Math.max(phaseIndex(game, card.toCorporations.fromPhase), game.phase);
  const rivals = game.companies.filter(
    (other) =>
      other.owner === owner &&
      other.id !== company.id &&
      use.class !== undefined &&
      useOf(game, other.id)?.class === use.class,
  );
  const takers = majorsOf(game, owner).filter((id) => suits(game, id, use)).length - rivals.length;
  const chance = takers > 0 ? 1 : use.near === undefined && rivals.length === 0 ? 0.7 : 0.3;
  const used = income * values.annuity(0, first) + chance * inUse(values, game, use, first);
  return Math.max(used, income * values.annuity(0, Infinity) * 0.7);
}

/** Whether the operating corporation should take one of its president's privates for nothing. */
function wants(game: Game, company: string): boolean {
  const corporation = operating(game);
  const use = useOf(game, company);
  if (!use || !suits(game, corporation.id, use)) return false;
  const roster = rosterOf(game);
  const fleet = roster.fleet(corporation).filter(({ extra }) => !extra);
  if (use.keepUntil !== undefined) {
    const needsCash =
      use.once === undefined &&
      fleet.length === 0 &&
      corporation.cash < roster.pileAt(roster.sold(game)).sides[0].price;
    return (
      corporation.kind === 'major' && (game.phase > phaseIndex(game, use.keepUntil) || (needsCash && game.phase > 2))
    );
  }
  if (use.train !== undefined) return fleet.filter(({ rustsAfter }) => rustsAfter === Infinity).length < 2;
  if (corporation.kind === 'minor')
    return use.class === 'permanent' || use.within !== undefined || (use.lasting === true && game.phase > 0);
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
