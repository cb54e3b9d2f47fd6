import type en from './en.js';

export default {
  label: '从群聊或表格粘贴名字',
  found: (count) => `共 ${count} 人：`,
  table: (number) => `${number} 号桌`,
  anyTable: '未分桌',
  namesakes: (names) => `名单里不止一个：${names}。`,
  leftOut: (rows) => `未计入：${rows}。`,
  seat: '全部入座',
  seated: (count) => `已经有 ${count} 个名字。`,
  replace: '替换他们',
  add: '加在后面',
  tooMany: (names, room) => `共有 ${names} 个名字，但只有 ${room} 个空位。`,
  faults: {
    empty: '里面没有名字。',
    'too-long': '内容太长，不像是名单。请只粘贴需要的行和列。',
    'long-word': '里面有一个词太长，不可能是名字。',
    quotes: '有引号没有闭合，或者出现在名字中间。',
  },
  quote: (texts, more) =>
    texts.map((text) => `“${text}”`).join('、') + (more > 0 ? `等 ${texts.length + more} 项` : ''),

  grid: '识别结果',
  gridHint: '哪一行或哪一列认错了，可以直接改。',
  column: (number) => `第 ${number} 列`,
  row: (number) => `第 ${number} 行`,
  columnRoles: { name: '姓名', first: '名', last: '姓', table: '桌号', ignore: '不需要' },
  rowRoles: { person: '人员', heading: '标题', ignore: '不计入' },
  showAll: (rows) => `显示全部 ${rows} 行`,
  askAgain: '撤销我的选择',

  questions: {
    column: (cells) => `${cells}所在的这一列是什么？`,
    split: (text) => `${text}该怎么理解？`,
    rows: (rows) => `这是人名，还是标题？${rows}`,
    absent: (names) => `名单上写着${names}可能不来。要算上吗？`,
    nameless: (rows) => `${rows}这一行的姓名栏是空的。`,
    blanks: (names) => `${names}旁边没有写桌号。坐哪一桌？`,
    named: (tables) => `这里的桌子都用编号。${tables}怎么安排？`,
  },
  answers: {
    one: '是一个人',
    several: '是几个人',
    remark: '是名字加备注',
    person: '是人名',
    heading: '是标题',
    include: '算上',
    ignore: '不计入',
    above: '和上一行同桌',
    none: '哪里有空位就坐哪里',
    number: (tables) => `编为 ${tables}`,
  },
} satisfies typeof en;
