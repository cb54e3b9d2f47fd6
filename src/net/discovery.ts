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
const answers = new Map<string, Promise<Relays>>([[PUBLIC_BROKER, Promise.resolve('no')]]);

/** The broker's folder, by http or https. */
export function brokerUrl(broker = PUBLIC_BROKER): URL {
  const { origin, pathname } = new URL(broker.replace(/^ws/i, 'http'), document.baseURI);
  return new URL(pathname.replace(/\/?$/, '/'), origin);
}

/** Whether a broker relays. Asking early saves a room the round trip, as the answer is kept. */
export function askWhetherRelays(broker = PUBLIC_BROKER): Promise<Relays> {
  const answer =
    answers.get(broker) ??
    ask(broker).catch((): Relays => {
      answers.delete(broker);
      return 'unknown';
    });
  answers.set(broker, answer);
  return answer;
}

/** Every PeerServer describes itself at its own URL, to any origin. */
async function ask(broker: string): Promise<Relays> {
  const signal = AbortSignal.timeout(ASK_MS);
  const response = await fetch(brokerUrl(broker), { signal, cache: 'no-store' });
  // As a proxy answers while the broker behind it restarts.
  if (response.status >= 500) throw new Error(`The broker answered ${response.status}`);
  return v.is(relayingSchema, await response.text()) ? 'yes' : 'no';
}
