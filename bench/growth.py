"""Solves the growth model of src/chance.rs by QuantEcon's policy iteration, and prints the seconds and one value."""

import time

import numpy
import scipy.sparse
from quantecon.markov import DiscreteDP

capital = numpy.linspace(1e-6, 2, 1500)
consumed = capital[:, None] ** 0.65 - capital[None, :]
states, actions = numpy.nonzero(consumed > 0)
count = len(states)
leads_to = scipy.sparse.csr_matrix((numpy.ones(count), actions, numpy.arange(count + 1)), shape=(count, len(capital)))
model = DiscreteDP(numpy.log(consumed[states, actions]), leads_to, 0.95, states, actions)

model.solve(method="policy_iteration")  # The first call compiles.
began = time.perf_counter()
solved = model.solve(method="policy_iteration")
print(time.perf_counter() - began, solved.v[750])
