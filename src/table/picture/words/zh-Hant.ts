import type en from './en.js';

export default {
  share: '分享戰績圖',
  failed: '沒能產生圖片。請檢查網路後再試一次。',
} satisfies typeof en;
