#include "view/scene.h"

#include <stdlib.h>

#include "base/memory.h"
#include "game/senses.h"
#include "view/markup.h"

#define MIDDLE_DOT 0xb7

ScreenCell scene_terrain(Terrain terrain, bool in_sight) {
    static const struct {
        Ink ink;
        uint32_t glyph; /* where Unicode has a better one */
    } looks[TERRAIN_COUNT] = {
        [TERRAIN_WALL] = {INK_WALL, 0},     [TERRAIN_FLOOR] = {INK_FLOOR, MIDDLE_DOT},
        [TERRAIN_DOOR] = {INK_DOOR, 0},     [TERRAIN_GRASS] = {INK_GRASS, 0},
        [TERRAIN_STUBBLE] = {INK_GRASS, 0}, [TERRAIN_WATER] = {INK_WATER, 0x2248},
        [TERRAIN_FIRE] = {INK_FIRE, 0},     [TERRAIN_SPIKES] = {INK_SPIKES, 0},
        [TERRAIN_CHASM] = {INK_CHASM, 0},   [TERRAIN_STAIRS] = {INK_GOAL, 0},
        [TERRAIN_BELL] = {INK_GOAL, 0}};
    char ascii = terrain_lore(terrain)->glyph;
    Ink ink = looks[terrain].ink;
    if (!in_sight && ink != INK_GOAL && ink != INK_TEXT) {
        ink = ink == INK_WALL ? INK_OLD_WALL : INK_OLD;
    }
    return screen_cell(ascii, looks[terrain].glyph ? looks[terrain].glyph : (uint32_t)ascii, ink);
}

static ScreenCell lettered(char glyph, Ink ink) {
    return screen_letter((uint8_t)glyph, ink);
}

ScreenCell scene_creature(const Creature *creature) {
    static const Ink inks[MOOD_COUNT] = {INK_ASLEEP, INK_WANDERING, INK_HUNTING};
    Ink ink = creature->reel > 0 || creature->rest > 0 ? INK_REELING : inks[creature->mood];
    return lettered(species_lore(creature->species)->glyph,
                    creature->species == SPECIES_PLAYER ? INK_PLAYER : ink);
}

/* A cell that only hidden layers fill keeps its plain glyph, so that no wall is invisible. */
static ScreenCell with_layers(const Layers *layers, Point p, ScreenCell cell) {
    Look look;
    bool is_wall = cell.ink == INK_WALL;
    if (cell.ink != INK_FLOOR && !is_wall) {
        return cell;
    }
    if (!layers_look(layers, p, &look)) {
        cell.ink = is_wall ? INK_OLD_WALL : INK_OLD;
        return cell;
    }
    if (look.glyph) {
        cell.glyph = look.glyph;
        cell.ascii = (char)(look.glyph <= '~' ? (char)look.glyph : cell.ascii);
    }
    if (look.cover > 0 || (look.glyph && is_wall)) {
        cell.ink = is_wall ? INK_PICTURE_WALL : INK_PICTURE;
        cell.rgb = look.cover > 0 ? look.rgb : 0xb09a72;
    }
    return cell;
}

static ScreenCell ground_of(const Game *game, Point p, Spot spot) {
    const Layers *layers = game_map(game)->layers;
    bool is_walk = game->mode == MODE_WALK;
    if (spot.item) {
        return lettered(item_lore(spot.item)->glyph, INK_ITEM);
    }
    ScreenCell cell = scene_terrain(spot.terrain, is_walk || game_sees(game, p));
    ScreenCell layered = layers ? with_layers(layers, p, cell) : cell;
    if (!is_walk) {
        /* A tile's own glyph could pass for a monster or an item. */
        layered.glyph = cell.glyph;
        layered.ascii = cell.ascii;
    }
    return layered;
}

ScreenCell scene_ground(const Game *game, Point p) {
    return ground_of(game, p, senses_spot(game, p));
}

static Point middle_of(Rect place) {
    return (Point){place.x + place.w / 2, place.y + place.h / 2};
}

static void draw_zoomed(Screen *screen, const Camera *camera, Point tile, Spot spot,
                        ScreenCell cell) {
    Rect place = camera_place(camera, tile);
    ScreenCell filler = spot.item ? scene_terrain(spot.terrain, true) : cell;
    filler.glyph = filler.glyph == MIDDLE_DOT ? ' ' : filler.glyph;
    screen_fill(screen, rect_intersect(place, camera->screen), filler);
    if (rect_contains(camera->screen, middle_of(place))) {
        screen_put(screen, middle_of(place), cell);
    }
}

static void draw_ground(Screen *screen, const Camera *camera, const Game *game) {
    Rect area = camera_tiles(camera);
    Tile *tiles = NULL;
    if (game->mode == MODE_WALK) {
        tiles = memory_new((size_t)area.w * (size_t)area.h, sizeof(Tile));
        map_read(game_map(game), area, tiles);
    } else {
        area = rect_intersect(area, game->level.seen_bounds);
    }
    const ScreenCell plain[] = {scene_terrain(TERRAIN_VOID, true),
                                scene_terrain(TERRAIN_WALL, true),
                                scene_terrain(TERRAIN_FLOOR, true)};
    bool is_plain = tiles && !game_map(game)->layers;
    bool is_zoomed = camera->tile.w * camera->tile.h > 1;
    for (int32_t y = 0; y < area.h; y++) {
        Rect first = camera_place(camera, (Point){area.x, area.y + y});
        for (int32_t x = 0; x < area.w; x++) {
            Point p = {area.x + x, area.y + y};
            Tile tile = tiles ? tiles[y * area.w + x] : TILE_VOID;
            Spot spot =
                tiles ? (Spot){(uint8_t)terrain_of_tile(tile), ITEM_NONE} : senses_spot(game, p);
            ScreenCell cell = is_plain ? plain[tile] : ground_of(game, p, spot);
            if (is_zoomed) {
                draw_zoomed(screen, camera, p, spot, cell);
            } else {
                *screen_at(screen, (Point){first.x + x, first.y}) = cell;
            }
        }
    }
    free(tiles);
}

void scene_put(Screen *screen, const Layout *layout, Point tile, ScreenCell cell) {
    for (int32_t i = 0; i < layout->camera_count; i++) {
        const Camera *camera = &layout->cameras[i];
        if (!rect_contains(camera_tiles(camera), tile)) {
            continue;
        }
        /* Of a tile that is cut, the part that shows. */
        Rect place = camera_place(camera, tile);
        Rect shown = rect_intersect(place, camera->screen);
        ScreenCell *at = screen_at(
            screen, rect_contains(shown, middle_of(place)) ? middle_of(place) : middle_of(shown));
        *at = cell.glyph ? cell : screen_cell(at->ascii, at->glyph, cell.ink);
    }
}

static void draw_frame(Screen *screen, const Layout *layout, int32_t index, const Game *game) {
    char title[48] = "You";
    if (layout->subjects[index] == SUBJECT_EYE) {
        snprintf(title, sizeof title, "Eye: %d turns", game->eye.turns);
    } else if (layout->subjects[index] == SUBJECT_PIN) {
        snprintf(title, sizeof title, "Pin %d,%d", layout->targets[index].x,
                 layout->targets[index].y);
    }
    frame_draw(screen, rect_grow(layout->cameras[index].screen, 1), INK_FRAME, title);
}

void scene_draw(Screen *screen, const Layout *layout, const Game *game) {
    for (int32_t i = 0; i < layout->camera_count; i++) {
        draw_ground(screen, &layout->cameras[i], game);
        if (layout->camera_count > 1) {
            draw_frame(screen, layout, i, game);
        }
    }
    if (game->eye.turns > 0) {
        scene_put(screen, layout, game->eye.at, lettered(item_lore(ITEM_EYE)->glyph, INK_GOOD));
    }
    const Creature *monsters[MONSTER_LIMIT];
    for (int32_t i = senses_monsters(game, monsters) - 1; i >= 0; i--) {
        scene_put(screen, layout, monsters[i]->at, scene_creature(monsters[i]));
    }
    scene_put(screen, layout, game->player.at, scene_creature(&game->player));
    Mark marks[SENSES_CELL_LIMIT];
    for (int32_t i = senses_marks(game, marks) - 1; i >= 0; i--) {
        bool is_taken =
            point_equal(marks[i].at, game->player.at) || senses_monster_at(game, marks[i].at);
        scene_put(screen, layout, marks[i].at, screen_cell('x', is_taken ? 0 : 0xd7, INK_DANGER));
    }
    screen->scroll_area = layout->cameras[0].screen;
    screen->scroll_origin = (Point){(int32_t)(layout->cameras[0].origin.x % (1 << 30)),
                                    (int32_t)(layout->cameras[0].origin.y % (1 << 30))};
}
