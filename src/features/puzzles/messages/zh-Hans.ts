import type en from './en.js';

const DOING = { roll: '再掷', hold: '收手' };

export default {
  title: '贪心猪每日五题',
  step: (number, right) =>
    `第 ${number} 题${right === undefined ? '' : right ? '：答对' : '：答错'}`,
  streak: (days) => `连续 ${days} 天`,
  you: '你',
  opponent: '对手',
  question: (goal) => `先到 ${goal} 分获胜，对手从不失误。再掷还是收手？`,
  verdict: (right, answer) => `${right ? '答对了！' : '差一点。'}${DOING[answer]}更好。`,
  reasons: {
    withinReach: '收手之后，再有一个好回合就能到目标，多几分用处不大。',
    guardLead: '你领先了，稳住比多得分更重要，不到 20 分也该收手。',
    enough: '再掷一次能多得的，比不上可能失去的。',
    enoughThoughBehind: '你虽然落后，但追分全靠这些累积分，不值得再冒险。',
    nearGoal: '目标就在眼前，一口气冲过去，好过再给对手一个回合。',
    lastChance: '对手快到目标了，你可能没有下一个回合。',
    smallPool: '累积分还不多，再掷一次能多得的，超过可能失去的。',
    behind: '你落后了，小步前进追不上，要比平时多冒点险。',
    pressOn: '超过 20 分再掷，平均来说会丢分，但在这里可能省下整整一个回合。',
  },
  worth: (move, chance) => `${DOING[move]}的胜率是 ${chance}`,
  holding: (pool, score, opponentScore) =>
    `存下 ${pool} 分，比分 ${score} 比 ${opponentScore}，轮到对手。`,
  rolling: (bust, otherwise) =>
    `六分之一的机会掷出 1 点，胜率剩下 ${bust}；其余五种点数平均是 ${otherwise}。`,
  next: '下一题',
  result: '看今天的成绩',
  score: (right, all) => `${all} 题答对 ${right} 题`,
  share: '分享成绩',
  shared: (day) => `Dicebowl 贪心猪每日五题 ${day}`,
  tomorrow: '明天还有五道新题，全部答完就能延续天数。',
  notSaved: '这台设备无法保存，连续天数不会保留。',
} satisfies typeof en;
