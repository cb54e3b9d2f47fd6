import type en from './en.js';

export default {
  title: '网络检测',
  checking: '正在检测…',
  again: '重新检测',
  copy: '复制检测页链接',
  copied: '链接已复制',
  results: { works: '正常', local: '仅局域网', fails: '不通', 'not-set': '未配置' },
  services: {
    webrtc: ['浏览器（WebRTC）', '在设备之间传送对局。'],
    broker: ['房间服务（信令）', '帮玩家找到彼此。'],
    stun: ['直连（STUN）', '连接其他网络里的玩家。'],
    relay: ['中继（TURN）', '用于无法直连的网络，例如部分移动数据。'],
  },
  verdicts: {
    'no-webrtc': '这里无法使用房间。请用 Safari、Chrome 或 Firefox 打开本页。',
    'no-broker': '无法进入房间：房间服务出了故障，或在你所在的地方无法访问。',
    anywhere: '这台设备一切就绪。请其他国家或地区的朋友也检测一下。',
    mostly: '可以和大多数朋友一起玩。如果有人进不来：',
    nearby: '可以和同一个 Wi-Fi 下的朋友玩，其他地方的朋友多半连不上。',
  },
  advice: {
    network: '在 Wi-Fi 和移动数据之间切换，或试试关闭、开启 VPN。',
    'other-host': '换一位用其他网络的朋友来开房间。',
    'add-relay': '请网站管理者添加一个各地玩家都能访问的中继。',
    'mend-relay': '告诉网站管理者：中继在你这里不通。',
    'own-broker': '如果一直这样，请网站管理者换一个你能访问的房间服务。',
  },
} satisfies typeof en;
