import type en from './en.js';

export default {
  game: {
    name: '貪心豬',
    blurb: '一顆骰子比膽量：再擲一把，還是見好就收？',
    levels: { easy: '簡單', normal: '普通', hard: '困難', optimal: '最佳', 'optimal-many': '高手' },
  },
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
  decide: '加賽一局定勝負',

  sheets: {
    aim: (goal) => `先存滿 ${goal} 分就贏。輪到你時，敢擲幾次就擲幾次。`,
    rollRule: ['擲出 2 到 6 點', '點數計入累積分，你可以再擲，也可以收手。'],
    bustRule: ['擲出 1 點', '爆了：累積分清零，換下一位。已存的分數不受影響。'],
    holdRule: ['收手', '把累積分存入總分，換下一位。一次不擲也可以直接過。'],
    match: '賽制',
    winning: (goal) => `總分先達到 ${goal} 分的人立即贏下這一局。累積分要收手後才算數。`,
    matchRule: (rounds) =>
      rounds === 1
        ? '本場比賽一局定勝負。'
        : `本場比賽共 ${rounds} 局，每局輪流先擲。贏得局數最多的人獲勝；並列第一算平手，並列的人可以加賽一局。`,
    computers: '電腦玩家',
    levels: {
      easy: '累積到 10 分就收手。',
      normal: '累積到 20 分就收手。',
      hard: '累積到 21 分左右收手，落後時更大膽；有人離目標不超過 29 分時就全力衝刺。',
      optimal: '每一步都選勝率更高的做法。',
    },
    againstSeveral: '把領先的人當作唯一的對手來算。',

    goal: '每局目標分數',
    rounds: '局數',
    roundsByPlayers: (seats) => `${seats}（每人一局）`,
    badGoal: (min, max, kept) => `請輸入 ${min} 到 ${max} 的整數。目標仍是 ${kept} 分。`,
    coach: '教練',
    coachHint: '向所有人顯示勝率，並提供提示。僅限兩人對局。',

    congratulate: ({ name }) => `恭喜${name}！`,
    console: ({ name, you }) => (you ? '這次沒贏，再來一場？' : `${name}，這次沒贏，再來一場？`),
    computerWon: ({ name }) => `${name}贏了你們`,
    even: '打成平手',
    oneMore: '再賽一局就能分出勝負。',
    nextLevel: (level) => `挑戰下一級：${level}`,
    player: '玩家',
    roundNumber: (round) => `第 ${round} 局`,
    won: '勝局',
    winner: '獲勝',
    satOut: '未參加',

    chance: ({ name }) => `${name}的勝率`,
    hint: '提示',
    better: '更好',

    assessment: {
      title: '運氣與技術',
      verdict(player, rival, { skill, luck, clear }) {
        const name = player.you ? '你' : player.name;
        const [better, worse] = skill > 0 ? [name, rival.name] : [rival.name, name];
        const choices =
          skill === 0
            ? '雙方失誤的代價差不多'
            : clear
              ? `${better}的選擇比${worse}好`
              : `${worse}的失誤代價更大`;
        const dice = luck === 0 ? '雙方的運氣差不多' : `${luck > 0 ? name : rival.name}的運氣更好`;
        return `${choices}，${skill * luck < 0 ? '但' : ''}${dice}。`;
      },
      accuracy: '準確率',
      best: (best, decisions) => `${decisions} 次決定中有 ${best} 次是最好的選擇`,
      share: (luck) => `這個結果 ${luck}% 靠運氣，${100 - luck}% 靠技術。`,
      opening: ({ name, you }) => `${you ? '你' : name}開局時的勝率`,
      dice: '骰子',
      mistakes: ({ name, you }) => `${you ? '你' : name}的失誤`,
      result: '勝局比例',
    },

    review: '覆盤',
    reviewIntro: '每一步之後贏下該局的機率，假設此後雙方都不失誤。帶編號的圓點是代價最大的決定。',
    chart: (subject, low, high) => `最後一步之前，${subject}在 ${low} 到 ${high} 之間。`,
    costliest: '代價最大的決定',
    flawless: '沒有失誤，每一步都是最好的選擇。',
    slip: ({ name }, move, pool, score, rivalScore) =>
      `${score} 比 ${rivalScore}、累積 ${pool} 分時，${name}選擇了${move === 'roll' ? '再擲' : '收手'}。`,
    worth: (roll, hold) => `再擲的勝率是 ${roll}，收手是 ${hold}。`,
    cost: '代價',
  },
} satisfies typeof en;
