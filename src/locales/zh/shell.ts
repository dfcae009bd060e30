import type { backupWords as backupEnglish } from '../../shell/backup/words.ts';
import { number, quoted } from '../../shell/i18n/format.ts';
import type { linkWords as linkEnglish } from '../../shell/links/words.ts';
import type { menuWords as menuEnglish } from '../../shell/menu/words.ts';
import type { saveWords as saveEnglish } from '../../shell/saves/words.ts';
import type { settingsWords as settingsEnglish } from '../../shell/settings/words.ts';
import type { uiWords as uiEnglish } from '../../shell/ui/words.ts';

export const uiWords: typeof uiEnglish = {
  close: '关闭',
  cancel: '取消',
  working: '正在重演对局…',
  spoken: (title, cause, score) => `${title}。${cause}得分 ${number(score)}。`,
  paused: '已暂停',
  resume: '继续',
  newBest: '新纪录！',
  playAgain: '再玩一次',
  share: '分享',
  problem: {
    title: '无法打开',
    reload: '重新加载',
    oldBrowser:
      '此浏览器太旧，无法运行纸蛇：需要 iOS 16.4、Chrome 111、Firefox 121 或更新的版本。请更新，或换一个浏览器打开此链接。',
    unexpected: (detail) => `打开时出了问题。（${detail}）`,
  },
  sharing: {
    link: '链接',
    copy: '复制',
    copied: '已复制',
    copyByHand: '此浏览器无法自动复制，请选中文字后手动复制。',
    picture: '图片',
    failed: '分享面板没能打开，文件尚未保存或发送。',
    download: '下载',
  },
  storage: {
    failed: (cause) =>
      cause === 'QuotaExceededError'
        ? '此设备的存储已满，没有做任何更改。请腾出空间后再试。'
        : `此浏览器不允许纸蛇使用存储，没有做任何更改。（${cause}）`,
    retry: '重试',
  },
};

export const menuWords: typeof menuEnglish = {
  play: '开始',
  continue: '继续',
  records: '纪录',
  showMore: '显示更多',
  more: '更多',
  backup: '备份',
  openLink: '打开链接',
  install: {
    title: '安装',
    why: '把纸蛇放到主屏幕，就能全屏、离线游玩。',
    needsHttps: '此地址不是 HTTPS，可以玩但不能安装。在 HTTPS 地址上：',
    ownStorage: '安装后的应用没有你的纪录。请现在复制，再粘贴到应用的“菜单 > 更多 > 打开链接”。',
    copyProgress: '复制我的进度',
    iosSteps: ['点按浏览器工具栏中的“共享”。', '选择“添加到主屏幕”。', '在主屏幕找到纸蛇，联网打开一次。'],
    otherSteps: ['打开浏览器菜单。', '选择“安装”或“添加到主屏幕”。', '在主屏幕找到纸蛇，联网打开一次。'],
  },
};

export const settingsWords: typeof settingsEnglish = {
  title: '设置',
  volume: '音量',
  music: '音乐',
  musicPlays: '何处播放音乐',
  inGamesWithTunes: '旅程、谜题和老将',
  inEveryGame: '所有游戏',
  percent: (percent) => `${percent}%`,
  vibration: '振动',
  on: '开',
  off: '关',
  language: '语言',
  languageMissing: (language) => `此设备上还没有 ${language}。请联网后再选一次。`,
  keys: '按键',
  pressAKey: '请按一个键',
  resetKeys: '恢复默认按键',
  motion: '动效',
  motions: { system: '自动', reduced: '减少', full: '完整' },
  automatic: '自动',
};

export const saveWords: typeof saveEnglish = {
  none: '没有未完成的对局。中途离开的对局会保存在这里。',
  wentOn: '这一局已在另一个标签页继续或结束。',
  drop: '放弃',
  dropIt: (title, details) => `放弃“${title}”（${details.join('，')}）吗？放弃后无法恢复。`,
  unread: '暂时读不到存档，所以开了新的一局。存档仍在“继续”里。',
  installKeeps: 'Safari 可能会清除你的进度。安装后更安全。',
};

export const backupWords: typeof backupEnglish = {
  why: '一个文件包含你的纪录、对局和设置。导入时会与现有内容合并，各项保留较好的一个。',
  export: '导出',
  import: '导入',
  merged: '备份已与你的纪录合并。',
  tooLarge: (mb) => `备份最大为 ${mb} MB，这个备份超出了。`,
  empty: '此文件是空的，未导入任何内容。',
  foreign: '这不是纸蛇的备份。',
  cutOff: '此备份被截断或缺少了几行，未导入任何内容。请复制完整的备份。',
  several: '这里有不止一个备份，未导入任何内容。请逐个导入。',
  altered: '此备份在导出后被改动过，未导入任何内容。',
  newer: '此备份来自更新版本的纸蛇。请联网更新后重试。',
};

export const linkWords: typeof linkEnglish = {
  misspelt: (name, meant) => `链接没有${quoted(name)}这个选项。是不是${quoted(meant)}？`,
  elsewhere: (name, screen) => `${quoted(name)}是 #/${screen} 的选项，不能用在此链接中。`,
  notAnOption: (text, names) =>
    `链接中的${quoted(text)}不是选项。请写成“名称=值”，名称可选：${names.join('、')}。`,
  open: {
    label: '粘贴分享的链接或备份',
    open: '打开',
    nothing: (text) => `${quoted(text)}中没有纸蛇的链接或备份。`,
  },
  badCode: {
    missing: '此链接中没有代码，可能被截断了。',
    cutOff: '此链接被截断了，请索要完整的链接。',
    altered: '此链接被改动或已损坏，无法打开。',
    newer: '此链接来自更新版本的纸蛇。联网后，游戏更新完就会打开它。',
    tooLong: (kb) => `内容太长：链接的代码最多 ${kb} kB。`,
    tooLarge: (mb) => `内容太大：链接解压后最多 ${mb} MB。`,
  },
};
