"""What the three stock Python servers offer. Each SDK derives its listings from these signatures."""

from journal import record


def add(a: int, b: int) -> int:
    """Add two numbers."""
    record("tool add")
    return a + b


def reset() -> str:
    """Reset the calculator."""
    record("tool reset")
    return "Done."


def config() -> str:
    """The calculator's settings."""
    return "precision=2"


def greeting(name: str) -> str:
    """Greet someone by name."""
    return f"Hello, {name}!"


def review(code: str) -> str:
    """Ask for a code review."""
    return f"Review this code: {code}"
