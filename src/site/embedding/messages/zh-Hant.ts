import type en from './en.js';

export default {
  title: '把 Dicebowl 放進你的網頁',
  lead: '一行指令碼，一個標籤。下面的範例都能直接玩：先試試，再複製程式碼。',
  play: '去玩 Dicebowl',
  language: '語言',
  copy: '複製程式碼',
  copied: '已複製。',
  notCopied: '複製失敗，請選取程式碼後手動複製。',
  more: '所有屬性、方法和事件，請見 Dicebowl 原始碼中的 docs/embedding.md。',
  examples: {
    bobing: {
      title: '打開就能玩的一桌',
      text: '讀者和三位電腦玩家一起博餅。想玩貪心豬就寫 dicebowl-pig；寫 dicebowl-app 則是附選單的完整遊戲。',
    },
    prizes: {
      title: '自己的獎品，自己的得獎名單',
      text: '把參加的人和獎品交給遊戲。得獎名單由你的網頁自己來列，邊擲邊更新。',
    },
    opponent: {
      title: '自己寫一個貪心豬對手',
      text: '策略就是一個函式，電腦每次擲骰前都會問它。這個對手一落後就敢冒險。',
    },
    room: {
      title: '所有讀者同坐一桌',
      text: '打開你的網頁並填好名字的人，都會進入同一個房間。下面的房間代碼是剛產生的，只屬於你。',
    },
    theme: {
      title: '換上你的配色，加一塊計分板',
      text: '幾個 CSS 屬性就能讓遊戲融入你的網頁，計分板可以放在頁面任何位置。',
    },
    iframe: {
      title: '不能用指令碼的地方',
      text: '很多部落格會移除指令碼，但允許 iframe。遊戲設定寫在網址裡即可。',
    },
  },
} satisfies typeof en;
