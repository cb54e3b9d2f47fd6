import type en from './en.js';

export default {
  game: '規則',
  variants: { greedy: '貪心豬', skunk: 'SKUNK' },
  rounds: '輪數',
  bust: '讓累計清零的點數',
  skunkHint: '兩顆骰子，共五輪：S、K、U、N、K。',
  chat: '聊天',
  chatHint: '讓房間裡的人都能給全班發訊息。',

  rules: {
    stand: ['起立', '每輪開始時全體起立。老師替全班擲骰，每次的點數都加進累計。'],
    sit: ['坐下', '每次擲骰前都可以坐下：累計的分數加進你的總分，本輪不再起立。'],
    bust: (face) => ['爆了', `擲出 ${face} 點時，還站著的人本輪不得分，本輪結束。`],
    skunk: ['爆了', '出現一個 1，本輪結束，還站著的人不得分。出現兩個 1，他們的總分也清零。'],
    end: (rounds) => `沒有人站著時，本輪也結束。${rounds} 輪之後總分最高者獲勝，同分並列。`,
    room: '擲骰時斷線的學生會自動坐下。遲到的學生從下一輪加入。',
  },

  yourResult: (score, place, pupils) => `你得了 ${score} 分，在 ${pupils} 人中排第 ${place}。`,
  plot: '全班的分數',
  spread: (low, median, high, step) =>
    `最低 ${low}，中位數 ${median}，最高 ${high}。每個點是一位學生${step > 1 ? `，分數按最接近的 ${step} 的倍數歸列` : ''}。`,
  whenSat: '大家什麼時候坐下',
  whenSatHint: '每次的點數、之後的累計，以及這時坐下的人數。',
  theRolls: '各輪點數',
  round: (name) => `第 ${name} 輪`,
  sat: (pupils) => `${pupils} 人坐下`,
  caught: (pupils) => `${pupils} 人爆了`,
  start: '開始',
  fixed: '同樣的點數，固定策略得幾分',
  rule: (rule) =>
    rule.kind === 'odds'
      ? '11 × 累計 + 總分達到 200 就坐下'
      : rule.kind === 'pool'
        ? `累計到 ${rule.at} 就坐下`
        : `擲 ${rule.at} 次就坐下`,
  beats: (beaten, pupils) => `勝過 ${pupils} 人中的 ${beaten} 人`,
  hindsight: '預先知道所有點數',
  cutShort: '* 有一輪結束時這個策略還站著，按與最後一位學生同時坐下計算。',
  pupils: '每位學生',
  pupilsHint: '每輪的得分，以及在第幾擲之後坐下。',
  afterRoll: (rolls) => (rolls > 0 ? `第 ${rolls} 擲` : '一開始'),
  outcomes: { sat: '坐下', caught: '爆了' },
  csv: '下載 CSV',
  rollsCsv: '下載各輪點數',
  columns: {
    name: '姓名',
    place: '名次',
    score: '總分',
    points: (round) => `第 ${round} 輪得分`,
    rolls: (round) => `第 ${round} 輪站了幾擲`,
    outcome: (round) => `第 ${round} 輪結果`,
    round: '輪',
    roll: '第幾擲',
    die: (die) => `骰子 ${die}`,
    pool: '累計',
    sat: '坐下人數',
    caught: '爆了人數',
  },
} satisfies typeof en;
