import { WebSocketServer, type WebSocket } from 'ws';
import { END, MAX_FRAME_BYTES, readFrame, writeFrame, type Status } from '../net/relay/frames.js';
import { Allowance, Backlog, type RelayLimits } from './relay-limits.js';

/** Whoever holds an id at the broker. Each registration is a new object. */
export interface Holder {
  getToken(): string;
}

/** A page that answers the calls to an address. */
interface Host {
  socket: WebSocket;
  /** The registration that it has proved to be its own. */
  holder?: Holder;
  calls: Map<number, Call>;
  latestCircuit: number;
}

interface Call {
  socket: WebSocket;
  address: string;
  /** The first message of its handshake, with which a host is rung. */
  hello: Buffer;
  host?: Host;
  circuit: number;
  answered: boolean;
  /** What the host may send to it. */
  allowance: Allowance;
}

const ID = /^[\w-]{1,100}$/;
const HELLO = /^(?:[\da-f]{2}){1,200}$/;

/**
 * Carries frames between the holder of an address at the broker and those who call it. They are
 * encrypted from end to end, and it keeps nothing but sockets.
 */
export class Relay {
  readonly sockets = new WebSocketServer({
    noServer: true,
    maxPayload: MAX_FRAME_BYTES,
    autoPong: false,
  });
  readonly #hosts = new Map<string, Host>();
  /** The calls that nobody has answered yet, by address. */
  readonly #waiting = new Map<string, Set<Call>>();
  /** The sockets that owe an answer to a ping. */
  readonly #pinged = new WeakSet<WebSocket>();
  readonly #backlog: Backlog;

  constructor(
    private readonly holderOf: (id: string) => Holder | undefined,
    private readonly limits: RelayLimits,
  ) {
    this.#backlog = new Backlog(limits);
    this.sockets.on('connection', (socket, { url = '' }) =>
      this.#accept(socket, new URLSearchParams(url.split('?')[1])),
    );
  }

  /** Call when an id has been taken or freed at the broker. */
  holderChanged(address: string): void {
    for (const call of this.#waiting.get(address) ?? []) this.#route(call);
  }

  /** Call every so often. A browser answers a ping even while its page sleeps. */
  dropSilent(): void {
    for (const socket of this.sockets.clients) {
      if (this.#pinged.has(socket)) socket.terminate();
      else socket.ping();
      this.#pinged.add(socket);
    }
  }

  #accept(socket: WebSocket, query: URLSearchParams): void {
    // A socket's failure is reported as an error event, which would end the process unheard.
    socket.on('error', () => socket.terminate());
    const { hold = '', token = '', call = '', hello = '' } = Object.fromEntries(query);
    if (ID.test(hold)) this.#acceptHost(socket, hold, token);
    else if (ID.test(call) && HELLO.test(hello))
      this.#acceptCall(socket, call, Buffer.from(hello, 'hex'));
    else socket.terminate();
  }

  #acceptHost(socket: WebSocket, address: string, firstToken: string): void {
    const host: Host = { socket, calls: new Map(), latestCircuit: 0 };
    const prove = (token: string) => {
      this.#sendStatus(socket, address);
      const holder = this.holderOf(address);
      if (holder?.getToken() !== token) return;
      host.holder = holder;
      this.#hosts.set(address, host);
      this.holderChanged(address);
    };
    const charge = this.#meter(socket);
    socket.on('message', (data: Buffer, isBinary) => {
      const frame = isBinary ? readFrame(data) : undefined;
      const call = frame && host.calls.get(frame.circuit);
      if (call) this.#fromHost(call, frame.body);
      else if (charge(data.length) && !isBinary) prove(data.toString());
    });
    socket.on('close', () => {
      if (this.#hosts.get(address) === host) this.#hosts.delete(address);
      for (const call of host.calls.values()) this.#fromHost(call, END);
    });
    prove(firstToken);
  }

  #acceptCall(socket: WebSocket, address: string, hello: Buffer): void {
    const allowance = new Allowance(this.limits);
    const call: Call = { socket, address, hello, circuit: 0, answered: false, allowance };
    this.#waiting.set(address, (this.#waiting.get(address) ?? new Set()).add(call));
    const charge = this.#meter(socket);
    socket.on('message', (data: Buffer, isBinary) => {
      if (!charge(data.length)) return;
      if (!isBinary) return call.answered ? this.#sendStatus(socket, address) : this.#route(call);
      const body = readFrame(data)?.body;
      if (call.answered && body?.length) this.#toHost(call, body);
      else socket.terminate();
    });
    socket.on('close', () => {
      this.#stopWaiting(call);
      this.#hangUp(call);
    });
    this.#route(call);
  }

  /** Returns what charges a socket for a frame, and drops it and answers false past its allowance. */
  #meter(socket: WebSocket): (bytes: number) => boolean {
    const allowance = new Allowance(this.limits);
    const charge = (bytes: number) => {
      if (!allowance.spend(bytes)) socket.terminate();
      return socket.readyState === socket.OPEN;
    };
    socket.on('pong', () => charge(0) && this.#pinged.delete(socket));
    socket.on('ping', (data) => charge(0) && socket.bufferedAmount === 0 && socket.pong(data));
    return charge;
  }

  /** Rings whoever holds the address now, unless they are being rung already. */
  #route(call: Call): void {
    this.#sendStatus(call.socket, call.address);
    const latest = this.#hosts.get(call.address);
    const host = latest?.holder === this.holderOf(call.address) ? latest : undefined;
    // A host that is changing its token has no address for a moment, and may be about to answer.
    if (!host || host === call.host) return;
    this.#hangUp(call);
    call.host = host;
    call.circuit = ++host.latestCircuit;
    host.calls.set(call.circuit, call);
    this.#toHost(call, call.hello);
  }

  #fromHost(call: Call, body: Uint8Array): void {
    const { socket } = call;
    if (body.length === 0) {
      call.host?.calls.delete(call.circuit);
      call.host = undefined;
      // A call that was refused stands for the next holder.
      if (call.answered) socket.close();
    } else if (call.allowance.spend(body.length)) {
      if (!call.answered) this.#stopWaiting(call);
      call.answered = true;
      this.#backlog.send(socket, writeFrame({ circuit: 0, body }), socket);
    } else {
      this.#hangUp(call);
      socket.terminate();
    }
  }

  #toHost({ host, circuit, socket }: Call, body: Uint8Array): void {
    if (host) this.#backlog.send(host.socket, writeFrame({ circuit, body }), socket);
  }

  #hangUp(call: Call): void {
    this.#toHost(call, END);
    call.host?.calls.delete(call.circuit);
    call.host = undefined;
  }

  #stopWaiting(call: Call): void {
    const calls = this.#waiting.get(call.address);
    calls?.delete(call);
    if (calls?.size === 0) this.#waiting.delete(call.address);
  }

  #sendStatus(socket: WebSocket, address: string): void {
    const status: Status = this.holderOf(address) ? 'held' : 'vacant';
    this.#backlog.send(socket, status, socket);
  }
}
