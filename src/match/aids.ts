/** The aid that turns a room's chat on in a `led` game, where it is otherwise off. */
export const CHAT = 'chat';
