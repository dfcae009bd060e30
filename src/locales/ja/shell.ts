import type { backupWords as backupEnglish } from '../../shell/backup/words.ts';
import { number, quoted } from '../../shell/i18n/format.ts';
import type { linkWords as linkEnglish } from '../../shell/links/words.ts';
import type { menuWords as menuEnglish } from '../../shell/menu/words.ts';
import type { saveWords as saveEnglish } from '../../shell/saves/words.ts';
import type { settingsWords as settingsEnglish } from '../../shell/settings/words.ts';
import type { uiWords as uiEnglish } from '../../shell/ui/words.ts';

export const uiWords: typeof uiEnglish = {
  close: '閉じる',
  cancel: 'キャンセル',
  working: 'プレイを再現しています…',
  spoken: (title, cause, score) =>
    `${title.endsWith('！') ? title : `${title}。`}${cause}スコアは${number(score)}点。`,
  paused: 'ポーズ中',
  resume: '再開',
  newBest: 'ベスト更新！',
  playAgain: 'もう一度',
  share: 'シェア',
  problem: {
    title: '開けません',
    reload: '再読み込み',
    oldBrowser:
      'このブラウザは古いため遊べません。iOS 16.4、Chrome 111、Firefox 121以降が必要です。更新するか、別のブラウザで開いてください。',
    unexpected: (detail) => `開く途中で問題が起きました。（${detail}）`,
  },
  sharing: {
    link: 'リンク',
    copy: 'コピー',
    copied: 'コピー済み',
    copyByHand: 'このブラウザでは自動でコピーできません。文字を選択してコピーしてください。',
    picture: '画像',
    failed: '共有メニューを開けなかったため、ファイルは保存も送信もされていません。',
    download: 'ダウンロード',
  },
  storage: {
    failed: (cause) =>
      cause === 'QuotaExceededError'
        ? '端末の空き容量が足りないため、何も変更していません。容量を空けてからやり直してください。'
        : `ブラウザの保存領域を使えなかったため、何も変更していません。（${cause}）`,
    retry: 'やり直す',
  },
};

export const menuWords: typeof menuEnglish = {
  play: 'あそぶ',
  continue: 'つづきから',
  records: '記録',
  showMore: 'もっと見る',
  more: 'その他',
  backup: 'バックアップ',
  openLink: 'リンクを開く',
  install: {
    title: 'インストール',
    why: 'ホーム画面に追加すると、通信なしでも全画面で遊べます。',
    needsHttps:
      'このアドレスはHTTPSではないため、遊べますがインストールはできません。HTTPSのアドレスでの手順：',
    ownStorage:
      'インストールしたアプリには記録が引き継がれません。ここでコピーして、アプリの「メニュー」→「その他」→「リンクを開く」に貼り付けてください。',
    copyProgress: '記録をコピー',
    iosSteps: [
      'ブラウザの「共有」をタップします。',
      '「ホーム画面に追加」を選びます。',
      '追加された切り絵ヘビを、オンラインで一度開きます。',
    ],
    otherSteps: [
      'ブラウザのメニューを開きます。',
      '「インストール」か「ホーム画面に追加」を選びます。',
      '追加された切り絵ヘビを、オンラインで一度開きます。',
    ],
  },
};

export const settingsWords: typeof settingsEnglish = {
  title: '設定',
  volume: '音量',
  music: 'BGM',
  musicPlays: 'BGMを流すゲーム',
  inGamesWithTunes: '冒険・パズル・老将軍',
  inEveryGame: 'すべて',
  percent: (percent) => `${percent}%`,
  vibration: '振動',
  on: 'オン',
  off: 'オフ',
  language: '言語',
  languageMissing: (language) =>
    `${language}はまだこの端末にありません。インターネットに接続して、もう一度選んでください。`,
  keys: 'キー設定',
  pressAKey: 'キーを押す',
  resetKeys: 'キーを元に戻す',
  motion: 'アニメーション',
  motions: { system: '自動', reduced: '少なめ', full: 'すべて' },
  automatic: '自動',
};

export const saveWords: typeof saveEnglish = {
  none: '中断中のゲームはありません。途中でやめると、ここに残ります。',
  wentOn: 'そのゲームは、別のタブで先に進んだか、終了しています。',
  drop: '削除',
  dropIt: (title, details) => `「${title}」（${details.join('、')}）を削除しますか？元には戻せません。`,
  unread: 'セーブデータを読み込めなかったため、新しく始めました。データは「つづきから」に残っています。',
  installKeeps: 'Safariでは記録が消えることがあります。インストールすれば安心です。',
};

export const backupWords: typeof backupEnglish = {
  why: '記録・プレイ・設定を1つのファイルにまとめます。読み込むと今のデータと統合され、良いほうの記録が残ります。',
  export: '書き出す',
  import: '読み込む',
  merged: 'バックアップを今の記録と統合しました。',
  tooLarge: (mb) => `バックアップの上限の${mb}MBを超えています。`,
  empty: 'ファイルが空のため、何も読み込んでいません。',
  foreign: 'これは切り絵ヘビのバックアップではありません。',
  cutOff: 'バックアップの一部が欠けているため、何も読み込んでいません。全体をコピーしてください。',
  several: 'バックアップが複数含まれているため、何も読み込んでいません。1つずつ読み込んでください。',
  altered: '書き出したあとに内容が変更されているため、何も読み込んでいません。',
  newer: '新しいバージョンのバックアップです。オンラインでゲームを更新してから、やり直してください。',
};

export const linkWords: typeof linkEnglish = {
  misspelt: (name, meant) =>
    `リンクに${quoted(name)}というオプションはありません。${quoted(meant)}のことですか？`,
  elsewhere: (name, screen) => `オプション${quoted(name)}は#/${screen}用で、このリンクでは使えません。`,
  notAnOption: (text, names) =>
    `リンクの${quoted(text)}はオプションではありません。「名前=値」の形で書いてください。使える名前：${names.join('、')}`,
  open: {
    label: 'リンクかバックアップを貼り付け',
    open: '開く',
    nothing: (text) => `${quoted(text)}には、切り絵ヘビのリンクもバックアップもありません。`,
  },
  badCode: {
    missing: 'リンクにコードがありません。途中で切れているかもしれません。',
    cutOff: 'リンクが途中で切れています。全体を送り直してもらってください。',
    altered: 'リンクが書き換えられたか壊れているため、開けません。',
    newer: '新しいバージョンのリンクです。オンラインでゲームが更新されると開けます。',
    tooLong: (kb) => `リンクには長すぎます。コードの上限は${kb}kBです。`,
    tooLarge: (mb) => `リンクには大きすぎます。展開後の上限は${mb}MBです。`,
  },
};
