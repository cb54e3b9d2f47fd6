import { html, nothing, svg } from 'lit';
import { bestPossible, fixedRules, scoreOf, tally, type Round } from '../../rules/review.js';
import { face } from '../../../../ui/die/face.js';
import { styled } from '../../../../ui/styled.js';
import { facesClass, results, roundName, scored, type GreedyProps } from '../props.js';
import { layOut, meanOf, medianOf } from './plot.js';
import { sheetMessages } from '../../messages/index.js';

const figure = (title: string, hint: string | undefined, body: unknown) => html`
  <section class="card">
    <h3>${title}</h3>
    ${hint && html`<p class="hint">${hint}</p>`} ${body}
  </section>
`;

export function dotPlot(props: GreedyProps) {
  const messages = sheetMessages.in(props.language);
  const pupils = scored(props);
  if (pupils.length === 0) return nothing;
  const scores = pupils.map(({ score }) => score);
  const { dots, ticks, radius, width, height, step } = layOut(scores);
  const spread = messages.spread({
    low: Math.min(...scores),
    median: medianOf(scores),
    mean: meanOf(scores),
    high: Math.max(...scores),
    step,
  });
  const absent = results(props).length - pupils.length;
  const dot = ({ name, score, leads, mine }: (typeof pupils)[number], at: number) => svg`
    <circle class="${leads ? 'won' : ''} ${mine && !facesClass(props) ? 'mine' : ''}" cx=${dots[at]?.x ?? 0} cy=${dots[at]?.y ?? 0} r=${radius}>
      <title>${name}: ${score}</title>
    </circle>
  `;
  return figure(
    messages.plot,
    absent > 0 ? `${spread} ${messages.notCounted(absent)}` : spread,
    html`<svg
      class="plot"
      viewBox="0 0 ${width} ${height + 22}"
      role="img"
      aria-label=${messages.plot}
    >
      <path d="M0 ${height}H${width}${ticks.map(({ x }) => `M${x} ${height}v5`).join('')}" />
      ${ticks.map(({ x, score }) => svg`<text x=${x} y=${height + 18}>${score}</text>`)}
      ${pupils.map(dot)}
    </svg>`,
  );
}

export function fixedRulesList(props: GreedyProps, rounds: Round[]) {
  const messages = sheetMessages.in(props.language);
  const pupils = scored(props);
  const best = bestPossible(rounds);
  const rows = [
    ...fixedRules(props.rules.rules).map((rule) => ({
      name: messages.rule(rule),
      ...scoreOf(rule, rounds),
    })),
    { name: messages.hindsight, score: best, cutShort: false },
  ];
  const row = ({ name, score, cutShort }: (typeof rows)[number]) => {
    const beaten = pupils.filter((pupil) => pupil.score < score).length;
    return html`<li ${styled({ '--share': score / (best || 1) })}>
      <span
        >${name}
        ${pupils.length > 0 ? html`<span class="hint">${messages.beats(beaten, pupils.length)}</span>` : nothing}</span
      >
      <b>${score}${cutShort ? '*' : ''}</b>
    </li>`;
  };
  const note = rows.some(({ cutShort }) => cutShort)
    ? html`<p class="hint">${messages.cutShort}</p>`
    : nothing;
  return figure(
    messages.fixed,
    undefined,
    html`<ul class="rules">
        ${rows.map(row)}
      </ul>
      ${note}`,
  );
}

export function whenSat(props: GreedyProps, rounds: Round[]) {
  const messages = sheetMessages.in(props.language);
  const moment = (round: Round, rolls: number) => {
    const { sat, caught } = tally(round, rolls);
    const roll = round.rolls[rolls - 1];
    if (!roll && sat === 0) return nothing;
    const busts = round.lost !== null && rolls === round.rolls.length;
    return html`<li class=${busts ? 'bust' : ''}>
      <span>${roll ? roll.dice.map((pips) => face(pips)) : messages.start}</span>
      <b>${roll?.pool ?? 0}</b>
      ${sat > 0 ? html`<small>${messages.sat(sat)}</small>` : nothing}
      ${caught > 0 ? html`<small>${messages.caught(caught)}</small>` : nothing}
    </li>`;
  };
  const strips = rounds.map(
    (round, at) => html`
      <h4>${messages.round(roundName(props.rules, at + 1))}</h4>
      <ol class="strip">
        ${Array.from({ length: round.rolls.length + 1 }, (_, rolls) => moment(round, rolls))}
      </ol>
    `,
  );
  const listed = props.players.length > 0;
  return figure(
    listed ? messages.whenSat : messages.theRolls,
    listed ? messages.whenSatHint : undefined,
    strips,
  );
}

export function pupilTable(props: GreedyProps, rounds: Round[]) {
  const messages = sheetMessages.in(props.language);
  const pupils = results(props);
  const over = props.step.standing.winners !== null;
  if (pupils.length === 0) return nothing;
  const cell = (seat: number) => (round: Round, at: number) => {
    const outcome = round.outcomes.get(seat);
    const when =
      outcome &&
      (outcome.how === 'sat' ? messages.afterRoll(outcome.rolls) : messages.outcomes.caught);
    return html`<span class=${outcome?.how ?? ''}>
      <span class="unseen">${messages.round(roundName(props.rules, at + 1))}</span>
      ${outcome?.points ?? '–'} <small>${when}</small>
    </span>`;
  };
  const row = ({ place, name, score, seat, leads, left, played }: (typeof pupils)[number]) => html`
    <li class=${leads && played ? 'won' : ''}>
      <p>
        <span>${place ?? '–'}</span><span class="clip" dir="auto">${name}</span
        ><b>${played || !over ? score : '–'}</b>
      </p>
      ${left || (over && !played) ? html`<p class="hint">${left ? messages.left : messages.absent}</p>` : nothing}
      <p class="cells">${rounds.map(cell(seat))}</p>
    </li>
  `;
  return figure(
    messages.pupils,
    messages.pupilsHint,
    html`<ul class="pupils">
      ${pupils.map(row)}
    </ul>`,
  );
}
