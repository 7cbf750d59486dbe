# Needs no test library, so that the barest build can be checked too.
test('traces-rules-1', find_program('../tools/check_traces.py'),
  args: [meson.current_source_dir() / 'rules-1', obx], suite: 'traces', timeout: 300)
