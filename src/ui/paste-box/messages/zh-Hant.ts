import type en from './en.js';

export default {
  label: '從群組或試算表貼上名字',
  found: (count) => `共 ${count} 人：`,
  table: (number) => `${number} 號桌`,
  anyTable: '未分桌',
  namesakes: (names) => `名單裡不只一個：${names}。`,
  leftOut: (rows) => `未計入：${rows}。`,
  seat: '全部入座',
  seated: (count) => `已經有 ${count} 個名字。`,
  replace: '取代他們',
  add: '加在後面',
  tooMany: (names, room) => `共有 ${names} 個名字，但只有 ${room} 個空位。`,
  faults: {
    empty: '裡面沒有名字。',
    'too-long': '內容太長，不像是名單。請只貼上需要的部分。',
    'long-word': '裡面有一個詞太長，不可能是名字。',
    quotes: '有引號沒有成對，或者出現在名字中間。',
  },
  quote: (texts, more) =>
    texts.map((text) => `「${text}」`).join('、') +
    (more > 0 ? `等 ${texts.length + more} 項` : ''),

  grid: '辨識結果',
  gridHint: '哪一列或哪一欄認錯了，可以直接改。',
  column: (number) => `第 ${number} 欄`,
  row: (number) => `第 ${number} 列`,
  columnRoles: { name: '姓名', first: '名', last: '姓', table: '桌號', ignore: '不需要' },
  rowRoles: { person: '人員', heading: '標題', ignore: '不計入' },
  showAll: (rows) => `顯示全部 ${rows} 列`,
  askAgain: '復原我的選擇',

  questions: {
    column: (cells) => `${cells}所在的這一欄是什麼？`,
    split: (text) => `${text}該怎麼理解？`,
    rows: (rows) => `這是人名，還是標題？${rows}`,
    absent: (names) => `名單上寫著${names}可能不來。要算上嗎？`,
    nameless: (rows) => `${rows}這一列的姓名欄是空的。`,
    blanks: (names) => `${names}旁邊沒有寫桌號。坐哪一桌？`,
    named: (tables) => `這裡的桌子都用編號。${tables}怎麼安排？`,
  },
  answers: {
    one: '是一個人',
    several: '是幾個人',
    remark: '是名字加備註',
    person: '是人名',
    heading: '是標題',
    include: '算上',
    ignore: '不計入',
    above: '和上一列同桌',
    none: '哪裡有空位就坐哪裡',
    number: (tables) => `編為 ${tables}`,
  },
} satisfies typeof en;
