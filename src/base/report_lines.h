/* A report as one line for each diagnostic, for editors and CI. A fault of a whole file or folder
 * is at 1:1. */
#pragma once

#include "base/report.h"

/* FILE:LINE:COL: error: message [code] */
void report_print_short(Report *report, FILE *stream);
/* GitHub's workflow commands: ::error file=F,line=L,col=C,title=CODE::message */
void report_print_github(Report *report, FILE *stream);
