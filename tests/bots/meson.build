bots = declare_dependency(
  link_with: static_library('bots', 'bot.c', 'errand.c', 'field.c', 'mind.c', 'tactics.c', 'taste.c',
    'trial.c', include_directories: '..', dependencies: core, build_by_default: false),
  include_directories: '..',
  dependencies: core)

foreach name : ['balance', 'record_run']
  executable(name, name + '.c', dependencies: bots, build_by_default: false)
endforeach
