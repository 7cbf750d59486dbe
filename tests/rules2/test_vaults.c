/* The drawn vaults, in every turning. */
#include "rules2/content/content.h"
#include "rules2/content/vaults.h"
#include "rules2/level/stamp.h"
#include "rules2/light.h"
#include "rules2/look.h"
#include "support/rules2_stage.h"
#include "support/support.h"

#define LARGEST_SIDE 9
#define HALF_A_CANDLE (FULL_WAX / 2)
#define TURNINGS 8

/* What is wrong with the vault at whose door the hero stands, or NULL. */
typedef const char *VaultCheck(const Game *game, const Drawing *drawing, const Stamp *stamp);

static Game *stand_in_door(Biome biome, const SetPiece *vault, const Stamp *stamp) {
    Game *game = stage_arena(HOUR_PLAIN);
    floor_clear(&game->floor, 2 * stamp->at.y);
    game->floor.biome = biome;
    stamp_drawing(&game->floor, vault, stamp);
    game->hero.at = stamp->at;
    game->wax = HALF_A_CANDLE;
    light_relight(&game->floor);
    look_around(game);
    return game;
}

static void check_vaults(VaultCheck *check) {
    static SetPieces set_pieces;
    const char *faults = "";
    for (Biome biome = 1; biome < BIOME_BELFRY; biome++) {
        for (int32_t nth = 0; nth < VAULTS_A_BIOME; nth++) {
            const SetPiece *vault = set_piece_of_vault(&set_pieces, biome, nth);
            Point door = {LARGEST_SIDE / 2, vault->drawing.size.h - 1};
            const char *fault = NULL;
            for (int32_t i = 0; i < TURNINGS && !fault; i++) {
                Stamp stamp = {door, {16, 16}, (Direction)(i / 2 * 2), i % 2};
                fault = check(stand_in_door(biome, vault, &stamp), &vault->drawing, &stamp);
            }
            if (fault) {
                faults = format_kept("%s%s %d: %s\n", faults, biome_rules[biome].title, nth, fault);
            }
        }
    }
    if (*faults) {
        fputs(faults, stderr);
        fail();
    }
}

static const char *fault_of_shape(const Game *game, const Drawing *drawing, const Stamp *stamp) {
    if (drawing->size.w > LARGEST_SIDE || drawing->size.h > LARGEST_SIDE) {
        return "too large";
    }
    Rect inside = {1, 1, LARGEST_SIDE - 2, drawing->size.h - 2};
    for (Point cell = {0, 0}; cell.y < drawing->size.h; cell.y++) {
        for (cell.x = 0; cell.x < drawing->size.w; cell.x++) {
            bool is_floor = drawing_tile(drawing, cell) == TILE_FLOOR;
            if (is_floor != (floor_ground(&game->floor, stamp_place(stamp, cell)) != GROUND_WALL)) {
                return "not stamped as drawn";
            }
            if (!rect_contains(inside, cell) && is_floor != point_equal(cell, stamp->anchor)) {
                return "its one gap is not the middle of its bottom row";
            }
        }
    }
    return NULL;
}

static bool is_prize(Thing thing) {
    return thing.kind == THING_ITEM ||
           (thing.kind == THING_GROUND && ground_rules[thing.id].offers > 0);
}

static const char *fault_of_view(const Game *game, const Drawing *drawing, const Stamp *stamp) {
    const char *fault = "";
    bool has_prize = false;
    for (size_t i = 0; i < drawing->placement_count; i++) {
        const Placement *placement = &drawing->placements[i];
        Thing thing;
        assert_true(content_find(placement->name, &thing));
        has_prize |= is_prize(thing);
        if ((is_prize(thing) || thing.kind == THING_MONSTER) &&
            !game_sees(game, stamp_place(stamp, placement->cell))) {
            fault = format_kept("%s%s at %d,%d is unseen; ", fault, placement->name,
                                placement->cell.x, placement->cell.y);
        }
    }
    if (!has_prize || game->floor.monster_count == 0) {
        return "no prize, or no price";
    }
    return *fault ? fault : NULL;
}

static const char *fault_of_way(const Game *game, const Drawing *drawing, const Stamp *stamp) {
    Plane reached = stage_reachable(game);
    for (size_t i = 0; i < drawing->placement_count; i++) {
        Thing thing;
        assert_true(content_find(drawing->placements[i].name, &thing));
        if (is_prize(thing) &&
            !plane_has(&reached, stamp_place(stamp, drawing->placements[i].cell))) {
            return "a prize cannot be walked to";
        }
    }
    return NULL;
}

static void assert_reads(const char *text) {
    Drawing drawing;
    Report *report = report_new("drawing", 10);
    assert_true(drawing_read(text, &content_catalogue, 2, report, &drawing));
    assert_int_equal(report_count(report, SEVERITY_WARNING), 0);
    report_free(report);
    drawing_free(&drawing);
}

TEST(twenty_four_different_vaults_and_the_belfry_read_without_fault) {
    const char *texts[BIOME_BELFRY * VAULTS_A_BIOME];
    int32_t count = 0;
    for (Biome biome = 1; biome < BIOME_BELFRY; biome++) {
        for (int32_t nth = 0; nth < VAULTS_A_BIOME; nth++) {
            texts[count] = vault_drawings[biome][nth];
            assert_reads(texts[count]);
            for (int32_t other = 0; other < count; other++) {
                assert_string_not_equal(texts[other], texts[count]);
            }
            count++;
        }
    }
    assert_true(count >= 24);
    assert_reads(belfry_drawing);
}

TEST(each_is_closed_and_fits_its_place) {
    check_vaults(fault_of_shape);
}

TEST(every_prize_and_every_guard_is_seen_from_the_door_by_half_a_candle) {
    check_vaults(fault_of_view);
}

TEST(every_prize_can_be_walked_to) {
    check_vaults(fault_of_way);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(twenty_four_different_vaults_and_the_belfry_read_without_fault),
        cmocka_unit_test(each_is_closed_and_fits_its_place),
        cmocka_unit_test(every_prize_and_every_guard_is_seen_from_the_door_by_half_a_candle),
        cmocka_unit_test(every_prize_can_be_walked_to),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
