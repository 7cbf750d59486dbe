/* The screen of a game with light: marks, the pane, the minimap and animations. */
#include "support/script.h"

#include "session/registry.h"
#include "session/things.h"
#include "view/animation.h"
#include "view/look.h"
#include "view/overlay.h"

#define HALL "1000000000000000000000001\n"

static Ui *start(Map *map, Mode mode, uint64_t seed) {
    Settings settings;
    settings_init(&settings);
    SessionSetup setup = {.rules = registry_find(2), .mode = mode, .seed = seed};
    return ui_new(session_new(&setup, &map, map != NULL, &(Error){0}), &settings, (Size){80, 24});
}

/* The player is at 12,5, on a map that is as tall as a floor of the dungeon. */
static Ui *start_arena(void) {
    Text rows = {0};
    for (int32_t y = 0; y < 32; y++) {
        const char *row = y == 5 ? "100000000000S000000000001\n" : HALL;
        text_append(&rows, y == 0 || y == 31 ? "1111111111111111111111111\n" : row);
    }
    Ui *ui = start(open_map(scratch_write("arena.obx", rows.bytes)), MODE_ARENA, 0);
    text_free(&rows);
    return ui;
}

static Thing named(const Ui *ui, ThingKind kind, const char *name) {
    return (Thing){kind, things_find(ui->session->rules, kind, name)};
}

static void place(Ui *ui, Thing thing, Point at, Mood mood) {
    assert_true(ui_act(ui, (Action){ACTION_PLACE, .target = at, .thing = thing, .mood = mood}));
}

static const char *text_of(const Screen *screen) {
    Text text = {0};
    screen_to_text(screen, &text);
    const char *kept = format_kept("%s", text.bytes);
    text_free(&text);
    return kept;
}

static const char *pane_of(Ui *ui) {
    const Screen *screen = ui_draw(ui);
    Rect pane = ui_layout(ui).pane;
    Text text = {0};
    for (int32_t i = 0; i < pane.w * pane.h; i++) {
        text_append_bytes(&text,
                          &screen_at(screen, (Point){pane.x + i % pane.w, i / pane.w})->ascii, 1);
    }
    const char *kept = format_kept("%s", text.bytes);
    text_free(&text);
    return kept;
}

/* The tile's glyph, which its note follows; NULL unless both show, and above
 * the rows that messages may cover. */
static const ScreenCell *cells_of(Ui *ui, Point tile) {
    Layout layout = ui_layout(ui);
    Rect place = camera_place(&layout.cameras[0], tile);
    bool shows = rect_equal(rect_intersect(place, layout.cameras[0].screen), place);
    return shows && place.y < layout.main.h * 2 / 3
               ? screen_at(&ui->screen, (Point){place.x, place.y})
               : NULL;
}

static void act_at_random(Ui *ui, Rng *rng) {
    Action actions[LEGAL_ACTION_LIMIT];
    Travel travel = {.kind = TRAVEL_EXPLORE};
    int32_t count = session_legal_actions(ui->session, actions);
    Action action = actions[rng_below(rng, count)];
    Action step;
    bool explores = rng_percent(rng, 70) && session_travel(ui->session, &travel, &step);
    path_free(&travel.path);
    ui_act(ui, explores ? step : action);
}

static int32_t check_marks(Ui *ui) {
    const Percept *percept = session_percept(ui->session);
    int32_t checked = 0;
    for (const Mark *mark = percept->marks; mark < percept->marks + percept->mark_count; mark++) {
        const ScreenCell *cells = cells_of(ui, mark->at);
        if (!cells || percept_monster_at(percept, mark->at)) {
            continue;
        }
        if (point_distance(mark->at, percept->at) <= 1) {
            int32_t whole =
                mark->damage + (point_equal(mark->at, percept->at) ? percept->overkill : 0);
            assert_int_equal(cells[1].ascii, look_of_number(whole, INK_TEXT).ascii);
        } else {
            assert_true(cells[1].ascii == 'x' || cells[1].paper == PAPER_FIRE);
        }
        assert_int_equal(cells[0].wash == WASH_DANGER, mark->is_heavy);
        checked++;
    }
    return checked;
}

TEST(in_any_fight_each_mark_and_monster_shows_without_colour) {
    int32_t marks = 0;
    for (uint64_t seed = 0; seed < 12; seed++) {
        Ui *ui = start(NULL, MODE_ROGUE, seed);
        Rng rng = {seed};
        for (int32_t i = 0; i < 150 && ui->session->now.status == GAME_PLAYING; i++) {
            const Percept *percept = session_percept(ui->session);
            ui_draw(ui);
            marks += check_marks(ui);
            for (int32_t n = 0; n < percept->monster_count; n++) {
                const Sighting *monster = &percept->monsters[n];
                const ScreenCell *cells = cells_of(ui, monster->at);
                char glyph = look_of_monster(ui->session->rules, monster).ascii;
                assert_true(!cells || (cells[0].ascii == glyph && cells[1].ascii != ' '));
            }
            act_at_random(ui, &rng);
        }
        ui_free(ui);
    }
    assert_true(marks > 500);
}

TEST(a_wind_up_has_an_arrow_and_a_fixture_is_drawn_once) {
    Ui *ui = start_arena();
    place(ui, named(ui, THING_MONSTER, "boar"), (Point){16, 5}, MOOD_HUNTING);
    place(ui, named(ui, THING_GROUND, "brazier"), (Point){12, 3}, MOOD_ASLEEP);
    ui_act(ui, (Action){.kind = ACTION_WAIT});
    const char *screen = text_of(ui_draw(ui));
    assert_contains(screen, "xxxxb<");
    assert_contains(screen, ". u . ");
    assert_int_equal(cells_of(ui, (Point){16, 5})[1].glyph, 0x2190);
    assert_contains(pane_of(ui), format_kept("Danger %d", session_percept(ui->session)->danger));
    assert_contains(pane_of(ui), "=x");
    ui_free(ui);
}

TEST(no_name_or_plan_is_cut_however_many_there_are) {
    const RuleSet *rules = registry_find(2);
    for (Thing thing = {THING_MONSTER, 1}; thing.id <= rules->thing_counts[thing.kind];
         thing.id++) {
        const Lore *lore = rules->lore(thing);
        Ui *ui = start_arena();
        for (int32_t i = 0; i < 21 && !(lore->flags & LORE_INTERNAL); i++) {
            place(ui, thing, (Point){9 + i % 7, 4 - i / 7}, MOOD_WANDERING);
            const Percept *percept = session_percept(ui->session);
            const char *pane = pane_of(ui);
            int32_t names = 0;
            for (const char *at = pane; (at = strstr(at, format_kept("? %.3s", lore->name)));
                 at++) {
                assert_memory_equal(at + 2, lore->name, strlen(lore->name));
                names++;
            }
            assert_true(percept->monster_count <= 8 ? names == percept->monster_count : names > 0);
            assert_contains(pane, percept->monster_count <= 4 ? percept->monsters[0].plan : "");
        }
        ui_free(ui);
    }
}

TEST(every_item_and_gift_is_named_in_full) {
    const RuleSet *rules = registry_find(2);
    for (ThingKind kind = THING_ITEM; kind <= THING_GIFT; kind++) {
        for (Thing thing = {kind, 1}; thing.id <= rules->thing_counts[kind]; thing.id++) {
            const Lore *lore = rules->lore(thing);
            Ui *ui = start_arena();
            for (int32_t i = 0; i < 4; i++) {
                ui_act(ui, (Action){ACTION_GIVE, .thing = thing});
            }
            for (const char *key = "wert"; *key && session_percept(ui->session)->pack[0].item;
                 key++) {
                assert_contains(pane_of(ui), format_kept("%c %c%s", *key, lore->glyph, lore->name));
            }
            assert_contains(pane_of(ui), kind == THING_GIFT ? lore->name : "");
            ui_free(ui);
        }
    }
}

TEST(the_pane_tells_of_keys_signs_gloom_and_a_long_title) {
    scratch_write("a.quest", "quest 1\nlevel \"The Chapel Under the Old Weir\"\n"
                             "|#######\n|#@k1.>#\n|#######\n"
                             "legend k key brass\nlegend 1 sign \"Mind\x1b the step\"\n");
    const char *screen = script_run("obx 2\nmap a.quest\nsnuff\nmove e 2\nprint screen\n").out;
    static const char *const shown[] = {"Keys brass", "\"Mind\\x1b the step\"",
                                        "Gloom =", "Wax, hidden", "The Chapel Under the  "};
    for (size_t i = 0; i < COUNT_OF(shown); i++) {
        assert_contains(screen, shown[i]);
    }
    assert_contains(screen, " Old Weir  ");
}

static int32_t count_in(const Screen *screen, Rect area, uint32_t glyph, Speck speck) {
    int32_t count = 0;
    for (int32_t i = 0; i < area.w * area.h; i++) {
        ScreenCell cell = *screen_at(screen, (Point){area.x + i % area.w, area.y + i / area.w});
        count += glyph ? cell.glyph == glyph : (cell.upper == speck) + (cell.lower == speck);
    }
    return count;
}

TEST(the_minimap_is_finer_than_its_blocks_and_shows_what_matters) {
    Ui *ui = start_arena();
    place(ui, named(ui, THING_GROUND, "stairs"), (Point){15, 5}, MOOD_ASLEEP);
    place(ui, named(ui, THING_GROUND, "chasm"), (Point){9, 4}, MOOD_ASLEEP);
    place(ui, named(ui, THING_GROUND, "chasm"), (Point){9, 6}, MOOD_ASLEEP);
    place(ui, named(ui, THING_MONSTER, "rat"), (Point){12, 8}, MOOD_ASLEEP);
    place(ui, named(ui, THING_MONSTER, "rat"), (Point){2, 28}, MOOD_ASLEEP);
    const Screen *screen = ui_draw(ui);
    Rect minimap = ui_layout(ui).minimap;
    assert_int_equal(count_in(screen, minimap, '@', SPECK_NONE), 1);
    assert_int_equal(count_in(screen, minimap, '>', SPECK_NONE), 1);
    assert_int_equal(count_in(screen, minimap, 0, SPECK_HAZARD), 2);
    assert_int_equal(count_in(screen, minimap, 0, SPECK_MONSTER), 1);
    Rect unseen = {minimap.x, minimap.y + 4, minimap.w, minimap.h - 4};
    assert_int_equal(count_in(screen, unseen, 0, SPECK_NONE), 2 * unseen.w * unseen.h);

    ui_command(ui, &(Command){.verb = VERB_MINIMAP, .count = 1});
    minimap = ui_layout(ui).minimap;
    assert_true(minimap.w == 22 && minimap.h == 11);
    assert_int_equal(count_in(ui_draw(ui), minimap, UPPER_HALF, SPECK_NONE), 0);
    assert_int_equal(count_in(screen, minimap, 'r', SPECK_NONE), 1);
    ui_free(ui);
}

TEST(a_vault_and_where_stairs_lead_show_once_they_are_seen) {
    int32_t vaults = 0;
    int32_t captions = 0;
    for (uint64_t seed = 0; seed < 20; seed++) {
        Ui *ui = start(NULL, MODE_ROGUE, seed);
        Rng rng = {seed};
        for (int32_t i = 0; i < 300 && ui->session->now.status == GAME_PLAYING; i++) {
            const Percept *percept = session_percept(ui->session);
            int32_t shown = count_in(ui_draw(ui), ui_layout(ui).minimap, look_of_vault().glyph, 0);
            assert_true(shown <= percept->knows_vault);
            vaults += shown;
            act_at_random(ui, &rng);
        }
        ui_free(ui);
    }
    for (int32_t seed = 0; seed < 3; seed++) {
        scratch_write("two.obx", "1111111\n1S00001\n1111111\n");
        Outcome outcome = script_run("rules 2\nseed %d\nmode arena\nmap two.obx\nmap two.obx\n"
                                     "place stairs 3 1\nprint screen\nprint state\n",
                                     seed);
        json_t *goals = json_loads(json_member(outcome.out, "goals"), 0, NULL);
        const char *biome = json_string_value(json_object_get(json_array_get(goals, 0), "biome"));
        assert_contains(outcome.out, format_kept(">  %s", biome));
        captions += strstr(outcome.out, format_kept("  %s, ", biome)) != NULL;
        json_decref(goals);
    }
    assert_true(vaults > 0 && captions > 0);
}

static int32_t flash_distance(Ui *ui, int32_t frame, Point from, Direction direction) {
    ui->animation_frame = frame;
    ui_draw(ui);
    int32_t farthest = 0;
    Point p = from;
    for (int32_t distance = 1; distance <= 4; distance++) {
        p = point_step(p, direction);
        farthest = cells_of(ui, p)->wash == WASH_FLASH ? distance : farthest;
    }
    ui->animation_frame = 0;
    return farthest;
}

TEST(a_knife_flies_and_then_the_ring_spreads) {
    Ui *ui = start_arena();
    Thing knife = named(ui, THING_ITEM, "knife");
    Point bell = {16, 5};
    place(ui, named(ui, THING_GROUND, "hanging-bell"), bell, MOOD_ASLEEP);
    ui_act(ui, (Action){ACTION_GIVE, .thing = knife});
    assert_false(animation_is_due(ui->session));
    ui_act(ui, (Action){ACTION_USE, .target = bell, .thing = knife});
    assert_true(animation_is_due(ui->session));
    assert_int_equal(flash_distance(ui, 1, (Point){12, 5}, DIR_E), 1);
    assert_int_equal(flash_distance(ui, 2, (Point){12, 5}, DIR_E), 3);
    assert_int_equal(flash_distance(ui, 2, bell, DIR_N), 0);
    assert_int_equal(flash_distance(ui, 3, bell, DIR_N), 1);
    assert_true(flash_distance(ui, ANIMATION_FRAMES, bell, DIR_W) > 1);
    assert_int_equal(flash_distance(ui, 0, bell, DIR_W), 0);
    assert_true(ANIMATION_FRAMES * ANIMATION_FRAME_MS <= 150);
    ui_free(ui);
}

TEST(an_animation_shows_nothing_where_nothing_is_known) {
    int32_t played = 0;
    for (uint64_t seed = 0; seed < 10; seed++) {
        Ui *ui = start(NULL, MODE_ROGUE, seed);
        Rng rng = {seed};
        for (int32_t i = 0; i < 150 && ui->session->now.status == GAME_PLAYING; i++) {
            ui->animation_frame =
                animation_is_due(ui->session) ? 1 + played++ % ANIMATION_FRAMES : 0;
            Camera camera = ui_layout(ui).cameras[0];
            for (int32_t n = 0; ui->animation_frame && n < camera.screen.w * camera.screen.h; n++) {
                Point p = {n % camera.screen.w, n / camera.screen.w};
                const Screen *screen = n == 0 ? ui_draw(ui) : &ui->screen;
                Point tile = camera_tile_at(&camera, p);
                assert_true(!screen_at(screen, p)->wash || session_cell(ui->session, tile).ground ||
                            percept_marked_damage(session_percept(ui->session), tile));
            }
            act_at_random(ui, &rng);
        }
        ui_free(ui);
    }
    assert_true(played > 20);
}

TEST(it_draws_at_any_size_zoom_and_scale) {
    Ui *ui = start(NULL, MODE_ROGUE, 1);
    Rng rng = {1};
    for (int32_t i = 0; i < 600; i++) {
        if (ui->session->now.status != GAME_PLAYING) {
            ui_free(ui);
            ui = start(NULL, MODE_ROGUE, (uint64_t)i);
        }
        Size size = {rng_between(&rng, 1, 130), 0};
        size.h = rng_between(&rng, 1, 50);
        ui->viewpoint.zoom.w = rng_between(&rng, 1, 5);
        ui->viewpoint.zoom.h = rng_between(&rng, 1, 3);
        ui->viewpoint.minimap_scale = 1 << rng_below(&rng, 5);
        ui->viewpoint.pane_on_left = i % 2;
        ui_resize(ui, size);
        ui->animation_frame = i % (ANIMATION_FRAMES + 1);
        const Screen *screen = ui_draw(ui);
        assert_true(ui->animation_frame || size.h < 24 || size.w < 80 ||
                    screen_at(screen, screen->cursor)->ascii == '@');
        ui_key(ui, 'M');
        ui_draw(ui);
        ui_key(ui, PRESS_ESCAPE);
        act_at_random(ui, &rng);
    }
    ui_free(ui);
}

TEST(a_caption_hides_nothing_near_the_player_nor_known_ground_if_there_is_other_room) {
    scratch_write("two.obx", "1111111\n1S00001\n1111111\n");
    const char *screen = script_run("rules 2\nmode arena\nmap two.obx\nmap two.obx\n"
                                    "place stairs 3 1\nprint screen\n")
                             .out;
    assert_contains(screen, "##@ . > . . ##");
    int32_t rows_between = 0;
    for (const char *at = strstr(screen, " gifts "); *at != '@'; at++) {
        rows_between += *at == '\n';
    }
    assert_int_equal(rows_between, 3);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(in_any_fight_each_mark_and_monster_shows_without_colour),
        cmocka_unit_test(a_wind_up_has_an_arrow_and_a_fixture_is_drawn_once),
        cmocka_unit_test(no_name_or_plan_is_cut_however_many_there_are),
        cmocka_unit_test(every_item_and_gift_is_named_in_full),
        cmocka_unit_test(the_pane_tells_of_keys_signs_gloom_and_a_long_title),
        cmocka_unit_test(the_minimap_is_finer_than_its_blocks_and_shows_what_matters),
        cmocka_unit_test(a_vault_and_where_stairs_lead_show_once_they_are_seen),
        cmocka_unit_test(a_knife_flies_and_then_the_ring_spreads),
        cmocka_unit_test(an_animation_shows_nothing_where_nothing_is_known),
        cmocka_unit_test(it_draws_at_any_size_zoom_and_scale),
        cmocka_unit_test(
            a_caption_hides_nothing_near_the_player_nor_known_ground_if_there_is_other_room),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
