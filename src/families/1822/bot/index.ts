import {
  registerFamilyRooms,
  type CompanyId,
  type CorporationId,
  type HexId,
  type Title,
} from '../../../engine/index.ts';
import { byPhase, MAJOR, type Knowledge, type Traits } from '../../../bots/knowledge.ts';
import { TASTE } from '../../../bots/turns/candidates.ts';
import { exports, kindOf, phaseNumber, withBidsWon } from './bids.ts';
import { candidates, explain, termsOf } from './candidates.ts';
import { investorFigures, railwayFigures } from './figures.ts';
import { freeMoves } from './free-moves.ts';
import { benefitOf, type Use } from './privates.ts';
import { randomAction, randomWeight } from './random.ts';
import ratings from './ratings.json' with { type: 'json' };
import { steps } from './steps.ts';
import { firstStations, prizes } from './track.ts';
import weights from './weights.json' with { type: 'json' };

declare module '../../../bots/reasons.ts' {
  interface ReasonFields {
    interest: object;
    'private-helps': { company: CompanyId };
    'minor-starts': { corporation: CorporationId; hex: HexId; cash: number };
    'concession-starts': { corporation: CorporationId; hex: HexId };
    'minor-joins': { corporation: CorporationId; cash: number };
    issues: { cash: number };
    redeems: object;
  }
}

const MINOR: Traits = {
  isPublic: false,
  promise: 0.85,
  trainsATurn: 1,
  buildsAhead: 1,
  poorUntil: 2,
  rise: () => 1,
};

/** A title of the family, of the size that its components suggest. `uses` says what its privates do. */
export const knowledge1822 = (title: Title, uses: Readonly<Record<CompanyId, Use>> = {}): Knowledge => ({
  ratings,
  pileRounds: title.depot.map((_, pile) => (pile === 0 ? 5 : 2)),
  turnover: byPhase(title, title.bank / 60, title.bank / 3.5),
  promise: {},
  traits: { major: { ...MAJOR, rise: (paid, price) => Math.min(2, Math.floor(paid / price)) }, minor: MINOR },
  uses,
  freeLays: Object.keys(uses).filter((id) => uses[id]?.lasting),
  closingPhase: '5',
  paidFor: 'ipo',
  routelessExempt: false,
  addedRounds: 0,
  doubledStation: 'destination',
  weights,
  taste: {
    ...TASTE,
    'bid-for-minor': 55,
    'bid-for-concession': 3,
    // The major that he can start comes first: it needs the cash, and the bid can wait a turn.
    'hoard-concession': -120,
    'bid-for-private': -5,
    transfer: -100,
    'sell-shares': -70,
    par: 70,
    'convert-train': 20,
    'acquire-minor': 70,
    issue: -10,
    redeem: -10,
  },
  // A rollout is costly in this family, and a game has many more close choices.
  search: { work: 125_000, thrift: 1.3 },
  floatsAt: (game) => (phaseNumber(game) < 5 ? 0 : 5),

  steps,
  freeMoves,
  randomWeight,
  randomAction,
  candidates,
  kindOf,
  explain,
  termsOf,
  isTerm: ({ type }) => type === 'pay-for-minor',
  withBidsWon,
  exports,
  benefitOf,
  railwayFigures,
  investorFigures,
  firstStations,
  spareStations: ({ exchangeStations }) => exchangeStations / 2,
  prizes,
});

registerFamilyRooms('1822', { bot: knowledge1822 });
