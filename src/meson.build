configure_file(output: 'config.h', configuration: config)

modules = {
  'base': ['error', 'file', 'geometry', 'ink', 'memory', 'point_table', 'progress', 'report',
    'text', 'words'],
  'map': ['flood', 'grid', 'layers', 'map', 'summary', 'tile'],
  'format': ['fix', 'json_file', 'map_faults', 'map_file', 'picture', 'survey'],
  'format/obx': ['areas', 'characters', 'checker', 'classify', 'explain', 'file', 'reader', 'row',
    'write'],
  'format/tilemap': ['base64', 'decode', 'document', 'ground', 'layer', 'names', 'tilemap',
    'tileset', 'tsx', 'write', 'zlib', 'zstd'],
  'format/world': ['index', 'source', 'survey', 'write'],
  'gen': ['canvas', 'cave', 'endless', 'generate', 'lattice', 'maze', 'room_shape', 'rooms'],
  'game': ['arena', 'atlas', 'attack', 'combat', 'creature', 'fire', 'flow', 'gait', 'game',
    'horizon', 'item', 'kinds', 'level', 'monster', 'path', 'path_blocks', 'path_ground',
    'path_search', 'player', 'populate', 'rules', 'scenery', 'search', 'senses', 'sight', 'travel',
    'turn'],
  'view': ['camera', 'layout', 'log', 'markup', 'minimap', 'narrate', 'palette', 'pane', 'scene',
    'screen'],
  'ui': ['command', 'cursor', 'describe', 'draw', 'hints', 'input', 'key', 'keymap', 'menu', 'page',
    'setting_entry', 'settings', 'ui', 'verb'],
  'replay': ['cast', 'execute', 'expect', 'line', 'parser', 'projector', 'recorder', 'runner',
    'runs', 'setup', 'state', 'statement', 'syncer', 'timeline'],
  'term': ['background', 'capability', 'keyboard', 'output', 'painter', 'scroll', 'signals',
    'terminal'],
  'cli': ['check', 'convert', 'gen', 'help', 'main', 'options', 'play', 'render', 'replay',
    'resume', 'shipped', 'sitting', 'watch'],
}

core_sources = []
program_sources = []
foreach folder, names : modules
  foreach name : names
    if folder in ['term', 'cli']
      program_sources += folder / name + '.c'
    else
      core_sources += folder / name + '.c'
    endif
  endforeach
endforeach

strict = ['-Wconversion', '-Wshadow']
core = declare_dependency(
  link_with: static_library('obx', core_sources, c_args: strict, dependencies: libraries),
  include_directories: include_directories('.'),
  dependencies: libraries)

obx = executable('obx', program_sources,
  c_args: strict, dependencies: [core, curses], install: true)
