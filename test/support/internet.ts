// A small internet of network namespaces: one server, and browsers behind routers of several kinds.
// It has no link to any other network, not even to the tests' own.
import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { launchBrowser } from './browser.js';
import { findProgram } from './chromium.js';
import { closeLater } from './lifetime.js';
import { scratchFolder } from './scratch.js';
import { built, startServer, type ServerOptions } from './server.js';

export const SERVER_ADDRESS = '198.51.100.1';
/** The one name that browsers can look up. */
export const SERVER_NAME = 'dice.example.com';

/** How each kind of router rewrites addresses, and what it lets out. An `open` device has none. */
const ROUTERS = {
  home: { nat: 'masquerade', allows: '' },
  carrier: { nat: 'masquerade fully-random', allows: '' },
  school: { nat: 'masquerade', allows: `ip daddr ${SERVER_ADDRESS} meta l4proto tcp` },
};

export type Kind = keyof typeof ROUTERS | 'open';

// An early probe that the router itself accepted would take the port that its device was to have.
const rulesOf = ({ nat, allows }) => `table ip router {
  chain rewrite { type nat hook postrouting priority srcnat; oifname wan ${nat}; }
  chain own { type filter hook input priority filter; iifname wan ct state new drop; }
  chain through {
    type filter hook forward priority filter; policy drop;
    ct state established accept; iifname lan ${allows} accept;
  }
}`;

/** Why this machine cannot make one, if it cannot. */
export function obstacle() {
  const missing = ['ip', 'nft', 'nsenter', 'unshare'].find((name) => !findProgram(name));
  if (missing) return `${missing} is not installed`;
  if (spawnSync('unshare', ['-n', 'true']).status !== 0) return 'no network namespace is allowed';
}

/** A namespace lasts as long as its holder, which ends when this process does at the latest. */
async function namespace() {
  const holder = spawn('unshare', ['-n', 'sh', '-c', 'echo; exec cat']);
  closeLater(() => holder.kill());
  await once(holder.stdout, 'data');
  const inside = [findProgram('nsenter')!, '-t', String(holder.pid), '-n'];
  const run = (script: string, input?: string) =>
    execFileSync(inside[0], [...inside.slice(1), 'sh', '-ec', script], {
      input,
      env: { PATH: `${process.env.PATH}:/usr/sbin:/sbin` },
    });
  run('ip link set lo up');
  return { pid: holder.pid, inside, run };
}

function browserIn({ inside }) {
  const program = join(scratchFolder(), 'chromium');
  const script = `#!/bin/sh\nexec ${inside.join(' ')} '${process.env.CHROME_PATH}' "$@"\n`;
  writeFileSync(program, script, { mode: 0o755 });
  const names = `MAP ${SERVER_NAME} ${SERVER_ADDRESS}, MAP * ~NOTFOUND, EXCLUDE ${SERVER_ADDRESS}`;
  return launchBrowser([`--host-resolver-rules=${names}`], program);
}

export async function smallInternet() {
  const core = await namespace();
  // Without an address of its own, a bridge changes it when a port is added, and routers lose it.
  core.run(`ip link add net address 02:00:00:00:00:01 type bridge
    ip addr add ${SERVER_ADDRESS}/24 dev net; ip link set net up`);
  let last = 1;

  /** A machine with a public address. */
  async function attach() {
    const [number, machine] = [++last, await namespace()];
    core.run(`ip link add port${number} type veth peer name wan netns ${machine.pid}
      ip link set port${number} master net up`);
    machine.run(`ip addr add 198.51.100.${number}/24 dev wan; ip link set wan up
      ip route add default via ${SERVER_ADDRESS}`);
    return { ...machine, number };
  }

  async function behind(kind: keyof typeof ROUTERS) {
    const [router, phone] = await Promise.all([attach(), namespace()]);
    const lan = `192.168.${router.number}`;
    router.run(
      `ip link add lan type veth peer name wifi netns ${phone.pid}
      ip addr add ${lan}.1/24 dev lan; ip link set lan up
      echo 1 > /proc/sys/net/ipv4/ip_forward; nft -f -`,
      rulesOf(ROUTERS[kind]),
    );
    phone.run(`ip addr add ${lan}.2/24 dev wifi; ip link set wifi up
      ip route add default via ${lan}.1`);
    return phone;
  }

  return {
    /** The words that run a program on the server's machine. */
    onServer: core.inside,
    /** Runs the `dicebowl` command there, with no options unless some are given. */
    serve: (options: ServerOptions = {}) =>
      startServer({
        port: null,
        command: [...core.inside, process.execPath, built('lib/command.js')],
        ...options,
      }),
    /** A browser on a new network of that kind. Devices in one browser share that network. */
    browser: async (kind: Kind) => browserIn(await (kind === 'open' ? attach() : behind(kind))),
  };
}
