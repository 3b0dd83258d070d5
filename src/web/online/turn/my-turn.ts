import type { GameView } from '../../../protocol/index.ts';

/** Whether a game waits for a seat of mine, or for an absent player who has given me leave to move. */
export function isMyTurn({ awaited, seats, play, you }: GameView): boolean {
  const isMine = (seat: number) => you.seats.includes(seat);
  return awaited.some((seat) => isMine(seat) || (seats[seat]?.absent && play?.seats[seat]?.proxies.some(isMine)));
}
