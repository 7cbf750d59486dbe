/* What the menus need from beyond one game: other runs, quests, the date, the settings file. The
 * terminal's driver is a host. A script has one that knows nothing and touches no file. */
#pragma once

#include "ui/past_run.h"
#include "ui/settings.h"

typedef enum {
    REQUEST_NONE,
    REQUEST_NEW_RUN,  /* hero, hour, and seed if it has one */
    REQUEST_AGAIN,    /* on this game's maps, at `hour` */
    REQUEST_PRACTICE, /* from the start of this level */
    REQUEST_DAILY,
    REQUEST_QUEST,  /* path */
    REQUEST_RESUME, /* path */
    REQUEST_WATCH   /* path */
} RequestKind;

/* For another game in place of this one, which stays saved. */
typedef struct {
    RequestKind kind;
    int32_t hero, hour;
    bool has_seed;
    uint64_t seed;
    const char *path; /* one of the host's own */
} Request;

typedef struct {
    const char *path;
    const char *title; /* safe to show */
    int32_t level_count;
    int32_t par; /* in turns; 0 if it has none */
    int32_t fingerprint;
    bool is_shipped;
} QuestChoice;

typedef struct Host Host;

struct Host {
    Runs runs;
    size_t unread;       /* of those runs */
    const char *playing; /* the very path of the one that is open, or NULL */
    QuestChoice *quests;
    size_t quest_count;
    bool is_data_moved;   /* by XDG_DATA_HOME */
    const char *tutorial; /* its path, or NULL */
    uint64_t daily_seed;  /* the date, as in 20250131 */
    int32_t daily_hero;
    const Settings *settings;

    /* Brings all that up to date, but for what takes replaying. */
    void (*refresh)(Host *host);
    /* Replays a few of the unread runs. */
    void (*read_more)(Host *host);
    /* Of [display]. It takes effect even if it cannot be saved, which gives false. */
    bool (*change_setting)(Host *host, const char *name, const char *value, Error *error);
};

void host_refresh(Host *host);
/* The highest Hour that has been won with that hero, or with any if it is 0; else -1. */
int32_t host_best_hour(const Host *host, int32_t rules, int32_t hero);
/* The finished run with the best score, or NULL. */
const Run *host_best_run(const Host *host, int32_t rules);
/* The latest attempt at today's run, or NULL. */
const Run *host_daily_run(const Host *host, int32_t rules);
