import { css, html, svg, type TemplateResult } from 'lit';

export type Mood = 'calm' | 'keen' | 'nervous' | 'sad' | 'glad' | 'crowned';

const INK = '#53232b';
const PINK = '#fbb9b4';
const DEEP_PINK = '#ee8f94';
const RED = '#b8211f';
const GOLD = '#f2c35e';

const OPEN_EYES = 'M37 70v3M71 70v3';
const SMILING_EYES = 'M31 73q6-9 12 0M65 73q6-9 12 0';
const GRIN = svg`<path d="M44 104q10 3 20-1q-2 11-10 11t-10-10" fill="#8f2430"/>`;

const stroke = (path: string, width = 3, colour = INK) =>
  svg`<path d=${path} fill="none" stroke=${colour} stroke-width=${width}/>`;
const drop = (x: number, y: number) =>
  svg`<path class="drop" d="M${x} ${y}q10 14 0 15q-10-1 0-15" fill="#6fc3f2"/>`;

const FACES: Record<Mood, () => unknown[]> = {
  calm: () => [stroke(OPEN_EYES, 8), stroke('M46 106q8 5 16-1')],
  keen: () => [stroke(OPEN_EYES, 9), stroke('M31 59q5-5 11-2M66 57q6-3 11 2', 2), GRIN],
  nervous: () => [
    stroke(OPEN_EYES, 7),
    stroke('M30 62l12-5M66 57l12 5M43 109l5-3 6 3 6-3 5 3', 2.5),
    drop(88, 48),
  ],
  sad: () => [
    stroke('M31 66l11 5-11 5M77 66l-11 5 11 5M46 111q8-8 16 0'),
    drop(27, 78),
    drop(81, 78),
  ],
  glad: () => [stroke(SMILING_EYES), GRIN],
  crowned: () => [
    ...FACES.glad(),
    svg`<path d="M39 42l-5-24 12 9 8-16 8 16 12-9-5 24z" fill=${GOLD} stroke="#b98a2c" stroke-width="2"/><circle cx="54" cy="33" r="3.5" fill=${RED}/>`,
  ],
};

/** The piggy bank, on a grid of 200 by 160. Its red saddlecloth is centred on 134, 72. */
export const pigShapes = (mood: Mood) => svg`
  <g stroke-linecap="round" stroke-linejoin="round">
    ${stroke('M180 84q19 2 16-12c-3-9-14-2-6 3', 5, DEEP_PINK)}
    ${stroke('M88 128v18M138 128v18', 19, DEEP_PINK)}
    ${stroke('M66 122v27M158 116v33', 20, PINK)}
    <ellipse cx="112" cy="86" rx="74" ry="56" fill=${PINK}/>
    <path d="M100 31q40-5 68 19v42q0 20-20 20h-28q-20 0-20-20z" fill=${RED} stroke=${GOLD} stroke-width="3.5"/>
    ${stroke('M114 114v8M134 114v10M154 113v8', 4, '#dfa22f')}
    <circle cx="58" cy="84" r="44" fill="#ee8f9466"/>
    <path d="M17 66q-13-22-3-37 20 0 30 15M64 43q11-15 30-14 9 16-4 37" fill=${DEEP_PINK}/>
    <ellipse cx="54" cy="80" rx="45" ry="42" fill="#fecbc4"/>
    ${stroke('M21 90h4M82 90h4', 13, '#f9a2a2')}
    <ellipse cx="53" cy="88" rx="17" ry="12" fill=${DEEP_PINK}/>
    ${stroke('M47 86v4M59 86v4', 4.5, '#9c3f4c')}
    ${FACES[mood]()}
  </g>
`;

export const piggyBank = (mood: Mood): TemplateResult =>
  html`<svg class="pig" viewBox="0 0 200 160" aria-hidden="true">${pigShapes(mood)}</svg>`;

/** The scene in which a pig stands on a drum before the moon: 20em by 12em, as large as fits. */
export const pigSceneStyles = css`
  .arena {
    display: grid;
    place-content: center;
    container-type: size;
  }
  .set {
    position: relative;
    width: 20em;
    height: 12em;
    font-size: min(5cqw, 8.33cqh);
  }
  .set > *,
  .pool {
    position: absolute;
  }
  .moon {
    border-radius: 50%;
    box-shadow: 0 0 2.4em #ffd77a77;
  }
  .drum {
    inset: 8.3em 0.3em 0.7em;
    border: 0.12em solid var(--db-gold);
    border-radius: 50%;
    box-shadow: 0 0.45em #6d1216;
  }
`;
