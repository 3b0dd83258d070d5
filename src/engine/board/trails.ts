// Which crossings can a trail use, when it may use none twice (C2.7, C2.9)?
//
// Give each crossing two ports, one in each hex, and call the two mates. A trail then alternates between track inside a
// hex and a step to a mate, and repeats no port: it is an alternating path, and Edmonds' blossom search finds the ends
// of all of them in one pass. Plain connectivity would let a train turn round on a loop and come back the way it went.

const UNSEEN = 0;
/** A trail can leave a hex by this port, and so far none is known to enter by it. */
const LEFT = 1;
const ENTERED = 2;

/** Where all trails start. No hex has an edge 7, so no port has this number. */
export const ORIGIN = 7;

/** One search at a time. */
export class Trails {
  private state = new Uint8Array(0);
  private mate = new Int32Array(0);
  /** For a port that was left: the port by which its hex had been entered. */
  private from = new Int32Array(0);
  /** Union-find over loops: the port at which a trail enters the loop that holds this one. */
  private base = new Int32Array(0);
  private visited = new Int32Array(0);
  private visit = 0;
  private queue = new Int32Array(0);
  private head = 0;
  private tail = 0;

  reset(ports: number): void {
    if (this.state.length < ports) {
      this.state = new Uint8Array(ports);
      this.mate = new Int32Array(ports);
      this.from = new Int32Array(ports);
      this.base = new Int32Array(ports);
      this.visited = new Int32Array(ports);
      this.queue = new Int32Array(ports);
    }
    this.state.fill(UNSEEN, 0, ports);
    this.state[ORIGIN] = ENTERED;
    this.base[ORIGIN] = ORIGIN;
    this.head = this.tail = 0;
  }

  /** No trail may use the crossing of these two ports. */
  bar(port: number, mate: number): void {
    this.state[port] = this.state[mate] = LEFT;
  }

  hasEntered(port: number): boolean {
    return this.state[port] === ENTERED;
  }

  /** The next port by which a trail enters a hex, or ORIGIN when there is no more. */
  next(): number {
    return this.head < this.tail ? (this.queue[this.head++] ?? ORIGIN) : ORIGIN;
  }

  /** Tells the search that track leads from an entered port to `port`, beyond which lies `mate`. */
  link(entered: number, port: number, mate: number): void {
    if (this.state[port] === UNSEEN) {
      this.state[port] = LEFT;
      this.from[port] = entered;
      this.mate[mate] = port;
      this.base[port] = port;
      this.enter(mate, mate);
    } else if (this.state[port] === ENTERED) {
      this.closeLoop(entered, port);
    }
  }

  /** Two trails meet head on, so the loop that they form can be run either way round. */
  closeLoop(one: number, other: number): void {
    if (this.baseOf(one) === this.baseOf(other)) return;
    const fork = this.fork(one, other);
    this.reverse(one, fork);
    this.reverse(other, fork);
  }

  private enter(port: number, base: number): void {
    this.state[port] = ENTERED;
    this.base[port] = base;
    this.queue[this.tail++] = port;
  }

  private baseOf(port: number): number {
    let base = port;
    while (this.base[base] !== base) base = this.base[base] ?? ORIGIN;
    this.base[port] = base;
    return base;
  }

  private before(base: number): number {
    return this.baseOf(this.from[this.mate[base] ?? ORIGIN] ?? ORIGIN);
  }

  /** Where the two trails part. */
  private fork(one: number, other: number): number {
    if (++this.visit === 2 ** 30) {
      this.visited.fill(0);
      this.visit = 1;
    }
    for (let port = this.baseOf(one); port !== ORIGIN; port = this.before(port)) this.visited[port] = this.visit;
    let port = this.baseOf(other);
    while (port !== ORIGIN && this.visited[port] !== this.visit) port = this.before(port);
    return port;
  }

  private reverse(end: number, fork: number): void {
    for (let port = this.baseOf(end); port !== fork;) {
      const earlier = this.before(port);
      this.base[port] = fork;
      this.enter(this.mate[port] ?? ORIGIN, fork);
      port = earlier;
    }
  }
}
