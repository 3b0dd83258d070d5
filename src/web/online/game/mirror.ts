import { Match, matchSource, type GameSource } from '../../../play/index.ts';
import type { GameUpdate, GameView } from '../../../protocol/index.ts';

/** The browser's copy of a game on the server. It takes updates in any order, and any number of times. */
export class Mirror {
  readonly #send: GameSource['send'];
  #view: GameView | undefined;
  #table: { readonly match: Match; readonly source: GameSource } | undefined;

  constructor(send: GameSource['send']) {
    this.#send = send;
  }

  get view(): GameView | undefined {
    return this.#view;
  }

  /** None until the game has begun. */
  get source(): GameSource | undefined {
    return this.#table?.source;
  }

  get entry(): number {
    return this.#table?.match.entry ?? 0;
  }

  /** Says whether it is now as far as the update. If not, something that came before is missing, and nothing has changed. */
  take({ view, header, after, entries }: GameUpdate): boolean {
    if (view.version < (this.#view?.version ?? 0)) return true;
    if (after > this.entry || (view.play && !this.#table && !header)) return false;
    this.#view = view;
    if (!view.play) return true;
    this.#table?.match.append(entries, view.play);
    const players = view.seats.map(({ name }) => name ?? '');
    // The names are part of every position, so a new one takes a new match.
    if (this.#table?.match.header.setup.players.every((name, seat) => name === players[seat])) return true;
    const save = this.#table?.match.toSave() ?? (header && { ...header, log: entries });
    if (save) {
      const match = new Match({ ...save, setup: { ...save.setup, players } }, { state: view.play, follower: true });
      this.#table = {
        match,
        source: matchSource(match, { held: () => this.#view?.you.seats ?? [], send: this.#send }),
      };
    }
    return true;
  }
}
