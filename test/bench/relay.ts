import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { WebSocket } from 'ws';
import { readFrame, writeFrame } from '../../src/net/relay/frames.js';
import { PING_MS } from '../../src/room/timing.js';
import { built, closeLater, startServer } from '../support/index.js';
import { ms, type Figure } from './figure.js';

const ROOMS = 100;
const GUESTS = 10;
const WARM_UP_MS = 3000;
const MEASURED_MS = 20_000;
/** About the sizes of a room's messages once they are numbered and encrypted. */
const BYTES = { ping: 48, intent: 240, entries: 320 };
const KINDS = Object.keys(BYTES);

/**
 * The command, held to one core, under rooms that ping and throw as real ones do. The relay cannot
 * tell what a frame holds, so each carries the time at which it was sent instead of a message.
 */
export async function relay(): Promise<Figure[]> {
  const command = ['taskset', '-c', '0', process.execPath, built('lib/command.js')];
  const server = await startServer({ command });
  const delays: number[] = [];
  let [sent, received] = [0, 0];

  async function open(path: string) {
    const socket = new WebSocket(`${server.broker.replace('http', 'ws')}/${path}`);
    closeLater(() => socket.terminate());
    await once(socket, 'open');
    return socket;
  }
  function send(socket: WebSocket, circuit: number, kind: string) {
    const body = Buffer.alloc(BYTES[kind]);
    body[0] = KINDS.indexOf(kind);
    body.writeDoubleBE(performance.now(), 1);
    socket.send(writeFrame({ circuit, body }));
    sent++;
  }
  const hear = (socket: WebSocket, handle: (kind: string) => void) =>
    socket.on('message', (data: Buffer, isBinary) => {
      if (!isBinary) return;
      const body = Buffer.from(readFrame(data).body);
      delays.push(performance.now() - body.readDoubleBE(1));
      received++;
      handle(KINDS[body[0]]);
    });
  const nextFrame = (socket: WebSocket) =>
    new Promise((resolve) => {
      const take = (_, isBinary) => isBinary && resolve(socket.off('message', take));
      socket.on('message', take);
    });

  async function openRoom(id: string) {
    const lock = await open(`peerjs?key=peerjs&id=${id}&token=${id}`);
    const host = await open(`relay?hold=${id}&token=${id}`);
    const guests: WebSocket[] = [];
    while (guests.length < GUESTS) {
      const [guest] = await Promise.all([open(`relay?call=${id}&hello=00`), nextFrame(host)]);
      host.send(writeFrame({ circuit: guests.push(guest), body: Uint8Array.of(0) }));
      await nextFrame(guest);
      hear(guest, (kind) => kind === 'ping' && send(guest, 0, kind));
    }
    const tellAll = (kind: string) => guests.forEach((_, seat) => send(host, seat + 1, kind));
    hear(host, (kind) => kind === 'intent' && tellAll('entries'));
    let turn = 0;
    return [
      [PING_MS, () => tellAll('ping')],
      [1000, () => send(guests[turn++ % GUESTS], 0, 'intent')],
      [5000, () => lock.send('{"type":"HEARTBEAT"}')],
    ] as const;
  }

  const rooms = [];
  for (let room = 0; room < ROOMS; room++) rooms.push(await openRoom(`room-${room}`));
  const timers = await Promise.all(
    rooms.flat().map(async ([period, task]) => {
      await sleep(Math.random() * 1000);
      return setInterval(task, period);
    }),
  );
  await sleep(WARM_UP_MS);
  delays.length = 0;
  const before = cpuMs(server.pid);
  await sleep(MEASURED_MS);
  const share = (cpuMs(server.pid) - before) / MEASURED_MS;
  timers.forEach(clearInterval);
  await sleep(1000);
  if (received !== sent) throw new Error(`Of ${sent} frames, ${received} arrived`);

  delays.sort((a, b) => a - b);
  const [median, p99] = [0.5, 0.99].map((rank) => delays[Math.floor(rank * delays.length)]);
  const megabytes = peakBytes(server.pid) / 1e6;
  const load = `${(ROOMS * GUESTS).toLocaleString('en')} relayed guests in ${ROOMS} rooms`;
  return [
    {
      what: `${load}: a frame’s way through the relay, 99th percentile`,
      measured: `${ms(p99)}; median ${ms(median)}`,
      target: '20 ms',
      met: p99 <= 20,
    },
    {
      what: 'The same: the command’s memory at its peak',
      measured: `${megabytes.toFixed(0)} MB`,
      target: '200 MB',
      met: megabytes <= 200,
    },
    {
      what: 'The same: its share of one core',
      measured: `${(100 * share).toFixed(0)} %`,
      target: 'one core',
      met: share < 1,
    },
  ];
}

/** Linux counts a process's user and system time in hundredths of a second. */
function cpuMs(pid: number) {
  const fields = readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ')[1].split(' ');
  return 10 * (Number(fields[11]) + Number(fields[12]));
}

const peakBytes = (pid: number) =>
  1024 * Number(/VmHWM:\s+(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))[1]);
