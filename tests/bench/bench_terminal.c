/* The real binary on a pseudo-terminal, beside NetHack and Crawl where they are installed. */
#include "support/bench.h"

#include <math.h>
#include <time.h>
#include <unistd.h>

#include "replay/operands.h"
#include "session/registry.h"
#include "support/pty.h"
#include "view/animation.h"

#define STEPS 600
#define STARTS 40
#define SEEDS 60
#define SHORTEST_STRETCH 6
#define NETHACK "/usr/games/nethack-console"
#define CRAWL "/usr/games/crawl"

typedef struct {
    double bytes, cpu_seconds;
} StepCost;

static double cpu_of(const Pty *pty) {
    clockid_t clock;
    struct timespec used = {0};
    if (clock_getcpuclockid(pty_pid(pty), &clock) == 0) {
        clock_gettime(clock, &used);
    }
    return (double)used.tv_sec + (double)used.tv_nsec / 1e9;
}

/* A key that draws less than `least_bytes` met a wall, and is not counted. */
static StepCost walk(Pty *pty, const char *keys, size_t least_bytes) {
    StepCost cost = {0};
    int32_t steps = 0;
    for (pty_settle(pty); *keys; keys++) {
        size_t bytes = pty_output(pty)->length;
        double cpu = cpu_of(pty);
        pty_type(pty, (char[]){*keys, '\0'});
        if (pty_output(pty)->length - bytes >= least_bytes) {
            cost.bytes += (double)(pty_output(pty)->length - bytes);
            cost.cpu_seconds += cpu_of(pty) - cpu;
            steps++;
        }
    }
    pty_free(pty);
    return (StepCost){cost.bytes / int_max(steps, 1), cost.cpu_seconds / int_max(steps, 1)};
}

/* Shortest paths between random places, away from the edges, so that the camera always scrolls. */
static StepCost walk_obx(Size size) {
    Ui *ui = start_ui(open_map(bench_cave(1000)), MODE_WALK, 0);
    Text keys = {0};
    Path path = {0};
    for (Rng rng = {1}; keys.length < STEPS;) {
        Point to = {rng_between(&rng, 400, 600), 0};
        to.y = rng_between(&rng, 400, 600);
        session_find_path(ui->session, to, &path);
        for (size_t i = 1; i < path.count; i++) {
            Direction direction = direction_towards(path.cells[i - 1], path.cells[i]);
            text_append_bytes(&keys, &"kulnjbhy"[direction], 1);
            session_act(ui->session, (Action){.kind = ACTION_MOVE, .direction = direction});
        }
    }
    Pty *pty = pty_start(size, "obx play --walk cave1000.obx");
    pty_wait_for(pty, "Turn 0");
    StepCost cost = walk(pty, keys.bytes, 1);
    printf("obx at %dx%d: %.0f bytes and %.3f ms of CPU a step\n", size.w, size.h, cost.bytes,
           cost.cpu_seconds * 1e3);
    path_free(&path);
    text_free(&keys);
    ui_free(ui);
    return cost;
}

/* Explores, and hits whatever is in the way. */
static Action next_action(Session *session) {
    const Percept *percept = session_percept(session);
    Travel travel = {.kind = TRAVEL_EXPLORE};
    Action action = {.kind = ACTION_WAIT};
    if (percept->monster_count > 0) {
        Action attack = {ACTION_MOVE,
                         .direction = direction_towards(percept->at, percept->monsters[0].at)};
        if (session_check(session, attack) == REFUSAL_NONE) {
            return attack;
        }
    }
    session_travel(session, &travel, &action);
    path_free(&travel.path);
    return action;
}

typedef struct {
    double bytes[2], cpu_seconds[2]; /* at 256 colours, and at 24 bits */
    int32_t steps;
} Exploring;

/* Takes up the game where the keys begin. */
static void walk_stretch(const char *recording, const char *keys, Exploring *total) {
    int32_t steps = (int32_t)strlen(keys);
    for (int32_t i = 0; i < 2; i++) {
        scratch_write("stretch.replay", recording);
        Pty *pty = pty_start((Size){80, 24}, "COLORTERM=%s obx resume stretch.replay",
                             i == 0 ? "" : "truecolor");
        pty_wait_for(pty, "Turn");
        StepCost cost = walk(pty, keys, 1);
        total->bytes[i] += cost.bytes * steps;
        total->cpu_seconds[i] += cost.cpu_seconds * steps;
    }
    total->steps += steps;
}

static bool is_calm(Session *session) {
    const Percept *percept = session_percept(session);
    return percept->monster_count == 0 && percept->danger == 0 && !animation_is_due(session);
}

/* Every stretch of steps with no monster in sight, until the floor is explored or the player dies.
 */
static void explore_seed(uint64_t seed, Exploring *total) {
    SessionSetup setup = {.rules = registry_find(2), .seed = seed};
    Session *session = session_new(&setup, NULL, 0, &(Error){0});
    Text recording = {0};
    Text keys = {0};
    text_format(&recording, "obx 2\nrecorded\nrules 2\nseed %d\n", (int)seed);
    size_t start = recording.length;
    while (session->now.status == GAME_PLAYING && session->now.turn < STEPS) {
        Action action = next_action(session);
        bool was_calm = is_calm(session);
        if (session_act(session, action) != REFUSAL_NONE) {
            break;
        }
        operands_spell_action(session->rules, action, &recording);
        if (was_calm && is_calm(session) && action.kind == ACTION_MOVE) {
            text_append_bytes(&keys, &"kulnjbhy"[action.direction], 1);
            continue;
        }
        if (keys.length >= SHORTEST_STRETCH) {
            walk_stretch(format_kept("%.*s", (int)start, recording.bytes), keys.bytes, total);
        }
        text_clear(&keys);
        start = recording.length;
    }
    text_free(&keys);
    text_free(&recording);
    session_free(session);
}

static void explore_by_candlelight(void) {
    Exploring total = {0};
    for (uint64_t seed = 1; seed <= SEEDS; seed++) {
        explore_seed(seed, &total);
    }
    for (int32_t i = 0; i < 2; i++) {
        printf("rules 2 at 80x24, %s: %.0f bytes and %.3f ms of CPU a step, over %d steps\n",
               i == 0 ? "256 colours" : "24-bit", total.bytes[i] / total.steps,
               total.cpu_seconds[i] / total.steps * 1e3, total.steps);
    }
}

/* Round its first room, so its bytes would not compare with a scrolling cave's. */
static void walk_crawl(StepCost ours) {
    Pty *pty = pty_start((Size){80, 24},
                         CRAWL " -name bench -species Hu -background Fi -seed 1 -extra-opt-first "
                               "weapon=flail -extra-opt-first show_more=false");
    pty_wait_for(pty, "Health:");
    StepCost cost = walk(pty, "hjklhjklyubnyubnhhllkkjjhjklhjklyubnyubnhhllkkjjhjklhjkl", 100);
    printf("Crawl at 80x24: %.3f ms of CPU a step; obx takes %.2fx that\n", cost.cpu_seconds * 1e3,
           ours.cpu_seconds / cost.cpu_seconds);
}

typedef struct {
    const char *name, *command;
    const char *sign; /* of the first frame */
    const char *leave;
    double seconds;
    long kilobytes;
} Starter;

static void time_start(Starter *starter) {
    double began = clock_seconds();
    Pty *pty = pty_start((Size){80, 24}, "%s", starter->command);
    pty_wait_for(pty, starter->sign);
    starter->seconds = fmin(starter->seconds, clock_seconds() - began);
    starter->kilobytes =
        strtol(shell("sed -n 's/VmHWM://p' /proc/%d/status", (int)pty_pid(pty)).out, NULL, 10);
    pty_send(pty, starter->leave);
    pty_wait_exit(pty);
    pty_free(pty);
}

/* Turn about, so that both meet the same noise. */
static void race_starts(void) {
    Starter starters[] = {
        {"obx", "obx play", "Turn 0", "q", INFINITY, 0},
        {"NetHack",
         "NETHACKOPTIONS=role:val,race:hum,gender:fem,align:neu,!legacy,!news " NETHACK
         " -u obxbench",
         "Dlvl:1", "\x1b\x1b#quit\nyq\x1b\x1b\x1b\x1b\x1b\x1b", INFINITY, 0}};
    size_t count = access(NETHACK, X_OK) == 0 ? 2 : 1;
    for (size_t i = 0; i < STARTS * count; i++) {
        time_start(&starters[i % count]);
    }
    for (size_t i = 0; i < count; i++) {
        printf("%s: first frame after %.2f ms, %.2fx obx's time, in %.1f MB\n", starters[i].name,
               starters[i].seconds * 1e3, starters[i].seconds / starters[0].seconds,
               (double)starters[i].kilobytes / 1024);
    }
}

int main(void) {
    setvbuf(stdout, NULL, _IOLBF, 0);
    StepCost cost = walk_obx((Size){80, 24});
    walk_obx((Size){200, 60});
    explore_by_candlelight();
    if (access(CRAWL, X_OK) == 0) {
        walk_crawl(cost);
    }
    race_starts();
    return EXIT_SUCCESS;
}
