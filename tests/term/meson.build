suites += {
  'term': ['danger', 'decoder', 'keyboard', 'lobby', 'looks', 'modes', 'pointing', 'saving', 'terminal'],
}
