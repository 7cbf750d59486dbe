/* A report as one line of JSON. */
#pragma once

#include "base/report.h"

/* Notes are apart from the diagnostics, as "notes", if there are any. */
void report_print_json(Report *report, FILE *stream);
