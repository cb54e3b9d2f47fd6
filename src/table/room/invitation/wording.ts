import { html, nothing } from 'lit';
import type { Language } from '../../../common/language.js';
import { findGameInfo } from '../../../games/infos.js';
import type { Occasion } from '../../../room/evening.js';
import { gateMessages } from '../messages/index.js';

/** By the reader's own clock, which for a relative abroad is not the host's. */
export const timeOf = (at: number, language: Language, zoned = false): string =>
  new Date(at).toLocaleString(language, {
    weekday: 'long',
    day: 'numeric',
    month: 'long',
    hour: 'numeric',
    minute: '2-digit',
    timeZoneName: zoned ? 'short' : undefined,
  });

/** "Mei invites you to play BoBing". */
function whoInvites({ host, game }: Occasion, language: Language): string {
  const name = findGameInfo(game)?.text.in(language).name ?? 'Dicebowl';
  return gateMessages.in(language).invites(host, name);
}

/** The same on a screen, below its title. */
export const occasionLines = (occasion: Occasion, language: Language) => html`
  <p>${whoInvites(occasion, language)}</p>
  ${occasion.at === undefined ? nothing : html`<p><b>${timeOf(occasion.at, language)}</b></p>`}
`;

/** The invitation as a chat message. Its time names the zone, as it is the sender's. */
export function messageOf(occasion: Occasion, link: string, language: Language): string {
  const { title, at } = occasion;
  const time = at === undefined ? undefined : timeOf(at, language, true);
  return [title, whoInvites(occasion, language), time, link].filter(Boolean).join('\n');
}
