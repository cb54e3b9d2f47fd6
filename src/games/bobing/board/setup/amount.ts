/** A currency's sign or word beside a number: "¥88", "88 元", "PHP 88". */
const CURRENCY = /^(?:[a-z]{0,2}\p{Sc}|[a-z]{3})|(?:\p{Sc}|[a-z]{3}|[元块塊圆圓])$/giu;

/** An amount of money as people write it. "1.200" could be either of two, and is none. */
export function readAmount(text: string): number | undefined {
  const bare = text.normalize('NFKC').replace(/\s/g, '').replace(CURRENCY, '');
  const [, whole, cents = '0'] =
    /^(\d*|\d{1,3}(?:,\d{3})+)(?:[.。](\d{1,2}))?$/.exec(bare) ??
    /^(\d+|\d{1,3}(?:\.\d{3})+),(\d{1,2})$/.exec(bare) ??
    [];
  return bare && whole !== undefined ? Number(`${whole.replace(/\D/g, '')}.${cents}`) : undefined;
}
