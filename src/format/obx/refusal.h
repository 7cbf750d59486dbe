/* Turns away, with one diagnostic, an input whose start shows that it is no .obx map. The reader
 * must not have given a row yet. */
#pragma once

#include "base/report.h"
#include "format/obx/reader.h"

/* Reports an input that is empty or not UTF-8 text, and returns true if it is either. */
bool obx_refuse_outright(const Reader *reader, const char *name, Report *report);
/* The same, and for a file of another kind too. A wrong name alone is reported but not refused, so
 * that the map's other faults are found in the same run. */
bool obx_refuse_at_a_glance(const Reader *reader, const char *name, bool is_misnamed,
                            Report *report);
