// Clocks in milliseconds.

export const wallClock = () => performance.now();

function cpuClock() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** @param {() => number} clock */
function tickOf(clock) {
  const start = clock();
  while (clock() === start);
  return clock() - start;
}

// The baseline is CPU time, which also leaves out whatever else the machine is doing. Some systems count it too coarsely.
const isFine = Math.min(tickOf(cpuClock), tickOf(cpuClock), tickOf(cpuClock)) < 0.05;

export const now = isFine ? cpuClock : wallClock;
export const clockName = isFine ? 'CPU' : 'wall';
