import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import { onValue } from '../input.js';
import type { PasteMessages } from './messages/index.js';
import { columnRoles } from './questions.js';
import type { Reading } from './reader/index.js';
import { ROW_ROLES, type Answers } from './reader/types.js';

/** Of a long list's people, so many show until all are asked for. Every other row always does. */
const FIRST_ROWS = 40;

export interface GridProps {
  reading: Reading;
  tables: boolean;
  whole: boolean;
  onWhole: () => void;
  onAnswer: (answer: Answers) => void;
}

function select<Role extends string>(
  label: string,
  roles: readonly Role[],
  names: Record<Role, string>,
  value: Role,
  onChange: (role: Role) => void,
) {
  const change = onValue((chosen) => onChange(roles.find((role) => role === chosen) ?? value));
  return html`<select aria-label=${label} @change=${change}>
    ${roles.map((role) => html`<option value=${role} .selected=${live(role === value)}>${names[role]}</option>`)}
  </select>`;
}

/** The paste as rows and columns, each with its role, which can be changed. */
export function grid(
  { reading, tables, whole, onWhole, onAnswer }: GridProps,
  messages: PasteMessages,
) {
  const { question, rows } = reading;
  const columns = reading.columns.map((role) => (role === 'table' && !tables ? 'ignore' : role));
  const askedRows = new Set(question && 'rows' in question ? question.rows : []);
  const askedColumn = question?.kind === 'column' ? question.column : -1;
  const shown = [...rows.entries()].filter(
    ([at, role]) => whole || at < FIRST_ROWS || role !== 'person' || askedRows.has(at),
  );
  return html`
    <div class="grid" role="group" aria-label=${messages.grid} tabindex="0">
      <table>
        <thead>
          <tr>
            <td></td>
            ${columns.map(
              (role, at) =>
                html`<th scope="col" class=${at === askedColumn ? 'asked' : ''}>
                  ${select(messages.column(at + 1), columnRoles(tables), messages.columnRoles, role, (next) => onAnswer({ columns: { [at]: next } }))}
                </th>`,
            )}
          </tr>
        </thead>
        <tbody>
          ${shown.map(
            ([at, role]) =>
              html`<tr class="${role} ${askedRows.has(at) ? 'asked' : ''}">
                <th scope="row">
                  ${select(messages.row(at + 1), ROW_ROLES, messages.rowRoles, role, (next) => onAnswer({ rows: { [at]: next } }))}
                </th>
                ${reading.grid[at]?.map((cell, column) => html`<td class=${column === askedColumn ? 'asked' : (columns[column] ?? '')}>${cell}</td>`)}
              </tr>`,
          )}
        </tbody>
      </table>
    </div>
    ${shown.length < rows.length ? html`<button class="button quiet" @click=${onWhole}>${messages.showAll(rows.length)}</button>` : nothing}
  `;
}
