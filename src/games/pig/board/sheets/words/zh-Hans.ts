import type en from './en.js';

export default {
  aim: (goal) => `先存满 ${goal} 分就赢。轮到你时，敢掷几次就掷几次。`,
  rollRule: ['掷出 2 到 6 点', '点数计入累积分，你可以再掷，也可以收手。'],
  bustRule: ['掷出 1 点', '爆了：累积分清零，换下一位。已存的分数不受影响。'],
  holdRule: ['收手', '把累积分存入总分，换下一位。一次不掷也可以直接过。'],
  match: '赛制',
  winning: (goal) => `总分先达到 ${goal} 分的人立即赢下这一局。累积分要收手后才算数。`,
  matchRule: (rounds) =>
    rounds === 1
      ? '本场比赛一局定胜负。'
      : `本场比赛共 ${rounds} 局，每局轮流先掷。赢得局数最多的人获胜；并列第一算平局，并列的人可以加赛一局。`,
  computers: '电脑玩家',
  levels: {
    easy: '累积到 10 分就收手。',
    normal: '累积到 20 分就收手。',
    hard: '累积到 21 分左右收手，落后时更大胆；有人离目标不超过 29 分时就全力冲刺。',
    optimal: '每一步都选胜率更高的做法。',
  },
  againstSeveral: '把领先的人当作唯一的对手来算。',

  goal: '每局目标分数',
  rounds: '局数',
  roundsByPlayers: (seats) => `${seats}（每人一局）`,
  badGoal: (min, max, kept) => `请输入 ${min} 到 ${max} 的整数。目标仍是 ${kept} 分。`,
  coach: '教练',
  coachHint: '向所有人显示胜率，并提供提示。仅限两人对局。',

  congratulate: ({ name }) => `恭喜${name}！`,
  console: ({ name, you }) => (you ? '这次没赢，再来一场？' : `${name}，这次没赢，再来一场？`),
  computerWon: ({ name }) => `${name}赢了你们`,
  even: '打成平局',
  decide: '加赛一局定胜负',
  player: '玩家',
  roundNumber: (round) => `第 ${round} 局`,
  won: '胜局',
  winner: '获胜',
  satOut: '未参加',

  chance: ({ name }) => `${name}的胜率`,
  hint: '提示',
  better: '更好',

  assessment: {
    title: '运气与技术',
    verdict(player, rival, skill, luck) {
      const name = player.you ? '你' : player.name;
      const choices =
        skill > 0
          ? `${name}的选择比${rival.name}好`
          : skill < 0
            ? `${rival.name}的选择比${name}好`
            : `${name}和${rival.name}的选择一样好`;
      const dice = luck === 0 ? '双方的运气差不多' : `${luck > 0 ? name : rival.name}的运气更好`;
      return `${choices}，${skill * luck < 0 ? '但' : ''}${dice}。`;
    },
    accuracy: '准确率',
    best: (best, decisions) => `${decisions} 次决定中有 ${best} 次是最好的选择`,
    share: (luck) => `这个结果 ${luck}% 靠运气，${100 - luck}% 靠技术。`,
    opening: ({ name, you }) => `${you ? '你' : name}开局时的胜率`,
    dice: '骰子',
    mistakes: ({ name, you }) => `${you ? '你' : name}的失误`,
    result: '胜局比例',
  },

  review: '复盘',
  reviewIntro: '每一步之后赢下该局的概率，假设此后双方都不失误。带编号的圆点是代价最大的决定。',
  chart: (subject, low, high) => `最后一步之前，${subject}在 ${low} 到 ${high} 之间。`,
  costliest: '代价最大的决定',
  flawless: '没有失误，每一步都是最好的选择。',
  slip: ({ name }, move, pool, score, rivalScore) =>
    `${score} 比 ${rivalScore}、累积 ${pool} 分时，${name}选择了${move === 'roll' ? '再掷' : '收手'}。`,
  worth: (roll, hold) => `再掷的胜率是 ${roll}，收手是 ${hold}。`,
  cost: '代价',
} satisfies typeof en;
