#include "replay/syncer.h"

#include <fcntl.h>
#include <pthread.h>
#include <signal.h>
#include <stdbool.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/memory.h"
#include "base/os.h"

#define STACK_SIZE (1 << 18)

struct Syncer {
    int descriptor, folder;
    pthread_t thread;
    bool has_thread;
    pthread_mutex_t lock;
    pthread_cond_t news;
    bool is_dirty, is_stopping;
};

static void sync_now(Syncer *syncer) {
    os_sync_contents(syncer->descriptor);
    if (syncer->folder >= 0) {
        fsync(syncer->folder);
        close(syncer->folder);
        syncer->folder = -1;
    }
}

static void *keep_syncing(void *self) {
    Syncer *syncer = self;
    pthread_mutex_lock(&syncer->lock);
    while (!syncer->is_stopping) {
        if (!syncer->is_dirty) {
            pthread_cond_wait(&syncer->news, &syncer->lock);
            continue;
        }
        struct timespec due;
        clock_gettime(CLOCK_REALTIME, &due);
        due.tv_sec++;
        pthread_cond_timedwait(&syncer->news, &syncer->lock, &due);
        syncer->is_dirty = false;
        pthread_mutex_unlock(&syncer->lock);
        sync_now(syncer);
        pthread_mutex_lock(&syncer->lock);
    }
    pthread_mutex_unlock(&syncer->lock);
    return NULL;
}

Syncer *syncer_start(int descriptor, const char *folder) {
    Syncer *syncer = memory_new(1, sizeof *syncer);
    syncer->descriptor = descriptor;
    syncer->folder = open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    pthread_mutex_init(&syncer->lock, NULL);
    pthread_cond_init(&syncer->news, NULL);
    return syncer;
}

/* Signals are for the thread that owns the terminal. */
static void start_thread(Syncer *syncer) {
    sigset_t all;
    sigset_t before;
    pthread_attr_t attributes;
    sigfillset(&all);
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, STACK_SIZE);
    pthread_sigmask(SIG_SETMASK, &all, &before);
    syncer->has_thread = pthread_create(&syncer->thread, &attributes, keep_syncing, syncer) == 0;
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    pthread_attr_destroy(&attributes);
}

void syncer_nudge(Syncer *syncer) {
    if (!syncer->has_thread) {
        start_thread(syncer);
    }
    pthread_mutex_lock(&syncer->lock);
    if (!syncer->is_dirty) {
        syncer->is_dirty = true;
        pthread_cond_signal(&syncer->news);
    }
    pthread_mutex_unlock(&syncer->lock);
}

void syncer_stop(Syncer *syncer) {
    if (syncer->has_thread) {
        pthread_mutex_lock(&syncer->lock);
        syncer->is_stopping = true;
        pthread_cond_signal(&syncer->news);
        pthread_mutex_unlock(&syncer->lock);
        pthread_join(syncer->thread, NULL);
    }
    sync_now(syncer);
    pthread_cond_destroy(&syncer->news);
    pthread_mutex_destroy(&syncer->lock);
    free(syncer);
}
