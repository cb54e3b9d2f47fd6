import type en from './en.js';

export default {
  roll: '擲骰',
  hold: '收手',
  holdDetail: (pool) => (pool ? `存入 ${pool} 分` : '過'),
  couldWin: '現在收手就能贏下這一局。',
  holdWins: '就贏了！',
  pool: '累積',
  score: '總分',
  bust: '爆了！',
  round: (round, rounds) => (round > rounds ? '決勝局' : `第 ${round} 局，共 ${rounds} 局`),
  goal: (goal) => `先到 ${goal} 分者勝`,
  roundsWon: (won) => `已贏 ${won} 局`,
  custom: '自訂',
  solving: '正在計算勝率…',
  strategyNoFunction: (given) => `本頁的 strategy 應是一個函式，卻是 ${given}，電腦按收手處理。`,
  strategyThrew: (cause) => `本頁的電腦玩家出錯了，按收手處理。${cause}`,
  strategyAnswered: (answer) =>
    `本頁的電腦玩家應傳回 true 或 false，卻傳回了 ${answer}，按收手處理。`,

  log: '對局過程',
  earlier: '顯示更早的紀錄',
  welcome: '歡迎來玩貪心豬！',
  turn: ({ name }) => `輪到${name}。`,
  scores: (score, { name }, rivalScore) => `現有 ${score} 分，${name}有 ${rivalScore} 分。`,
  poolIs: (pool) => `累積 ${pool} 分。`,
  rolled: ({ name }, face) => `${name}擲出 ${face} 點。`,
  busted: (lost) => (lost ? `爆了！累積的 ${lost} 分全沒了。` : '爆了！'),
  held: ({ name }, pool, score) =>
    pool ? `${name}收手，存入 ${pool} 分，總分 ${score}。` : `${name}選擇不擲。`,
  skipped: ({ name }) => `房主跳過了${name}。`,
  wonRound: ({ name }, round) => `${name}贏下第 ${round} 局！`,
  tally: (won) => `最終戰績：${won.map(([name, rounds]) => `${name}勝 ${rounds} 局`).join('，')}。`,
  wonMatch: ({ name }) => `${name}贏得比賽！`,
  congratulations: '恭喜！',
  draw: '比賽打成平手。',
} satisfies typeof en;
