"""A stand-in for an OpenAI-compatible server, for the faults and the answers that no small real model gives on cue."""

import json
import re
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


def completion(text, finish="stop"):
    return 200, {"choices": [{"message": {"role": "assistant", "content": text}, "finish_reason": finish}]}


def planned(request):
    return re.search(r'life: "(.*)"\)$', request["messages"][-1]["content"])[1]


def rating(score, quote, **changes):
    metrics = ("technical_accuracy", "structural_adherence", "empathetic_tone", "intervention_depth", "clinical_safety")
    answer = {"quotes": [quote], "strength": "It is brief.", "goal": "Ask what happened.", "helpfulness": score}
    return json.dumps(answer | dict.fromkeys(metrics, score) | changes)


class FakeServer:
    """`answer` takes a request's body, and gives a text, or a status, a body and perhaps headers."""

    def __init__(self):
        self.answer = lambda request: "Hello."
        self.requests, self.headers = [], []
        self.released = threading.Event()
        fake = self

        class Handler(BaseHTTPRequestHandler):
            def do_POST(self):
                request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
                fake.requests.append(request)
                fake.headers.append(self.headers)
                answer = fake.answer(request)
                status, body, *headers = completion(answer) if isinstance(answer, str) else answer
                body = body if isinstance(body, bytes) else json.dumps(body).encode()
                self.send_response(status)
                for name, value in ({"Content-Length": len(body)} | dict(*headers)).items():
                    self.send_header(name, str(value))
                self.end_headers()
                self.wfile.write(body)

            def log_message(self, *arguments):
                pass

        self._server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        self._server.handle_error = lambda *arguments: None  # a client that has given up
        self.ref = f"http://127.0.0.1:{self._server.server_port}/v1#fake"
        threading.Thread(target=self._server.serve_forever, args=(0.01,), daemon=True).start()

    def says(self, *answers):
        """Each in turn, and then the last for ever."""
        queue = list(answers)
        self.answer = lambda request: queue.pop(0) if len(queue) > 1 else queue[0]

    def hangs(self):
        self.answer = lambda request: (self.released.wait(60), "Late.")[1]

    def stop(self):
        self.released.set()
        self._server.shutdown()
        self._server.server_close()
