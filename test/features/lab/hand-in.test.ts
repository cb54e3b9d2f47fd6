import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { toText } from '../../../src/features/class/store/strategies.js';
import { load, tryOut } from '../../../src/features/lab/engine/player.js';
import { fromPaste, fromQuery, toLink } from '../../../src/features/lab/hand-in.js';
import { engine } from './engine.js';
// Model-written, after what chats, forms and mail filters do. `right` has each one's name, and the
// pool at which it holds or its fault.
import handIns from './hand-ins.json';

const PAGE = 'https://dice.example/';
const mei = {
  name: '阿美 <b>&=#',
  definition: { kind: 'code', source: '(s) =>\n  s.pool < 20 && "a+b%" != 1' },
};
const bo = { name: 'Bo', definition: { kind: 'rolls', limit: 4 } };

it('carries any code through a link unchanged', () => {
  const sources = fc.string({ unit: 'grapheme' }).filter((source) => source.trim() !== '');
  const property = fc.property(sources, (source) => {
    const draft = { name: 'Mei', definition: { kind: 'code', source } };
    expect(fromPaste(toLink(draft, PAGE))).toEqual([draft]);
  });
  fc.assert(property, { seed: 15 });
});

it('finds the links in a chat', () => {
  const chat = `Homework\r\n\r\nMei: ${toLink(mei, PAGE)}。谢谢\r\n"Bo",<${toLink(bo, PAGE).replaceAll('&', '&amp;')}&appinstall=0>.`;
  expect(fromPaste(chat)).toEqual([mei, bo]);
});

it('splits texts at their headings, under a title and in code fences', () => {
  const pasted = `Class 7B\n\n\`\`\`js\n${toText(mei)}\`\`\`\n\n${toText(bo).replace('Dicebowl strategy:', 'dicebowl Strategy：')}`;
  expect(fromPaste(pasted.replaceAll('\n', '\r\n'))).toMatchObject([
    mei,
    { name: 'Bo', definition: { source: expect.stringContaining('rollNumber < 4') } },
  ]);
});

it('takes bare code as one strategy', () => {
  expect(fromPaste(`\n${mei.definition.source}\n`)).toEqual([{ ...mei, name: '' }]);
});

it.each([
  ['name=Mei&code=s%3D%3Es.po', 'cut-short'],
  ['name=Me', 'cut-short'],
  ['name=Mei&hold=20&v=2', 'newer'],
  ['name=Mei&hold=0&v=1', 'bad-limit'],
  ['name=Mei&rolls=many&v=1', 'bad-limit'],
  ['name=Mei&code=+&v=1', 'empty'],
  [`name=Mei&code=${'x'.repeat(10_001)}&v=1`, 'too-long'],
])('says what is wrong with a link, %#', (query, fault) => {
  expect(fromQuery(query)).toMatchObject({ fault });
});

it('sees no strategy in a link that only sets the language', () => {
  expect(fromQuery('lang=zh-Hans')).toBeUndefined();
});

describe('a paste', () => {
  const start = { turnNumber: 0, rollNumber: 1, score: 0, opponentScore: 0, goal: 100 };

  async function outcome({ name, definition, fault }) {
    if (fault) return [name, fault];
    try {
      const { strategy } = await load(definition, engine, 1);
      tryOut(strategy);
      return [name, [...Array(100).keys()].find((pool) => !strategy({ ...start, pool }))];
    } catch ({ fault: { kind, detail } }) {
      return [name, detail ? `${kind} ${detail}` : kind];
    }
  }

  it.each(handIns)('plays as was meant, or says why not: $kind %#', async ({ pasted, right }) => {
    expect(await Promise.all(fromPaste(pasted).map(outcome))).toEqual(right);
  });

  it('keeps a long name, and the start of an endless one', () => {
    const named = (name) => fromPaste(toLink({ ...bo, name }, PAGE))[0].name;
    const pair = 'Maximiliana Featherstone & Bartholomew Oyelaran-Whitcombe';
    expect(named(pair)).toBe(pair);
    expect(named('🎲'.repeat(100))).toBe(`${'🎲'.repeat(59)}…`);
    expect(named(`Mei e${'\u0301\u0316'.repeat(100_000)}`)).toBe('Mei…');
  });

  it.each(['#/lab?name=a '.repeat(130_000), 'x'.repeat(2_000_001)])(
    'is refused as too much, %#',
    (text) => {
      expect(fromPaste(text)).toEqual([{ name: '', fault: 'too-many' }]);
    },
  );
});
