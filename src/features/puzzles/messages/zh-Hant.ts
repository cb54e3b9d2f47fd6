import type en from './en.js';

const DOING = { roll: '再擲', hold: '收手' };

export default {
  title: '貪心豬每日五題',
  step: (number, right) =>
    `第 ${number} 題${right === undefined ? '' : right ? '：答對' : '：答錯'}`,
  streak: (days) => `連續 ${days} 天`,
  you: '你',
  opponent: '對手',
  question: (goal) => `先到 ${goal} 分獲勝，對手從不失誤。再擲還是收手？`,
  verdict: (right, answer) => `${right ? '答對了！' : '差一點。'}${DOING[answer]}更好。`,
  reasons: {
    withinReach: '收手之後，再有一個好回合就能到目標，多幾分用處不大。',
    guardLead: '你領先了，穩住比多得分更重要，不到 20 分也該收手。',
    enough: '再擲一次能多得的，比不上可能失去的。',
    enoughThoughBehind: '你雖然落後，但追分全靠這些累積分，不值得再冒險。',
    nearGoal: '目標就在眼前，一口氣衝過去，好過再給對手一個回合。',
    lastChance: '對手快到目標了，你可能沒有下一個回合。',
    smallPool: '累積分還不多，再擲一次能多得的，超過可能失去的。',
    behind: '你落後了，小步前進追不上，要比平時多冒點險。',
    pressOn: '超過 20 分再擲，平均來說會丟分，但在這裡可能省下整整一個回合。',
  },
  worth: (move, chance) => `${DOING[move]}的勝率是 ${chance}`,
  holding: (pool, score, opponentScore) =>
    `存下 ${pool} 分，比分 ${score} 比 ${opponentScore}，輪到對手。`,
  rolling: (bust, otherwise) =>
    `六分之一的機會擲出 1 點，勝率剩下 ${bust}；其餘五種點數平均是 ${otherwise}。`,
  next: '下一題',
  result: '看今天的成績',
  score: (right, all) => `${all} 題答對 ${right} 題`,
  share: '分享成績',
  shared: (day) => `Dicebowl 貪心豬每日五題 ${day}`,
  tomorrow: '明天還有五道新題，全部答完就能延續天數。',
  notSaved: '這台裝置無法儲存，連續天數不會保留。',
} satisfies typeof en;
