/* What the pictures of maps and of quests share. */
#pragma once

#define PICTURE_SIDE 2048
#define LARGEST_CELL 16

#define COLOUR_VOID 0x101014
#define COLOUR_WALL 0x6b6253
#define COLOUR_FLOOR 0xe8e0cc
#define COLOUR_START 0x009e73
#define COLOUR_FAULT 0xe6190f
#define COLOUR_UNREACHABLE 0x56b4e9
