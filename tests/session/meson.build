suites += {'session': ['session']}

probe_links = ['-Wl,--gc-sections', '-Wl,--wrap=calloc', '-Wl,--wrap=realloc']
if cc.has_multi_link_arguments(probe_links)
  probe = executable('session_probe', 'probe.c', dependencies: core, link_args: probe_links,
    build_by_default: false)
  test_env += {'OBX_SESSION_PROBE': probe.full_path()}
  test_depends += probe
endif
