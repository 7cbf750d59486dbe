/* The cells round the player, as layers of bytes. */
#pragma once

#include "api/names.h"
#include "session/session.h"

void surroundings_name_layers(Names *names);
/* As the player knows it. */
int32_t surroundings_ground(Session *session, Point p);
size_t surroundings_size(int32_t radius);
void surroundings_fill(Session *session, const Percept *percept, int32_t radius, uint8_t *grid);
