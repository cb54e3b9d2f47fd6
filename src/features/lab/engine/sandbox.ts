import variant from '@jitl/quickjs-wasmfile-release-sync';
import {
  newQuickJSWASMModuleFromVariant,
  newVariant,
  type QuickJSContext,
  type QuickJSHandle,
} from 'quickjs-emscripten-core';
import { seededRandom, type Seed } from '../../../games/pig/rules/seeded.js';
import type { PigStrategy } from '../../../games/pig/rules/strategies.js';
import { CodeError, type Fault } from './definition.js';
import { LAPS, type Program } from './program.js';

/** WebAssembly's pages are 64 KiB: from 16 MB, which QuickJS needs, to 64 MB. */
const MEMORY = { initial: 256, maximum: 1024 };
const STACK_BYTES = 100_000;

/** Code may think for `most` ms at a stretch. Each decision then earns it `each` ms back. */
const TIME = { most: 2000, each: 0.1 };

const FILE = 'strategy.js';

/**
 * Runs before the pupil's code. Its value makes the function that we call for each decision.
 * JavaScript would compare a missing field, or the whole object, with a number and say false.
 * Here either throws, with the kind of fault as the error's name.
 */
const prelude = ({ optional }: Program) => `
  var ${LAPS} = [], console = { log() {}, info() {}, warn() {}, error() {} };
  var __guard = new Proxy({}, {
    get(usual, key) {
      const fail = (name, field) => { throw Object.assign(new Error(field), { name }); };
      if (key === Symbol.toPrimitive) return (hint) => hint === 'string' ? '{…}' : fail('__arguments');
      const fine = typeof key === 'symbol' || key in usual || ${JSON.stringify(['toJSON', ...optional])}.includes(key);
      return fine ? usual[key] : fail('__field', key);
    },
  });
  (strategy) => (turnNumber, rollNumber, pool, score, opponentScore, goal) => {
    const answer = strategy({ __proto__: __guard, turnNumber, rollNumber, pool, score, opponentScore, goal });
    if (typeof answer === 'boolean') return +answer;
    if (answer instanceof Promise) return 'Promise';
    return typeof answer === 'string' ? JSON.stringify(answer) : String(answer);
  }`;

/** The line of the running loop that has gone round most often, or 0. */
const BUSIEST_LOOP = `${LAPS}.reduce((top, laps, line) => laps > (${LAPS}[top] ?? 0) ? line : top, 0)`;

const MAX_DETAIL = 200;

/**
 * One program in a JavaScript engine of its own: QuickJS, as WebAssembly with its own memory. That
 * engine has the language and nothing else, so there is no page, storage, network or other strategy
 * in it to reach. Only numbers go in, and only numbers and text come out. It needs no closing.
 */
export class Sandbox {
  #timeLeft = TIME.most;
  #deadline = Infinity;
  #decide?: QuickJSHandle;
  /** Each number is handed to the engine once. */
  readonly #numbers: QuickJSHandle[] = [];

  private constructor(
    private readonly engine: QuickJSContext,
    private readonly program: Program,
  ) {}

  /** `seed` is for the code's `Math.random`. None of the code runs before the first decision. */
  static async open(wasmModule: WebAssembly.Module, program: Program, seed: Seed) {
    const wasmMemory = new WebAssembly.Memory(MEMORY);
    const quickJs = await newQuickJSWASMModuleFromVariant(
      newVariant(variant, { wasmModule, wasmMemory }),
    );
    const engine = quickJs.newContext();
    const sandbox = new Sandbox(engine, program);
    engine.runtime.setMaxStackSize(STACK_BYTES);
    engine.runtime.setInterruptHandler(() => performance.now() > sandbox.#deadline);
    const random = seededRandom(seed);
    const draw = engine.newFunction('random', () => engine.newNumber(random()));
    engine.setProp(engine.getProp(engine.global, 'Math'), 'random', draw);
    return sandbox;
  }

  /** Throws a `CodeError`, after which the sandbox is not to be used again. */
  readonly strategy: PigStrategy = ({
    turnNumber,
    rollNumber,
    pool,
    score,
    opponentScore,
    goal,
  }) => {
    const { engine } = this;
    this.#deadline = performance.now() + this.#timeLeft;
    try {
      const given = [turnNumber, rollNumber, pool, score, opponentScore, goal].map(this.#number);
      const decide = (this.#decide ??= this.#load());
      const answer = this.#unwrap(engine.callFunction(decide, engine.undefined, given));
      const rolls = engine.typeof(answer) === 'number' ? engine.getNumber(answer) : undefined;
      if (rolls === undefined) throw this.#error('answer', engine.getString(answer));
      answer.dispose();
      this.#timeLeft = Math.min(TIME.most, this.#deadline - performance.now() + TIME.each);
      if (this.#timeLeft < 0) throw this.#error('slow');
      return rolls === 1;
    } catch (error) {
      // The engine itself has given way, as when its own stack overflows.
      throw error instanceof CodeError ? error : this.#error('memory');
    }
  };

  readonly #number = (value: number) => (this.#numbers[value] ??= this.engine.newNumber(value));

  #load(): QuickJSHandle {
    const { engine } = this;
    const wrap = this.#unwrap(engine.evalCode(prelude(this.program), 'lab.js', { type: 'global' }));
    const strategy = this.#unwrap(engine.evalCode(this.program.script, FILE, { type: 'global' }));
    if (engine.typeof(strategy) !== 'function') throw new CodeError({ kind: 'no-function' });
    return this.#unwrap(engine.callFunction(wrap, engine.undefined, strategy));
  }

  #unwrap(result: ReturnType<QuickJSContext['evalCode']>): QuickJSHandle {
    if (!result.error) return result.value;
    const { engine } = this;
    const late = performance.now() > this.#deadline;
    // Reading what was thrown can run more of the code, which gets a moment and no more.
    this.#deadline = performance.now() + 100;
    const thrown: unknown = engine.dump(result.error);
    const { name, message, stack } = Object(thrown) as Record<string, unknown>;
    const line = Number(new RegExp(`${FILE}:(\\d+)`).exec(String(stack))?.[1]) || undefined;
    if (late) {
      const loop = engine.getNumber(engine.unwrapResult(engine.evalCode(BUSIEST_LOOP)));
      // Code that has answered before, and was not long at this answer, is slow but not endless.
      throw this.#error(
        this.#timeLeft > TIME.most / 2 ? 'endless' : 'slow',
        undefined,
        loop || line,
      );
    }
    if (name === '__arguments') throw this.#error('arguments', undefined, line);
    if (name === '__field') throw this.#error('field', String(message), line);
    // With no memory left, there may be none for an error either.
    if (message === 'out of memory' || thrown === null)
      throw this.#error('memory', undefined, line);
    throw this.#error('threw', name ? `${String(name)}: ${String(message)}` : String(thrown), line);
  }

  #error(kind: Fault['kind'], detail?: string, line = this.program.line): CodeError {
    return new CodeError({ kind, line, detail: detail?.slice(0, MAX_DETAIL) });
  }
}
