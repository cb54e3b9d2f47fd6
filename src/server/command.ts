#!/usr/bin/env node
import { fileURLToPath } from 'node:url';
import { version } from '../../package.json';
import { addressesOf } from './addresses.js';
import { HELP, readArguments } from './arguments.js';
import { serve } from './serve.js';
import { UsageError, readSettings } from './settings.js';
import { verifyFile } from './verify.js';
import { welcome } from './welcome.js';

/** The build puts this file in dist/lib and the site in dist/site. */
const SITE = fileURLToPath(new URL(/* @vite-ignore */ '../site', import.meta.url));

async function verify(file: string): Promise<void> {
  const verdict = await verifyFile(file);
  if (!verdict.ok) throw new UsageError(`${file}: ${verdict.reason}`);
  console.log(`${file}: ${verdict.reason}`);
}

async function start(port: number, host?: string): Promise<void> {
  const settings = readSettings(process.env);
  const { address, stun, page, close } = await serve({ site: SITE, port, host, settings });
  if (stun === 'refused') {
    console.warn(
      `UDP port ${address.port} cannot be opened, so there is no STUN. If rooms do not connect, choose another --port.\n`,
    );
  }
  // The server holds no game, so there is nothing to save. PeerServer's timers cannot be stopped.
  for (const signal of ['SIGINT', 'SIGTERM'])
    process.once(signal, () => void close().then(() => process.exit(0)));
  const addresses = { ...addressesOf(address), published: settings.url };
  const colour = process.stdout.isTTY && process.stdout.hasColors();
  console.log(welcome(addresses, (site) => page({ host: new URL(site).host }), colour));
}

try {
  const order = readArguments(process.argv.slice(2), process.env.PORT);
  if (order.task === 'serve') await start(order.port, order.host);
  else if (order.task === 'verify') await verify(order.file);
  else console.log(order.task === 'help' ? HELP : version);
} catch (error) {
  if (!(error instanceof UsageError)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
