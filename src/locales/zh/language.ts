/** Written by a model. */
export const tag = 'zh-Hans';
export const name = '简体中文';
