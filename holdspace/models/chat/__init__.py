"""Language models behind langchain-core's chat interface: a GGUF file in a child process, or a server."""
