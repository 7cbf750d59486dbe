/* Plays at random, and prints the game as a recording.
 *
 *     cc example.c $(pkg-config --cflags --libs obx) && ./a.out > game.replay */
#include <obx.h>
#include <stdio.h>
#include <stdlib.h>

int main(void) {
    ObxGame *game = obx_new("obx 2\nrules 2\nseed 7\n");
    if (!game) {
        fprintf(stderr, "%s\n", obx_error());
        return EXIT_FAILURE;
    }
    size_t capacity = (size_t)obx_count(game, OBX_ACTIONS);
    int32_t actions[capacity];
    uint32_t dice = 1;
    for (int32_t count; (count = obx_legal_actions(game, actions, capacity)) > 0;) {
        dice = dice * 1103515245 + 12345;
        obx_step(game, actions[(dice >> 16) % (uint32_t)count]);
    }
    int32_t stats[obx_count(game, OBX_STATS)];
    obx_observe(game, 0, NULL, stats, NULL);
    fprintf(stderr, "%s on turn %d\n",
            obx_name(game, OBX_STATUSES, stats[obx_find(game, OBX_STATS, "status")]),
            stats[obx_find(game, OBX_STATS, "turn")]);
    fputs(obx_recording(game), stdout);
    obx_free(game);
    return EXIT_SUCCESS;
}
