import { html } from 'lit';
import type { GameInfo } from '../../table/board/info.js';
import { messages } from './messages/index.js';

export const info: GameInfo = {
  id: 'high-die',
  text: messages.section('game'),
  linkAttributes: [],
  form: () => Promise.resolve(() => html``),
};
