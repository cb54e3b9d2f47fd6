import { median, ms, times, type Bench, type Figure } from './figure.js';
import { pair } from './pages.js';

const [STRETCH, STRETCHES] = [100, 8];

/** Two devices whose match stands at `roll`, and what times their next stretch of it. */
async function tableAt(bench: Bench, roll: number) {
  const { host, playTo, skipTo, rematch } = await pair(bench);
  // Otherwise the first stretch would pay for compiling the code.
  await playTo(1000);
  await rematch();
  await skipTo(roll);
  const bytesSent = () => host.evaluate<number>('bytesSent');
  const [times, bytes]: number[][] = [[], []];
  return {
    async play() {
      const before = await bytesSent();
      times.push(...(await playTo((roll += STRETCH))));
      bytes.push(((await bytesSent()) - before) / STRETCH);
    },
    result: () => ({ time: median(times), bytes: Math.round(median(bytes)) }),
  };
}

export async function rolling(bench: Bench): Promise<Figure[]> {
  const tables = [await tableAt(bench, 50), await tableAt(bench, 3000)];
  // By turns, so that a machine whose speed drifts slows both alike.
  for (let stretch = 0; stretch < STRETCHES; stretch++) {
    for (const table of tables) await table.play();
  }
  const [early, late] = tables.map(({ result }) => result());
  return [
    {
      what: 'A guest’s `roll()` from roll 3,000',
      measured: `${ms(late.time)}, ${times(late.time, early.time)}`,
      value: late.time / early.time,
      target: '1.3 ×',
      baseline: `from roll 50: ${ms(early.time)}`,
      met: late.time <= 1.3 * early.time,
    },
    {
      what: 'Host to each guest per roll, from roll 3,000',
      measured: `${late.bytes} bytes`,
      target: '400 bytes',
      baseline: `from roll 50: ${early.bytes} bytes`,
      met: Math.max(early.bytes, late.bytes) <= 400,
    },
  ];
}
