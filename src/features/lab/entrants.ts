import { levelName } from '../../table/board/info.js';
import { info } from '../../games/pig/info.js';
import { distinct } from '../../common/text.js';
import { PIG_LEVELS } from '../../games/pig/rules/settings.js';
import type { Draft, SavedStrategy } from '../class/store/strategies.js';
import type { Language } from '../../common/language.js';
import type { Definition } from './engine/definition.js';
import type { Entrant } from './run.js';
import { labMessages, type LabMessages } from './messages/index.js';

/** What a strategy does, in a few words. */
export function describe(definition: Definition, messages: LabMessages): string {
  if (definition.kind === 'level') return messages.levels[definition.level];
  return definition.kind === 'code' ? messages.code : messages[definition.kind](definition.limit);
}

export const nameOf = ({ name, definition }: Draft, messages: LabMessages): string =>
  name || (definition.kind === 'code' ? messages.unnamed : describe(definition, messages));

/** The built-in levels and then the reader's strategies, each with a name that no other has. */
export function entrantsOf(strategies: readonly SavedStrategy[], language: Language): Entrant[] {
  const all: Entrant[] = [
    ...PIG_LEVELS.map((level) => ({
      id: level,
      name: levelName(info, language, level, 2),
      definition: { kind: 'level', level } as const,
    })),
    ...strategies.map((saved) => ({ ...saved, name: nameOf(saved, labMessages.in(language)) })),
  ];
  const names = distinct(all.map(({ name }) => name));
  return all.map(({ id, definition }, index) => ({ id, definition, name: names[index] ?? '' }));
}
