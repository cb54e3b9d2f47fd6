import type en from './en.js';

export default {
  title: '对局记录',
  none: '你玩过的对局会保存在这台设备上，并在这里列出。',
  unreadable: (matches) => `有 ${matches} 局记录无法读取，原数据未作改动。`,
  damaged: '这局记录无法读取，原数据未作改动。',
  inRoom: '和朋友玩',
  won: (name) => `${name} 获胜`,
  draw: (names) => `平局：${names}`,
  drawOfMany: (players) => `${players} 人并列第一`,
  noWinner: '无人获胜',
  unfinished: (rolls) => `未结束，已掷 ${rolls} 次`,
  withLevel: (name, level) => `${name}（${level}）`,
  score: (rounds) => `比分：${rounds}`,
  players: (players) => `${players} 人`,
  roundsWon: '胜局',
  record: {
    title: '你的贪心猪战绩',
    level: '对手',
    won: '胜',
    drawn: '平',
    lost: '负',
    accuracy: (matches, latest) =>
      matches === 1
        ? `上一场的准确率：${latest}%`
        : `最近 ${matches} 场的准确率，上一场为 ${latest}%`,
  },
  open: '查看',
  resume: '继续',
  download: '下载',
  delete: '删除',
  deleted: (days) => `已删除，${days} 天内可以撤销。`,
  undo: '撤销',
  recentlyDeleted: '最近删除',
  erase: '彻底删除',
  more: '显示更多',
  openRecord: '打开记录文件',
  checking: '正在验证记录…',
} satisfies typeof en;
