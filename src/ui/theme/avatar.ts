import { html, type TemplateResult } from 'lit';
import { styled } from '../styled.js';
import { computerIcon } from './icons.js';
import { seatColour } from './tokens.js';

/** The end of a Chinese name. Relatives share its first character: 小明, 小红, 王大明. */
const CHINESE_END = /^\P{L}*\p{Script=Han}*?(\p{Script=Han}{2})(?!\p{Script=Han})/u;

/** A trailing number tells "Computer 2" from "Computer 3" and "Mei" from "Mei (2)". */
export function badgeOf(name: string, computer = false): string | undefined {
  const first = /\p{L}|\p{N}|\p{Extended_Pictographic}/u.exec(name)?.[0] ?? '';
  const number = /\s\(?(\d{1,2})\)?$/.exec(name)?.[1];
  if (!number) return computer ? undefined : (CHINESE_END.exec(name)?.[1] ?? first.toUpperCase());
  return /[a-z]/i.test(first) && number.length === 1 ? first.toUpperCase() + number : number;
}

function badge(name: string, computer?: boolean) {
  const text = badgeOf(name, computer);
  if (text === undefined) return computerIcon();
  return CHINESE_END.test(text) ? html`<span class="pair">${text}</span>` : text;
}

/** A seat's disc, 2em wide. It is decoration: put the name beside it. Styled by `controls`. */
export const avatar = (player: {
  seat: number;
  name: string;
  computer?: boolean;
}): TemplateResult =>
  html`<span class="avatar" aria-hidden="true" ${styled({ '--seat': seatColour(player.seat) })}
    >${badge(player.name, player.computer)}</span
  >`;
