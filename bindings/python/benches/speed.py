"""What the package costs: against the calculator, and around a ruleset in Python.

Install a release build, then run `python benches/speed.py [PATH TO partizan]`.
"""

import shutil
import subprocess
import sys
import time
from dataclasses import dataclass

import partizan
from partizan import LEFT, RIGHT, Game

RUNS = 5

# Each is an expression both of the calculator and of Python.
EXPRESSIONS = [
    "value(domineering(6,6))",
    "value(tiontobl(12))",
    "value(cram(4,9))",
    "outcome(clobber(1,100))",
]

TIMER = """
import time
from partizan import *
start = time.perf_counter()
result = {}
print(time.perf_counter() - start, result)
"""

ROWS, COLS = 4, 5
CELLS = frozenset((row, col) for row in range(ROWS) for col in range(COLS))
VERTICAL = [(1 | 1 << COLS) << COLS * row + col for row, col in sorted(CELLS) if row + 1 < ROWS]
HORIZONTAL = [3 << COLS * row + col for row, col in sorted(CELLS) if col + 1 < COLS]


@dataclass(frozen=True)
class OnSets(Game):
    free: frozenset

    def options(self, player):
        for row, col in self.free:
            other = (row + 1, col) if player is LEFT else (row, col + 1)
            if other in self.free:
                yield OnSets(self.free - {(row, col), other})


@dataclass(frozen=True)
class OnBits(Game):
    free: int

    def options(self, player):
        dominoes = VERTICAL if player is LEFT else HORIZONTAL
        return [OnBits(self.free ^ domino) for domino in dominoes if self.free & domino == domino]


def timed(work, *arguments):
    start = time.perf_counter()
    result = work(*arguments)
    return time.perf_counter() - start, result


def best_time(work, *arguments):
    return min(timed(work, *arguments)[0] for _ in range(RUNS))


def output(*command):
    return subprocess.check_output(command, text=True).strip()


def against_calculator(calculator):
    """Each run has a process of its own, so that the store of values starts empty."""
    print(f"{'':26} calculator   Python  ratio")
    start_up = best_time(output, calculator, "eval", "0")
    for expression in EXPRESSIONS:
        theirs, ours = [], []
        for _ in range(RUNS):
            seconds, expected = timed(output, calculator, "eval", expression)
            theirs.append(seconds - start_up)
            seconds, result = output(sys.executable, "-c", TIMER.format(expression)).split(" ", 1)
            ours.append(float(seconds))
            assert result == expected
        ratio = min(ours) / min(theirs)
        print(f"{expression:26} {min(theirs):8.3f} s {min(ours):6.3f} s {ratio:6.2f}")


def followers(start):
    seen, pending = {start}, [start]
    while pending:
        position = pending.pop()
        new = {*position.options(LEFT), *position.options(RIGHT)} - seen
        seen |= new
        pending += new
    return seen


def own_methods(positions, look_up):
    """The calls that any search makes: each list of options, and the hash and `==` of each."""
    for position in positions:
        look_up(position.options(LEFT))
        look_up(position.options(RIGHT))


def around_a_ruleset():
    print(f"{f'Domineering {ROWS}x{COLS}':16} value()  its own methods  options alone")
    for start in OnSets(CELLS), OnBits((1 << ROWS * COLS) - 1):
        assert start.value() == partizan.domineering(ROWS, COLS).value()
        whole = best_time(start.value)
        positions = followers(start)
        own = best_time(own_methods, list(positions), positions.issuperset) / whole
        options = best_time(own_methods, list(positions), list) / whole
        print(f"{type(start).__name__:16} {whole:5.3f} s {own:16.0%} {options:14.0%}")


if __name__ == "__main__":
    around_a_ruleset()
    program = sys.argv[1] if len(sys.argv) > 1 else shutil.which("partizan")
    if program is None:
        sys.exit("the calculator is not on the PATH: give its path as an argument")
    against_calculator(program)
