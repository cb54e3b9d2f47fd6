import { createHmac, randomUUID } from 'node:crypto';
import * as v from 'valibot';
import { issuedSchema } from '../net/peer/ice.js';
import { urlsOf } from '../net/route.js';
import { hasRelay, type Cloudflare, type Metered, type Relays, type Turn } from './settings.js';

/** coturn checks the expiry only when a route is opened, but a hosted relay may end one in use. */
const CREDENTIAL_SECONDS = 6 * 60 * 60;
/** Less than a page waits, so that it gets the other relays when one service is down. */
const SERVICE_MS = 3500;

/** What one relay issued, or why it did not. */
interface Issue {
  servers: RTCIceServer[];
  error?: string;
}

/**
 * Credentials in the form that coturn's `use-auth-secret` checks. It counts `user-quota` by the
 * name after the colon, so each page gets a name of its own.
 */
function fromCoturn({ urls, secret }: Turn, now: number): Issue {
  const username = `${Math.floor(now / 1000) + CREDENTIAL_SECONDS}:${randomUUID()}`;
  const credential = createHmac('sha1', secret).update(username).digest('base64');
  return { servers: [{ urls, username, credential }] };
}

async function fromCloudflare({ keyId, token }: Cloudflare): Promise<Issue> {
  const { servers, error } = await ask(
    'Cloudflare',
    `https://rtc.live.cloudflare.com/v1/turn/keys/${keyId}/credentials/generate-ice-servers`,
    {
      method: 'POST',
      headers: { Authorization: `Bearer ${token}`, 'Content-Type': 'application/json' },
      body: JSON.stringify({ ttl: CREDENTIAL_SECONDS }),
    },
  );
  // Browsers block port 53, and would wait for it in vain.
  const usable = servers
    .map((server) => ({ ...server, urls: urlsOf(server).filter((url) => !/:53(\?|$)/.test(url)) }))
    .filter(({ urls }) => urls.length > 0);
  return { servers: usable, error };
}

const fromMetered = ({ domain, apiKey }: Metered): Promise<Issue> =>
  ask('Metered', `https://${domain}/api/v1/turn/credentials?apiKey=${encodeURIComponent(apiKey)}`);

/** Anyone can read the error, so it repeats nothing of the request or of the service's answer. */
async function ask(service: string, url: string, request?: RequestInit): Promise<Issue> {
  const failure = (cause: string) => ({ servers: [], error: `${service} ${cause}` });
  try {
    const response = await fetch(url, { ...request, signal: AbortSignal.timeout(SERVICE_MS) });
    const text = await response.text();
    if (!response.ok) {
      const advice = ` Check the DICEBOWL_${service.toUpperCase()}_ variables.`;
      return failure(`answered ${response.status}.${response.status < 429 ? advice : ''}`);
    }
    const answer = v.safeParse(v.pipe(v.string(), v.parseJson(), issuedSchema), text);
    return answer.success && answer.output.length > 0
      ? { servers: answer.output }
      : failure('answered with no list of servers.');
  } catch {
    return failure('could not be reached.');
  }
}

/**
 * The answer to `ice-servers-url`, from every relay that is set. Any origin may ask, since embeds
 * live on other sites.
 */
export async function answerIceServers(
  method: string,
  relays: Relays,
  now = Date.now(),
): Promise<Response> {
  const headers = { 'Cache-Control': 'no-store', 'Access-Control-Allow-Origin': '*' };
  if (method !== 'GET' && method !== 'HEAD') {
    return Response.json(
      { error: 'Ask with GET.' },
      { status: 405, headers: { ...headers, Allow: 'GET, HEAD' } },
    );
  }
  if (!hasRelay(relays)) {
    const error =
      'No relay is set up: none of DICEBOWL_CLOUDFLARE_API_TOKEN, DICEBOWL_METERED_API_KEY and ' +
      'DICEBOWL_TURN_SECRET is set.';
    return Response.json({ error }, { status: 404, headers });
  }
  const { turn, cloudflare, metered } = relays;
  const issues = [
    turn && fromCoturn(turn, now),
    ...(await Promise.all([
      cloudflare && fromCloudflare(cloudflare),
      metered && fromMetered(metered),
    ])),
  ];
  const iceServers = issues.flatMap((issue) => issue?.servers ?? []);
  const error = issues.flatMap((issue) => issue?.error ?? []).join(' ') || undefined;
  return Response.json({ iceServers, error }, { status: iceServers.length ? 200 : 502, headers });
}
