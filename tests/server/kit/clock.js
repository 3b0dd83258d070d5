// Loaded into a server under test, so that the test can put its clock forward.
import { isMainThread } from 'node:worker_threads';

if (isMainThread && process.send) {
  const realNow = Date.now;
  let ahead = 0;
  Date.now = () => realNow() + ahead;
  process.on('message', (ms) => {
    ahead += ms;
    process.send('skipped');
  });
  // A server must not outlive its test.
  process.on('disconnect', () => process.exit(1));
  process.channel.unref();
}
