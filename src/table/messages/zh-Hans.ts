import type en from './en.js';

export default {
  rules: '规则',
  scoreboard: '记分板',
  settings: '设置',
  results: '结果',
  fairDice: '公平骰子',
  fairDiceMarked: (n) => `公平骰子：${n} 次有标记`,
  unfair: (host) => `房主 ${host} 的骰子没有通过本机的验证。`,
  turnOf: (name) => `轮到${/^\w/.test(name) ? ' ' : ''}${name}`,
  playAgain: '再玩一次',
  hostDecides: '等待房主',
  restarted: '新的一局开始了。没玩完的那局可以在“设置”里下载。',
  notSaving: '未保存',

  panels: {
    paces: { normal: '正常', fast: '快速', instant: '极速' },
    spoken: '语音播报',
    spokenHint: '本机会念出轮到谁、赢了什么。',
    players: {
      title: '调整玩家',
      name: '新名字',
      rename: '改名',
      passOver: '轮到时跳过',
      skipped: '跳过中',
      remove: '移出',
      confirmRemove: (name) => `撤掉 ${name} 的座位？`,
      forfeit: '移出，并收回奖品',
      cancel: '取消',
    },
    download: '下载对局记录',
    downloadUnfinished: '下载没玩完的那局',
    aboutSeal: '只要没被改动，每台设备和记录文件上的校验码都相同。',
    toLobby: '返回大厅',
    changeSetup: '更改设置',
    fair: {
      tally: (checked, rolls) => {
        if (rolls === 0) return '每一次掷骰，本机都会验证。';
        if (checked === rolls) return `到目前为止的 ${rolls} 次掷骰，全部通过了本机的验证。`;
        return `${rolls} 次掷骰中有 ${checked} 次通过了完整验证，其余带有下面的标记。`;
      },
      failed: (entry) => `问题出在第 ${entry} 条记录。稳妥起见，请换一位房主再玩。`,
      how: [
        '每次掷骰前，房主的设备先选好一个秘密数字，并把它的“封条”发给大家，之后就不能再换。',
        '另一位玩家的设备再加上一个随机数。点数由两者共同决定，谁都无法挑选或预知。',
        '最后公开秘密数字，每台设备都会核对封条，并自己算出点数。',
      ],
      unwitnessed:
        '一秒内没有其他设备回应，这一掷由房主的设备独自完成。网络不好时会这样；如果经常出现，可以换人当房主。',
      redone: '骰子还没落定时换了房主，所以由新房主重新掷了一次。',
      limits: '房主仍然可以故意拖延，或与别的玩家串通。本游戏只供亲友娱乐，请勿用于赌钱。',
    },
  },

  shake: {
    shake: '摇一摇掷骰子',
    refused: '这台设备没有允许读取动作。请关闭浏览器，重新打开游戏后再允许。',
  },

  picture: {
    share: '分享战绩图',
    failed: '没能生成图片。请检查网络后再试一次。',
  },

  records: {
    notRead: '无法读取这个文件。',
    faults: {
      empty: '文件是空的。',
      'too-large': '文件太大：记录最大为 32 MB。',
      'not-json': '这不是 Dicebowl 的记录文件，或者文件不完整。',
      encoding: '这不是 Dicebowl 的记录文件，或者它被另存为其他编码而改动过。请重新下载。',
      seal: '文件在保存之后被改动过：被编辑过，或被另存为其他编码。请重新下载。',
      'cut-short': '记录不完整，缺少结尾。请重新下载。',
      damaged: '文件被改动过或已损坏：格式与 Dicebowl 写出的不符。',
      foreign: '这不是 Dicebowl 的记录文件。',
      newer: '这份记录来自更新版本的 Dicebowl，请先更新再打开。',
      header: '文件在保存之后被改动过：其中的游戏、规则或座位无效。',
    },
    wrongEntry: (entry, flaw) => `文件在保存之后被改动过：第 ${entry} 条${flaw}`,
    flaws: {
      malformed: '格式无效。',
      'too-long': '超出了 50,000 条的上限。',
      turn: '的玩家当时还没轮到。',
      rules: '不符合当时的规则。',
      secret: '与房主事先的承诺不符。',
      dice: '的点数与实际掷出的不符。',
      witness: '违反了见证掷骰的顺序。',
    },
  },
} satisfies typeof en;
