import type { Rank, Tier } from '../rules/ranks.js';

/** The game's own names in simplified characters, which English shows beside its spellings. */
export const hanzi = {
  tiers: {
    zhuangyuan: '状元',
    bangyan: '榜眼',
    tanhua: '探花',
    jinshi: '进士',
    juren: '举人',
    xiucai: '秀才',
  } satisfies Record<Tier, string>,
  ranks: {
    chajinhua: '状元插金花',
    liubeihong: '六杯红',
    biandijin: '遍地锦',
    liubeihei: '六杯黑',
    wuwang: '五王',
    wuzidengke: '五子登科',
    sidianhong: '四点红',
    duitang: '对堂',
    twotriples: '双三同',
    sanhong: '三红',
    sijin: '四进',
    erju: '二举',
    yixiu: '一秀',
    none: '未中',
  } satisfies Record<Rank, string>,
};
