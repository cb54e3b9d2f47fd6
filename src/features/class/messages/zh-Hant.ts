import type en from './en.js';

export default {
  intro: '每個班級的學生名單、策略和成績都放在一起，儲存在這部裝置上。',
  firstName: '第一個班級',
  class: '班級',
  newClass: '新增班級',
  newName: '新班級的名稱',
  add: '建立班級',
  name: '班級名稱',
  rename: '重新命名',
  nameFaults: { unnamed: '請給班級取個名字，如「七年二班」。', taken: '已經有同名的班級了。' },
  storage: '瀏覽器的儲存空間被停用、已滿或已損毀，操作沒有完成。',

  playHere: '馬上玩',
  withPhones: '用手機玩',
  rules: '規則',
  pupils: '學生',
  here: (here, all) => (here < all ? `${all} 人，到 ${here} 人` : `${all} 人`),
  aboutAbsent: '今天沒來的學生請取消勾選，名字仍留在名單裡。',
  remove: (name) => `移除${name}`,
  removed: (name) => `已把${name}移出名單。`,
  replaced: '名單已取代。',
  undo: '復原',
  openLab: (strategies) => (strategies > 0 ? `開啟實驗室（${strategies} 個策略）` : '開啟實驗室'),

  results: '成績',
  noResults: '這個班的對局和循環賽會按日期列在這裡。',
  showAll: (results) => `顯示全部 ${results} 項`,
  roundRobin: '循環賽',
  unfinished: '未結束',
  first: (names) => `第一名：${names}`,
  tie: (count) => `${count} 人並列第一`,
  open: '開啟',
  resume: '繼續',

  export: '匯出班級',
  columns: ['班級', '類別', '日期', '姓名', '名次', '得分', '勝率', '程式碼'],
  pupil: '學生',
  strategy: '策略',

  renameOrDelete: '重新命名或刪除',
  delete: '刪除班級',
  confirmDelete: (name, { pupils, strategies, results }) =>
    `要刪除「${name}」及其 ${pupils} 名學生、${strategies} 個策略和 ${results} 項成績嗎？以後還要用的話，請先匯出。`,
  deleteForGood: '永久刪除',
  cancel: '取消',
} satisfies typeof en;
