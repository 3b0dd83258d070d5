import { cardOf, findCorporation, isPlayer, kindOf, mapOf, must, operating } from '../../../engine/index.ts';
import type { Choice, Company, CompanyId, CorporationId, Game } from '../../../engine/index.ts';
import { buyCompany, ofType } from '../../../bots/choices.ts';
import { knowledgeOf } from '../../../bots/knowledge.ts';
import { because, type Option } from '../../../bots/reasons.ts';
import type { Benefit } from '../../../bots/tactics.ts';
import { phaseIndex } from '../../../bots/value/calendar.ts';
import { distanceTo, majorsOf } from '../../../bots/value/places.ts';
import { rosterOf } from '../../../bots/value/roster.ts';

/** What a private does for the corporation that takes it. */
export interface Use extends Benefit {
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

const NEAR = 5;

export const useOf = (game: Game, id: CompanyId): Use | undefined => knowledgeOf(game).uses?.[id];

/** What a private that helps only near one place is taken to bring, while a player holds it. */
const LOCAL_PART = 0.4;

export function benefitOf(game: Game, { id, owner }: Company): Benefit | undefined {
  const use = useOf(game, id);
  if (!use) return undefined;
  // The train that it has brought speaks for itself.
  if (!isPlayer(owner)) return use.class === undefined && use.train === undefined ? use : undefined;
  return use.near === undefined ? use : { stops: LOCAL_PART * (use.stops ?? 0), once: LOCAL_PART * (use.once ?? 0) };
}

/** Whether a corporation could do anything with a private. */
function suits(game: Game, id: CorporationId, use: Use): boolean {
  const trains = findCorporation(game, id)?.trains ?? [];
  if (use.class !== undefined && trains.some(({ name }) => kindOf(game, name).extra === use.class)) return false;
  if (use.near === undefined) return true;
  const place = mapOf(game).findHex(use.near);
  return place !== undefined && distanceTo(game, id, place) <= (use.within ?? NEAR);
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
