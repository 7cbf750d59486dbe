# Needs no test library, so that the barest build can be checked too.
test('traces', find_program('../tools/check_traces.py'),
  args: [meson.current_source_dir(), obx], suite: 'traces', timeout: 300)
