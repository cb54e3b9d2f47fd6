import type en from './en.js';

export default {
  title: '對局紀錄',
  none: '你玩過的對局會儲存在這台裝置上，並在這裡列出。',
  unreadable: (matches) => `有 ${matches} 局紀錄無法讀取，原資料未作更動。`,
  damaged: '這局紀錄無法讀取，原資料未作更動。',
  inRoom: '和朋友玩',
  won: (name) => `${name} 獲勝`,
  draw: (names) => `平手：${names}`,
  drawOfMany: (players) => `${players} 人並列第一`,
  noWinner: '無人獲勝',
  unfinished: (rolls) => `未結束，已擲 ${rolls} 次`,
  withLevel: (name, level) => `${name}（${level}）`,
  score: (rounds) => `比分：${rounds}`,
  players: (players) => `${players} 人`,
  roundsWon: '勝局',
  record: {
    title: '你的貪心豬戰績',
    level: '對手',
    won: '勝',
    drawn: '平',
    lost: '負',
    accuracy: (matches, latest) =>
      matches === 1
        ? `上一場的準確率：${latest}%`
        : `最近 ${matches} 場的準確率，上一場為 ${latest}%`,
  },
  open: '查看',
  resume: '繼續',
  download: '下載',
  delete: '刪除',
  deleted: (days) => `已刪除，${days} 天內可以復原。`,
  undo: '復原',
  recentlyDeleted: '最近刪除',
  erase: '永久刪除',
  more: '顯示更多',
  openRecord: '開啟紀錄檔',
  checking: '正在驗證紀錄…',
} satisfies typeof en;
