import { css, html } from 'lit';
import type { PlayerRow } from '../../ui/player-list/player-list.js';
import '../../ui/player-list/player-list.js';
import { styled } from '../../ui/styled.js';

/** About how many em a text is wide. */
const widthOf = (text: string) => text.replace(/[^ -ɏ]/gu, '..').length * 0.58;

interface Finale {
  art: unknown;
  headline: string;
  /** How it was won, under the headline. */
  feat?: unknown;
  rows: readonly PlayerRow[];
}

/** A big screen's results: the winner alone on the stage, and after a while everyone beside them. */
export const finale = ({ art, headline, feat, rows }: Finale) => html`
  <div class="winner">
    <div class="art">${art}</div>
    <h2 ${styled({ '--width': widthOf(headline) })}>${headline}</h2>
    <div class="feat">${feat}</div>
  </div>
  <dicebowl-player-list class="card" .rows=${rows}></dicebowl-player-list>
`;

export const finaleStyles = css`
  :host {
    position: relative;
    isolation: isolate;
    display: block;
    height: 100%;
    --alone: 8s;
  }
  .winner {
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    gap: 1em;
    width: 45%;
    height: 100%;
    container-type: size;
    text-align: center;
    animation: alone 0.8s var(--alone) ease-in-out backwards;
  }
  .art {
    position: relative;
    flex: none;
    width: 40cqmin;
  }
  h2 {
    position: relative;
    max-width: 94cqw;
    color: var(--db-gold-text);
    font-size: min(12cqh, 9cqw, 230cqw / var(--width));
    line-height: 1.15;
    overflow-wrap: anywhere;
    text-wrap: balance;
  }
  .feat {
    position: relative;
    display: grid;
    justify-items: center;
    gap: 0.3em;
    max-width: 94cqw;
    font-size: 1.5em;
    font-weight: 600;
    line-height: 1.2;
    overflow-wrap: anywhere;
  }
  dicebowl-player-list.card {
    position: absolute;
    inset: 0 0 0 46%;
    padding-bottom: 0.4em;
    animation: join 0.6s calc(var(--alone) + 0.6s) backwards;
  }
  @keyframes alone {
    from {
      width: 100%;
      height: 100%;
    }
  }
  @keyframes join {
    from {
      opacity: 0;
    }
  }
  @container (aspect-ratio < 1.2) {
    .winner {
      width: 100%;
      height: 55%;
    }
    dicebowl-player-list.card {
      inset: 56% 0 0;
    }
  }
`;
