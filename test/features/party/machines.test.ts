import { expect, test } from 'vitest';
import { createActor, SimulatedClock } from 'xstate';
import { addressMachine } from '../../../src/features/party/logic/address-machine.js';
import { bowlMachine } from '../../../src/features/party/logic/bowl-machine.js';
import { guestMachine } from '../../../src/features/party/logic/guest-machine.js';
import { linkMachine } from '../../../src/features/party/logic/link-machine.js';

/** Runs a machine whose ports only note that they were called, and that they were ended. */
function run(machine, tasks, facts = {}) {
  const done = [];
  const clock = new SimulatedClock();
  const task = (name) => [
    name,
    (...given) => (done.push([name, ...given].join(' ')), () => done.push(`end ${name}`)),
  ];
  const actor = createActor(machine, {
    clock,
    input: { ...Object.fromEntries(tasks.map(task)), ...facts },
  });
  actor.start();
  const send = (...types) => types.forEach((type) => actor.send({ type, link: 'link' }));
  return { actor, clock, send, since: () => done.splice(0) };
}

test('a link rests longer after each failure, up to 3 s, until it is welcomed', () => {
  const { clock, send, since } = run(linkMachine, ['dial', 'talk']);
  const rest = () => {
    send('lost');
    since();
    let ms = 0;
    for (; since().length === 0; ms += 50) clock.increment(50);
    return ms;
  };
  expect(Array.from({ length: 6 }, rest)).toEqual([250, 500, 1000, 2000, 3000, 3000]);
  send('linked');
  expect(since()).toEqual(['end dial', 'talk link']);
  send('welcomed');
  expect(rest()).toBe(250);
});

test('an organiser’s page takes the party over once, and afterwards only looks who has it', () => {
  let callers = true;
  const { actor, clock, send, since } = run(addressMachine, ['ask', 'claim'], {
    hasCallers: () => callers,
  });
  const reach = () => actor.getSnapshot().context.reach;
  send('lost');
  clock.increment(2000);
  expect([reach(), since()]).toEqual(['broker', ['ask true', 'end ask', 'ask true']]);
  send('free', 'held');
  clock.increment(30_000);
  expect([reach(), since().sort()]).toEqual(['open', ['claim', 'end ask']]);
  callers = false;
  clock.increment(30_000);
  expect([reach(), since()]).toEqual(['open', ['ask false']]);
  send('moved');
  expect([reach(), actor.getSnapshot().status]).toEqual(['moved', 'done']);
});

test.each([
  ['is there', async () => true, 'keeping'],
  ['is no longer saved', async () => false, 'idle'],
  ['cannot be read', () => Promise.reject(new Error('unreadable')), 'idle'],
])('a real bowl does not stay opening a match that %s', async (_, open, state) => {
  const { actor, send, since } = run(bowlMachine, ['giveUp'], { open });
  send('ask', 'open', 'leave');
  await new Promise(setImmediate);
  expect([actor.getSnapshot().value, since()]).toEqual([state, []]);
});

test('a guest closes whatever it has opened, once the reason for it has gone', () => {
  const facts = new Set(['needsName']);
  const questions = ['keepsBowl', 'isDueElsewhere', 'knowsSeat', 'needsName', 'isFinalist'];
  const { actor, send, since } = run(
    guestMachine,
    ['openRoom', 'openBowl', 'openFinal', 'listen', 'changeTable'],
    Object.fromEntries(questions.map((fact) => [fact, () => facts.has(fact)])),
  );
  const when = (...now) => {
    facts.clear();
    for (const fact of now) facts.add(fact);
    send('changed');
    return since();
  };
  expect(when('needsName')).toEqual(['openRoom', 'listen']);
  expect(when('isDueElsewhere')).toEqual(['end listen']);
  expect(when('isDueElsewhere', 'knowsSeat')).toEqual(['changeTable', 'end openRoom', 'openRoom']);
  expect(when('keepsBowl', 'isFinalist').sort()).toEqual(['end openRoom', 'openBowl', 'openFinal']);
  expect(when('keepsBowl')).toEqual(['end openFinal']);
  actor.stop();
  expect(since()).toEqual(['end openBowl']);
});
