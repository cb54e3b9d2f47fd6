import type { Locator } from 'playwright-core';
import { openPage } from '../support/index.js';
import { seconds, type Bench, type Figure } from './figure.js';

const rows = (length: number, row: (at: number) => string) =>
  Array.from({ length }, (_, at) => row(at)).join('\n');

const chinese = (at: number) => `${'林陈王李张'[at % 5]}${String.fromCharCode(0x5a00 + at)}明`;
const exported = (at: number) =>
  `${at + 1}\tAda Lee\tada${at}@example.org\tSales\t2026-09-01 10:02\t${(at % 30) + 1}`;

/** From the text's arrival in a box to the frame after the one that shows how it was read. */
const timePaste = (box: Locator, text: string) =>
  box.evaluate(async (box: HTMLTextAreaElement, text) => {
    const start = performance.now();
    box.value = text;
    box.dispatchEvent(new Event('input'));
    await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
    return performance.now() - start;
  }, text);

export async function pasting({ browser, server }: Bench): Promise<Figure[]> {
  const figures = [];
  for (const [what, text, shown] of [
    [
      'A spreadsheet of 900 guests in six columns',
      `No.\tName\tEmail\tDept\tTimestamp\tTable\n${rows(900, exported)}`,
      '900 names',
    ],
    [
      'A 接龙 of 900, with remarks and tables',
      `#接龙\n${rows(900, (at) => `${at + 1}. ${chinese(at)} 财务部 ${(at % 30) + 1}号桌`)}`,
      '900 names',
    ],
    ['Refusing a list of 10,000', rows(10_000, chinese), 'too long for a list'],
  ]) {
    const desk = await openPage(browser, `${server.url}#/party`);
    await desk.getByRole('button', { name: 'Organise a party' }).click();
    await desk.getByText('Guest list', { exact: true }).click();
    figures.push(seconds(what, await timePaste(desk.getByLabel('Names from a chat'), text), 1));
    await desk.getByText(shown).waitFor();
    await desk.close();
  }
  return figures;
}
