import { select } from 'd3-selection';
import { zoom, zoomIdentity, type D3ZoomEvent, type ZoomTransform } from 'd3-zoom';
import {
  between,
  centreOn,
  focusOn,
  frameRoutes,
  middleOf,
  READABLE,
  onScreen,
  reveal,
  showAny,
  type Camera,
} from './camera.ts';
import { boundsOf, RADIUS, type Bounds, type Point } from '../geometry/plane.ts';

const GLIDE_MS = 260;
/** A move is seen where it was made before the view leaves, and is painted without a glide competing. */
const LINGER_MS = 120;
const CLOSEST = 1.8;
/** Room for the rulers, in pixels. */
const RULER = 16;
/** Room for the buttons at the right edge. */
const TOOLS = 44;
/** A press that moves no more pixels than this is still a click. */
const CLICK_SLOP = 6;
/** The least scale at which a finger can work on a tile. */
const TOUCHABLE = 0.45;

type Aim = (camera: Camera) => Camera;

/** What hexes are shown for: to build on, to see whole routes through them, or to pick their stops for a route. */
export type Framing = 'places' | 'routes' | 'stops';

const transformOf = ({ x, y, k }: Camera): ZoomTransform => zoomIdentity.translate(x, y).scale(k);

/** Pans and zooms a map, outside React: a gesture only calls `draw`. */
export class Viewport {
  readonly #surface: HTMLElement;
  readonly #map: Bounds;
  readonly #zoom = zoom<HTMLElement, unknown>().clickDistance(CLICK_SLOP);
  readonly #observer: ResizeObserver;
  #frame: Bounds | undefined;
  #camera: Camera = zoomIdentity;
  /** Where a glide is heading. */
  #goal: Camera | undefined;
  #glide = 0;
  /** Until the first paint there is no view to glide from. */
  #painted = false;
  /** Whether it shows the whole map, and so should go on doing so at another size. */
  #whole = true;
  /** What the view last went to, and should keep in sight at another size, until it is moved elsewhere. */
  #subject: Aim | undefined;
  /** The moves that were asked for while the map was hidden. */
  #waiting: Aim[] = [];

  constructor(surface: HTMLElement, map: Bounds, draw: (camera: Camera, resting: boolean) => void) {
    this.#surface = surface;
    this.#map = map;
    this.#zoom
      // Left to itself, it would measure the page at every frame.
      .extent((): [[number, number], [number, number]] => [
        [0, 0],
        [this.#visible.right, this.#visible.bottom],
      ])
      .constrain((transform) => this.#keepInSight(transform))
      .on('zoom', (event: D3ZoomEvent<HTMLElement, unknown>) => {
        if (event.sourceEvent) {
          this.#stop();
          this.#whole = false;
          this.#subject = undefined;
        }
        this.#camera = event.transform;
        draw(event.transform, !event.sourceEvent && !this.#goal);
      });
    // A double click would zoom while a player turns a tile quickly.
    select(surface).call(this.#zoom).on('dblclick.zoom', null);
    this.#observer = new ResizeObserver(() => {
      this.#resize();
    });
    this.#observer.observe(surface);
    requestAnimationFrame(() => (this.#painted = true));
    this.#resize();
  }

  dispose(): void {
    this.#stop();
    this.#observer.disconnect();
    select(this.#surface).on('.zoom', null);
  }

  /** The square of the screen that a hex fills. */
  locate(centre: Point): Bounds {
    const camera = this.#goal ?? this.#camera;
    return boundsOf([onScreen(camera, centre)], RADIUS * camera.k);
  }

  /** The point of the map that is in the middle of the view. */
  get middle(): Point {
    const { x, y, k } = this.#goal ?? this.#camera;
    const middle = middleOf(this.#visible);
    return { x: (middle.x - x) / k, y: (middle.y - y) / k };
  }

  fit(): void {
    this.#move(() => centreOn(this.#map, this.#visible));
    this.#whole = true;
  }

  zoomBy(factor: number): void {
    this.#move(({ x, y, k }) => {
      const [least, most] = this.#zoom.scaleExtent();
      const change = Math.min(most, Math.max(least, k * factor)) / k;
      const middle = middleOf(this.#visible);
      return { x: middle.x + (x - middle.x) * change, y: middle.y + (y - middle.y) * change, k: k * change };
    });
  }

  panBy(right: number, down: number): void {
    this.#move(({ x, y, k }) => this.#keepInSight(transformOf({ x: x - right, y: y - down, k })));
  }

  reveal(centres: readonly Point[]): void {
    this.#move((camera) =>
      reveal(camera, centres, this.#map, { ...this.#visible, right: this.#visible.right - TOOLS }),
    );
  }

  focus(centres: readonly Point[], framing: Framing = 'places'): void {
    const aim: Aim = (camera) => {
      const frame = this.#visible;
      if (framing === 'places') return focusOn(camera, centres, this.#map, frame);
      const least = framing === 'stops' ? READABLE : 0;
      return frameRoutes(camera, centres, least, this.#map, { ...frame, right: frame.right - TOOLS });
    };
    this.#move(aim, LINGER_MS);
    this.#subject = aim;
  }

  showAny(centres: readonly Point[]): void {
    this.#move((camera) => showAny(camera, centres, this.#map, this.#visible), LINGER_MS);
  }

  /** Shows a hex close up, above a panel that covers so many pixels at the bottom. */
  closeIn(centre: Point, covered: number): void {
    this.#move(({ k }) => {
      const frame = { ...this.#visible, bottom: this.#visible.bottom - covered };
      return centreOn(boundsOf([centre], RADIUS), frame, Math.max(k, TOUCHABLE));
    });
  }

  get #visible(): Bounds {
    return this.#frame ?? this.#map;
  }

  /** However far the map is dragged, it still reaches the middle of the frame. */
  #keepInSight({ x, y, k }: ZoomTransform): ZoomTransform {
    const middle = middleOf(this.#visible);
    const { left, top, right, bottom } = this.#map;
    return transformOf({
      x: Math.min(middle.x - k * left, Math.max(middle.x - k * right, x)),
      y: Math.min(middle.y - k * top, Math.max(middle.y - k * bottom, y)),
      k,
    });
  }

  #resize(): void {
    const { width, height } = this.#surface.getBoundingClientRect();
    const before = this.#frame;
    this.#frame =
      Math.min(width, height) > 4 * RULER ? { left: RULER, top: RULER, right: width, bottom: height } : undefined;
    if (!this.#frame) return;
    const whole = centreOn(this.#map, this.#frame);
    this.#zoom.scaleExtent([Math.min(whole.k, CLOSEST), CLOSEST]);
    let camera = this.#goal ?? this.#camera;
    if (this.#whole) camera = whole;
    else if (before) {
      const [from, to] = [middleOf(before), middleOf(this.#frame)];
      camera = { x: camera.x + to.x - from.x, y: camera.y + to.y - from.y, k: camera.k };
    }
    const moves = this.#waiting.length === 0 && this.#subject ? [this.#subject] : this.#waiting;
    const wanted = moves.reduce((from, move) => move(from), camera);
    if (wanted !== camera) this.#whole = false;
    this.#waiting = [];
    this.#stop();
    this.#show(wanted);
  }

  #move(move: Aim, wait = 0): void {
    const frame = this.#frame;
    if (!frame) {
      this.#waiting.push(move);
      return;
    }
    const heading = this.#goal ?? this.#camera;
    const goal = move(heading);
    if (goal === heading) return;
    this.#stop();
    this.#whole = false;
    this.#subject = undefined;
    if (!this.#painted) {
      this.#show(goal);
      return;
    }
    const still = matchMedia('(prefers-reduced-motion: reduce)').matches;
    const [from, began] = [this.#camera, performance.now() + wait];
    const step = () => {
      const part = still ? 1 : Math.min(1, (performance.now() - began) / GLIDE_MS);
      if (part < 1) this.#glide = requestAnimationFrame(step);
      else this.#goal = undefined;
      if (part > 0) this.#show(part < 1 ? between(from, goal, frame, 1 - (1 - part) ** 3) : goal);
    };
    this.#goal = goal;
    this.#glide = requestAnimationFrame(step);
  }

  #stop(): void {
    cancelAnimationFrame(this.#glide);
    this.#goal = undefined;
  }

  #show(camera: Camera): void {
    this.#zoom.transform(select(this.#surface), transformOf(camera));
  }
}
