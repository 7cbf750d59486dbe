/* How a session calls whatever may allocate. */
#pragma once

#include "base/memory.h"

/* Runs the statement, unless the session is spoilt; if memory runs out in it, spoils the session.
 * A local variable that the statement sets must be volatile. */
#define SESSION_ATTEMPT(session, statement)                                                        \
    do {                                                                                           \
        MemoryRescue rescue;                                                                       \
        memory_rescue_begin(&rescue);                                                              \
        if (sigsetjmp(rescue.jump, 0) != 0) {                                                      \
            (session)->is_spoilt = true;                                                           \
        } else if (!(session)->is_spoilt) {                                                        \
            statement;                                                                             \
        }                                                                                          \
        memory_rescue_end(&rescue);                                                                \
    } while (false)
