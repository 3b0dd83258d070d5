import { INPUTS, LAYOUT } from '../../src/bots/net/layout.ts';
import { Net } from '../../src/bots/net/net.ts';
import { FAMILY_PLACES } from '../../src/bots/value/inputs.ts';
import type { PlayerId } from '../../src/engine/index.ts';

/** The last of a player's spare inputs. */
const MARK = INPUTS.player - FAMILY_PLACES.player - 1;

/** A net that can be told which seat is its own. Without that, an exploiter would take the others to play as it does. */
export class MarkedNet extends Net {
  seat: PlayerId | undefined;

  override forward(players: number, corporations: number): void {
    if (this.seat !== undefined) this.floats[LAYOUT.inputs.players.start + this.seat * INPUTS.player + MARK] = 1;
    super.forward(players, corporations);
  }
}
