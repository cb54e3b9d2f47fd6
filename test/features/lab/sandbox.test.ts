import { expect, it } from 'vitest';
import { load } from '../../../src/features/lab/engine/player.js';
import { code, engine } from './engine.js';

const at = { turnNumber: 3, rollNumber: 4, pool: 19, score: 5, opponentScore: 6, goal: 100 };
const open = (source, seed = 1) => load(code(source), engine, seed);

async function faultOf(source) {
  try {
    (await open(source)).strategy(at);
  } catch (error) {
    return error.fault;
  }
}

it.each([
  '({ pool }) => pool < 20',
  '(s) => s.pool < 20;  // mine',
  '// Mei\n/* 7B */\nfunction ({ pool }) { return pool < 20 }',
  '(function (s) { return s.pool < 20 });',
  'function mine(s) { return s.pool < limit() }\nfunction limit() { return 20 }',
  'const limit = 20\nconst strategy = (s) => s.pool < limit\nconsole.log(strategy({ pool: 1 }))',
  'function mine(s) { return s.pool < 20 }\nconsole.log(mine({ pool: 1 }))',
  'const holdAt = (n) => (s) => s.pool < n;\nconst strategy = holdAt(20);',
  'export default function ({ pool }) { return pool < 20 }',
  'export const strategy = ({ pool }) => pool < 20',
  "document.querySelector('dicebowl-pig').strategy =\n  ({ pool }) => pool < 20;",
  '(s) => { let n = 0; a: for (const x of [1, 2]) while (true) { n += 10; continue a } do n++; while (0); if (n) for (;;) break; else n = 0; return s.pool < n - 1 }',
  '(s)=>{let n=0;while(n<5)n++;while(n<20)n++;return s.pool<n}',
])('finds the strategy in %j', async (source) => {
  const { strategy } = await open(source);
  expect([19, 20].map((pool) => strategy({ ...at, pool }))).toEqual([true, false]);
});

it('hands over exactly a strategy’s arguments', async () => {
  const { strategy } = await open(`(s) => JSON.stringify(s) === '${JSON.stringify(at)}'`);
  expect(strategy(at)).toBe(true);
});

it.each([
  ['(s) => {\n  return s.pool <;\n}', { kind: 'syntax', line: 2 }],
  ['function (s) {\n\n  return “yes\n}', { kind: 'syntax', line: 3 }],
  ['(s) => {\n  return s.Pool < 20\n}', { kind: 'field', line: 2, detail: 'Pool' }],
  ['', { kind: 'no-function' }],
  ['20', { kind: 'no-function' }],
  [
    '(s) => {\n\n  return pol < 20\n}',
    { kind: 'threw', line: 3, detail: expect.stringContaining('pol') },
  ],
  [
    'game.strategy =\n(s) => {\n  throw new Error("no")\n}',
    { kind: 'threw', line: 3, detail: 'Error: no' },
  ],
  ['function f(s) {\n  return f(s) + 1\n}', { kind: 'threw', line: 2 }],
  ['\n(s) => { s.pool < 20 }', { kind: 'answer', line: 2, detail: 'undefined' }],
  ['() => "roll"', { kind: 'answer', detail: '"roll"' }],
  ['() => 1', { kind: 'answer', detail: '1' }],
  ['async () => true', { kind: 'answer', detail: 'Promise' }],
  ['() => {\n  const a = [];\n  for (;;) a.push(new Array(1e6).fill(0))\n}', { kind: 'memory' }],
  ['() => eval("[".repeat(1e5))', { kind: expect.stringMatching(/memory|threw/) }],
])('reports what is wrong with %j', async (source, fault) => {
  expect(await faultOf(source)).toMatchObject(fault);
});

it('stops an endless loop and names its line, not that of a loop before or inside it', async () => {
  const source = `function strategy({ pool }) {
    for (let i = 0; i < 300000; i++);
    while (pool < 20) {
      try { for (let i = 0; i < 30; i++) Math.abs(i) } catch {}
    }
  }`;
  expect(await faultOf(source)).toEqual({ kind: 'endless', line: 3 });
});

it('has no way to the page, storage or the network', async () => {
  const names = `window self document location navigator fetch XMLHttpRequest WebSocket EventSource
    RTCPeerConnection importScripts postMessage Worker indexedDB localStorage caches process require`;
  const { strategy } = await open(`(s) => {
    const top = s.constructor.constructor('return this')();
    const other = Math.random.constructor('return this')();
    return top === globalThis && other === top && ${JSON.stringify(names.split(/\s+/))}.every((name) => !(name in top));
  }`);
  expect(strategy(at)).toBe(true);
});

it('keeps one strategy’s changes from another', async () => {
  const [vandal, other] = await Promise.all([
    open('() => { Math.max = () => 0; globalThis.seen = true; return true }'),
    open('() => Math.max(1, 2) === 2 && typeof seen === "undefined"'),
  ]);
  expect([vandal.strategy(at), other.strategy(at)]).toEqual([true, true]);
});

it('seeds Math.random', async () => {
  const tosses = async (seed) => {
    const { strategy } = await open('() => Math.random() < 0.5', seed);
    return Array.from({ length: 40 }, () => strategy(at));
  };
  expect(await tosses(1)).toEqual(await tosses(1));
  expect(await tosses(1)).not.toEqual(await tosses(2));
});
