import {
  charterOf,
  corporationOf,
  findCompany,
  findCorporation,
  must,
  type CorporationId,
  type Game,
  type GameEvent,
  type PlayerId,
} from '../../engine/index.ts';
import { problem, unknownId, type Problem } from '../problem.ts';
import { recordRoomOf, type RecordRoom } from '../room.ts';

/** `card` is a private that holds shares of its own. */
export type Holder = 'ipo' | 'pool' | 'card' | 'removed' | PlayerId;

/** The certificates that one action names, all of one corporation. */
export interface Named {
  readonly corporation: CorporationId;
  readonly numbers: readonly number[];
}

const PRESIDENT = 0;

/** Where each numbered certificate lies, in the order in which the site lists them. */
export class Certificates {
  /** By corporation. A certificate that moves goes to the end, so each holder's list is this one filtered. */
  private readonly lists = new Map<CorporationId, { number: number; holder: Holder }[]>();
  private readonly game: Game;
  private readonly room: RecordRoom;

  constructor(draft: Game) {
    this.game = draft;
    this.room = recordRoomOf(draft);
  }

  read(ids: readonly string[]): Named | Problem {
    const numbers: number[] = [];
    let corporation: CorporationId | undefined;
    for (const id of ids) {
      const [, owner = '', digits] = /^(.+)_(\d+)$/.exec(id) ?? [];
      const number = Number(digits);
      corporation ??= owner;
      if (owner !== corporation || !findCorporation(this.game, owner) || numbers.includes(number)) return unknownId(id);
      if (this.holderOf(owner, number) === undefined) return unknownId(id);
      numbers.push(number);
    }
    return corporation === undefined ? problem('bad-field', { field: 'shares' }) : { corporation, numbers };
  }

  holderOf(corporation: CorporationId, number: number): Holder | undefined {
    return this.listOf(corporation).find((certificate) => certificate.number === number)?.holder;
  }

  heldBy(corporation: CorporationId, holder: Holder): number[] {
    return this.listOf(corporation)
      .filter((certificate) => certificate.holder === holder)
      .map(({ number }) => number);
  }

  /** How many shares the certificates make up. */
  sharesIn({ corporation, numbers }: Named): number {
    return numbers.length + (numbers.includes(PRESIDENT) ? charterOf(this.game, corporation).presidentShares - 1 : 0);
  }

  /** Follows one event of the action that named these certificates, if it named any. */
  follow(event: GameEvent, named: readonly number[] | undefined): void {
    switch (event.type) {
      case 'started':
        this.move(event.corporation, [PRESIDENT], event.player);
        break;
      case 'share-bought': {
        const { corporation, power, from, player } = event;
        const onCard = power !== null && findCompany(this.game, power)?.shares.includes(corporation);
        this.move(corporation, named ?? this.first(corporation, from, 1), onCard ? 'card' : player);
        break;
      }
      case 'shares-sold':
        this.move(event.corporation, named ?? [], 'pool');
        break;
      case 'floated':
        if (corporationOf(this.game, event.corporation).ipo === 0) {
          this.move(event.corporation, this.heldBy(event.corporation, 'ipo'), 'pool');
        }
        break;
      case 'president-changed':
        this.swapPresident(event);
        break;
      default:
        this.room.follow?.(this, event, named ?? []);
    }
  }

  /** The new president gives ordinary certificates for the president's: to the open market, if that was sold. */
  private swapPresident({ corporation, from, to }: GameEvent<'president-changed'>): void {
    const sold = this.holderOf(corporation, PRESIDENT) === 'pool';
    const given = this.first(corporation, to, charterOf(this.game, corporation).presidentShares);
    this.move(corporation, given, sold ? 'pool' : from);
    this.move(corporation, [PRESIDENT], to);
    if (sold)
      this.move(
        corporation,
        this.first(corporation, 'pool', must(corporationOf(this.game, corporation).shares[from])),
        from,
      );
  }

  /** The first ordinary certificates of a holder's list. */
  first(corporation: CorporationId, holder: Holder, count: number): number[] {
    return this.heldBy(corporation, holder)
      .filter((number) => number !== PRESIDENT)
      .slice(0, count);
  }

  move(corporation: CorporationId, numbers: readonly number[], holder: Holder): void {
    const list = this.listOf(corporation);
    for (const number of numbers) {
      list.splice(
        list.findIndex((certificate) => certificate.number === number),
        1,
      );
      list.push({ number, holder });
    }
  }

  private listOf(corporation: CorporationId) {
    let list = this.lists.get(corporation);
    if (!list) {
      const { shares, presidentShares } = charterOf(this.game, corporation);
      list = [];
      for (let number = 0; number <= shares - presidentShares; number++) list.push({ number, holder: 'ipo' });
      this.lists.set(corporation, list);
    }
    return list;
  }
}
