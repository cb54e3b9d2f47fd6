import { expect, test } from 'vitest';
import { trim } from '../../tools/trim-libraries.js';

const run = (code: string, starts: string[]) => eval(trim(code, starts));

test('takes out methods and properties, and leaves patterns that only read them', () => {
  const code = `class A { save() {} send() {} }
    const { save = 'absent' } = { save: 1, send: 2 };
    [Object.getOwnPropertyNames(A.prototype), save]`;
  expect(run(code, ['save'])).toEqual([['constructor', 'send'], 'absent']);
});

test('keeps an `else`, and the statement after an `if` that loses its body', () => {
  const code = `const seen = [];
    if (media) seen.push('media'); else if (true) seen.push('data');
    if (false) log('a', () => { log('b'); });
    seen.push('after');
    seen`;
  expect(run(code, [String.raw`if \(media`, String.raw`log\(`])).toEqual(['data', 'after']);
});

test('notes which of the list it found', () => {
  const used = new Set<string>();
  trim('log(); send();', ['log', 'gone'], used);
  expect([...used]).toEqual(['log']);
});
