#include "support/toy_rules.h"

#include <string.h>

#include "base/memory.h"
#include "base/random.h"

enum {
    GROUND_SHRINE = GROUND_FLOOR + 1,
    GROUND_WET
};
enum {
    ITEM_BREAD = 1,
    ITEM_FLARE,
    ITEM_STONE
};

#define SLOTS 4
#define PRICE 30
#define FIRST_UNSEEN 12

static const Rect room = {0, 0, 20, 9};
static const Point moth = {5, 2};
static const Point shrine = {2, 3};
static const Point shelf = {3, 1};

typedef struct {
    int32_t turn, hero, hour, wax, is_lit, gift, on_shelf;
    int32_t pack[SLOTS];
    Point at;
} Toy;

static const Lore things[THING_KIND_COUNT][6] = {
    [THING_GROUND] = {{0},
                      {"void", .glyph = ' ', .flags = LORE_SOLID | LORE_INTERNAL},
                      {"wall", .glyph = '#', .flags = LORE_SOLID | LORE_INTERNAL},
                      {"floor", .glyph = '.'},
                      {"shrine", .glyph = '_', .hue = HUE_GOLD},
                      {"wet-stone", .glyph = '~', .hue = HUE_WATER}},
    [THING_MONSTER] = {{0}, {"moth", .glyph = 'm'}},
    [THING_ITEM] = {{0},
                    {"bread", .glyph = '%'},
                    {"flare", .glyph = '!'},
                    {"stone", .glyph = '*', .flags = LORE_AIMED}},
    [THING_GIFT] = {{0}, {"ember", "Flame", .glyph = ' '}, {"hum", "Bell", .glyph = ' '}},
    [THING_MOVE] = {{0},
                    {"hop", .glyph = ' '},
                    {"skip", .glyph = ' '},
                    {"swing", .glyph = ' '},
                    {"haul", .glyph = ' '}},
    [THING_HERO] = {{0}, {"page", .glyph = '@'}, {"acrobat", .glyph = '@'}},
    [THING_BIOME] = {{0}, {"attic", .glyph = ' '}},
    [THING_HOUR] = {{0}, {"dusk", .glyph = ' '}, {"midnight", .glyph = ' '}}};

static const Lore *lore(Thing thing) {
    return &things[thing.kind][thing.id];
}

static void describe(Thing thing, Text *text) {
    text_format(text, "All about %s.", lore(thing)->name);
}

static bool start(void *game, const GameSetup *setup, Error *error) {
    (void)error;
    *(Toy *)game = (Toy){.hero = int_max(setup->hero, 1),
                         .hour = setup->hour,
                         .wax = 100,
                         .is_lit = true,
                         .on_shelf = ITEM_FLARE,
                         .pack = {ITEM_BREAD, 0, ITEM_STONE, ITEM_BREAD},
                         .at = {2, 2}};
    return true;
}

static void copy(void *to, const void *from) {
    *(Toy *)to = *(const Toy *)from;
}

static uint64_t hash(const void *game) {
    const Toy *toy = game;
    return hash_point(hash_point(0, toy->at), (Point){toy->turn, toy->wax + toy->hero});
}

static int32_t slot_of(const Toy *toy, int32_t item) {
    for (int32_t slot = 0; slot < SLOTS; slot++) {
        if (toy->pack[slot] == item) {
            return slot;
        }
    }
    return -1;
}

static Point end_of(const Toy *toy, Action action) {
    bool moves = action.kind == ACTION_MOVE || action.kind == ACTION_HERO_MOVE;
    return moves ? point_step(toy->at, action.direction) : toy->at;
}

static const char *check(const void *game, Action action) {
    const Toy *toy = game;
    if (action.kind == ACTION_DESCEND ||
        (action.kind == ACTION_TAKE && !point_equal(toy->at, shrine))) {
        return "there is nothing here";
    }
    if ((action.kind == ACTION_USE || action.kind == ACTION_SWAP) &&
        slot_of(toy, action.thing.id) < 0) {
        return "you have none";
    }
    return rect_contains(rect_grow(room, -1), end_of(toy, action)) ? NULL : "a wall is in the way";
}

static const char *act(void *game, Action action) {
    Toy *toy = game;
    const char *refusal = check(toy, action);
    if (refusal) {
        return refusal;
    }
    toy->turn++;
    toy->at = end_of(toy, action);
    if (action.kind == ACTION_SNUFF || action.kind == ACTION_LIGHT) {
        toy->is_lit = action.kind == ACTION_LIGHT;
    } else if (action.kind == ACTION_USE) {
        toy->pack[slot_of(toy, action.thing.id)] = 0;
    } else if (action.kind == ACTION_SWAP) {
        toy->pack[slot_of(toy, action.thing.id)] = toy->on_shelf;
        toy->on_shelf = action.thing.id;
    } else if (action.kind == ACTION_TAKE) {
        toy->gift = int_max(action.thing.id, 1);
        toy->wax -= PRICE;
    }
    return NULL;
}

static void preview(const void *game, Action action, Preview *outcome) {
    *outcome = (Preview){.hero_at = end_of(game, action)};
    if (action.kind == ACTION_USE && action.thing.id == ITEM_STONE) {
        outcome->fates[outcome->fate_count++] = (Fate){1, 1, moth, {6, 2}, 1, false, "reels"};
        outcome->changes[outcome->change_count++] = (GroundChange){{7, 2}, GROUND_WET};
        outcome->noises[outcome->noise_count++] = (Noise){action.target, 4};
        outcome->is_cut_short = true;
        outcome->unseen = (Point){FIRST_UNSEEN, 2};
    }
}

/* Anything but a step, while the candle is out. */
static bool needs_confirming(const void *game, Action action, Text *question) {
    bool asks = !((const Toy *)game)->is_lit && action.kind != ACTION_MOVE;
    text_append(question, asks ? "In the dark?" : "");
    return asks;
}

static void survey(const void *game, Rect area, KnownCell *cells) {
    for (int32_t i = 0; i < area.w * area.h; i++) {
        Point p = {area.x + i % area.w, area.y + i / area.w};
        cells[i] = (KnownCell){.ground = GROUND_UNSEEN};
        if (rect_contains(room, p) && p.x < FIRST_UNSEEN) {
            uint8_t open = point_equal(p, shrine) ? GROUND_SHRINE : GROUND_FLOOR;
            cells[i].ground = rect_contains(rect_grow(room, -1), p) ? open : GROUND_WALL;
            cells[i].item = point_equal(p, shelf) ? (uint8_t)((const Toy *)game)->on_shelf : 0;
            cells[i].light = LIGHT_BRIGHTEST;
        }
    }
}

static void perceive(const void *game, Percept *percept) {
    const Toy *toy = game;
    *percept = (Percept){.turn = toy->turn,
                         .depth = 1,
                         .depth_count = 1,
                         .hero = toy->hero,
                         .biome = 1,
                         .hour = toy->hour,
                         .at = toy->at,
                         .ground = GROUND_FLOOR,
                         .item_underfoot = point_equal(toy->at, shelf) ? toy->on_shelf : 0,
                         .bounds = room,
                         .known = {0, 0, FIRST_UNSEEN, room.h},
                         .health = 9,
                         .full_health = 9,
                         .wax = toy->wax,
                         .full_wax = 100,
                         .light = toy->is_lit ? 3 : 0,
                         .gloom = 2,
                         .full_gloom = 8,
                         .sign = "Mind \"the\" \x1b[gap",
                         .offer_price = PRICE,
                         .move_count = 2,
                         .moves = {{2 * toy->hero - 1, 0, 0}, {2 * toy->hero, 0, 5}},
                         .slot_count = SLOTS,
                         .gift_count = toy->gift > 0,
                         .gifts = {toy->gift},
                         .offer_count = point_equal(toy->at, shrine) ? 2 : 0,
                         .offers = {1, 2},
                         .goal_count = 1,
                         .goals = {{{18, 7}, .biome = 1, .family = "Flame"}},
                         .key_count = 1,
                         .keys = {"brass"},
                         .monster_count = 1,
                         .monsters = {{1, 1, moth, 3, 3, MOOD_HUNTING, .intent = "circling",
                                       .plan = "will drink wax"}},
                         .mark_count = 2,
                         .marks = {{{4, 2}, 1, false}, {{5, 3}, 2, true}}};
    for (int32_t slot = 0; slot < SLOTS; slot++) {
        percept->pack[slot] = (PackSlot){toy->pack[slot], toy->pack[slot] > 0};
    }
    percept->danger = percept_marked_damage(percept, toy->at);
}

static Summary summarise(const void *game, Rect block) {
    (void)game;
    return (Summary){block.x < FIRST_UNSEEN ? TILE_FLOOR : TILE_VOID, UINT8_MAX};
}

static bool hint(const void *game, uint64_t *given, Hint *lesson) {
    bool is_due = !((const Toy *)game)->is_lit && !*given;
    *lesson = (Hint){"Press ", "light", " for light."};
    *given |= is_due;
    return is_due;
}

static const char *const intents[] = {"circling", NULL};

/* It cannot travel or list its actions. */
static int32_t legal_actions(const void *game, Action actions[LEGAL_ACTION_LIMIT]) {
    (void)game;
    actions[0] = (Action){.kind = ACTION_WAIT};
    return 1;
}

const RuleSet toy_rule_set = {
    .version = 99,
    .dungeon_depth = 1,
    .action_kinds = (1U << ACTION_KIND_COUNT) - 1,
    .state_fields = FIELDS_FIGHTING | FIELDS_CANDLE,
    .manners = {.zoom = {2, 1}, .minimap_scale = 4, .has_pack_keys = true, .has_light = true},
    .thing_counts = {GROUND_WET, 1, ITEM_STONE, 2, 4, 2, 1, 2},
    .lore = lore,
    .describe = describe,
    .intents = intents,
    .game_size = sizeof(Toy),
    .start = start,
    .copy = copy,
    .hash = hash,
    .check = check,
    .legal_actions = legal_actions,
    .act = act,
    .preview = preview,
    .needs_confirming = needs_confirming,
    .perceive = perceive,
    .survey = survey,
    .summarise = summarise,
    .hint = hint,
};
