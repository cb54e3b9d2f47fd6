import { expect, test } from 'vitest';
import { placeOfText, readPlace, writePlace } from '../../src/app/router.js';

const code = 'ABCD-EFGH-JKLM';
const occasion = { host: '阿嬷 🌙', game: 'bobing', title: '中秋 & <b>“博饼”</b>?', at: 1.8e12 };
const hash = writePlace({ at: 'room', code, pass: 'a'.repeat(20), occasion });

test.each(['', '.', '）快来', '?from=singlemessage', '&from=groupmessage'])(
  'an invitation says who invites, to what and when, with %o after it',
  (tail) => {
    expect(readPlace(hash + tail)).toMatchObject({ code, pass: 'a'.repeat(20), occasion });
    expect(placeOfText(`来玩 https://dice.test/${hash}${tail}`, undefined)).toMatchObject({
      code,
      occasion,
    });
  },
);

test('an invitation needs neither a title nor a time', () => {
  const plain = { host: 'Mei', game: 'pig' };
  expect(readPlace(writePlace({ at: 'room', code, occasion: plain })).occasion).toEqual(plain);
});

test.each(['%%%', 'AAAA', '_w', btoa('Mei\npig\n\n1e99'), btoa(`${'x'.repeat(999)}\npig`)])(
  'a link whose invitation is damaged still leads to its room (%#)',
  (invite) => {
    expect(readPlace(`#/room/${code}?invite=${invite}`)).toEqual({
      at: 'room',
      code,
      screen: false,
    });
  },
);
