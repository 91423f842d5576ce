import { DAY } from "../config/clock.ts";

export const MAX_MEMBERS = 8;
/** That one person is in, whoever made them. */
export const MAX_ROOMS = 20;
export const MAX_OPEN_LINKS = 10;
export const MAX_TITLE_CHARACTERS = 60;
export const LINK_LASTS = 7 * DAY;
