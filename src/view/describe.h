/* What is on a cell, in words. */
#pragma once

#include "session/session.h"

/* Appends markup. */
void describe_cell(Session *session, Point p, Text *text);
