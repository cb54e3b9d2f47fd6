import { css, html, LitElement, type ReactiveController, type ReactiveElement } from 'lit';
import { define } from '../../../../ui/define.js';
import { focused } from '../../../../ui/focus.js';
import type { Language } from '../../../../common/language.js';
import { baseMessages } from '../../../../ui/messages/index.js';
import { deskMessages } from '../../messages/index.js';

const styles = css`
  :host {
    all: initial;
    display: block;
    min-height: 100vh;
    background: #fff;
    color: #000;
    color-scheme: only light;
    font:
      11pt/1.35 system-ui,
      sans-serif;
    overflow-wrap: anywhere;
  }
  * {
    box-sizing: border-box;
  }
  h1,
  h2,
  p {
    margin: 0;
  }
  .tools {
    position: sticky;
    top: 0;
    display: flex;
    justify-content: center;
    gap: 1em;
    padding: 0.6em;
    border-bottom: 1px solid #999;
    background: #fbeed8;
  }
  button {
    min-height: 44px;
    padding: 0 1.5em;
    font: inherit;
  }
  .pages {
    max-width: 190mm;
    margin: auto;
    padding: 1em;
  }

  /* Two to a sheet of A4 or Letter. */
  .table-card {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(70mm, 1fr));
    align-items: center;
    gap: 6mm;
    min-height: 116mm;
    margin-bottom: 4mm;
    padding: 7mm;
    border: 1.2mm double #ad1f1c;
    border-radius: 5mm;
    font-size: 14pt;
    text-align: center;
    break-inside: avoid;
  }
  .table-card h1 {
    margin: 3mm 0;
    color: #ad1f1c;
    font:
      700 48pt/1.1 Georgia,
      'Songti SC',
      serif;
  }
  .title {
    font-size: 18pt;
    font-weight: 600;
  }
  .names {
    margin-top: 4mm;
    font-size: 12pt;
    word-break: keep-all;
  }
  svg {
    display: block;
  }
  code {
    font-size: 11pt;
  }
  .table-card code {
    display: block;
  }

  .account {
    margin-bottom: 10mm;
  }
  .account + .account {
    break-before: page;
  }
  h1 + table {
    margin-top: 3mm;
  }
  table {
    width: 100%;
    border-collapse: collapse;
  }
  tbody {
    break-inside: avoid;
  }
  th,
  td {
    padding: 0.7mm 2mm;
    border: 1px solid #777;
    text-align: start;
  }
  /* In the head of a table, so that it is repeated where the table takes two sheets. */
  .heading {
    padding: 0 0 3mm;
    border: 0;
  }
  .number {
    text-align: end;
    white-space: nowrap;
  }
  .signature {
    width: 24%;
    height: 12mm;
  }
  thead .signature {
    height: auto;
  }
  .sum {
    font-weight: 700;
  }

  @media print {
    :host {
      min-height: 0;
    }
    .tools {
      display: none;
    }
    .pages {
      max-width: none;
      /* Half of a table’s outer border lies outside it. */
      padding: 0 1px;
    }
  }
`;

/** Pages as they will be printed. It fires `close`. */
export class Printout extends LitElement {
  static override styles = styles;

  pages: unknown;
  language: Language = 'en';

  protected override firstUpdated(): void {
    this.renderRoot.querySelector('button')?.focus();
  }

  protected override render() {
    const { language } = this;
    const close = () => this.dispatchEvent(new Event('close'));
    return html`<main
      lang=${language}
      @keydown=${({ key }: KeyboardEvent) => key === 'Escape' && close()}
    >
      <div class="tools">
        <button @click=${() => print()}>${deskMessages.in(language).print}</button>
        <button @click=${close}>${baseMessages.in(language).close}</button>
      </div>
      <div class="pages">${this.pages}</div>
    </main>`;
  }
}

define('dicebowl-printout', Printout);

/**
 * Shows a printout in place of the whole page, until it is closed. Phones print neither a frame nor
 * what is there only while `print()` runs, and a shadow root's styles cannot hide the page around it.
 */
export class Printer implements ReactiveController {
  #close?: () => void;

  constructor(host: ReactiveElement) {
    host.addController(this);
  }

  show(pages: unknown, language: Language): void {
    this.#close?.();
    const opener = focused();
    const others = [...document.body.children]
      .filter((child) => child instanceof HTMLElement)
      .map(({ style }) => ({ style, display: style.display }));
    const printout = Object.assign(new Printout(), { pages, language });
    for (const { style } of others) style.display = 'none';
    document.body.append(printout);
    this.#close = () => {
      this.#close = undefined;
      printout.remove();
      for (const { style, display } of others) style.display = display;
      if (opener instanceof HTMLElement) opener.focus();
    };
    printout.addEventListener('close', this.#close);
  }

  hostDisconnected(): void {
    this.#close?.();
  }
}
