/* Uses all of the static library, failing each of its allocations in turn. A call must fail exactly
 * when an allocation did, and the process must live. */
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "api/obx.h"

static int64_t allocations_left = -1;

static bool is_granted(void) {
    return allocations_left < 0 || allocations_left-- != 0;
}

/* NOLINTBEGIN(bugprone-reserved-identifier): the linker's --wrap gives these names. */
#define WRAP(name, parameters, arguments)                                                          \
    void *__real_##name parameters;                                                                \
    void *__wrap_##name parameters {                                                               \
        return is_granted() ? __real_##name arguments : NULL;                                      \
    }

WRAP(malloc, (size_t size), (size))
WRAP(calloc, (size_t count, size_t size), (count, size))
WRAP(realloc, (void *items, size_t size), (items, size))
WRAP(reallocarray, (void *items, size_t count, size_t size), (items, count, size))
WRAP(strdup, (const char *string), (string))
/* NOLINTEND(bugprone-reserved-identifier) */

/* A name that the library also uses inside; linking would fail if that one showed. */
void map_free(void) {
}

static bool play(const char *script) {
    ObxGame *game = obx_new(script);
    ObxGame *twin = game ? obx_clone(game) : NULL;
    int32_t wait = twin ? obx_find(twin, OBX_ACTIONS, "wait") : 0;
    bool ok =
        twin && obx_step(game, wait) == OBX_OK && obx_command(game, "wait 2") == OBX_OK &&
        obx_copy(twin, game) == OBX_OK && obx_screen(twin) && obx_recording(twin) &&
        obx_batch(&game, 1, &(int32_t){OBX_RESET}, &(uint64_t){5}, 0, NULL, NULL, NULL) == OBX_OK;
    obx_free(game);
    obx_free(twin);
    return ok;
}

static bool survives_each_failure(const char *script) {
    for (int64_t allocations = 0;; allocations++) {
        allocations_left = allocations;
        bool ok = play(script);
        bool has_failed = allocations_left < 0;
        allocations_left = -1;
        if (ok || !has_failed || !strstr(obx_error(), "memory")) {
            printf("after %d allocations: %s\n", (int)allocations, ok ? "done" : obx_error());
            return ok && !has_failed;
        }
    }
}

int main(void) {
    return survives_each_failure("rules 2\nwait\n") ? EXIT_SUCCESS : EXIT_FAILURE;
}
