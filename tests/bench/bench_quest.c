/* obx solve on the shipped quests and on a typical one, and how soon --live shows a save. */
#include "support/bench.h"
#include "support/pty.h"

#define WIDTH 30
#define HEIGHT 15
#define ROOM_WIDTH 10
#define TYPICAL_QUESTS 9
#define SAVES 20

static void scatter(Rng *rng, char rows[HEIGHT][WIDTH + 1], char glyph, int32_t room) {
    char *cell;
    do {
        cell = &rows[1 + rng_below(rng, HEIGHT - 2)][room * ROOM_WIDTH + 2 + rng_below(rng, 6)];
    } while (*cell != '.');
    *cell = glyph;
}

/* Three rooms in a row, with a lock between each two, and five monsters. */
static const char *typical_level(Rng *rng) {
    char rows[HEIGHT][WIDTH + 1] = {{0}};
    for (int32_t y = 0; y < HEIGHT; y++) {
        for (int32_t x = 0; x < WIDTH; x++) {
            rows[y][x] = y % (HEIGHT - 1) == 0 || x % ROOM_WIDTH == 0 || x == WIDTH - 1 ? '#' : '.';
        }
    }
    for (int32_t room = 0; room < 2; room++) {
        rows[1 + rng_below(rng, HEIGHT - 2)][(room + 1) * (size_t)ROOM_WIDTH] = "XZ"[room];
        scatter(rng, rows, "xz"[room], room);
    }
    scatter(rng, rows, '@', 0);
    scatter(rng, rows, '>', 2);
    for (const char *monster = "rabWd"; *monster; monster++) {
        scatter(rng, rows, *monster, rng_below(rng, 3));
    }
    const char *level = "legend x key a\nlegend X lock a\nlegend z key b\nlegend Z lock b\n";
    for (int32_t y = 0; y < HEIGHT; y++) {
        level = format_kept("%s|%s\n", level, rows[y]);
    }
    return level;
}

static const char *typical_quest(uint64_t seed, int32_t draft) {
    Rng rng = {seed};
    const char *quest = "quest 1\n";
    for (int32_t i = 0; i < 3; i++) {
        quest = format_kept("%slevel \"Draft %d.\"\n%s", quest, draft, typical_level(&rng));
    }
    return quest;
}

static void measure_solving(const char *name) {
    Outcome outcome = bench_best(3, format_kept("obx solve --check %s", name));
    assert_int_equal(outcome.status, 0);
    printf("%6.2f s %5.1f MB  %s", outcome.cpu_seconds, (double)outcome.peak_kilobytes / 1024,
           outcome.out);
}

static void measure_reloading(void) {
    scratch_write("live.quest", typical_quest(1, 0));
    Pty *pty = pty_start((Size){80, 24}, "obx play --live live.quest");
    pty_wait_for(pty, "Draft 0.");
    double total = 0;
    double slowest = 0;
    for (int32_t draft = 1; draft <= SAVES; draft++) {
        /* So that the saves fall at all times between two looks at the file. */
        pty_listen(pty, draft * 0.002);
        scratch_write("live.quest", typical_quest(1, draft));
        double start = clock_seconds();
        pty_wait_for(pty, format_kept("Draft %d.", draft));
        double taken = clock_seconds() - start;
        total += taken;
        slowest = taken > slowest ? taken : slowest;
    }
    pty_quit(pty, 0);
    printf("from a save to the screen: %.0f ms on average, %.0f ms at worst\n", total / SAVES * 1e3,
           slowest * 1e3);
}

int main(void) {
    Listing listing;
    assert_true(listing_read(source_path("maps/quests"), &listing, &(Error){0}));
    for (size_t i = 0; i < listing.count; i++) {
        measure_solving(listing.names[i]);
    }
    listing_free(&listing);
    for (int32_t seed = 1; seed <= TYPICAL_QUESTS; seed++) {
        const char *name = format_kept("typical-%d.quest", seed);
        scratch_write(name, typical_quest((uint64_t)seed, 0));
        measure_solving(name);
    }
    measure_reloading();
    return EXIT_SUCCESS;
}
