import type { Language } from '../../../../common/language.js';
import { listOf } from '../../../../ui/messages/index.js';
import type { Decision, Target } from '../../logic/decisions.js';
import { deskMessages, partyMessages } from '../../messages/index.js';

const MAX_NAMED = 4;

/** A few tables by name, and more by their number. */
export function tablesOf(targets: readonly Target[], language: Language): string {
  if (targets.length > MAX_NAMED) return deskMessages.in(language).history.tables(targets.length);
  const names = targets.map(({ table }) => partyMessages.in(language).table(table));
  return listOf(names, language);
}

/** A decision in plain words. An undo has none: it shows on the decision that it took back. */
export function describe(decision: Decision, language: Language): string {
  const { history: messages, card } = deskMessages.in(language);
  const tables = tablesOf(decision.targets, language);
  switch (decision.type) {
    case 'finish': {
      const { how } = decision;
      return typeof how === 'number' ? messages.laps(tables, how) : messages[how](tables);
    }
    case 'move':
      return messages.move(decision.name, tablesOf(decision.targets.slice(1), language));
    case 'send':
      return messages.send(decision.name ?? card.sendNobody, tables);
    case 'final':
      return messages.final(decision.finalists.length);
    case 'call-off':
    case 'close':
    case 'reset':
      return messages[decision.type];
    case 'undo':
      return '';
    default:
      return messages[decision.type](tables);
  }
}
