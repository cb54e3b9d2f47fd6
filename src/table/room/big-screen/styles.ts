import { css } from 'lit';

/** All is in proportion to the screen, which nobody is there to scroll: 1em is 24px of 1080. */
export const styles = css`
  :host {
    grid-area: 2 / 1 / -1 / -1;
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    font-size: min(1.27cqw, 2.25cqh);
    --db-em: 1em;
  }
  /* Over the empty middle of the header, so that nothing moves for it. */
  .banners {
    position: absolute;
    z-index: 3;
    top: 0.2em;
    left: 15%;
    width: 62%;
    font-size: 1.25em;
    line-height: 1.15;
  }
  .banners .notice p {
    flex: 1;
  }

  .lobby {
    position: relative;
    isolation: isolate;
    display: grid;
    grid-template: 'way players' minmax(0, 1fr) 'way waiting' auto / minmax(0, 2fr) minmax(0, 3fr);
    gap: 1em 2em;
    padding: 1.5em 2em;
    --moon: 10em;
    --sunset: 0;
  }
  .cord,
  .cloud {
    display: none;
  }
  .lobby dicebowl-way-in {
    grid-area: way;
  }
  .players {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    gap: 0.5em;
  }
  h2 {
    color: var(--db-gold-text);
    font-size: 2em;
  }
  .waiting {
    font-size: 1.5em;
    font-weight: 600;
    line-height: 1.2;
    text-align: center;
    overflow-wrap: anywhere;
  }

  .table {
    display: grid;
    grid-template:
      'stage stage stage' minmax(0, 1fr) 'turn fair way' 7.8em / minmax(0, 1fr)
      auto fit-content(42%);
    column-gap: 1em;
    padding: 1.2em 1em 0;
  }
  .stage {
    grid-area: stage;
    position: relative;
    isolation: isolate;
    container-type: size;
  }
  .table dicebowl-way-in {
    grid-area: way;
  }
  .turn {
    grid-area: turn;
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.4em;
    font-size: 3.4em;
    font-weight: 700;
    line-height: 1.15;
    overflow-wrap: anywhere;
    text-wrap: balance;
  }
  .turn.long {
    font-size: 2.3em;
  }
  .turn .avatar {
    font-size: 0.7em;
  }
  .turn.over {
    color: var(--db-gold-text);
  }
  .seal {
    grid-area: turn;
    align-self: center;
    padding-left: 1em;
    color: var(--db-muted);
    font-size: 1.3em;
  }
  .fairness {
    grid-area: fair;
    position: relative;
    align-self: end;
    color: var(--db-good);
  }
  .fairness.marked {
    color: var(--db-gold-text);
  }
  .mark {
    position: absolute;
    top: 0.6em;
    right: 100%;
    padding: 0 0.6em;
    border: 1px solid;
    border-radius: 1em;
    background: var(--db-surface);
    white-space: nowrap;
  }
  .cheers {
    grid-area: stage;
    z-index: 2;
    align-self: end;
    display: grid;
    width: 60%;
    margin-bottom: 2.6em;
    font-size: 1.8em;
  }

  @container (orientation: portrait) {
    :host {
      font-size: min(2.5cqw, 1.4cqh);
    }
    .lobby {
      grid-template: 'way' auto 'players' minmax(0, 1fr) 'waiting' auto / minmax(0, 1fr);
    }
    .table {
      grid-template: 'stage stage' minmax(0, 1fr) 'turn turn' 8em 'fair way' 7.8em / auto minmax(
          0,
          1fr
        );
    }
  }
`;
