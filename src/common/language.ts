export const LANGUAGES = ['en', 'zh-Hans', 'zh-Hant'] as const;
export type Language = (typeof LANGUAGES)[number];

/** Each language's name for itself, so that a reader can find theirs from any other. */
export const LANGUAGE_NAMES: Record<Language, string> = {
  en: 'English',
  'zh-Hans': '简体中文',
  'zh-Hant': '繁體中文',
};

function match(tag: string): Language | undefined {
  const [language, ...rest] = tag.trim().toLowerCase().split(/[-_]/);
  if (language === 'en') return 'en';
  if (language !== 'zh' && language !== 'cmn' && language !== 'yue') return undefined;
  if (rest.includes('hans')) return 'zh-Hans';
  const traditional = rest.some((part) => ['hant', 'tw', 'hk', 'mo'].includes(part));
  return traditional || language === 'yue' ? 'zh-Hant' : 'zh-Hans';
}

/** Our language nearest to the first of these tags that has one, or else English. */
export const nearestLanguage = (tags: readonly string[]): Language =>
  tags.map(match).find(Boolean) ?? 'en';
