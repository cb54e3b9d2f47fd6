import { css } from 'lit';
import { define } from '../../../../ui/define.js';
import type { PigProps } from '../props.js';
import { standings } from '../sheets/tally.js';
import { PigStage } from '../stage/stage.js';

const styles = css`
  .stage {
    max-width: none;
    max-height: none;
    padding: 0;
  }
  dicebowl-pig-log {
    display: none;
  }
  .round,
  .aid {
    font-size: 1.4em;
  }
  .tracks {
    gap: 0.3em;
    font-size: 1.9em;
  }
  .crowded .tracks {
    font-size: 1.3em;
  }
  .crowded li {
    grid-template: 'who score' auto 'lane lane' auto / minmax(0, 1fr) auto;
    padding-block: min(0.5em, (8 - var(--seats)) * 0.12em);
  }
  .clip {
    display: block;
    overflow-wrap: anywhere;
  }
  /* With room for any pool, so that no name moves to a second line in mid-turn. */
  .score {
    min-width: 4em;
  }
  .level,
  .won {
    font-size: 0.85em;
  }
  .lane {
    font-size: 0.85em;
  }
  @container (aspect-ratio > 1.3) {
    .stage {
      grid-template:
        'arena .' 1fr 'arena round' auto 'arena tracks' auto 'arena aid' auto 'arena .' 1fr
        / minmax(0, 2fr) minmax(0, 3fr);
    }
  }
`;

/** The table lettered for a hall. Its tracks are the standings. */
class BigStage extends PigStage {
  static override styles = [...PigStage.styles, styles];

  protected override tracks(props: PigProps) {
    return super.tracks({ ...props, players: standings(props) });
  }
}

define('dicebowl-pig-big-stage', BigStage);
