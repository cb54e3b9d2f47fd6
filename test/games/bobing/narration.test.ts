import { describe, expect, it } from 'vitest';
import { resultsCsv, resultsText } from '../../../src/games/bobing/board/sheets/report.js';
import { bobingMessages } from '../../../src/games/bobing/messages/index.js';
import {
  cameTooLate,
  cheerFor,
  consequences,
  countdown,
  isDragging,
  turnToCome,
} from '../../../src/games/bobing/board/narration.js';
import bobing from '../../../src/games/bobing/rules/index.js';
import { NO_PRIZES, NOTHING, play, start } from './play.js';

function propsAfter(settings, events, names = ['Mei', 'You'], language = 'en') {
  const state = play(start(settings, names.length), ...events);
  return {
    language,
    rules: state.rules,
    step: { state, standing: bobing.standing(state), head: '0123456789abcdef'.repeat(4) },
    players: names.map((name, seat) => ({
      seat,
      name,
      you: name === 'You',
      mine: name.startsWith('You'),
      passed: name === 'Away',
    })),
  };
}

describe('the table is told', () => {
  it.each([
    [{}, ['112234'], ['Mei wins XiuCai'], 'small'],
    [{ prizeNames: { tanhua: 'Teapot' } }, ['skip', '444123'], ['You win Teapot'], 'good'],
    [{ pool: 'short' }, ['123456', '123456'], ['No BangYan left'], undefined],
    [
      { redPackets: true, prizeValues: { xiucai: 8.8 } },
      ['112234'],
      ['Mei wins a red packet of 8.80'],
      'small',
    ],
    [{}, [NOTHING], [], undefined],
    [{}, ['444412'], ['Mei holds the ZhuangYuan'], 'grand'],
    [{}, ['444412', '444413'], ['You take ZhuangYuan from Mei'], 'grand'],
    [{}, ['444413', '444412'], ['Mei keeps the ZhuangYuan'], 'good'],
    [{ houseRules: { combinedPrizes: true } }, ['222244'], ['Mei wins JinShi + JuRen'], 'good'],
    [{ houseRules: { takeAll: true } }, ['444444'], ['Mei takes everything'], 'grand'],
    [{ mode: 'free' }, ['444412'], [], 'grand'],
  ])('what came of a throw: %j %j', (settings, events, told, cheer) => {
    const props = propsAfter(settings, events);
    const { state } = props.step;
    expect([consequences(props, state), cheerFor(state.last, props.rules)]).toEqual([told, cheer]);
  });

  it.each([
    [{}, [], undefined],
    [{ laps: 3 }, [NOTHING, NOTHING], '2 laps left'],
    [{ minutes: 10, laps: 3 }, [NOTHING, 'minute'], '3 laps left · 9 min left'],
    [{ pool: 'final' }, [], 'Play on for a ZhuangYuan'],
    [{ pool: 'final' }, ['444412'], 'Last lap · 2 throws left'],
    [{ pool: 'final' }, ['444412', 'skip'], 'Last lap · 1 throw left'],
  ])('how near the end is: %j %j', (settings, events, told) => {
    expect(countdown(propsAfter(settings, events))).toBe(told);
  });
});

describe('a reader is told', () => {
  it.each([
    [{}, [], ['Mei', 'Bo', 'You'], 'Your turn in 2 throws'],
    [{}, [], ['Mei', 'Away', 'You'], 'You are next'],
    [{}, [NOTHING], ['You', 'Mei', 'Bo'], 'Your turn in 2 throws'],
    [{}, [], ['You', 'Mei'], undefined],
    [{}, [], ['You', 'Young Bo'], 'Next: Young Bo'],
    [{}, [], ['Mei', 'Bo'], undefined],
    [{ laps: 1 }, [NOTHING], ['You', 'Mei', 'Bo'], undefined],
    [{}, ['quick'], ['Mei', 'You'], undefined],
  ])('how soon their turn comes: %j %j %j', (settings, events, names, told) => {
    expect(turnToCome(propsAfter(settings, events, names))).toBe(told);
  });

  const FEW = { pool: { juren: 1, xiucai: 1 } };

  it.each([
    [FEW, ['112234'], false],
    [FEW, ['112234', '112244'], true],
    [FEW, ['112234', '112244', 'quick'], false],
    [{ ...FEW, laps: 2 }, ['112234', '112244'], false],
    [{ pool: 'final' }, [], false],
  ])('of the endings once the small prizes have gone: %j %j', (settings, events, offered) => {
    expect(isDragging(propsAfter(settings, events))).toBe(offered);
  });

  it.each([
    [FEW, ['112234', '112234'], true],
    [{ ...FEW, houseRules: { combinedPrizes: true } }, ['112234', '222234'], false],
    [{ ...FEW, houseRules: { combinedPrizes: true } }, ['112234', '222224'], false],
  ])('that a throw came too late only if it won nothing: %j %j', (settings, events, late) => {
    expect(cameTooLate(propsAfter(settings, events).step.state.last)).toBe(late);
  });
});

describe('the results', () => {
  const settings = { pool: { ...NO_PRIZES, xiucai: 3 }, prizeNames: { xiucai: '茶叶' } };
  const events = ['112234', '244446', NOTHING, 'end'];

  it('read as a few lines of text, the highest prizes first', () => {
    expect(resultsText(propsAfter(settings, events, ['Mei', 'Bo', 'Kai'])).split('\n')).toEqual([
      'BoBing results',
      'Bo wins the ZhuangYuan! ZhuangYuan · SiDianHong (2 4 4 4 4 6)',
      '',
      'Bo: ZhuangYuan ×1',
      'Mei: XiuCai (茶叶) ×1',
      'Kai: Nothing',
      '',
      'Unclaimed: XiuCai (茶叶) ×2',
      '',
      'Seal 0123-4567-89AB',
    ]);
  });

  it('list the ZhuangYuan as unclaimed where nobody threw one', () => {
    expect(resultsText(propsAfter({ pool: 'final' }, ['end']))).toContain(
      'Unclaimed: ZhuangYuan ×1',
    );
  });

  it('make a CSV in the reader’s language', async () => {
    await bobingMessages.load('zh-Hant');
    const csv = resultsCsv(propsAfter(settings, events, ['阿美', 'Bo, "the Great"'], 'zh-Hant'));
    expect(csv.split('\r\n')).toEqual([
      '\ufeff"玩家","狀元","榜眼","探花","進士","舉人","秀才 (茶叶)","合計","狀元點數"',
      '"Bo, ""the Great""",1,0,0,0,0,0,1,"狀元 · 四點紅 (2 4 4 4 4 6)"',
      '"阿美",0,0,0,0,0,1,1,""',
      '"無人博得",0,0,0,0,0,2,2,""',
      '',
    ]);
  });

  it.each(['=1+1', '+86', '-x', '@all', '＝1+1', '007', '1/2', '1e5'])(
    'keep the name %s as text in a CSV',
    (name) => {
      expect(resultsCsv(propsAfter({}, ['end'], [name]))).toContain(`\r\n"'${name}",0`);
    },
  );
});
