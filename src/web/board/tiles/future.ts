import { fitsOn, type Face, type GameMap, type Hex } from '../../../engine/index.ts';

/** Every tile that could ever follow on a hex, colour by colour, each at one rotation that fits. */
export function upgradesOf(map: GameMap, hex: Hex, face: Face): Face[][] {
  const colors: Face[][] = [];
  for (let faces = [face]; ;) {
    faces = [...new Set(faces.flatMap((old) => fitsOn(map, hex, old).map((fit) => fit.face)))];
    if (faces.length === 0) return colors;
    colors.push(map.tiles.flatMap(({ id }) => faces.find(({ tile }) => tile === id) ?? []));
  }
}
