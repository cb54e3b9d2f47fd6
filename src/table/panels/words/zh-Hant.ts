import type en from './en.js';

export default {
  paces: { normal: '正常', fast: '快速', instant: '極速' },
  download: '下載對局紀錄',
  downloadUnfinished: '下載沒玩完的那局',
  aboutSeal: '只要沒被改動，每台裝置和紀錄檔案上的校驗碼都相同。',
  toLobby: '返回大廳',
  changeSetup: '變更設定',
  fair: {
    tally: (checked, rolls) => {
      if (rolls === 0) return '每一次擲骰，本機都會檢查。';
      if (checked === rolls) return `到目前為止的 ${rolls} 次擲骰，全部通過了本機的檢查。`;
      return `${rolls} 次擲骰中有 ${checked} 次通過了完整檢查，其餘帶有下面的標記。`;
    },
    failed: (entry) => `問題出在第 ${entry} 筆紀錄。保險起見，請換一位房主再玩。`,
    how: [
      '每次擲骰前，房主的裝置先選好一個祕密數字，並把它的「封條」傳給大家，之後就不能再換。',
      '另一位玩家的裝置再加上一個隨機數。點數由兩者共同決定，誰都無法挑選或預知。',
      '最後公開祕密數字，每台裝置都會核對封條，並自己算出點數。',
    ],
    unwitnessed:
      '一秒內沒有其他裝置回應，這一擲由房主的裝置獨自完成。網路不佳時會這樣；如果經常出現，可以換人當房主。',
    redone: '骰子還沒落定時換了房主，所以由新房主重新擲了一次。',
    limits: '房主仍然可以故意拖延，或與別的玩家串通。本遊戲僅供親友同樂，請勿用於賭錢。',
  },
} satisfies typeof en;
