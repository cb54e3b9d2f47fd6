import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import messages from '../../src/ui/paste-box/messages/en.js';
import { ask, withAnswer } from '../../src/ui/paste-box/questions.js';
import { LIMITS, readList } from '../../src/ui/paste-box/reader/index.js';
// Model-written, after the shapes of real lists. Each has its right `names` or `tables`, and `ask`
// where it must not be read without a question. One with no right reading has only `ask`.
import lists from './lists.json';

const namesIn = ({ people }) => people.map(({ name }) => name);

function tablesIn({ people }) {
  const tables = [];
  for (const { name, table } of people) if (table) (tables[table - 1] ??= []).push(name);
  const unseated = people.filter(({ table }) => !table);
  return [...Array.from(tables, (names) => names ?? []), ...unseated];
}

/** Every reading that some way of answering the questions comes to. */
function outcomes(text, answers = {}) {
  const reading = readList(text, answers);
  if (!reading.question) return [reading];
  return ask(reading.question, messages, true).options.flatMap(([, answer]) =>
    outcomes(text, withAnswer(answers, answer)),
  );
}

/** Answers each question with the button that has the next of `labels`. */
function answering(text, ...labels) {
  let answers = {};
  for (const label of labels) {
    const { options } = ask(readList(text, answers).question, messages, true);
    answers = withAnswer(answers, options.find(([text]) => text === label)[1]);
  }
  const reading = readList(text, answers);
  expect(reading.question).toBeUndefined();
  return reading;
}

describe('a pasted list', () => {
  const plain = lists.filter(({ ask }) => !ask);
  const known = lists.filter(({ names, tables }) => names ?? tables);

  it.each(known)('is read rightly, at once or by its questions: $kind %#', (list) => {
    const found = outcomes(list.pasted).map(list.names ? namesIn : tablesIn);
    expect(found.map((each) => JSON.stringify(each))).toContain(
      JSON.stringify(list.names ?? list.tables),
    );
  });

  it.each(lists.filter(({ ask }) => ask))('is asked about: $kind %#', ({ pasted }) => {
    expect(readList(pasted).question).toBeDefined();
    expect(outcomes(pasted).length).toBeGreaterThan(1);
  });

  it('needs no question six times in seven', () => {
    const asked = plain.filter(({ pasted }) => readList(pasted).question);
    expect(asked.length / plain.length).toBeLessThan(1 / 7);
  });

  it('reads the same with Windows line ends, a byte order mark and empty lines at its ends', () => {
    for (const { pasted } of lists) {
      const saved = `\ufeff\r\n${pasted.replace(/\r?\n/g, '\r\n')}\r\n\r\n`;
      expect(readList(saved), pasted).toEqual(readList(pasted));
    }
  });

  it('loses no letter from its grid, and never throws', () => {
    const pieces = [
      'Ann',
      'Bo Lee',
      '王芳',
      '姓名',
      'Name',
      'Table 2',
      '3',
      '财务部',
      '1. ',
      '(late)',
    ];
    const marks = ['\t', '\n', '\n', ', ', '、', ': ', ' ', ';', ' - '];
    const pasted = fc
      .array(fc.tuple(fc.constantFrom(...pieces), fc.constantFrom(...marks)), { maxLength: 12 })
      .map((parts) => parts.flat().join(''));
    const letters = (text) => [...text.replace(/\P{L}/gu, '')].sort().join('');
    const whole = fc.property(pasted, (text) => {
      expect(letters(readList(text).grid.flat().join(''))).toBe(letters(text));
    });
    fc.assert(whole, { seed: 1, numRuns: 1000 });
  });
});

describe('an answer', () => {
  it('says what a comma stands between', () => {
    const text = 'Ann, Bo\nCy, Dee';
    expect(namesIn(answering(text, 'As one person'))).toEqual(['Ann, Bo', 'Cy, Dee']);
    expect(namesIn(answering(text, 'As separate people'))).toEqual(['Ann', 'Bo', 'Cy', 'Dee']);
    expect(namesIn(answering(text, 'As a name and a remark'))).toEqual(['Ann', 'Cy']);
  });

  it('joins two columns, whichever comes first', () => {
    const reading = answering('Okafor\tNia\nBrandt\tTheo', 'Last names', 'First names');
    expect(namesIn(reading)).toEqual(['Nia Okafor', 'Theo Brandt']);
  });

  it('gives a named table the lowest free number', () => {
    const reading = answering('Name\tTable\nAda\t2\nEli\tHead table\nNia\t1', 'Make it Table 3');
    expect(tablesIn(reading)).toEqual([['Nia'], ['Ada'], ['Eli']]);
  });

  it('fills an empty table from above, or leaves it open', () => {
    const text = 'Name\tTable\nAda\t2\nEli\t\nNia\t1';
    expect(answering(text, 'At the table above').people[1]).toEqual({ name: 'Eli', table: 2 });
    expect(answering(text, 'Wherever there is room').people[1]).toEqual({ name: 'Eli' });
  });

  it('leaves out those who declined', () => {
    expect(namesIn(answering('Name\tRSVP\nAda\tYes\nEli\tNo', 'Leave out'))).toEqual(['Ada']);
  });

  it('overrules a guess that was certain', () => {
    const reading = readList('Name\tParent\nAda\tEli\nTotal\tRui', {
      columns: { 0: 'ignore', 1: 'name' },
      rows: { 2: 'person' },
    });
    expect(namesIn(reading)).toEqual(['Eli', 'Rui']);
  });

  it('is not asked for about tables where there are none', () => {
    for (const text of ['1\tAda\n2\tEli\n4\tNia', '主桌：Ada、Eli\n2号桌：Nia']) {
      const { people, question } = readList(text, {}, false);
      expect([people, question]).toEqual([
        [{ name: 'Ada' }, { name: 'Eli' }, { name: 'Nia' }],
        undefined,
      ]);
    }
  });
});

describe('the size of a list', () => {
  it('may be 900 rows of an export', () => {
    const row = (_, at) =>
      `${at + 1}\tAda Lee\tada${at}@example.org\tSales\t+1 555 0100\t2026-09-01 10:02\t${(at % 30) + 1}`;
    const text = [
      'No.\tName\tEmail\tDept\tPhone\tTimestamp\tTable',
      ...Array.from({ length: 900 }, row),
    ];
    const reading = readList(text.join('\n'));
    expect(reading.question).toBeUndefined();
    expect(tablesIn(reading)).toEqual(Array(30).fill(Array(30).fill('Ada Lee')));
  });

  it.each([
    ['too-long', 'Ann\n'.repeat(LIMITS.lines + 1)],
    ['too-long', 'a,'.repeat(LIMITS.messageWords)],
    ['too-long', 'Ann\t'.repeat(LIMITS.columns + 1) + '\nBo\tCy'],
    ['too-long', 'x'.repeat(LIMITS.characters + 1)],
    ['long-word', `Ann\ne${'\u0301\u0316'.repeat(90_000)}`],
    ['quotes', 'Name\tTable\n"Ann\t1\nBo\t2'],
  ])('is refused as %s', (fault, text) => expect(readList(text)).toBe(fault));
});
