import type { Poster } from '../../../../table/picture/draw.js';
import { info } from '../../info.js';
import { headline } from '../narration.js';
import type { PigProps } from '../props.js';
import { roundEnds, standings } from './tally.js';
import { sheetMessages } from '../../messages/index.js';

export function poster(props: PigProps): Poster {
  const messages = sheetMessages.in(props.language);
  const { state, standing } = props.step;
  const won = (seat: number) => state.roundsWon[seat] ?? 0;
  const players = standings(props);
  const rounds = roundEnds(props).map((step) => step.state);
  return {
    game: info.text.in(props.language).name,
    emblem: players
      .slice(0, 2)
      .map(({ seat }) => won(seat))
      .join('–'),
    headline: headline(props),
    rows: players.map(({ seat, name }) => ({
      name,
      won: standing.winners?.includes(seat) ?? false,
      total: `${messages.won} ${won(seat)}`,
      details: rounds
        .filter(({ contenders }) => contenders.includes(seat))
        .map(({ round, scores }) => `${messages.roundNumber(round)}: ${scores[seat] ?? 0}`),
    })),
  };
}
