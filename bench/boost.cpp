// Boost's side of the race: reads a graph, then searches it from node 0 on request.
//
// Input: "NODES EDGES", a "TAIL HEAD COST" line for each edge, then one of "u32", "f64", "bfs" or
// "pairs" for each run. Output: for each run, its seconds and the sum of its costs.
// For "pairs" a cost is 1000 times the first part plus the second, and the target is the last node.
#include <boost/graph/adjacency_list.hpp>
#include <boost/graph/breadth_first_search.hpp>
#include <boost/graph/compressed_sparse_row_graph.hpp>
#include <boost/graph/dijkstra_shortest_paths_no_color_map.hpp>
#include <boost/graph/r_c_shortest_paths.hpp>
#include <chrono>
#include <cstdint>
#include <iostream>
#include <limits>
#include <vector>

using Node = std::uint32_t;
template <class C> struct Edge { C cost; };
template <class C>
using Csr = boost::compressed_sparse_row_graph<boost::directedS, boost::no_property, Edge<C>,
                                               boost::no_property, Node, Node>;

template <class C>
Csr<C> build(Node nodes, const std::vector<std::pair<Node, Node>>& ends, const std::vector<double>& costs) {
  std::vector<Edge<C>> edges;
  for (double cost : costs) edges.push_back({static_cast<C>(cost)});
  return Csr<C>(boost::edges_are_unsorted_multi_pass, ends.begin(), ends.end(), edges.begin(), nodes);
}

template <class C, class Search> void report(Node nodes, Search search) {
  const C unreached = std::numeric_limits<C>::max();
  auto began = std::chrono::steady_clock::now();
  std::vector<C> costs(nodes, unreached);
  std::vector<Node> parents(nodes);
  costs[0] = 0;
  search(costs.data(), parents.data());
  std::chrono::duration<double> took = std::chrono::steady_clock::now() - began;
  double sum = 0;
  for (C cost : costs) sum += cost == unreached ? 0 : cost;
  std::cout << took.count() << ' ' << sum << std::endl;
}

template <class C> void dijkstra(const Csr<C>& graph) {
  report<C>(num_vertices(graph), [&](C* costs, Node* parents) {
    boost::dijkstra_shortest_paths_no_color_map(
        graph, Node{0},
        boost::weight_map(get(&Edge<C>::cost, graph)).distance_map(costs).predecessor_map(parents));
  });
}

using Pair = std::pair<std::uint32_t, std::uint32_t>;
struct Fare { int index; Pair cost; };
using Fares = boost::adjacency_list<boost::vecS, boost::vecS, boost::directedS, boost::no_property, Fare>;

void trade_offs(Node nodes, const std::vector<std::pair<Node, Node>>& ends, const std::vector<double>& costs) {
  Fares graph(nodes);
  for (std::size_t at = 0; at < ends.size(); at++) {
    auto packed = static_cast<std::uint32_t>(costs[at]);
    add_edge(ends[at].first, ends[at].second, Fare{static_cast<int>(at), {packed / 1000, packed % 1000}}, graph);
  }
  auto extend = [](const Fares& graph, Pair& sum, const Pair& before, Fares::edge_descriptor edge) {
    sum = {before.first + graph[edge].cost.first, before.second + graph[edge].cost.second};
    return true;
  };
  auto beats = [](const Pair& a, const Pair& b) { return a.first <= b.first && a.second <= b.second; };
  std::vector<std::vector<Fares::edge_descriptor>> paths;
  std::vector<Pair> front;
  auto began = std::chrono::steady_clock::now();
  boost::r_c_shortest_paths(graph, get(boost::vertex_index, graph), get(&Fare::index, graph), 0, nodes - 1,
                            paths, front, Pair{0, 0}, extend, beats);
  std::chrono::duration<double> took = std::chrono::steady_clock::now() - began;
  double sum = 0;
  for (Pair cost : front) sum += cost.first + cost.second;
  std::cout << took.count() << ' ' << sum << std::endl;
}

int main() {
  std::ios::sync_with_stdio(false);
  std::cout.precision(17);
  Node nodes, edges;
  std::cin >> nodes >> edges;
  std::vector<std::pair<Node, Node>> ends(edges);
  std::vector<double> costs(edges);
  for (Node at = 0; at < edges; at++) std::cin >> ends[at].first >> ends[at].second >> costs[at];
  const auto whole = build<std::uint32_t>(nodes, ends, costs);
  const auto real = build<double>(nodes, ends, costs);
  for (std::string job; std::cin >> job;) {
    if (job == "u32") dijkstra(whole);
    if (job == "pairs") trade_offs(nodes, ends, costs);
    if (job == "f64") dijkstra(real);
    if (job == "bfs")
      report<std::uint32_t>(nodes, [&](std::uint32_t* hops, Node* parents) {
        auto record = std::make_pair(boost::record_distances(hops, boost::on_tree_edge()),
                                     boost::record_predecessors(parents, boost::on_tree_edge()));
        boost::breadth_first_search(whole, Node{0}, boost::visitor(boost::make_bfs_visitor(record)));
      });
  }
}
