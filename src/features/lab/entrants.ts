import { levelName } from '../../table/board/info.js';
import { info } from '../../games/pig/info.js';
import { distinct } from '../../common/text.js';
import { PIG_LEVELS } from '../../games/pig/rules/settings.js';
import type { SavedStrategy } from './storage.js';
import type { Language } from '../../common/language.js';
import type { Definition } from './engine/definition.js';
import type { Draft } from './library.js';
import type { Entrant } from './run.js';
import { labWords, type LabWords } from './messages/index.js';

/** What a strategy does, in a few words. */
export function describe(definition: Definition, words: LabWords): string {
  if (definition.kind === 'level') return words.levels[definition.level];
  return definition.kind === 'code' ? words.code : words[definition.kind](definition.limit);
}

export const nameOf = ({ name, definition }: Draft, words: LabWords): string =>
  name || (definition.kind === 'code' ? words.unnamed : describe(definition, words));

/** The built-in levels and then the reader's strategies, each with a name that no other has. */
export function entrantsOf(strategies: readonly SavedStrategy[], language: Language): Entrant[] {
  const all: Entrant[] = [
    ...PIG_LEVELS.map((level) => ({
      id: level,
      name: levelName(info, language, level, 2),
      definition: { kind: 'level', level } as const,
    })),
    ...strategies.map((saved) => ({ ...saved, name: nameOf(saved, labWords.in(language)) })),
  ];
  const names = distinct(all.map(({ name }) => name));
  return all.map(({ id, definition }, index) => ({ id, definition, name: names[index] ?? '' }));
}
