import shutil
import subprocess
import sys

import pytest

from detectors.learned.models import PACKAGED, ModelError, load_models


def test_a_missing_or_damaged_model_stops_the_start(start, tmp_path):
    with pytest.raises(RuntimeError, match="cannot be read"), start(models=tmp_path / "absent"):
        pass
    shutil.copytree(PACKAGED, tmp_path / "copy")
    (tmp_path / "copy/heads.npz").write_bytes(b"")
    with pytest.raises(ModelError, match=r"heads\.npz is damaged"):
        load_models(tmp_path / "copy")


def test_the_models_fit_in_the_package():
    assert sum(path.stat().st_size for path in PACKAGED.iterdir()) <= 25_000_000


def test_serving_imports_no_training_library():
    code = "import sys, monitor.server as s; s.load_models(); print({'torch', 'sklearn'} & set(sys.modules))"
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout == "set()\n"
