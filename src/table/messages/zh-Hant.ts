import type en from './en.js';

export default {
  rules: '規則',
  scoreboard: '記分板',
  settings: '設定',
  results: '結果',
  fairDice: '公平骰子',
  fairDiceMarked: (n) => `公平骰子：${n} 次有標記`,
  unfair: (host) => `房主 ${host} 的骰子沒有通過本機的檢查。`,
  turnOf: (name) => `輪到${/^\w/.test(name) ? ' ' : ''}${name}`,
  playAgain: '再玩一次',
  hostDecides: '等待房主',
  restarted: '新的一局開始了。沒玩完的那局可以在「設定」裡下載。',
  notSaving: '未儲存',

  panels: {
    paces: { normal: '正常', fast: '快速', instant: '極速' },
    spoken: '語音播報',
    spokenHint: '這台裝置會唸出輪到誰、贏了什麼。',
    players: {
      title: '調整玩家',
      name: '新名字',
      rename: '改名',
      passOver: '輪到時跳過',
      skipped: '跳過中',
      remove: '移出',
      confirmRemove: (name) => `撤掉 ${name} 的座位？`,
      forfeit: '移出，並收回獎品',
      cancel: '取消',
    },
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
  },

  shake: {
    shake: '搖一搖擲骰子',
    refused: '這台裝置沒有允許讀取動作。請關閉瀏覽器，重新開啟遊戲後再允許。',
  },

  picture: {
    share: '分享戰績圖',
    failed: '沒能產生圖片。請檢查網路後再試一次。',
  },

  records: {
    notRead: '無法讀取這個檔案。',
    faults: {
      empty: '檔案是空的。',
      'too-large': '檔案太大：紀錄最大為 32 MB。',
      'not-json': '這不是 Dicebowl 的紀錄檔，或者檔案不完整。',
      encoding: '這不是 Dicebowl 的紀錄檔，或者它被另存為其他編碼而改動過。請重新下載。',
      seal: '檔案在儲存之後被改動過：被編輯過，或被另存為其他編碼。請重新下載。',
      'cut-short': '紀錄不完整，缺少結尾。請重新下載。',
      damaged: '檔案被改動過或已損毀：格式與 Dicebowl 寫出的不符。',
      foreign: '這不是 Dicebowl 的紀錄檔。',
      newer: '這份紀錄來自較新版本的 Dicebowl，請先更新再開啟。',
      header: '檔案在儲存之後被改動過：其中的遊戲、規則或座位無效。',
    },
    wrongEntry: (entry, flaw) => `檔案在儲存之後被改動過：第 ${entry} 筆${flaw}`,
    flaws: {
      malformed: '格式無效。',
      'too-long': '超出了 50,000 筆的上限。',
      turn: '的玩家當時還沒輪到。',
      rules: '不符合當時的規則。',
      secret: '與房主事先的承諾不符。',
      dice: '的點數與實際擲出的不符。',
      witness: '違反了見證擲骰的順序。',
    },
  },
} satisfies typeof en;
