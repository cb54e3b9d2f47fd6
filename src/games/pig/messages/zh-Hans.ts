import type en from './en.js';

export default {
  game: {
    name: '贪心猪',
    blurb: '一颗骰子比胆量：再掷一把，还是见好就收？',
    levels: { easy: '简单', normal: '普通', hard: '困难', optimal: '最优', 'optimal-many': '高手' },
  },
  roll: '掷骰',
  hold: '收手',
  holdDetail: (pool) => (pool ? `存入 ${pool} 分` : '过'),
  couldWin: '现在收手就能赢下这一局。',
  holdWins: '就赢了！',
  pool: '累积',
  score: '总分',
  bust: '爆了！',
  round: (round, rounds) => (round > rounds ? '决胜局' : `第 ${round} 局，共 ${rounds} 局`),
  goal: (goal) => `先到 ${goal} 分者胜`,
  roundsWon: (won) => `已赢 ${won} 局`,
  custom: '自定义',
  solving: '正在计算胜率…',
  strategyNoFunction: (given) => `本页的 strategy 应是一个函数，却是 ${given}，电脑按收手处理。`,
  strategyThrew: (cause) => `本页的电脑玩家出错了，按收手处理。${cause}`,
  strategyAnswered: (answer) =>
    `本页的电脑玩家应返回 true 或 false，却返回了 ${answer}，按收手处理。`,

  log: '对局过程',
  earlier: '显示更早的记录',
  welcome: '欢迎来玩贪心猪！',
  turn: ({ name }) => `轮到${name}。`,
  scores: (score, { name }, rivalScore) => `现有 ${score} 分，${name}有 ${rivalScore} 分。`,
  poolIs: (pool) => `累积 ${pool} 分。`,
  rolled: ({ name }, face) => `${name}掷出 ${face} 点。`,
  busted: (lost) => (lost ? `爆了！累积的 ${lost} 分全没了。` : '爆了！'),
  held: ({ name }, pool, score) =>
    pool ? `${name}收手，存入 ${pool} 分，总分 ${score}。` : `${name}选择不掷。`,
  skipped: ({ name }) => `房主跳过了${name}。`,
  wonRound: ({ name }, round) => `${name}赢下第 ${round} 局！`,
  tally: (won) => `最终战绩：${won.map(([name, rounds]) => `${name}胜 ${rounds} 局`).join('，')}。`,
  wonMatch: ({ name }) => `${name}赢得比赛！`,
  congratulations: '恭喜！',
  draw: '比赛打成平局。',
  decide: '加赛一局定胜负',

  sheets: {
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
    oneMore: '再赛一局就能分出胜负。',
    nextLevel: (level) => `挑战下一级：${level}`,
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
      verdict(player, rival, { skill, luck, clear }) {
        const name = player.you ? '你' : player.name;
        const [better, worse] = skill > 0 ? [name, rival.name] : [rival.name, name];
        const choices =
          skill === 0
            ? '双方失误的代价差不多'
            : clear
              ? `${better}的选择比${worse}好`
              : `${worse}的失误代价更大`;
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
  },
} satisfies typeof en;
