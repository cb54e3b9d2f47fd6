import { css, html } from 'lit';
import { total, type Tally } from '../../rules/prizes.js';
import { TIERS, type Tier } from '../../rules/ranks.js';
import { avatar } from '../../../../ui/theme/avatar.js';
import { crownIcon } from '../../../../ui/theme/icons.js';
import { baseMessages } from '../../../../ui/messages/index.js';
import { prizeArt } from '../art/prize.js';
import { messagesOf, worthAt, type BobingProps } from '../narration.js';
import { sheetMessages } from '../../messages/index.js';

/** "JinShi", or "JinShi (Teapot)" where the organiser has named that prize. */
export function prizeLabel(props: BobingProps, tier: Tier): string {
  const name = props.rules.mode === 'prizes' && props.rules.prizeNames[tier]?.trim();
  const { tiers } = messagesOf(props);
  return name ? `${tiers[tier]} (${name})` : tiers[tier];
}

export const tiersIn = (tally: Tally): Tier[] => TIERS.filter((tier) => tally[tier] > 0);

/** The players with their tallies. Whoever holds the ZhuangYuan comes first, then the highest prizes. */
export function standings({ players, step }: BobingProps) {
  const rows = players.flatMap((player) => {
    const tally = step.state.tallies[player.seat];
    return tally ? { player, tally } : [];
  });

  const holds = ({ seat }: { seat: number }) => Number(seat === step.state.claims[0]?.seat);
  return rows.sort(
    (a, b) =>
      holds(b.player) - holds(a.player) ||
      (TIERS.map((tier) => b.tally[tier] - a.tally[tier]).find(Boolean) ?? 0),
  );
}

export function unclaimed({ step }: BobingProps): Tally {
  const { claims, left } = step.state;
  return { zhuangyuan: claims.length > 0 ? 0 : 1, ...left };
}

/** "JinShi ×2", for each tier in the tally. */
export const listed = (props: BobingProps, tally: Tally): string[] =>
  tiersIn(tally).map((tier) => `${prizeLabel(props, tier)} ×${tally[tier]}`);

/** What else there is to say of a seat's prizes: their value, and which of them were shared out. */
export function remarks(props: BobingProps, seat: number): string[] {
  const messages = sheetMessages.in(props.language).results;
  const { shared } = props.step.state;
  const value = worthAt(props, seat);
  const given = shared?.[seat] ? listed(props, shared[seat]) : [];
  return [
    ...(value ? [messages.worth(value)] : []),
    ...(given.length > 0 ? [messages.line(messages.shared, given)] : []),
  ];
}

export const chips = (props: BobingProps, tally: Tally) => html`
  <p class="chips">
    ${tiersIn(tally).map(
      (tier) => html`
        <span class="chip ${tier}">
          ${prizeArt(props, tier)}
          <span>${prizeLabel(props, tier)} <strong>×${tally[tier]}</strong></span>
        </span>
      `,
    )}
  </p>
`;

/** The reader's own rows of the standings. Where everyone shares the device, nobody's are. */
export function ownStandings(props: BobingProps) {
  const rows = standings(props);
  const own = rows.filter(({ player }) => player.mine);
  const shared = own.length > 1 && (!props.header.shared || own.length === rows.length);
  return shared ? [] : own;
}

/** Each of these players' tiers. `nothing` is said of one who has none. */
export function winnings(props: BobingProps, nothing: string, rows = standings(props)) {
  const messages = messagesOf(props);
  const count = props.rules.mode === 'free' ? messages.winningThrows : messages.prizes;
  const holder = props.step.state.claims[0]?.seat;
  const crown = html`<span class="crown" role="img" aria-label=${messages.holder}
    >${crownIcon()}</span
  >`;
  return html`
    <ul class="plain winnings">
      ${rows.map(
        ({ player, tally }) => html`
          <li>
            ${avatar(player)}
            <strong class="who"
              ><bdi>${player.name}</bdi> ${player.seat === holder ? crown : undefined}</strong
            >
            <span class="hint"
              >${total(tally) ? count(total(tally)) : nothing}${player.left ? ` · ${baseMessages.in(props.language).left}` : undefined}</span
            >
            ${total(tally) ? chips(props, tally) : undefined}
            ${remarks(props, player.seat).map((remark) => html`<p class="hint remark">${remark}</p>`)}
          </li>
        `,
      )}
    </ul>
  `;
}

export const winningsStyles = css`
  .winnings {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 17em), 1fr));
    gap: 0 1.5em;
  }
  .winnings li {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) auto;
    align-content: start;
    align-items: center;
    gap: calc(0.3 * var(--db-em)) calc(0.6 * var(--db-em));
    padding: 0.55em 0;
    border-top: 1px solid var(--db-line);
  }
  .who,
  .chip {
    overflow-wrap: anywhere;
  }
  .winnings .hint.remark {
    grid-column: 1 / -1;
    overflow-wrap: anywhere;
  }
  .crown {
    color: var(--db-gold-text);
  }
  .crown .icon {
    fill: var(--db-gold);
  }
  .chips {
    display: flex;
    flex-wrap: wrap;
    grid-column: 1 / -1;
    gap: 0.3em;
    font-size: 0.875em;
  }
  .chip {
    display: flex;
    align-items: center;
    gap: 0.3em;
    padding: 0.1em 0.6em 0.1em 0.25em;
    border-radius: 1em;
    background: var(--db-wash);
  }
  .chip.zhuangyuan {
    background: var(--db-gold);
    color: var(--db-on-gold);
  }
  .chip .mooncake {
    width: calc(1.8 * var(--db-em));
  }
  @container (max-width: 17em) {
    .winnings li {
      grid-template-columns: auto minmax(0, 1fr);
    }
    .winnings .hint {
      grid-column: 2;
    }
  }
`;
