// What the engine keeps from one move to the next, against the same worked out afresh.
import assert from 'node:assert/strict';
import { Network, networkOf } from '../../src/engine/board/network.ts';
import { reachedEdges, reachesStop, reachOf } from '../../src/engine/board/reach.ts';
import { faceOn, mapOf } from '../../src/engine/index.ts';
import { hasRoute } from '../../src/index.ts';
import { walkTrails } from './trails.ts';

export function checkNetwork(game) {
  const read = (network) => ({
    faces: network.faces.map(({ tile, rotation }) => `${tile}:${rotation}`).join(),
    tables: [network.exits, network.onward, network.stopAt],
    marked: network.marked?.id,
    stations: game.corporations.map(({ id }) => network.stationsOf(id).map(({ hex, station }) => [hex.id, station])),
  });
  assert.deepEqual(read(networkOf(game)), read(new Network(mapOf(game)).follow(game.board)), 'the track network');
}

export function checkReach(game, corporation, tally) {
  const walked = walkTrails(game, corporation);
  if (!walked) return;
  const reach = reachOf(game, corporation);
  const found = { edges: new Set(), stops: new Set(), hasRoute: hasRoute(game, corporation) };
  for (const hex of mapOf(game).hexes) {
    for (let edge = 0; edge < 6; edge++)
      if (reachedEdges(reach, hex) & (1 << edge)) found.edges.add(`${hex.id}:${edge}`);
    faceOn(game, hex).stops.forEach((_, stop) => {
      if (reachesStop(reach, hex, stop)) found.stops.add(`${hex.id}/${stop}`);
    });
  }
  assert.deepEqual(found, walked, `the reach of ${corporation}`);
  tally.reaches++;
}
