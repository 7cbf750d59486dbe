/* How large a quest may be. Past any of these is the error `too-large`. */
#pragma once

#define QUEST_BYTE_LIMIT (4 << 20)
#define QUEST_LINE_LIMIT 32768 /* bytes; a recording must hold the line and a little more */
#define QUEST_LEVEL_LIMIT 64
#define QUEST_THING_LIMIT 100000 /* drawn and placed, on all levels together */
#define QUEST_GIVE_LIMIT 64
#define QUEST_PACK_LIMIT 4 /* given items that take room */

/* In characters. */
#define QUEST_TITLE_LIMIT 80
#define QUEST_SIGN_TEXT_LIMIT 500
#define QUEST_KEY_NAME_LIMIT 32

/* Of one level. */
#define QUEST_SIDE_LIMIT 4096 /* a drawing's rows and columns; a `map` may be larger */
#define QUEST_LEGEND_LIMIT 512
#define QUEST_OFFER_LIMIT 8
#define QUEST_KEY_LIMIT 32 /* different names */
#define QUEST_SIGN_LIMIT 255
#define QUEST_EXIT_LIMIT 8
#define QUEST_CROWD_LIMIT 48 /* monsters within any square of QUEST_CROWD_SIDE */
#define QUEST_CROWD_SIDE 64
/* A level with a longer side than that is kept in square blocks, each with room for so many. */
#define QUEST_BLOCK_SIDE 16
#define QUEST_BLOCK_CROWD_LIMIT 16
