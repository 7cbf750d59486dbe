#include "replay/solver/guided.h"

#include <stdlib.h>

#include "base/memory.h"

#define NARROWEST 16
#define WIDENING 4
#define PATIENCE 40 /* actions without getting any nearer */
#define STALL_A_STEP 4
#define ARRIVALS_KEPT 6
#define LINGERING 3 /* actions for each point of caution, in which a stronger arrival may come */

typedef struct {
    int64_t cost;
    uint64_t key, niche;
    int32_t parent, turns, order;
    Action action;
} Candidate;

typedef struct {
    Candidate *items;
    size_t count, capacity;
} Candidates;

typedef struct {
    int32_t *nodes;
    size_t count, capacity;
} Layer;

typedef struct {
    Problem *problem;
    Guidance guidance;
    Plan *plan;
    Tree tree;
    int32_t depth;
    Layer layer;
    Candidates next, arrivals; /* on this level, and on the one below */
    int64_t nearest;
    int32_t stalled; /* actions since it last came nearer */
    bool is_won;
} Beam;

static void add_node(Layer *layer, int32_t node) {
    layer->nodes = memory_reserve(layer->nodes, &layer->capacity, layer->count + 1, sizeof node);
    layer->nodes[layer->count++] = node;
}

static void add_candidate(Beam *beam, int32_t parent, Action action, const Trial *trial) {
    bool has_arrived = trial->depth > beam->depth;
    Candidates *list = has_arrived ? &beam->arrivals : &beam->next;
    const Prospect *prospect = &trial->prospect;
    if (!has_arrived && prospect->way_left < beam->nearest) {
        beam->nearest = prospect->way_left;
    }
    /* The longer nothing is gained, the more a gain may cost. */
    int64_t urgency = 1 + beam->stalled / STALL_A_STEP;
    int64_t cost =
        (has_arrived ? trial->turns : urgency * prospect->way_left + 4 * (int64_t)trial->turns) -
        (int64_t)beam->guidance.caution * prospect->strength;
    list->items = memory_reserve(list->items, &list->capacity, list->count + 1, sizeof(Candidate));
    list->items[list->count] =
        (Candidate){cost,   trial->key,   has_arrived ? trial->key : prospect->niche,
                    parent, trial->turns, (int32_t)list->count,
                    action};
    list->count++;
}

static void expand(Beam *beam, int32_t node) {
    Problem *problem = beam->problem;
    Action actions[EVERY_ACTION_LIMIT];
    const void *game = tree_game(&beam->tree, node);
    int32_t count = beam->guidance.aims_anywhere ? problem->oracle->every_action(game, actions)
                                                 : problem->rules->legal_actions(game, actions);
    for (int32_t i = 0; i < count && !beam->is_won; i++) {
        Trial trial = problem_try(problem, game, actions[i]);
        if (trial.is_won) {
            tree_plan(&beam->tree, node, actions[i], beam->plan);
            beam->is_won = true;
        } else if (trial.goes_on && tree_find(&beam->tree, trial.key) == NODE_NONE) {
            add_candidate(beam, node, actions[i], &trial);
        }
    }
}

static int by_order(const void *first, const void *second) {
    return ((const Candidate *)first)->order - ((const Candidate *)second)->order;
}

static int by_cost(const void *first, const void *second) {
    const Candidate *a = first;
    const Candidate *b = second;
    return a->cost != b->cost ? (a->cost > b->cost) - (a->cost < b->cost) : by_order(a, b);
}

static Point as_point(uint64_t hash) {
    return (Point){(int32_t)(hash >> 32), (int32_t)hash};
}

/* The best become the layer, but few of one niche, or all would be one idea in different details.
 * They keep their order, so that kin are played one after another. */
static void select_best(Beam *beam, Candidates *list, size_t width) {
    int32_t per_niche = 2 + (int32_t)width / 24;
    PointTable niches = {0};
    PointTable keys = {0};
    size_t kept = 0;
    beam->layer.count = 0;
    if (list->count == 0) {
        return;
    }
    qsort(list->items, list->count, sizeof(Candidate), by_cost);
    for (size_t i = 0; i < list->count && kept < width; i++) {
        Candidate candidate = list->items[i];
        int32_t held = int_max(point_table_get(&niches, as_point(candidate.niche)), 0);
        if (held < per_niche && point_table_get(&keys, as_point(candidate.key)) == POINT_ABSENT) {
            point_table_set(&niches, as_point(candidate.niche), held + 1);
            point_table_set(&keys, as_point(candidate.key), 1);
            list->items[kept++] = candidate;
        }
    }
    qsort(list->items, kept, sizeof(Candidate), by_order);
    for (const Candidate *best = list->items; best < list->items + kept; best++) {
        add_node(&beam->layer,
                 tree_add(&beam->tree, best->parent, best->action, best->key, best->turns));
    }
    list->count = 0;
    point_table_free(&niches);
    point_table_free(&keys);
}

static bool can_go_on(const Beam *beam) {
    return !beam->is_won && beam->problem->tried < beam->problem->limit;
}

/* From the layer, until it has won, or arrived below, or is getting nowhere. */
static void sweep_level(Beam *beam, int32_t width) {
    int32_t lingering = LINGERING * (beam->guidance.caution - 1);
    beam->nearest = INT64_MAX;
    beam->stalled = 0;
    tree_forget_keys(&beam->tree);
    while (beam->layer.count > 0 && beam->stalled < PATIENCE && lingering >= 0 && can_go_on(beam)) {
        int64_t nearest = beam->nearest;
        for (size_t i = 0; i < beam->layer.count && can_go_on(beam); i++) {
            expand(beam, beam->layer.nodes[i]);
        }
        select_best(beam, &beam->next, (size_t)width);
        beam->stalled = beam->nearest < nearest ? 0 : beam->stalled + 1;
        lingering -= beam->arrivals.count > 0;
    }
}

/* Most levels are easy, so each is tried with a narrow beam first. False unless the layer is then
 * on the level below. */
static bool cross_level(Beam *beam) {
    Layer entry = beam->layer;
    int32_t widest = beam->guidance.width;
    beam->layer = (Layer){0};
    for (int32_t width = int_max(widest / (WIDENING * WIDENING), NARROWEST);
         width <= widest && beam->arrivals.count == 0 && can_go_on(beam); width *= WIDENING) {
        beam->layer.count = 0;
        for (size_t i = 0; i < entry.count; i++) {
            add_node(&beam->layer, entry.nodes[i]);
        }
        sweep_level(beam, width);
    }
    free(entry.nodes);
    select_best(beam, &beam->arrivals, ARRIVALS_KEPT);
    return !beam->is_won && beam->layer.count > 0;
}

bool guided_run(Problem *problem, Guidance guidance, Plan *plan, int32_t *deepest) {
    Beam beam = {.problem = problem,
                 .guidance = guidance,
                 .plan = plan,
                 .tree = problem_new_tree(problem),
                 .depth = 1};
    add_node(&beam.layer, TREE_ROOT);
    while (cross_level(&beam)) {
        beam.depth++;
    }
    *deepest = int_max(*deepest, beam.depth);
    free(beam.layer.nodes);
    free(beam.next.items);
    free(beam.arrivals.items);
    tree_free(&beam.tree);
    return beam.is_won;
}
