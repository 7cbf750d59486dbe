/* The refusals that are this game's own. */
#pragma once

#include "rules/refusal.h"

#define REFUSAL_SHOVE_NOT_READY "your shove is not ready"
#define REFUSAL_DASH_NOT_READY "your dash is not ready"
#define REFUSAL_NO_ROOM "there is no room"
#define REFUSAL_NO_ITEM "you have none"
#define REFUSAL_UNHURT "you are not hurt"
#define REFUSAL_OUT_OF_SIGHT "that is out of sight"
#define REFUSAL_OUT_OF_REACH "that is too far"
#define REFUSAL_WRONG_THING "that cannot be given or placed"
