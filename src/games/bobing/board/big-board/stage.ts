import { css } from 'lit';
import { define } from '../../../../ui/define.js';
import { BobingStage } from '../stage/stage.js';

const styles = css`
  .stage {
    grid-template: 'tray arena' minmax(0, 1fr) 'holder holder' auto / auto minmax(0, 1fr);
    font-size: 1.15em;
  }
  /* The standings name everyone. */
  .seats {
    display: none;
  }
  /* The plaque says the same, and with a long name would lie over it. */
  .inscription {
    display: none;
  }
  .stage .table.table {
    --bowl: min(94cqw, 78cqh);
  }
  .caption {
    max-width: 96cqw;
    font-size: 1.15em;
  }
  .plaque strong {
    font-size: 1.4em;
  }
  .plaque p,
  .clip {
    display: block;
    overflow: visible;
    overflow-wrap: anywhere;
  }
  .countdown {
    font-size: 1.1em;
  }

  .holder,
  .holder:has(+ .tray) {
    grid-template-columns: 3.4em minmax(0, 1fr) auto;
    width: auto;
    min-height: 4em;
    margin: 0.4em 0 0;
    border-radius: 0.9em;
  }
  .title .prize,
  .to-beat {
    font-size: 1em;
  }
  .title strong {
    font-size: 1.15em;
    line-height: 1.2;
  }
  .tray {
    align-self: center;
    grid-auto-flow: row;
    gap: 0.4em;
    width: max-content;
    min-width: 10em;
    max-width: 17em;
    padding: 0.5em;
    border-top: 1px solid var(--db-line);
    border-radius: 0.9em;
  }
  .tray li {
    grid-template: 'cake prize' 'cake needs' / auto minmax(0, 1fr);
    place-items: start;
    column-gap: 0.4em;
    font-size: 1em;
  }
  .tray li:not(.gone) .count {
    justify-self: end;
    translate: none;
  }
  .tray .cake {
    align-self: center;
    width: 3.4em;
  }
  .tray .prize {
    align-self: end;
  }
`;

/** The bowl and the prizes, lettered for a hall. */
class BigStage extends BobingStage {
  static override styles = [...BobingStage.styles, styles];
}

define('dicebowl-bobing-big-stage', BigStage);
