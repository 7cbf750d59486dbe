#include "base/os.h"

#include <fcntl.h>
#include <limits.h>
#include <locale.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <unistd.h>

#if defined(__linux__)
#include <sys/syscall.h>
/* musl has neither this nor a wrapper for renameat2. */
#ifndef RENAME_EXCHANGE
#define RENAME_EXCHANGE 2
#endif
#elif defined(__APPLE__)
#include <mach-o/dyld.h>
#include <sys/random.h>
#elif defined(__FreeBSD__)
#include <sys/sysctl.h>
#endif

bool os_swap_names(const char *a, const char *b) {
#if defined(__linux__)
    return syscall(SYS_renameat2, AT_FDCWD, a, AT_FDCWD, b, RENAME_EXCHANGE) == 0;
#elif defined(__APPLE__)
    return renamex_np(a, b, RENAME_SWAP) == 0;
#else
    (void)a, (void)b;
    return false;
#endif
}

bool os_sync_contents(int descriptor) {
#ifdef __APPLE__
    /* Its fsync stops at the drive's cache, but is all that some file systems offer. */
    return fcntl(descriptor, F_FULLFSYNC) == 0 || fsync(descriptor) == 0;
#else
    return fdatasync(descriptor) == 0;
#endif
}

struct timespec os_modified_time(const struct stat *status) {
#ifdef __APPLE__
    return status->st_mtimespec;
#else
    return status->st_mtim;
#endif
}

struct timespec os_changed_time(const struct stat *status) {
#ifdef __APPLE__
    return status->st_ctimespec;
#else
    return status->st_ctim;
#endif
}

int os_open_memory_file(void) {
#ifdef MFD_CLOEXEC
    return memfd_create("obx", MFD_CLOEXEC);
#else
    return -1;
#endif
}

char *os_program_path(void) {
#if defined(__APPLE__)
    char path[PATH_MAX];
    uint32_t size = sizeof path;
    return _NSGetExecutablePath(path, &size) == 0 ? realpath(path, NULL) : NULL;
#elif defined(__FreeBSD__)
    const int question[] = {CTL_KERN, KERN_PROC, KERN_PROC_PATHNAME, -1};
    char path[PATH_MAX];
    size_t size = sizeof path;
    return sysctl(question, 4, path, &size, NULL, 0) == 0 ? realpath(path, NULL) : NULL;
#else
    return realpath("/proc/self/exe", NULL);
#endif
}

bool os_random_bytes(void *bytes, size_t length) {
    return getentropy(bytes, length) == 0;
}

void os_use_utf8(void) {
#ifdef __APPLE__
    /* Only its latest releases have C.UTF-8. */
    setlocale(LC_CTYPE, "en_US.UTF-8");
#else
    setlocale(LC_CTYPE, "C.UTF-8");
#endif
}

void *os_new_large_page(void) {
    void *page = aligned_alloc(LARGE_PAGE, LARGE_PAGE);
#ifdef MADV_HUGEPAGE
    if (page) {
        madvise(page, LARGE_PAGE, MADV_HUGEPAGE);
    }
#endif
    return page;
}
