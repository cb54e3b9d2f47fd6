export type Seed = number | string;

/** Numbers from 0 up to 1, the same for one seed on every device. The generator is SFC32. */
export function seededRandom(seed: Seed): () => number {
  let [a, b, c, count] = [0, 0, 0, 1];
  const next = () => {
    const sum = (a + b + count) | 0;
    count = (count + 1) | 0;
    a = b ^ (b >>> 9);
    b = (c + (c << 3)) | 0;
    c = (((c << 21) | (c >>> 11)) + sum) | 0;
    return (sum >>> 0) / 2 ** 32;
  };
  const text = String(seed);
  for (let index = 0; index < text.length; index++) {
    c ^= text.charCodeAt(index);
    next();
    next();
  }
  // Seeds that differ in one letter must not begin alike.
  for (let round = 0; round < 16; round++) next();
  return next;
}

export function seededDie(seed: Seed): () => number {
  const random = seededRandom(seed);
  return () => 1 + Math.floor(6 * random());
}
