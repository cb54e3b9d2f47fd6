import { css, html, nothing } from 'lit';
import type { Player } from '../../../../client/snapshot.js';
import type { Outcome } from '../../rules/review.js';
import { offlineIcon } from '../../../../ui/theme/icons.js';
import { baseMessages } from '../../../../ui/messages/index.js';
import { firstStep } from '../../../../table/board/props.js';
import { ranking, roundsShown, type GreedyProps } from '../props.js';
import { greedyMessages } from '../../messages/index.js';

/** A pupil who is `late` has no part in this round. */
interface Pupil extends Player {
  pose: 'standing' | 'late' | Outcome['how'];
  points: number;
}

function pupilsOf(props: GreedyProps): Pupil[] {
  const { round, standing } = props.step.state;
  const began = firstStep(props, ({ state }) => state.round >= round);
  const outcomes = roundsShown(props, began).at(-1)?.outcomes;
  return props.players
    .filter(({ left }) => !left)
    .map((player) => {
      const { how = 'late', points = 0 } = outcomes?.get(player.seat) ?? {};
      return { ...player, points, pose: standing.includes(player.seat) ? 'standing' : how };
    });
}

/** Names keep their places, so that the teacher can tap several in quick succession. */
function list(props: GreedyProps, pupils: Pupil[]) {
  const { language, request, step } = props;
  const messages = greedyMessages.in(language);
  const item = ({ seat, name, score, pose, points, mine, presence }: Pupil) => {
    const may = pose === 'standing' && (mine || props.canCall) && !props.bigScreen;
    const away = presence === 'away' && baseMessages.in(language).presence.away;
    return html`<li>
      <button
        class="pupil ${pose}"
        aria-label=${[name, messages.poses[pose](points), messages.score(score), away].filter(Boolean).join(', ')}
        aria-disabled=${!may}
        data-means="${seat} ${step.state.round}"
        @click=${() => may && request.play({ move: 'hold', seat })}
      >
        ${away ? offlineIcon() : nothing}
        <span class="clip" dir="auto">${name}</span>
        <b>${score}</b>
      </button>
    </li>`;
  };
  return html`<ul aria-label=${messages.pupils}>
    ${pupils.map(item)}
  </ul>`;
}

export function classList(props: GreedyProps) {
  const { tapToSit } = greedyMessages.in(props.language);
  return html`
    <div class="pupils">
      ${list(props, pupilsOf(props))}
      ${props.hasControls && !props.bigScreen ? html`<p class="hint">${tapToSit}</p>` : nothing}
    </div>
  `;
}

/** A pupil's own lot, over a mark for each of the class. */
export function ownStanding(props: GreedyProps) {
  const messages = greedyMessages.in(props.language);
  const pupils = pupilsOf(props);
  const own = pupils.filter(({ mine }) => mine);
  const [me] = own;
  const place = ranking(props).find(({ seat }) => seat === me?.seat)?.place ?? 1;
  return html`
    <div class="pupils">
      ${own.length > 1 ? list(props, own) : nothing}
      ${
        me && own.length === 1
          ? html`<div class="me ${me.pose}">
              <p role="status">${messages.you[me.pose](me.points)}</p>
              <p>
                ${messages.score(me.score)}${me.score > 0 ? ` · ${messages.place(place, pupils.length)}` : ''}
              </p>
            </div>`
          : nothing
      }
      <div class="marks" aria-hidden="true">
        ${pupils.map(({ pose }) => html`<i class=${pose}></i>`)}
      </div>
    </div>
  `;
}

export const pupilStyles = css`
  .pupils {
    display: flex;
    flex-direction: column;
    gap: calc(0.4 * var(--db-em));
    min-height: 0;
    max-height: 100%;
    text-align: center;
  }
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 9.3em), 1fr));
    gap: calc(0.35 * var(--db-em));
    margin: 0;
    padding: 0.3em;
    overflow: auto;
    list-style: none;
  }
  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
  }
  .pupil {
    border: 1px dashed var(--db-edge);
    border-radius: calc(0.8 * var(--db-em));
    background: var(--db-wash);
    display: flex;
    align-items: center;
    gap: 0.35em;
    min-height: calc(2.6 * var(--db-em));
    padding: 0.15em calc(0.55 * var(--db-em));
    line-height: 1.1;
    text-align: left;
    overflow-wrap: anywhere;
  }
  .pupil[aria-disabled='true'] {
    cursor: default;
  }
  .pupil b {
    margin-left: auto;
    font-variant-numeric: tabular-nums;
    white-space: nowrap;
  }
  .pupil.standing {
    border: 1px solid #b98a2c;
    background: linear-gradient(#ffffff55, #fff0), var(--db-gold);
    color: var(--db-on-gold);
    font-weight: 600;
  }
  .pupil.caught {
    border: 1px solid;
    background: var(--db-surface);
    color: var(--db-red-text);
  }
  .me.sat [role] {
    color: var(--db-good);
  }
  .me.caught [role] {
    color: var(--db-red-text);
  }
  .me [role] {
    font-size: max(1em, 1.6 * var(--db-em));
    font-weight: 700;
    line-height: 1.2;
  }
  .marks {
    display: flex;
    flex-wrap: wrap;
    align-items: end;
    justify-content: center;
    gap: 0.25em;
    font-size: var(--db-em);
  }
  /* Each is tall while its pupil stands. */
  .marks i {
    width: 0.7em;
    height: 1.5em;
    border-radius: 0.4em 0.4em 0.15em 0.15em;
    background: var(--db-edge);
    transform: scaleY(0.45);
    transform-origin: bottom;
  }
  .marks .standing {
    background: var(--db-gold-text);
    transform: none;
  }
  .marks .caught {
    background: var(--db-accent);
  }
  @container (max-width: 17em) {
    .pupil {
      flex-wrap: wrap;
    }
    .marks {
      display: none;
    }
  }
`;
