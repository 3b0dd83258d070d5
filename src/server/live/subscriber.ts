import type { Socket } from 'node:net';
import type { WebSocket } from '@fastify/websocket';
import type { Locale } from '../../i18n/locale.ts';
import { rulesVersion, type GameMessage, type LobbyMessage } from '../../protocol/index.ts';
import type { RequestError } from '../errors.ts';
import { inWords } from '../language.ts';

/** How much may lie unread beyond a socket's opening messages. It is dropped then, and catches up when it comes back. */
const MOST_UNREAD = 256 * 1024;

const REFUSED = 1008;
const COME_BACK = 1012;

/** A message, or its JSON. */
type Message = GameMessage | LobbyMessage | string;

/** One socket, which is only ever told things. */
export class Subscriber {
  person: string | undefined;
  readonly #socket: WebSocket;
  readonly #connection: Socket;
  readonly #locale: Locale;
  #allowance = MOST_UNREAD;
  #answered = true;

  constructor(socket: WebSocket, connection: Socket, locale: Locale) {
    this.#connection = connection;
    this.#socket = socket;
    this.#locale = locale;
    socket.on('pong', () => (this.#answered = true));
    // Whatever a client sends is at best a mistake, and might be a flood.
    socket.on('message', () => socket.close(REFUSED));
  }

  get isOpen(): boolean {
    return this.#socket.readyState === this.#socket.OPEN;
  }

  onClose(listener: () => void): void {
    this.#socket.once('close', listener);
  }

  send(message: Message): void {
    if (!this.isOpen) return;
    if (this.#socket.bufferedAmount > this.#allowance) this.#socket.terminate();
    else this.#socket.send(typeof message === 'string' ? message : JSON.stringify(message));
  }

  /** For a whole log or chat, which a slow phone may take a while to read. */
  sendBulk(message: Message): void {
    this.send(message);
    this.#allowance = MOST_UNREAD + this.#socket.bufferedAmount;
  }

  greet(now: number): void {
    this.send({ type: 'hello', now, rules: rulesVersion() });
  }

  /** Drops the socket if it has not answered the last beat. */
  beat(now: number): void {
    if (!this.#answered) {
      this.#socket.terminate();
      return;
    }
    this.#answered = false;
    // One packet for both.
    this.#connection.cork();
    if (this.isOpen) this.#socket.ping();
    this.send({ type: 'heartbeat', now, rules: rulesVersion() });
    this.#connection.uncork();
  }

  refuse(error: RequestError): void {
    this.send({ type: 'error', error: inWords(error, this.#locale) });
    this.#socket.close(REFUSED);
  }

  /** Asks the client to connect again. */
  dismiss(): void {
    this.#socket.close(COME_BACK);
  }

  cut(): void {
    this.#socket.terminate();
  }
}
