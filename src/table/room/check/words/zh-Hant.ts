import type en from './en.js';

export default {
  title: '連線檢測',
  checking: '正在檢測…',
  again: '重新檢測',
  copy: '複製檢測頁連結',
  copied: '連結已複製',
  results: { works: '正常', local: '僅區域網路', fails: '不通', 'not-set': '未設定' },
  services: {
    webrtc: ['瀏覽器（WebRTC）', '在裝置之間傳送對局。'],
    broker: ['房間服務（信令）', '幫玩家找到彼此。'],
    stun: ['直連（STUN）', '連接其他網路裡的玩家。'],
    relay: ['中繼（TURN）', '用於無法直連的網路，例如部分行動網路。'],
  },
  verdicts: {
    'no-webrtc': '這裡無法使用房間。請用 Safari、Chrome 或 Firefox 開啟本頁。',
    'no-broker': '無法進入房間：房間服務故障，或在你所在的地方無法連上。',
    anywhere: '這台裝置一切就緒。請其他國家或地區的朋友也檢測一下。',
    mostly: '可以和大多數朋友一起玩。如果有人進不來：',
    nearby: '可以和同一個 Wi-Fi 下的朋友玩，其他地方的朋友多半連不上。',
  },
  advice: {
    network: '在 Wi-Fi 和行動網路之間切換，或試試關閉、開啟 VPN。',
    'other-host': '換一位用其他網路的朋友來開房間。',
    'add-relay': '請網站管理者加上一個各地玩家都連得上的中繼。',
    'mend-relay': '告訴網站管理者：中繼在你這裡不通。',
    'own-broker': '如果一直這樣，請網站管理者換一個你連得上的房間服務。',
  },
} satisfies typeof en;
