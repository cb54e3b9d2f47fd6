import { css, html, type ReactiveControllerHost } from 'lit';
import { bobingMessages } from '../../../games/bobing/messages/index.js';
import { judge } from '../../../games/bobing/rules/judge.js';

import { WakeLock } from '../../../table/frame/wake-lock.js';
import { updateButton } from '../../../table/room/update.js';
import type { Setup } from '../logic/setup.js';
import { face, faceStyles } from '../../../ui/die/face.js';
import { Localized } from '../../../ui/localized.js';
import { listOf } from '../../../ui/messages/index.js';

import { controls } from '../../../ui/theme/controls.js';
import { fields } from '../../../ui/theme/fields.js';
import { warningIcon } from '../../../ui/theme/icons.js';
import { partyMessages } from '../messages/index.js';

export const partStyles = [
  controls,
  fields,
  faceStyles,
  css`
    h1,
    h2 {
      color: var(--db-gold-text);
      overflow-wrap: anywhere;
    }
    ul {
      margin: 0;
      padding: 0;
      list-style: none;
    }
    .dice {
      display: inline-flex;
      flex-wrap: wrap;
      gap: 0.22em;
      font-size: var(--db-em);
    }
    /* A list of names breaks between them, in Chinese too. */
    .names {
      word-break: keep-all;
      overflow-wrap: anywhere;
    }
    .notice > span {
      flex: 1;
    }
    .actions > .button {
      flex: 1 1 auto;
    }
  `,
];

export const warning = (text: string | false | undefined) =>
  text
    ? html`<p class="notice bad" role="alert">${warningIcon()}<span>${text}</span></p>`
    : undefined;

export const button = (label: unknown, run: (event: Event) => unknown, kind = '') =>
  html`<button class="button ${kind}" @click=${run}>${label}</button>`;

export const dice = (faces: readonly number[]) =>
  html`<span class="dice">${faces.map((value) => face(value))}</span>`;

/** Keeps the screen on for as long as the element is on the page. */
export function keepAwake(host: ReactiveControllerHost): void {
  const lock = new WakeLock();
  host.addController({
    hostConnected: () => lock.want(true),
    hostDisconnected: () => lock.want(false),
  });
}

/** An element that draws some of a party. */
export abstract class PartyPart extends Localized {
  protected readonly messages = this.translator(partyMessages);
  protected readonly gameMessages = this.translator(bobingMessages);

  protected titleOf(plan: Setup | undefined): string {
    return plan?.title.length ? plan.title : this.messages().party;
  }

  protected rankOf(faces: readonly number[], { settings }: Setup): string {
    const { rank } = judge(faces, settings.rules ?? 'traditional', settings.houseRules);
    return this.gameMessages().ranks[rank];
  }

  protected otherVersion() {
    return html`<div class="stack">
      ${warning(this.messages().guest.otherVersion)}${updateButton()}
    </div>`;
  }

  protected listOf(items: readonly string[]): string {
    return listOf(items, this.language);
  }
}
