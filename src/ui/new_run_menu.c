#include "ui/new_run_menu.h"

#include <inttypes.h>
#include <string.h>

#include "base/words.h"
#include "session/things.h"
#include "ui/answer.h"
#include "ui/menu.h"
#include "ui/wording.h"

#define SEED_DIGITS 20

typedef enum {
    FIELD_HERO,
    FIELD_HOUR,
    FIELD_SEED,
    FIELD_BEGIN,
    FIELD_COUNT
} Field;

static int32_t best_hour(const Ui *ui, int32_t hero) {
    return host_best_hour(ui->host, ui->session->rules->version, hero);
}

static void append_hour(const RuleSet *rules, int32_t hour, Text *text) {
    text_format(text, "%d, %s", hour,
                hour ? things_name(rules, THING_HOUR, hour) : "the plain game");
}

static bool field_row(const Ui *ui, int32_t nth, MenuRow *row, Text *text) {
    const RuleSet *rules = ui->session->rules;
    const Request *order = &ui->order;
    Text value = {0};
    *row = (MenuRow){nth, .section = nth == FIELD_BEGIN ? "" : NULL};
    if (nth == FIELD_HERO) {
        text_append_capital(&value, things_name(rules, THING_HERO, order->hero));
        wording_choice("Hero", value.bytes, text);
    } else if (nth == FIELD_HOUR) {
        append_hour(rules, order->hour, &value);
        wording_choice("Hour", value.bytes, text);
    } else if (nth == FIELD_SEED && order->has_seed) {
        text_format(text, IN_TEXT "%-*s  " IN_TITLE "%" PRIu64 IN_FAINT "_", CHOICE_LABEL_WIDTH,
                    "Seed", order->seed);
    } else if (nth == FIELD_SEED) {
        text_format(text, IN_TEXT "%-*s  " IN_FAINT "any", CHOICE_LABEL_WIDTH, "Seed");
    } else if (nth == FIELD_BEGIN) {
        text_append(text, IN_GOOD "Begin");
    }
    text_free(&value);
    return nth < FIELD_COUNT;
}

void new_run_menu_describe_hero(const Ui *ui, int32_t hero, Text *text) {
    text_append(text, IN_TEXT);
    things_describe(ui->session->rules, (Thing){THING_HERO, hero}, text);
    if (best_hour(ui, hero) >= 0) {
        text_format(text, "\n" IN_GOOD "You have won at Hour %d with this hero.",
                    best_hour(ui, hero));
    }
}

static void describe_hour(const Ui *ui, Text *text) {
    const RuleSet *rules = ui->session->rules;
    int32_t hour = ui->order.hour;
    int32_t next = best_hour(ui, ui->order.hero) + 1;
    if (hour == 0) {
        text_append(text, IN_TEXT "Each Hour adds one harsh rule to those before it. ");
    } else {
        text_append(text, IN_TEXT);
        things_describe(rules, (Thing){THING_HOUR, hour}, text);
        text_append(text, " ");
    }
    for (int32_t earlier = 1; earlier < hour; earlier++) {
        text_format(text, "%s%s%s", earlier == 1 ? IN_FAINT "With " : ", ",
                    things_name(rules, THING_HOUR, earlier), earlier == hour - 1 ? "." : "");
    }
    if (next > 0 && next <= rules->thing_counts[THING_HOUR]) {
        text_format(text, "\n" IN_GOOD "Hour %d is next for this hero.", next);
    }
}

static void describe(const Ui *ui, int32_t field, Text *text) {
    if (field == FIELD_HERO) {
        new_run_menu_describe_hero(ui, ui->order.hero, text);
    } else if (field == FIELD_HOUR) {
        describe_hour(ui, text);
    } else if (field == FIELD_SEED) {
        text_append(text, IN_TEXT "Type or paste a number. The same seed gives the same dungeon.");
    } else {
        text_append(text, IN_TEXT "The run that you leave stays saved, under Past runs.");
    }
}

static void adjust(Ui *ui, int32_t field, int32_t step) {
    const int32_t *counts = ui->session->rules->thing_counts;
    Request *order = &ui->order;
    if (field == FIELD_HERO) {
        order->hero = 1 + floor_mod(order->hero - 1 + step, counts[THING_HERO]);
    } else if (field == FIELD_HOUR) {
        order->hour = floor_mod(order->hour + step, counts[THING_HOUR] + 1);
    }
}

/* Enter begins from any row; a click only on the last. */
static void pick(Ui *ui, int32_t field) {
    if (field == FIELD_BEGIN || ui->pressed == PRESS_ENTER) {
        answer_request(ui, ui->order);
    } else {
        adjust(ui, field, 1);
    }
}

static void refuse_seed(Ui *ui) {
    text_clear(&ui->notice);
    text_format(&ui->notice, IN_WARNING "A seed is a number from 0 to %" PRIu64 ".", UINT64_MAX);
}

/* On the other rows a digit is the numpad's. */
static bool type_seed(Ui *ui, int32_t field, Key key) {
    Request *order = &ui->order;
    if (field == FIELD_SEED && key == PRESS_BACKSPACE) {
        order->has_seed = order->seed >= 10;
        order->seed /= 10;
        return true;
    }
    if (field != FIELD_SEED || key < '0' || key > '9') {
        return false;
    }
    if (order->seed > (UINT64_MAX - (key - '0')) / 10) {
        refuse_seed(ui);
    } else {
        order->seed = 10 * order->seed + (key - '0');
        order->has_seed = true;
    }
    return true;
}

static void paste_seed(Ui *ui, const char *text) {
    static const char spaces[] = " \t\r\n";
    char word[SEED_DIGITS + 1];
    text += strspn(text, spaces);
    size_t length = strcspn(text, spaces);
    uint64_t seed;
    snprintf(word, sizeof word, "%s", text);
    if (length > SEED_DIGITS || text[length + strspn(text + length, spaces)] != '\0') {
        refuse_seed(ui);
        return;
    }
    word[length] = '\0';
    if (word_to_seed(word, &seed)) {
        ui->order.seed = seed;
        ui->order.has_seed = true;
        text_clear(&ui->notice);
    } else {
        refuse_seed(ui);
    }
}

void new_run_menu_open(Ui *ui) {
    static const Menu menu = {.title = "New run",
                              .keys = KEY_HINT("Enter", "begin") KEY_HINT("Arrows", "choose")
                                  KEY_HINT("Esc", "back"),
                              .row = field_row,
                              .pick = pick,
                              .adjust = adjust,
                              .take_key = type_seed,
                              .paste = paste_seed,
                              .detail = describe,
                              .detail_lines = 4,
                              .width = 48,
                              .stays_open = true,
                              .reads_runs = true};
    const Percept *percept = session_percept(ui->session);
    ui->order = (Request){REQUEST_NEW_RUN, int_max(percept->hero, 1), .hour = percept->hour};
    menu_open(ui, &menu);
}
