"""The LangGraph graph of a conversation, and the object through which front ends drive it."""
