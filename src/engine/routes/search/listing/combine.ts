import { courseOf, type Candidate } from './list-routes.ts';
import type { Meter } from '../meter.ts';
import type { Plan } from '../plan.ts';

type List = readonly Candidate[];

function clash(one: Candidate, other: Candidate): boolean {
  if ((one.claims & other.claims) !== 0) return true;
  for (let word = 0; word < one.uses.length; word++) {
    if (((one.uses[word] ?? 0) & (other.uses[word] ?? 0)) !== 0) return true;
  }
  return false;
}

const top = (list: List) => list[0]?.revenue ?? 0;
const sumOfTops = (lists: readonly List[]) => lists.reduce((sum, list) => sum + top(list), 0);

/**
 * Picks one route or none from each train's list, so that no two clash and together they earn the most.
 * Only a plan that earns more than `floor` is returned. Trains that run alike have the very same list.
 */
export function combine(lists: readonly List[], claimable: number, floor: number, meter: Meter): Plan | null {
  const trains = [...lists.entries()].sort(([, a], [, b]) => top(b) - top(a) || lists.indexOf(a) - lists.indexOf(b));
  const picked: (Candidate | null)[] = lists.map(() => null);
  let best: { revenue: number; picked: typeof picked } | undefined;
  let target = floor;

  /** The routes from `start` on that go with `route` and earn more than `least`. */
  function beside(route: Candidate, list: List, start: number, least: number, most: number): List {
    const kept: Candidate[] = [];
    let index = start;
    for (; index < list.length && kept.length < most; index++) {
      const other = list[index];
      if (!other || other.revenue <= least) break;
      if (!clash(route, other)) kept.push(other);
    }
    meter.nodes += 1 + ((index - start) >> 3);
    return kept;
  }

  function pick(depth: number, [list, ...rest]: readonly List[], earned: number): void {
    const entry = trains[depth];
    if (!entry || !list) {
      if (earned > target) best = { revenue: (target = earned), picked: [...picked] };
      return;
    }
    const [train, original] = entry;
    // Of trains that run alike, the earlier takes the earlier route: any other order would only repeat a plan.
    const twins = trains.slice(depth + 1).filter(([, other]) => other === original).length;
    const others = sumOfTops(rest.slice(twins));
    for (let index = 0; index < list.length; index++) {
      const route = list[index];
      if (!route) break;
      let ceiling = earned + route.revenue * (1 + twins) + others;
      if (ceiling <= target) break;
      const narrowed: List[] = [];
      for (const [position, other] of rest.entries()) {
        const twin = position < twins;
        ceiling -= twin ? route.revenue : top(other);
        const most = rest.length === 1 ? 1 : Infinity;
        const kept = beside(route, twin ? list : other, twin ? index + 1 : 0, target - ceiling, most);
        narrowed.push(kept);
        ceiling += top(kept);
        if (ceiling <= target) break;
      }
      picked[train] = route;
      if (ceiling > target) pick(depth + 1, narrowed, earned + route.revenue);
      if (meter.spent) return;
    }
    picked[train] = null;
    if (earned + others > target)
      pick(
        depth + 1,
        rest.map((other, i) => (i < twins ? [] : other)),
        earned,
      );
  }

  const allowed = (list: List) => (claimable === ~0 ? list : list.filter(({ claims }) => (claims & ~claimable) === 0));
  pick(
    0,
    trains.map(([, list]) => allowed(list)),
    0,
  );
  return best ? { revenue: best.revenue, courses: best.picked.map((route) => route && courseOf(route)) } : null;
}
