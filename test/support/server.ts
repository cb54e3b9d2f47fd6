import { join } from 'node:path';
import { plainEnvironment } from './build.js';
import { startProgram } from './programs.js';

/** A path inside the build under test, such as `site/embed`. */
export const built = (path = '') => join(process.env.TEST_DIST!, path);

export interface ServerOptions {
  /** By default any free one. With null, the command is left to choose. */
  port?: number | null;
  args?: string[];
  env?: Record<string, string>;
  /** The program and its first arguments, where it is not the command of the build under test. */
  command?: string[];
}

/** Runs the real `dicebowl` command. `url` is on localhost; `lanUrl` is an insecure context. */
export async function startServer(options: ServerOptions = {}) {
  const { port = 0, args = [], env, command } = options;
  const words = command ?? [process.execPath, built('lib/command.js')];
  const flags = port === null ? args : ['--port', String(port), ...args];
  const program = await startProgram([...words, ...flags], 'Ctrl+C', {
    env: { ...plainEnvironment(), ...env },
  });
  const lanUrl = /On this network +(\S+)/.exec(program.output())?.[1];
  const url = /On this computer +(\S+)/.exec(program.output())?.[1] ?? lanUrl!;
  return {
    url,
    lanUrl,
    port: Number(new URL(url).port),
    broker: `${url}broker`,
    script: `${url}embed/dicebowl.js`,
    ...program,
  };
}

export type Server = Awaited<ReturnType<typeof startServer>>;
