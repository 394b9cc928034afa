"""python benchmarks/scoring.py FILE

The seconds that `assess --json` spends on a file once its models are loaded, and that bare ONNX sessions spend on the
same inputs. speed.py calls it.
"""

import contextlib
import io
import json
import sys
import time

import onnxruntime

from holdspace.cli.main import build_app

calls, real = [], onnxruntime.InferenceSession.run


def recorded(session, outputs, inputs):
    calls.append((time.perf_counter(), session._model_path, inputs))
    return real(session, outputs, inputs)


onnxruntime.InferenceSession.run = recorded
with contextlib.redirect_stdout(io.StringIO()):
    build_app(["assess"])(["assess", sys.argv[1], "--json"], standalone_mode=False)
ours = time.perf_counter() - calls[0][0]

options = onnxruntime.SessionOptions()
options.intra_op_num_threads = 2
sessions = {path: onnxruntime.InferenceSession(path, options) for path in {path for _, path, _ in calls}}
start = time.perf_counter()
for path, session in sessions.items():
    for inputs in (inputs for _, called, inputs in calls if called == path):
        real(session, None, inputs)
print(json.dumps({"ours": ours, "bare": time.perf_counter() - start}))
