import { bytesToHex, hexToBytes } from '@noble/hashes/utils.js';
import { expect, test } from 'vitest';
import { initiate, respond } from '../../src/net/relay/noise.js';

/* The published test vector of Cacophony for Noise_NNpsk0_25519_ChaChaPoly_SHA256. */
const terms = {
  psk: hexToBytes('54686973206973206d7920417573747269616e20706572737065637469766521'),
  prologue: hexToBytes('4a6f686e2047616c74'),
};
const caller = {
  ephemeral: hexToBytes('893e28b9dc6ca8d611ab664754b8ceb7bac5117349a4439a6b0569da977c464a'),
  payload: hexToBytes('4c756477696720766f6e204d69736573'),
};
const holder = {
  ephemeral: hexToBytes('bbdb4cdbd309f1a1f2e1456967fe288cadd6f712d65dc7b7793d5e63da6b375b'),
  payload: hexToBytes('4d757272617920526f746862617264'),
};
const HASH = 'f4d03dc34495c95729ea6de9e1b59004b59733102488b3e24bc441e0be208eaf';
const TRANSPORT = [
  ['462e20412e20486179656b', 'e632c3763d7669067383433197a3baddf146e9e70ad4b4e9e59e0f'],
  ['4361726c204d656e676572', '64c6bee32ea91c8474bb4c21d7a700109ad45af77b29764ba5eb1e'],
  [
    '4a65616e2d426170746973746520536179',
    'e2fa0bed0603b62d3ccac2ecabbf3fe33f3e86514909b323361626266cb2471cc8',
  ],
];

test('agrees with the published vector', () => {
  const { message, finish } = initiate(terms, caller);
  const { answer, session } = respond(terms, message, holder);
  const ends = [finish(answer), session];
  expect(ends.map(({ hash }) => bytesToHex(hash))).toEqual([HASH, HASH]);
  TRANSPORT.forEach(([plain, sealed], turn) => {
    expect(bytesToHex(ends[turn % 2].sending.encrypt(hexToBytes(plain)))).toBe(sealed);
    expect(bytesToHex(ends[1 - (turn % 2)].receiving.decrypt(hexToBytes(sealed)))).toBe(plain);
  });
});

test('a replayed first message leads to another session', () => {
  const { message } = initiate(terms);
  const [one, other] = [0, 1].map(() => respond(terms, message).session);
  expect(one.hash).not.toEqual(other.hash);
  expect(one.secret).not.toEqual(other.secret);
});

test('refuses a message that is damaged or cut short', () => {
  const spoil = [
    (bytes) => bytes.with(0, bytes[0] ^ 1),
    (bytes) => bytes.with(47, bytes[47] ^ 1),
    (bytes) => bytes.subarray(0, 40),
    (bytes) => bytes.subarray(0, 3),
  ];
  for (const spoilt of spoil) {
    const { message, finish } = initiate(terms);
    expect(() => respond(terms, spoilt(message))).toThrow();
    const { answer } = respond(terms, message);
    expect(() => finish(spoilt(answer))).toThrow();
  }
});
