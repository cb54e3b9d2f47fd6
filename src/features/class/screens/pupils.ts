import { html, nothing } from 'lit';
import { property, state } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import * as v from 'valibot';
import type { Go } from '../../../app/place.js';
import { info } from '../../../games/greedy-pig/info.js';
import { greedyForm } from '../../../games/greedy-pig/board/sheets/form.js';
import { outline, settingsSchema } from '../../../games/greedy-pig/rules/settings.js';
import { newCode } from '../../../room/code.js';
import { nickname } from '../../../storage/preferences.js';
import { matchName } from '../../../table/board/info.js';
import { define } from '../../../ui/define.js';
import { Localized } from '../../../ui/localized.js';
import { PasteFold } from '../../../ui/paste-box/fold.js';
import { controls } from '../../../ui/theme/controls.js';
import { fields } from '../../../ui/theme/fields.js';
import { closeIcon } from '../../../ui/theme/icons.js';
import { reportValidity } from '../../../ui/validity.js';
import { classMessages } from '../messages/index.js';
import { classes, nameOf, type Class } from '../store/classes.js';
import { classStyles } from './styles.js';

/** One class's list, and the start of a game with those of it who are here. */
export class Pupils extends Localized {
  static override styles = [controls, fields, classStyles];

  @property({ attribute: false }) group?: Class;
  @property({ attribute: false }) go?: Go;

  /** The places in the list of those who are away today. */
  @state() private absent: readonly number[] = [];
  /** The list as it was before pupils were taken off it, and what to say of that. */
  @state() private undo?: { pupils: string[]; absent: readonly number[]; said: string };

  readonly #messages = this.translator(classMessages);
  readonly #paste = new PasteFold(this);

  protected override render() {
    const { group, language } = this;
    if (!group) return nothing;
    const messages = this.#messages();
    const { pupils, settings } = group;
    const add = (names: string[]) => {
      this.undo = undefined;
      classes.put({ ...group, pupils: [...pupils, ...names] });
    };
    const replace = (names: string[]) => this.#change(group, names, [], messages.replaced);
    const form = greedyForm({
      settings,
      aids: group.aids,
      seats: pupils.length,
      computers: 0,
      readonly: false,
      onChange: (change) =>
        classes.put({
          ...group,
          aids: [...(change.aids ?? group.aids)],
          settings: v.parse(settingsSchema, change.settings ?? settings),
        }),
    });
    return html`
      <div class="stack">
        <section class="stack">
          <h3>
            ${matchName(info, { rules: outline.settle(settings, { seats: 0, computers: 0 }) }, language)}
          </h3>
          <div class="row">
            <button class="button primary" @click=${() => this.#playHere(group)}>
              ${messages.playHere}
            </button>
            <button class="button" @click=${() => this.#openRoom(group)}>
              ${messages.withPhones}
            </button>
          </div>
        </section>
        <div>
          <details>
            <summary>${messages.rules}</summary>
            <div class="stack">${form}</div>
          </details>
          ${pupils.length > 0 ? this.#list(group) : nothing} ${this.#undoLine(group)}
          ${this.#paste.render(language, outline.seats.max - pupils.length, add, { count: pupils.length, replace })}
        </div>
      </div>
    `;
  }

  #list(group: Class) {
    const messages = this.#messages();
    const { pupils } = group;
    const row = (name: string, at: number) => {
      const others = this.absent.filter((other) => other !== at);
      const here = others.length === this.absent.length;
      const remove = () =>
        this.#change(
          group,
          pupils.filter((_, other) => other !== at),
          others.map((other) => (other > at ? other - 1 : other)),
          messages.removed(name),
        );
      return html`<li>
        <label>
          <input
            type="checkbox"
            .checked=${live(here)}
            @change=${() => (this.absent = here ? [...others, at] : others)}
          />
          <bdi>${name}</bdi>
        </label>
        <button
          class="icon-button"
          aria-label=${messages.remove(name)}
          data-means="${at} ${pupils.length}"
          @click=${remove}
        >
          ${closeIcon()}
        </button>
      </li>`;
    };
    return html`<details>
      <summary>
        ${messages.pupils}
        <span class="hint"
          >${messages.here(pupils.length - this.absent.length, pupils.length)}</span
        >
      </summary>
      <div class="stack">
        <p class="hint">${messages.aboutAbsent}</p>
        <ul class="pupils">
          ${pupils.map(row)}
        </ul>
      </div>
    </details>`;
  }

  #undoLine(group: Class) {
    const { undo } = this;
    const restore = () => {
      if (!undo) return;
      classes.put({ ...group, pupils: undo.pupils });
      [this.absent, this.undo] = [undo.absent, undefined];
    };
    return html`<div role="status">
      ${undo && html`<p class="notice">${undo.said}<button class="button" @click=${restore}>${this.#messages().undo}</button></p>`}
    </div>`;
  }

  #change(group: Class, pupils: string[], absent: number[], said: string): void {
    this.undo = { pupils: group.pupils, absent: this.absent, said };
    this.absent = absent;
    classes.put({ ...group, pupils });
  }

  async #playHere(group: Class): Promise<void> {
    // A list that is still in its box would be left behind.
    if (!(await reportValidity(this.renderRoot))) return;
    const seats = group.pupils
      .filter((_, at) => !this.absent.includes(at))
      .map((name) => ({ name }));
    const setup = { settings: group.settings, aids: [], seats };
    this.go?.({ at: 'game', info, setup, title: nameOf(group), opening: 'new' });
  }

  #openRoom(group: Class): void {
    const preset = { title: nameOf(group), settings: group.settings, aids: group.aids };
    this.go?.({ at: 'room', code: newCode(), creating: info, preset, nickname: nickname.read() });
  }
}

define('dicebowl-class-pupils', Pupils);
