import { html, nothing } from 'lit';
import type { Language } from '../../../common/language.js';
import type { Seat } from '../../../match/entries.js';
import { takesProxies } from '../../../match/game.js';
import { isLent } from '../../../room/hold-ups.js';
import type { Request } from '../../../room/requests.js';
import type { Roster } from '../../../room/roster.js';
import type { RoomMessages } from '../messages/index.js';
import type { RoomProps } from '../props.js';

/** What the parts of the people sheet are given. */
export interface PeopleProps {
  room: RoomProps;
  roster: Roster;
  language: Language;
  messages: RoomMessages;
  /** The key of the one question that is open. */
  confirming: string | undefined;
  confirm(key: string | undefined): void;
}

export const requestButton = ({ room }: PeopleProps, label: string, request: Request) =>
  html`<button class="button small" @click=${() => room.request(request)}>${label}</button>`;

interface Question {
  key: string;
  label: string;
  question: string;
  request: Request;
  /** Another answer, beside yes and no. */
  otherwise?: unknown;
}

/** A button that asks its question at the first press, and acts at the second. */
export function confirmedButton(
  props: PeopleProps,
  { key, label, question, request, otherwise }: Question,
) {
  const asking = props.confirming === key;
  const press = () => {
    props.confirm(asking ? undefined : key);
    if (asking) props.room.request(request);
  };
  return html`
    ${asking ? html`<p role="alert">${question}</p>` : nothing}
    <button class="button small ${asking ? 'primary' : 'danger'}" @click=${press}>${label}</button>
    ${
      asking
        ? html`${otherwise}<button class="button small" @click=${() => props.confirm(undefined)}>
              ${props.messages.cancel}
            </button>`
        : nothing
    }
  `;
}

/** What is done with a person's turns while they are not playing them, if anything is. */
export function lentTag({ room: { match }, messages }: PeopleProps, seat: Seat | undefined) {
  if (!match || !seat || !isLent(seat)) return false;
  if (seat.passed) return messages.people.skipped;
  return takesProxies(match.game) ? messages.people.thrownFor : messages.people.stoodIn;
}

/** The ways to have a person's seat in the match played for them or passed over, and to end that. */
export function lendingButtons(props: PeopleProps, index: number, name: string) {
  const { room, messages } = props;
  const { match } = room;
  const seat = match?.seats[index];
  if (!match || !seat?.member) return nothing;
  if (seat.member === room.me && isLent(seat))
    return requestButton(props, messages.banner.takeBack(name), { type: 'take-back', seat: index });
  if (!room.hasControls) return nothing;
  const lend = (label: string, type: 'stand-in' | 'pass-over') =>
    requestButton(props, label, { type, seat: index });
  const standIn = takesProxies(match.game) ? messages.throwUntilBack : messages.standInFor(name);
  return [
    match.realDice || seat.level ? nothing : lend(standIn, 'stand-in'),
    seat.passed ? nothing : lend(messages.passOver, 'pass-over'),
  ];
}
