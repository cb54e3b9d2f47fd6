import type { ErrorRequestHandler, Request, RequestHandler } from 'express';
import { once } from 'node:events';
import { createServer, type IncomingHttpHeaders, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import type { PageSettings } from '../site/settings.js';
import { addressesOf } from './addresses.js';
import { headersFor } from './headers.js';
import { fillPage } from './page.js';
import { servedSettings, services } from './services.js';
import { UsageError, type Settings } from './settings.js';
import { readSite, SiteFile, type Encoding } from './site-files.js';
import { serveStun, stunFor } from './stun.js';

const SETTINGS_PATH = 'settings.json';
const HEALTH_PATH = 'healthz';
/** Platforms allow ten seconds or more between SIGTERM and the kill. */
const CLOSING_MS = 5000;
const ENCODINGS: Encoding[] = ['br', 'gzip'];

export interface ServeOptions {
  /** The folder of the built site. */
  site: string;
  port: number;
  host?: string;
  settings: Settings;
}

export interface Serving {
  address: AddressInfo;
  stun: Awaited<ReturnType<typeof serveStun>>;
  /** What a page is told, by the headers of the request for it. */
  page: (headers: IncomingHttpHeaders) => PageSettings;
  /** Takes no more requests, and resolves once those under way are answered. */
  close: () => Promise<unknown>;
}

/** Serves the site with its broker and STUN for as long as the process lives. */
export async function serve({ site, port, host, settings }: ServeOptions): Promise<Serving> {
  const files = readSite(site);
  const server = createServer();
  try {
    await once(server.listen(port, host), 'listening');
  } catch (error) {
    throw explainListening(error, port, host);
  }
  const address = server.address() as AddressInfo;
  const stun = settings.iceServers ? 'off' : await serveStun(address);
  // Worked out for each request, because a laptop may change networks while it serves.
  const page = (headers: IncomingHttpHeaders): PageSettings => {
    const [lan] = addressesOf(address).network;
    return {
      ...servedSettings(settings),
      iceServers:
        settings.iceServers ??
        stunFor(headers, { port: address.port, answering: stun === 'on', lan }),
      lan: settings.url ?? lan,
      refresh: SETTINGS_PATH,
    };
  };
  const app = services(server, settings)
    .get(`/${SETTINGS_PATH}`, (request, response) => {
      response.set('Cache-Control', 'no-store').json(page(request.headers));
    })
    .get(`/${HEALTH_PATH}`, (_request, response) => {
      response.set('Cache-Control', 'no-store').type('text').send('ok\n');
    })
    .use(sendSite(files, page, settings), sendFailure);
  const close = closer(server);
  server.on('request', app);
  return { address, stun, page, close };
}

/** A server's own `close` would also wait for the WebSockets, which last as long as a game. */
function closer(server: Server): Serving['close'] {
  const answers = new Set<Promise<unknown>>();
  server.on('request', (_request, response) => {
    const answer = new Promise((resolve) => response.once('close', resolve));
    answers.add(answer);
    void answer.then(() => answers.delete(answer));
  });
  return () => {
    server.close();
    return Promise.race([Promise.all(answers), sleep(CLOSING_MS)]);
  };
}

function sendSite(
  files: Map<string, SiteFile>,
  page: Serving['page'],
  settings: Settings,
): RequestHandler {
  const served = servedSettings(settings);
  return (request, response) => {
    if (request.method !== 'GET' && request.method !== 'HEAD') {
      return void response.set('Allow', 'GET, HEAD').sendStatus(405);
    }
    const { path } = request;
    let file = files.get(path === '/' ? '/index.html' : path) ?? files.get(`${path}.html`);
    if (!file) return void response.status(404).type('html').send(files.get('/404.html')?.body);
    if (file.extension === '.html') {
      const html = fillPage(
        file.body.toString(),
        page(request.headers),
        settings.url ?? originOf(request),
      );
      file = new SiteFile(file.extension, Buffer.from(html));
    }
    response.type(file.extension).set({ 'Cache-Control': 'no-cache', ...headersFor(path, served) });
    const encoding = file.isText && ENCODINGS.find((name) => request.acceptsEncodings(name));
    if (encoding) response.set('Content-Encoding', encoding);
    response.vary('Accept-Encoding').send(file.encode(encoding || 'identity'));
  };
}

/** Only the link preview's picture rests on this, so a proxy's word is taken on trust. */
function originOf(request: Request): string {
  const scheme = request.get('X-Forwarded-Proto')?.startsWith('https') ? 'https' : 'http';
  const host = request.get('X-Forwarded-Host')?.split(',')[0] ?? request.get('Host');
  return host ? `${scheme}://${host}/` : '';
}

/** Express would answer a malformed URL with a stack trace. It knows this handler by its arity. */
const sendFailure: ErrorRequestHandler = (error, _request, response, next) => {
  if (error instanceof URIError) response.sendStatus(400);
  else next(error);
};

function explainListening(error: unknown, port: number, host?: string): unknown {
  switch (error instanceof Error && 'code' in error && error.code) {
    case 'EADDRINUSE':
      return new UsageError(
        `Port ${port} is already in use. Stop what is using it, or choose another: --port ${port === 65535 ? 8080 : port + 1}`,
      );
    case 'EACCES':
      return new UsageError(`This user may not open port ${port}. Choose another: --port 8080`);
    case 'EADDRNOTAVAIL':
    case 'ENOTFOUND':
    case 'EAI_AGAIN':
    case 'EINVAL':
      return new UsageError(
        `"${host}" is not an address of this computer. Leave out --host for all.`,
      );
    default:
      return error;
  }
}
