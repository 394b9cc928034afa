"""A conversation within a study."""

from holdspace.rubric.labels import counted
from holdspace.study.participation import Participation
from holdspace.tui.backstage import Backstage
from holdspace.tui.screens.conversation import ConversationScreen


class PracticeScreen(ConversationScreen):
    def __init__(self, backstage: Backstage, participation: Participation) -> None:
        super().__init__(backstage, participation.trainee, participation.conversation())
        self.coached = participation.allocation.arm == "coached"
        self._fewest = participation.plan.design.replies

    def action_end(self) -> None:
        practice = self._practice
        short = self._fewest - len(practice.log.standing_turns()) if practice else self._fewest
        if short > 0 and not (practice and practice.finished):
            self.notify(f"The study asks for {counted(short, 'more message')} from you. Esc pauses, and F3 stops.")
        else:
            super().action_end()
