import { parseWaypoint, type PaidRoute, type Route, type Run } from '../../engine/index.ts';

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

const CAPTIONS: Readonly<Record<string, string>> = { destination: '', sawmill: ' + Sawmill', port: ' + Port' };

/** FB6.5 */
const captionOf = (hexes: readonly string[], { bonuses }: PaidRoute): string =>
  hexes.join('-') + bonuses.map(({ kind, amount }) => `${CAPTIONS[kind] ?? ' + Grain'} ($${amount})`).join('');

/** F7.1, FB6.1: the keys of a `run_routes`. A route that was paid on trust gets its own legs back. */
export function spellRun(routes: readonly Route[], run: Run | undefined) {
  const spelt = (run?.routes ?? []).map((paid, index) => {
    const { connections, hexes, ...rest } = spellRoute(paid);
    const legs = routes[index]?.legs ?? connections;
    return {
      ...rest,
      connections: legs.map((leg) => [...leg]),
      hexes: [...hexes],
      revenue_str: captionOf(hexes, paid),
    };
  });
  return { routes: spelt, extra_revenue: 0, subsidy: run?.mail ?? 0 };
}
