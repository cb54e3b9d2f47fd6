import type en from './en.js';

export default {
  game: '规则',
  variants: { greedy: '贪心猪', skunk: 'SKUNK' },
  rounds: '轮数',
  bust: '让累计清零的点数',
  skunkHint: '两颗骰子，共五轮：S、K、U、N、K。',
  chat: '聊天',
  chatHint: '让房间里的人都能给全班发消息。',

  rules: {
    stand: ['起立', '每轮开始时全体起立。老师替全班掷骰，每次的点数都加进累计。'],
    sit: ['坐下', '每次掷骰前都可以坐下：累计的分数加进你的总分，本轮不再起立。'],
    bust: (face) => ['爆了', `掷出 ${face} 点时，还站着的人本轮不得分，本轮结束。`],
    skunk: ['爆了', '出现一个 1，本轮结束，还站着的人不得分。出现两个 1，他们的总分也清零。'],
    end: (rounds) => `没有人站着时，本轮也结束。${rounds} 轮之后总分最高者获胜，同分并列。`,
    room: '掷骰时断线的学生会自动坐下。迟到的学生从下一轮加入。',
  },

  yourResult: (score, place, pupils) => `你得了 ${score} 分，在 ${pupils} 人中排第 ${place}。`,
  plot: '全班的分数',
  spread: (low, median, high, step) =>
    `最低 ${low}，中位数 ${median}，最高 ${high}。每个点是一位学生${step > 1 ? `，分数按最接近的 ${step} 的倍数归列` : ''}。`,
  whenSat: '大家什么时候坐下',
  whenSatHint: '每次的点数、之后的累计，以及这时坐下的人数。',
  theRolls: '各轮点数',
  round: (name) => `第 ${name} 轮`,
  sat: (pupils) => `${pupils} 人坐下`,
  caught: (pupils) => `${pupils} 人爆了`,
  start: '开始',
  fixed: '同样的点数，固定策略得几分',
  rule: (rule) =>
    rule.kind === 'odds'
      ? '11 × 累计 + 总分达到 200 就坐下'
      : rule.kind === 'pool'
        ? `累计到 ${rule.at} 就坐下`
        : `掷 ${rule.at} 次就坐下`,
  beats: (beaten, pupils) => `胜过 ${pupils} 人中的 ${beaten} 人`,
  hindsight: '预先知道所有点数',
  cutShort: '* 有一轮结束时这个策略还站着，按与最后一位学生同时坐下计算。',
  pupils: '每位学生',
  pupilsHint: '每轮的得分，以及在第几掷之后坐下。',
  afterRoll: (rolls) => (rolls > 0 ? `第 ${rolls} 掷` : '一开始'),
  outcomes: { sat: '坐下', caught: '爆了' },
  csv: '下载 CSV',
  rollsCsv: '下载各轮点数',
  columns: {
    name: '姓名',
    place: '名次',
    score: '总分',
    points: (round) => `第 ${round} 轮得分`,
    rolls: (round) => `第 ${round} 轮站了几掷`,
    outcome: (round) => `第 ${round} 轮结果`,
    round: '轮',
    roll: '第几掷',
    die: (die) => `骰子 ${die}`,
    pool: '累计',
    sat: '坐下人数',
    caught: '爆了人数',
  },
} satisfies typeof en;
