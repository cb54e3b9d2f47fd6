/** An amount of money, with two decimals unless it is whole. */
export const amountOf = (value: number, language: string): string =>
  value.toLocaleString(language, { minimumFractionDigits: value % 1 ? 2 : 0 });
