import type en from './en.js';

export default {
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
} satisfies typeof en;
