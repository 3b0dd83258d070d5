import { expect } from 'vitest';
import { decision } from '../../src/index.ts';
import { everybody, History, Match, newState } from '../../src/play/index.ts';
import { workOut } from '../../src/play/match/work-out.ts';
import { newSave } from '../../src/records/index.ts';
import { actionOf, pass } from '../kit/moves.ts';

/** A match that starts from a position of the rules kit, with each player at a screen of his own. */
export class Room {
  match: Match;

  constructor({ state: game }, arrangements?) {
    const { round, stockRound, events } = game;
    const began = { type: 'round-began', round: round.kind, stockRound, number: round.number ?? 0 };
    const start = events.some(({ type }) => type === began.type) ? game : { ...game, events: [began, ...events] };
    const history = new History(newSave(game.setup), start);
    this.match = new Match(history, { state: newState(game.players.length, arrangements) });
  }

  get game() {
    return this.match.game;
  }

  get awaited() {
    return decision(this.game)?.awaited;
  }

  get step() {
    return decision(this.game)?.step;
  }

  get proposal() {
    return this.match.state.proposals[0];
  }

  /** The code of the denial, if the command is denied. `held` is a seat, or several. */
  denial(held, command, more = {}) {
    const { entry, state } = this.match;
    const denial = this.match.perform(command, { held: [held].flat(), ...more });
    if (denial) expect([this.match.entry, this.match.state]).toEqual([entry, state]);
    return denial && (denial.objection ?? denial.code);
  }

  send(held, command, more = {}) {
    expect(this.denial(held, command, more)).toBeUndefined();
    return this;
  }

  moveOf(move) {
    return { type: 'move', actions: [actionOf(this.game, move)] };
  }

  /** Makes moves of the rules kit, each from its own player's screen. */
  play(...moves) {
    for (const move of moves) this.send(everybody(this.match.state), this.moveOf(move));
    return this;
  }

  passUntil(condition) {
    while (!condition(this)) this.play(pass);
    return this;
  }

  answer(player, agree) {
    return this.send(player, { type: 'answer', proposal: this.proposal.id, player, agree });
  }

  order(player, order) {
    return this.send(player, { type: 'order', player, order });
  }

  stopped(player) {
    return this.match.state.seats[player].orders[0].stopped;
  }

  /** Does all the thinking that is due. */
  think() {
    for (let task = this.match.due; task; task = this.match.due) {
      expect(this.match.complete(task, workOut(task, 0.01))).toBeUndefined();
    }
    return this;
  }

  /** Each live move as `player type`, and what made it. */
  get moves() {
    return this.match.history.moves.map(({ player, action, via, automatic }) =>
      [player, action.type, via, automatic && 'automatic'].filter((part) => part !== undefined).join(' '),
    );
  }
}
