import { boundsOf, distance, RADIUS, type Bounds, type Point } from '../geometry/plane.ts';

/** A point of the map is on screen at (x, y) plus k times itself. */
export interface Camera {
  readonly x: number;
  readonly y: number;
  readonly k: number;
}

/** Below this scale, in pixels a unit, names and revenues are hard to read. */
const LEGIBLE = 0.36;
/** The range of scales at which to show a corporation's surroundings. */
const WORKING = { min: 0.36, max: 0.46 };

export const onScreen = ({ x, y, k }: Camera, point: Point): Point => ({ x: x + k * point.x, y: y + k * point.y });

export const middleOf = ({ left, top, right, bottom }: Bounds): Point => ({
  x: (left + right) / 2,
  y: (top + bottom) / 2,
});

const scaleToFit = (area: Bounds, frame: Bounds): number =>
  Math.min(
    (frame.right - frame.left) / (area.right - area.left),
    (frame.bottom - frame.top) / (area.bottom - area.top),
  );

/** Puts the middle of an area of the map in the middle of a frame of the screen. */
export function centreOn(area: Bounds, frame: Bounds, k = scaleToFit(area, frame)): Camera {
  const [from, to] = [middleOf(area), middleOf(frame)];
  return { x: to.x - k * from.x, y: to.y - k * from.y, k };
}

export function shows(camera: Camera, area: Bounds, frame: Bounds): boolean {
  const first = onScreen(camera, { x: area.left, y: area.top });
  const last = onScreen(camera, { x: area.right, y: area.bottom });
  return (
    first.x >= frame.left - 1 && first.y >= frame.top - 1 && last.x <= frame.right + 1 && last.y <= frame.bottom + 1
  );
}

/** Leaves no empty space on one side of the frame while the map overflows the other. */
function withinMap(camera: Camera, map: Bounds, frame: Bounds): Camera {
  const { k } = camera;
  const hold = (at: number, least: number, most: number) =>
    least > most ? (least + most) / 2 : Math.min(most, Math.max(least, at));
  return {
    x: hold(camera.x, frame.right - k * map.right, frame.left - k * map.left),
    y: hold(camera.y, frame.bottom - k * map.bottom, frame.top - k * map.top),
    k,
  };
}

/** Brings the hexes with these centres into the frame, zooming out only if it must. */
export function reveal(camera: Camera, centres: readonly Point[], map: Bounds, frame: Bounds): Camera {
  if (centres.length === 0 || shows(camera, boundsOf(centres, RADIUS * 0.8), frame)) return camera;
  const area = boundsOf(centres, RADIUS);
  return withinMap(centreOn(area, frame, Math.min(camera.k, scaleToFit(area, frame))), map, frame);
}

/** Shows hexes and their neighbours large enough to work on. Where they lie too far apart, the earlier ones win. */
export function focusOn(camera: Camera, centres: readonly Point[], map: Bounds, frame: Bounds): Camera {
  if (centres.length === 0 || (camera.k >= LEGIBLE && shows(camera, map, frame))) return camera;
  const kept: Point[] = [];
  for (const centre of centres) {
    if (kept.length === 0 || scaleToFit(boundsOf([...kept, centre], RADIUS), frame) >= WORKING.min) kept.push(centre);
  }
  const area = boundsOf(kept, 2.5 * RADIUS);
  if (camera.k >= WORKING.min && shows(camera, area, frame)) return camera;
  const k = Math.max(WORKING.min, Math.min(Math.max(camera.k, WORKING.max), scaleToFit(area, frame)));
  return withinMap(centreOn(area, frame, k), map, frame);
}

/** The least scale at which a city's value can be read, and its stop pressed. */
export const READABLE = 0.27;

/** The most of these points that an area of such a size can hold. */
function densest(points: readonly Point[], width: number, height: number): Point[] {
  const within = (some: readonly Point[], axis: 'x' | 'y', length: number) =>
    some.map((first) => some.filter((point) => point[axis] >= first[axis] && point[axis] <= first[axis] + length));
  return within(points, 'x', width)
    .flatMap((column) => within(column, 'y', height))
    .reduce((most, held) => (held.length > most.length ? held : most));
}

/** Shows the hexes of routes whole or, where that would take a scale below `least`, as many of them as it can. */
export function frameRoutes(
  camera: Camera,
  centres: readonly Point[],
  least: number,
  map: Bounds,
  frame: Bounds,
): Camera {
  if (centres.length === 0) return camera;
  const whole = boundsOf(centres, RADIUS);
  if (camera.k >= READABLE && shows(camera, whole, frame)) return camera;
  const room = (pixels: number) => Math.max(0, pixels / least - 2 * RADIUS);
  const area =
    scaleToFit(whole, frame) >= least
      ? whole
      : boundsOf(densest(centres, room(frame.right - frame.left), room(frame.bottom - frame.top)), RADIUS);
  const k = Math.max(least, Math.min(Math.max(camera.k, WORKING.min), scaleToFit(area, frame)));
  return withinMap(centreOn(area, frame, k), map, frame);
}

/** Goes to the nearest of these hexes, unless one of them is in view already. */
export function showAny(camera: Camera, centres: readonly Point[], map: Bounds, frame: Bounds): Camera {
  if (centres.some((centre) => shows(camera, boundsOf([centre], RADIUS * 0.8), frame))) return camera;
  const away = (centre: Point) => distance(onScreen(camera, centre), middleOf(frame));
  return focusOn(
    camera,
    centres.toSorted((a, b) => away(a) - away(b)),
    map,
    frame,
  );
}

/** Part of the way from one view to another, with the middle of the frame moving in a straight line. */
export function between(from: Camera, to: Camera, frame: Bounds, part: number): Camera {
  const middle = middleOf(frame);
  const k = from.k * (to.k / from.k) ** part;
  const along = (axis: 'x' | 'y') => {
    const [start, end] = [(middle[axis] - from[axis]) / from.k, (middle[axis] - to[axis]) / to.k];
    return middle[axis] - k * (start + (end - start) * part);
  };
  return { x: along('x'), y: along('y'), k };
}

const PANEL_MARGIN = 8;

/** Where a panel can stand next to a hex, clear of its neighbours if possible; nowhere in too small a view. */
export function besideHex(
  hex: Bounds,
  { offsetWidth: width, offsetHeight: height }: { readonly offsetWidth: number; readonly offsetHeight: number },
  view: { readonly clientWidth: number; readonly clientHeight: number },
): Point | undefined {
  const most = { x: view.clientWidth - width - PANEL_MARGIN, y: view.clientHeight - height - PANEL_MARGIN };
  const middle = middleOf(hex);
  const x = Math.max(PANEL_MARGIN, Math.min(most.x, middle.x - width / 2));
  const y = Math.max(PANEL_MARGIN, Math.min(most.y, middle.y - height / 2));
  return [(hex.right - hex.left) * 0.75, PANEL_MARGIN]
    .flatMap((room) => [
      { x, y: hex.bottom + room },
      { x, y: hex.top - room - height },
      { x: hex.right + room, y },
      { x: hex.left - room - width, y },
    ])
    .find((spot) => Math.min(spot.x, spot.y) >= PANEL_MARGIN && spot.x <= most.x && spot.y <= most.y);
}
