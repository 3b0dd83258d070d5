import { parseWaypoint, type PaidRoute, type Route, type Run } from '../../engine/index.ts';
import type { RecordRoom } from '../room.ts';

/** A route as a record of 18xx.games writes it. */
export interface SpeltRoute {
  readonly train: string;
  readonly connections: readonly (readonly string[])[];
  readonly nodes: readonly string[];
  readonly hexes: readonly string[];
  readonly revenue: number;
}

export function spellRoute({ train, path, revenue }: PaidRoute): SpeltRoute {
  const connections: string[][] = [];
  const nodes: string[] = [];
  const hexes: string[] = [];
  let leg: string[] = [];
  for (const { hex, stop } of path.map(parseWaypoint)) {
    // The track between two stops of one tile is a leg of one hex.
    if (leg.at(-1) !== hex) leg.push(hex);
    if (stop === null) continue;
    if (nodes.length > 0) connections.push(leg);
    nodes.push(`${hex}-${String(stop)}`);
    hexes.push(hex);
    leg = [hex];
  }
  if (hexes.length === 1) connections.push(['local', ...hexes]);
  return { train, connections, nodes, hexes, revenue };
}

function captionOf({ captions }: RecordRoom, hexes: readonly string[], { bonuses }: PaidRoute): string {
  const wordOf = (kind: string) => (captions?.[kind] === undefined ? '' : ` + ${captions[kind]}`);
  return hexes.join('-') + bonuses.map(({ kind, amount }) => `${wordOf(kind)} ($${amount})`).join('');
}

/** The keys of a `run_routes`. A route that was paid on trust gets its own legs back. */
export function spellRun(room: RecordRoom, routes: readonly Route[], run: Run | undefined) {
  const spelt = (run?.routes ?? []).map((paid, index) => {
    const { connections, hexes, ...rest } = spellRoute(paid);
    const legs = routes[index]?.legs ?? connections;
    return {
      ...rest,
      connections: legs.map((leg) => [...leg]),
      hexes: [...hexes],
      revenue_str: captionOf(room, hexes, paid),
    };
  });
  return { routes: spelt, extra_revenue: 0, subsidy: run?.mail ?? 0 };
}
