import { html } from 'lit';
import { live } from 'lit/directives/live.js';
import { onValue } from '../../ui/input.js';
import { classes, nameOf, type Class } from './store/classes.js';

/** A list to choose a class from: by default the one that this device works with. */
export const classPicker = (
  label: string,
  among: readonly Class[] = classes.all,
  chosen = classes.currentId,
  choose = (id: string) => classes.choose(id),
) => html`
  <label class="field">
    ${label}
    <select @change=${onValue(choose)}>
      ${among.map((one) => html`<option value=${one.id} .selected=${live(one.id === chosen)}>${nameOf(one)}</option>`)}
    </select>
  </label>
`;
