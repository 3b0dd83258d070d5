import { createContext, memo, use, useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { must } from '../../../engine/index.ts';
import { GameContext, useViewpoint, ViewpointContext } from '../context.ts';
import type { Viewpoint } from '../log/viewpoint.ts';
import { PAINT_MS } from '../paint.ts';
import { ChangesContext, useChangesOf } from '../since/context.ts';

// A move is painted in two steps. First comes all that a player acts on: the decision, the map and the header. What is
// only read, such as the holdings and the log, trails that by a few frames.

const TrailContext = createContext<Viewpoint | undefined>(undefined);

interface Props {
  readonly children: ReactNode;
}

/** Keeps the viewpoint that trails, and what had changed by then since the player's last turn. */
export function WithTrail({ children }: Props) {
  const viewpoint = useViewpoint();
  const [trail, setTrail] = useState(viewpoint);
  const behind = trail !== viewpoint;
  const catchUp = useEffectEvent(() => setTrail(viewpoint));
  // Further moves do not put it off, so it keeps up with bots and with the slider.
  useEffect(() => {
    if (!behind) return;
    const timer = setTimeout(() => catchUp(), PAINT_MS);
    return () => clearTimeout(timer);
  }, [behind, trail]);
  return <WithChanges trail={trail}>{children}</WithChanges>;
}

const WithChanges = memo(function WithChanges({ trail, children }: Props & { readonly trail: Viewpoint }) {
  const changes = useChangesOf(trail.real.snapshot, trail.live && !trail.trial);
  return (
    <TrailContext value={trail}>
      <ChangesContext value={changes}>{children}</ChangesContext>
    </TrailContext>
  );
});

/** Its children see the viewpoint that trails. They must offer no move. */
export function Trailing({ children }: Props) {
  const trail = must(use(TrailContext), 'a table');
  return (
    <ViewpointContext value={trail}>
      <GameContext value={trail.game}>{children}</GameContext>
    </ViewpointContext>
  );
}
