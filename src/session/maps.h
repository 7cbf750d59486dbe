/* The maps of a session, which it may share with its branches. */
#pragma once

#include "session/session.h"

/* Whether playing changes them. If so, the sessions of one owner must take turns, and each begin
 * its turn with session_maps_claim. */
bool session_maps_change(const Session *session);
void session_maps_claim(Session *session);

/* For session.c: gives the session that seed, and makes anew the maps that come from one. */
void session_maps_follow_seed(Session *session, uint64_t seed);
