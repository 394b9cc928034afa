"""Reshaping a chat that a model can't take as it is."""

Chat = list[dict[str, str]]


def shortened(chat: Chat) -> Chat | None:
    """Without the older half of its exchanges, and None when only the instructions and the last message are left."""
    first = int(chat[0]["role"] == "system")
    exchanges = (len(chat) - first - 1) // 2
    return [*chat[:first], *chat[first + 2 * ((exchanges + 1) // 2) :]] if exchanges else None


def without_system(chat: Chat) -> Chat:
    """For a chat template that rejects the system role."""
    if chat[0]["role"] != "system" or len(chat) < 2:
        return chat
    return [{"role": "user", "content": f"{chat[0]['content']}\n\n{chat[1]['content']}"}, *chat[2:]]
