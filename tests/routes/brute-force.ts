// The rules of routes at their plainest, to hold the finder against. It walks the hexes themselves, and shares nothing
// with the finder but the board and the title's runners.
import { faceOn, mapOf, contentsAt } from '../../src/engine/board/board.ts';
import { revenueAt } from '../../src/engine/board/notation.ts';
import type { Attachment, Corporation, Game } from '../../src/engine/game/state.ts';
import type { Hex } from '../../src/engine/board/map.ts';
import { phaseOf } from '../../src/engine/game/lookup.ts';
import type { Bonus, Call, Runner } from '../../src/engine/routes/runner.ts';
import { titleOf } from '../../src/engine/title/title.ts';

interface Line {
  readonly calls: Call[];
  /** Names of the crossings and inner segments that it uses. */
  readonly track: string[];
}

interface Priced extends Line {
  readonly fares: number;
  readonly bonuses: Bonus[];
  /** With every bonus that it meets. */
  readonly most: number;
}

export class TooBig extends Error {}

const nameOf = ({ hex, index }: Call) => `${hex.id}/${index}`;
const sum = (amounts: number[]) => amounts.reduce((total, amount) => total + amount, 0);

function withinLength(runner: Runner, calls: Call[]) {
  const counted = calls.filter((call) => runner.counts(call));
  const towns = counted.filter((call) => call.stop.kind === 'town').length;
  const cities = calls.filter((call) => call.stop.kind === 'city').length;
  return counted.length - Math.min(towns, runner.extraTowns) <= runner.stops && cities <= runner.cities;
}

export class BruteForce {
  private steps = 0;
  private readonly routes = new Map<string, Priced[]>();
  private readonly capacity = new Map<string, number>();

  constructor(
    private readonly game: Game,
    private readonly corporation: Corporation,
    private readonly maxSteps: number,
  ) {}

  /** The most that any legal run earns with these attachments. */
  revenue(attachments: readonly Attachment[]): number {
    const runners = titleOf(this.game).routes.runners(this.game, this.corporation, attachments);
    const options = runners.map((runner) => {
      const car = attachments.find(({ train }) => train === runner.train.id)?.car;
      const key = `${runner.train.name} with ${car}`;
      if (!this.routes.has(key)) this.routes.set(key, this.routesOf(runner));
      return this.routes.get(key)!;
    });
    let best = 0;
    const choose = (chosen: (Priced | null)[]) => {
      const rest = options.slice(chosen.length);
      const routes = chosen.filter((route) => route !== null);
      if (rest.length === 0) {
        best = Math.max(best, this.score(routes));
        return;
      }
      const others = this.score(routes) + sum(rest.slice(1).map((list) => list[0]?.most ?? 0));
      for (const route of rest[0]!) {
        if (others + route.most <= best) break;
        this.count();
        if (this.mayRunTogether(runners, [...chosen, route])) choose([...chosen, route]);
      }
      choose([...chosen, null]);
    };
    choose([]);
    return best;
  }

  private score(routes: Priced[]) {
    const once = new Map<string, number>();
    let total = sum(routes.map((route) => route.fares));
    for (const { kind, amount, oncePerRun } of routes.flatMap((route) => route.bonuses)) {
      if (oncePerRun) once.set(kind, Math.max(amount, once.get(kind) ?? 0));
      else total += amount;
    }
    return total + sum([...once.values()]);
  }

  /** Whether the last route goes with those before it. */
  private mayRunTogether(runners: readonly Runner[], routes: (Priced | null)[]) {
    const [runner, route] = [runners[routes.length - 1]!, routes.at(-1)!];
    const rivals = routes.filter((_, train) => runners[train]!.express === runner.express);
    const users = (piece: string) => rivals.filter((rival) => rival?.track.includes(piece)).length;
    if (route.track.some((piece) => users(piece) > (this.capacity.get(piece) ?? 1))) return false;
    const localCities = routes
      .flatMap((other, train) => (other && runners[train]!.local ? other.calls : []))
      .filter((call) => call.stop.kind === 'city');
    return new Set(localCities.map(nameOf)).size === localCities.length;
  }

  routesOf(runner: Runner): Priced[] {
    const lines: Line[] = [];
    for (const hex of mapOf(this.game).hexes) {
      for (const index of faceOn(this.game, hex).stops.keys())
        this.arrive(runner, { calls: [], track: [] }, hex, index, lines);
    }
    return lines
      .filter((line) => this.isRoute(runner, line))
      .map((line) => {
        const fares = sum(line.calls.map((call) => runner.earns(call)));
        const bonuses = runner.bonuses.filter(({ needs }) => needs.every((need) => line.calls.some(need)));
        return { ...line, fares, bonuses, most: fares + sum(bonuses.map(({ amount }) => amount)) };
      })
      .sort((a, b) => b.most - a.most);
  }

  private isRoute(runner: Runner, { calls }: Line) {
    const [first, last] = [calls[0]!, calls.at(-1)!];
    if (!calls.some((call) => call.stationed)) return false;
    if (calls.length === 1) return runner.local && (first.stop.exits.length > 0 || faceOn(this.game, first.hex).linked);
    // Each line is walked from both its ends.
    return nameOf(first) < nameOf(last) && (!runner.express || (first.stationed && last.stationed));
  }

  private arrive(runner: Runner, before: Line, hex: Hex, index: number, lines: Line[]) {
    const face = faceOn(this.game, hex);
    const contents = contentsAt(this.game.board, hex);
    const stop = face.stops[index]!;
    const stations = contents.stations.filter(({ city }) => city === index);
    const stationed = stations.some((station) => station.corporation === this.corporation.id);
    const call = { hex, index, stop, stationed, value: revenueAt(stop.revenue, phaseOf(this.game).color) };
    const repeats = (other: Call) => nameOf(other) === nameOf(call) || (stop.group && other.stop.group === stop.group);
    const line = { calls: [...before.calls, call], track: before.track };
    if (stop.kind === 'barrier' || before.calls.some(repeats) || !withinLength(runner, line.calls)) return;
    lines.push(line);

    const slots = stop.slots + contents.addedSlots.filter((city) => city === index).length;
    const blocked = !stationed && stations.filter(({ kind }) => kind !== 'slotless').length >= slots;
    const passable = stop.kind === 'town' || (stop.kind === 'city' && !stop.terminal && !blocked);
    if (before.calls.length > 0 && !passable) return;
    for (const edge of new Set(stop.exits)) this.cross(runner, line, hex, edge, [], lines);
    if (face.linked) this.arrive(runner, { ...line, track: [...line.track, hex.id] }, hex, 1 - index, lines);
  }

  /** `junctions` are those passed since the last stop. */
  private cross(runner: Runner, before: Line, from: Hex, exit: number, junctions: Hex[], lines: Line[]) {
    this.count();
    const hex = from.neighbors[exit];
    if (!hex) return;
    const crossing = [from.id, hex.id].sort().join('|');
    if (before.track.includes(crossing)) return;
    const line = { calls: before.calls, track: [...before.track, crossing] };
    const face = faceOn(this.game, hex);
    const entry = (exit + 3) % 6;
    const lanes = (at: Hex, edge: number) =>
      faceOn(this.game, at)
        .stops.flatMap((stop) => stop.exits)
        .filter((e) => e === edge).length;
    if (lanes(from, exit) === 2 && lanes(hex, entry) === 2) this.capacity.set(crossing, 2);

    for (const [index, stop] of face.stops.entries()) {
      if (stop.exits.includes(entry)) this.arrive(runner, line, hex, index, lines);
    }
    for (const [one, other] of face.lines) {
      if (one === entry || other === entry) this.cross(runner, line, hex, one + other - entry, junctions, lines);
    }
    if (!(face.junction & (1 << entry)) || junctions.includes(hex)) return;
    for (let edge = 0; edge < 6; edge++) {
      if (face.junction & (1 << edge)) this.cross(runner, line, hex, edge, [...junctions, hex], lines);
    }
  }

  private count() {
    if (++this.steps > this.maxSteps) throw new TooBig();
  }
}
