import { html, render } from 'lit';
import { unsafeHTML } from 'lit/directives/unsafe-html.js';
import '../../index.js';
import { INVITATION_HASH } from '../../table/room/addresses.js';
import { loadLanguage } from '../../ui/catalogue.js';
import { copyText } from '../../ui/copy.js';
import { languageName, LANGUAGES } from '../../common/language.js';
import { Preferences } from '../../ui/preferences.js';
import { examples, type Example } from './examples.js';
import './jade.css';
import { embeddingMessages, type Messages } from './messages/index.js';

const reader = new Preferences();
let lastCopy: { example: Example; worked: boolean } | undefined;

async function copy(example: Example, { currentTarget: button }: Event): Promise<void> {
  if (!(button instanceof HTMLElement)) return;
  lastCopy = { example, worked: await copyText(example.code, button) };
  await draw();
}

function section(example: Example, messages: Messages) {
  const { title, text } = messages.examples[example.name];
  const outcome = lastCopy?.worked ? messages.copied : messages.notCopied;
  return html`
    <section aria-labelledby=${example.name}>
      <div class="about">
        <h2 id=${example.name}>${title}</h2>
        <p>${text}</p>
        <pre translate="no"><code>${example.code}</code></pre>
        <p class="copy">
          <button @click=${(event: Event) => copy(example, event)}>${messages.copy}</button>
          <span role="status">${lastCopy?.example === example ? outcome : ''}</span>
        </p>
      </div>
      <div class="live">${unsafeHTML(example.markup)}</div>
    </section>
  `;
}

const languageButtons = () =>
  LANGUAGES.map(
    (language) => html`
      <button
        lang=${language}
        aria-pressed=${language === reader.language}
        @click=${() => reader.choose('lang', language)}
      >
        ${languageName(language)}
      </button>
    `,
  );

const page = (messages: Messages) => html`
  <header>
    <nav>
      <a href="./"><img src="icons/icon.svg" alt="" width="36" height="36" />${messages.play}</a>
      <div role="group" aria-label=${messages.language}>${languageButtons()}</div>
    </nav>
    <h1>${messages.title}</h1>
    <p>${messages.lead}</p>
  </header>
  <main>${examples.map((example) => section(example, messages))}</main>
  <footer>${messages.more}</footer>
`;

async function draw(): Promise<void> {
  const { language } = reader;
  await loadLanguage(language);
  const messages = embeddingMessages.in(language);
  document.documentElement.lang = language;
  document.title = messages.title;
  render(page(messages), document.body);
  for (const element of document.querySelectorAll('.live > :not(ul)')) {
    element.setAttribute('lang', language);
  }
  // This page makes a new code at each visit, so its invitations lead to the game instead.
  document.querySelector('[room]')?.setAttribute('invite-url', `./${INVITATION_HASH}`);
}

reader.changed.subscribe(() => void draw());
// The very files that the page shows as code, run once their elements are there.
void draw().then(() => Promise.all([import('./opponent.js'), import('./winners.js')]));
