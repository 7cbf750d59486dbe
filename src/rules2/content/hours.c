#include "rules2/content/hours.h"

const HourRule hour_rules[HOUR_COUNT] = {
    [HOUR_PLAIN] = {{.name = "plain"}, "The game as it is."},
    [HOUR_VIGIL] = {{.name = "vigil"}, "A watchman stands at all stairs that have no keeper."},
    [HOUR_TITHE] = {{.name = "tithe"}, "Altars ask wax for their gifts, as shrines do."},
    [HOUR_FAST] = {{.name = "fast"}, "Stairs, shrines and altars heal 2 less."},
    [HOUR_THRONG] = {{.name = "throng"}, "Every room is more crowded."},
    [HOUR_ZEAL] = {{.name = "zeal"}, "A monster that reels recovers a turn sooner."},
    [HOUR_RETINUE] =
        {{.name = "retinue"},
         "Lieutenants hold the fourth and fifth floors too, and all have a full guard."},
    [HOUR_DRAUGHT] = {{.name = "draught"}, "Each hurt makes the flame gutter, and costs 4 wax."},
    [HOUR_TEMPER] = {{.name = "temper"}, "Every monster has 1 more health."},
};
