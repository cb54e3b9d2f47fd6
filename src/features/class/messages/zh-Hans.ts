import type en from './en.js';

export default {
  intro: '每个班级的学生名单、策略和成绩都放在一起，保存在这台设备上。',
  firstName: '第一个班级',
  class: '班级',
  newClass: '新建班级',
  newName: '新班级的名称',
  add: '添加班级',
  name: '班级名称',
  rename: '重命名',
  nameFaults: { unnamed: '请给班级起个名字，如“七年级 2 班”。', taken: '已经有同名的班级了。' },
  storage: '浏览器的存储被禁用、已满或已损坏，操作没有完成。',

  playHere: '马上玩',
  withPhones: '用手机玩',
  rules: '规则',
  pupils: '学生',
  here: (here, all) => (here < all ? `${all} 人，到 ${here} 人` : `${all} 人`),
  aboutAbsent: '今天没来的学生请取消勾选，名字仍留在名单里。',
  remove: (name) => `移除${name}`,
  removed: (name) => `已把${name}移出名单。`,
  replaced: '名单已替换。',
  undo: '撤销',
  openLab: (strategies) => (strategies > 0 ? `打开实验室（${strategies} 个策略）` : '打开实验室'),

  results: '成绩',
  noResults: '这个班的对局和循环赛会按日期列在这里。',
  showAll: (results) => `显示全部 ${results} 项`,
  roundRobin: '循环赛',
  unfinished: '未结束',
  first: (names) => `第一名：${names}`,
  tie: (count) => `${count} 人并列第一`,
  open: '打开',
  resume: '继续',

  export: '导出班级',
  columns: ['班级', '类别', '日期', '姓名', '名次', '得分', '胜率', '代码'],
  pupil: '学生',
  strategy: '策略',

  renameOrDelete: '重命名或删除',
  delete: '删除班级',
  confirmDelete: (name, { pupils, strategies, results }) =>
    `要删除“${name}”及其 ${pupils} 名学生、${strategies} 个策略和 ${results} 项成绩吗？以后还要用的话，请先导出。`,
  deleteForGood: '永久删除',
  cancel: '取消',
} satisfies typeof en;
