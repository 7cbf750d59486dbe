# The Python package's tests need its dependencies, and are run by .ci/jobs/python.sh.
suites += {'api': ['library', 'observation']}
test_env += {'OBX_SHARED': libobx.full_path(), 'OBX_STATIC': libobx_static.full_path()}
test_depends += libobx_static

starving_links = []
foreach name : ['malloc', 'calloc', 'realloc', 'reallocarray', 'strdup']
  starving_links += '-Wl,--wrap=' + name
endforeach
if get_option('b_sanitize') == 'none' and cc.has_multi_link_arguments(starving_links)
  test('starving', executable('starving', 'starving.c', include_directories: source_root,
    build_by_default: false,
    link_with: libobx_static, dependencies: libraries, link_args: starving_links), suite: 'api')
endif
