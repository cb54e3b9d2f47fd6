import { html } from 'lit';
import '../../../ui/sheet/sheet.js';
import '../chat/chat.js';
import '../people/people.js';
import type { RoomProps } from '../props.js';
import type { RoomMessages } from '../messages/index.js';

export const chat = (room: RoomProps, messages: RoomMessages, close: () => void) => html`
  <dicebowl-sheet heading=${messages.chat.title} @close=${close}>
    <dicebowl-chat .room=${room}></dicebowl-chat>
  </dicebowl-sheet>
`;

export const people = (room: RoomProps, messages: RoomMessages, close: () => void) => html`
  <dicebowl-sheet heading=${messages.people.title} @close=${close}>
    <dicebowl-people .room=${room}></dicebowl-people>
  </dicebowl-sheet>
`;
