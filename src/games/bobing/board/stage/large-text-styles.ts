import { css } from 'lit';

/** Large text leaves no room round the bowl, so the stage becomes a column that scrolls. */
export const largeTextStyles = css`
  @container (max-width: 17em) {
    :host {
      overflow: hidden auto;
      /* A stroke over the bowl scrolls. */
      --db-flick: auto;
    }
    .stage {
      grid-template: 'caption' 4.6em 'bowl' auto 'countdown' auto 'holder' auto 'tray' auto 'seats' 1fr / minmax(
          0,
          1fr
        );
      height: auto;
      min-height: 100%;
      font-size: 1em;
    }
    .arena {
      display: contents;
      container: none;
    }
    .stage .table {
      display: contents;
      --row: 0;
      --bowl: min(84cqw, (100cqh - 4.6em) * 1.05);
    }
    .stage .table > * {
      position: relative;
      inset: auto;
      justify-self: center;
      translate: none;
    }
    .stage .table > .moon {
      grid-area: caption;
      align-self: center;
      width: 4em;
    }
    .inscription {
      display: none;
    }
    dicebowl-bobing-bowl {
      grid-area: bowl;
    }
    .caption {
      grid-area: caption;
      align-self: start;
      max-width: 96cqw;
      font-size: 0.75em;
    }
    .welcome {
      margin: 0;
    }
    .countdown {
      grid-area: countdown;
      margin: calc(0.3 * var(--db-em));
      text-align: center;
      white-space: normal;
    }

    .holder {
      grid-template-columns: calc(2.7 * var(--db-em)) minmax(0, 1fr);
      gap: calc(0.3 * var(--db-em)) calc(0.5 * var(--db-em));
      width: calc(100% - var(--db-em));
      padding: calc(0.5 * var(--db-em));
    }
    .to-beat {
      grid-column: 1 / -1;
      max-width: none;
      text-align: start;
    }
    .tray {
      grid-auto-flow: row;
      gap: calc(0.3 * var(--db-em));
      width: calc(100% - var(--db-em));
      padding: calc(0.5 * var(--db-em));
    }
    .stage .tray li {
      grid-template: 'cake prize' 'cake needs' / auto minmax(0, 1fr);
      justify-items: start;
      gap: 0 1.6em;
    }
    .stage .tray .cake {
      width: calc(2.7 * var(--db-em));
    }
    .stage .tray .prize {
      position: static;
      width: auto;
      clip-path: none;
    }

    .stage .table > .seats {
      grid-area: seats;
      width: 100%;
      height: auto;
      padding: calc(0.5 * var(--db-em));
    }
    .seat,
    .seat.left {
      position: relative;
      left: 0;
      grid-template: 'portrait name' / auto minmax(0, 1fr);
      justify-items: start;
      gap: calc(0.7 * var(--db-em));
      width: auto;
      padding: calc(0.4 * var(--db-em));
      translate: none;
    }
    .stage .table .portrait {
      font-size: calc(1.3 * var(--db-em));
    }
    .name {
      padding-inline: 0.3em;
      font-size: 0.875em;
      text-align: start;
    }
  }
`;
