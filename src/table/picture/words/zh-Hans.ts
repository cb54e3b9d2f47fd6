import type en from './en.js';

export default {
  share: '分享战绩图',
  failed: '没能生成图片。请检查网络后再试一次。',
} satisfies typeof en;
