import type { FastifyInstance } from 'fastify';
import { collectDefaultMetrics, Counter, Gauge, Histogram, Registry } from 'prom-client';
import type { Services } from '../services.ts';

/** This process's figures for Prometheus. They name routes, and never a game or a person. */
export function measure(app: FastifyInstance, { live, tables, threads, backups }: Services): Registry {
  const register = new Registry();
  const named = (name: string, help: string) => ({ name: `binario_${name}`, help, registers: [register] });
  collectDefaultMetrics({ register, eventLoopMonitoringPrecision: 100 });

  const requests = new Histogram({
    ...named('request_seconds', 'The time to answer a request.'),
    labelNames: ['method', 'route', 'status'],
    buckets: [0.005, 0.025, 0.1, 0.5, 2.5],
  });
  app.addHook('onResponse', ({ method, routeOptions: { url: route } }, { statusCode: status, elapsedTime }, done) => {
    if (route !== undefined) requests.observe({ method, route, status }, elapsedTime / 1000);
    done();
  });

  const moves = new Counter(named('moves_total', 'Entries added to the logs of games in play.'));
  tables.on('committed', ({ before, entries }) => {
    if (before) moves.inc(entries.length);
  });

  const gauge = (name: string, help: string, read: () => number) =>
    new Gauge({
      ...named(name, help),
      collect() {
        this.set(read());
      },
    });
  gauge('sockets', 'Open WebSockets.', () => live.size);
  gauge('live_games', 'Games that somebody has open.', () => live.games);
  gauge('last_backup_seconds', 'When the latest daily backup was made, or 0.', () => backups.latestAt() / 1000);
  new Gauge({
    ...named('thread_jobs', 'Jobs that run on a thread or wait for one.'),
    labelNames: ['queue'],
    collect() {
      for (const [queue, { jobs }] of Object.entries(threads.pools)) this.set({ queue }, jobs);
    },
  });
  return register;
}
