import { css, html, type TemplateResult } from 'lit';
import { MAX_ENTRIES } from '../../match/entries.js';
import { soundButton } from '../../ui/sound/button.js';
import * as icons from '../../ui/theme/icons.js';
import { baseMessages } from '../../ui/messages/index.js';
import { isLong } from './dock.js';
import type { FrameProps } from './props.js';
import { frameMessages } from '../messages/index.js';

const opener = (label: string, icon: TemplateResult, open: () => void) => html`
  <button
    class="icon-button"
    aria-label=${label}
    title=${label}
    aria-haspopup="dialog"
    @click=${open}
  >
    ${icon}
  </button>
`;

export function header({ board, snapshot, props, room, preferences, open }: FrameProps) {
  const { language } = preferences;
  const messages = frameMessages.in(language);
  const fault = snapshot.storageFault;
  const { name } = board.info.text.in(language);
  return html`
    <div class="header ${props && room ? 'crowded' : ''}" part="header">
      <slot name="menu"></slot>
      <div class="title">
        <h2 class="clip ${isLong(name, 8) ? 'long' : ''}">${name}</h2>
        ${fault && fault !== 'unreadable' ? html`<span class="unsaved">${messages.notSaving}</span>` : undefined}
      </div>
      ${room && html`<dicebowl-room-tools .room=${room}></dicebowl-room-tools>`}
      ${props && opener(messages.rules, icons.rulesIcon(), () => open('rules'))}
      ${props && opener(messages.scoreboard, icons.scoresIcon(), () => open('scoreboard'))}
      ${soundButton(preferences)}
      ${opener(messages.settings, icons.settingsIcon(), () => open('settings'))}
    </div>
  `;
}

/** The shield that says whether every roll so far was checked, with the mark of the last one. */
export function fairness({ props, room, open }: FrameProps) {
  if (!props?.header.shared || props.realDice) return undefined;
  const messages = frameMessages.in(props.language);
  const { marked, mark } = props.step;
  const doubtful = marked > 0 || room?.unfair !== undefined;
  const label = marked ? messages.fairDiceMarked(marked) : messages.fairDice;
  return html`
    <div class="fairness ${doubtful ? 'marked' : ''}">
      ${mark && html`<span class="mark">${baseMessages.in(props.language).marks[mark]}</span>`}
      ${opener(label, doubtful ? icons.doubtIcon() : icons.fairIcon(), () => open('fairness'))}
    </div>
  `;
}

/** All that the reader should know besides the game. */
export const banners = (frame: FrameProps) =>
  html`${unfairness(frame)}${fullNotice(frame)}${frame.room && html`<dicebowl-room-banner .room=${frame.room} .header=${frame.props?.header} .step=${frame.props?.step} .play=${frame.props?.request.play}></dicebowl-room-banner>`}`;

function unfairness({ room, preferences, open }: FrameProps) {
  if (!room?.unfair) return undefined;
  const messages = frameMessages.in(preferences.language);
  return html`
    <div class="notice bad">
      <p role="alert">${messages.unfair(room.unfair.host)}</p>
      ${opener(messages.fairDice, icons.doubtIcon(), () => open('fairness'))}
    </div>
  `;
}

/** Said whoever is on turn, as a computer would only stand still. */
function fullNotice({ props }: FrameProps) {
  if (!props || props.step.index + 2 <= MAX_ENTRIES || props.step.standing.winners)
    return undefined;
  return html`<p class="notice bad" role="alert">
    ${baseMessages.in(props.language).refusals['match-full']}
  </p>`;
}

export const headerStyles = css`
  .header {
    grid-area: header;
    z-index: 2;
    display: flex;
    align-items: center;
    padding: calc(0.1 * var(--db-em)) calc(0.25 * var(--db-em));
  }
  .title {
    display: flex;
    flex: 1;
    flex-wrap: wrap;
    align-items: baseline;
    column-gap: 0.6em;
    min-width: 0;
    padding-left: calc(0.5 * var(--db-em));
  }
  h2 {
    color: var(--db-gold-text);
    font-size: calc(1.25 * var(--db-em));
    white-space: nowrap;
    letter-spacing: 0.02em;
  }
  .unsaved {
    color: var(--db-red-text);
    font-size: 0.75em;
    font-weight: 600;
  }
  @container (max-width: 416px) {
    .crowded .sound {
      display: none;
    }
    .crowded .title {
      padding-left: 0;
    }
    .crowded h2,
    h2.long {
      font-size: var(--db-em);
    }
    h2.long {
      line-height: 1.25;
      white-space: normal;
    }
  }
  @container (max-width: 344px) {
    .title {
      padding-left: 0;
    }
    .crowded h2 {
      opacity: 0;
    }
  }
`;
