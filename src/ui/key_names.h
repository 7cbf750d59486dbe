/* Telling the player which key does what. */
#pragma once

#include "ui/ui.h"

/* Appends the first key that is bound to the verb. */
void key_names_append(const Ui *ui, Verb verb, Text *text);
/* The same for a word of a script. */
void key_names_append_for_word(const Ui *ui, const char *word, Text *text);
/* Adds an entry to a footer, if that stays within the width. */
void key_names_hint(const Ui *ui, Verb verb, const char *what, int32_t width, Text *text);
/* The name of the hero's move that the verb asks for; NULL if it asks for none. */
const char *key_names_move(const Ui *ui, Verb verb);
/* Whether the verb's key is worth mentioning in this game. */
bool key_names_is_useful(const Ui *ui, Verb verb);
