import { html, nothing } from 'lit';
import { seatNames } from '../../../client/names.js';
import type { Seat } from '../../../match/entries.js';
import type { Member } from '../../../room/roster.js';
import { baseMessages } from '../../../ui/messages/index.js';
import { avatar } from '../../../ui/theme/avatar.js';
import { memberNames } from '../members.js';
import {
  confirmedButton,
  lendingButtons,
  lentTag,
  requestButton,
  type PeopleProps,
} from './buttons.js';

/** The index of the seat that is the member's own, and not that of someone who shares their device. */
export const ownSeat = (seats: readonly Seat[], { id, name, was }: Member): number =>
  seats.findIndex((seat) => seat.member === id && !seat.left && [name, was].includes(seat.name));

/** A row for each computer and each person who shares a device: in this match, and then in the next alone. */
export function extraSeats(props: PeopleProps) {
  const { match } = props.room;
  const { seats: planned, members } = props.roster;
  const playing = match?.finished === false ? match.seats : [];
  const plays = ({ member, name }: Seat) =>
    playing.some((seat) => seat.member === member && seat.name === name && !seat.left);
  const rows = (seats: readonly Seat[], wanted: (seat: Seat) => boolean) => {
    const own = members.map((member) => ownSeat(seats, member));
    const names = seatNames(seats, baseMessages.in(props.language));
    return seats.map((seat, index) =>
      own.includes(index) || !wanted(seat)
        ? nothing
        : html`<li>${row(props, seat, index, names[index] ?? '', seats === playing)}</li>`,
    );
  };
  return [rows(playing, ({ left }) => !left), rows(planned, (seat) => !plays(seat))];
}

function row(props: PeopleProps, seat: Seat, index: number, name: string, inPlay: boolean) {
  const { room, roster, language } = props;
  const { people } = props.messages;
  const holder = memberNames(roster).get(seat.member ?? '');
  const kind = holder === undefined ? baseMessages.in(language).computer : people.with(holder);
  const person = html`
    ${avatar({ seat: index, name, computer: !seat.member })}
    <span class="who">
      <span class="clip" dir="auto">${name}</span>
      <span class="hint">${[kind, lentTag(props, seat)].filter(Boolean).join(' · ')}</span>
    </span>
  `;
  if (!room.hasControls && seat.member !== room.me)
    return html`<div class="person">${person}</div>`;
  const key = `seat ${index} ${inPlay}`;
  const unseat = { type: 'unseat', seat: index, forfeit: false } as const;
  const mayForfeit = inPlay && room.hasControls && room.match?.forfeits;
  const remove = confirmedButton(props, {
    key,
    label: people.remove,
    question: people.confirmUnseat(name),
    request: inPlay ? unseat : { type: 'remove-seat', seat: index },
    otherwise: mayForfeit
      ? requestButton(props, people.forfeit, { ...unseat, forfeit: true })
      : nothing,
  });
  const lending = inPlay && props.confirming !== key ? lendingButtons(props, index, name) : nothing;
  return html`
    <details>
      <summary class="person">${person}</summary>
      <div class="row">${lending}${remove}</div>
    </details>
  `;
}
