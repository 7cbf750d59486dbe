#include "view/pane.h"

#include <ctype.h>
#include <inttypes.h>

#include "game/senses.h"
#include "view/markup.h"
#include "view/minimap.h"
#include "view/scene.h"

#define LEAST_OVERVIEW 10
#define LIST_ROOM 9

/* What is left of the pane. */
typedef struct {
    Screen *screen;
    Rect area;
} Column;

static void add_line(Column *column, Text *line) {
    if (column->area.h > 0) {
        markup_print(column->screen, (Point){column->area.x, column->area.y}, column->area.w, "%s",
                     text_string(line));
        column->area.y++;
        column->area.h--;
    }
    text_clear(line);
}

static Ink health_ink(const Creature *player) {
    return 3 * player->health <= player->full_health       ? INK_BAD
           : 3 * player->health <= 2 * player->full_health ? INK_WARNING
                                                           : INK_GOOD;
}

static void add_health(Column *column, const Creature *player, Text *line) {
    Rect bar = {column->area.x + 9, column->area.y,
                int_min(column->area.w - 9, player->full_health), 1};
    if (column->area.h > 0) {
        screen_fill(column->screen, bar, screen_cell('-', 0x2500, INK_FRAME));
        bar.w = (bar.w * player->health + player->full_health - 1) / player->full_health;
        screen_fill(column->screen, bar, screen_cell('=', 0x25a0, health_ink(player)));
    }
    text_append(line, IN_FAINT "HP ");
    markup_ink(line, health_ink(player));
    text_format(line, "%d/%d", player->health, player->full_health);
    add_line(column, line);
}

static void append_skill(Text *line, const char *name, int32_t wait) {
    if (wait > 0) {
        text_format(line, IN_FAINT "%s in %-2d", name, wait);
    } else {
        text_format(line, IN_TEXT "%s " IN_GOOD "ready", name);
    }
}

static void append_compass(Text *line, const Game *game) {
    Point goal;
    if (senses_goal(game, &goal) && !point_equal(goal, game->player.at)) {
        text_format(line, IN_TITLE "%s ", game->depth == game->atlas->count ? "Bell" : "Stairs");
        text_format(line, IN_TEXT "%d ", point_distance(goal, game->player.at));
        for (const char *name = direction_name(direction_towards(game->player.at, goal)); *name;
             name++) {
            text_append_character(line, (uint32_t)toupper(*name));
        }
    }
}

static void append_pack(Text *line, const Game *game, bool by_name) {
    for (Item item = ITEM_SALVE; item < ITEM_COUNT; item++) {
        if (game->pack[item] > 0) {
            text_append(line, line->length ? " " : "");
            markup_ink(line, INK_ITEM);
            text_format(line, "%c" IN_TEXT "%s", item_lore(item)->glyph,
                        by_name ? item_lore(item)->name : "");
            if (game->pack[item] > 1) {
                text_format(line, IN_FAINT "%s%d", by_name ? "*" : "", game->pack[item]);
            }
        }
    }
}

static void add_pack(Column *column, const Game *game, int32_t room, Text *line) {
    append_pack(line, game, true);
    int32_t lines = markup_measure(text_string(line), column->area.w).h;
    if (lines > int_max(room, 1)) {
        text_clear(line);
        append_pack(line, game, false);
        lines = 1;
    }
    lines = int_min(lines, column->area.h);
    markup_draw(column->screen, (Rect){column->area.x, column->area.y, column->area.w, lines},
                text_string(line), 0);
    column->area.y += lines;
    column->area.h -= lines;
    text_clear(line);
}

static void add_monsters(Column *column, const Game *game, const Creature **monsters, int32_t count,
                         Text *line) {
    for (int32_t i = 0; i < count; i++) {
        if (column->area.h == 1 && i + 1 < count) {
            text_format(line, IN_FAINT "and %d more", count - i);
        } else {
            ScreenCell cell = scene_creature(monsters[i]);
            int32_t width = int_min(column->area.w - 15, 11);
            markup_ink(line, cell.ink);
            text_format(line, "%c " IN_TEXT "%-*.*s %2d ", cell.ascii, width, width,
                        species_lore(monsters[i]->species)->name, monsters[i]->health);
            markup_ink(line, monsters[i]->attack ? INK_DANGER : cell.ink);
            text_append(line, senses_intent(game, monsters[i]));
        }
        add_line(column, line);
    }
}

static void add_fighting(Column *column, const Game *game, Text *line) {
    const Creature *monsters[MONSTER_LIMIT];
    int32_t count = senses_monsters(game, monsters);
    if (game->candle > 0) {
        text_format(line, IN_FAINT "Candle %s%-4d",
                    game->candle <= game->rules->candle_warning ? IN_WARNING : IN_TEXT,
                    game->candle);
    } else {
        text_append(line, IN_BAD "Candle out ");
    }
    append_compass(line, game);
    add_line(column, line);
    append_skill(line, "Shove", game->shove_wait);
    text_append(line, " ");
    append_skill(line, "Dash", game->dash_wait);
    add_line(column, line);
    add_pack(column, game, column->area.h - count, line);
    add_monsters(column, game, monsters, count, line);
}

static void draw_minimap(Screen *screen, const Layout *layout, int32_t scale, const Game *game) {
    char title[16] = "";
    if (scale > 1) {
        snprintf(title, sizeof title, "1:%d", scale);
    }
    Rect frame = {layout->pane.x, 0, layout->pane.w, MINIMAP_SIDE + 2};
    frame_draw(screen, frame, INK_FRAME, title);
    minimap_draw(screen, layout, scale, game);
    markup_print(screen, (Point){frame.x + 1, frame.h - 1}, frame.w - 2, IN_FAINT " %d,%d ",
                 game->player.at.x, game->player.at.y);
}

void pane_draw(Screen *screen, const Layout *layout, const Viewpoint *viewpoint, const Game *game) {
    Rect pane = layout->pane;
    if (rect_is_empty(pane)) {
        return;
    }
    draw_minimap(screen, layout, viewpoint->minimap_scale, game);
    Column column = {screen, {pane.x + 1, MINIMAP_SIDE + 2, pane.w - 1, pane.h - MINIMAP_SIDE - 2}};
    int32_t spare = column.area.h - (game->mode == MODE_WALK ? 1 : 4 + LIST_ROOM);
    if (spare >= LEAST_OVERVIEW) {
        Rect frame = {pane.x, column.area.y, pane.w, int_min(spare, pane.w / 2)};
        overview_draw(screen, (Rect){frame.x + 1, frame.y, frame.w - 2, frame.h - 1}, layout, game);
        column.area.y += frame.h;
        column.area.h -= frame.h;
    }
    Text line = {0};
    if (game->mode != MODE_WALK) {
        add_health(&column, &game->player, &line);
    }
    text_format(&line, IN_FAINT "Depth " IN_TEXT "%d" IN_FAINT "/%d  Turn " IN_TEXT "%" PRId64,
                game->depth, game->atlas->count, game->turn);
    add_line(&column, &line);
    if (game->mode != MODE_WALK) {
        add_fighting(&column, game, &line);
    }
    text_free(&line);
}

void pane_summary(const Game *game, Text *text) {
    if (game->mode == MODE_WALK) {
        text_format(text, "%d,%d " IN_FAINT "Turn " IN_TEXT "%" PRId64, game->player.at.x,
                    game->player.at.y, game->turn);
    } else {
        markup_ink(text, health_ink(&game->player));
        text_format(text, "HP %d/%d " IN_TEXT "Depth %d", game->player.health,
                    game->player.full_health, game->depth);
    }
}

void pane_messages(const Log *log, int32_t count, Text *text) {
    const Message *previous = NULL;
    for (int32_t age = count - 1; age >= 0; age--) {
        const Message *message = log_get(log, age);
        if (!message) {
            continue;
        }
        bool is_fresh = message->serial > log->fresh;
        if (previous) {
            text_append(text, previous->turn == message->turn &&
                                      (previous->serial > log->fresh) == is_fresh
                                  ? " "
                                  : "\n");
        }
        markup_ink(text, is_fresh || count == LOG_LENGTH ? message->ink : INK_FAINT);
        text_append(text, message->text);
        if (message->repeats > 1) {
            text_format(text, IN_FAINT " (x%d)", message->repeats);
        }
        previous = message;
    }
}
