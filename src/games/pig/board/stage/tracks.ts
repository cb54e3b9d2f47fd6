import { html, nothing, type TemplateResult } from 'lit';
import type { Player } from '../../../../client/snapshot.js';
import { styled } from '../../../../ui/styled.js';
import { crownIcon, exitIcon, offlineIcon, warningIcon } from '../../../../ui/theme/icons.js';
import { seatColour } from '../../../../ui/theme/tokens.js';
import { baseMessages } from '../../../../ui/messages/index.js';
import { levelName } from '../../../../table/board/info.js';
import { info } from '../../info.js';
import type { PigProps } from '../props.js';
import { pigMessages } from '../../messages/index.js';

const runner = html`
  <svg class="runner" viewBox="0 0 40 30" aria-hidden="true">
    <path
      d="M8 23l-2 5h5l3-3h9l3 3h5l-2-6q4-2 5-4h4v-7h-4q-1-3-4-5l1-5-7 3C11 1 4 7 4 14q0 6 4 9z"
    />
    <path d="M4 12q-5-2-1-6" fill="none" />
    <circle cx="29" cy="11" r="1.7" />
  </svg>
`;

const PRESENCE_ICONS = { here: () => nothing, weak: warningIcon, away: offlineIcon };

function track(props: PigProps, player: Player, custom: boolean): TemplateResult {
  const messages = pigMessages.in(props.language);
  const { seat, name, score, level, presence } = player;
  const base = baseMessages.in(props.language);
  const connection = player.left ? base.left : base.presence[presence];
  const position = props.step.state;
  const { goal, last } = position;
  const active = position.seat === seat;
  const pool = active ? position.pool : 0;
  const won = position.roundsWon[seat] ?? 0;
  const stung = props.fresh && last.type === 'bust' && last.seat === seat;
  const person = props.header.shared && props.step.seats[seat]?.member !== undefined;
  const look = {
    '--seat': seatColour(seat),
    '--score': Math.min(1, score / goal),
    '--reach': Math.min(1, (score + pool) / goal),
  };
  return html`
    <li
      aria-current=${active}
      ?data-stung=${stung}
      ?data-out=${!position.contenders.includes(seat)}
      ${styled(look)}
    >
      <span class="who">
        ${
          person
            ? html`<span
                class="presence ${presence}"
                role="img"
                aria-label=${connection}
                title=${connection}
                >${player.left ? exitIcon() : PRESENCE_ICONS[presence]()}</span
              >`
            : nothing
        }
        <bdi class="clip">${name}</bdi>
        ${level && html`<span class="level">${custom ? messages.custom : levelName(info, props.language, level, props.players.length)}</span>`}
        ${
          won > 0
            ? html`<span class="won" role="img" aria-label=${messages.roundsWon(won)}
                >${crownIcon()}${won}</span
              >`
            : nothing
        }
      </span>
      <span class="score">${score}<small>${pool ? `+${pool}` : ''}</small></span>
      <span class="lane">
        <span class="road"><span class="ghost"></span><span class="banked"></span></span>
        <span class="mover">${runner}</span>
      </span>
    </li>
  `;
}

/** Each player's race to the goal, with the pool as a ghost segment ahead of their score. */
export const tracks = (props: PigProps, custom: boolean): TemplateResult =>
  html`<ol class="tracks">
    ${props.players.map((player) => track(props, player, custom))}
  </ol>`;
