import { Room } from '../room/Room.tsx';
import { usePart } from './context.ts';
import { OnlineTable } from './OnlineTable.tsx';

export function GameScreen() {
  const source = usePart(({ source }) => source);
  return source ? <OnlineTable source={source} /> : <Room />;
}
