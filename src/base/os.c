#include "base/os.h"

#include <fcntl.h>
#include <stdio.h>
#include <unistd.h>

#ifdef __linux__
#include <sys/syscall.h>

/* musl has neither this nor a wrapper for renameat2. */
#ifndef RENAME_EXCHANGE
#define RENAME_EXCHANGE 2
#endif
#endif

bool os_swap_names(const char *a, const char *b) {
#if defined(__linux__)
    return syscall(SYS_renameat2, AT_FDCWD, a, AT_FDCWD, b, RENAME_EXCHANGE) == 0;
#elif defined(RENAME_SWAP)
    return renamex_np(a, b, RENAME_SWAP) == 0;
#else
    (void)a, (void)b;
    return false;
#endif
}
