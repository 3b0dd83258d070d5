import { cardOf, leadingBid, registerFamilyRooms } from '../../../engine/index.ts';
import type { CompanyId, CorporationId, Title } from '../../../engine/index.ts';
import { byPhase, MAJOR, type Knowledge, type Traits } from '../../../bots/knowledge.ts';
import { CLUB } from '../../../bots/weights.ts';
import { phaseNumber, withMinorWon } from './bids.ts';
import { freeMoves } from './free-moves.ts';
import { mergesFrom, outcomesOf } from './minors.ts';
import { cardValue, extrasOf, type Use } from './privates.ts';
import { randomAction, randomWeight } from './random.ts';
import ratings from './ratings.json' with { type: 'json' };
import { steps } from './steps.ts';
import { firstStations, prizes } from './track.ts';
import { OWN_WEIGHTS } from './weights.ts';

declare module '../../../bots/reasons.ts' {
  interface ReasonFields {
    interest: object;
    'private-helps': { company: CompanyId };
    'minor-joins': { corporation: CorporationId; cash: number };
    issues: { cash: number };
    redeems: object;
  }
}

const MINOR: Traits = {
  isPublic: false,
  promise: 0.85,
  retained: 0.5,
  runsExpress: false,
  startsWithLocal: true,
  trainsATurn: 1,
  firstWait: 0.6,
  buildsAhead: 1,
  layEffort: 0.5,
  poorUntil: 2,
  rise: () => 1,
};

/** What a dollar of debt costs by the time it is repaid. */
const DEBT = 1.4;
/** What raising a bid usually takes out of a player's free cash. */
const USUAL_RAISE = 25;

/** A title of the family, of the size that its components suggest. `uses` says what its privates do. */
export const knowledge1822 = (title: Title, uses: Readonly<Record<CompanyId, Use>> = {}): Knowledge => ({
  ratings,
  pileRounds: title.depot.map((_, pile) => (pile === 0 ? 5 : 2)),
  stopRevenue: byPhase(title, 22, 56),
  returns: byPhase(title, 0.2, 0.08),
  turnover: byPhase(title, title.bank / 60, title.bank / 3.5),
  promise: {},
  traits: { major: { ...MAJOR, rise: (paid, price) => Math.min(2, Math.floor(paid / price)) }, minor: MINOR },
  uses,
  freeLays: Object.keys(uses).filter((id) => uses[id]?.lasting),
  closingPhase: '5',
  paidFor: 'ipo',
  routelessExempt: false,
  conversion: 80,
  addedRounds: 0,
  doubledStation: 'destination',
  weights: { ...CLUB, ...OWN_WEIGHTS },
  // A decision is costly in this family, and a round has many.
  search: { budget: 2400, furtherRounds: 0, window: 100, dubious: 25, trust: 0.6 },
  funding: (game) => ({ floatsAt: phaseNumber(game) < 5 ? 0 : 5, full: phaseNumber(game) >= 6 }),
  fall: (_game, _byPresident, shares) => shares,
  exports(game, thisRound, left) {
    const minors = game.boxes.filter((lot) => cardOf(game, lot).kind === 'minor');
    const unsold = thisRound ? minors.filter((lot) => !leadingBid(game, lot)).length : Math.min(3, game.stockRound);
    // Early on, most minors still find a buyer before the round is over.
    const chance = Math.min(1, Math.max(0, game.stockRound - 1) / 3);
    return chance * ((phaseNumber(game) < 3 ? Math.min(left, unsold) : 0) + Math.min(1, unsold));
  },

  steps,
  freeMoves,
  randomWeight,
  randomAction,
  withLot: withMinorWon,
  outcomesOf,
  liabilities: ({ debt }) => DEBT * debt,
  cardValue,
  extrasOf,
  mergesFrom,
  usualOutlay: ({ boxes }) => (boxes.length > 0 ? USUAL_RAISE : undefined),
  firstStations,
  spareStations: ({ exchangeStations }) => exchangeStations / 2,
  prizes,
});

registerFamilyRooms('1822', { bot: knowledge1822 });
