import type { PasteMessages } from './messages/index.js';
import { COLUMN_ROLES, type Answers, type Question, type RowRole } from './reader/types.js';

const QUOTED = 3;
const QUOTE_LENGTH = 40;

/** The first few of some texts from the list, in quotation marks. */
export function quote(texts: readonly string[], messages: PasteMessages): string {
  const all = [...new Set(texts)];
  const shown = all.slice(0, QUOTED).map((text) => {
    const characters = Array.from(text);
    return characters.length > QUOTE_LENGTH
      ? `${characters.slice(0, QUOTE_LENGTH).join('')}…`
      : text;
  });
  return messages.quote(shown, all.length - shown.length);
}

/** Earlier answers with a later one. A split changes the grid, so roles given before it lapse. */
export const withAnswer = (answers: Answers, answer: Answers): Answers => ({
  ...answers,
  ...answer,
  splits: { ...answers.splits, ...answer.splits },
  columns: { ...answers.columns, ...answer.columns },
  rows: answer.splits ? {} : { ...answers.rows, ...answer.rows },
});

/** A question in words, with the answers that it can be given. */
export function ask(
  question: Question,
  messages: PasteMessages,
  tables: boolean,
): { text: string; options: [label: string, answer: Answers][] } {
  const { answers, questions } = messages;
  const about = question.kind === 'split' ? question.about.slice(0, 1) : question.about;
  const text = questions[question.kind](quote(about, messages));
  const options = (): [string, Answers][] => {
    switch (question.kind) {
      case 'column':
        return columnRoles(tables).map((role) => [
          messages.columnRoles[role],
          { columns: { [question.column]: role } },
        ]);
      case 'split':
        return (['one', 'several', 'remark'] as const).map((split) => [
          answers[split],
          { splits: { [question.joint]: split } },
        ]);
      case 'blanks':
        return (['above', 'none'] as const).map((blanks) => [answers[blanks], { blanks }]);
      case 'named':
        return [
          [answers.number(question.numbers.map(messages.table).join(' · ')), { named: 'number' }],
          [answers.none, { named: 'none' }],
        ];
      default: {
        const all = (role: RowRole) => ({
          rows: Object.fromEntries(question.rows.map((row) => [row, role])),
        });
        const leave: [string, Answers] = [answers.ignore, all('ignore')];
        if (question.kind === 'nameless') return [leave];
        if (question.kind === 'absent') return [[answers.include, all('person')], leave];
        return [[answers.person, all('person')], [answers.heading, all('heading')], leave];
      }
    }
  };
  return { text, options: options() };
}

export const columnRoles = (tables: boolean) =>
  COLUMN_ROLES.filter((role) => tables || role !== 'table');
