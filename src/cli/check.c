/* obx check: reports the faults of maps, and of every map below a folder. */
#include <string.h>

#include "base/file.h"
#include "base/progress.h"
#include "base/words.h"
#include "cli/check_job.h"
#include "cli/commands.h"
#include "cli/options.h"
#include "session/registry.h"

static Status parse_option(int option, CheckJob *job) {
    job->strict |= option == 's';
    job->errors_only |= option == 'e';
    job->fix |= option == 'x';
    job->quiet |= option == 'q';
    job->map_options.explains |= option == 'w';
    if (option == 'f' && !check_output_find(optarg, &job->output)) {
        return options_fail("check", "'--format' takes text, short, github or json, not '%s'",
                            optarg);
    }
    if (option == 'm' && !word_to_int(optarg, 0, INT32_MAX, &job->limit)) {
        return options_fail("check", "'--max-errors' takes a count, not '%s'", optarg);
    }
    if (option == 'l') {
        job->map_options.solid_layer = optarg;
    } else if (option == 'n') {
        job->stdin_name = optarg;
    }
    return option == OPTION_BAD ? STATUS_TROUBLE : STATUS_OK;
}

static Status check_operands(const CheckJob *job, int argc, char **argv) {
    bool reads_stdin = false;
    for (int i = optind; i < argc; i++) {
        reads_stdin |= strcmp(argv[i], "-") == 0;
    }
    if (optind == argc) {
        return options_fail("check", "name a map, a folder, or - for standard input");
    }
    if (job->fix && reads_stdin) {
        return options_fail("check", "'--fix' repairs files in place, so it cannot take -");
    }
    if (job->stdin_name && !reads_stdin) {
        return options_fail("check", "'--stdin-name' names standard input, so give - as well");
    }
    if (job->stdin_name && (!*job->stdin_name || file_is_folder(job->stdin_name))) {
        return options_fail("check", "'--stdin-name' takes a file's name, not '%s'",
                            job->stdin_name);
    }
    return STATUS_OK;
}

Status command_check(int argc, char **argv) {
    static const struct option options[] = {{"format", required_argument, NULL, 'f'},
                                            {"strict", no_argument, NULL, 's'},
                                            {"errors-only", no_argument, NULL, 'e'},
                                            {"max-errors", required_argument, NULL, 'm'},
                                            {"fix", no_argument, NULL, 'x'},
                                            {"quiet", no_argument, NULL, 'q'},
                                            {"solid-layer", required_argument, NULL, 'l'},
                                            {"stdin-name", required_argument, NULL, 'n'},
                                            {"explain", no_argument, NULL, 'w'},
                                            {0}};
    CheckJob job = {.map_options = {.reading = READING_2, .catalogue = registry_catalogue()},
                    .limit = REPORT_DEFAULT_LIMIT};
    for (int option; (option = options_next(argc, argv, "q", options)) != OPTION_END;) {
        if (parse_option(option, &job) != STATUS_OK) {
            return STATUS_TROUBLE;
        }
    }
    if (check_operands(&job, argc, argv) != STATUS_OK) {
        return STATUS_TROUBLE;
    }
    job.output = job.quiet ? OUTPUT_NONE : job.output;
    progress_begin("checking");
    for (int i = optind; i < argc; i++) {
        check_job_take(&job, argv[i]);
    }
    progress_end();
    check_job_free(&job);
    check_output_summary(job.output, &job.totals);
    return job.status;
}
