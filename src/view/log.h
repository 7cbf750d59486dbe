/* The latest messages. A plain value: copy it to keep it. Starts as {0}. */
#pragma once

#include "view/screen.h"

#define LOG_LENGTH 128
#define MESSAGE_SIZE 240

typedef struct {
    char text[MESSAGE_SIZE]; /* safe to show */
    Ink ink;
    int32_t repeats; /* 1 or more */
    int64_t turn;
    int64_t serial; /* the log's, when this was last said */
} Message;

typedef struct {
    Message ring[LOG_LENGTH];
    int64_t count;  /* of entries ever made */
    int64_t serial; /* of things ever said; a repeat makes no entry */
    int64_t fresh;  /* messages with a later serial answer the latest key or command */
} Log;

/* Any text will do. A repeat of the latest message is merged with it. */
void log_add(Log *log, int64_t turn, Ink ink, const char *said);
/* 0 is the latest; NULL past the oldest that is kept. */
const Message *log_get(const Log *log, int32_t age);
/* Appends the latest messages as markup, oldest first; those of one turn share a paragraph. */
void log_write(const Log *log, int32_t count, Text *text);
