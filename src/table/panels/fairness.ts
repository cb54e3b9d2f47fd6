import { html } from 'lit';
import { doubtIcon, fairIcon } from '../../ui/theme/icons.js';
import { baseMessages } from '../../ui/messages/index.js';
import type { FrameProps } from '../frame/props.js';
import { frameMessages } from '../messages/index.js';
import type en from '../messages/en.js';

const MARKS = ['unwitnessed', 'redone'] as const;

/** How the dice are kept fair, in plain words, and how this match has fared. */
export function fairnessPanel(
  { props, room, preferences }: FrameProps,
  { fair }: (typeof en)['panels'],
) {
  const messages = frameMessages.in(preferences.language);
  const unfair = room?.unfair;
  const { rolls = 0, marked = 0 } = props?.step ?? {};
  const verdict = unfair
    ? `${messages.unfair(unfair.host)} ${fair.failed(unfair.entry)}`
    : fair.tally(rolls - marked, rolls);
  return html`
    <div class="stack">
      <p class="verdict ${unfair ? 'failed' : marked ? 'marked' : ''}">
        ${(unfair ?? marked) ? doubtIcon() : fairIcon()}<span>${verdict}</span>
      </p>
      <ol>
        ${fair.how.map((step) => html`<li>${step}</li>`)}
      </ol>
      <dl>
        ${MARKS.map(
          (mark) => html`
            <dt>${baseMessages.in(preferences.language).marks[mark]}</dt>
            <dd>${fair[mark]}</dd>
          `,
        )}
      </dl>
      <p class="hint">${fair.limits}</p>
    </div>
  `;
}
