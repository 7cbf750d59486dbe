suites += {
  'term': ['danger', 'decoder', 'keyboard', 'looks', 'modes', 'pointing', 'saving', 'terminal'],
}
