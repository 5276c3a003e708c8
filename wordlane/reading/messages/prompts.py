"""Numbers the answers in a live game, where a host posts one rack at a time and players reply."""

from collections.abc import Sequence

from wordlane.reading import weights
from wordlane.reading.messages.message import Message
from wordlane.reading.words.strategy import Strategy

_LABEL_LENGTH = len("Frame 10:")


def with_prompted_frames(messages: Sequence[Message], strategy: Strategy) -> Sequence[Message]:
    """Give each message of bare words the number of the rack that was last posted."""
    prompts = {
        index: frame
        for index, message in enumerate(strategy.budget.paced(messages))
        if (frame := _only_rack_in(message.text, strategy)) is not None
    }
    if len(set(prompts.values())) < weights.MIN_SERIES:
        return messages
    numbered, frame, host = [], None, ""
    for index, message in enumerate(messages):
        if index in prompts:
            frame, host = prompts[index], message.author
        elif frame is not None and message.author != host and _is_answer(message, frame, strategy):
            message = message._replace(text=f"Frame {frame + 1}: {message.text}")
        numbered.append(message)
    return numbered


def _only_rack_in(text: str, strategy: Strategy) -> int | None:
    """Return the frame whose tiles the text lists, if it lists no other and plays nothing."""
    listed = strategy.frames_listed(text)
    is_prompt = len(listed) == 1 and not strategy.is_play(strategy.without_labels(text))
    return listed[0] if is_prompt else None


def _is_answer(message: Message, frame: int, strategy: Strategy) -> bool:
    cell = strategy.readers[frame].read(message.text)
    is_numbered = any(map(str.isdigit, message.text[:_LABEL_LENGTH]))
    return bool(cell.spelled) and not cell.remark and not is_numbered
