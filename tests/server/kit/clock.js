// Loaded into a server under test, so that the test can put its clock forward.
import { isMainThread } from 'node:worker_threads';

if (isMainThread && process.send) {
  const RealDate = Date;
  const realNow = Date.now;
  /** Time that the machine has spent switched off or asleep, and time in which the server has been running. */
  const ahead = { slept: Number(process.env.SLEPT_MS ?? 0), skipped: 0 };
  globalThis.Date = new Proxy(RealDate, {
    construct: (_target, args) => new RealDate(...(args.length > 0 ? args : [realNow() + ahead.slept])),
  });
  Date.now = () => realNow() + ahead.slept + ahead.skipped;
  process.on('message', ({ how, ms }) => {
    ahead[how] += ms;
    process.send('done');
  });
  // A server must not outlive its test.
  process.on('disconnect', () => process.exit(1));
  process.channel.unref();
}
