/* The commands. Each takes its own arguments, with its name as argv[0]. */
#pragma once

#include "base/error.h"

Status command_play(int argc, char **argv);
Status command_resume(int argc, char **argv);
Status command_check(int argc, char **argv);
Status command_replay(int argc, char **argv);
Status command_solve(int argc, char **argv);
Status command_render(int argc, char **argv);
Status command_gen(int argc, char **argv);
Status command_convert(int argc, char **argv);
/* `obx` alone: the latest unfinished run, or a new one. */
Status command_continue(int argc, char **argv);
