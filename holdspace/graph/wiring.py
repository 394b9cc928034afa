"""The shape of a conversation."""

from langgraph.checkpoint.base import BaseCheckpointSaver
from langgraph.graph import END, START, StateGraph
from langgraph.graph.state import CompiledStateGraph

from holdspace.graph import nodes
from holdspace.graph.context import Context
from holdspace.graph.state import State


def build_graph(checkpointer: BaseCheckpointSaver[str]) -> CompiledStateGraph[State, Context]:
    graph = StateGraph(State, context_schema=Context)
    graph.add_node(nodes.scenario)
    graph.add_node(nodes.trainee)
    graph.add_sequence([nodes.assessor, nodes.exemplar, nodes.seeker_feels, nodes.seeker_speaks])
    graph.add_node(nodes.hint)
    graph.add_node(nodes.retry)
    graph.add_node(nodes.debrief)

    graph.add_edge(START, "scenario")
    graph.add_edge("scenario", "trainee")
    graph.add_conditional_edges(
        "trainee", nodes.chosen_action, {"reply": "assessor", "hint": "hint", "retry": "retry", "end": "debrief"}
    )
    graph.add_edge("hint", "trainee")
    graph.add_edge("retry", "trainee")
    graph.add_conditional_edges("seeker_speaks", nodes.seeker_stays)
    graph.add_edge("debrief", END)
    return graph.compile(checkpointer=checkpointer)
