/**
 * Each language with its name for itself, so that a reader can find theirs from any other, and the
 * tags that ask for it.
 */
const TABLE = {
  en: { name: 'English', tags: /^en\b/ },
  'zh-Hans': { name: '简体中文', tags: /^(zh|cmn)\b(?!.*-(hant|tw|hk|mo)\b)|-hans\b/ },
  'zh-Hant': { name: '繁體中文', tags: /^(zh|cmn|yue)\b/ },
};

export type Language = keyof typeof TABLE;

export const LANGUAGES = Object.keys(TABLE) as Language[];

export const languageName = (language: Language): string => TABLE[language].name;

/** The tags that ask for a language, in lower case. The first language that matches wins. */
export const tagsOf = (language: Language): RegExp => TABLE[language].tags;

function match(tag: string): Language | undefined {
  const plain = tag.trim().toLowerCase().replaceAll('_', '-');
  return LANGUAGES.find((language) => tagsOf(language).test(plain));
}

/** Our language nearest to the first of these tags that has one, or else English. */
export const nearestLanguage = (tags: readonly string[]): Language =>
  tags.map(match).find(Boolean) ?? 'en';
