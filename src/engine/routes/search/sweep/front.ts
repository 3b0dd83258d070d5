import { must } from '../../../must.ts';
import type { Place, Way } from '../network.ts';
import type { Visit } from './visits.ts';

// The front is the line between the places that the sweep has passed and those ahead. Each link that it cuts has a
// slot. Behind the front a route is a few separate strands, and all that matters for its future is how they join the
// slots. That is its state: a word of flags, then a byte for each slot.

const UNUSED = 0;
/** The strand from this slot leads to an end of the route. Any other value is the slot at which it comes back. */
const END = 255;
const FIRST_SLOT = 4;

const ENDS = 0b11;
const STATIONED = 0b100;
const FINISHED = 0b1000;
const GROUPS_SHIFT = 4;

/** How the front moves over one place. */
export interface Step {
  /** By exit. */
  readonly slots: readonly number[];
  /** Bits of the exits that lead to places already passed. */
  readonly behind: number;
  /** The slots that fall free. */
  readonly freed: readonly number[];
  /** The groups that have a stop further ahead. */
  readonly groupsAhead: number;
  readonly stationAhead: boolean;
}

/** Gives each link a slot for as long as the front cuts it. */
export function stepsAlong(order: readonly Place[], exitsOf: (place: Place) => readonly Way[]): Step[] {
  const occupants: (number | null)[] = [];
  return order.map((place, position) => {
    const exits = exitsOf(place);
    const behind = exits.reduce((bits, { link }, exit) => (occupants.includes(link) ? bits | (1 << exit) : bits), 0);
    const slots = exits.map(({ link }) => {
      if (!occupants.includes(link))
        occupants[occupants.includes(null) ? occupants.indexOf(null) : occupants.length] = link;
      return FIRST_SLOT + occupants.indexOf(link);
    });
    const freed = slots.filter((_, exit) => behind & (1 << exit) || exits[exit]?.to === place);
    for (const slot of freed) occupants[slot - FIRST_SLOT] = null;
    const ahead = order.slice(position + 1);
    const groupsAhead = ahead.reduce((groups, { group }) => groups | group, 0);
    return { slots, behind, freed, groupsAhead, stationAhead: ahead.some(({ call }) => call?.stationed) };
  });
}

/** A visit in terms of slots. */
export interface Splice {
  /** Slots in pairs, to be joined. `END` stands for an end of the route. */
  readonly pairs: readonly number[];
  readonly calls: boolean;
  readonly group: number;
  readonly stationed: boolean;
}

export function spliceOf({ turns, calls, place }: Visit, exits: readonly Way[], { slots }: Step): Splice {
  const pairs = turns.flat().map((way) => (way ? must(slots[exits.indexOf(way)]) : END));
  return {
    pairs: calls && pairs.length === 0 ? [END, END] : pairs,
    calls,
    group: calls ? place.group << GROUPS_SHIFT : 0,
    stationed: calls && place.call?.stationed === true,
  };
}

/** The state of one route at the front. */
export class Front {
  readonly words: Int32Array;
  private readonly mates: Uint8Array;

  constructor(steps: readonly Step[]) {
    const lastSlot = Math.max(0, ...steps.flatMap((step) => step.slots));
    this.words = new Int32Array((lastSlot >> 2) + 1);
    this.mates = new Uint8Array(this.words.buffer);
  }

  setUnstarted(): void {
    this.words.fill(0);
  }

  setFinished(): void {
    this.words.fill(0);
    this.words[0] = FINISHED;
  }

  /** Bits of the exits by which the route comes up to the next place. */
  arrivals({ slots }: Step): number {
    let exits = 0;
    for (let exit = 0; exit < slots.length; exit++) if (this.mates[slots[exit] ?? 0] !== UNUSED) exits |= 1 << exit;
    return exits;
  }

  /** Becomes the state after a visit, unless no legal route can come of that. */
  advance(before: Front, step: Step, { pairs, group, stationed }: Splice): boolean {
    const { words, mates } = this;
    for (let word = 0; word < words.length; word++) words[word] = before.words[word] ?? 0;
    let flags = words[0] ?? 0;
    if (flags === FINISHED) return pairs.length === 0;
    if ((flags & group) !== 0) return false;
    flags |= group | (stationed ? STATIONED : 0);
    let whole = false;
    for (let i = 0; i < pairs.length; i += 2) {
      const one = pairs[i] ?? END;
      const other = pairs[i + 1] ?? END;
      if (other === END) flags += one === END ? 2 : 1;
      if (other === END && (flags & ENDS) !== 1 && (flags & ENDS) !== 2) return false;
      const farOne = this.farEnd(one);
      const farOther = this.farEnd(other);
      // A strand that meets itself is a ring, which is no part of any route.
      if (farOne === other && other !== END) return false;
      if (farOne !== END) mates[farOne] = farOther;
      if (farOther !== END) mates[farOther] = farOne;
      whole ||= farOne === END && farOther === END;
    }
    for (const slot of step.freed) mates[slot] = UNUSED;
    words[0] = flags & ((step.groupsAhead << GROUPS_SHIFT) | STATIONED | ENDS);
    if (!whole) return (flags & STATIONED) !== 0 || step.stationAhead || this.isBare();
    // Both ends have met, so there may be no other strand.
    if ((flags & STATIONED) === 0 || !this.isBare()) return false;
    words[0] = FINISHED;
    return true;
  }

  /** A link that the route has only just taken is a strand by itself. */
  private farEnd(slot: number): number {
    if (slot === END) return END;
    const mate = this.mates[slot] ?? UNUSED;
    return mate === UNUSED ? slot : mate;
  }

  private isBare(): boolean {
    for (let word = 1; word < this.words.length; word++) if (this.words[word] !== 0) return false;
    return true;
  }
}
