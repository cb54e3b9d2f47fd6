import * as v from 'valibot';
import { RELAY_VERSION } from './relay/frames.js';
import { PUBLIC_BROKER } from './route.js';

/** `unknown` is a broker that did not answer. */
export type Relays = 'yes' | 'no' | 'unknown';

const ASK_MS = 10_000;

const relayingSchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({ relay: v.literal(RELAY_VERSION) }),
);

/** What this page's brokers have said, or are being asked. */
const answers = new Map<string, Promise<Relays>>([[`${PUBLIC_BROKER}/`, Promise.resolve('no')]]);

/** The broker's folder, by http or https. */
export function brokerUrl(broker = PUBLIC_BROKER): URL {
  const { origin, pathname } = new URL(broker.replace(/^ws/i, 'http'), document.baseURI);
  return new URL(pathname.replace(/\/?$/, '/'), origin);
}

/** Whether a broker relays. Asking early saves a room the round trip, as the answer is kept. */
export function askWhetherRelays(broker: string | undefined): Promise<Relays> {
  const { href } = brokerUrl(broker);
  const answer = answers.get(href) ?? ask(href);
  answers.set(href, answer);
  return answer;
}

/** Every PeerServer describes itself at its own URL, to any origin. */
async function ask(url: string): Promise<Relays> {
  try {
    const response = await fetch(url, { signal: AbortSignal.timeout(ASK_MS), cache: 'no-store' });
    // A proxy answers 502 while the broker behind it restarts.
    if (response.status < 500) return v.is(relayingSchema, await response.text()) ? 'yes' : 'no';
  } catch {
    // As for a broker that answers with its own failure.
  }
  answers.delete(url);
  return 'unknown';
}
