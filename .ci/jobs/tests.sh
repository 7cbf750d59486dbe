# The README's test command. Some tests drive other programs.
# packages: scdoc asciinema tiled vim-nox perl nodejs
prepare 'the build is configured' configure_plain &&
    suite 'the tests' build ./run test
