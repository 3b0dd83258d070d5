import assert from 'node:assert/strict';
import * as binario from '../../src/engine/index.ts';
import '../../src/titles/index.ts';
import { checkConservation } from './conservation.ts';
import { actionOf, pass, payOut, runBest } from './moves.ts';
import { isOffered } from './offers.ts';

const MOST_IDLE_MOVES = 2000;

/**
 * A game under test. Every move made or tried here is also held against `decision`, so that what is accepted was
 * offered and what is refused was not, and every move made is checked to conserve cash, shares, trains and stations.
 */
export class Table {
  state: binario.Game;
  #events;

  constructor(state: binario.Game) {
    this.state = state;
    this.#events = [...state.events];
  }

  #try(move) {
    const action = actionOf(this.state, move);
    const before = JSON.stringify(this.state);
    const outcome = binario.apply(this.state, action);
    assert.equal(JSON.stringify(this.state), before, 'apply changed the game that it was given');
    if (action.type !== 'run') {
      const offered = this.decision !== undefined && isOffered(this.decision, action);
      assert.equal(
        offered,
        outcome.ok,
        `${JSON.stringify(action)} is ${offered ? 'offered but refused' : 'accepted but not offered'}`,
      );
    }
    return { action, ...outcome };
  }

  /** Makes the moves in order, and throws at one that is refused. */
  play(...moves) {
    for (const move of moves) {
      const { action, game, refusal } = this.#try(move);
      if (refusal) throw new Error(`${JSON.stringify(action)} is refused: ${JSON.stringify(refusal)}`);
      checkConservation(this.state, game);
      this.state = game;
      this.#events.push(...game.events);
    }
    return this;
  }

  /** The code with which a move would be refused; nothing if it is legal. The game stays as it is. */
  refusal(move) {
    return this.#try(move).refusal?.code;
  }

  allows(move) {
    return this.refusal(move) === undefined;
  }

  /** Everybody passes, runs the best routes and pays out, until the condition holds. */
  idleUntil(condition) {
    for (let moves = 0; !condition(this); moves++) {
      assert(moves < MOST_IDLE_MOVES && !this.state.ending, 'the condition was never met');
      this.play(this.decision.automatic ?? { run: runBest, dividend: payOut }[this.step] ?? pass);
    }
    return this;
  }

  /** `skipTo('trains')`, or `skipTo('track', 'NYC')` for that step of one actor. */
  skipTo(step, actor?) {
    return this.idleUntil(() => this.step === step && this.actor === (actor ?? this.actor));
  }

  /** `skipToRound('stock 3')`, `skipToRound('operating 3.1')` or `skipToRound('over')` */
  skipToRound(round) {
    return this.idleUntil(() => this.round === round);
  }

  get decision() {
    return binario.decision(this.state);
  }

  get actor() {
    return this.decision?.actor;
  }

  get step() {
    return this.decision?.step;
  }

  get round() {
    const { round, stockRound, ending } = this.state;
    if (ending) return 'over';
    if (round.kind === 'operating') return `operating ${stockRound}.${round.number}`;
    return round.kind === 'stock' ? `stock ${stockRound}` : round.kind;
  }

  get phase() {
    return binario.phaseOf(this.state).name;
  }

  get priority() {
    return binario.priorityOf(this.state);
  }

  /** The names of the trains in the open market. */
  get discarded() {
    return this.state.discarded.map(({ name }) => name);
  }

  choices(type) {
    return this.decision.choices.filter((choice) => choice.type === type);
  }

  /** The `tile:rotation` on offer for a hex, as the turn's ordinary tile or by a private's power. */
  lays(hex, power?) {
    return this.choices('lay-tile')
      .flatMap((choice) => (choice.power === power ? choice.lays : []))
      .filter((offer) => offer.hex === hex)
      .map(({ tile, rotation }) => `${tile}:${rotation}`);
  }

  /** All of this type since the position was built. */
  events(type) {
    return this.#events.filter((event) => event.type === type);
  }

  corporation(id) {
    return binario.corporationOf(this.state, id);
  }

  /** Of a player, a corporation or `'bank'`. */
  cash(party) {
    return binario.cashOf(this.state, party);
  }

  price(id) {
    return this.corporation(id).cell?.price;
  }

  shares(player, id) {
    return this.corporation(id).shares[player];
  }

  president(id) {
    return this.corporation(id).president;
  }

  trains(id) {
    return this.corporation(id).trains.map(({ name }) => name);
  }

  /** Sorted, each as `H12/0`. */
  stations(id) {
    return binario
      .stationsOf(this.state, id)
      .map(({ hex, station }) => `${hex.id}/${station.city}`)
      .sort();
  }

  /** Nobody, once it has closed or while it is unsold. */
  owner(company) {
    return binario.findCompany(this.state, company)?.owner;
  }

  worth(player) {
    return binario.worth(this.state, player);
  }
}
