"""The five ways in which an answer can fail its check."""


class CheckFailed(AssertionError):
    """An answer that is not right. Being an AssertionError, it fails its cell under nbval."""

    verdict: str

    def __init__(self, exercise: str, explanation: str) -> None:
        super().__init__(exercise, explanation)
        self.exercise, self.explanation = exercise, explanation

    def __str__(self) -> str:
        return f"✗ {self.exercise}: {self.verdict}. {self.explanation}"

    def _render_traceback_(self) -> list[str]:
        """Jupyter shows these lines in place of a traceback through the checker."""
        return [str(self), f'For a nudge, run hint("{self.exercise}").']


class NotAttempted(CheckFailed):
    verdict = "not attempted"


class Crashed(CheckFailed):
    verdict = "crashed"


class WrongForm(CheckFailed):
    verdict = "wrong shape or type"


class KnownMistake(CheckFailed):
    verdict = "a known mistake"


class Wrong(CheckFailed):
    verdict = "wrong"
