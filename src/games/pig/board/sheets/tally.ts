import { html, nothing, type TemplateResult } from 'lit';
import type { Step } from '../../../../client/snapshot.js';
import type { PigState } from '../../rules/machine.js';
import type { Position } from '../../rules/position.js';
import { styled } from '../../../../ui/styled.js';
import { avatar } from '../../../../ui/theme/avatar.js';
import { crownIcon } from '../../../../ui/theme/icons.js';
import { firstStep } from '../../../../table/board/props.js';
import type { PigProps } from '../props.js';
import { sheetMessages } from '../../messages/index.js';

/** The last step shown of each round. */
export function roundEnds(props: PigProps): Step<PigState>[] {
  const { steps, step } = props;
  return Array.from({ length: step.state.round }, (_, before) => {
    const next = firstStep(props, ({ state }) => state.round > before + 1);
    return steps[next - 1] ?? step;
  });
}

/** The players, those who have won most rounds first. */
export function standings({ players, step }: PigProps) {
  const won = (seat: number) => step.state.roundsWon[seat] ?? 0;
  return [...players].sort((a, b) => won(b.seat) - won(a.seat));
}

/** Each player's rounds won, and their score in every round so far. */
export function tally(props: PigProps): TemplateResult {
  const messages = sheetMessages.in(props.language);
  const { roundsWon } = props.step.state;
  const rounds = roundEnds(props).map(({ state }) => state);
  const won = (seat: number) => roundsWon[seat] ?? 0;
  const cell = ({ scores, goal, contenders }: Position, seat: number) => {
    const score = scores[seat] ?? 0;
    if (!contenders.includes(seat))
      return html`<td><span role="img" aria-label=${messages.satOut}>–</span></td>`;
    const crown = html`<span role="img" aria-label=${messages.winner}>${crownIcon()}</span>`;
    return html`<td class=${score >= goal ? 'winner' : ''}>
      ${score >= goal ? crown : nothing}${score}
    </td>`;
  };
  return html`
    <table aria-label=${messages.won} ${styled({ '--rounds': rounds.length })}>
      <thead>
        <tr>
          <th scope="col"><span>${messages.player}</span></th>
          <th scope="col"><span>${messages.won}</span></th>
          ${rounds.map(({ round }) => html`<th scope="col"><span>${messages.roundNumber(round)}</span></th>`)}
        </tr>
      </thead>
      <tbody>
        ${standings(props).map(
          (player) => html`
            <tr>
              <th scope="row">
                <span class="name">${avatar(player)}<bdi class="clip">${player.name}</bdi></span>
              </th>
              <td><span class="total">${won(player.seat)}</span></td>
              ${rounds.map((position) => cell(position, player.seat))}
            </tr>
          `,
        )}
      </tbody>
    </table>
  `;
}
