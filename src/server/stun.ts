import { createSocket } from 'node:dgram';
import { once } from 'node:events';
import type { IncomingHttpHeaders } from 'node:http';
import { isIPv4, type AddressInfo } from 'node:net';
import { isThisComputer, PUBLIC_STUN } from '../net/route.js';

/*
 * Browsers hide their local addresses behind mDNS names, which resolve only where multicast gets
 * through. A STUN server on the same network tells them those addresses instead. All it takes is
 * the answer to a Binding request over IPv4 (RFC 8489, sections 5 and 14.2).
 */

const HEADER_BYTES = 20;
const BINDING_REQUEST = 0x0001;
const BINDING_SUCCESS = 0x0101;
const MAGIC_COOKIE = 0x2112a442;
const XOR_MAPPED_ADDRESS = 0x0020;
const IPV4 = 0x01;

const PROXY_HEADERS = ['forwarded', 'x-forwarded-for', 'x-forwarded-host', 'x-forwarded-proto'];

/** The answer that tells a sender its address, or undefined for anything but a Binding request. */
export function answerBinding(
  request: Buffer,
  sender: { address: string; port: number },
): Buffer | undefined {
  const isBinding =
    request.length >= HEADER_BYTES &&
    request.readUInt16BE(0) === BINDING_REQUEST &&
    request.readUInt16BE(2) === request.length - HEADER_BYTES &&
    request.readUInt32BE(4) === MAGIC_COOKIE;
  if (!isBinding) return undefined;
  const address = Buffer.from(sender.address.split('.').map(Number));
  const attribute = Buffer.alloc(12);
  attribute.writeUInt16BE(XOR_MAPPED_ADDRESS, 0);
  attribute.writeUInt16BE(attribute.length - 4, 2);
  attribute.writeUInt16BE(IPV4, 4);
  attribute.writeUInt16BE(sender.port ^ (MAGIC_COOKIE >>> 16), 6);
  attribute.writeInt32BE(address.readInt32BE() ^ MAGIC_COOKIE, 8);
  const answer = Buffer.concat([request.subarray(0, HEADER_BYTES), attribute]);
  answer.writeUInt16BE(BINDING_SUCCESS, 0);
  answer.writeUInt16BE(attribute.length, 2);
  return answer;
}

/** Answers STUN on the UDP port of the site's number, where other devices can reach the site. */
export async function serveStun({ address, port }: AddressInfo): Promise<'on' | 'off' | 'refused'> {
  const host = address === '::' ? '0.0.0.0' : address;
  if (!isIPv4(host) || host.startsWith('127.')) return 'off';
  const socket = createSocket('udp4', (request, sender) => {
    // Node throws on sending to port 0.
    const answer = sender.port > 0 && answerBinding(request, sender);
    if (answer) socket.send(answer, sender.port, sender.address);
  });
  // An answer that cannot be sent is as one lost on the way: the browser asks again.
  socket.on('error', () => undefined);
  try {
    await once(socket.bind(port, host), 'listening');
    return 'on';
  } catch {
    socket.close();
    return 'refused';
  }
}

/**
 * The STUN servers for the page that a request asks for. A proxy passes no UDP, and its visitors are
 * on many networks, so they get public ones. Others get ours, where it is `answering`. On localhost a
 * page asks at the network's address, `lan`, to learn an address that is of use to others.
 */
export function stunFor(
  headers: IncomingHttpHeaders,
  { port, answering, lan }: { port: number; answering: boolean; lan?: string },
): RTCIceServer[] {
  const address = `http://${headers.host ?? ''}`;
  if (!URL.canParse(address)) return [];
  const { hostname, port: asked } = new URL(address);
  const forwarded = PROXY_HEADERS.some((name) => name in headers);
  if (forwarded || Number(asked || 80) !== port) return PUBLIC_STUN;
  const direct = /^[\w.-]+$/.test(hostname) && !isThisComputer(hostname);
  const name = direct ? hostname : lan && new URL(lan).hostname;
  return answering && name ? [{ urls: `stun:${name}:${port}` }] : [];
}
