import type en from './en.js';

export default {
  shake: '搖一搖擲骰子',
  refused: '這台裝置沒有允許讀取動作。請關閉瀏覽器，重新開啟遊戲後再允許。',
} satisfies typeof en;
