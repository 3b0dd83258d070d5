import type { Station } from '../../../engine/board/board.ts';
import type { Hex } from '../../../engine/board/map.ts';
import type { CompanyId, CorporationId } from '../../../engine/game/ids.ts';
import type { Corporation, Game, Lay } from '../../../engine/game/state.ts';
import type { Refusal } from '../../../engine/moves/refusals.ts';
import type { Step } from '../../../engine/moves/steps.ts';
import { must } from '../../../engine/must.ts';
import type { StationRules } from '../../../engine/operating/station.ts';
import type { LayTerms } from '../../../engine/operating/track.ts';
import type { Bonus, RouteRules, Runner } from '../../../engine/routes/runner.ts';
import type { SaleRules } from '../../../engine/shares/selling.ts';
import type { Phase } from '../../../engine/title/components.ts';
import { titleOf, type Rules } from '../../../engine/title/title.ts';

/** Where a title departs from the rules of the 1822 family. Whatever is left out stays as it is. */
export interface Policies1822 extends Partial<Pick<Rules, 'revision' | 'powers'>> {
  /** @internal */
  readonly citations?: Rules['citations'];
  /** The lots that go on top of their piles. */
  readonly firstLots?: readonly CompanyId[];
  /** The piles, where options decide what is in them. A minor whose lot is in none stays out of the game. */
  deal?(game: Game): readonly CompanyId[];
  /** Which privates of their pile go in the bid boxes, where that is not the top ones. */
  boxedPrivates?(game: Game, pile: readonly CompanyId[]): readonly CompanyId[] | undefined;
  /** A first stock round without a bid does not end the game. */
  readonly goesOnWithoutBids?: boolean;
  /** The operating rounds added to the set in which the bank breaks. */
  readonly addedRounds?: number;
  /** What turning an L into a 2 costs, in phase 1 and in phase 2. */
  readonly conversion?: readonly [number, number];
  /** A player sells each major once in a turn, and a president once in an emergency. */
  readonly oneSalePerTurn?: boolean;
  /** How many steps a sale drops the price, where that is not one for each share. */
  readonly fall?: SaleRules['fall'];
  /** Which way each issued share moves the price, where that is not down. */
  readonly issueDirection?: 'left' | 'down';
  /** The minor that has no slot of its own, and adds one to any city of its home hex. */
  readonly slotlessMinor?: CorporationId;
  /** The trains that have no route and are attached to another, in the order in which they are asked for. */
  readonly cars?: readonly string[];
  /** How many towns a train of so many stops may add with a Pullman, where that is not any number. */
  pullmanTowns?(stops: number): number;
  /** Further bonuses open to a corporation's trains. */
  bonuses?(game: Game, corporation: Corporation, express: boolean): Bonus[];
  /** Changes how a train other than an express runs. `cars` names those attached to it. */
  runner?(runner: Runner, owner: Corporation, cars: readonly string[]): Runner;
  /** Why the operating corporation may not build on a hex, though the family's rules would let it. */
  refuseHex?(game: Game, hex: Hex): Refusal | undefined;
  /** @internal What the title adds to the terms of an ordinary lay. */
  readonly layTerms?: LayTerms;
  /** @internal Whether privates have used up the turn's ordinary lays, where not every tile in their place does. */
  powersEndLays?(game: Game, lays: readonly Lay[]): boolean;
  /** @internal Takes the place of the family's rules for the station of the turn. */
  readonly stations?: Partial<StationRules>;
  /** @internal The site goes on remembering open cities when a minor's station is exchanged. */
  readonly siteOverlooksExchange?: boolean;
  /** @internal */
  readonly looseGroup?: RouteRules['looseGroup'];
  /** What a phase brings beside the closing of concessions and privates. */
  onPhase?(game: Game, phase: Phase): void;
  /** @internal */
  readonly onTile?: Rules['onTile'];
  /** @internal Called once a station of the turn, or a destination station, is down. */
  onStation?(game: Game, hex: Hex, kind: Station['kind']): void;
  /** @internal The steps between the acquisition of privates and the track. */
  readonly privateSteps?: readonly Step[];
  /** @internal The steps that follow the acquisition of a minor. */
  readonly takeoverSteps?: readonly Step[];
  /** @internal The decisions that using a private can bring. */
  readonly powerSteps?: readonly Step[];
}

declare module '../../../engine/title/title.ts' {
  interface Rules {
    /** @internal Kept with the title, so that a private's power can read them as the steps do. */
    readonly policies1822?: Policies1822;
  }
}

export const policiesOf = (game: Game): Policies1822 => must(titleOf(game).policies1822, 'a title of the 1822 family');
