"""Solves a model that the benchmark wrote by each of Storm's sound methods, and prints a row for the quickest.

It needs stormpy 2.
"""

import multiprocessing
import sys
import time

import stormpy
from stormpy.developer import EquationSolverType, MinMaxMethod

LIMIT = 20  # seconds
# Policy iteration can go round in circles on ties, by the luck of rounding. So it runs twice: with Eigen's solver,
# and with whatever Storm picks for exact answers.
METHODS = [
    ("optimistic_value_iteration", None),
    ("sound_value_iteration", None),
    ("interval_iteration", None),
    ("policy_iteration", "eigen"),
    ("policy_iteration", "exact"),
]


def solve(model, question, method, equations, answers):
    formula = stormpy.parse_properties(f'{question}=? [F "goal"]')[0]
    settings = stormpy.Environment()
    settings.solver().force_soundness = True
    solver = settings.solver().min_max()
    solver.method = getattr(MinMaxMethod, method.upper())
    solver.precision = stormpy.Rational("1/1000000000")
    settings.solver().force_exact = equations == "exact"
    if equations == "eigen":
        settings.solver().set_linear_equation_solver_type(EquationSolverType.EIGEN)
    began = time.perf_counter()
    result = stormpy.model_checking(model, formula, environment=settings)
    answers.put((time.perf_counter() - began, result[model.initial_states[0]].value, method))


def show(seconds):
    return f"{seconds:.1f} s" if seconds >= 1 else f"{seconds * 1000:.{int(seconds < 0.1)}f} ms"


def main(path):
    with open(path, encoding="utf-8") as file:
        title, question, value, ours = file.readline().removeprefix("// ").split("|")
    value, ours = float(value), float(ours)
    model, runs = stormpy.build_model_from_drn(path), []
    context = multiprocessing.get_context("fork")
    for method, equations in METHODS:
        answers = context.SimpleQueue()
        child = context.Process(target=solve, args=(model, question, method, equations, answers))
        child.start()
        child.join(min([LIMIT] + [run[0] + 0.5 for run in runs]))
        if child.exitcode not in (None, 0):
            sys.exit(f"Storm failed on {title}")
        child.kill()
        if not answers.empty():
            runs.append(answers.get())
    if not runs:
        return print(f"| {title} | not there after {LIMIT} s | {show(ours)} |  |")
    seconds, theirs, method = min(runs)
    print(
        f"| {title} | {method.replace('_', ' ')}, {show(seconds)} | {show(ours)}, **{seconds / ours:.2f}×** "
        f"| {abs(theirs - value) / value:.0e} |"
    )


if __name__ == "__main__":
    main(sys.argv[1])
