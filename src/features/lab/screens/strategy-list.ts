import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import { repeat } from 'lit/directives/repeat.js';
import type { Language } from '../../../common/language.js';
import { copyIcon, plusIcon, settingsIcon } from '../../../ui/theme/icons.js';
import { sourceOf, type OwnDefinition } from '../../class/store/strategies.js';
import { describe } from '../entrants.js';
import { library, MAX_STRATEGIES } from '../library.js';
import { labMessages } from '../messages/index.js';
import type { Entrant } from '../run.js';
import './tidying.js';

const STARTERS: OwnDefinition[] = [
  { kind: 'hold', limit: 25 },
  { kind: 'rolls', limit: 5 },
  { kind: 'code', source: sourceOf({ kind: 'hold', limit: 15 }) },
];

const playIcon = html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
  <path d="M8 5l11 7-11 7z" />
</svg>`;

interface ListProps {
  language: Language;
  all: Entrant[];
  entered: Entrant[];
  add: (definition: OwnDefinition) => void;
  paste: () => void;
  edit: (id: string) => void;
  play: (entrant: Entrant) => void;
}

/** The strategies, with a tick for each that is entered, and the ways to add more. */
export function strategyList(props: ListProps) {
  const { language, all, entered } = props;
  const messages = labMessages.in(language);
  const { strategies, settings } = library;
  return html`
    <section class="card stack" aria-labelledby="strategies">
      <div class="row heading">
        <h3 id="strategies">${messages.strategies}</h3>
        <span class="hint">${messages.entered(entered.length)}</span>
      </div>
      <ul>
        ${repeat(
          all,
          ({ id }) => id,
          (one) => row(one, entered.includes(one), props),
        )}
      </ul>
      ${strategies.length < MAX_STRATEGIES ? adders(props) : html`<p class="notice">${messages.full(MAX_STRATEGIES)}</p>`}
      ${strategies.length > 1 ? html`<dicebowl-lab-tidying .ticked=${strategies.filter(({ id }) => !settings.leftOut.includes(id))}></dicebowl-lab-tidying>` : nothing}
    </section>
  `;
}

function row(entrant: Entrant, entered: boolean, { language, edit, play }: ListProps) {
  const messages = labMessages.in(language);
  const { id, name, definition } = entrant;
  const does = describe(definition, messages);
  const toggle = () => {
    const others = library.settings.leftOut.filter((other) => other !== id);
    library.configure({ leftOut: entered ? [...others, id] : others });
  };
  const action = (label: string, icon: unknown, act: () => void) =>
    html`<button class="icon-button" aria-label=${label} title=${label} @click=${act}>
      ${icon}
    </button>`;
  return html`
    <li>
      <label>
        <input type="checkbox" .checked=${live(entered)} @change=${toggle} />
        <span
          ><bdi>${name}</bdi>
          ${does === name ? nothing : html`<span class="hint">${does}</span>`}</span
        >
      </label>
      ${definition.kind === 'level' ? nothing : action(messages.edit(name), settingsIcon(), () => edit(id))}
      ${action(messages.playAgainst(name), playIcon, () => play(entrant))}
    </li>
  `;
}

function adders({ language, add, paste }: ListProps) {
  const messages = labMessages.in(language);
  return html`
    <div class="adders" role="group" aria-label=${messages.add}>
      ${STARTERS.map(
        (starter) =>
          html`<button class="button" @click=${() => add(starter)}>
            ${plusIcon()}${messages.kinds[starter.kind]}
          </button>`,
      )}
      <button class="button" @click=${paste}>${copyIcon()}${messages.paste}</button>
    </div>
  `;
}
