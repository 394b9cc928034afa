"""Opening and running an ONNX encoder."""

import ctypes
import os
import sys
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
import onnxruntime

from holdspace.errors import HoldspaceError

# One at a time, since loading takes twice the memory that a loaded model does.
_loader = ThreadPoolExecutor(max_workers=1)


class Session:
    """Loads in the background. Runs one text at a time with no padding, so that no result depends on other texts."""

    def __init__(self, path: Path, compact: bool = False, threads: int = 2) -> None:
        """`compact` widens the int8 weights on each run, which takes a third of the memory and twice the time."""
        if not path.is_file():
            raise _unusable(path)
        self._loading = _loader.submit(_load, path, compact, threads)

    def run(self, **rows: Sequence[int]) -> np.ndarray:
        """One row a token."""
        inputs = {name: np.array([row], np.int64) for name, row in rows.items()}
        return np.asarray(self._loading.result().run(None, inputs)[0][0])


def _unusable(path: Path) -> HoldspaceError:
    return HoldspaceError(f"The model {path} is missing or damaged. Install Holdspace again.")


def _load(path: Path, compact: bool, threads: int) -> onnxruntime.InferenceSession:
    onnxruntime.disable_telemetry_events()
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = min(threads, os.cpu_count() or 1)
    options.enable_mem_pattern = False  # it keeps memory for each length of text
    options.add_session_config_entry("session.force_spinning_stop", "1")  # so that it rests between runs
    options.log_severity_level = 3
    try:
        session = onnxruntime.InferenceSession(
            str(path), options, providers=["CPUExecutionProvider"], disabled_optimizers=["ConstantFolding"] * compact
        )
    except Exception as error:  # onnxruntime's errors share no base class
        raise _unusable(path) from error
    # glibc would otherwise keep all that loading has freed.
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)
    return session
