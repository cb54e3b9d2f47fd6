import { html, render } from 'lit';
import { unsafeHTML } from 'lit/directives/unsafe-html.js';
import '../../index.js';
import { copyText } from '../../ui/copy.js';
import { LANGUAGE_NAMES, LANGUAGES } from '../../common/language.js';
import { Preferences } from '../../ui/preferences.js';
import { examples, type Example } from './examples.js';
import './jade.css';
import { embeddingWords, type Words } from './messages/index.js';

const reader = new Preferences();
let lastCopy: { example: Example; worked: boolean } | undefined;

async function copy(example: Example, { currentTarget: button }: Event): Promise<void> {
  if (!(button instanceof HTMLElement)) return;
  lastCopy = { example, worked: await copyText(example.code, button) };
  await draw();
}

function section(example: Example, words: Words) {
  const { title, text } = words.examples[example.name];
  const outcome = lastCopy?.worked ? words.copied : words.notCopied;
  return html`
    <section aria-labelledby=${example.name}>
      <div class="about">
        <h2 id=${example.name}>${title}</h2>
        <p>${text}</p>
        <pre translate="no"><code>${example.code}</code></pre>
        <p class="copy">
          <button @click=${(event: Event) => copy(example, event)}>${words.copy}</button>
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
        ${LANGUAGE_NAMES[language]}
      </button>
    `,
  );

const page = (words: Words) => html`
  <header>
    <nav>
      <a href="./"><img src="icons/icon.svg" alt="" width="36" height="36" />${words.play}</a>
      <div role="group" aria-label=${words.language}>${languageButtons()}</div>
    </nav>
    <h1>${words.title}</h1>
    <p>${words.lead}</p>
  </header>
  <main>${examples.map((example) => section(example, words))}</main>
  <footer>${words.more}</footer>
`;

async function draw(): Promise<void> {
  const { language } = reader;
  await embeddingWords.load(language);
  const words = embeddingWords.in(language);
  document.documentElement.lang = language;
  document.title = words.title;
  render(page(words), document.body);
  for (const element of document.querySelectorAll('.live > *')) {
    element.setAttribute('lang', language);
  }
  // This page makes a new code at each visit, so its invitations lead to the game instead.
  document.querySelector('[room]')?.setAttribute('invite-url', './#/room/{code}');
}

reader.changed.subscribe(() => void draw());
// The very file that the page shows as code, run once its element is there.
void draw().then(() => import('./opponent.js'));
