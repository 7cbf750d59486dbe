/* Where the runs are that were recorded outside the state folder: its subfolder `.elsewhere` has a
 * link to each. A link that leads nowhere is kept, since its disk may come back. */
#pragma once

/* NULL if there is no state folder. The caller frees it. */
char *run_links_folder(void);
/* A failure is silent: the run is saved all the same, and can be resumed by name. */
void run_links_add(const char *recording);
