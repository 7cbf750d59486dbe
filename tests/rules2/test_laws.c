/* The laws of rules 2, checked every turn under seeded random play. */
#include <string.h>

#include "rules2/check.h"
#include "rules2/foresee.h"
#include "rules2/heading.h"
#include "rules2/hero.h"
#include "rules2/legal.h"
#include "rules2/level/furnish.h"
#include "rules2/monster.h"
#include "rules2/perceive.h"
#include "rules2/plain_survey.h"
#include "rules2/rules2.h"
#include "rules2/survey.h"
#include "rules2/turn.h"
#include "support/rules2_play.h"
#include "support/script.h"
#include "support/support.h"

#define TURNS_A_GAME 150

typedef void TurnCheck(const Game *game, Action action, Rng *rng);

static Game copy, twin;
static Percept percept, other_percept;
static Preview preview, other_preview;
static uint64_t current_seed;

#define require(condition)                                                                         \
    do {                                                                                           \
        if (!(condition)) {                                                                        \
            fail_msg("seed %llu, turn %lld: %s", (unsigned long long)current_seed,                 \
                     (long long)game->turn, #condition);                                           \
        }                                                                                          \
    } while (0)

static void play_game(Game *game, Rng *rng, TurnCheck *law) {
    for (int32_t i = 0; i < TURNS_A_GAME && game->status == GAME_PLAYING; i++) {
        /* Mostly kept alive, so that fights grow crowded. */
        if (rng_percent(rng, 40)) {
            game->hero.health = game->hero.full_health - rng_below(rng, 3);
        }
        if (rng_percent(rng, 15)) {
            game->pack[rng_below(rng, PACK_SIZE)] = (Item)furnish_random_item(rng).id;
        }
        Action action = rules2_random_action(game, rng);
        law(game, action, rng);
        require(turn_take(game, action) == REFUSAL_NONE);
    }
}

static void play(uint64_t games, TurnCheck *law) {
    const char *more = getenv("OBX_LAW_GAMES");
    games = more ? strtoull(more, NULL, 10) : games / (IS_SANITIZED ? 4 : 1);
    Map *large = open_map(source_path("maps/undercity.obx"));
    for (current_seed = 0; current_seed < games; current_seed++) {
        Rng rng = {current_seed};
        bool is_on_map = current_seed % 7 == 6;
        Game *game = rules2_begin(is_on_map ? large : NULL, current_seed,
                                  (Hero)(1 + current_seed % 3), (Hour)rng_below(&rng, HOUR_COUNT));
        if (!is_on_map) {
            rules2_skip_ahead(game, rng_between(&rng, 1, DUNGEON_FLOORS), &rng);
        }
        game->wax = rng_between(&rng, 20, FULL_WAX);
        play_game(game, &rng, law);
    }
    map_free(large);
}

static int32_t harm_suffered(const Game *game) {
    int32_t harm = 0;
    for (int32_t i = 0; i < game->happening_count; i++) {
        const Event *event = &game->happenings[i].event;
        harm += event->kind == EVENT_HURT && event->thing.kind == THING_HERO ? event->amount : 0;
    }
    return harm;
}

static void danger_law(const Game *game, Action action, Rng *rng) {
    (void)rng;
    perceive_game(game, &percept);
    rules2_rule_set.copy(&copy, game);
    turn_take(&copy, (Action){.kind = ACTION_WAIT});
    require(percept.danger == game->hero.health - copy.hero.health);
    require(percept.danger == percept_marked_damage(&percept, percept.at));

    /* A plain step costs no more than was marked where it ends. */
    Point to = point_step(game->hero.at, action.direction);
    if (action.kind == ACTION_MOVE && floor_is_free(&game->floor, to) && !game->gifts) {
        rules2_rule_set.copy(&copy, game);
        turn_take(&copy, action);
        require(harm_suffered(&copy) <=
                percept_marked_damage(&percept, floor_to_level(&game->floor, to)));
    }
}

TEST(danger_is_what_waiting_costs) {
    play(400, danger_law);
}

static const Fate *fate_of(const Preview *foreseen, int32_t serial) {
    for (int32_t i = 0; i < foreseen->fate_count; i++) {
        if (foreseen->fates[i].serial == serial) {
            return &foreseen->fates[i];
        }
    }
    return NULL;
}

static void compare_fates(const Game *game, const Game *after) {
    for (int32_t i = 0; i < game->floor.monster_count; i++) {
        const Actor *before = &game->floor.monsters[i];
        const Actor *then = &after->floor.monsters[i];
        const Fate *fate = fate_of(&preview, before->serial);
        int32_t damage =
            then->species != before->species ? before->health : before->health - then->health;
        require(before->is_shown || !fate);
        if (preview.is_cut_short) {
            require(!fate || (damage >= fate->damage && (!fate->dies || !actor_is_alive(then))));
        } else if (fate) {
            require(damage == fate->damage && fate->dies == !actor_is_alive(then));
            require(point_equal(fate->to, floor_to_level(&game->floor, then->at)));
        } else if (before->is_shown) {
            require(damage == 0 && point_equal(before->at, then->at));
            require(then->stagger <= before->stagger);
        }
    }
}

static void preview_law(const Game *game, Action action, Rng *rng) {
    (void)rng;
    foresee_action(game, action, &preview);
    game_copy_near(&copy, game);
    hero_act(&copy, action);
    compare_fates(game, &copy);
    if (preview.is_cut_short) {
        require(!game_sees(game, floor_from_level(&game->floor, preview.unseen)));
        return;
    }
    require(point_equal(preview.hero_at, floor_to_level(&game->floor, copy.hero.at)));
    for (int32_t i = 0; i < preview.change_count; i++) {
        Point p = floor_from_level(&game->floor, preview.changes[i].at);
        require(floor_ground(&copy.floor, p) == preview.changes[i].ground);
    }
    int32_t health = copy.hero.health;
    rules2_rule_set.copy(&copy, game);
    turn_take(&copy, action);
    require(copy.depth != game->depth || preview.harm == health - copy.hero.health);
}

TEST(a_preview_is_what_happens) {
    play(400, preview_law);
}

static void warning_law(const Game *game, Action action, Rng *rng) {
    (void)rng;
    Text question = {0};
    rules2_rule_set.copy(&copy, game);
    turn_take(&copy, action);
    require(copy.status != GAME_DEAD || foresee_needs_confirming(game, action, &question));
    text_free(&question);
}

TEST(whatever_kills_is_asked_about_first) {
    play(600, warning_law);
}

/* Changes all that the player cannot see, but for walls that have been seen. */
static void scramble_unseen(Game *game, Rng *rng) {
    static const int32_t grounds[] = {GROUND_FLOOR,  GROUND_FLOOR,       GROUND_WALL,
                                      GROUND_CHASM,  GROUND_WATER,       GROUND_OIL,
                                      GROUND_SPIKES, GROUND_HANGING_BELL};
    Floor *floor = &game->floor;
    for (int32_t i = 0; i < floor->monster_count; i++) {
        if (!floor->monsters[i].is_shown) {
            crowd_remove(floor, &floor->monsters[i]);
        }
    }
    crowd_sweep(floor);
    Rect near = rect_around(game->hero.at, 9);
    for (int32_t i = 0; i < near.w * near.h; i++) {
        Point p = {near.x + i % near.w, near.y + i / near.w};
        if (!floor_holds(floor, p) || game_knows(game, p)) {
            continue;
        }
        floor_set_ground(floor, p, grounds[rng_below(rng, COUNT_OF(grounds))], 0);
        if (floor_is_free(floor, p) && floor->monster_count < MONSTER_LIMIT / 2 &&
            rng_percent(rng, 20)) {
            Species species = (Species)rng_between(rng, 1, SPECIES_HUSH);
            crowd_add(floor, species, p, (Mood)rng_below(rng, MOOD_COUNT));
        }
    }
}

static bool previews_agree(const Preview *a, const Preview *b) {
    for (int32_t i = 0; i < a->fate_count && a->fate_count == b->fate_count; i++) {
        Fate one = a->fates[i];
        Fate other = b->fates[i];
        if (one.serial != other.serial || !point_equal(one.to, other.to) ||
            one.damage != other.damage || one.note != other.note) {
            return false;
        }
    }
    return memcmp(a, b, offsetof(Preview, fates)) == 0 &&
           memcmp(a->changes, b->changes, (size_t)a->change_count * sizeof *a->changes) == 0 &&
           memcmp(a->noises, b->noises, (size_t)a->noise_count * sizeof *a->noises) == 0;
}

static void secrecy_law(const Game *game, Action action, Rng *rng) {
    game_copy_near(&twin, game);
    scramble_unseen(&twin, rng);
    perceive_game(game, &percept);
    perceive_game(&twin, &other_percept);
    require(percept.danger == other_percept.danger);
    require(percept.mark_count == other_percept.mark_count);
    for (int32_t i = 0; i < percept.mark_count; i++) {
        require(percept.marks[i].damage ==
                percept_marked_damage(&other_percept, percept.marks[i].at));
    }
    Action actions[LEGAL_ACTION_LIMIT];
    require(legal_actions(game, actions) == legal_actions(&twin, actions));
    require(check_action(&twin, action) == REFUSAL_NONE);
    foresee_action(game, action, &preview);
    foresee_action(&twin, action, &other_preview);
    require(previews_agree(&preview, &other_preview));
}

TEST(nothing_shown_depends_on_an_unseen_cell) {
    play(300, secrecy_law);
}

static void soundness_law(const Game *game, Action action, Rng *rng) {
    (void)rng;
    const Floor *floor = &game->floor;
    require(plane_count(&floor->occupied) == floor->monster_count + 1);
    require(plane_has(&floor->open, game->hero.at) && plane_has(&floor->occupied, game->hero.at));
    require(floor_ground(floor, game->hero.at) != GROUND_CHASM);
    require(!game->is_candle_lit || (game->wax > 0 && !plane_has(&floor->wet, game->hero.at)));
    require(floor->timed_count == plane_count(&floor->timed));
    require(floor->harmful_count == plane_count(&floor->harmful));
    require(floor->acted == 0 && (floor->in_view & ~crowd_all(floor)) == 0);
    for (int32_t i = 0; i < floor->monster_count; i++) {
        const Actor *monster = &floor->monsters[i];
        require(monster->health > 0 && crowd_at(floor, monster->at) == monster);
        require(plane_has(&floor->open, monster->at));
        require((floor->in_view >> i & 1) || (!monster->is_shown && !actor_threatens(monster)));
        require((floor->busy >> i & 1) || !monster_is_busy(floor, monster));
        require(((floor->busy | floor->awake) >> i & 1) || monster->mood == MOOD_ASLEEP);
        require(floor_ground(floor, monster->at) != GROUND_CHASM || actor_is(monster, TRAIT_FLIES));
        require(monster->is_shown == game_sees(game, monster->at));
    }
    rules2_rule_set.copy(&copy, game);
    rules2_rule_set.copy(&twin, &copy);
    require(game_hash(&copy) == game_hash(game));
    turn_take(&copy, action);
    turn_take(&twin, action);
    require(game_hash(&copy) == game_hash(&twin) && game_hash(&copy) != game_hash(game));
    require(turn_take(&twin, (Action){ACTION_USE, .thing = {THING_ITEM, ITEM_KEY}}));
    require(twin.happening_count == copy.happening_count);
    Text words = {0};
    for (int32_t i = 0; i < copy.happening_count; i++) {
        rules2_rule_set.narrate(&copy, i, &words);
    }
    require(!strstr(text_string(&words), "(null)"));
    text_free(&words);
}

TEST(a_game_stays_sound_and_a_copy_plays_alike) {
    play(300, soundness_law);
}

static void require_headings(const Game *game) {
    Headings headings = heading_list(game);
    for (Direction direction = DIR_N; direction < DIR_COUNT; direction++) {
        Action step = {ACTION_MOVE, .direction = direction};
        require((headings.steps >> direction & 1) == !check_action(game, step));
        for (int32_t slot = 0; slot < HERO_MOVES; slot++) {
            Thing move = {THING_MOVE, (int32_t)hero_rules[game->hero_kind].moves[slot]};
            Action action = {ACTION_HERO_MOVE, direction, .thing = move};
            require((headings.moves[slot] >> direction & 1) == !check_action(game, action));
        }
    }
}

static void require_plain_survey(const Game *game, Rect area) {
    enum {
        MOST_CELLS = 25 * 25
    };
    KnownCell cells[MOST_CELLS];
    uint8_t plain[3][MOST_CELLS] = {0};
    survey_area(game, area, cells);
    plain_survey(game, area, (CellArrays){plain[0], plain[1], plain[2]});
    for (int32_t i = 0; i < area.w * area.h; i++) {
        require(plain[0][i] == cells[i].ground && plain[1][i] == cells[i].item &&
                plain[2][i] == (cells[i].light > 0));
    }
}

static void shortcut_law(const Game *game, Action action, Rng *rng) {
    (void)action;
    Plane line = {0};
    sight_cast(&game->floor.clear, game->hero.at, SIGHT_RADIUS, &line);
    require(memcmp(&line, &game->view.line, sizeof line) == 0);
    require_headings(game);
    require_plain_survey(
        game, rect_around(floor_to_level(&game->floor, game->hero.at), rng_below(rng, 13)));
}

TEST(each_shortcut_gives_what_the_long_way_does) {
    play(200, shortcut_law);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(danger_is_what_waiting_costs),
        cmocka_unit_test(a_preview_is_what_happens),
        cmocka_unit_test(whatever_kills_is_asked_about_first),
        cmocka_unit_test(nothing_shown_depends_on_an_unseen_cell),
        cmocka_unit_test(a_game_stays_sound_and_a_copy_plays_alike),
        cmocka_unit_test(each_shortcut_gives_what_the_long_way_does),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
