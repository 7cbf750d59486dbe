/* The work of `obx check`: finding the maps that a path stands for, and checking each once. */
#pragma once

#include "base/inputs.h"
#include "cli/check_output.h"
#include "format/map_file.h"

typedef struct {
    MapOptions map_options;
    CheckOutput output;
    const char *stdin_name;
    bool strict, errors_only, fix, quiet;
    int32_t limit;

    Status status;
    CheckTotals totals;
    int64_t found;                   /* maps met, whether or not they could be read */
    Inputs worlds, worlds_of_chunks; /* checked as folders, and because a chunk was named */
    Inputs other_folders;            /* known to be no world */
} CheckJob;

/* A map, a world, a chunk of one, a folder of them, or "-". It prints as it goes. */
void check_job_take(CheckJob *job, const char *path);
void check_job_free(CheckJob *job);
