import { HEARTBEAT_MS, willPass, type ApiError, type GameMessage, type LobbyMessage } from '../../../protocol/index.ts';
import { signsOfLife } from './api.ts';
import { backOff } from './back-off.ts';

const SILENCE_MS = 2 * HEARTBEAT_MS;
const OPENING_MS = 10_000;

/** `down` is tried again by itself; `refused` is not. */
export type LineState =
  | { readonly is: 'opening' | 'open' }
  | { readonly is: 'down'; readonly failures: number; readonly error?: ApiError | undefined }
  | { readonly is: 'refused'; readonly error: ApiError };

interface LineOptions<Message> {
  /** Asked at each attempt, so that it can say how far the client has got. */
  readonly path: () => string;
  readonly onMessage: (message: Message) => void;
  readonly onState?: (state: LineState) => void;
}

/** A socket that comes back by itself after the network, the server or the device has been away. */
export class Line<Message extends GameMessage | LobbyMessage> {
  readonly #options: LineOptions<Message>;
  readonly #closing = new AbortController();
  #socket: WebSocket | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #failures = 0;
  #heardAt = 0;

  constructor(options: LineOptions<Message>) {
    this.#options = options;
    const { signal } = this.#closing;
    addEventListener('online', this.reopen, { signal });
    // A server on this machine can be reached without a network, so the attempts go on.
    addEventListener('offline', () => this.#lose(), { signal });
    document.addEventListener('visibilitychange', this.#wake, { signal });
    this.reopen();
  }

  readonly reopen = (): void => {
    if (this.#closing.signal.aborted) return;
    this.#hangUp();
    const socket = (this.#socket = new WebSocket(location.origin.replace(/^http/, 'ws') + this.#options.path()));
    socket.onmessage = ({ data }: MessageEvent<string>) => this.#hear(JSON.parse(data) as Message);
    socket.onclose = () => this.#lose();
    this.#timer = setTimeout(() => this.#lose(), OPENING_MS);
  };

  close(): void {
    this.#closing.abort();
    this.#hangUp();
  }

  /** A phone stops the timers of a page that is out of sight, and cuts its sockets without a word. */
  readonly #wake = (): void => {
    if (!document.hidden && (!this.#socket || Date.now() - this.#heardAt > HEARTBEAT_MS)) this.reopen();
  };

  #hear(message: Message): void {
    if (message.type === 'error') {
      this.#lose(message.error);
      return;
    }
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#lose(), SILENCE_MS);
    this.#heardAt = Date.now();
    // A server that greets and then hangs up must not be hammered.
    if (message.type !== 'hello') this.#failures = 0;
    this.#options.onMessage(message);
    if (message.type !== 'hello') return;
    this.#options.onState?.({ is: 'open' });
    signsOfLife.set(signsOfLife.get() + 1);
  }

  #lose(error?: ApiError): void {
    this.#hangUp();
    if (error && !willPass(error.code)) {
      this.close();
      this.#options.onState?.({ is: 'refused', error });
      return;
    }
    this.#timer = setTimeout(this.reopen, backOff(this.#failures++));
    this.#options.onState?.({ is: 'down', failures: this.#failures, error });
  }

  #hangUp(): void {
    clearTimeout(this.#timer);
    const socket = this.#socket;
    if (!socket) return;
    this.#socket = undefined;
    socket.onmessage = socket.onclose = null;
    socket.close();
  }
}
