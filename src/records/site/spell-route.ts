import { parseWaypoint, type PaidRoute } from '../../engine/index.ts';

/** A route as a record of 18xx.games writes it (F7.1). */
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
    // F7.6: the track between two stops of one tile is a leg of one hex.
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
