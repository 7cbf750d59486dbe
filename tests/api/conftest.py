"""The tests of the installed Python package. OBX names the program, to replay its recordings."""
import json
import os
import subprocess

import pytest


@pytest.fixture
def replay(tmp_path):
    """Gives the state at the end of a script."""
    def run(script):
        path = tmp_path / "episode.replay"
        path.write_text(script + "print state\n")
        return json.loads(subprocess.check_output([os.environ["OBX"], "replay", path]))
    return run


@pytest.fixture
def quest(tmp_path):
    """Two steps east win it. Its name needs quoting."""
    path = tmp_path / 'a "short" #1 qu\u00eate.quest'
    path.write_text("quest 1\nhero ropewalker\nlevel One\n|#####\n|#@.$#\n|#####\n")
    return path
