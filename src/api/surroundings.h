/* The cells round the player, as layers of bytes. */
#pragma once

#include "api/names.h"
#include "session/session.h"

void surroundings_name_layers(Names *names);
size_t surroundings_size(int32_t radius);
void surroundings_fill(Session *session, int32_t radius, uint8_t *grid);
