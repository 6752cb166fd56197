"""Reads a table or GraphML with igraph, and prints the cost between two named nodes."""

import sys

import igraph

file, source, target = sys.argv[1:]
if file.endswith(".graphml"):
    graph = igraph.Graph.Read_GraphML(file)
    source, target = (graph.vs["id"].index(name) for name in (source, target))
else:
    graph = igraph.Graph.Read_Ncol(file, weights=True, directed=True)
print(graph.distances(source, target, weights="weight")[0][0])
