import { css } from 'lit';

export const seatStyles = css`
  .table {
    --row: 3.6;
  }
  /* The seats share a band that is centred on the bowl, as far as the arena allows. */
  .seats {
    --band: 100cqh;
    --width: clamp(var(--narrowest), 50cqw - var(--bowl) * 0.56, 7.5em);
    --out: min(50cqw - var(--width) - 0.15em, var(--bowl) * 0.54);
    position: absolute;
    inset: auto 0 max(0px, var(--floor) + var(--bowl) * 0.5 - var(--band) / 2);
    height: var(--band);
    margin: 0;
    padding: 0;
    list-style: none;
    /* The list lies over the bowl, which takes taps. */
    pointer-events: none;
  }
  .seats > * {
    pointer-events: auto;
  }
  [data-rows='1'] .seats {
    --narrowest: calc(7.2 * var(--lettering));
    --band: calc(var(--bowl) * 0.3);
    bottom: var(--floor);
  }
  [data-rows='2'] .seats {
    --narrowest: calc(7.2 * var(--lettering));
    --band: calc(var(--bowl) * 2);
    bottom: calc(var(--floor) - var(--bowl) * 0.375);
  }
  [data-rows='3'] .seats,
  [data-rows='4'] .seats {
    --band: min(100cqh, var(--bowl) * 1.25);
  }

  .seat {
    position: absolute;
    top: 0;
    left: 50%;
    display: grid;
    grid-template: 'portrait' 'name' / minmax(0, 1fr);
    place-items: center;
    gap: 0.1em;
    width: var(--width);
    --across: var(--out);
    translate: var(--across) calc(var(--down) * var(--band) - 50%);
  }
  .seat.left {
    --across: calc(-1 * var(--out) - var(--width));
  }
  .turning .seat:not(.unseen) {
    transition: translate calc(var(--tempo) * 0.4s);
  }
  .seat.rest {
    display: block;
    color: var(--db-muted);
    font-weight: 700;
    text-align: center;
  }
  .portrait {
    position: relative;
    display: flex;
    grid-area: portrait;
    font-size: min(1.15em, 3.8cqh);
  }
  [data-rows='1'] .portrait,
  [data-rows='2'] .portrait,
  [data-rows='3'] .portrait {
    font-size: min(1.25em, 6cqh);
  }
  .avatar {
    box-shadow: 0 0 0 0.1em var(--db-surface);
    font-size: 1em;
  }
  .away .avatar {
    opacity: 0.45;
  }
  .name {
    grid-area: name;
    max-width: 100%;
    padding: 0.05em 0.15em;
    border-radius: 0.7em;
    /* A word that is longer still is set smaller before it is broken. */
    font-size: clamp(0.72em, var(--width) / var(--word), var(--lettering));
    font-weight: 500;
    line-height: 1.05;
    text-align: center;
  }
  .mine .name {
    text-decoration: underline 0.12em;
    text-underline-offset: 0.08em;
  }
  .winnings {
    position: absolute;
    clip-path: inset(50%);
    width: 1px;
    overflow: hidden;
    white-space: nowrap;
  }
  [aria-current='true'] .avatar {
    box-shadow:
      0 0 0 0.1em var(--db-surface),
      0 0 0 0.27em #f0b030,
      0 0 1em 0.3em #ffc54a;
  }
  [aria-current='true'] .name {
    z-index: 1;
    background: var(--db-gold);
    color: var(--db-on-gold);
  }

  .badge {
    position: absolute;
    display: grid;
    place-items: center;
    min-width: 1.55em;
    height: 1.55em;
    border-radius: 1em;
    font-size: max(0.62em, 12px);
    font-weight: 700;
  }
  .score {
    inset: auto auto 0.1em 78%;
    padding: 0 0.3em;
    border: 1px solid #f4c06a;
    background: #8a4310;
    color: #fff3d6;
  }
  .score.money {
    position: static;
    align-self: end;
    margin-left: -0.3em;
    border-radius: 0.3em;
    background: #b3181d;
    white-space: nowrap;
  }
  .signal {
    inset: auto 78% 0.1em auto;
    background: var(--db-surface);
    color: var(--db-red-text);
  }
  .crown {
    inset: -0.75em auto auto -0.5em;
    rotate: -28deg;
    color: #7d4e00;
    font-size: 0.9em;
  }
  .crown .icon {
    fill: #ffd45e;
    stroke-width: 1.4;
  }

  /* With room to spare, each seat is a name card, and the cards curve round the bowl. */
  @container arena (min-aspect-ratio: 5 / 4) and (min-width: 44em) {
    .table.table {
      --row: 2.1;
      --bowl: min(90cqw - 23em, 76cqh);
    }
    .table .seats {
      --band: min(98cqh, var(--rows) * 9em);
      --width: min(14em, 50cqw - var(--bowl) * 0.55 - 0.3em);
      bottom: max(1cqh, var(--floor) + var(--bowl) * 0.5 - var(--band) / 2);
    }
    .seat {
      --out: calc(var(--bowl) * (0.55 - var(--bend) * 0.07));
      grid-template: 'portrait name' 'portrait winnings' / auto minmax(0, 1fr);
      place-items: center start;
      gap: 0 0.55em;
      padding: 0.35em 0.9em 0.35em 0.4em;
      border: 1px solid var(--db-line);
      border-radius: 2em;
      background: var(--db-surface);
      box-shadow: var(--db-shadow);
    }
    .seat[aria-current='true'] {
      border-color: #b98a2c;
      background: var(--db-gold);
      box-shadow: 0 0 1.4em #ffc54a99;
      color: var(--db-on-gold);
    }
    .seat .avatar {
      box-shadow: 0 0 0 0.1em var(--db-surface);
    }
    .seat .name {
      padding: 0 0.1em;
      border-radius: 0;
      font-size: clamp(0.72em, (var(--width) - 4.4em) / var(--word) / 1.1, max(0.94em, 14px));
      font-weight: 600;
      text-align: start;
    }
    .winnings {
      position: static;
      grid-area: winnings;
      width: auto;
      clip-path: none;
      font-size: 0.8em;
    }
    .table:not(.dense, [data-rows='7'], [data-rows='8']) .name {
      -webkit-line-clamp: 3;
    }
    .table:not(.dense) .score {
      display: none;
    }

    .table.table.dense {
      --bowl: min(100cqw - 30em, 76cqh);
    }
    .dense .seats {
      --width: min(16em, 50cqw - var(--bowl) * 0.55 - 0.3em);
    }
    .dense .seat {
      grid-template: 'portrait name' / auto minmax(0, 1fr);
      column-gap: 0.9em;
      min-height: 1.9em;
      padding-block: 0;
      box-shadow: none;
    }
    .dense .portrait {
      font-size: 0.75em;
    }
    .dense .seat .name {
      font-size: var(--lettering);
      line-height: 1;
    }
    .dense .winnings {
      position: absolute;
      clip-path: inset(50%);
    }
  }
`;
