import { Room } from '../room/Room.tsx';
import { useStanding } from './context.ts';
import { OnlineTable } from './OnlineTable.tsx';

export function GameScreen() {
  const { source } = useStanding();
  return source ? <OnlineTable source={source} /> : <Room />;
}
