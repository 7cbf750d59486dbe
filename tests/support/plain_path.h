/* Shortest paths the textbook way, a cell at a time: the reference and baseline for path_find. */
#pragma once

#include "path/path.h"

#define PLAIN_NO_PATH (-1.0)

/* Dijkstra's algorithm, or A* if `guided`. */
double plain_path_length(const Tile *tiles, Size size, Point from, Point to, bool guided);
double plain_path_measure(const Path *path);
