import { html } from 'lit';
import '../../../ui/sheet/sheet.js';
import '../chat/chat.js';
import '../people/people.js';
import type { RoomProps } from '../props.js';
import type { RoomWords } from '../messages/index.js';

export const chat = (room: RoomProps, words: RoomWords, close: () => void) => html`
  <dicebowl-sheet heading=${words.chat.title} @close=${close}>
    <dicebowl-chat .room=${room}></dicebowl-chat>
  </dicebowl-sheet>
`;

export const people = (room: RoomProps, words: RoomWords, close: () => void) => html`
  <dicebowl-sheet heading=${words.people.title} @close=${close}>
    <dicebowl-people .room=${room}></dicebowl-people>
  </dicebowl-sheet>
`;
