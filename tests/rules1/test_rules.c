/* What holds in every game. */
#include "support/script.h"

#include "path/search.h"
#include "rules1/populate.h"
#include "rules1/senses.h"
#include "support/rules1_bot.h"

static void check_invariants(const Game *game) {
    const Level *level = &game->level;
    const Creature *player = &game->player;
    assert_in_range(player->health, game->status != GAME_DEAD,
                    game->status == GAME_DEAD ? 0 : player->full_health);
    assert_true(level_has(level, MASK_OPEN, player->at) &&
                !level_has(level, MASK_OCCUPIED, player->at));
    assert_true(point_equal(game->sight.origin, player->at));
    for (Item item = ITEM_SALVE; item < ITEM_COUNT; item++) {
        assert_true(game->pack[item] >= 0);
    }
    bool has_guardian = false;
    for (int32_t i = 0; i < level->monster_slots; i++) {
        const Creature *monster = &level->monsters[i];
        if (monster->species != SPECIES_NONE) {
            assert_in_range(monster->health, 1, monster->full_health);
            assert_ptr_equal(r1_level_monster_at((Level *)level, monster->at), monster);
            assert_true(level_has(level, MASK_OPEN, monster->at) &&
                        level_terrain(level, monster->at) != TERRAIN_CHASM);
            assert_false(monster->has_acted);
            has_guardian |= monster->species == SPECIES_SEXTON;
        }
    }
    assert_int_equal(has_guardian, level->guarded);
    assert_true(level_terrain(level, level->goal) >= TERRAIN_STAIRS);
}

static Action random_action(Rng *rng, const Game *game) {
    Direction direction = (Direction)rng_below(rng, DIR_COUNT);
    Item item = (Item)rng_between(rng, ITEM_SALVE, ITEM_COUNT - 1);
    const Action actions[] = {
        {.kind = ACTION_MOVE, .direction = direction}, {.kind = ACTION_WAIT},
        action_of_move(MOVE_SHOVE, direction),         action_of_move(MOVE_DASH, direction),
        action_of_item(item, game->player.at),         action_of_descent(UPGRADE_NONE)};
    Action action = actions[rng_below(rng, COUNT_OF(actions))];
    action.target.x += rng_between(rng, -3, 3);
    action.target.y += rng_between(rng, -3, 3);
    return action;
}

TEST(invariants_hold_each_turn_and_a_refusal_changes_nothing) {
    for (uint64_t seed = 0; seed < 30; seed++) {
        Ui *ui = start_ui(seed % 5 == 0 ? generate_endless(seed) : NULL, MODE_ROGUE, seed);
        Game *game = r1_game_of(ui);
        Bot bot = {.kind = BOT_TACTICIAN};
        Rng rng = {seed};
        game->player.health = game->player.full_health = 300;
        for (Item item = ITEM_SALVE; item < ITEM_COUNT; item++) {
            game->pack[item] = 9;
        }
        for (int32_t i = 0; i < 3000 && game->status == GAME_PLAYING; i++) {
            uint64_t before = r1_game_hash(game);
            bool is_random = rng_percent(&rng, 15);
            bot.is_travelling &= !is_random;
            bool is_taken =
                ui_act(ui, is_random ? random_action(&rng, game) : r1_bot_next(&bot, game));
            assert_int_equal(is_taken, r1_game_hash(game) != before);
            check_invariants(game);
        }
        r1_bot_free(&bot);
        ui_free(ui);
    }
}

TEST(a_heavy_attack_lands_only_where_it_was_marked) {
    int32_t hits = 0;
    for (uint64_t seed = 0; seed < 40; seed++) {
        Ui *ui = start_ui(NULL, MODE_ROGUE, seed);
        Game *game = r1_game_of(ui);
        Bot bot = {.kind = BOT_BRAWLER};
        game->player.health = game->player.full_health = 200;
        while (game->status == GAME_PLAYING && game->turn < 2500) {
            Action action = r1_bot_next(&bot, game);
            Point from = game->player.at;
            int32_t marked = r1_senses_marked_damage(game, from);
            r1_game_act(game, action);
            for (int32_t i = 0; point_equal(from, game->player.at) && i < game->news_count; i++) {
                const News *news = &game->news[i];
                bool is_heavy_hit = news->kind == NEWS_HURT && news->who == SPECIES_PLAYER &&
                                    news->harm.kind == HARM_ATTACK;
                marked -= is_heavy_hit ? news->harm.amount : 0;
                hits += is_heavy_hit;
            }
            assert_true(marked >= 0);
        }
        r1_bot_free(&bot);
        ui_free(ui);
    }
    assert_true(hits > 500);
}

TEST(sight_is_symmetric) {
    for (uint64_t seed = 0; seed < 4; seed++) {
        Ui *ui = start_ui(NULL, MODE_ROGUE, seed);
        Level level;
        assert_true(r1_populate_level(&level, r1_game_of(ui), 2 + (int32_t)seed));
        for (Point a = {0, 0}; a.y < level.bounds.h; a.y += 3) {
            for (a.x = 0; a.x < level.bounds.w; a.x += 2) {
                Sight from_a = {0};
                r1_sight_update(&from_a, &level, a);
                for (int32_t i = 0; level_has(&level, MASK_CLEAR, a) && i < SIGHT_SIDE * SIGHT_SIDE;
                     i++) {
                    Point b =
                        point_add(sight_corner(&from_a), (Point){i % SIGHT_SIDE, i / SIGHT_SIDE});
                    Sight from_b = {0};
                    r1_sight_update(&from_b, &level, b);
                    assert_true(!level_has(&level, MASK_CLEAR, b) ||
                                sight_has(&from_a, b) == sight_has(&from_b, a));
                }
            }
        }
        r1_level_free(&level);
        ui_free(ui);
    }
}

static void check_all_within_safe_reach(const Level *level) {
    Search safe = search_from(level->start);
    for (int32_t i = 0; i < safe.count; i++) {
        for (Direction d = DIR_N; d < DIR_COUNT; d += 2) {
            Point next = point_step(safe.nodes[i].at, d);
            if (level_has(level, MASK_SAFE, next) && !search_has(&safe, next)) {
                search_add(&safe, i, next);
            }
        }
    }
    assert_true(search_has(&safe, level->goal));
    for (Point p = {0, 0}; p.y < level->bounds.h; p.y++) {
        for (p.x = 0; p.x < level->bounds.w; p.x++) {
            assert_true(search_has(&safe, p) ||
                        !(level_spot(level, p).item || level_has(level, MASK_OCCUPIED, p)));
        }
    }
    search_free(&safe);
}

TEST(every_level_can_be_completed_without_harm_from_the_ground) {
    for (uint64_t seed = 0; seed < 150; seed++) {
        Ui *ui = start_ui(NULL, MODE_ROGUE, seed * GOLDEN_GAMMA);
        for (int32_t depth = 1; depth <= DUNGEON_DEPTH; depth++) {
            Level level;
            assert_true(r1_populate_level(&level, r1_game_of(ui), depth));
            assert_true(level.bounds.w > 80 && level.bounds.h > 24);
            assert_int_equal(level.guarded, depth == DUNGEON_DEPTH);
            check_all_within_safe_reach(&level);
            r1_level_free(&level);
        }
        ui_free(ui);
    }
}

TEST(any_kind_of_map_can_be_won) {
    const char *paths[] = {scratch_write("cell.obx", "111\n1S1\n111\n"),
                           scratch_write("two.obx", "111111\n1S0101\n111111\n"),
                           source_path("maps/hermitage.obx"),
                           source_path("maps/keep.obx"),
                           source_path("maps/undercity.obx"),
                           source_path("maps/vale"),
                           source_path("maps/harbour.tmj"),
                           NULL};
    for (size_t i = 0; i < COUNT_OF(paths); i++) {
        Ui *ui = start_ui(paths[i] ? open_map(paths[i]) : generate_endless(3), MODE_ROGUE, 3);
        Point goal;
        assert_int_equal(r1_senses_goal(r1_game_of(ui), &goal),
                         r1_game_of(ui)->level.vast || r1_game_of(ui)->level.goal_seen);
        assert_true(point_distance(r1_game_of(ui)->level.goal, r1_game_of(ui)->player.at) <= 200);
        r1_game_of(ui)->player.health = r1_game_of(ui)->player.full_health = 100;
        r1_bot_play(BOT_TACTICIAN, r1_game_of(ui), 3000);
        assert_int_equal(r1_game_of(ui)->status, GAME_WON);
        ui_free(ui);
    }
}

TEST(what_was_changed_far_behind_is_still_there) {
    assert_int_equal(script_run("map endless\nmode arena\nplace salve 0 1\nplace gargoyle 0 -5 "
                                "asleep\nmove e 300\nexpect chunks != 0 0\n"
                                "move w 300\nexpect items.0.pos 0 1\nexpect monsters.0.pos 0 -5\n")
                         .status,
                     0);
}

TEST(a_chasm_in_the_dungeon_leads_down_without_a_gift) {
    const char *out = script_run("mode arena\nprint state\n").out;
    Point start;
    char *end;
    start.x = (int32_t)strtol(json_member(out, "pos") + 1, &end, 10);
    start.y = (int32_t)strtol(end + 1, NULL, 10);
    Outcome outcome = script_run("mode arena\nplace chasm %d %d\nmove e\nexpect depth 2\nexpect hp "
                                 "9\nexpect upgrades.count 0\n",
                                 start.x + 1, start.y);
    assert_string_equal(outcome.err, "");
}

TEST(exploring_with_random_keys_between_mostly_dies) {
    int32_t deaths = 0;
    for (uint64_t seed = 0; seed < 40; seed++) {
        Ui *ui = start_ui(NULL, MODE_ROGUE, seed);
        Rng rng = {seed};
        while (r1_game_of(ui)->status == GAME_PLAYING && r1_game_of(ui)->turn < 3000) {
            ui_command(ui, &(Command){.verb = VERB_EXPLORE});
            ui_key(ui, random_key(&rng));
        }
        deaths += r1_game_of(ui)->status == GAME_DEAD;
        ui_free(ui);
    }
    assert_true(deaths > 30);
}

TEST(nothing_unseen_is_shown_or_printed) {
    assert_int_equal(script_run("seed 7\nexpect goal null\nexpect monsters.count 0\nminimap "
                                "16\nkeys M\nexpect screen != >\n")
                         .status,
                     0);
    assert_string_equal(script_run("seed 7\nprint path 75 7\n").out, "null\n");
}

static void describe_level(const Level *level, Text *text) {
    text_format(text, "start %d,%d, goal %d,%d, hash %016llx\n    ", level->start.x, level->start.y,
                level->goal.x, level->goal.y, (unsigned long long)r1_level_hash(level));
    for (int32_t i = 0; i < level->monster_slots; i++) {
        text_format(text, "%c", r1_species_entry(level->monsters[i].species)->lore.glyph);
    }
    for (Point p = {0, 0}; p.y < level->bounds.h; p.y++) {
        for (p.x = 0; p.x < level->bounds.w; p.x++) {
            Item item = level_spot(level, p).item;
            text_format(text, "%s%s", item ? " " : "", item ? r1_item_entry(item)->lore.name : "");
        }
    }
    text_append(text, "\n");
}

TEST(fixed_seeds_generate_what_the_catalogue_says) {
    static const uint64_t seeds[] = {0, 1, 7, UINT64_MAX};
    Text text = {0};
    for (size_t i = 0; i < COUNT_OF(seeds); i++) {
        Ui *ui = start_ui(NULL, MODE_ROGUE, seeds[i]);
        for (int32_t depth = 1; depth <= DUNGEON_DEPTH; depth++) {
            Level level;
            assert_true(r1_populate_level(&level, r1_game_of(ui), depth));
            text_format(&text, "seed %llu, depth %d: ", (unsigned long long)seeds[i], depth);
            describe_level(&level, &text);
            r1_level_free(&level);
        }
        ui_free(ui);
    }
    assert_string_equal(text.bytes, read_whole(source_path("tests/rules1/catalogue.txt")));
    text_free(&text);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(invariants_hold_each_turn_and_a_refusal_changes_nothing),
        cmocka_unit_test(a_heavy_attack_lands_only_where_it_was_marked),
        cmocka_unit_test(sight_is_symmetric),
        cmocka_unit_test(every_level_can_be_completed_without_harm_from_the_ground),
        cmocka_unit_test(any_kind_of_map_can_be_won),
        cmocka_unit_test(what_was_changed_far_behind_is_still_there),
        cmocka_unit_test(a_chasm_in_the_dungeon_leads_down_without_a_gift),
        cmocka_unit_test(exploring_with_random_keys_between_mostly_dies),
        cmocka_unit_test(nothing_unseen_is_shown_or_printed),
        cmocka_unit_test(fixed_seeds_generate_what_the_catalogue_says),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
