/* The Host of someone at the terminal: their runs, quests and settings file, and today's date. */
#pragma once

#include "cli/console.h"
#include "cli/quest_list.h"

typedef struct {
    Host host; /* first, so that its functions can find the rest */
    Console *console;
    Ui *ui;
    QuestList quests;
    char *tutorial;
    bool has_news; /* for the cache */
} TerminalHost;

/* It reads nothing until a menu asks. */
void terminal_host_open(TerminalHost *host, Console *console);
void terminal_host_serve(TerminalHost *host, Ui *ui);
void terminal_host_close(TerminalHost *host);
