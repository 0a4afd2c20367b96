/**
 * The page's name for the bot in each seat, after its word for a bot. Participants can't use a
 * confusable name.
 */
export const BOT_NICKNAMES = ["Rosa", "Otto", "Mabel", "Hugo"];
