import { parseArgs } from 'node:util';
import { UsageError } from './settings.js';

const DEFAULT_PORT = 8080;

export const HELP = `Pig and BoBing in the browser.

Usage:
  dicebowl [--port N] [--host ADDRESS]   Serve the game, with a broker, a relay and STUN
  dicebowl verify FILE                   Check a match's record; exit 0 if it holds, else 1

Options:
  -p, --port N        The port (default: $PORT or ${DEFAULT_PORT}; 0 takes any free one)
      --host ADDRESS  Listen on this address only (default: all of them)
  -h, --help          Show this text
  -v, --version       Show the version

Environment, for play across the internet:
  DICEBOWL_URL                   The site's public address, for link previews and embeds
  DICEBOWL_ICE_SERVERS           STUN and TURN servers, as a JSON array (default: its own
                                 STUN, or public STUN behind a proxy)
  DICEBOWL_ICE_SERVERS_URL       A URL that answers such an array, or {"iceServers": [...]}

For a TURN relay beside its own, any of these pairs. Credentials are issued at /ice-servers:
  DICEBOWL_CLOUDFLARE_KEY_ID     The ID of a TURN key at Cloudflare
  DICEBOWL_CLOUDFLARE_API_TOKEN  Its API token
  DICEBOWL_METERED_DOMAIN        Your app at Metered, such as example.metered.live
  DICEBOWL_METERED_API_KEY       The API key of one of its TURN credentials
  DICEBOWL_TURN_URLS             Your coturn, such as turn:turn.example.com:3478
  DICEBOWL_TURN_SECRET           Its static-auth-secret`;

export type Task =
  | { task: 'help' | 'version' }
  | { task: 'verify'; file: string }
  | { task: 'serve'; port: number; host?: string };

const OPTIONS = {
  port: { type: 'string', short: 'p' },
  host: { type: 'string' },
  help: { type: 'boolean', short: 'h' },
  version: { type: 'boolean', short: 'v' },
} as const;

const misuse = (message: string) => new UsageError(`${message} See dicebowl --help.`);

function parse(args: string[]) {
  try {
    return parseArgs({ args, options: OPTIONS, allowPositionals: true });
  } catch (error) {
    const [firstSentence] = (error as Error).message.split(/\.\s/);
    throw misuse(`${firstSentence}.`);
  }
}

export function readArguments(args: string[], defaultPort?: string): Task {
  const { values, positionals } = parse(args);
  const [command, file, ...rest] = positionals;
  if (values.help || command === 'help') return { task: 'help' };
  if (values.version) return { task: 'version' };
  if (command === 'verify') {
    if (!file || rest.length > 0) throw misuse('verify takes one file.');
    return { task: 'verify', file };
  }
  if (command !== undefined) throw misuse(`There is no command "${command}".`);
  const port = values.port ?? (defaultPort || String(DEFAULT_PORT));
  if (!/^\d+$/.test(port) || Number(port) > 65535) {
    throw misuse(`The port must be a whole number from 0 to 65535, not "${port}".`);
  }
  if (values.host === '') throw misuse('--host needs an address.');
  return { task: 'serve', port: Number(port), host: values.host };
}
