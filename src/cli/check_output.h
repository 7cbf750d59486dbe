/* What `obx check` prints, in each of its formats. Only `text` is for people: the others keep
 * standard output to their own lines, and say anything else on standard error. */
#pragma once

#include "base/report.h"
#include "format/repairs.h"

typedef enum {
    OUTPUT_TEXT,
    OUTPUT_JSON,
    OUTPUT_SHORT,
    OUTPUT_GITHUB,
    OUTPUT_NONE /* --quiet */
} CheckOutput;

typedef struct {
    int64_t maps, invalid, unreadable, passed_over, errors, warnings;
} CheckTotals;

/* False if --format has no such value. */
bool check_output_find(const char *name, CheckOutput *output);
void check_output_report(CheckOutput output, Report *report);
void check_output_repairs(CheckOutput output, const char *path, Repairs repairs);
/* A map in a folder that is left out, for the reason that its one error gives. */
void check_output_passed_over(CheckOutput output, const Diagnostic *reason);
void check_output_summary(CheckOutput output, const CheckTotals *totals);
