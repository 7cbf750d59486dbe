/* A script may be a stranger's, and `expect frame` may name any file. */
#pragma once

#include <stdbool.h>

/* Whether the frame that a script calls `name` is below the script's folder or the working folder,
 * with no link or dot-name on the way. Only such a file is printed, or written unasked. */
bool frame_path_is_local(const char *script, const char *name);
