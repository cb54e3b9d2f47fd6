const point = (x: number, y: number) => `${x.toFixed(1)} ${y.toFixed(1)}`;

/** A closed ring of round lobes about the origin: a mooncake's fluting, a flower, a medallion. */
export function rosette(lobes: number, radius: number, lobeRadius: number): string {
  const corners = Array.from({ length: lobes + 1 }, (_, lobe) => {
    const angle = (2 * Math.PI * lobe) / lobes;
    return point(radius * Math.cos(angle), radius * Math.sin(angle));
  });
  return `M${corners.join(`A${lobeRadius} ${lobeRadius} 0 0 1 `)}z`;
}

/** One hook of the key-fret (回纹) border, as pairs of digits: along the band, and across it. */
const HOOK = ['00', '04', '44', '41', '21', '22', '21', '41', '44', '04', '00', '60'];

/** A band of key-fret round the inner wall of a bowl whose rim is centred on the origin. */
export function fret(hooks: number, width: number, height: number): string {
  const points = Array.from({ length: hooks }, (_, hook) =>
    HOOK.map(([along, across]) => {
      const angle = (2 * Math.PI * (hook + Number(along) / 6)) / hooks;
      const depth = 0.125 - Number(across) * 0.02;
      // The wall drops away from the rim, so its far side shows wider than its near side.
      const y = (1 - depth) * height * Math.sin(angle) + depth * 62;
      return point((1 - depth) * width * Math.cos(angle), y);
    }),
  );
  return `M${points.flat().join(' ')}`;
}

/** An auspicious cloud (祥云) with its curls, about 100 by 40 and centred on the origin. */
export const CLOUD =
  'M-44 16h72a11 11 0 0 0 3-21A14 14 0 0 0 5-11a16 16 0 0 0-29 7 10 10 0 0 0-12 12h-8a4 4 0 0 0 0 8z';
export const CURLS =
  'M-24-4a10 10 0 1 1 11 13 5 5 0 1 1 2-10M31-5a8 8 0 1 0-7 14 3.5 3.5 0 0 0 0-7';
