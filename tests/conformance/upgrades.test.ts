// The engine works out which tile fits where. The reference facts list the answers.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { fitsOn } from '../../src/engine/board/fit.ts';
import { findTitle } from '../../src/index.ts';
import { readJson, SHARED } from '../kit/shared.ts';

const FACTS = join(SHARED, 'facts');
const EDGES = [0, 1, 2, 3, 4, 5];
const nameOf = ({ tile, rotation }) => (tile ? `${tile}:${rotation}` : 'printed');

/** The pieces of a drawing's track at a rotation, each as its ends: an edge by its number, anything else by name. */
const piecesOf = ({ track }, rotation) =>
  track.map(({ ends }) => ends.map((end) => (end.startsWith('e') ? (Number(end[1]) + rotation) % 6 : end)));

const edgesIn = (pieces) => pieces.flat().filter((end) => typeof end === 'number');

/** The facts' own account of which rotations fit, for a hex printed with at most one city. */
function fits(hex, oldPieces, tile, rotation) {
  const pieces = piecesOf(tile, rotation);
  const exits = edgesIn(pieces);
  const joins = (one, other) => pieces.some((ends) => ends.includes(one) && ends.includes(other));
  const lines = oldPieces.filter((ends) => edgesIn([ends]).length === 2);
  return (
    (tile.rotations ?? EDGES).includes(rotation) &&
    exits.every((edge) => hex.neighbors[edge] && !hex.closedEdges?.includes(edge)) &&
    edgesIn(oldPieces).every((edge) => exits.includes(edge)) &&
    lines.every(([one, other]) => joins(one, other) || (joins(one, 'j') && joins(other, 'j')))
  );
}

describe
  .skipIf(!existsSync(FACTS))
  .each(['1830', '1889', '18Chesapeake', '1822', '1822-MRS', '1822-NRS', '1822CA', '1822CA-ERS', '1822CA-WRS'])(
  'the upgrades of %s',
  (id) => {
    const map = findTitle(id)?.map;
    const facts = (name) => readJson(join(FACTS, id, `${name}.json`));
    const hasSeveralCities = ({ stops }) => stops.filter(({ kind }) => kind === 'city').length > 1;

    /** Every face that a hex can come to show. */
    function facesOf(hex) {
      const faces = new Set([hex.printed]);
      for (const face of faces) for (const fit of fitsOn(map, hex, face)) faces.add(fit.face);
      return [...faces];
    }

    test.each([
      ['ordinary lays', 'upgrades', false],
      ['lays that remove a town', 'upgradesRemovingTown', true],
    ])('%s, on everything that a hex can come to show', (_, list, removesTown) => {
      const tiles = new Map(facts('tiles').tiles.map((tile) => [tile.id, tile]));
      const [ours, theirs] = [[], []];
      for (const place of facts('map').hexes.filter((hex) => !hasSeveralCities(hex))) {
        const hex = map.findHex(place.id);
        for (const face of facesOf(hex)) {
          const old = tiles.get(face.tile) ?? place;
          if (removesTown && !old[list]) continue;
          const listed = (place.laterUpgrades?.[face.tile] ?? old[list]).flatMap((tile) =>
            EDGES.map((rotation) => ({ tile, rotation })),
          );
          const fitting = listed.filter(({ tile, rotation }) =>
            fits(place, piecesOf(old, face.rotation), tiles.get(tile), rotation),
          );
          const line = (faces) => `${hex.id} ${nameOf(face)}: ${faces.map(nameOf).sort().join(' ')}`;
          ours.push(line(fitsOn(map, hex, face, removesTown).map((fit) => fit.face)));
          theirs.push(line(fitting));
        }
      }
      expect(ours.filter((line, index) => line !== theirs[index])).toEqual(
        theirs.filter((line, index) => line !== ours[index]),
      );
      expect(ours.length > 0).toBe(!removesTown || findTitle(id).family !== 'classic');
    });

    test('hexes with several cities, and where each city goes', () => {
      const { hexes, multiCityUpgrades } = facts('map');
      const line = (hex, from, to, cities) => `${hex} ${from} ${to} ${cities.join('')}`;
      const ours = hexes.filter(hasSeveralCities).flatMap((place) => {
        const hex = map.findHex(place.id);
        return facesOf(hex).flatMap((old) =>
          fitsOn(map, hex, old).map(({ face, cities }) => line(hex.id, nameOf(old), nameOf(face), cities)),
        );
      });
      const theirs = multiCityUpgrades.map(({ hex, from, to, cities }) => line(hex, from, to, cities));
      expect(ours.sort()).toEqual(theirs.sort());
    });
  },
);
