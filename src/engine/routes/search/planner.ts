import { combine } from './combine.ts';
import { listRoutes, type Candidate } from './list-routes.ts';
import type { Meter } from './meter.ts';
import type { Network } from './network.ts';
import type { Plan } from './plan.ts';
import type { Tariff } from './tariff.ts';

export class Planner {
  private readonly lists = new Map<Tariff, Candidate[]>();

  constructor(
    private readonly network: Network,
    private readonly meter: Meter,
  ) {}

  plan(trains: readonly Tariff[], claimable: number, floor: number): Plan | null {
    const lists = trains.map((tariff) => {
      const list = this.lists.get(tariff) ?? listRoutes(this.network, tariff, this.meter);
      this.lists.set(tariff, list);
      return list;
    });
    return combine(lists, claimable, floor, this.meter);
  }
}
