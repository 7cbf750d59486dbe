/* obx help things: all that a quest can name. */
#pragma once

void things_print_catalogue(void);
