import { seatNames } from '../../../client/names.js';
import { takesProxies } from '../../../match/game.js';
import { isAbsent, isLent, isUnattended, seatsOf } from '../../../room/hold-ups.js';
import { presenceOf } from '../../../room/presence.js';
import { baseMessages } from '../../../ui/messages/index.js';
import type { Notice, Situation } from './situation.js';

/** How many absent players a newcomer is asked about at once. */
const SEATS_OFFERED = 3;

/** The player whom everyone is waiting for, and what the reader can do about it. */
export function* holdUp(situation: Situation): Generator<Notice> {
  const { room, step, wait, language, messages } = situation;
  const { match, me, attendance } = room;
  const turn = step?.standing.turn ?? -1;
  const seat = step?.seats[turn];
  if (wait === 'brief' || !match || !step || !seat?.member || seat.level || seat.member === me)
    return;
  const stepsIn =
    wait === 'long' && isUnattended(step, attendance.runner) && seatsOf(step.seats, me).length > 0;
  // Whoever has the controls enters real dice for anyone, so only they can hold that table up.
  if (match.realDice && (room.hasControls || !stepsIn)) return;
  const away = presenceOf(room, seat.member) !== 'here' || attendance.hidden.includes(seat.member);
  if (!away && wait !== 'long') return;

  const name = seatNames(step.seats, baseMessages.in(language))[turn] ?? '';
  const standIn = { type: 'stand-in', seat: turn } as const;
  const skips: Notice['actions'] = [
    [messages.passOver, { type: 'pass-over', seat: turn }],
    [messages.skip, { type: 'call', call: 'skip', match: match.id, at: step.plays }],
  ];
  const withDice: Notice['actions'] = takesProxies(match.game)
    ? [
        [messages.throwFor, () => situation.play?.({ move: 'roll', seat: turn })],
        [messages.throwUntilBack, standIn],
        ...[...skips].reverse(),
      ]
    : [...skips, [messages.standIn, standIn]];
  const actions = match.realDice ? skips : withDice;
  yield {
    text: away ? messages.away(name) : messages.idle(name),
    actions: room.hasControls || stepsIn ? actions : [],
  };
}

/** The reader's seats that are passed over or played for them, and the way to have each back. */
export function* lentSeats({ room, language, messages }: Situation): Generator<Notice> {
  const { match, me } = room;
  if (!match || match.finished) return;
  const lent = seatsOf(match.seats, me).filter(isLent);
  const played = takesProxies(match.game) ? messages.thrownFor : messages.stoodIn;
  if (isAbsent(match.seats, me)) {
    const text = lent.some(({ level }) => level) ? played() : messages.passedOver();
    yield { text, actions: [[messages.takeBack(), { type: 'take-back' }]] };
    return;
  }
  const names = seatNames(match.seats, baseMessages.in(language));
  for (const one of lent) {
    const seat = match.seats.indexOf(one);
    const name = names[seat];
    yield {
      key: `lent ${match.id} ${seat}`,
      text: one.level ? played(name) : messages.passedOver(name),
      actions: [[messages.takeBack(name), { type: 'take-back', seat }]],
    };
  }
}

/** Someone who came in the middle of a match may be one of its absent players, on another browser. */
export function* emptySeats({ room, roster, header, messages }: Situation): Generator<Notice> {
  const { match, me } = room;
  if (!match || match.finished || !header || room.options.screen) return;
  const newcomer = !header.seats.some(({ member }) => member === me);
  const own = seatsOf(match.seats, me);
  const wasGiven = own.some((seat) => match.seats.indexOf(seat) < header.seats.length);
  if (!newcomer || wasGiven || own.length > 1 || (match.game.led && roster.owner === me)) return;

  const key = `empty seats ${match.id}`;
  const asked = roster.asks.find(({ member, seat }) => member === me && seat !== undefined);
  const empty = [...match.seats.entries()].filter(
    ([, { member, left }]) => member && !left && presenceOf(room, member) === 'away',
  );
  const namesakes = empty.filter(([, { name }]) => name.toLowerCase() === room.name?.toLowerCase());
  const offered = (namesakes.length > 0 ? namesakes : empty).slice(0, SEATS_OFFERED);
  if (asked) yield { key: `${key} asked`, text: messages.seatAsked(asked.name) };
  else if (offered.length > 0) {
    yield {
      key,
      text: messages.wereYouPlaying,
      actions: offered.map(([seat, { name }]) => [messages.iAm(name), { type: 'ask-seat', seat }]),
      alike: true,
    };
  }
}
