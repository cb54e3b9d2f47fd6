import { html } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import type { Language } from '../../../../common/language.js';
import { bobingMessages } from '../../../../games/bobing/messages/index.js';
import { define } from '../../../../ui/define.js';
import { listOf } from '../../../../ui/messages/index.js';
import { changesBetween } from '../../logic/accounts.js';
import { keeperCode, type KeeperRequest } from '../../logic/keeper.js';
import type { Question } from '../../logic/ledger.js';
import type { Organiser } from '../../logic/organiser.js';
import { isPlayed } from '../../logic/result.js';
import type { Difference } from '../../logic/terms.js';
import { deskMessages, partyMessages } from '../../messages/index.js';
import { button } from '../part.js';
import { DeskPart, deskStyles, type DeskProps } from './part.js';

function differenceIn({ key, played, planned }: Difference, language: Language): string {
  const messages = deskMessages.in(language).questions;
  const { tiers, sheets } = bobingMessages.in(language);
  const name = { ...tiers, ...sheets.houseRules, ...sheets.switches, ...messages.terms }[key];
  const shown = (value: Difference['played']) => {
    if (value === 'simple' || value === 'traditional') return sheets.ruleSets[value];
    return typeof value === 'number' ? String(value) : value ? messages.on : messages.off;
  };
  return messages.difference(
    typeof name === 'string' ? name : name[0],
    shown(played),
    shown(planned),
  );
}

/** What the organiser must know to answer, a sentence to a line. */
export function linesOf(question: Question, language: Language): string[] {
  const { about, result, counted, differences, doubts } = question;
  const messages = deskMessages.in(language).questions;
  const table = partyMessages.in(language).table(result.table);
  if (about === 'change') {
    const { tiers } = bobingMessages.in(language);
    const signed = new Intl.NumberFormat(language, { signDisplay: 'always' });
    const changes = changesBetween(counted, result).map(
      ({ name, tier, count }) => `${name} · ${tiers[tier]} ${signed.format(count)}`,
    );
    return [messages.change(table), ...(changes.length > 0 ? changes : [messages.noChange])];
  }
  const names = result.players.map(({ name }) => name);
  return [
    messages.game(table, result.rolls),
    messages.players(listOf(names, language)),
    ...differences.map((difference) => differenceIn(difference, language)),
    ...doubts.map((doubt) => messages.doubts[doubt]),
    ...(counted && isPlayed(counted) ? [messages.rival(counted.rolls)] : []),
  ];
}

export const questionBox = ([first, ...details]: readonly unknown[], answers: unknown) =>
  html`<div class="notice question">
    <div>
      <p><b>${first}</b></p>
      ${details.map((line) => html`<p>${line}</p>`)}
    </div>
    <div class="row actions">${answers}</div>
  </div>`;

/** All that waits for the organiser's answer. */
export class PartyQuestions extends DeskPart {
  static override styles = deskStyles;

  protected draw({ organiser }: DeskProps) {
    const { questions: messages, dismiss } = this.deskMessages();
    const { questions, callers, books } = organiser;
    return html`<div class="stack">
      ${this.refused()}
      ${repeat(
        questions,
        ({ result }) => result.match,
        (question) => this.#question(organiser, question),
      )}
      ${callers.requests.map((request) => this.#request(organiser, request))}
      ${books.amended.map((table) =>
        questionBox(
          [messages.amended(this.messages().table(table))],
          button(dismiss, () => books.dismissAmendment(table)),
        ),
      )}
    </div>`;
  }

  #question(organiser: Organiser, question: Question) {
    const { questions: messages, card } = this.deskMessages();
    const [yes, no] =
      question.about === 'game'
        ? [messages.count, card.voidIt]
        : [messages.accept, messages.decline];
    const accept = () => this.attempt(() => organiser.accept(question.result));
    return questionBox(linesOf(question, this.language), [
      question.doubts.includes('players') ? undefined : button(yes, accept, 'gold'),
      button(no, () => this.attempt(() => organiser.decline(question))),
    ]);
  }

  #request(organiser: Organiser, request: KeeperRequest) {
    const messages = this.deskMessages().questions;
    const { table, keeper } = request;
    const throws = organiser.ledger.current(table)?.result.rolls ?? 0;
    const asked = messages.keeper(this.messages().table(table), keeperCode(keeper), throws);
    return questionBox(
      [asked, ...(organiser.table(table).connected ? [messages.keeperHere] : [])],
      [
        button(messages.allow, () => this.attempt(() => organiser.allowKeeper(request)), 'gold'),
        button(messages.refuse, () => organiser.callers.turnDown(request)),
      ],
    );
  }
}

define('dicebowl-party-questions', PartyQuestions);
