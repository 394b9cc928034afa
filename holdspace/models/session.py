"""Opening and running an ONNX encoder."""

import os
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import onnxruntime

from holdspace.errors import HoldspaceError


class Session:
    """Runs one text at a time with no padding, so that its result never depends on other texts."""

    def __init__(self, path: Path) -> None:
        onnxruntime.disable_telemetry_events()
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = min(2, os.cpu_count() or 1)
        options.add_session_config_entry("session.intra_op.allow_spinning", "0")
        options.log_severity_level = 3
        try:
            self._session = onnxruntime.InferenceSession(str(path), options, providers=["CPUExecutionProvider"])
        except Exception as error:  # onnxruntime's errors share no base class
            raise HoldspaceError(f"The model {path} is missing or damaged. Install Holdspace again.") from error

    def run(self, **rows: Sequence[int]) -> np.ndarray:
        """One row a token."""
        inputs = {name: np.array([row], np.int64) for name, row in rows.items()}
        return np.asarray(self._session.run(None, inputs)[0][0])
