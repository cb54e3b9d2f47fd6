import { seatNames } from '../../../client/names.js';
import { recordFile } from '../../../match/record.js';
import { presenceOf } from '../../../room/presence.js';
import type { Request } from '../../../room/requests.js';
import { isLed } from '../../../room/roster.js';
import type { Connection } from '../../../room/types.js';
import { clock } from '../../../ui/clock.js';
import { downloadRecord } from '../../../ui/download.js';
import type { Language } from '../../../common/language.js';
import { baseMessages, allOf } from '../../../ui/messages/index.js';
import { updates } from '../../../ui/updates.js';
import { describeStorage } from '../errors.js';
import { currentSeats, leftOut, memberNames, watchers } from '../members.js';
import { emptySeats, holdUp, lentSeats } from './hold-ups.js';
import type { Notice, Situation } from './situation.js';

/** All that the banner could say, the most pressing first. */
export function* notices(situation: Situation): Generator<Notice> {
  const { room, roster, messages } = situation;
  const { connection, setAside, me } = room;
  if (room.hasControls) yield* askingToJoin(situation);
  if (room.outdated) {
    const update = () => updates.apply();
    yield { key: 'outdated', text: messages.outdated, actions: [[messages.update.button, update]] };
  }
  // Nobody takes a leader's place, so their absence is all that there is to say of a pause for them.
  const leaderAway = isLed(roster) && presenceOf(room, roster.owner) === 'away';
  if (leaderAway && roster.exited.includes(roster.owner)) yield { text: messages.leaderLeft };
  else if (leaderAway && room.match?.finished === false)
    yield { text: messages.away(memberNames(roster).get(roster.owner) ?? messages.people.host) };
  if (connection.state === 'paused') yield paused(situation, connection);
  // The seat that is asked for may be the one that everyone is waiting for.
  if (room.hasControls) yield* askingForSeats(situation);
  yield* holdUp(situation);
  const { chosen } = roster;
  const choice = chosen && messages.chosen(chosen.kept, chosen.aside);
  if (setAside) {
    yield {
      key: `aside ${setAside.header.id} ${setAside.length}`,
      text: choice ?? messages.diverged,
      actions: [[messages.downloadRecord, () => downloadRecord(recordFile(setAside))]],
    };
  }
  if (choice && !setAside) yield { key: choice, text: choice };
  if (situation.declined !== undefined)
    yield { key: 'declined', text: messages.declined(situation.declined) };
  yield* lentSeats(situation);
  yield* emptySeats(situation);
  yield* seatNotices(situation);
  const out =
    room.hasControls && room.match?.finished && !room.options.managed
      ? allOf(leftOut(room, roster, situation.language), situation.language)
      : '';
  if (out) yield { key: `out ${out}`, text: messages.rematchLeavesOut(out) };
  if (room.assumed && room.options.only && room.name) {
    yield {
      key: `as ${me}`,
      text: messages.playingAs(room.name),
      actions: [[messages.people.notMe(room.name), () => room.signOut()]],
    };
  }
  if (room.hosting && room.unreached)
    yield { key: 'unreached', text: messages.unreached, check: true };
  if (connection.state === 'open' && connection.trouble) {
    yield { key: 'broker', text: messages.noNewcomers, check: true };
  }
  if (room.storageFault) yield { key: 'storage', text: describeStorage(room, messages) };
}

/** A class's names would cover a phone's screen. */
const NAMES_SHOWN = 8;

/** Those who came with only the code. A request lists them, so no later arrival slips in with it. */
function* askingToJoin({ room, language, messages }: Situation): Generator<Notice> {
  const { waiting = [] } = room.attendance;
  const names = waiting.map(({ name, screen }) => (screen ? messages.people.screen : name));
  const members = waiting.map(({ member }) => member);
  const [name] = names;
  if (name === undefined) return;
  const rest = names.length - NAMES_SHOWN;
  const shown = rest > 1 ? [...names.slice(0, NAMES_SHOWN), messages.others(rest)] : names;
  const first = (granted: boolean): Request => ({
    type: 'let-in',
    members: members.slice(0, 1),
    granted,
  });
  yield {
    text: messages.wantsIn(allOf(shown, language), names.length),
    actions:
      names.length === 1
        ? [
            [messages.letIn, first(true)],
            [messages.turnAway, first(false)],
          ]
        : [
            [messages.letOneIn(name), first(true)],
            [messages.turnOneAway(name), first(false)],
            [messages.letAllIn(names.length), { type: 'let-in', members, granted: true }],
          ],
  };
}

/** The seats that members have asked the host for: new ones, and those of players who are still away. */
function* askingForSeats({ room, roster, messages }: Situation): Generator<Notice> {
  for (const ask of roster.asks) {
    const member = memberNames(roster).get(ask.member) ?? '';
    const seat = ask.seat === undefined ? undefined : currentSeats(room)[ask.seat];
    const empty =
      seat?.member && seat.name === ask.name && presenceOf(room, seat.member) === 'away';
    if (ask.seat !== undefined && !empty) continue;
    yield {
      text: (seat ? messages.asksBack : messages.asks)(member, ask.name),
      actions: [
        [
          seat ? messages.people.giveSeat(ask.name) : messages.people.seat,
          { type: 'answer-ask', ...ask, granted: true },
        ],
        [messages.decline, { type: 'answer-ask', ...ask, granted: false }],
      ],
    };
  }
}

function paused(
  { room, roster, language, messages }: Situation,
  { pause, trouble }: Extract<Connection, { state: 'paused' }>,
): Notice {
  const { awaited, copies, runner } = room.attendance;
  const name = (id: string | null) => memberNames(roster).get(id ?? '') ?? '';
  if (pause === 'choosing' && copies) {
    const labelled = copies.map(({ member, rolls, seenAt, seal }) => ({
      label: messages.copy(name(member), rolls, ago(seenAt, language) ?? messages.justNow),
      seal,
    }));
    return room.hasControls
      ? {
          text: `${messages.pauses[pause]} ${messages.choose}`,
          actions: labelled.map(({ label, seal }) => [label, { type: 'choose', seal }]),
          alike: true,
        }
      : { text: `${messages.pauses[pause]} ${messages.chooses(name(runner))}` };
  }
  if (pause === 'host-away' && (trouble === 'broker' || trouble === 'no-route')) {
    // The host may well be there, so waiting for another would be the wrong advice.
    const [title, advice] = messages.problems[trouble];
    const text = title + messages.fullStop + (trouble === 'broker' ? messages.stillTrying : advice);
    return { text, check: true };
  }
  const seated = [...roster.seats, ...currentSeats(room)].some(({ member }) => member === room.me);
  const mayResume = (pause === 'resume' || pause === 'no-broker') && (room.hasControls || seated);
  const detail =
    pause === 'resume' &&
    awaited &&
    messages.awaited(
      ago(awaited.seenAt, language) ?? messages.justNow,
      allOf(awaited.members.map(name), language),
    );
  return {
    text: detail
      ? `${detail} ${mayResume ? messages.mayResume : messages.pauses[pause]}`
      : messages.pauses[pause],
    actions: mayResume ? [[messages.resume, { type: 'resume' }]] : [],
    check: trouble === 'broker',
  };
}

/** "5 minutes ago", "yesterday", or nothing within the minute. */
function ago(time: number, language: Language): string | undefined {
  const minutes = Math.round(Math.max(0, clock.now() - time) / 60_000);
  const format = new Intl.RelativeTimeFormat(language, { numeric: 'auto' });
  if (minutes === 0) return undefined;
  if (minutes < 90) return format.format(-minutes, 'minute');
  const hours = Math.round(minutes / 60);
  return hours < 24 ? format.format(-hours, 'hour') : format.format(-Math.round(hours / 24), 'day');
}

/** Who has no seat in the match. The lobby says so itself. */
function* seatNotices({ room, roster, language, messages }: Situation): Generator<Notice> {
  const { match } = room;
  if (!match || match.finished || room.options.screen) return;
  const { seats } = match;
  const own = seats.filter((seat) => seat.member === room.me);
  if (own.length === 0 && !(match.game.led && roster.owner === room.me)) {
    const next = roster.seats.some((seat) => seat.member === room.me);
    yield { key: `watching ${match.id}`, text: next ? messages.nextMatch : messages.watching };
  }
  if (
    !room.hasControls ||
    roster.members.every(({ id }) => seats.some((seat) => seat.member === id))
  ) {
    return;
  }
  for (const { id, name } of watchers(room, roster)) {
    const empty = seats.findIndex(
      (seat) =>
        seat.name === name && seat.member && !seat.left && presenceOf(room, seat.member) === 'away',
    );
    const shown = memberNames(roster).get(id) ?? name;
    const actions: Notice['actions'] = [];
    if (empty >= 0) {
      const owner = seatNames(seats, baseMessages.in(language))[empty] ?? name;
      actions.push([
        messages.people.giveSeat(owner),
        { type: 'give-seat', seat: empty, member: id },
      ]);
    }
    if (roster.seats.length < match.game.seats.max) {
      actions.push([messages.people.seat, { type: 'seat-member', member: id }]);
    }
    if (actions.length > 0) yield { key: `seat ${id}`, text: messages.wantsSeat(shown), actions };
  }
}
