import { execFileSync } from 'node:child_process';
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { vi } from 'vitest';
import { startProgram } from './programs.js';
import { scratchFolder } from './scratch.js';

/**
 * Runs `words`, which end in a `caddy reverse-proxy` command, with certificates from Caddy's own
 * authority. Caddy adds a root that it does not trust to the machine's trust store, so it is given
 * one that it trusts already, and no PATH on which to find the programs that would add it.
 */
export async function startCaddy(words: string[]) {
  const home = scratchFolder();
  const authority = join(home, 'caddy/pki/authorities/local');
  mkdirSync(authority, { recursive: true });
  const [key, root] = ['root.key', 'root.crt'].map((name) => join(authority, name));
  execFileSync('openssl', ['ecparam', '-name', 'prime256v1', '-genkey', '-noout', '-out', key]);
  execFileSync('openssl', ['req', '-x509', '-subj', '/CN=Test root', '-key', key, '-out', root]);
  const env = { PATH: '', HOME: home, XDG_DATA_HOME: home, SSL_CERT_FILE: root };
  const caddy = await startProgram([...words, '--internal-certs'], 'is already trusted', { env });
  await vi.waitUntil(() => caddy.output().includes('certificate obtained'), { timeout: 20_000 });
}
