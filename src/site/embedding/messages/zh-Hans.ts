import type en from './en.js';

export default {
  title: '把 Dicebowl 放进你的网页',
  lead: '一行脚本，一个标签。下面的例子都能直接玩：先试试，再复制代码。',
  play: '去玩 Dicebowl',
  language: '语言',
  copy: '复制代码',
  copied: '已复制。',
  notCopied: '复制失败，请选中代码后手动复制。',
  more: '全部属性、方法和事件，见 Dicebowl 源码中的 docs/embedding.md。',
  examples: {
    bobing: {
      title: '打开就能玩的一桌',
      text: '读者和三位电脑玩家一起博饼。想玩贪心猪就写 dicebowl-pig；写 dicebowl-app 则是带菜单的完整游戏。',
    },
    prizes: {
      title: '自己的奖品，自己的获奖名单',
      text: '把参加的人和奖品交给游戏。获奖名单由你的网页自己来列，边掷边更新。',
    },
    opponent: {
      title: '自己写一个贪心猪对手',
      text: '策略就是一个函数，电脑每次掷骰前都会问它。这个对手一落后就敢冒险。',
    },
    room: {
      title: '所有读者同坐一桌',
      text: '打开你的网页并填好名字的人，都会进入同一个房间。下面的房间号是刚生成的，只属于你。',
    },
    theme: {
      title: '换上你的配色，加一块记分板',
      text: '几个 CSS 属性就能让游戏融入你的网页，记分板可以放在页面任何位置。',
    },
    iframe: {
      title: '不能用脚本的地方',
      text: '很多博客会删掉脚本，但允许 iframe。游戏设置写在网址里即可。',
    },
  },
} satisfies typeof en;
