export const BOT_LEVELS = ['easy', 'medium', 'hard'] as const;
export type BotLevel = (typeof BOT_LEVELS)[number];

/** The foods that take a round of Feast. */
export const FEAST_GOAL = 15;
