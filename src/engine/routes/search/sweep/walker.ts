import { must } from '../../../must.ts';
import { fits } from '../limits.ts';
import { IMPOSSIBLE } from './ceilings.ts';
import { FINISHED, moveOf, targetOf, UNSTARTED } from './diagram.ts';
import type { Outlook } from './outlook.ts';
import { Rows } from './rows.ts';
import { prizesWon } from './terms.ts';

/** A visit that is open to a train. */
export interface Option {
  readonly visit: number;
  /** The exits that no other train can then take. */
  readonly takes: number;
  readonly gain: number;
  /** The gain, and the ceiling on all that follows. */
  readonly hope: number;
  /** The train's state at the next front. */
  readonly state: number;
  readonly started: boolean;
}

/** Stands among a visit's exits for the city that a local train takes. */
const LOCAL_CITY = 1 << 20;

// A train's state is its node of the diagram, its room, and the needs that it has met.
const NODE = 0;
const ROOM = 1;
const MET = 2;

/** Takes one train through the diagram. It numbers the states at each front, and works out their options once. */
export class Walker {
  private position = -1;
  private states = new Rows(3);
  private nextStates = new Rows(3);
  private options: (readonly Option[] | undefined)[] = [];
  private readonly row = new Int32Array(3);

  /** It begins in state 0. */
  constructor(private readonly outlook: Outlook) {
    this.numberOf(UNSTARTED, outlook.entrant.contract.tariff.room, 0);
  }

  advance(): void {
    [this.states, this.nextStates] = [this.nextStates, this.states];
    this.nextStates.clear();
    this.options = new Array<undefined>(this.states.size);
    this.position++;
  }

  /** The most hopeful first. */
  optionsAt(state: number): readonly Option[] {
    return (this.options[state] ??= this.findOptions(state));
  }

  private findOptions(state: number): Option[] {
    const { outlook, position, states } = this;
    const { contract, range, prizes } = outlook.entrant;
    const { tariff, needs } = contract;
    const { starts, arcs, visits, place } = must(range.diagram[position]);
    const terms = must(outlook.entrant.terms[position]);
    const node = states.at(state, NODE);
    const options: Option[] = [];
    for (let index = starts[node] ?? 0, last = starts[node + 1] ?? 0; index < last; index++) {
      const visit = moveOf(arcs[index] ?? 0);
      const target = targetOf(arcs[index] ?? 0);
      const { exits, calls } = must(visits[visit]);
      let room = states.at(state, ROOM);
      let met = states.at(state, MET);
      let gain = 0;
      if (calls) {
        room -= terms.load;
        gain = terms.earns + prizesWon(prizes, met, met | terms.meets);
        met |= terms.meets;
      }
      const takes = calls && tariff.local && place.call?.stationed ? exits | LOCAL_CITY : exits;
      if ((calls && takes === 0) || !fits(room) || (needs & terms.lapsing & ~met) !== 0) continue;
      // What can no longer matter is forgotten, so that more states merge.
      met &= target === FINISHED ? terms.remembered & needs : terms.remembered;
      if (target === FINISHED) room = tariff.room;
      const hope = gain + outlook.from(position + 1, target, room, met);
      if (hope < IMPOSSIBLE / 2) continue;
      const option = {
        visit,
        takes,
        gain,
        hope,
        state: this.numberOf(target, room, met),
        started: target !== UNSTARTED,
      };
      let at = options.length;
      for (; at > 0 && must(options[at - 1]).hope < hope; at--) options[at] = must(options[at - 1]);
      options[at] = option;
    }
    return options;
  }

  private numberOf(node: number, room: number, met: number): number {
    this.row[NODE] = node;
    this.row[ROOM] = room;
    this.row[MET] = met;
    return this.nextStates.add(this.row);
  }
}
