import { html } from 'lit';
import type { Player } from '../../../../client/snapshot.js';
import { styled } from '../../../../ui/styled.js';
import { avatar } from '../../../../ui/theme/avatar.js';
import { crownIcon, exitIcon, offlineIcon, warningIcon } from '../../../../ui/theme/icons.js';
import { baseMessages } from '../../../../ui/messages/index.js';
import { messagesOf, worthAt, type BobingProps } from '../narration.js';
import { places, type Place } from './places.js';

const position = ({ down }: Place) => styled({ '--down': down, '--bend': (2 * down - 1) ** 2 });

const letterWidth = (letter: string) => {
  if (/[mwMW]/.test(letter)) return 1;
  if (/[fijlrt .]/.test(letter)) return 0.4;
  return /\p{Lu}/u.test(letter) ? 0.76 : 0.64;
};

/** About how many em a name's longest word is wide. "Computer 1" is one, and Chinese breaks anywhere. */
export const longestWord = ({ name, computer }: Player): number =>
  Math.max(
    ...name
      .split(computer ? /\p{Script=Han}/u : /[ \p{Script=Han}-]/u)
      .map((word) => Array.from(word, letterWidth).reduce((sum, width) => sum + width, 0.35)),
  );

const badge = (kind: string, label: string, icon: unknown) =>
  html`<span class="badge ${kind}" role="img" aria-label=${label} title=${label}>${icon}</span>`;

/** A badge has room for four digits. */
const shortAmount = (money: number, language: string) =>
  money.toLocaleString(
    language,
    money < 10_000 ? { useGrouping: false } : { notation: 'compact', maximumSignificantDigits: 3 },
  );

function seat(props: BobingProps, player: Player, place: Place) {
  const { standing, state } = props.step;
  const { presence, score } = player;
  const messages = messagesOf(props);
  const base = baseMessages.in(props.language);

  const holds = state.claims[0]?.seat === player.seat;
  const money = worthAt(props, player.seat);
  const count = (props.rules.mode === 'free' ? messages.winningThrows : messages.prizes)(score);
  return html`
    <li
      class="seat ${place.side} ${place.shown ? '' : 'unseen'} ${player.passed || player.left ? 'away' : presence} ${props.header.shared && player.mine ? 'mine' : ''}"
      aria-current=${standing.turn === player.seat}
      ${position(place)}
    >
      <span
        class="name clip"
        dir="auto"
        title=${player.name}
        ${styled({ '--word': longestWord(player) })}
        >${player.name}</span
      >
      <span class="portrait">
        ${avatar(player)} ${holds ? badge('crown', messages.holder, crownIcon()) : undefined}
        ${
          presence === 'here'
            ? undefined
            : badge(
                'signal',
                player.left ? base.left : base.presence[presence],
                player.left ? exitIcon() : presence === 'away' ? offlineIcon() : warningIcon(),
              )
        }
        <span class="badge score ${money ? 'money' : ''}" aria-hidden="true" ?hidden=${score === 0}
          >${money ? shortAmount(money, props.language) : score}</span
        >
      </span>
      <span class="winnings">${money ? `${count} · ${messages.amount(money)}` : count}</span>
    </li>
  `;
}

/** Every seat, for a screen reader. The eye gets as many as there is `room` for, and a count of the rest. */
export function seats(props: BobingProps, room: number) {
  const { players, step } = props;
  const all = places(players.length, room, step.state.turn);
  const rest = all.filter(({ shown }) => !shown);
  return html`
    <ol class="seats ${rest[0] ? 'turning' : ''}" aria-label=${messagesOf(props).players}>
      ${players.map((player) => {
        const place = all[player.seat];
        return place && seat(props, player, place);
      })}
      ${rest[0] && html`<li class="seat rest" aria-hidden="true" ${position(rest[0])}>+${rest.length}</li>`}
    </ol>
  `;
}
